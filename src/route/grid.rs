//! The maze as the map and the routers keep it: a word for each cell, with its passages in the low bits.
//!
//! Cells are numbered row by row. Each first gets exits down and right where it has no wall of its own,
//! and the cell beyond takes those away if it is shut. So no byte is read twice, and the whole is
//! consistent, and leads nowhere off the maze, even if the maze changes meanwhile.

use super::words::{Width, Words};
use crate::budget::Budget;
use crate::problem::{Ways, join};
use crate::{Cell, Error, MAX_SIDE, Maze, Move};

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
    pub(super) next: Cell,
}

impl<'w> Grid<'w> {
    #[inline(always)]
    pub(super) fn new(maze: &Maze<'_>, words: Words<'w>) -> Self {
        Self::of_size(maze.rows(), maze.columns(), maze.down_right, words)
    }

    #[inline(always)]
    pub(super) fn of_size(rows: usize, columns: usize, down_right: bool, words: Words<'w>) -> Self {
        let (forward, backward) = if down_right {
            (Ways::DOWN_RIGHT, Ways::LEFT_UP)
        } else {
            (Ways::ALL, Ways::ALL)
        };
        Self {
            forward,
            backward,
            words,
            strides: Strides([columns, 1usize.wrapping_neg(), 1, columns.wrapping_neg()]),
            cells: rows * columns,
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
    #[cfg_attr(target_pointer_width = "16", inline(never))]
    #[cfg_attr(not(target_pointer_width = "16"), inline(always))]
    pub(super) fn checked_number(&self, cell: Cell) -> Option<usize> {
        let is_near = cell.row < MAX_SIDE && cell.column < self.columns();
        is_near
            .then(|| self.number(cell))
            .filter(|&at| at < self.cells)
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
        self.done = 0;
        self.next = Cell::new(0, 0);
    }

    /// Reads a cell, and as many more of its row as the `budget` pays for. A word gets only passages.
    #[inline(never)]
    pub(super) fn read<W: Width>(
        &mut self,
        maze: &Maze<'_>,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        let (first, columns) = (self.next, self.columns());
        let count = 1 + budget.grant(columns - 1 - first.column);
        let (words, end) = (W::among(&mut self.words), self.done + count);
        let (mut offset, mut own) = (maze.offset_of(first), Ways::DOWN_RIGHT);
        if first.row + 1 == maze.rows() {
            own = Ways::only(Move::Right);
        }
        let (blocking, open) = maze.blocking_bits();
        let any_wall = blocking.any();
        let (mut at, words) = (self.done, &mut words[..end]);
        while at < words.len() {
            let byte = maze.quick_byte_at(offset) ^ open;
            let mut word = u32::from(own.bits());
            if !W::IS_WIDE && byte & any_wall == 0 {
                // A quicker form of the general case below, for a cell with no walls. A robot's first map has
                // mostly those.
                word |= passage(words.get_mut(at.wrapping_sub(1)), Move::Left, 0);
                word |= passage(words.get_mut(at.wrapping_sub(columns)), Move::Up, 0);
            } else if open != 0 && byte > 1 {
                return Err(Error::BadCell);
            } else {
                if byte & blocking.down != 0 {
                    word &= !bit(Move::Down);
                }
                if byte & blocking.right != 0 {
                    word &= !bit(Move::Right);
                }
                word |= passage(
                    words.get_mut(at.wrapping_sub(1)),
                    Move::Left,
                    byte & blocking.left,
                );
                word |= passage(
                    words.get_mut(at.wrapping_sub(columns)),
                    Move::Up,
                    byte & blocking.up,
                );
            }
            words[at] = W::cut(word);
            at += 1;
            offset = offset.wrapping_add_signed(maze.layout.column_stride);
        }
        self.done = end;
        self.next.column += count;
        if self.next.column == columns {
            join(words.get_mut(end - 1), Move::Left, 0);
            self.next = Cell::new(first.row + 1, 0);
        }
        Ok(())
    }
}

#[inline(always)]
fn bit(direction: Move) -> u32 {
    Ways::only(direction).bits().into()
}

/// The bit of a cell's passage by `way`, if it has no `wall` there and [joins](join) the `other` cell.
#[inline(always)]
fn passage<W: Width>(other: Option<&mut W>, way: Move, wall: u8) -> u32 {
    let exit = if wall == 0 { Ways::only(way).bits() } else { 0 };
    join(other, way, exit).into()
}

/// Calls `on_goal` with the number of each goal.
#[inline(always)]
pub(super) fn for_each_goal(maze: &Maze<'_>, mut on_goal: impl FnMut(usize)) -> Result<(), Error> {
    let mut cursor = 0;
    while let Some(goal) = maze.next_checked_goal(&mut cursor)? {
        on_goal(goal.row * maze.columns() + goal.column);
    }
    Ok(())
}
