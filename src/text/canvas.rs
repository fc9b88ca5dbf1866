//! Where the readers put cells. It measures them, and hands each on.

use super::error::{Cause, Fault};
use super::glyphs::first_glyph;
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

/// One cell of a text.
#[derive(Clone, Copy)]
pub(super) struct Found<'t> {
    pub(super) text: &'t str,
    pub(super) symbol: Symbol,
    /// Its cost, its clue or its wall bits, or else 0.
    pub(super) number: u32,
}

pub(super) type OnCell<'o, 't> = &'o mut dyn FnMut(Cell, Found<'t>) -> Result<(), Fault<'t>>;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TextOutline {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) start: Option<Cell>,
    pub(super) goals: usize,
    pub(super) open_cells: usize,
    /// The highest of the cells' numbers, and its cell.
    pub(super) highest: (u32, Cell),
    /// The first and the last cell of a drawing with a gap in its outer wall.
    pub(super) gaps: Option<[Cell; 2]>,
}

pub(super) struct Canvas<'o, 't> {
    pub(super) outline: TextOutline,
    /// Cells so far in the current row.
    column: usize,
    /// For cells that are all on one line: how many make a row.
    wrap: Option<usize>,
    pub(super) on_cell: OnCell<'o, 't>,
}

impl<'o, 't> Canvas<'o, 't> {
    pub(super) fn new(wrap: Option<usize>, on_cell: OnCell<'o, 't>) -> Self {
        Self {
            outline: TextOutline::default(),
            column: 0,
            wrap,
            on_cell,
        }
    }

    /// Adds a cell of a drawing, with the `mark` that this text begins with. It records the walls above it
    /// and on its left. The outer walls are taken as read, but a gap in them is noted.
    pub(super) fn put_walled(
        &mut self,
        Sides {
            up,
            left,
            down,
            right,
        }: Sides,
        is_last_row: bool,
        is_last_column: bool,
        legend: &Legend<'_>,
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
        let text = first_glyph(mark);
        let walls = (u8::from(up) * WallBits::NESW.up) | (u8::from(left) * WallBits::NESW.left);
        self.put(Found {
            text,
            symbol: legend.meaning(text).unwrap_or(Symbol::Floor),
            number: walls.into(),
        })
    }

    /// Adds the next cell of the current row.
    #[inline]
    pub(super) fn put(&mut self, found: Found<'t>) -> Result<(), Fault<'t>> {
        if self.wrap == Some(self.column) {
            self.end_row(found.text)?;
        }
        let (cell, outline) = (Cell::new(self.outline.rows, self.column), &mut self.outline);
        if cell.row == MAX_SIDE || cell.column == MAX_SIDE {
            return Err(Fault(found.text, Cause::TooLarge));
        }
        if let Symbol::Mark { is_start, is_goal } = found.symbol {
            if is_start && outline.start.replace(cell).is_some() {
                return Err(Fault(found.text, Cause::SecondStart));
            }
            outline.goals += usize::from(is_goal);
        }
        outline.open_cells += usize::from(found.symbol != Symbol::Wall);
        if found.number > outline.highest.0 {
            outline.highest = (found.number, cell);
        }
        self.column += 1;
        (self.on_cell)(cell, found)
    }

    /// Ends the current row, if it has any cells.
    pub(super) fn end_row(&mut self, at: &'t str) -> Result<(), Fault<'t>> {
        let (expected, found) = (self.outline.columns, core::mem::take(&mut self.column));
        if found == 0 {
            return Ok(());
        } else if self.outline.rows > 0 && found != expected {
            return Err(Fault(at, Cause::Ragged { expected, found }));
        }
        self.outline.rows += 1;
        self.outline.columns = found;
        Ok(())
    }
}
