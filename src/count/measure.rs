//! What a question wants of a sweep, whichever its method.

use core::num::NonZeroU64;

use crate::rules::MoveRange;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Measure {
    /// The lengths of the paths that are wanted. Bounds tie the blocks together.
    pub(crate) moves: MoveRange,
    /// Whether each length gets a tally of its own.
    pub(crate) by_length: bool,
    /// Whether the tally only adds up numbers, as every method can.
    pub(crate) is_sum: bool,
    /// The modulus, if a residue of that sum is enough.
    pub(crate) modulus: Option<NonZeroU64>,
    /// Whether the whole sweep stays in the workspace.
    pub(crate) is_kept: bool,
}

impl Measure {
    /// One tally, of any kind, for all the paths with these `moves`.
    pub(crate) const fn of(moves: MoveRange) -> Self {
        Self {
            moves,
            by_length: false,
            is_sum: false,
            modulus: None,
            is_kept: false,
        }
    }

    /// Whether a sweep must tell lengths apart.
    pub(crate) fn needs_moves(&self) -> bool {
        self.by_length || self.moves != MoveRange::ANY
    }
}
