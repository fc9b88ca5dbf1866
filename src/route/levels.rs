//! What a distance map keeps for each cell: its passages, and above them one number.
//!
//! | Number | The cell |
//! | --- | --- |
//! | 0 | is *far*: no way to a goal is known |
//! | 1 to `cells` | is *settled*, and one less is its *level*: the moves to a goal |
//! | above | *waits* on a stack, and the rest of its number is the next cell there |
//!
//! So the stacks take no room, and the level of a cell that is not settled is at least `cells`.

use super::grid::{WAYS_BITS, ways_in};
use crate::MAX_SIDE;
use crate::problem::Ways;

/// With more cells, a number and the passages do not fit 16 bits.
const MOST_NARROW_CELLS: usize = (1 << (u16::BITS - WAYS_BITS - 1)) - 1;

/// False on a 16-bit target, whose mazes are all small.
pub(super) const CAN_BE_WIDE: bool = MAX_SIDE * MAX_SIDE > MOST_NARROW_CELLS;

#[inline(always)]
pub(super) const fn is_wide(cells: usize) -> bool {
    CAN_BE_WIDE && cells > MOST_NARROW_CELLS
}

/// The bytes of workspace, at any alignment.
pub(super) const fn bytes(cells: usize) -> usize {
    if is_wide(cells) {
        4 * cells + 3
    } else {
        2 * cells + 1
    }
}

/// A cell's word.
#[derive(Clone, Copy)]
pub(super) struct Entry(usize);

impl Entry {
    pub(super) const FAR: Self = Self(0);

    #[inline(always)]
    pub(super) fn of(word: impl Into<u32>) -> Self {
        Self(word.into() as usize)
    }

    #[inline(always)]
    pub(super) fn word(self) -> u32 {
        self.0 as u32
    }

    #[inline(always)]
    pub(super) fn level(self) -> usize {
        (self.0 >> WAYS_BITS).wrapping_sub(1)
    }

    #[inline(always)]
    pub(super) fn ways(self) -> Ways {
        ways_in(self.word())
    }

    #[inline(always)]
    pub(super) fn is_far(self) -> bool {
        self.0 < 1 << WAYS_BITS
    }

    #[inline(always)]
    pub(super) fn far(self) -> Self {
        Self(self.ways().bits().into())
    }

    /// This entry, which is far, with a level.
    #[inline(always)]
    pub(super) fn with_level(self, level: usize) -> Self {
        Self(self.0 + ((level + 1) << WAYS_BITS))
    }

    /// The same with the level of an `other` that has no passages, which spares a shift.
    #[inline(always)]
    pub(super) fn with_level_of(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[inline(always)]
    pub(super) fn toggled(self, ways: Ways) -> Self {
        Self(self.0 ^ usize::from(ways.bits()))
    }
}

/// A stack of waiting cells. In an empty stack, the top is the number of `cells` in the map.
#[derive(Clone, Copy)]
pub(super) struct Stack {
    pub(super) top: usize,
}

impl Stack {
    #[inline(always)]
    pub(super) fn empty(cells: usize) -> Self {
        Self { top: cells }
    }

    #[inline(always)]
    pub(super) fn is_empty(self, cells: usize) -> bool {
        self.top == cells
    }

    /// Puts a cell on top, and turns its `far` entry into the one that it must get.
    #[inline(always)]
    pub(super) fn push(&mut self, at: usize, far: Entry, cells: usize) -> Entry {
        far.with_level(cells + core::mem::replace(&mut self.top, at))
    }

    /// What is left of a stack without its top cell, whose `entry` this is.
    #[inline(always)]
    pub(super) fn below(entry: Entry, cells: usize) -> Self {
        Self {
            top: entry.level() - cells,
        }
    }
}
