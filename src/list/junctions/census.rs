//! After a survey, takes the [`Census`] of the live junctions and the corridors between them.

use super::arrays::Arrays;
use crate::problem::Census;
use crate::problem::graph::{CLOSED, IS_GOAL, Junction};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CensusTaker {
    /// The length of the survey's list, and how much of it has been gone over.
    live: u32,
    done: u32,
    census: Census,
}

impl CensusTaker {
    pub(super) fn new(live: usize) -> Self {
        Self {
            live: live as u32,
            ..Self::default()
        }
    }

    /// Goes over one junction, and returns whether that was the last.
    #[inline(always)]
    pub(super) fn step(&mut self, arrays: &Arrays<'_>) -> bool {
        let number = arrays.lists.live[self.done as usize];
        let (junction, is_head) = (&arrays.graph.junctions[number as usize], self.done == 0);
        let colour = junction.colour();
        if !is_head {
            self.census.usable[colour] += 1;
            self.census.required[colour] += junction.required();
        }
        for (&next, &moves) in junction.to.iter().zip(&junction.moves) {
            let is_goal = arrays.graph.numbers[next as usize] == IS_GOAL;
            if is_goal {
                self.census.goals[(colour + moves as usize) % 2] = true;
            }
            // A corridor between two of the list is met from both ends.
            if arrays.graph.numbers[next as usize] != CLOSED
                && (is_head || is_goal || next > number)
            {
                self.census.usable[1 - colour] += moves / 2;
                self.census.usable[colour] += (moves - 1) / 2;
            }
        }
        self.done += 1;
        self.done == self.live
    }

    /// Whether `least` moves or more could finish a path from `head` through the `missing` required
    /// junctions.
    pub(super) fn has_hope(&self, head: &Junction, missing: u32, least: usize) -> bool {
        let all_are_live = self.census.required[0] + self.census.required[1] == missing;
        all_are_live && self.census.fewest_moves(head.colour(), least).is_some()
    }
}
