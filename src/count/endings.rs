//! Going down and right, the paths from every cell: those from the cell below plus those from the
//! cell on its right. One sweep from the bottom right gives them all, but they take much room.

use super::meter::Meter;
use super::number::{add_limbs, limbs_for};
use crate::grid::Board;
use crate::grid::marks::GOAL;
use crate::workspace::take_words;
use crate::{Cell, Error, Move};

pub(super) struct Endings<'w> {
    /// The start. No path goes above it, or to its left.
    corner: Cell,
    rows: usize,
    columns: usize,
    /// Where each row begins in `counts`.
    offsets: &'w mut [u32],
    counts: &'w mut [u32],
}

impl<'w> Endings<'w> {
    /// Takes the room. The counts are those that were last made in it.
    pub(super) fn carve(
        board: &Board<'_>,
        start: usize,
        scratch: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let corner = board.cell(start);
        let mut this = Self {
            corner,
            rows: board.rows() - corner.row,
            columns: board.columns - corner.column,
            offsets: take_words(scratch, board.rows() - corner.row)?,
            counts: &mut [],
        };
        let mut words = 0;
        for row in 0..this.rows {
            this.offsets[row] = words as u32;
            words += this.columns * this.limbs(row);
        }
        this.counts = take_words(scratch, words)?;
        Ok(this)
    }

    pub(super) fn count(&mut self, board: &Board<'_>, meter: &mut Meter<'_>) -> Result<(), Error> {
        meter.begin(self.rows * self.columns);
        for row in (0..self.rows).rev() {
            meter.report()?;
            for column in (0..self.columns).rev() {
                self.count_cell(board, row, column);
            }
            meter.swept += self.columns;
        }
        Ok(())
    }

    /// The words that [`Endings::carve`] takes at most.
    #[cfg(roomy)]
    pub(super) fn most_words(board: &Board<'_>) -> usize {
        let counts =
            (1..board.rows() + 1).map(|rows| board.columns * limbs_for(rows + board.columns));
        1 + board.rows() + counts.sum::<usize>()
    }

    /// A cell that is n moves from the bottom right has at most 2^n paths.
    fn limbs(&self, row: usize) -> usize {
        limbs_for(self.rows - row + self.columns)
    }

    fn place(&self, row: usize, column: usize) -> usize {
        self.offsets[row] as usize + column * self.limbs(row)
    }

    fn count_cell(&mut self, board: &Board<'_>, row: usize, column: usize) {
        let at = board.at(Cell::new(
            self.corner.row + row,
            self.corner.column + column,
        ));
        let (place, limbs) = (self.place(row, column), self.limbs(row));
        self.counts[place..place + limbs].fill(0);
        if board.is(at, GOAL) {
            self.counts[place] = 1;
            return;
        }
        for (way, row, column) in [
            (Move::Down, row + 1, column),
            (Move::Right, row, column + 1),
        ] {
            if board.passages(at).has(way) {
                let (next, next_limbs) = (self.place(row, column), self.limbs(row));
                let (before, after) = self.counts.split_at_mut(next);
                add_limbs(&mut before[place..place + limbs], &after[..next_limbs]);
            }
        }
    }

    /// The limbs of the number of paths from a cell.
    pub(super) fn from(&self, cell: Cell) -> &[u32] {
        let (row, column) = (cell.row - self.corner.row, cell.column - self.corner.column);
        &self.counts[self.place(row, column)..][..self.limbs(row)]
    }
}
