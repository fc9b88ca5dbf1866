//! Every mark that a cell of the board can carry, in the four bits above its passages.
//!
//! A board serves one method at a time, so the methods share the bits:
//!
//! | Bit | Counting | Blocking search | Bounded search |
//! | --- | --- | --- | --- |
//! | 4 | `GOAL` | `GOAL` | `GOAL` |
//! | 5 | `GATE` | `USED` | `USED` |
//! | 6 | `INSIDE` | `BLOCKED` | `PROBED` |
//! | 7 | `REQUIRED` | `AHEAD` | `NEAREST` if `USED`, else `AHEAD` |

/// A set of marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marks(pub(super) u8);

/// An open goal.
pub(crate) const GOAL: Marks = Marks(1 << 4);

/// A cell between two blocks, which every path passes.
pub(crate) const GATE: Marks = Marks(1 << 5);
/// A cell of the region that is being counted.
pub(crate) const INSIDE: Marks = Marks(1 << 6);
/// A cell that every path must visit.
pub(crate) const REQUIRED: Marks = Marks(1 << 7);

/// A cell that a listing may not enter.
pub(crate) const USED: Marks = Marks(1 << 5);
/// A `USED` cell that is not on the path, but a dead end for now.
pub(crate) const BLOCKED: Marks = Marks(1 << 6);
/// A cell that the current probe has met.
pub(crate) const PROBED: Marks = Marks(1 << 6);
/// A cell of the path that is nearer to the goals than all before it.
pub(crate) const NEAREST: Marks = Marks(1 << 7);
/// A cell that is not `USED`, and that the current outlook has reached.
pub(crate) const AHEAD: Marks = Marks(1 << 7);

impl Marks {
    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The cells that have all of these marks.
    pub(crate) const fn present(self) -> Pattern {
        Pattern {
            tested: self.0,
            wanted: self.0,
        }
    }

    /// The cells that have none of these marks.
    pub(crate) const fn absent(self) -> Pattern {
        Pattern {
            tested: self.0,
            wanted: 0,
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
    pub(crate) const fn and(self, other: Self) -> Self {
        Self {
            tested: self.tested | other.tested,
            wanted: self.wanted | other.wanted,
        }
    }

    pub(super) const fn matches(self, cell: u8) -> bool {
        cell & self.tested == self.wanted
    }
}
