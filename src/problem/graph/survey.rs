//! Finds the junctions that still lie on a way from the head to a goal, and sets the others aside.
//!
//! Take the goals as one junction, joined to the head by a passage of its own. The junctions wanted
//! are then those on a loop through that passage: its biconnected block. A depth-first search from
//! the head finds the block by low points (Hopcroft and Tarjan). It lists the block in an order that
//! depends on nothing outside it, so the list names the position.

use super::junction::{CLOSED, FREE, Graph, Junction};
use crate::Error;
use crate::workspace::{record, take_words};

/// During a survey, the number of a junction that it has met is its place in the list plus this.
const HEAD: u32 = 2;

/// Each has a place for every junction.
pub(crate) struct Lists<'w> {
    /// The junctions that are closed because no way to a goal has them.
    pub(crate) set_aside: &'w mut [u32],
    /// A survey's result, and its stack.
    pub(crate) live: &'w mut [u32],
    visits: &'w mut [Visit],
}

impl<'w> Lists<'w> {
    /// The result has this many `spare` places more.
    #[inline(always)]
    pub(crate) fn take(
        rest: &mut &'w mut [u8],
        junctions: usize,
        spare: usize,
    ) -> Result<Self, Error> {
        Ok(Self {
            set_aside: take_words(rest, junctions)?,
            live: take_words(rest, junctions + spare)?,
            visits: take_words(rest, junctions)?,
        })
    }
}

record! {
    struct Visit {
        junction: u32,
        number: u32,
        /// The lowest number that one corridor reaches from its subtree so far.
        low: u32,
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Survey {
    /// The junction that the search is at, and how many lead there from the head, both included.
    here: Visit,
    depth: usize,
    /// The length of the list. Those from `kept` on have been found to be cut off.
    pub(crate) live: usize,
    kept: usize,
    /// After the search: how many junctions of the list have had their numbers restored, and the hash of those.
    restored: usize,
    pub(crate) hash: u32,
}

impl Survey {
    pub(crate) fn new(head: u32, graph: &mut Graph<'_>, lists: &mut Lists<'_>) -> Self {
        graph.numbers[head as usize] = HEAD;
        lists.live[0] = head;
        Self {
            here: Visit::new(head, HEAD),
            depth: 1,
            live: 1,
            kept: 1,
            restored: 0,
            hash: 0,
        }
    }

    /// Deals with junctions for as long as there is `fuel`, and returns whether the survey is
    /// complete. `set_aside` is the length of that stack.
    #[inline(always)]
    pub(crate) fn run(
        &mut self,
        graph: &mut Graph<'_>,
        lists: &mut Lists<'_>,
        set_aside: &mut usize,
        fuel: &mut usize,
    ) -> bool {
        // Slices of one length spare the loop most of its bounds checks.
        let size = graph.junctions.len();
        let (junctions, numbers) = (&*graph.junctions, &mut graph.numbers[..size]);
        let (live, visits) = (&mut lists.live[..size], &mut lists.visits[..size]);
        while self.depth > 0 {
            if *fuel == 0 {
                return false;
            }
            *fuel -= 1;
            if self.live > self.kept {
                self.live -= 1;
                numbers[live[self.live] as usize] = CLOSED;
                lists.set_aside[*set_aside] = live[self.live];
                *set_aside += 1;
            } else {
                self.search(junctions, numbers, live, visits);
            }
        }
        let restored = &live[self.restored..self.live.min(self.restored.saturating_add(*fuel))];
        for &junction in restored {
            numbers[junction as usize] = FREE;
            self.hash = (self.hash.rotate_left(5) ^ junction).wrapping_mul(0x9E37_79B1);
        }
        numbers[live[0] as usize] = CLOSED;
        self.restored += restored.len();
        *fuel -= restored.len();
        self.restored == self.live
    }

    /// Goes on to a free neighbour, or back if there is none.
    #[inline(always)]
    fn search(
        &mut self,
        junctions: &[Junction],
        numbers: &mut [u32],
        live: &mut [u32],
        visits: &mut [Visit],
    ) {
        let neighbours = &junctions[self.here.junction as usize].to;
        let mut low = self.here.low;
        for &next in neighbours {
            let number = &mut numbers[next as usize];
            if *number == FREE {
                *number = HEAD + self.live as u32;
                visits[self.depth] = self.here;
                self.here = Visit::new(next, *number);
                live[self.live] = next;
                self.live += 1;
                self.kept = self.live;
                self.depth += 1;
                return;
            }
            low = low.min(*number);
        }
        self.depth -= 1;
        if self.depth > 0 {
            let child = core::mem::replace(&mut self.here, visits[self.depth]);
            self.here.low = self.here.low.min(low);
            if low >= self.here.number {
                // Only the parent joins this subtree to the rest, so no path comes out of it.
                self.kept = (child.number - HEAD) as usize;
            }
        }
    }
}

impl Visit {
    const fn new(junction: u32, number: u32) -> Self {
        Self {
            junction,
            number,
            low: number,
        }
    }
}
