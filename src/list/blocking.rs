//! Alphabetical order with O(cells) steps between paths, by blocking dead ends as in Johnson's
//! cycle algorithm.
//!
//! A cell that the search leaves without having found a path stays blocked. Invariant: a blocked
//! cell has only blocked cells and the path for neighbours, so no goal lies beyond it. When a cell
//! that did lead to a goal leaves the path, the blocked region beside it is opened again. All of
//! that region can then reach a goal, so between two paths no cell is blocked twice.

use core::ops::ControlFlow::{self, Break, Continue};

use super::halt::Halt;
use super::trail::Trail;
use crate::budget::Budget;
use crate::problem::Ways;
use crate::problem::marks::{BLOCKED, USED};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Blocking {
    /// This many cells at the beginning of the path have led to a goal.
    fruitful: u32,
    /// How many cells are blocked.
    blocked: u32,
    /// Whether the trail is walking a blocked region to open it.
    opening: bool,
    /// The steps so far, roughly.
    pub(super) steps: u32,
}

impl Blocking {
    /// Adds the cell that the trail has just moved to, and tells whether it is a goal.
    #[inline]
    pub(super) fn enter(trail: &mut Trail<'_>) -> bool {
        let arrived = trail.is_on_goal();
        trail.board.mark(trail.head.at, USED);
        if arrived {
            trail.head.untried = Ways::NONE;
        }
        arrived
    }

    /// Notes that the head is no dead end: it has given a path, or only the rules are against it.
    pub(super) fn keep_open(&mut self, trail: &Trail<'_>) {
        self.fruitful = trail.head.moves as u32 + 1;
    }

    /// Searches until the head is on a goal or a watched trail has moved, or says why it stopped short.
    #[inline(never)]
    pub(super) fn run(&mut self, trail: &mut Trail<'_>, budget: &mut Budget) -> ControlFlow<Halt> {
        // Copies that the compiler can keep in registers.
        let (mut state, mut steps_left) = (*self, *budget);
        let mut near = Trail {
            board: trail.board.reborrow(),
            letters: trail.letters,
            ..*trail
        };
        let flow = state.search(&mut near, &mut steps_left);
        (*self, *budget, trail.head) = (state, steps_left, near.head);
        flow
    }

    #[inline]
    fn search(&mut self, trail: &mut Trail<'_>, budget: &mut Budget) -> ControlFlow<Halt> {
        if self.opening && !self.open(trail, budget) {
            return Break(Halt::Paused);
        }
        while budget.spend() {
            self.steps = self.steps.wrapping_add(1);
            let at = trail.head.at;
            if trail.try_forward(trail.untried(), USED.absent()) {
                if Self::enter(trail) || trail.is_watched {
                    return Continue(());
                }
            } else if trail.head.moves == 0 {
                return Break(Halt::Done);
            } else if trail.head.moves as u32 >= self.fruitful {
                trail.board.mark(at, BLOCKED);
                // Going down and right, the path is never what makes a dead end: it stays one.
                self.blocked += u32::from(!trail.is_downhill);
                trail.back();
            } else if self.blocked == 0 {
                self.leave(trail);
            } else if !self.open(trail, budget) {
                break;
            }
        }
        Break(Halt::Paused)
    }

    /// Takes a cell that has led to a goal off the path.
    #[inline]
    fn leave(&mut self, trail: &mut Trail<'_>) {
        trail.board.unmark(trail.head.at, USED);
        self.fruitful = trail.head.moves as u32;
        trail.back();
    }

    /// Opens the blocked region beside the last fruitful cell, then leaves that cell. The letters
    /// past the path's end serve as the stack. Returns false if the budget ran out first.
    #[inline(always)]
    fn open(&mut self, trail: &mut Trail<'_>, budget: &mut Budget) -> bool {
        self.opening = true;
        while budget.spend() {
            if trail.try_forward(trail.board.passages(trail.head.at), BLOCKED.present()) {
                trail.board.unmark(trail.head.at, USED | BLOCKED);
                self.blocked -= 1;
            } else if trail.head.moves as u32 >= self.fruitful {
                trail.back();
            } else {
                self.leave(trail);
                self.opening = false;
                return true;
            }
        }
        false
    }
}
