//! Listing the paths of a puzzle: a depth-first search along a [`Walk`], which looks ahead at forks.
//!
//! Shortest first is one pass for each length. The least that any refused move would have needed is the
//! next; with none, no path is left.

mod look;
mod shore;

use core::ops::ControlFlow::{self, Break, Continue};

use super::halt::Halt;
use super::options::Options;
use crate::budget::Budget;
use crate::problem::cover::{Cover, Floor, Tests, TourTest};
use crate::problem::marks::{GOAL, REQUIRED, USED};
use crate::problem::puzzle::{ANYWHERE, Puzzle, Walk};
use crate::problem::{Conditions, Ways};
use crate::request::Request;
use crate::rules::MoveRange;
use crate::{Error, Move, Rule};
use look::{Look, Prospect};
use shore::Shore;

/// Tours of more cells than this also ask the matching. On fewer it costs more than it saves.
const FEW_CELLS: u32 = 64;
/// No pass is left.
const NO_BOUND: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
enum Phase {
    /// The walk's start is the next to try.
    Starting,
    /// The head is on a cell that is new to the path.
    Arrived,
    Circling(Shore),
    Looking(Look),
    Matching(TourTest),
    Searching,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct PuzzleSearch {
    /// A listing calls the search through this pointer, so firmware that starts no puzzle does not link it.
    pub(super) run: fn(&mut Self, &Conditions, &mut [u8], &mut Budget) -> Halt,
    clues: u32,
    pub(super) walk: Walk,
    untried: Ways,
    /// Whether a goal may have got out of reach since the last look.
    is_unsure: bool,
    tests: Tests,
    /// For shortest first: the moves of this pass, and the least of any path that it has refused.
    bound: Option<u32>,
    next_bound: u32,
    phase: Phase,
}

impl PuzzleSearch {
    /// Reads the request into the workspace, and walks the first path if there is one. It sets the `conditions`
    /// that `run` needs.
    #[inline(never)]
    pub(super) fn new(
        request: &Request<'_>,
        options: &Options<'_>,
        conditions: &mut Conditions,
        mut workspace: &mut [u8],
    ) -> Result<Self, Error> {
        let has_room =
            workspace.len() >= options.puzzle_bytes(request.maze.rows() * request.maze.columns());
        let puzzle = &mut Puzzle::load(request, &mut workspace)?;
        if !has_room {
            return Err(Error::WorkspaceTooSmall);
        }
        let mut this = Self {
            run: Self::run,
            clues: puzzle.clues.len() as u32,
            walk: Walk::new(puzzle),
            untried: Ways::NONE,
            is_unsure: true,
            tests: Tests::default(),
            bound: puzzle
                .rules
                .has(Rule::ShortestFirst)
                .then_some(puzzle.moves.least as u32),
            next_bound: NO_BOUND,
            phase: Phase::Starting,
        };
        this.walk.start = first_start(puzzle);
        if let Some(path) = options.first_path {
            if !this.walk.follow(puzzle, path) {
                return Err(Error::NotAPath);
            }
            // This pass skips branches, and so cannot tell the next length.
            let moves = this.walk.moves as u32;
            this.bound = this.bound.map(|_| moves);
            this.next_bound = moves + 1;
            this.phase = Phase::Arrived;
        }
        *conditions = puzzle.conditions();
        Ok(this)
    }

    /// Searches until it has `Stopped` with a path at the front of the workspace, or says why it has none.
    fn run(
        &mut self,
        conditions: &Conditions,
        mut workspace: &mut [u8],
        budget: &mut Budget,
    ) -> Halt {
        let puzzle = &mut Puzzle::take(conditions, self.clues as usize, &mut workspace)
            .expect("the size has been checked");
        let cover =
            &mut Cover::take(&mut workspace, conditions.cells).expect("the size has been checked");
        while budget.spend() {
            if let Break(halt) = self.step(puzzle, cover, budget) {
                return halt;
            }
        }
        Halt::Paused
    }

