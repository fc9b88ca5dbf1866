//! Listing the paths of a puzzle: a depth-first search along a [`Walk`], which looks ahead at forks.
//!
//! Shortest first is one pass for each length. The least that any refused move would have needed is the
//! next; with none, no path is left.
//!
//! Under a bound, a host with spare workspace judges every move by what the path still owes. There, and on a large board, it
//! also looks ahead less often: each look that finds hope multiplies the forks until the next.

mod look;
pub(super) mod owed;
mod shore;

use core::ops::ControlFlow::{self, Break, Continue};

use super::halt::Halt;
use super::options::Options;
use super::tour::SMALL_BOARD;
use crate::budget::Budget;
use crate::method::{Explanation, Method, Verdict};
use crate::problem::cover::{Cover, Floor, Tests, TourTest};
use crate::problem::marks::{GOAL, REQUIRED, USED};
use crate::problem::puzzle::{ANYWHERE, Puzzle, Walk};
use crate::problem::{Conditions, Ways};
use crate::request::Request;
use crate::rules::MoveRange;
use crate::{Error, Move, Rule};
use look::{Look, Prospect};
use owed::Owed;
use shore::Shore;

/// Tours of more cells than this also ask the matching. On fewer it costs more than it saves.
const FEW_CELLS: u32 = 64;
/// No pass is left.
const NO_BOUND: u32 = u32::MAX;
/// No beginning of the path is known to lead nowhere.
const NOT_DEAD: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
enum Phase {
    /// Measuring what a path owes in the empty maze. After that the walk begins, unless it has followed a first path.
    Charting {
        has_begun: bool,
    },
    /// Measuring what it owes round the walk.
    Recharting,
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
    clues: u32,
    pub(super) walk: Walk,
    untried: Ways,
    /// Whether a goal may have got out of reach since the last look.
    is_unsure: bool,
    tests: Tests,
    /// For shortest first: the moves of this pass, and the least of any path that it has refused.
    is_deepening: bool,
    bound: u32,
    next_bound: u32,
    phase: Phase,
    /// The forks until the next look, and from the last look to the next.
    quiet: u16,
    gap: u16,
    /// Whether the spare workspace has an [`Owed`].
    owes: bool,
    /// The walk's first so many moves are known to begin no path.
    dead_from: u32,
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
        explanation: &mut Explanation,
    ) -> Result<Self, Error> {
        let has_room = workspace.len() >= options.puzzle_bytes(conditions.cells);
        let puzzle = &mut Puzzle::load(request, &mut workspace)?;
        if !has_room {
            return Err(Error::WorkspaceTooSmall);
        }
        let mut this = Self {
            clues: puzzle.clues.len() as u32,
            walk: Walk::new(puzzle),
            untried: Ways::NONE,
            is_unsure: true,
            tests: Tests::default(),
            is_deepening: puzzle.rules.has(Rule::ShortestFirst),
            bound: puzzle.moves.least as u32,
            next_bound: NO_BOUND,
            phase: Phase::Starting,
            quiet: 0,
            gap: 0,
            owes: false,
            dead_from: NOT_DEAD,
        };
        this.walk.start = first_start(puzzle);
        let is_bounded =
            || this.is_deepening || puzzle.rules.has(Rule::MaxMoves) || puzzle.has_timed_clue();
        if explanation.accepts_if(Method::Owed, request.in_use, || {
            is_bounded() && Owed::suits(puzzle)
        }) {
            this.owes = Cover::take(&mut workspace, conditions.cells)
                .and_then(|_| Owed::start(puzzle, workspace))
                .is_ok();
            explanation.record(
                Method::Owed,
                if this.owes {
                    Verdict::Answered
                } else {
                    Verdict::NoRoom
                },
            );
        }
        if let Some(path) = options.first_path {
            if !this.walk.follow(puzzle, path) {
                return Err(Error::NotAPath);
            }
            // This pass skips branches, and so cannot tell the next length.
            let moves = this.walk.moves as u32;
            this.bound = moves;
            this.next_bound = moves + 1;
            this.phase = Phase::Arrived;
        }
        if cfg!(roomy) && this.owes {
            this.phase = Phase::Charting {
                has_begun: options.first_path.is_some(),
            };
        }
        *conditions = puzzle.conditions();
        Ok(this)
    }

    /// Searches until it has `Stopped` with a path at the front of the workspace, or says why it has none.
    pub(super) fn run(
        &mut self,
        conditions: &Conditions,
        mut workspace: &mut [u8],
        budget: &mut Budget,
    ) -> Halt {
        let puzzle = &mut Puzzle::take(conditions, self.clues as usize, &mut workspace)
            .expect("the size has been checked");
        let cover =
            &mut Cover::take(&mut workspace, conditions.cells).expect("the size has been checked");
        let mut owed = (cfg!(roomy) && self.owes)
            .then(|| Owed::take(puzzle, workspace).expect("there was room before"));
        while budget.spend() {
            if let Break(halt) = self.step(puzzle, cover, owed.as_mut(), budget) {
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
        owed: Option<&mut Owed<'_>>,
        budget: &mut Budget,
    ) -> ControlFlow<Halt> {
        let range = self.range(puzzle);
        match &mut self.phase {
            &mut Phase::Charting { has_begun } => {
                if owed.is_some_and(|owed| owed.measure(None, puzzle, &mut cover.queue, budget)) {
                    self.phase = if has_begun {
                        Phase::Arrived
                    } else {
                        Phase::Starting
                    };
                }
            }
            Phase::Recharting => {
                if let Some(owed) = owed
                    && owed.measure(Some(&self.walk), puzzle, &mut cover.queue, budget)
                {
                    self.check_debt(owed, puzzle, range);
                    self.end_look(puzzle);
                }
            }
            Phase::Starting if self.walk.begin(puzzle, self.walk.start) => {
                self.phase = Phase::Arrived;
                self.is_unsure = true;
            }
            Phase::Starting => return self.next_start(puzzle, owed),
            Phase::Arrived => {
                self.arrive(puzzle, range, owed);
                if self.walk.moves >= range.least && self.walk.is_path(puzzle) {
                    return Break(Halt::Stopped);
                }
            }
            Phase::Circling(shore) => match shore.run(&self.walk, puzzle, budget) {
                Some(true) => self.phase = Phase::Looking(Look::new(&self.walk)),
                Some(false) => {
                    self.untried = Ways::NONE;
                    self.end_look(puzzle);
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
                    Prospect::Hope if owed.is_some() => self.phase = Phase::Recharting,
                    Prospect::Hope => {}
                    Prospect::NeedsMoves(moves) => self.put_off(moves, closing),
                    Prospect::Hopeless => self.untried = closing,
                }
                if matches!(self.phase, Phase::Searching) {
                    self.end_look(puzzle);
                }
            }
            Phase::Matching(test) => {
                let floor = &Floor::new(&puzzle.board, REQUIRED.without(USED));
                if let Some(passes) = test.run(cover, floor, budget) {
                    self.untried = if passes { self.untried } else { Ways::NONE };
                    self.end_look(puzzle);
                }
            }
            Phase::Searching => match self.untried.next().filter(|_| !self.is_dead()) {
                Some(way) => {
                    self.is_unsure |= !self.stays_in_reach(puzzle, range);
                    self.walk.forward(puzzle, way);
                    self.phase = Phase::Arrived;
                }
                None if self.walk.moves > 0 => {
                    // While looks are skipped, the fork that it goes back to may not have had one.
                    self.is_unsure = self.walk.at == self.walk.start
                        || cfg!(roomy) && (self.gap > 0 || self.is_unsure);
                    let later = Ways::after(self.walk.back(puzzle));
                    self.untried = self.ways(puzzle) & later;
                    if !self.is_dead() {
                        self.dead_from = NOT_DEAD;
                    }
                    if let Some(owed) = owed {
                        owed.go_back(&self.walk, false);
                    }
                }
                None => {
                    self.walk.end(puzzle);
                    self.dead_from = NOT_DEAD;
                    return self.next_start(puzzle, owed);
                }
            },
        }
        Continue(())
    }

    /// The lengths of the paths that can come now.
    #[inline(always)]
    fn range(&self, puzzle: &Puzzle<'_>) -> MoveRange {
        let bound = self.bound as usize;
        if self.is_deepening {
            MoveRange::exactly(bound)
        } else {
            puzzle.moves
        }
    }

    #[inline(always)]
    fn is_dead(&self) -> bool {
        cfg!(all(roomy, feature = "alloc")) && self.walk.moves as u32 >= self.dead_from
    }

    /// Shows `find_dead_end` the puzzle with the bounds of this pass, and the walk so far. If that returns some number
    /// of the walk's first moves which begin no path, the search gives them up. Returns whether it does.
    #[cfg(feature = "alloc")]
    pub(super) fn cut_dead_end(
        &mut self,
        conditions: &Conditions,
        mut workspace: &mut [u8],
        find_dead_end: impl FnOnce(&Puzzle<'_>, &Walk) -> Option<usize>,
    ) -> bool {
        if matches!(self.phase, Phase::Starting | Phase::Charting { .. }) {
            return false;
        }
        let mut puzzle = Puzzle::take(conditions, self.clues as usize, &mut workspace)
            .expect("the size has been checked");
        puzzle.moves = self.range(&puzzle);
        puzzle.rules = puzzle
            .rules
            .with_bounds(puzzle.moves)
            .with(Rule::ShortestFirst, false)
            .with(Rule::FirstPath, false);
        let Some(moves) = find_dead_end(&puzzle, &self.walk) else {
            return false;
        };
        self.dead_from = self.dead_from.min(moves as u32);
        self.next_bound = self.next_bound.min(self.bound + 1);
        true
    }

    /// Drops the head's untried moves if what the path owes does not fit the `range`.
    fn check_debt(&mut self, owed: &mut Owed<'_>, puzzle: &Puzzle<'_>, range: MoveRange) {
        match owed.fewest_moves(&self.walk, puzzle) {
            Some(moves) if moves <= range.most => {}
            Some(moves) => self.put_off(moves, Ways::NONE),
            None => self.untried = Ways::NONE,
        }
    }

    /// Goes on with the search after a look at a fork. The look has found hope if the fork still has its moves.
    #[inline(always)]
    fn end_look(&mut self, puzzle: &Puzzle<'_>) {
        self.phase = Phase::Searching;
        if cfg!(roomy) && (self.owes || puzzle.board.end() > SMALL_BOARD) {
            // Under a bound a path is short, so going on for too long costs little, and a look costs more.
            let gap = (self.gap + 1).saturating_mul(if self.owes { 8 } else { 2 }) - 1;
            let gap = usize::from(gap).min(puzzle.board.end()) as u16;
            self.gap = if self.untried.has_several() { gap } else { 0 };
            self.quiet = self.gap;
        }
    }

    #[inline(always)]
    fn arrive(&mut self, puzzle: &Puzzle<'_>, range: MoveRange, owed: Option<&mut Owed<'_>>) {
        self.untried = self.ways(puzzle);
        self.phase = Phase::Searching;
        if let Some(owed) = owed.filter(|_| self.untried != Ways::NONE) {
            self.check_debt(owed, puzzle, range);
        }
        if self.untried != Ways::NONE && self.walk.moves >= range.most {
            self.put_off(self.walk.moves + 1, Ways::NONE);
        } else if cfg!(roomy) && self.quiet > 0 {
            self.quiet -= u16::from(self.untried.has_several());
        } else if self.is_unsure && self.untried.has_several() {
            self.is_unsure = false;
            self.phase = match puzzle.clues.len() - self.walk.leg() {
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

    #[inline(always)]
    fn next_start(
        &mut self,
        puzzle: &Puzzle<'_>,
        owed: Option<&mut Owed<'_>>,
    ) -> ControlFlow<Halt> {
        if let Some(owed) = owed {
            owed.go_back(&self.walk, true);
        }
        // A loop starts on its first cell.
        let is_last = puzzle.start != ANYWHERE
            || puzzle.is_loop && puzzle.board.is(self.walk.start, REQUIRED);
        self.phase = Phase::Starting;
        self.walk.start += 1;
        if is_last || self.walk.start == puzzle.board.end() {
            let most = puzzle.moves.most.min(puzzle.board.end());
            if !self.is_deepening || self.next_bound > most as u32 {
                return Break(Halt::Done);
            }
            self.bound = core::mem::replace(&mut self.next_bound, NO_BOUND);
            self.walk.start = first_start(puzzle);
            // Only a look tells whether the colours allow this length.
            self.quiet = 0;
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
        let is_bounded = range.most != MoveRange::UNBOUNDED || walk.moves < range.least;
        // The goal that it is passing may be the last.
        if walk.missing > 0 || is_bounded || board.is(walk.at, GOAL) {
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
