//! Sets of cells as the bits of a `u32`.
//!
//! ```text
//! 24 25 26 27 28      The bottom right of every maze, the exit, is bit 4. The bit between two
//! 18 19 20 21 22      rows is never set, so a shift by one cannot wrap to another row. Around a
//! 12 13 14 15 16      cell the bits rise in the order down, left, right, up, so the lowest bit
//!  6  7  8  9 10      is the move that comes first in the alphabet.
//!  0  1  2  3  4
//! ```

use core::ops::{BitAnd, BitOr, Sub};

use crate::Error;

/// The smallest n.
pub const MIN_SIDE: usize = 2;
/// The largest n.
pub const MAX_SIDE: usize = 5;
/// The most moves in a path.
pub const MAX_MOVES: usize = MAX_SIDE * MAX_SIDE - 1;
const ROW: usize = MAX_SIDE + 1;

/// Any cells of a small maze. A single cell is a set of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct CellSet(pub(super) u32);

impl CellSet {
    pub(super) const EMPTY: Self = Self(0);
    pub(super) const EXIT: Self = Self(1 << (MAX_SIDE - 1));

    /// The start and the open cells of `n * n` bytes, row by row.
    #[inline]
    pub(super) const fn read(mut cells: &[u8], n: usize) -> Result<(Self, Self), Error> {
        if n < MIN_SIDE || n > MAX_SIDE || cells.len() != n * n {
            return Err(Error::BadSize);
        }
        let start = 1u32 << ((n - 1) * ROW + MAX_SIDE - n);
        let (mut open, mut values, mut at) = (0, 0, start);
        while let [cell, ref rest @ ..] = *cells {
            cells = rest;
            values |= cell;
            open |= at.wrapping_mul(cell as u32);
            let row_ends = at & 0x1041_0410 != 0;
            at = if row_ends {
                at >> (ROW + n - 1)
            } else {
                at << 1
            };
        }
        if values > 1 {
            return Err(Error::BadCell);
        }
        Ok((Self(start), Self(open)))
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(super) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// Of one cell's neighbours, the one whose move comes first in the alphabet.
    #[inline]
    pub(super) fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// What lies one move away, including bits that stand for no cell.
    #[inline]
    pub(super) fn neighbours(self) -> Self {
        Self(self.0 >> ROW | self.0 >> 1 | self.0 << 1 | self.0 << ROW)
    }

    /// Whether these two or three neighbours of a cell are joined by `free` cells at its corners.
    #[inline(always)]
    pub(super) fn are_joined_by(self, free: Self) -> bool {
        let beside = self.0 << 1 | self.0 >> 1;
        let corners = Self(beside & (self.0 << ROW | self.0 >> ROW)) & free;
        !corners.is_empty() && (corners.has_several() || !(self - self.first()).has_several())
    }

    /// The move from this cell to a neighbour, as an index into `LETTERS`.
    #[inline(always)]
    pub(super) fn move_to(self, next: Self) -> usize {
        usize::from(next.0 > self.0 >> ROW)
            + usize::from(next.0 > self.0)
            + usize::from(next.0 > self.0 << 1)
    }

    /// The cell that a move from this one leads to.
    #[inline]
    pub(super) fn after(self, direction: usize) -> Self {
        Self([self.0 >> ROW, self.0 >> 1, self.0 << 1, self.0 << ROW][direction])
    }

    /// Those of these cells from which the exit can be reached without leaving them.
    #[inline]
    pub(super) fn joined_to_exit(self) -> Self {
        let spread = |cells: Self| (cells | cells.neighbours()) & self;
        let mut joined = self & Self::EXIT;
        loop {
            // Several rounds a test: the loop's end is hard to predict, and rounds are cheap.
            let before = if cfg!(roomy) {
                spread(spread(joined))
            } else {
                joined
            };
            joined = spread(before);
            if joined == before {
                return joined;
            }
        }
    }

    /// Without the cells that a path from `head` could enter but not leave.
    #[cfg(roomy)]
    #[inline]
    pub(super) fn without_dead_ends(self, head: Self) -> Self {
        let all = (self | head).0;
        let (down, left, right, up) = (all << ROW, all << 1, all >> 1, all >> ROW);
        let two_ways = (down & up) | (left & right) | ((down | up) & (left | right));
        self & (Self(two_ways) | Self::EXIT)
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CellSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for CellSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
