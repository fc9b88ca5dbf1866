//! Where the readers put cells: it measures them, and stores them if it has somewhere to.

use super::error::{Cause, Fault};
use super::legend::{Symbol, arrow};
use crate::{Cell, MAX_SIDE, Move};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outline {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) start: Option<Cell>,
    pub(super) goals: usize,
    /// Whether a grid's cells are `1` and `0`. The first that is no mark settles that.
    pub(super) digits: Option<bool>,
    /// Whether any of those is spelt out, as `1.0` or `true`.
    pub(super) is_spelt: bool,
    /// The first and the last cell of a drawing with a gap in its outer wall.
    pub(super) gaps: Option<[Cell; 2]>,
}

#[derive(Default)]
pub(super) struct Canvas<'o> {
    pub(super) outline: Outline,
    /// Cells so far in the current row.
    pub(super) column: usize,
    /// For cells that are all on one line: how many make a row.
    pub(super) wrap: Option<usize>,
    /// Whether that line has ended.
    is_full: bool,
    cells: &'o mut [u8],
    goals: &'o mut [Cell],
    /// Hears of each open cell of a grid that is written as an arrow.
    pub(super) on_arrow: Option<&'o mut dyn FnMut(Cell, Move)>,
}

impl<'o> Canvas<'o> {
    pub(super) fn storing(cells: &'o mut [u8], goals: &'o mut [Cell]) -> Self {
        Self {
            cells,
            goals,
            ..Self::default()
        }
    }

    /// Adds a cell of a grid, which is written where `at` begins.
    pub(super) fn put_symbol<'t>(&mut self, symbol: Symbol, at: &'t str) -> Result<(), Fault<'t>> {
        self.put(u8::from(symbol != Symbol::Wall), symbol, at)?;
        if let (Some(on_arrow), Symbol::Floor) = (&mut self.on_arrow, symbol)
            && let Some(way) = at.chars().next().and_then(arrow)
        {
            on_arrow(Cell::new(self.outline.rows, self.column - 1), way);
        }
        Ok(())
    }

    /// Adds a cell with any byte, and notes its `symbol` if that is a mark.
    pub(super) fn put<'t>(
        &mut self,
        byte: u8,
        symbol: Symbol,
        at: &'t str,
    ) -> Result<(), Fault<'t>> {
        if self.wrap == Some(self.column) {
            self.next_row(at)?;
        }
        let cell = Cell::new(self.outline.rows, self.column);
        if self.is_full {
            return Err(Fault::unexpected(at));
        } else if cell.row == MAX_SIDE || cell.column == MAX_SIDE {
            return Err(Fault(at, Cause::TooLarge));
        }
        if let Some(slot) = self
            .cells
            .get_mut(cell.row * self.outline.columns + cell.column)
        {
            *slot = byte;
        }
        if symbol == Symbol::Start && self.outline.start.replace(cell).is_some() {
            return Err(Fault(at, Cause::SecondStart));
        }
        if symbol == Symbol::Goal {
            if let Some(slot) = self.goals.get_mut(self.outline.goals) {
                *slot = cell;
            }
            self.outline.goals += 1;
        }
        self.column += 1;
        Ok(())
    }

    pub(super) fn note_gap(&mut self, cell: Cell) {
        self.outline.gaps.get_or_insert([cell; 2])[1] = cell;
    }

    /// Ends the current row, if it has any cells.
    pub(super) fn end_row<'t>(&mut self, at: &'t str) -> Result<(), Fault<'t>> {
        if self.column > 0 {
            self.is_full = self.wrap.is_some();
            self.next_row(at)?;
        }
        Ok(())
    }

    fn next_row<'t>(&mut self, at: &'t str) -> Result<(), Fault<'t>> {
        let (expected, found) = (self.outline.columns, core::mem::take(&mut self.column));
        if self.outline.rows > 0 && found != expected {
            return Err(Fault(at, Cause::Ragged { expected, found }));
        }
        (self.outline.rows, self.outline.columns) = (self.outline.rows + 1, found);
        Ok(())
    }
}
