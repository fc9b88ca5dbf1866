//! Where the readers put cells: it measures them, and stores them if it has somewhere to.

use super::error::{Cause, Fault};
use super::legend::{Legend, Symbol};
use crate::{Cell, MAX_SIDE, WallBits};

/// Which sides of a drawing's cell are walls.
#[derive(Clone, Copy)]
pub(super) struct Sides {
    pub(super) up: bool,
    pub(super) left: bool,
    pub(super) down: bool,
    pub(super) right: bool,
}

/// A callback that gets each cell, what it means, and the text from that cell on.
pub(super) type OnCell<'o> = &'o mut dyn FnMut(Cell, Symbol, &str);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TextOutline {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) start: Option<Cell>,
    pub(super) goals: usize,
    /// Whether a grid's cells are `1` and `0`. The first that is no mark settles that.
    pub(super) digits: Option<bool>,
    /// Whether any of those is spelt out, as `1.0` or `true`.
    pub(super) is_spelt: bool,
    /// Whether a grid has an open cell that is no mark, or else whether another reading would give it one.
    pub(super) has_floor: bool,
    pub(super) may_have_floor: bool,
    /// The first and the last cell of a drawing with a gap in its outer wall.
    pub(super) gaps: Option<[Cell; 2]>,
}

#[derive(Default)]
pub(super) struct Canvas<'o> {
    pub(super) outline: TextOutline,
    /// Cells so far in the current row.
    pub(super) column: usize,
    /// For cells that are all on one line: how many make a row.
    pub(super) wrap: Option<usize>,
    /// Whether that line has ended.
    is_full: bool,
    cells: &'o mut [u8],
    goals: &'o mut [Cell],
    pub(super) on_cell: Option<OnCell<'o>>,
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
        self.outline.has_floor |= symbol == Symbol::Floor;
        self.put(u8::from(symbol != Symbol::Wall), symbol, at)
    }

    /// Adds a cell of a drawing, with the `mark` that this text begins with. It records the walls above it
    /// and on its left. The outer walls are taken as read, but a gap in them is noted.
    pub(super) fn put_walled<'t>(
        &mut self,
        Sides {
            up,
            left,
            down,
            right,
        }: Sides,
        is_last_row: bool,
        is_last_column: bool,
        legend: Legend<'_>,
        mark: &'t str,
    ) -> Result<(), Fault<'t>> {
        let cell = Cell::new(self.outline.rows, self.column);
        if (cell.row == 0 && !up)
            || (cell.column == 0 && !left)
            || (is_last_row && !down)
            || (is_last_column && !right)
        {
            self.outline.gaps.get_or_insert([cell; 2])[1] = cell;
        }
        let symbol = mark.chars().next().and_then(|mark| legend.meaning(mark));
        let walls = (u8::from(up) * WallBits::NESW.up) | (u8::from(left) * WallBits::NESW.left);
        self.put(walls, symbol.unwrap_or(Symbol::Floor), mark)
    }

    /// Adds a cell with any byte, and notes its `symbol` if that is a mark.
    fn put<'t>(&mut self, byte: u8, symbol: Symbol, at: &'t str) -> Result<(), Fault<'t>> {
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
        if matches!(symbol, Symbol::Mark { is_start: true, .. })
            && self.outline.start.replace(cell).is_some()
        {
            return Err(Fault(at, Cause::SecondStart));
        }
        if matches!(symbol, Symbol::Mark { is_goal: true, .. }) {
            if let Some(slot) = self.goals.get_mut(self.outline.goals) {
                *slot = cell;
            }
            self.outline.goals += 1;
        }
        if let Some(on_cell) = &mut self.on_cell {
            on_cell(cell, symbol, at);
        }
        self.column += 1;
        Ok(())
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
        self.outline.rows += 1;
        self.outline.columns = found;
        Ok(())
    }
}
