//! Compiles a maze and its rules into a board and its conditions, a step at a time.

use super::board::Board;
use super::marks::{GOAL, REQUIRED};
use super::reading::{Reading, goal, passages_back};
use super::ways::Ways;
use crate::rules::MoveRange;
use crate::{Cell, Error, Maze, Move, Rules};

/// The part of a problem that is not on its board. It has no references, so a C caller can keep it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Conditions {
    pub(crate) cells: usize,
    pub(crate) columns: usize,
    pub(crate) start: usize,
    pub(crate) moves: MoveRange,
    /// Whether any cell is marked as required.
    pub(crate) requires_cells: bool,
    /// Whether every passage is one-way, down or right. A path then never gets in its own way.
    pub(crate) is_downhill: bool,
}

impl Conditions {
    #[inline(always)]
    pub(crate) fn new(maze: &Maze<'_>, rules: &Rules<'_>) -> Self {
        let reading = Reading::new(maze);
        Self {
            cells: reading.cells,
            columns: reading.columns(),
            start: reading.number(maze.start()),
            moves: rules.moves,
            requires_cells: rules.requires_cells(),
            is_downhill: reading.forward == Ways::DOWN_RIGHT,
        }
    }

    pub(crate) fn has_rules(&self) -> bool {
        self.requires_cells || self.moves != MoveRange::ANY
    }

    /// Whether a path that is short enough can break a rule.
    pub(crate) fn can_refuse_a_path(&self) -> bool {
        self.requires_cells || self.moves.least > 0
    }

    /// The board in these bytes, of which there is one for each cell.
    #[inline(always)]
    pub(crate) fn board<'w>(&self, cells: &'w mut [u8]) -> Board<'w> {
        Board {
            cells,
            columns: self.columns,
            has_one_ways: self.is_downhill,
        }
    }
}

/// What one step has put on the board.
pub(crate) enum Loaded {
    Cell(usize),
    Goal(usize),
    /// A goal that is a wall, or a repeat.
    Nothing,
    /// The board is complete.
    All,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Loading {
    reading: Reading,
    goals: usize,
    every_cell: bool,
    /// Whether the board has been cleared, and has marks to keep.
    is_marked: bool,
}

impl Loading {
    /// Marks the cells that the rules, which have been checked, name. Later steps do not need them.
    #[inline(always)]
    pub(crate) fn begin(maze: &Maze<'_>, rules: &Rules<'_>, board: &mut Board<'_>) -> Self {
        let is_marked = !rules.visit.is_empty();
        if is_marked {
            board.cells.fill(0);
        }
        for &cell in rules.visit {
            board.mark(board.at(cell), REQUIRED);
        }
        Self {
            reading: Reading::new(maze),
            goals: 0,
            every_cell: rules.every_cell,
            is_marked,
        }
    }

    /// Reads the next cell or, after the last, the next goal.
    #[inline]
    pub(crate) fn step(&mut self, maze: &Maze<'_>, board: &mut Board<'_>) -> Result<Loaded, Error> {
        if let Some(cell) = self.reading.next_cell() {
            return self.load_cell(cell, maze, board).map(Loaded::Cell);
        }
        let Some(cell) = goal(maze, self.goals)? else {
            return Ok(Loaded::All);
        };
        self.goals += 1;
        let at = board.at(cell);
        if maze.is_wall(cell) || board.is(at, GOAL) {
            return Ok(Loaded::Nothing);
        }
        board.mark(at, GOAL);
        Ok(Loaded::Goal(at))
    }

    #[inline(always)]
    fn load_cell(
        &mut self,
        cell: Cell,
        maze: &Maze<'_>,
        board: &mut Board<'_>,
    ) -> Result<usize, Error> {
        let (at, back) = (self.reading.done, passages_back(maze, cell)?);
        let marks = if self.is_marked { board.cells[at] } else { 0 };
        board.cells[at] = marks | (back & self.reading.forward).bits();
        if back.has(Move::Left) {
            board.add_exit(at - 1, Move::Right);
        }
        if back.has(Move::Up) {
            board.add_exit(at - board.columns, Move::Down);
        }
        if self.every_cell && !maze.is_wall(cell) {
            board.mark(at, REQUIRED);
        }
        self.reading.advance();
        Ok(at)
    }
}
