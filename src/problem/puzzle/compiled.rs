//! A maze and all of its rules, compiled into the workspace:
//!
//! ```text
//! | text of a path | head | clues | board | ties |
//! ```

use crate::budget::{Budget, UNLIMITED};
use crate::moves::MORE_TEXT;
use crate::problem::board::Board;
use crate::problem::loading::{Conditions, Loading};
use crate::problem::marks::{GOAL, REQUIRED};
use crate::problem::ways::Ways;
use crate::rules::{MoveRange, PlainRules, PuzzleRules};
use crate::workspace::{record, take, take_words};
use crate::{Error, Maze, Move};

/// The start of a puzzle whose paths may begin on any cell.
pub(crate) const ANYWHERE: usize = usize::MAX;
/// In a cell's ties, above the passages that must be crossed.
const IS_CLUE: u8 = 1 << 4;
/// A number that does not apply.
const UNSET: u32 = u32::MAX;

record! {
    /// A cell to visit in its turn.
    pub(crate) struct Clue {
        cell: u32,
        moves: u32,
    }

    struct Head {
        columns: u32,
        clues: u32,
        start: u32,
        least: u32,
        most: u32,
        flags: [u8; 4],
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
    pub(crate) clues: &'w [Clue],
    /// Clues, and both cells of a passage to cross, are required on it. A loop has no goals.
    pub(crate) board: Board<'w>,
    ties: &'w mut [u8],
    pub(crate) start: usize,
    pub(crate) moves: MoveRange,
    pub(crate) passes_goals: bool,
    pub(crate) is_loop: bool,
    /// Whether a rule tells a path from its reverse.
    pub(crate) is_directed: bool,
    pub(crate) every_cell: bool,
}

impl<'w> Puzzle<'w> {
    /// Reads the caller's maze and rules, for the only time. It is then at the front of `bytes`.
    pub(crate) fn load(
        maze: &Maze<'_>,
        (plain, rules): (&PlainRules<'_>, &PuzzleRules<'_>),
        mut bytes: &mut [u8],
    ) -> Result<(), Error> {
        plain.check(maze)?;
        rules.check(maze)?;
        let (conditions, rest) = (Conditions::new(maze, plain), &mut bytes);
        let Conditions { cells, moves, .. } = conditions;
        // No path has as many moves as this.
        let clamp = |moves: usize| moves.min(cells + 1) as u32;
        let has_one_ways = conditions.is_downhill || !rules.one_way.is_empty();
        take(rest, cells + MORE_TEXT)?;
        take_words(rest, 1)?[0] = Head {
            columns: conditions.columns as u32,
            clues: rules.via.len() as u32,
            start: match rules.start_anywhere {
                true => UNSET,
                false => conditions.start as u32,
            },
            least: clamp(moves.least),
            most: clamp(moves.most),
            flags: [
                rules.pass_goals || rules.end_anywhere,
                rules.is_loop,
                has_one_ways,
                plain.every_cell,
            ]
            .map(u8::from),
        };
        let clues: &mut [Clue] = take_words(rest, rules.via.len())?;
        let board = &mut conditions.board(take(rest, cells)?);
        let ties = take(rest, cells)?;

        // Marking every cell as required shows which are open.
        let every_cell = true;
        let mut loading = Loading::begin(
            &PlainRules {
                every_cell,
                ..PlainRules::new()
            },
            board,
        );
        while loading.step(maze, board, &mut Budget::new(UNLIMITED))? {}
        for (at, tie) in ties.iter_mut().enumerate() {
            if rules.is_loop {
                board.unmark(at, GOAL);
            } else if rules.end_anywhere && board.is(at, REQUIRED) {
                board.mark(at, GOAL);
            }
            if !plain.every_cell {
                board.unmark(at, REQUIRED);
            }
            *tie = 0;
        }
        for &cell in plain.visit {
            board.mark(board.at(cell), REQUIRED);
        }
        for (clue, via) in clues.iter_mut().zip(rules.via) {
            let at = board.at(via.cell);
            (clue.cell, clue.moves) = (at as u32, via.moves().map_or(UNSET, clamp));
            board.mark(at, REQUIRED);
            ties[at] |= IS_CLUE;
        }
        for passage in rules.cross {
            tie(board, ties, board.at(passage.cell), passage.direction());
        }
        for passage in rules.one_way {
            let way = passage.direction();
            board.remove_exit(board.after(board.at(passage.cell), way), way.reverse());
        }
        Ok(())
    }

