//! The solvers' view of a maze: a byte of passages and marks for each cell, in the workspace.
//!
//! Both forms of maze become this one, and each passage is decided once for both of its ends. So
//! the board is consistent even if the caller's maze changes while it is being read. Cells are
//! numbered row by row after a blank row, and another blank row follows, so that every cell has
//! four readable neighbours.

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

    #[inline]
    pub(crate) const fn allowed_in(maze: &Maze<'_>) -> Self {
        if maze.shape.down_right {
            Self::DOWN_RIGHT
        } else {
            Self::ALL
        }
    }

    #[inline]
    const fn only(direction: Move) -> Self {
        Self(1 << direction as u8)
    }

    /// The moves later in the alphabet than `direction`.
    #[inline]
    pub(crate) const fn after(direction: Move) -> Self {
        Self(0b1110 << direction as u8 & Self::ALL.0)
    }

    #[inline]
    pub(crate) const fn has(self, direction: Move) -> bool {
        self.0 & Self::only(direction).0 != 0
    }

    #[inline]
    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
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

    #[inline]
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
    /// The bytes of a board, and so the end of its cell numbers.
    pub(crate) const fn size(rows: usize, columns: usize) -> usize {
        (rows + 2) * columns
    }

    #[inline]
    pub(crate) fn new(cells: &'w mut [u8], columns: usize) -> Self {
        Self { cells, columns }
    }

    #[inline]
    pub(crate) fn reborrow(&mut self) -> Board<'_> {
        Board::new(self.cells, self.columns)
    }

    #[inline]
    pub(crate) fn at(&self, cell: Cell) -> usize {
        (cell.row + 1) * self.columns + cell.column
    }

    #[inline]
    pub(crate) fn cell(&self, at: usize) -> Cell {
        Cell::new(at / self.columns - 1, at % self.columns)
    }

    /// One past the last cell number.
    #[inline]
    pub(crate) fn end(&self) -> usize {
        self.cells.len()
    }

    pub(crate) fn rows(&self) -> usize {
        self.cell(self.end()).row - 1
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
        self.cells[at + self.columns] = 0;
        let join = |board: &mut Self, direction: Move, other: Cell| {
            let open = u8::from(maze.joins(byte, direction, maze.byte(other)));
            board.mark(at, open << direction as u8);
            board.mark(
                board.after(at, direction),
                open << direction.reverse() as u8,
            );
        };
        if cell.column > 0 {
            join(self, Move::Left, Cell::new(cell.row, cell.column - 1));
        }
        if cell.row > 0 {
            join(self, Move::Up, Cell::new(cell.row - 1, cell.column));
        } else {
            self.cells[cell.column] = 0;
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
        if !maze.is_open(goal) || self.is(at, GOAL) {
            return Ok(None);
        }
        self.mark(at, GOAL);
        Ok(Some(at))
    }

    #[inline]
    pub(crate) fn after(&self, at: usize, direction: Move) -> usize {
        let steps = [
            self.columns,
            1usize.wrapping_neg(),
            1,
            self.columns.wrapping_neg(),
        ];
        at.wrapping_add(steps[direction as usize])
    }

    #[inline]
    pub(crate) fn passages(&self, at: usize) -> Ways {
        Ways(self.cells[at]).and(Ways::ALL)
    }

    /// Walls up a passage.
    pub(crate) fn close(&mut self, at: usize, direction: Move) {
        self.unmark(at, Ways::only(direction).0);
        self.unmark(self.after(at, direction), Ways::only(direction.reverse()).0);
    }

    /// The passages from `at` to cells that have, or lack, a single `mark`.
    #[inline(always)]
    pub(crate) fn passages_to(&self, at: usize, mark: u8, marked: bool) -> Ways {
        let (cells, columns) = (&*self.cells, self.columns);
        let around = [
            cells[at + columns],
            cells[at - 1],
            cells[at + 1],
            cells[at - columns],
        ];
        // The multiplication gathers one bit from each byte.
        let marks = u32::from_le_bytes(around) >> mark.trailing_zeros() & 0x0101_0101;
        let marks = (marks.wrapping_mul(0x0102_0408) >> 24) as u8;
        self.passages(at)
            .and(Ways(if marked { marks } else { !marks }))
    }

    #[inline]
    pub(crate) fn is(&self, at: usize, marks: u8) -> bool {
        self.cells[at] & marks != 0
    }

    #[inline]
    pub(crate) fn mark(&mut self, at: usize, marks: u8) {
        self.cells[at] |= marks;
    }

    #[inline]
    pub(crate) fn unmark(&mut self, at: usize, marks: u8) {
        self.cells[at] &= !marks;
    }
}
