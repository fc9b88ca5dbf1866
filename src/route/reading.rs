//! Reading a maze one cell at a time, and going from a cell's number to its neighbours'.
//!
//! Cells are numbered row by row. Each passage is read once for both of its ends, so what has been
//! read is consistent, and leads nowhere off the maze, even if the maze changes meanwhile.

use crate::grid::Ways;
use crate::{Cell, Error, Maze, Move};

/// The passages that lead left and up from a cell of the maze.
#[inline(always)]
pub(super) fn passages_back(maze: &Maze<'_>, cell: Cell) -> Result<Ways, Error> {
    let (offset, layout) = (maze.offset_of(cell), &maze.layout);
    let byte = maze.bytes[offset];
    if byte > 1 && !maze.has_wall_bits() {
        return Err(Error::BadCell);
    }
    let before = |stride: isize| maze.bytes[offset.wrapping_sub(stride as usize)];
    let mut ways = Ways::NONE;
    if cell.column > 0 && maze.joins(byte, Move::Left, before(layout.column_stride)) {
        ways = ways.with(Move::Left);
    }
    if cell.row > 0 && maze.joins(byte, Move::Up, before(layout.row_stride)) {
        ways = ways.with(Move::Up);
    }
    Ok(ways)
}

/// The size of a maze, its moves, and how much of it has been read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reading {
    /// What each move adds to a cell's number.
    pub(super) strides: [usize; 4],
    pub(super) cells: usize,
    /// The number of cells that have been read, and the next.
    pub(super) done: usize,
    next: Cell,
    /// The moves that the maze allows, and those that undo them.
    pub(super) forward: Ways,
    pub(super) backward: Ways,
}

impl Reading {
    #[inline(always)]
    pub(super) fn new(maze: &Maze<'_>) -> Self {
        let columns = maze.columns();
        Self {
            strides: [columns, 1usize.wrapping_neg(), 1, columns.wrapping_neg()],
            cells: maze.rows() * columns,
            done: 0,
            next: Cell::new(0, 0),
            forward: Ways::allowed_in(maze),
            backward: if maze.down_right {
                Ways::LEFT_UP
            } else {
                Ways::ALL
            },
        }
    }

    /// Refuses a maze that cannot be the one being read.
    pub(super) fn check(&self, maze: &Maze<'_>) -> Result<(), Error> {
        let same = self.columns() == maze.columns()
            && self.cells == maze.rows() * maze.columns()
            && self.forward == Ways::allowed_in(maze);
        same.then_some(()).ok_or(Error::OtherMaze)
    }

    #[inline(always)]
    pub(super) fn columns(&self) -> usize {
        self.strides[Move::Down as usize]
    }

    #[inline(always)]
    pub(super) fn number(&self, cell: Cell) -> usize {
        cell.row * self.columns() + cell.column
    }

    #[inline(always)]
    pub(super) fn next_cell(&self) -> Option<Cell> {
        (self.done < self.cells).then_some(self.next)
    }

    #[inline(always)]
    pub(super) fn advance(&mut self) {
        self.done += 1;
        self.next.column += 1;
        if self.next.column == self.columns() {
            self.next = Cell::new(self.next.row + 1, 0);
        }
    }

    /// Calls `on_goal` with the number of each goal. A C caller may have moved one outside.
    #[inline(always)]
    pub(super) fn for_each_goal(
        &self,
        maze: &Maze<'_>,
        mut on_goal: impl FnMut(usize),
    ) -> Result<(), Error> {
        for goal in maze.goals() {
            if !maze.contains(goal) {
                return Err(Error::GoalOutside);
            }
            on_goal(self.number(goal));
        }
        Ok(())
    }

    /// The cells that `ways` lead to.
    #[inline(always)]
    pub(super) fn neighbours(&self, at: usize, ways: Ways) -> Neighbours<'_> {
        Neighbours {
            at,
            ways: ways.bits().into(),
            strides: self.strides.iter(),
        }
    }
}

pub(super) struct Neighbours<'r> {
    at: usize,
    /// A bit for each of the strides.
    ways: usize,
    strides: core::slice::Iter<'r, usize>,
}

impl Iterator for Neighbours<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.ways != 0 {
            let (&stride, is_open) = (self.strides.next()?, self.ways & 1 != 0);
            self.ways >>= 1;
            if is_open {
                return Some(self.at.wrapping_add(stride));
            }
        }
        None
    }
}
