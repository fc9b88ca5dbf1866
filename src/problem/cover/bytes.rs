//! A cover in the workspace, and what it is to cover.

use crate::problem::board::Board;
use crate::problem::distances::Queue;
use crate::problem::marks::Pattern;
use crate::problem::ways::Ways;
use crate::workspace::{Table, take};
use crate::{Error, Move};

/// A cell's byte has its chosen passages in the low bits. The two bits from here on are the move by which a search
/// came to it.
pub(super) const CAME_BY: u8 = 4;
/// The flags of a cell's byte: that a search has met the cell, and that it must go on along a chosen passage.
pub(super) const SEEN: u8 = 1 << 6;
pub(super) const GIVES_ONE_UP: u8 = 1 << 7;

/// Where the passages that every cover has lie in a byte of `Cover::open`.
pub(super) const CERTAIN: u8 = 4;

/// An end of a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct End(pub(super) u32);

impl End {
    pub(crate) const NONE: Self = Self(u32::MAX);
    /// An end that may lie anywhere. It is put on a cell that would otherwise lack a passage, if there is one.
    pub(crate) const FREE: Self = Self(u32::MAX - 1);

    pub(crate) const fn at(cell: usize) -> Self {
        Self(cell as u32)
    }

    pub(super) const fn cell(self) -> usize {
        self.0 as usize
    }

    /// The end as an `Option`.
    pub(super) fn or(self, other: Self) -> Self {
        if self == Self::NONE { other } else { self }
    }
}

/// The cells that are to be covered, besides the ends.
#[derive(Clone, Copy)]
pub(crate) struct Floor<'f> {
    pub(super) board: &'f Board<'f>,
    pub(super) cells: Pattern,
}

impl<'f> Floor<'f> {
    pub(crate) fn new(board: &'f Board<'f>, cells: Pattern) -> Self {
        Self { board, cells }
    }
}

pub(crate) struct Cover<'w> {
    pub(super) bytes: &'w mut [u8],
    /// For each cell, the passages whose choice may change. Above those, the ones that every cover has.
    pub(super) open: &'w mut [u8],
    pub(crate) queue: Queue<'w>,
    /// A scratch number for each cell.
    pub(crate) numbers: Table<'w>,
}

impl<'w> Cover<'w> {
    pub(crate) const fn size(cells: usize) -> usize {
        2 * cells + 2 * Table::size(cells)
    }

    pub(crate) fn take(scratch: &mut &'w mut [u8], cells: usize) -> Result<Self, Error> {
        Ok(Self {
            bytes: take(scratch, cells)?,
            open: take(scratch, cells)?,
            queue: Queue::take(scratch, cells)?,
            numbers: Table::take(scratch, cells)?,
        })
    }

    pub(crate) fn chosen(&self, at: usize) -> Ways {
        Ways::from_bits(self.bytes[at])
    }

    /// Chooses a passage, or takes the choice back.
    pub(crate) fn toggle(&mut self, board: &Board<'_>, at: usize, way: Move) {
        self.bytes[at] ^= Ways::only(way).bits();
        self.bytes[board.after(at, way)] ^= Ways::only(way.reverse()).bits();
    }

    /// Fixes a passage as it is, chosen or not; or lets it change again.
    pub(crate) fn toggle_pin(&mut self, board: &Board<'_>, at: usize, way: Move) {
        self.open[at] ^= Ways::only(way).bits();
        self.open[board.after(at, way)] ^= Ways::only(way.reverse()).bits();
    }

    pub(super) fn unpinned(&self, at: usize) -> Ways {
        Ways::from_bits(self.open[at])
    }

    /// The passages by which a search goes on from a cell, and the bit that the cells beyond get.
    #[inline(always)]
    pub(super) fn ways_on(&self, at: usize) -> (Ways, u8) {
        match self.bytes[at] & GIVES_ONE_UP {
            0 => (self.unpinned(at) - self.chosen(at), GIVES_ONE_UP),
            _ => (self.unpinned(at) & self.chosen(at), 0),
        }
    }

    /// Takes a search's marks off a cell.
    #[inline(always)]
    pub(super) fn unmark(&mut self, at: usize) {
        self.bytes[at] = self.chosen(at).bits();
    }

    /// The chosen passages as a board.
    pub(crate) fn into_board(self, columns: usize) -> Board<'w> {
        Board::new(self.bytes, columns)
    }
}
