//! A quick look for the order of the clues: a walk from the head round the free cells, a hand on the wall.
//!
//! The path to a clue on that *shore* cuts the free cells in two, and the later clues must all lie on one
//! side. So along the shore the clues' turns may rise and then fall, but never rise again.
//!
//! ```text
//!   2 . . 3        3 . . 1
//!   . . . .        . . . .
//!   H . . 1        H . . 2     the way to 1 parts 2 from 3
//! ```

use crate::Move;
use crate::budget::Budget;
use crate::problem::Ways;
use crate::problem::marks::REQUIRED;
use crate::problem::puzzle::{Puzzle, Walk};

#[derive(Clone, Copy, Debug)]
pub(super) struct Shore {
    at: usize,
    /// The next move, and the one that the walk began with.
    way: Move,
    first: Move,
    /// The turn of the last clue, and whether that was below the one before.
    turn: usize,
    is_falling: bool,
}

impl Shore {
    /// For a head that has a way on. The walk begins beside the path, whose shore is the longest.
    pub(super) fn new(walk: &Walk, puzzle: &Puzzle<'_>) -> Self {
        let heading = walk
            .moves
            .checked_sub(1)
            .map_or(Move::Down, |last| walk.way(puzzle, last));
        let first = passages(walk, puzzle, walk.at).next_by_the_wall(heading);
        Self {
            at: walk.at,
            way: first,
            first,
            turn: 0,
            is_falling: false,
        }
    }

    /// Whether the clues can be met in their order. Takes one step, which the caller has charged to the budget, and
    /// as many more as the budget allows. Returns `None` if it has not finished.
    pub(super) fn run(
        &mut self,
        walk: &Walk,
        puzzle: &Puzzle<'_>,
        budget: &mut Budget,
    ) -> Option<bool> {
        loop {
            let at = puzzle.board.after(self.at, self.way);
            self.at = at;
            self.way = passages(walk, puzzle, at).next_by_the_wall(self.way);
            if at == walk.at && self.way == self.first {
                return Some(true);
            } else if let Some(turn) = turn_of(walk, puzzle, at) {
                if self.is_falling && turn > self.turn {
                    return Some(false);
                }
                self.is_falling |= turn < self.turn;
                self.turn = turn;
            }
            if !budget.spend() {
                return None;
            }
        }
    }
}

/// A cell's passages to the free cells and to the head.
#[inline(always)]
fn passages(walk: &Walk, puzzle: &Puzzle<'_>, at: usize) -> Ways {
    let mut ways = Ways::NONE;
    for way in puzzle.board.passages(at) {
        let next = puzzle.board.after(at, way);
        ways = ways
            | Ways::from_bits(u8::from(next == walk.at || walk.is_free(puzzle, next)) << way as u8);
    }
    ways
}

/// How many clues are still to come before a cell, if it is one or must be the last.
#[inline(always)]
fn turn_of(walk: &Walk, puzzle: &Puzzle<'_>, at: usize) -> Option<usize> {
    let ahead = &puzzle.clues[walk.leg()..];
    match puzzle.is_clue(at) {
        true => ahead.iter().position(|clue| clue.at() == at),
        false => (puzzle.stops_at(at) && puzzle.board.is(at, REQUIRED)).then_some(ahead.len()),
    }
}
