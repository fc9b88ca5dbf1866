//! Every mark that a cell of the board can carry, in the four bits above its exits.
//!
//! Two belong to the problem. A board serves one method at a time, so the methods share the others:
//!
//! | Bit | Counting | Listing |
//! | --- | --- | --- |
//! | 4 | `GOAL` | `GOAL` |
//! | 5 | `REQUIRED` | `REQUIRED` |
//! | 6 | `GATE` | `USED` |
//! | 7 | `INSIDE` | If `USED`, `BLOCKED`, `NEAREST` or `FORCED`; else `SEEN` |
//!
//! A puzzle's own board has the marks of a listing, and its ground those of a count.

use core::ops::BitOr;

/// A set of marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marks(pub(super) u8);

/// An open goal.
pub(crate) const GOAL: Marks = Marks(1 << 4);
/// A cell that every path must visit.
pub(crate) const REQUIRED: Marks = Marks(1 << 5);

/// A cell between two blocks, which every path passes.
pub(crate) const GATE: Marks = Marks(1 << 6);
/// A cell of the region that is being counted.
pub(crate) const INSIDE: Marks = Marks(1 << 7);

/// A cell that a listing may not enter.
pub(crate) const USED: Marks = Marks(1 << 6);
/// In the blocking search, a `USED` cell that is not on the path, but a dead end for now.
pub(crate) const BLOCKED: Marks = Marks(1 << 7);
/// In the bounded search, a cell of the path that is nearer to the goals than all before it.
pub(crate) const NEAREST: Marks = Marks(1 << 7);
/// In the search for tours, a cell of the path that had only one move to choose.
pub(crate) const FORCED: Marks = Marks(1 << 7);
/// A cell that is not `USED`, and that the current look ahead has met.
pub(crate) const SEEN: Marks = Marks(1 << 7);

impl BitOr for Marks {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Marks {
    #[inline(always)]
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    /// The cells that have all of these marks.
    #[inline(always)]
    pub(crate) const fn present(self) -> Pattern {
        self.without(Self(0))
    }

    /// The cells that have none of these marks.
    #[inline(always)]
    pub(crate) const fn absent(self) -> Pattern {
        Self(0).without(self)
    }

    /// The cells that have all of these marks, and none of the `others`.
    #[inline(always)]
    pub(crate) const fn without(self, others: Self) -> Pattern {
        Pattern {
            tested: self.0 | others.0,
            wanted: self.0,
        }
    }
}

/// A test of a cell's marks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pattern {
    tested: u8,
    wanted: u8,
}

impl Pattern {
    #[inline(always)]
    pub(super) const fn matches(self, cell: u8) -> bool {
        cell & self.tested == self.wanted
    }
}
