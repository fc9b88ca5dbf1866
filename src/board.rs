//! The solvers' view of a maze: a byte of passages and marks for each cell, in the workspace.
//!
//! Both forms of maze become this one, and each passage is decided once for both of its ends. So
//! the board is consistent even if the caller's maze changes while it is being read. Cells are
//! numbered row by row, and no passage leads off the board.

#![forbid(unsafe_code)]

use crate::{Cell, Error, Maze, Move};

/// A set of moves. As an iterator it gives them in alphabetical order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ways(u8);

impl Ways {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0b1111);
    pub(crate) const DOWN_RIGHT: Self = Self(Self::only(Move::Down).0 | Self::only(Move::Right).0);
    pub(crate) const LEFT_UP: Self = Self(Self::ALL.0 - Self::DOWN_RIGHT.0);

    pub(crate) const fn allowed_in(maze: &Maze<'_>) -> Self {
        if maze.down_right {
            Self::DOWN_RIGHT
        } else {
            Self::ALL
        }
    }

    pub(crate) const fn only(direction: Move) -> Self {
        Self(1 << direction as u8)
    }

    /// The moves later in the alphabet than `direction`.
    pub(crate) const fn after(direction: Move) -> Self {
        Self(0b1110 << direction as u8 & Self::ALL.0)
    }

    pub(crate) const fn has(self, direction: Move) -> bool {
        self.0 & Self::only(direction).0 != 0
    }

    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    const fn first(self) -> Option<Move> {
        // A table of trailing zeros, two bits an entry: small cores have no such instruction.
        const LOWEST: u32 = 0x1213_1210;
        if self.0 == 0 {
            None
        } else {
            Some(Move::from_index((LOWEST >> (2 * self.0)) as u8))
        }
    }
}

impl Iterator for Ways {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let first = self.first();
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

/// The mark of an open goal. The three bits above it are the solver's.
pub(crate) const GOAL: u8 = 1 << 4;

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

    /// Reads a whole maze.
    pub(crate) fn load_all(&mut self, maze: &Maze<'_>) -> Result<(), Error> {
        for row in 0..maze.rows() {
            for column in 0..maze.columns() {
                self.load(maze, Cell::new(row, column))?;
            }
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
        if (maze.byte(goal) == 0 && !maze.has_wall_bits()) || self.is(at, GOAL) {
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
        at.wrapping_add(steps[direction as usize])
    }

    pub(crate) fn passages(&self, at: usize) -> Ways {
        Ways(self.cells[at]).and(Ways::ALL)
    }

    /// Walls up one of a cell's passages.
    pub(crate) fn close(&mut self, at: usize, direction: Move) {
        debug_assert!(self.passages(at).has(direction));
        self.toggle(at, direction);
    }

    fn toggle(&mut self, at: usize, direction: Move) {
        self.cells[at] ^= Ways::only(direction).0;
        self.cells[self.after(at, direction)] ^= Ways::only(direction.reverse()).0;
    }

    /// Those of `ways` from `at` that lead to a cell with, or without, `mark`.
    pub(crate) fn passages_to(&self, at: usize, ways: Ways, mark: u8, marked: bool) -> Ways {
        let mut found = Ways::NONE;
        for direction in self.passages(at).and(ways) {
            found.0 |=
                u8::from(self.is(self.after(at, direction), mark) == marked) << direction as u8;
        }
        found
    }

    pub(crate) fn is(&self, at: usize, marks: u8) -> bool {
        self.cells[at] & marks != 0
    }

    pub(crate) fn mark(&mut self, at: usize, marks: u8) {
        self.cells[at] |= marks;
    }

    pub(crate) fn unmark(&mut self, at: usize, marks: u8) {
        self.cells[at] &= !marks;
    }
}
