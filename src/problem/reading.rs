//! Reading the caller's maze without a board: a cell at a time, and then the goals.
//!
//! Cells are numbered row by row. Each passage is read once for both of its ends, so what has been
//! read is consistent, and leads nowhere off the maze, even if the maze changes meanwhile.

use super::ways::Ways;
use crate::{Cell, Error, Maze, Move};

/// The passages that lead left and up from a cell of the maze.
#[inline(always)]
pub(crate) fn passages_back(maze: &Maze<'_>, cell: Cell) -> Result<Ways, Error> {
    let (offset, layout) = (maze.offset_of(cell), &maze.layout);
    let byte = maze.bytes[offset];
    if byte > 1 && !maze.has_wall_bits() {
        return Err(Error::BadCell);
    }
    let before = |stride: isize| offset.wrapping_sub(stride as usize);
    let mut ways = Ways::NONE;
    if cell.column > 0 && maze.joins(byte, Move::Left, maze.bytes[before(layout.column_stride)]) {
        ways = Ways::only(Move::Left);
    }
    if cell.row > 0 && maze.joins(byte, Move::Up, maze.bytes[before(layout.row_stride)]) {
        ways = ways | Ways::only(Move::Up);
    }
    Ok(ways)
}

/// The goal with this index, if there is one. A C caller may have moved it outside the maze.
#[inline(always)]
pub(crate) fn goal(maze: &Maze<'_>, index: usize) -> Result<Option<Cell>, Error> {
    match maze.goal(index) {
        Some(goal) if !maze.contains(goal) => Err(Error::GoalOutside),
        goal => Ok(goal),
    }
}

/// Calls `on_goal` with the number of each goal.
#[inline(always)]
pub(crate) fn for_each_goal(maze: &Maze<'_>, mut on_goal: impl FnMut(usize)) -> Result<(), Error> {
    let mut index = 0;
    while let Some(goal) = goal(maze, index)? {
        on_goal(goal.row * maze.columns() + goal.column);
        index += 1;
    }
    Ok(())
}

/// The size of a maze, the directions of its passages, and how much of it has been read.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(crate) struct Reading {
    /// The moves that a passage allows, and those that undo them.
    pub(crate) forward: Ways,
    pub(crate) backward: Ways,
    /// What each move adds to a cell's number.
    strides: [usize; 4],
    pub(crate) cells: usize,
    /// The number of cells that have been read, and the next.
    pub(crate) done: usize,
    next: Cell,
}

impl Reading {
    #[inline(always)]
    pub(crate) fn new(maze: &Maze<'_>) -> Self {
        let columns = maze.columns();
        let (forward, backward) = if maze.down_right {
            (Ways::DOWN_RIGHT, Ways::LEFT_UP)
        } else {
            (Ways::ALL, Ways::ALL)
        };
        Self {
            forward,
            backward,
            strides: [columns, 1usize.wrapping_neg(), 1, columns.wrapping_neg()],
            cells: maze.rows() * columns,
            done: 0,
            next: Cell::new(0, 0),
        }
    }

    /// Refuses a maze that cannot be the one being read.
    pub(crate) fn check(&self, maze: &Maze<'_>) -> Result<(), Error> {
        let shape = |reading: &Self| (reading.columns(), reading.cells, reading.forward);
        if shape(self) == shape(&Self::new(maze)) {
            Ok(())
        } else {
            Err(Error::OtherMaze)
        }
    }

    #[inline(always)]
    pub(crate) fn columns(&self) -> usize {
        self.strides[Move::Down as usize]
    }

    #[inline(always)]
    pub(crate) fn number(&self, cell: Cell) -> usize {
        cell.row * self.columns() + cell.column
    }

    #[inline(always)]
    pub(crate) fn next_cell(&self) -> Option<Cell> {
        (self.done < self.cells).then_some(self.next)
    }

    #[inline(always)]
    pub(crate) fn advance(&mut self) {
        self.done += 1;
        self.next.column += 1;
        if self.next.column == self.columns() {
            self.next = Cell::new(self.next.row + 1, 0);
        }
    }

    #[inline(always)]
    pub(crate) fn after(&self, at: usize, direction: Move) -> usize {
        at.wrapping_add(self.strides[direction as usize])
    }

    /// The number of a cell that a caller names.
    pub(crate) fn checked_number(&self, maze: &Maze<'_>, cell: Cell) -> Option<usize> {
        maze.contains(cell).then(|| self.number(cell))
    }
}
