//! The maze as the solvers see it: one byte for each cell, with its passages and its marks.
//!
//! Both forms of maze become this one, and each passage is decided once for both of its ends. So
//! the board is consistent even if the caller's maze changes while it is being read. Cells are
//! numbered row by row, and no passage leads off the board.

use core::ops::Range;

use super::Ways;
use super::marks::{GOAL, Marks, Pattern, REQUIRED};
use crate::{Cell, Error, Maze, Move, Rules};

pub(crate) struct Board<'w> {
    cells: &'w mut [u8],
    pub(crate) columns: usize,
}

impl<'w> Board<'w> {
    pub(crate) fn new(cells: &'w mut [u8], columns: usize) -> Self {
        Self { cells, columns }
    }

    pub(crate) fn reborrow(&mut self) -> Board<'_> {
        Board::new(self.cells, self.columns)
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

    pub(crate) fn copy_from(&mut self, other: &Board<'_>) {
        self.cells.copy_from_slice(other.cells);
    }

    /// Reads a whole maze, and marks the cells that `rules`, which have been checked, require.
    pub(crate) fn load_all(&mut self, maze: &Maze<'_>, rules: &Rules<'_>) -> Result<(), Error> {
        for row in 0..maze.rows() {
            for column in 0..maze.columns() {
                let cell = Cell::new(row, column);
                self.load(maze, cell)?;
                if rules.every_cell && !maze.is_wall(cell) {
                    self.mark(self.at(cell), REQUIRED);
                }
            }
        }
        for &cell in rules.visit {
            self.mark(self.at(cell), REQUIRED);
        }
        maze.goals()
            .try_for_each(|goal| self.load_goal(maze, goal).map(drop))
    }

    /// Reads one cell. Cells must be loaded row by row.
    pub(crate) fn load(&mut self, maze: &Maze<'_>, cell: Cell) -> Result<(), Error> {
        let (at, byte) = (self.at(cell), maze.byte(cell));
        if byte > 1 && !maze.has_wall_bits() {
            return Err(Error::BadCell);
        }
        self.cells[at] = 0;
        let mut join = |direction: Move, other: Cell| {
            if maze.joins(byte, direction, maze.byte(other)) {
                self.toggle(at, direction);
            }
        };
        if cell.column > 0 {
            join(Move::Left, Cell::new(cell.row, cell.column - 1));
        }
        if cell.row > 0 {
            join(Move::Up, Cell::new(cell.row - 1, cell.column));
        }
        Ok(())
    }

    /// Marks a goal once all cells are loaded. Gives its number, unless it is a wall or a repeat.
    pub(crate) fn load_goal(
        &mut self,
        maze: &Maze<'_>,
        goal: Cell,
    ) -> Result<Option<usize>, Error> {
        if !maze.contains(goal) {
            return Err(Error::GoalOutside);
        }
        let at = self.at(goal);
        if maze.is_wall(goal) || self.is(at, GOAL) {
            return Ok(None);
        }
        self.mark(at, GOAL);
        Ok(Some(at))
    }

    pub(crate) fn after(&self, at: usize, direction: Move) -> usize {
        let steps = [
            self.columns,
            1usize.wrapping_neg(),
            1,
            self.columns.wrapping_neg(),
        ];
        if cfg!(roomy) {
            return at.wrapping_add(steps[direction as usize]);
        }
        // The table would be on the deepest stack.
        match direction {
            Move::Down => at.wrapping_add(steps[0]),
            Move::Left => at.wrapping_add(steps[1]),
            Move::Right => at.wrapping_add(steps[2]),
            Move::Up => at.wrapping_add(steps[3]),
        }
    }

    pub(crate) fn passages(&self, at: usize) -> Ways {
        Ways(self.cells[at]).and(Ways::ALL)
    }

    /// Walls up everything, and takes off all marks.
    pub(crate) fn clear(&mut self) {
        self.cells.fill(0);
    }

    /// Makes a passage where there is a wall.
    pub(crate) fn open(&mut self, at: usize, direction: Move) {
        debug_assert!(!self.passages(at).has(direction));
        self.toggle(at, direction);
    }

    /// Walls up one of a cell's passages.
    pub(crate) fn close(&mut self, at: usize, direction: Move) {
        debug_assert!(self.passages(at).has(direction));
        self.toggle(at, direction);
    }

    /// Walls up all of a cell's passages.
    pub(crate) fn isolate(&mut self, at: usize) {
        self.passages(at)
            .for_each(|direction| self.close(at, direction));
    }

    fn toggle(&mut self, at: usize, direction: Move) {
        self.cells[at] ^= Ways::only(direction).0;
        self.cells[self.after(at, direction)] ^= Ways::only(direction.reverse()).0;
    }

    /// The passages from `at` that lead to a cell that fits `pattern`.
    pub(crate) fn passages_to(&self, at: usize, pattern: Pattern) -> Ways {
        let mut found = Ways::NONE;
        for direction in self.passages(at) {
            found.0 |= u8::from(self.fits(self.after(at, direction), pattern)) << direction as u8;
        }
        found
    }

    pub(crate) fn fits(&self, at: usize, pattern: Pattern) -> bool {
        pattern.matches(self.cells[at])
    }

    /// Whether the cell has any of `marks`.
    pub(crate) fn is(&self, at: usize, marks: Marks) -> bool {
        self.cells[at] & marks.0 != 0
    }

    pub(crate) fn mark(&mut self, at: usize, marks: Marks) {
        self.cells[at] |= marks.0;
    }

    pub(crate) fn unmark_all(&mut self, cells: Range<usize>, marks: Marks) {
        self.cells[cells]
            .iter_mut()
            .for_each(|cell| *cell &= !marks.0);
    }

    pub(crate) fn unmark(&mut self, at: usize, marks: Marks) {
        self.cells[at] &= !marks.0;
    }
}
