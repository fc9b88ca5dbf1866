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
use crate::problem::marks::{BLOCKED, USED};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Blocking {
    /// This many cells at the beginning of the path have led to a goal.
    fruitful: u32,
    /// How many cells are blocked.
    blocked: u32,
    /// Whether the trail is walking the blocked region beside the last fruitful cell, to open it. The
    /// letters past the path's end then serve as the stack.
    opening: bool,
    /// The steps so far, roughly.
    pub(super) steps: u32,
}

impl Blocking {
    /// Notes that the head is no dead end: it has given a path, or only the rules are against it.
    pub(super) fn keep_open(&mut self, trail: &Trail<'_>) {
        self.fruitful = trail.head.moves as u32 + 1;
    }

    /// Searches until the head is on a goal, or has moved while the rules are being watched. Otherwise it returns
    /// why it halted.
    #[inline(never)]
    pub(super) fn run(&mut self, trail: &mut Trail<'_>) -> ControlFlow<Halt> {
        if !cfg!(roomy) {
            return self.search(trail);
        }
        // Local copies, which the compiler can keep in registers.
        let (mut state, mut near) = (*self, trail.reborrow());
        let flow = state.search(&mut near);
        *self = state;
        let Trail { budget, head, .. } = near;
        trail.budget = budget;
        trail.head = head;
        flow
    }

    #[inline(always)]
    fn search(&mut self, trail: &mut Trail<'_>) -> ControlFlow<Halt> {
        let (is_watched, is_down_right) = (trail.is_watched(), trail.conditions.is_down_right());
        loop {
            while self.opening {
                trail.budget.spend_or_pause()?;
                self.open(trail);
            }
            trail.budget.spend_or_pause()?;
            self.steps = self.steps.wrapping_add(1);
            let at = trail.head.at;
            if trail.try_forward(trail.untried(), USED.absent()) {
                if trail.enter() || is_watched {
                    return Continue(());
                }
            } else if trail.head.moves == 0 {
                return Break(Halt::Done);
            } else if trail.head.moves as u32 >= self.fruitful {
                trail.board.mark(at, BLOCKED);
                // With moves down and right, a dead end does not depend on the path, so it stays blocked.
                self.blocked += u32::from(!is_down_right);
                trail.back();
            } else if self.blocked == 0 {
                self.leave(trail);
            } else {
                self.opening = true;
            }
        }
    }

    /// Makes one move of the walk that unblocks a region. After the last move, it takes the cell beside the region
    /// off the path.
    #[inline]
    fn open(&mut self, trail: &mut Trail<'_>) {
        if trail.try_forward(trail.board.exits(trail.head.at), BLOCKED.present()) {
            trail.board.unmark(trail.head.at, USED | BLOCKED);
            self.blocked -= 1;
        } else if trail.head.moves as u32 >= self.fruitful {
            trail.back();
        } else {
            self.leave(trail);
        }
    }

    /// Takes a cell that has led to a goal off the path.
    #[inline]
    fn leave(&mut self, trail: &mut Trail<'_>) {
        trail.board.unmark(trail.head.at, USED);
        self.fruitful = trail.head.moves as u32;
        self.opening = false;
        trail.back();
    }
}
