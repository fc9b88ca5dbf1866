//! Finds the junctions that still lie on a way from the head to a goal, and sets the others aside.
//!
//! Take the goals as one junction, joined to the head by a passage of its own. The junctions wanted
//! are then those on a loop through that passage: its biconnected block. A depth-first search from
//! the head finds the block by low points (Hopcroft and Tarjan). It lists the block in an order that
//! depends on nothing outside it, so the list names the position.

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
        /// The lowest number that one corridor reaches from the subtrees of its children.
        low: u32,
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Survey {
    /// The height of the search's stack.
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
        let mut survey = Self {
            depth: 0,
            live: 0,
            kept: 0,
            restored: 0,
            hash: 0,
        };
        survey.descend(head, room);
        survey
    }

    /// Does the work for one junction, and tells whether the survey is complete. `set_aside` is the
    /// length of that stack.
    #[inline(always)]
    pub(super) fn step(&mut self, room: &mut Room<'_>, set_aside: &mut usize) -> bool {
        if self.live > self.kept {
            self.live -= 1;
            let junction = room.live[self.live];
            room.numbers[junction as usize] = CLOSED;
            room.set_aside[*set_aside] = junction;
            *set_aside += 1;
        } else if self.depth > 0 {
            self.search(room);
        } else {
            let junction = room.live[self.restored];
            room.numbers[junction as usize] = if self.restored == 0 { CLOSED } else { FREE };
            self.hash = (self.hash.rotate_left(5) ^ junction).wrapping_mul(0x9E37_79B1);
            self.restored += 1;
            return self.restored == self.live;
        }
        false
    }

    #[inline(always)]
    fn descend(&mut self, junction: u32, room: &mut Room<'_>) {
        room.numbers[junction as usize] = HEAD + self.live as u32;
        room.live[self.live] = junction;
        room.visits[self.depth] = Visit {
            junction,
            low: CLOSED,
        };
        self.live += 1;
        self.kept = self.live;
        self.depth += 1;
    }

    /// Goes on to a free neighbour, or back if there is none.
    #[inline(always)]
    fn search(&mut self, room: &mut Room<'_>) {
        let Visit { junction, low } = room.visits[self.depth - 1];
        let neighbours = room.junctions[junction as usize].to;
        let numbers = neighbours.map(|next| room.numbers[next as usize]);
        let low = numbers.into_iter().fold(low, u32::min);
        if low == FREE {
            let free = (0..4).fold(0u32, |free, way| {
                free | u32::from(numbers[way] == FREE) << way
            });
            return self.descend(neighbours[free.trailing_zeros() as usize % 4], room);
        }
        self.depth -= 1;
        if let Some(parent) = room.visits[..self.depth].last_mut() {
            if low < room.numbers[parent.junction as usize] {
                parent.low = parent.low.min(low);
            } else {
                // Only the parent joins this subtree to the rest, so no path comes out of it.
                self.kept = (room.numbers[junction as usize] - HEAD) as usize;
            }
        }
    }
}
