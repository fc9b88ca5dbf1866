//! The beginning of a path that keeps a puzzle's rules so far. This is the only place that knows them
//! move by move. Its cells are `USED` on the puzzle's board, and its text is in the puzzle's.

use super::compiled::{ANYWHERE, Puzzle};
use crate::moves::{split_start, write_start};
use crate::problem::marks::{GOAL, REQUIRED, USED};
use crate::problem::ways::Ways;
use crate::{Move, Moves};

/// It has no references, so a C caller can keep it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Walk {
    pub(crate) start: usize,
    pub(crate) at: usize,
    pub(crate) moves: usize,
    clues_met: u32,
    /// The required cells that it has not visited, and the passages that it has still to cross.
    pub(crate) missing: u32,
    uncrossed: u32,
    /// The bytes of its text before the moves.
    prefix: u8,
}

impl Walk {
    /// One that has not begun.
    pub(crate) fn new(puzzle: &Puzzle<'_>) -> Self {
        let (mut missing, mut uncrossed) = (0, 0);
        for at in 0..puzzle.board.end() {
            missing += u32::from(puzzle.board.is(at, REQUIRED));
            uncrossed += (puzzle.crossings(at) & Ways::DOWN_RIGHT).len() as u32;
        }
        Self {
            start: 0,
            at: 0,
            moves: 0,
            clues_met: 0,
            missing,
            uncrossed,
            prefix: 0,
        }
    }

    /// The clues that it has met.
    #[inline(always)]
    pub(crate) fn leg(&self) -> usize {
        self.clues_met as usize
    }

    /// Steps on a cell, unless a path may not start there.
    pub(crate) fn begin(&mut self, puzzle: &mut Puzzle<'_>, start: usize) -> bool {
        self.start = start;
        self.at = start;
        if ![start, ANYWHERE].contains(&puzzle.start) || !self.is_due(puzzle, start, 0) {
            return false;
        } else if puzzle.start == ANYWHERE {
            self.prefix = write_start(puzzle.board.cell(start), puzzle.text) as u8;
        }
        self.enter(puzzle);
        true
    }

    /// Takes back all its moves, and steps off the start.
    pub(crate) fn end(&mut self, puzzle: &mut Puzzle<'_>) {
        while self.moves > 0 {
            self.back(puzzle);
        }
        self.leave(puzzle);
    }

    /// Begins with the start and the moves of a path's `text`. Returns false if that is not one of the paths.
    pub(crate) fn follow(&mut self, puzzle: &mut Puzzle<'_>, text: &[u8]) -> bool {
        let (cell, letters) = split_start(text);
        let board = &puzzle.board;
        let start = match (cell, puzzle.start) {
            (Some(cell), ANYWHERE) if cell.row < board.rows() && cell.column < board.columns => {
                board.at(cell)
            }
            (None, start) if start != ANYWHERE => start,
            _ => return false,
        };
        self.begin(puzzle, start)
            && letters.iter().all(|&letter| {
                Move::from_letter(letter).is_some_and(|way| self.try_forward(puzzle, way))
            })
            && self.is_path(puzzle)
    }

    /// Whether it keeps every rule as it is.
    pub(crate) fn is_path(&self, puzzle: &Puzzle<'_>) -> bool {
        (self.missing | self.uncrossed == 0 && self.leg() == puzzle.clues.len())
            && (self.is_closed() || puzzle.board.is(self.at, GOAL))
            && puzzle.moves.contains(self.moves)
    }

    /// The moves that it may go on with.
    #[inline]
    pub(crate) fn ways(&self, puzzle: &Puzzle<'_>) -> Ways {
        if self.is_closed() || puzzle.stops_at(self.at) {
            return Ways::NONE;
        }
        let mut ways = puzzle.board.exits(self.at);
        let mut due = puzzle.crossings(self.at);
        if due != Ways::NONE {
            if self.moves > 0 {
                due = due - Ways::only(self.way(puzzle, self.moves - 1).reverse());
            }
            // The start of a loop has two passages to give.
            match (due.len() + usize::from(!puzzle.is_loop || self.moves > 0)).checked_sub(2) {
                Some(0) => ways = ways & due,
                Some(_) => return Ways::NONE,
                None => {}
            }
        }
        for way in ways {
            let next = puzzle.board.after(self.at, way);
            let is_allowed = match self.is_free(puzzle, next) {
                true => self.is_due(puzzle, next, self.moves + 1),
                false => self.moves >= 3 && self.closes_by(puzzle, next, way),
            };
            if !is_allowed {
                ways = ways - Ways::only(way);
            }
        }
        ways
    }

