//! Compiles a maze and its rules into a board and its conditions, a step at a time.

use core::hint::black_box;

use super::board::Board;
use super::colours::colour_of;
use super::marks::{GOAL, REQUIRED};
use super::ways::{Ways, join};
use crate::budget::{Budget, UNLIMITED};
use crate::request::Request;
use crate::rules::{MoveRange, RuleSet};
use crate::storage::Storage;
use crate::{Cell, Error, Maze, Move, Rule};

/// The part of a problem that is not on its board. It has no references, so a C caller can keep it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Conditions {
    pub(crate) cells: usize,
    pub(crate) columns: usize,
    pub(crate) start: usize,
    pub(crate) moves: MoveRange,
    /// The rules that are still in use.
    pub(crate) rules: RuleSet,
}

impl Conditions {
    #[inline(always)]
    pub(crate) fn new(request: &Request<'_>) -> Self {
        let Request {
            maze,
            rules,
            in_use,
            least_moves: least,
        } = *request;
        let most = if in_use.has(Rule::MaxMoves) {
            rules.moves.most
        } else {
            MoveRange::UNBOUNDED
        };
        Self {
            cells: maze.rows() * maze.columns(),
            columns: maze.columns(),
            start: maze.start().row * maze.columns() + maze.start().column,
            moves: MoveRange { least, most },
            rules: in_use,
        }
    }

    #[inline(always)]
    pub(crate) fn set_moves(&mut self, moves: MoveRange) {
        self.moves = moves;
        self.rules = self.rules.with_bounds(moves);
    }

    /// Whether any cell is marked as required.
    #[inline(always)]
    pub(crate) fn requires_cells(&self) -> bool {
        self.rules.has(Rule::Visit) | self.rules.has(Rule::EveryCell)
    }

    /// Whether every passage is one-way, down or right. A path then never gets in its own way.
    #[inline(always)]
    pub(crate) fn is_down_right(&self) -> bool {
        self.rules.has(Rule::DownRight)
    }

    /// The board in these bytes, of which there is one for each cell.
    #[inline(always)]
    pub(crate) fn board<'w>(&self, cells: &'w mut [u8]) -> Board<'w> {
        Board {
            cells,
            columns: self.columns,
            has_one_ways: self.is_down_right(),
        }
    }
}

/// Each cell first gets an exit on each side where it has no wall of its own. The cell beyond takes
/// that away again if it is shut there, and a row of walls below the maze does so for the last row. So
/// no byte is read twice, and the board is consistent even if the maze changes meanwhile.
#[derive(Clone, Copy, Debug)]
#[repr(C)] // With all its zeros in a row, it would bring `memset` into firmware.
pub(crate) struct Loading {
    next: Cell,
    /// The goals that have been read, and how many of them have colour 1.
    pub(crate) goals: usize,
    pub(crate) odd_goals: usize,
    /// The marks that each open cell gets.
    given: u8,
    /// Whether the board has been cleared, and has marks to keep.
    is_marked: bool,
    /// The cells so far that every path must visit, by their colour.
    pub(crate) required: [usize; 2],
    next_goal: usize,
}

impl Loading {
    /// Marks the required cells of a plain `request`, so that later steps do not need its rules.
    #[inline(always)]
    pub(crate) fn begin(request: &Request<'_>, board: &mut Board<'_>) -> Self {
        let (visit, sole_via) = (request.rules.visit, request.sole_via());
        let is_marked = !visit.is_empty() || sole_via.is_some();
        if is_marked {
            // A plain `fill` would be all that brings `memset` into firmware.
            for cell in &mut *board.cells {
                *cell = black_box(0);
            }
        }
        for &cell in visit {
            board.mark(board.at(cell), REQUIRED);
        }
        if let Some(cell) = sole_via {
            board.mark(board.at(cell), REQUIRED);
        }
        Self::new(request.in_use.has(Rule::EveryCell), is_marked)
    }

    /// Ignores the rules, and marks each open cell as required.
    #[inline(always)]
    pub(crate) fn of_open_cells() -> Self {
        Self::new(true, false)
    }

    #[inline(always)]
    fn new(every_cell: bool, is_marked: bool) -> Self {
        Self {
            given: if every_cell { REQUIRED.0 } else { 0 },
            is_marked,
            next: Cell::new(0, 0),
            next_goal: 0,
            goals: 0,
            odd_goals: 0,
            required: [0; 2],
        }
    }

    /// Takes all the steps at once.
    #[inline(always)]
    pub(crate) fn finish(mut self, maze: &Maze<'_>, board: &mut Board<'_>) -> Result<(), Error> {
        while self.step(maze, board, &mut Budget::new(UNLIMITED))? {}
        Ok(())
    }

    /// Reads a cell, and as many more of its row as the `budget` pays for; or after the last, a goal.
    /// Returns false if nothing is left to read.
    #[inline(never)]
    pub(crate) fn step(
        &mut self,
        maze: &Maze<'_>,
        board: &mut Board<'_>,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        let first = self.next;
        if first.row <= maze.rows() {
            let count = 1 + budget.grant(board.columns - 1 - first.column);
            self.next.column += count;
            if self.next.column == board.columns {
                self.next = Cell::new(first.row + 1, 0);
            }
            self.load_cells(first, count, maze, board)?;
        } else if let Some(cell) = maze.next_checked_goal(&mut self.next_goal)? {
            self.goals += 1;
            self.odd_goals += colour_of(cell);
            if !maze.is_wall(cell) {
                board.mark(board.at(cell), GOAL);
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Loads `count` cells of one row, from the `first` on.
    #[inline(always)]
    fn load_cells(
        &mut self,
        first: Cell,
        count: usize,
        maze: &Maze<'_>,
        board: &mut Board<'_>,
    ) -> Result<(), Error> {
        let (mut at, mut offset) = (board.at(first), maze.offset_of(first));
        let (end, mut colour) = (at + count, colour_of(first));
        // No exit leads from the first column to the left.
        let mut outside = Ways::only(Move::Left).bits() * u8::from(first.column == 0);
        while at != end {
            let mut byte = 0;
            if let Some(cell) = board.cells.get(at) {
                byte = self.own_byte(maze, offset)? & !outside;
                if self.is_marked {
                    byte |= cell;
                }
                self.required[colour] += usize::from(byte / REQUIRED.0);
            }
            byte = join(board.cells.get_mut(at.wrapping_sub(1)), Move::Left, byte);
            byte = join(
                board.cells.get_mut(at.wrapping_sub(board.columns)),
                Move::Up,
                byte,
            );
            if board.has_one_ways {
                byte &= !Ways::LEFT_UP.bits();
            }
            if let Some(cell) = board.cells.get_mut(at) {
                *cell = byte;
            }
            at += 1;
            outside = 0;
            colour ^= 1;
            offset = offset.wrapping_add_signed(maze.layout.column_stride);
        }
        Ok(())
    }

    /// The exits and the marks that the cell at this `offset` of the maze has by itself.
    #[inline(always)]
    fn own_byte(&self, maze: &Maze<'_>, offset: usize) -> Result<u8, Error> {
        // A call for each cell would be a tenth of a short search. `Maze::quick_byte_at` takes more flash.
        let byte = match maze.storage {
            Storage::PLAIN => maze.bytes[offset],
            _ => maze.byte_at(offset),
        };
        match byte {
            bits if maze.is_read_by_bits() => Ok(maze.walls.open_sides(bits, self.given)),
            0 => Ok(0),
            1 => Ok(Ways::ALL.bits() | self.given),
            _ => Err(Error::BadCell),
        }
    }
}
