//! Where the two readers put cells: it measures them, and stores them if it has somewhere to.

use super::error::{Cause, Fault};
use crate::{Cell, MAX_SIDE};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outline {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) start: Option<Cell>,
    pub(super) goals: usize,
}

#[derive(Default)]
pub(super) struct Canvas<'o> {
    pub(super) outline: Outline,
    /// Cells so far in the current row.
    pub(super) column: usize,
    cells: &'o mut [u8],
    goals: &'o mut [Cell],
}

pub(super) const START_MARKS: [char; 2] = ['S', 'A'];
pub(super) const GOAL_MARKS: [char; 2] = ['G', 'B'];

pub(super) fn is_mark(symbol: char) -> bool {
    START_MARKS.contains(&symbol) || GOAL_MARKS.contains(&symbol)
}

impl<'o> Canvas<'o> {
    pub(super) fn storing(cells: &'o mut [u8], goals: &'o mut [Cell]) -> Self {
        Self {
            cells,
            goals,
            ..Self::default()
        }
    }

    /// Adds a cell whose text, `at`, may begin with a mark.
    pub(super) fn put<'t>(&mut self, byte: u8, at: &'t str) -> Result<(), Fault<'t>> {
        let cell = Cell::new(self.outline.rows, self.column);
        if cell.row == MAX_SIDE || cell.column == MAX_SIDE {
            return Err(Fault(at, Cause::TooLarge));
        }
        if let Some(slot) = self
            .cells
            .get_mut(cell.row * self.outline.columns + cell.column)
        {
            *slot = byte;
        }
        if at.starts_with(START_MARKS) && self.outline.start.replace(cell).is_some() {
            return Err(Fault(at, Cause::SecondStart));
        }
        if at.starts_with(GOAL_MARKS) {
            if let Some(slot) = self.goals.get_mut(self.outline.goals) {
                *slot = cell;
            }
            self.outline.goals += 1;
        }
        self.column += 1;
        Ok(())
    }

    /// Ends the current row, if it has any cells.
    pub(super) fn end_row<'t>(&mut self, at: &'t str) -> Result<(), Fault<'t>> {
        let (expected, found) = (self.outline.columns, core::mem::take(&mut self.column));
        if found > 0 {
            if self.outline.rows > 0 && found != expected {
                return Err(Fault(at, Cause::Ragged { expected, found }));
            }
            (self.outline.rows, self.outline.columns) = (self.outline.rows + 1, found);
        }
        Ok(())
    }
}