    /// Whether it could still visit a cell.
    #[inline]
    pub(crate) fn is_free(&self, puzzle: &Puzzle<'_>, at: usize) -> bool {
        let comes_too_early = puzzle.is_loop && puzzle.start == ANYWHERE && at < self.start;
        !puzzle.board.is(at, USED) && !comes_too_early
    }

    /// A cell's passages to the free cells, and to the start of a loop.
    #[inline]
    pub(crate) fn passages_left(&self, puzzle: &Puzzle<'_>, at: usize) -> Ways {
        let mut ways = Ways::NONE;
        for way in puzzle.board.passages(at) {
            let next = puzzle.board.after(at, way);
            let is_left = self.is_free(puzzle, next) || puzzle.is_loop && next == self.start;
            ways = ways | Ways::from_bits(u8::from(is_left) << way as u8);
        }
        ways
    }

    /// Whether a move that leads to `next` could be the last of a loop.
    #[inline]
    pub(crate) fn closes_by(&self, puzzle: &Puzzle<'_>, next: usize, way: Move) -> bool {
        (puzzle.is_loop && next == self.start)
            && (puzzle.is_directed || self.moves == 0 || self.way(puzzle, 0) < way.reverse())
    }

    /// Makes a move if it is one of the [`ways`](Self::ways).
    pub(crate) fn try_forward(&mut self, puzzle: &mut Puzzle<'_>, way: Move) -> bool {
        let is_allowed = self.ways(puzzle).has(way);
        if is_allowed {
            self.forward(puzzle, way);
        }
        is_allowed
    }

    #[inline]
    pub(crate) fn forward(&mut self, puzzle: &mut Puzzle<'_>, way: Move) {
        puzzle.text[self.text_length()] = way.letter();
        self.uncrossed -= u32::from(puzzle.crossings(self.at).has(way));
        self.at = puzzle.board.after(self.at, way);
        self.moves += 1;
        if !self.is_closed() {
            self.enter(puzzle);
        }
    }

    /// Takes the last move back, and returns it.
    #[inline]
    pub(crate) fn back(&mut self, puzzle: &mut Puzzle<'_>) -> Move {
        if !self.is_closed() {
            self.leave(puzzle);
        }
        self.moves -= 1;
        let way = self.way(puzzle, self.moves);
        self.at = puzzle.board.after(self.at, way.reverse());
        self.uncrossed += u32::from(puzzle.crossings(self.at).has(way));
        way
    }

    /// The move with this index.
    #[inline]
    pub(crate) fn way(&self, puzzle: &Puzzle<'_>, index: usize) -> Move {
        Move::from_own_letter(puzzle.text[usize::from(self.prefix) + index])
    }

    #[inline(always)]
    pub(crate) fn text_length(&self) -> usize {
        usize::from(self.prefix) + self.moves
    }

    /// Hands over the puzzle's text buffer, which holds this path.
    #[inline(always)]
    pub(crate) fn into_path<'w>(self, puzzle: &mut Puzzle<'w>) -> Moves<'w> {
        Moves::close(core::mem::take(&mut puzzle.text), self.text_length())
    }

    fn is_closed(&self) -> bool {
        self.moves > 0 && self.at == self.start
    }

    /// Whether the clues let a path come to a cell now, after this many `moves`.
    #[inline]
    fn is_due(&self, puzzle: &Puzzle<'_>, at: usize, moves: usize) -> bool {
        let Some(clue) = puzzle.clues.get(self.leg()) else {
            return true;
        };
        match clue.moves().map(|due| due as usize) {
            due if clue.at() == at => due.is_none_or(|due| due == moves),
            due => due.is_none_or(|due| due > moves) && !puzzle.is_clue(at),
        }
    }

    fn enter(&mut self, puzzle: &mut Puzzle<'_>) {
        puzzle.board.mark(self.at, USED);
        self.missing -= u32::from(puzzle.board.is(self.at, REQUIRED));
        self.clues_met += u32::from(puzzle.is_clue(self.at));
    }

    fn leave(&mut self, puzzle: &mut Puzzle<'_>) {
        puzzle.board.unmark(self.at, USED);
        self.missing += u32::from(puzzle.board.is(self.at, REQUIRED));
        self.clues_met -= u32::from(puzzle.is_clue(self.at));
    }
}
