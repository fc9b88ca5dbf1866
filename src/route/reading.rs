//! Reading a maze one cell at a time, and going from a cell's number to its neighbours'.
//!
//! Cells are numbered row by row. Each passage is read once for both of its ends, so what has been
//! read is consistent, and leads nowhere off the maze, even if the maze changes meanwhile.

use crate::grid::Ways;
use crate::{Cell, Error, Maze, Move};

/// The passages that lead left and up from a cell of the maze.
#[inline(always)]
pub(super) fn passages_back(maze: &Maze<'_>, cell: Cell) -> Result<Ways, Error> {
    let (offset, layout, walls) = (maze.offset_of(cell), &maze.layout, maze.walls);
    // Flipped, the one bit of a cell is a wall on each of its sides.
    let flip = u8::from(!maze.has_wall_bits());
    let byte = maze.bytes[offset] ^ flip;
    if flip != 0 && byte > 1 {
        return Err(Error::BadCell);
    }
    let mut ways = Ways::NONE;
    if cell.column > 0 {
        let left = maze.bytes[offset.wrapping_sub(layout.column_stride as usize)] ^ flip;
        if byte & (walls.left | flip) == 0 && left & (walls.right | flip) == 0 {
            ways = Ways::only(Move::Left);
        }
    }
    if cell.row > 0 {
        let above = maze.bytes[offset.wrapping_sub(layout.row_stride as usize)] ^ flip;
        if byte & (walls.up | flip) == 0 && above & (walls.down | flip) == 0 {
            ways = ways.with(Move::Up);
        }
    }
    Ok(ways)
}

/// Calls `on_goal` with the number of each goal. A C caller may have moved one outside the maze.
#[inline(always)]
pub(super) fn for_each_goal(maze: &Maze<'_>, mut on_goal: impl FnMut(usize)) -> Result<(), Error> {
    let mut index = 0;
    while let Some(goal) = maze.goal(index) {
        if !maze.contains(goal) {
            return Err(Error::GoalOutside);
        }
        on_goal(goal.row * maze.columns() + goal.column);
        index += 1;
    }
    Ok(())
}

/// The size of a maze, its moves, and how much of it has been read.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Reading {
    /// The moves that the maze allows, and those that undo them.
    pub(super) forward: Ways,
    pub(super) backward: Ways,
    /// What each move adds to a cell's number.
    strides: [usize; 4],
    pub(super) cells: usize,
    /// The number of cells that have been read, and the next.
    pub(super) done: usize,
    next: Cell,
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

    #[inline(always)]
    pub(super) fn after(&self, at: usize, direction: Move) -> usize {
        at.wrapping_add(self.strides[direction as usize])
    }

    /// The number of a cell that a caller names.
    pub(super) fn checked_number(&self, maze: &Maze<'_>, cell: Cell) -> Option<usize> {
        maze.contains(cell).then(|| self.number(cell))
    }
}
