//! Writes corridors into the path. A long one takes several steps.

use core::ops::ControlFlow::{self, Continue};

use super::BLOCK;
use crate::list::Halt;
use crate::list::trail::Budget;

/// The letters that one step copies.
const LETTERS_A_STEP: usize = 512;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PenState {
    /// What is left to copy of the last corridor: from where, to where, and how much.
    from: usize,
    to: usize,
    left: usize,
    /// The length of the path that a sink has called a halt at.
    pub(super) moves: usize,
}

pub(super) struct Pen<'w> {
    /// The path, and room for copies to run over its end.
    pub(super) path: &'w mut [u8],
    pub(super) state: PenState,
}

impl Pen<'_> {
    /// Begins to put the `moves` letters at `from` after the first `to` of the path.
    #[inline(always)]
    pub(super) fn begin(&mut self, letters: &[u8], from: usize, moves: usize, to: usize) {
        if moves <= BLOCK {
            self.path[to..to + BLOCK].copy_from_slice(&letters[from..from + BLOCK]);
        } else {
            (self.state.from, self.state.to, self.state.left) = (from, to, moves);
        }
    }

    /// Completes the last corridor.
    #[inline(always)]
    pub(super) fn finish(&mut self, letters: &[u8], budget: &mut Budget) -> ControlFlow<Halt> {
        let PenState { from, to, left, .. } = &mut self.state;
        while *left > 0 {
            budget.spend_or_pause()?;
            let moves = LETTERS_A_STEP.min(*left);
            self.path[*to..*to + moves].copy_from_slice(&letters[*from..*from + moves]);
            *from += moves;
            *to += moves;
            *left -= moves;
        }
        Continue(())
    }
}