    /// Takes the puzzle of a maze with so many `cells` that has been loaded at the front of `rest`.
    pub(crate) fn open(cells: usize, rest: &mut &'w mut [u8]) -> Result<Self, Error> {
        let text = take(rest, cells + MORE_TEXT)?;
        let head: Head = take_words(rest, 1)?[0];
        let [passes_goals, is_loop, has_one_ways, every_cell] = head.flags.map(|flag| flag != 0);
        let clues: &[Clue] = take_words(rest, head.clues as usize)?;
        let mut board = Board::new(take(rest, cells)?, head.columns as usize);
        board.has_one_ways = has_one_ways;
        Ok(Self {
            text,
            clues,
            board,
            ties: take(rest, cells)?,
            start: match head.start {
                UNSET => ANYWHERE,
                start => start as usize,
            },
            moves: MoveRange {
                least: head.least as usize,
                most: match head.most as usize {
                    most if most >= cells => MoveRange::UNBOUNDED,
                    most => most,
                },
            },
            passes_goals,
            is_loop,
            is_directed: has_one_ways || !clues.is_empty(),
            every_cell,
        })
    }

    /// The same puzzle with a board of its own to change, and no room for text.
    pub(crate) fn copy_to<'c>(&'c self, rest: &mut &'c mut [u8]) -> Result<Puzzle<'c>, Error> {
        let (cells, ties) = (take(rest, self.ties.len())?, take(rest, self.ties.len())?);
        cells.copy_from_slice(self.board.cells);
        ties.copy_from_slice(self.ties);
        Ok(Puzzle {
            text: &mut [],
            board: Board {
                cells,
                ..self.board
            },
            ties,
            ..*self
        })
    }

    /// Keeps only the paths that begin on `start` with these `moves`, which are the beginning of one.
    pub(crate) fn narrow_to(&mut self, start: usize, moves: impl Iterator<Item = Move>) {
        if self.is_loop && self.start == ANYWHERE {
            (0..start).for_each(|at| self.board.isolate(at));
        }
        self.start = start;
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
            (at, back) = (self.board.after(at, way), Ways::only(way.reverse()));
        }
    }

    /// The passages of a cell that a path must use.
    pub(crate) fn crossings(&self, at: usize) -> Ways {
        Ways::from_bits(self.ties[at])
    }

    pub(crate) fn is_clue(&self, at: usize) -> bool {
        self.ties[at] & IS_CLUE != 0
    }

    /// Whether it asks more of a path than its ends, its length and the cells that it visits.
    pub(crate) fn has_ties(&self) -> bool {
        self.is_directed || self.ties.iter().any(|&tie| tie != 0)
    }

    /// Whether a path that has come to a cell must end there.
    pub(crate) fn stops_at(&self, at: usize) -> bool {
        !self.passes_goals && self.board.is(at, GOAL)
    }

    /// The moves between two cells in a maze without walls.
    pub(crate) fn apart(&self, one: usize, other: usize) -> u32 {
        let (one, other) = (self.board.cell(one), self.board.cell(other));
        (one.row.abs_diff(other.row) + one.column.abs_diff(other.column)) as u32
    }
}

/// Makes every path use a passage.
fn tie(board: &mut Board<'_>, ties: &mut [u8], at: usize, way: Move) {
    for (at, way) in [(at, way), (board.after(at, way), way.reverse())] {
        board.mark(at, REQUIRED);
        ties[at] |= Ways::only(way).bits();
    }
}