    /// Takes one step, which the caller has charged to the budget. A look ahead takes as many more as the budget
    /// allows.
    #[inline(always)]
    fn step(
        &mut self,
        puzzle: &mut Puzzle<'_>,
        cover: &mut Cover<'_>,
        budget: &mut Budget,
    ) -> ControlFlow<Halt> {
        let range = self.bound.map_or(puzzle.moves, |bound| MoveRange {
            least: bound as usize,
            most: bound as usize,
        });
        match &mut self.phase {
            Phase::Starting if self.walk.begin(puzzle, self.walk.start) => {
                self.phase = Phase::Arrived;
                self.is_unsure = true;
            }
            Phase::Starting => return self.next_start(puzzle),
            Phase::Arrived => {
                self.arrive(puzzle, range);
                if self.walk.moves >= range.least && self.walk.is_path(puzzle) {
                    return Break(Halt::Stopped);
                }
            }
            Phase::Circling(shore) => match shore.run(&self.walk, puzzle, budget) {
                Some(true) => self.phase = Phase::Looking(Look::new(&self.walk)),
                Some(false) => {
                    self.phase = Phase::Searching;
                    self.untried = Ways::NONE;
                }
                None => {}
            },
            Phase::Looking(look) => {
                let Some(verdict) = look.run(&self.walk, range, puzzle, &mut cover.queue, budget)
                else {
                    return Continue(());
                };
                let ends = look.ends_of_tour(&self.walk, puzzle);
                self.phase = Phase::Searching;
                // A look does not judge the move that closes a loop.
                let closes = |&way: &Move| puzzle.board.after(self.walk.at, way) == self.walk.start;
                let closing = { self.untried }.find(closes).map_or(Ways::NONE, Ways::only);
                match verdict {
                    Prospect::Hope
                        if puzzle.rules.has(Rule::EveryCell) && self.walk.missing > FEW_CELLS =>
                    {
                        self.phase = Phase::Matching(self.tests.next(ends, self.walk.moves));
                    }
                    Prospect::Hope => {}
                    Prospect::NeedsMoves(moves) => self.put_off(moves, closing),
                    Prospect::Hopeless => self.untried = closing,
                }
            }
            Phase::Matching(test) => {
                let floor = &Floor::new(&puzzle.board, REQUIRED.without(USED));
                if let Some(passes) = test.run(cover, floor, budget) {
                    self.phase = Phase::Searching;
                    self.untried = if passes { self.untried } else { Ways::NONE };
                }
            }
            Phase::Searching => match self.untried.next() {
                Some(way) => {
                    self.is_unsure |= !self.stays_in_reach(puzzle, range);
                    self.walk.forward(puzzle, way);
                    self.phase = Phase::Arrived;
                }
                None if self.walk.moves > 0 => {
                    self.is_unsure = self.walk.at == self.walk.start;
                    let later = Ways::after(self.walk.back(puzzle));
                    self.untried = self.ways(puzzle) & later;
                }
                None => {
                    self.walk.end(puzzle);
                    return self.next_start(puzzle);
                }
            },
        }
        Continue(())
    }

    fn arrive(&mut self, puzzle: &Puzzle<'_>, range: MoveRange) {
        self.untried = self.ways(puzzle);
        self.phase = Phase::Searching;
        if self.untried != Ways::NONE && self.walk.moves >= range.most {
            self.put_off(self.walk.moves + 1, Ways::NONE);
        } else if self.is_unsure && self.untried.has_several() {
            self.is_unsure = false;
            self.phase = match puzzle.clues.len() - self.walk.leg {
                0 | 1 => Phase::Looking(Look::new(&self.walk)),
                _ => Phase::Circling(Shore::new(&self.walk, puzzle)),
            };
        }
    }

    /// Drops the head's untried moves, but for those that are `kept`. Their paths have at least `moves` moves, and
    /// belong to a later pass.
    fn put_off(&mut self, moves: usize, kept: Ways) {
        self.next_bound = self.next_bound.min(moves as u32);
        self.untried = kept;
    }

    fn next_start(&mut self, puzzle: &Puzzle<'_>) -> ControlFlow<Halt> {
        // A loop starts on its first cell.
        let is_last = puzzle.start != ANYWHERE
            || puzzle.is_loop && puzzle.board.is(self.walk.start, REQUIRED);
        self.phase = Phase::Starting;
        self.walk.start += 1;
        if is_last || self.walk.start == puzzle.board.end() {
            let most = puzzle.moves.most.min(puzzle.board.end());
            if self.bound.is_none() || self.next_bound > most as u32 {
                return Break(Halt::Done);
            }
            self.bound = Some(core::mem::replace(&mut self.next_bound, NO_BOUND));
            self.walk.start = first_start(puzzle);
        }
        Continue(())
    }

    /// The moves that the rules allow. A required neighbour that has one other way, and where no path
    /// ends, must be next.
    #[inline]
    fn ways(&self, puzzle: &Puzzle<'_>) -> Ways {
        let (walk, board) = (&self.walk, &puzzle.board);
        let mut ways = walk.ways(puzzle);
        if walk.missing == 0 || ways == Ways::NONE || puzzle.is_loop && walk.moves == 0 {
            return ways;
        }
        for way in board.passages(walk.at) {
            let next = board.after(walk.at, way);
            if board.fits(next, REQUIRED.without(USED | GOAL))
                && !walk.passages_left(puzzle, next).has_several()
            {
                ways = ways & Ways::only(way);
            }
        }
        ways
    }

    /// Whether the next look ahead can be skipped. It can if the only thing left to do is to reach a goal, and the
    /// head's neighbours are joined to each other round corners.
    #[inline]
    fn stays_in_reach(&self, puzzle: &Puzzle<'_>, range: MoveRange) -> bool {
        let (walk, board) = (&self.walk, &puzzle.board);
        if walk.missing > 0 || range.most != MoveRange::UNBOUNDED || walk.moves < range.least {
            return false;
        }
        let ways = walk.passages_left(puzzle, walk.at);
        let leads_on = |one: Move, other: Move| {
            let next = board.after(walk.at, one);
            ways.has(one)
                && walk.is_free(puzzle, next)
                && !puzzle.stops_at(next)
                && (board.exits(next) & board.entrances(next)).has(other)
                && walk.is_free(puzzle, board.after(next, other))
        };
        let joins = ways.filter(|&way| {
            leads_on(way, way.anticlockwise()) && leads_on(way.anticlockwise(), way)
        });
        joins.count() + 1 >= ways.len()
    }
}

fn first_start(puzzle: &Puzzle<'_>) -> usize {
    if puzzle.start == ANYWHERE {
        0
    } else {
        puzzle.start
    }
}
