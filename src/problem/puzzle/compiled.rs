//! A maze and all of its rules, compiled into the workspace:
//!
//! ```text
//! | text of a path | clues | board | ties |
//! ```

use crate::moves::MORE_TEXT;
use crate::problem::board::Board;
use crate::problem::loading::{Conditions, Loading};
use crate::problem::marks::{GOAL, REQUIRED};
use crate::problem::ways::Ways;
use crate::request::Request;
use crate::rules::{MoveRange, RuleSet};
use crate::workspace::{record, take, take_words};
use crate::{Error, Move, Rule};

/// The start of a puzzle whose paths may begin on any cell.
pub(crate) const ANYWHERE: usize = usize::MAX;
/// A flag in a cell's byte of `ties`, whose low bits are the passages that must be crossed.
const IS_CLUE: u8 = 1 << 4;
/// A number that does not apply.
const UNSET: u32 = u32::MAX;

record! {
    /// A cell to visit in its turn.
    pub(crate) struct Clue {
        cell: u32,
        moves: u32,
    }
}

impl Clue {
    pub(crate) fn at(self) -> usize {
        self.cell as usize
    }

    /// The moves that must lead there, if that is fixed.
    pub(crate) fn moves(self) -> Option<u32> {
        (self.moves != UNSET).then_some(self.moves)
    }
}

pub(crate) struct Puzzle<'w> {
    /// Room for any path.
    pub(crate) text: &'w mut [u8],
    pub(crate) clues: &'w mut [Clue],
    /// Clues, and both cells of a passage to cross, are required on it. A loop has no goals.
    pub(crate) board: Board<'w>,
    ties: &'w mut [u8],
    pub(crate) start: usize,
    pub(crate) moves: MoveRange,
    /// Moves down and right count as one-way passages here.
    pub(crate) rules: RuleSet,
    pub(crate) passes_goals: bool,
    pub(crate) is_loop: bool,
    /// Whether a rule tells a path from its reverse.
    pub(crate) is_directed: bool,
}

impl<'w> Puzzle<'w> {
    /// Reads the caller's maze and rules into the front of `rest`.
    pub(crate) fn load(request: &Request<'_>, rest: &mut &'w mut [u8]) -> Result<Self, Error> {
        if !cfg!(roomy) {
            request.check_puzzle()?;
        }
        let Request {
            maze,
            rules,
            in_use,
            ..
        } = *request;
        let mut conditions = Conditions::new(request);
        // No path has as many moves as this.
        let clamp = |moves: usize| moves.min(maze.rows() * maze.columns() + 1);
        conditions.moves.least = clamp(conditions.moves.least);
        if in_use.has(Rule::StartAnywhere) {
            conditions.start = ANYWHERE;
        }
        let has_one_ways = maze.down_right || in_use.has(Rule::OneWay);
        conditions.rules = in_use
            .with(Rule::DownRight, false)
            .with(Rule::OneWay, has_one_ways);
        let clues = if in_use.has(Rule::Via) {
            rules.via.len()
        } else {
            0
        };
        let mut this = Self::take(&conditions, clues, rest)?;
        let Self {
            board,
            ties,
            clues,
            moves,
            ..
        } = &mut this;

        board.has_one_ways = maze.down_right;
        Loading::of_open_cells().finish(maze, board)?;
        board.has_one_ways = has_one_ways;
        for (at, tie) in ties.iter_mut().enumerate() {
            if in_use.has(Rule::Loop) {
                board.unmark(at, GOAL);
            } else if in_use.has(Rule::EndAnywhere) && board.is(at, REQUIRED) {
                board.mark(at, GOAL);
            }
            if !in_use.has(Rule::EveryCell) {
                board.unmark(at, REQUIRED);
            }
            *tie = 0;
        }
        for &cell in rules.visit {
            board.mark(board.at(cell), REQUIRED);
        }
        if let Some(cell) = request.sole_via() {
            board.mark(board.at(cell), REQUIRED);
        }
        for (clue, via) in clues.iter_mut().zip(rules.via) {
            let at = board.at(via.cell);
            clue.cell = at as u32;
            clue.moves = via.moves().map_or(UNSET, |moves| clamp(moves) as u32);
            board.mark(at, REQUIRED);
            if ties[at] & IS_CLUE != 0 {
                // A path cannot come to a cell twice. Every method sees at once that no length is left.
                moves.least = board.end() + 1;
            }
            ties[at] |= IS_CLUE;
        }
        for passage in rules.cross {
            tie(board, ties, board.at(passage.cell), passage.direction());
        }
        for passage in rules.one_way {
            let way = passage.direction();
            board.remove_exit(board.after(board.at(passage.cell), way), way.reverse());
        }
        Ok(this)
    }

