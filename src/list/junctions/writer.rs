//! Writes corridors into the path. A long one takes several steps.

use core::ops::ControlFlow::{self, Continue};

use crate::budget::Budget;
use crate::list::batch::BLOCK;
use crate::list::halt::Halt;
use crate::problem::graph::Graph;
use crate::workspace::record;

const _: () = assert!(BLOCK <= Graph::PADDING);

/// The letters that one step copies.
const LETTERS_A_STEP: usize = 512;

record! {
    /// What is left to copy of the last corridor.
    pub(super) struct Rest {
        from: usize,
        to: usize,
        left: usize,
    }
}

impl Rest {
    pub(super) const NONE: Self = Self {
        from: 0,
        to: 0,
        left: 0,
    };
}

pub(super) struct CorridorWriter<'w> {
    /// The path, and room for copies to run over its end.
    pub(super) path: &'w mut [u8],
    pub(super) rest: Rest,
    /// The length of the path that a sink has called a halt at.
    pub(super) halted_at: usize,
}

impl CorridorWriter<'_> {
    /// Begins to put the `moves` letters at `from` after the first `to` of the path.
    #[inline(always)]
    pub(super) fn begin(&mut self, letters: &[u8], from: usize, moves: usize, to: usize) {
        if moves <= BLOCK {
            self.path[to..to + BLOCK].copy_from_slice(&letters[from..from + BLOCK]);
        } else {
            self.rest = Rest {
                from,
                to,
                left: moves,
            };
        }
    }

    /// Completes the last corridor.
    #[inline(always)]
    pub(super) fn finish(&mut self, letters: &[u8], budget: &mut Budget) -> ControlFlow<Halt> {
        let Rest { from, to, left } = &mut self.rest;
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
