//! The maze as the map and the routers keep it: a word for each cell, with its passages in the low bits.
//!
//! Cells are numbered row by row. Each passage is read once for both of its ends, so what has been
//! read is consistent, and leads nowhere off the maze, even if the maze changes meanwhile.

use super::words::Words;
use crate::budget::Budget;
use crate::problem::Ways;
use crate::{Cell, Error, Maze, Move};

/// The low bits of a cell's word, which hold its passages.
pub(super) const WAYS_BITS: u32 = 4;

#[inline(always)]
pub(super) fn ways_in(word: u32) -> Ways {
    Ways::from_bits(word as u8)
}

/// What each move adds to a cell's number.
#[derive(Clone, Copy)]
pub(super) struct Strides([usize; 4]);

impl Strides {
    #[inline(always)]
    pub(super) fn after(&self, at: usize, direction: Move) -> usize {
        at.wrapping_add(self.0[direction as usize])
    }
}

#[repr(C)]
pub(super) struct Grid<'w> {
    /// The moves that a passage allows, and those that undo them.
    pub(super) forward: Ways,
    pub(super) backward: Ways,
    /// The cells' words come first, and the rest are the solver's.
    pub(super) words: Words<'w>,
    pub(super) strides: Strides,
    pub(super) cells: usize,
    /// The number of cells that have been read, and the next.
    pub(super) done: usize,
    next: Cell,
}

impl<'w> Grid<'w> {
    #[inline(always)]
    pub(super) fn new(maze: &Maze<'_>, words: Words<'w>) -> Self {
        let columns = maze.columns();
        let (forward, backward) = if maze.down_right {
            (Ways::DOWN_RIGHT, Ways::LEFT_UP)
        } else {
            (Ways::ALL, Ways::ALL)
        };
        Self {
            forward,
            backward,
            words,
            strides: Strides([columns, 1usize.wrapping_neg(), 1, columns.wrapping_neg()]),
            cells: maze.rows() * columns,
            done: 0,
            next: Cell::new(0, 0),
        }
    }

    /// Refuses a maze that cannot be the one being read.
    pub(super) fn check(&self, maze: &Maze<'_>) -> Result<(), Error> {
        let own = (self.columns(), self.cells, self.forward != Ways::ALL);
        if own
            == (
                maze.columns(),
                maze.rows() * maze.columns(),
                maze.down_right,
            )
        {
            Ok(())
        } else {
            Err(Error::OtherMaze)
        }
    }

    #[inline(always)]
    pub(super) fn columns(&self) -> usize {
        self.after(0, Move::Down)
    }

    #[inline(always)]
    pub(super) fn number(&self, cell: Cell) -> usize {
        cell.row * self.columns() + cell.column
    }

    /// The number of a cell that a caller names.
    #[inline(always)]
    pub(super) fn checked_number(&self, maze: &Maze<'_>, cell: Cell) -> Result<usize, Error> {
        match maze.contains(cell) {
            true => Ok(self.number(cell)),
            false => Err(Error::CellOutside),
        }
    }

    #[inline(always)]
    pub(super) fn after(&self, at: usize, direction: Move) -> usize {
        self.strides.after(at, direction)
    }

    #[inline(always)]
    pub(super) fn ways(&self, at: usize) -> Ways {
        ways_in(self.words.get(at))
    }

    #[inline(always)]
    pub(super) fn is_read(&self) -> bool {
        self.done == self.cells
    }

    /// Has the maze read again from its first cell.
    pub(super) fn rewind(&mut self) {
        (self.done, self.next) = (0, Cell::new(0, 0));
    }

    /// Reads a cell, and as many more of its row as the `budget` pays for. A word gets only passages.
    #[inline(never)]
    pub(super) fn read(&mut self, maze: &Maze<'_>, budget: &mut Budget) -> Result<(), Error> {
        let (first, columns) = (self.next, self.columns());
        let count = 1 + budget.grant(columns - 1 - first.column);
        let mut cells = CellReader::new(maze, first);
        let mut left = Ways::NONE;
        if first.column > 0 {
            left = self.ways(self.done - 1);
        }
        for at in self.done..self.done + count {
            let mut ways = cells.next_passages()?;
            if left.has(Move::Right) {
                ways = ways | Ways::only(Move::Left);
            }
            if at >= columns && self.ways(at - columns).has(Move::Down) {
                ways = ways | Ways::only(Move::Up);
            }
            self.words.set(at, ways.bits().into());
            left = ways;
        }
        self.done += count;
        self.next.column += count;
        if self.next.column == columns {
            self.next = Cell::new(first.row + 1, 0);
        }
        Ok(())
    }
}

/// Goes along a row of the caller's maze.
pub(super) struct CellReader<'m> {
    maze: &'m Maze<'m>,
    offset: usize,
    byte: u8,
    has_row_below: bool,
    /// The cells after the next.
    more: usize,
}

impl<'m> CellReader<'m> {
    #[inline(always)]
    pub(super) fn new(maze: &'m Maze<'m>, first: Cell) -> Self {
        let offset = maze.offset_of(first);
        Self {
            maze,
            offset,
            byte: maze.byte_at(offset),
            has_row_below: first.row + 1 < maze.rows(),
            more: maze.columns() - 1 - first.column,
        }
    }

    /// The passages that lead down and right from the next cell.
    #[inline(always)]
    pub(super) fn next_passages(&mut self) -> Result<Ways, Error> {
        let (maze, byte, mut ways) = (self.maze, self.byte, Ways::NONE);
        if byte > 1 && !maze.has_wall_bits() {
            return Err(Error::BadCell);
        }
        let below = self.offset.wrapping_add_signed(maze.layout.row_stride);
        if self.has_row_below && maze.joins(byte, Move::Down, maze.byte_at(below)) {
            ways = Ways::only(Move::Down);
        }
        if self.more > 0 {
            self.more -= 1;
            self.offset = self.offset.wrapping_add_signed(maze.layout.column_stride);
            self.byte = maze.byte_at(self.offset);
            if maze.joins(byte, Move::Right, self.byte) {
                ways = ways | Ways::only(Move::Right);
            }
        }
        Ok(ways)
    }
}

/// Calls `on_goal` with the number of each goal.
#[inline(always)]
pub(super) fn for_each_goal(maze: &Maze<'_>, mut on_goal: impl FnMut(usize)) -> Result<(), Error> {
    let mut index = 0;
    while let Some(goal) = maze.checked_goal(index)? {
        on_goal(goal.row * maze.columns() + goal.column);
        index += 1;
    }
    Ok(())
}