    /// Takes a puzzle's arrays from the front of `rest`, as they are. A listing and a sampler can keep no references
    /// between calls, so they keep its [`conditions`](Self::conditions) and its number of `clues`.
    pub(crate) fn take(
        conditions: &Conditions,
        clues: usize,
        rest: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let Conditions {
            cells,
            columns,
            start,
            moves,
            rules,
        } = *conditions;
        let has_one_ways = rules.has(Rule::OneWay);
        Ok(Self {
            text: take(rest, cells + MORE_TEXT)?,
            clues: take_words(rest, clues)?,
            board: Board {
                cells: take(rest, cells)?,
                columns,
                has_one_ways,
            },
            ties: take(rest, cells)?,
            start,
            moves,
            rules,
            passes_goals: rules.has(Rule::PassGoals) | rules.has(Rule::EndAnywhere),
            is_loop: rules.has(Rule::Loop),
            is_directed: has_one_ways || clues > 0,
        })
    }

    /// The bytes that it takes, at any alignment.
    pub(crate) const fn size(cells: usize, clues: usize) -> usize {
        (3 * cells + MORE_TEXT + align_of::<Clue>())
            .saturating_add(clues.saturating_mul(size_of::<Clue>()))
    }

    pub(crate) fn conditions(&self) -> Conditions {
        let Self {
            start,
            moves,
            rules,
            ..
        } = *self;
        Conditions {
            cells: self.board.end(),
            columns: self.board.columns,
            start,
            moves,
            rules,
        }
    }

    /// The same puzzle with a board of its own to change, and no room for text.
    pub(crate) fn copy_to<'c>(&self, rest: &mut &'c mut [u8]) -> Result<Puzzle<'c>, Error> {
        let (cells, ties) = (take(rest, self.ties.len())?, take(rest, self.ties.len())?);
        cells.copy_from_slice(self.board.cells);
        ties.copy_from_slice(self.ties);
        let clues = take_words(rest, self.clues.len())?;
        clues.copy_from_slice(self.clues);
        Ok(Puzzle {
            text: &mut [],
            clues,
            board: Board {
                cells,
                ..self.board
            },
            ties,
            ..*self
        })
    }

    /// The same puzzle, with other room for the `text` of a path.
    #[inline(always)]
    pub(crate) fn with_text<'t>(&'t mut self, text: &'t mut [u8]) -> Puzzle<'t> {
        Puzzle {
            text,
            clues: self.clues,
            board: Board {
                cells: self.board.cells,
                ..self.board
            },
            ties: self.ties,
            ..*self
        }
    }

    /// Keeps only the paths that begin on `start` with these `moves`, which are the beginning of one.
    pub(crate) fn narrow_to(&mut self, start: usize, moves: impl Iterator<Item = Move>) {
        if self.is_loop && self.start == ANYWHERE {
            (0..start).for_each(|at| self.board.isolate(at));
        }
        self.start = start;
        // The moves become passages to cross.
        self.rules = self.rules.with(Rule::Cross, true);
        let (mut at, mut back) = (start, Ways::NONE);
        for way in moves {
            let others = self.board.passages(at) - back - Ways::only(way);
            if !self.is_loop || back != Ways::NONE {
                self.board.close(at, others);
            } else if self.is_directed {
                self.board.has_one_ways = true;
                self.board
                    .remove_exit(self.board.after(at, way), way.reverse());
            } else {
                // A loop that came back by an earlier passage would have left by that.
                self.board.close(at, others - Ways::after(way));
            }
            tie(&mut self.board, self.ties, at, way);
            at = self.board.after(at, way);
            back = Ways::only(way.reverse());
        }
    }

    /// Records that one-way passages on its board have taken the place of the rule `shortest`.
    pub(crate) fn mark_as_trimmed(&mut self) {
        self.rules = self
            .rules
            .with(Rule::Shortest, false)
            .with(Rule::OneWay, true);
        self.board.has_one_ways = true;
        self.is_directed = true;
    }

    /// The passages of a cell that a path must use.
    pub(crate) fn crossings(&self, at: usize) -> Ways {
        Ways::from_bits(self.ties[at])
    }

    pub(crate) fn is_clue(&self, at: usize) -> bool {
        self.ties[at] & IS_CLUE != 0
    }

    pub(crate) fn has_timed_clue(&self) -> bool {
        self.clues.iter().any(|clue| clue.moves().is_some())
    }

    /// A cell that is a clue twice, if there is one.
    pub(crate) fn repeated_clue(&self) -> Option<usize> {
        if self.moves.least <= self.board.end() {
            return None;
        }
        let clues = &*self.clues;
        let is_repeated = |&index: &usize| {
            clues[..index]
                .iter()
                .any(|clue| clue.cell == clues[index].cell)
        };
        (0..clues.len())
            .find(is_repeated)
            .map(|index| clues[index].at())
    }

    /// Whether a path that has come to a cell must end there.
    pub(crate) fn stops_at(&self, at: usize) -> bool {
        !self.passes_goals && self.board.is(at, GOAL)
    }

    /// The moves between two cells in a maze without walls.
    pub(crate) fn apart(&self, one: usize, other: usize) -> u32 {
        self.board.cell(one).moves_from(self.board.cell(other)) as u32
    }
}

/// Makes every path use a passage.
fn tie(board: &mut Board<'_>, ties: &mut [u8], at: usize, way: Move) {
    for (at, way) in [(at, way), (board.after(at, way), way.reverse())] {
        board.mark(at, REQUIRED);
        ties[at] |= Ways::only(way).bits();
    }
}
