//! What a question wants of a sweep, whichever its method.

use core::num::NonZeroU64;

use crate::problem::Conditions;
use crate::rules::{MoveRange, RuleSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Measure {
    /// The lengths of the paths that are wanted. With a bound, the blocks cannot be counted separately.
    pub(crate) moves: MoveRange,
    /// The rules that the sweep must keep.
    pub(crate) rules: RuleSet,
    /// Whether each length gets a tally of its own.
    pub(crate) by_length: bool,
    /// Whether the tally only adds up numbers, which is all that the ranked method can do.
    pub(crate) is_sum: bool,
    /// The modulus, if a residue of that sum is enough.
    pub(crate) modulus: Option<NonZeroU64>,
    /// Whether the sweep stores all its frontiers, and whether they stay in the workspace while the next block is swept.
    pub(crate) is_stored: bool,
    pub(crate) is_kept: bool,
    /// Whether the question can be answered from a tally of all the walks.
    pub(crate) is_by_walks: bool,
}

impl Measure {
    /// One tally, of any kind, for all the paths.
    #[inline(always)]
    pub(crate) const fn of(conditions: &Conditions) -> Self {
        Self {
            moves: conditions.moves,
            rules: conditions.rules,
            by_length: false,
            is_sum: false,
            modulus: None,
            is_stored: false,
            is_kept: false,
            is_by_walks: false,
        }
    }

    /// The same for a question that leaves out the short paths by itself.
    #[inline(always)]
    pub(crate) const fn with_short_paths(mut self) -> Self {
        self.moves.least = 0;
        self.rules = self.rules.with_bounds(self.moves);
        self
    }

    /// Whether a sweep must tell lengths apart.
    pub(crate) fn needs_moves(&self) -> bool {
        self.by_length || self.moves != MoveRange::ANY
    }
}
