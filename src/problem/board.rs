//! The maze as the solvers see it: one byte for each cell, with its exits and its marks.
//!
//! An *exit* is a move that a path may make from a cell. Two cells have a *passage* if either has
//! an exit to the other, and it is one-way unless both have. Cells are numbered row by row, and no
//! exit leads off the board.

use core::ops::Range;

use super::marks::{Marks, Pattern};
use super::ways::Ways;
use crate::{Cell, Move};

pub(crate) struct Board<'w> {
    pub(crate) cells: &'w mut [u8],
    pub(crate) columns: usize,
    /// Whether any passage is one-way. If not, a cell's exits are all of its passages.
    pub(super) has_one_ways: bool,
}

impl<'w> Board<'w> {
    /// A board whose passages go both ways.
    pub(crate) fn new(cells: &'w mut [u8], columns: usize) -> Self {
        Self {
            cells,
            columns,
            has_one_ways: false,
        }
    }

    pub(crate) fn at(&self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    pub(crate) fn cell(&self, at: usize) -> Cell {
        Cell::new(at / self.columns, at % self.columns)
    }

    /// One past the last cell number.
    pub(crate) fn end(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn rows(&self) -> usize {
        self.end() / self.columns
    }

    #[inline]
    pub(crate) fn after(&self, at: usize, direction: Move) -> usize {
        at.wrapping_add(self.strides()[direction as usize])
    }

    /// What each move adds to a cell's number.
    #[inline(always)]
    pub(crate) fn strides(&self) -> [usize; 4] {
        [
            self.columns,
            1usize.wrapping_neg(),
            1,
            self.columns.wrapping_neg(),
        ]
    }

    #[inline(always)]
    pub(crate) fn exits(&self, at: usize) -> Ways {
        Ways::from_bits(self.cells[at])
    }

    /// The moves to the cells that have an exit to this one.
    #[inline]
    pub(crate) fn entrances(&self, at: usize) -> Ways {
        if self.has_one_ways {
            self.entrances_by_neighbours(at)
        } else {
            self.exits(at)
        }
    }

    #[inline(never)]
    fn entrances_by_neighbours(&self, at: usize) -> Ways {
        let mut found = Ways::NONE;
        for way in Move::ALL {
            let neighbour = self.cells.get(self.after(at, way));
            if neighbour.is_some_and(|&cell| Ways::from_bits(cell).has(way.reverse())) {
                found = found | Ways::only(way);
            }
        }
        found
    }

    /// The passages of a cell, whichever way they go.
    #[inline]
    pub(crate) fn passages(&self, at: usize) -> Ways {
        self.exits(at) | self.entrances(at)
    }

    /// Lets a path make this move.
    #[inline(always)]
    pub(crate) fn add_exit(&mut self, at: usize, direction: Move) {
        self.cells[at] |= Ways::only(direction).bits();
    }

    /// Forbids a move, which leaves a one-way passage or none.
    pub(crate) fn remove_exit(&mut self, at: usize, direction: Move) {
        self.cells[at] &= !Ways::only(direction).bits();
    }

    /// Forbids all moves from a cell but these.
    pub(crate) fn keep_exits(&mut self, at: usize, kept: Ways) {
        self.cells[at] &= !(Ways::ALL - kept).bits();
    }

    /// Makes a passage that goes both ways.
    pub(crate) fn open(&mut self, at: usize, direction: Move) {
        self.add_exit(at, direction);
        self.add_exit(self.after(at, direction), direction.reverse());
    }

    /// Walls up some of a cell's passages.
    pub(crate) fn close(&mut self, at: usize, ways: Ways) {
        self.cells[at] &= !ways.bits();
        for way in ways {
            self.cells[self.after(at, way)] &= !Ways::only(way.reverse()).bits();
        }
    }

    /// Walls up all of a cell's passages.
    pub(crate) fn isolate(&mut self, at: usize) {
        self.close(at, self.passages(at));
    }

    /// The `ways` from `at` that lead to a cell that fits `pattern`.
    #[inline]
    pub(crate) fn leading_to(&self, at: usize, ways: Ways, pattern: Pattern) -> Ways {
        let mut found = 0;
        for way in ways {
            found |= u8::from(self.fits(self.after(at, way), pattern)) << way as u8;
        }
        Ways::from_bits(found)
    }

    #[inline(always)]
    pub(crate) fn fits(&self, at: usize, pattern: Pattern) -> bool {
        pattern.matches(self.cells[at])
    }

    /// Whether the cell has any of `marks`.
    #[inline]
    pub(crate) fn is(&self, at: usize, marks: Marks) -> bool {
        self.cells[at] & marks.0 != 0
    }

    /// Whether some cell has any of `marks`.
    pub(crate) fn has(&self, marks: Marks) -> bool {
        self.cells.iter().fold(0, |all, cell| all | cell) & marks.0 != 0
    }

    #[inline]
    pub(crate) fn mark(&mut self, at: usize, marks: Marks) {
        self.cells[at] |= marks.0;
    }

    #[inline]
    pub(crate) fn unmark(&mut self, at: usize, marks: Marks) {
        self.cells[at] &= !marks.0;
    }

    #[inline(always)]
    pub(crate) fn toggle(&mut self, at: usize, marks: Marks) {
        self.cells[at] ^= marks.0;
    }

    #[inline(always)]
    pub(crate) fn unmark_all(&mut self, cells: Range<usize>, marks: Marks) {
        for cell in &mut self.cells[cells] {
            *cell &= !marks.0;
        }
    }
}
