//! A distance map that keeps the walls itself, and is told of each one. It reads no array, so firmware that uses
//! only this links none of the code for the forms of a maze.

use super::levels::Entry;
use super::map::{Advice, DistanceMap};
use crate::budget::Budget;
use crate::maze::check_size;
use crate::problem::Ways;
use crate::{Cell, Error, Move};

impl<'w> DistanceMap<'w> {
    /// [`Self::open_all`] must come next.
    #[inline(always)]
    pub(crate) fn with_own_walls(
        rows: usize,
        columns: usize,
        workspace: &'w mut [u8],
    ) -> Result<Self, Error> {
        check_size(rows, columns)?;
        Self::of_size(rows, columns, false, workspace)
    }

    /// Opens every passage, in place of reading a maze.
    #[inline(always)]
    pub(crate) fn open_all(&mut self) {
        let mut column = 0;
        for at in 0..self.field.grid.cells {
            let sides = self.inner_sides(at, column);
            self.field.set(at, Entry::FAR.toggled(sides));
            column = if sides.has(Move::Right) {
                column + 1
            } else {
                0
            };
        }
        self.field.grid.done = self.field.grid.cells;
    }

    /// The sides of a cell that are not the edge of the maze.
    #[inline(never)]
    fn inner_sides(&self, at: usize, column: usize) -> Ways {
        let grid = &self.field.grid;
        let side = |side, is_inner| {
            if is_inner {
                Ways::only(side)
            } else {
                Ways::NONE
            }
        };
        side(Move::Down, at + grid.columns() < grid.cells)
            | side(Move::Left, column != 0)
            | side(Move::Right, column + 1 != grid.columns())
            | side(Move::Up, at >= grid.columns())
    }

    #[inline(always)]
    pub(crate) fn set_wall(&mut self, cell: Cell, side: Move, is_wall: bool) -> Result<(), Error> {
        let at = self
            .field
            .grid
            .checked_number(cell)
            .ok_or(Error::CellOutside)?;
        if self.inner_sides(at, cell.column).has(side) {
            self.field.set_passage(at, side, !is_wall);
        }
        Ok(())
    }

    /// [`Self::advise`], for this kind of map.
    #[inline(always)]
    pub(crate) fn find_way_to(
        &mut self,
        goals: &[Cell],
        from: Cell,
        heading: Option<Move>,
        budget: u32,
    ) -> Result<Advice, Error> {
        let at = self
            .field
            .grid
            .checked_number(from)
            .ok_or(Error::CellOutside)?;
        let is_known = self.fill(at, &mut Budget::new(budget), |field, _| {
            field.take_goals(|field| {
                for &goal in goals {
                    field.add_goal(field.grid.checked_number(goal).ok_or(Error::GoalOutside)?);
                }
                Ok(())
            })
        })?;
        Ok(match is_known {
            true => self.advice_at(at, heading),
            false => Advice::Paused,
        })
    }
}
