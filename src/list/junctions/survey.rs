//! Finds the junctions that still lie on a way from the head to a goal, and sets the others aside.
//!
//! Take the goals as one junction, joined to the head by a passage of its own. The junctions wanted
//! are then those on a loop through that passage: its biconnected block. A depth-first search from
//! the head finds the block by low points (Hopcroft and Tarjan). It lists the block in an order that
//! depends on nothing outside it, so the list names the position.

use super::graph::Junction;
use super::room::Room;
use crate::workspace::record;

/// A junction's number is one of these, or during a survey its place in the list plus `HEAD`.
pub(super) const FREE: u32 = 0;
pub(super) const IS_GOAL: u32 = 1;
const HEAD: u32 = 2;
/// On the path, or set aside.
pub(super) const CLOSED: u32 = u32::MAX;

record! {
    pub(super) struct Visit {
        junction: u32,
        number: u32,
        /// The lowest number that one corridor reaches from its subtree so far.
        low: u32,
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Survey {
    /// The junction that the search is at, and how many lead there from the head, both included.
    here: Visit,
    depth: usize,
    /// The length of the list. Those from `kept` on have been found to be cut off.
    pub(super) live: usize,
    kept: usize,
    /// After the search, how many of the list have their numbers back, and their hash.
    restored: usize,
    pub(super) hash: u32,
}

impl Survey {
    pub(super) fn new(head: u32, room: &mut Room<'_>) -> Self {
        room.numbers[head as usize] = HEAD;
        room.live[0] = head;
        Self {
            here: Visit::new(head, HEAD),
            depth: 1,
            live: 1,
            kept: 1,
            restored: 0,
            hash: 0,
        }
    }

    /// Deals with junctions for as long as there is `fuel`, and tells whether the survey is
    /// complete. `set_aside` is the length of that stack.
    #[inline(always)]
    pub(super) fn run(
        &mut self,
        room: &mut Room<'_>,
        set_aside: &mut usize,
        fuel: &mut usize,
    ) -> bool {
        // Slices of one length spare the loop most of its bounds checks.
        let size = room.junctions.len();
        let (junctions, numbers) = (&*room.junctions, &mut room.numbers[..size]);
        let (live, visits) = (&mut room.live[..size], &mut room.visits[..size]);
        while self.depth > 0 {
            if *fuel == 0 {
                return false;
            }
            *fuel -= 1;
            if self.live > self.kept {
                self.live -= 1;
                numbers[live[self.live] as usize] = CLOSED;
                room.set_aside[*set_aside] = live[self.live];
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
