//! Looks ahead from the head of a puzzle's walk: a breadth-first flood of the free cells, a cell a step.
//!
//! It goes on from a clue only when it has run dry, and only from the next in turn. There is no hope if
//! it misses a required cell or every goal, finds a clue too far off, finds two required cells that
//! must each be the last, or leaves no length by the colours.

use crate::budget::Budget;
use crate::problem::cover::End;
use crate::problem::marks::{GOAL, REQUIRED, SEEN};
use crate::problem::puzzle::{Puzzle, Walk};
use crate::problem::{Census, Queue, Span};
use crate::rules::MoveRange;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prospect {
    Hope,
    /// A path has at least this many moves, which are too many.
    NeedsMoves(usize),
    Hopeless,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum LookStage {
    Begin,
    Flood,
    /// Taking the marks off. The flood may have stopped early, because it had seen enough or met the bound.
    Tidy,
    TidyEarly,
    TidyAtBound,
    TidyHopeless,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    stage: LookStage,
    /// Whether a cell must be the last, and whether `goal` is the only one that can be.
    has_last: bool,
    has_one_goal: bool,
    goal: End,
    visited: u32,
    queued: u32,
    /// The moves to the cells that are being visited, and where in the queue those end. Once the flood has
    /// gone on from a clue, only its parity is right.
    level: u32,
    level_end: u32,
    /// The clues that it has gone on from, and the fewest moves to the last of them or to the next.
    leg: u32,
    fewest: u32,
    /// Of the cells in reach. The head has colour 0, and a goal stands for a cell after the path's end.
    census: Census,
}

impl Look {
    pub(super) fn new(walk: &Walk) -> Self {
        Self {
            stage: LookStage::Begin,
            has_last: false,
            has_one_goal: false,
            goal: End::NONE,
            visited: 0,
            queued: 0,
            level: 1,
            level_end: 0,
            leg: walk.leg() as u32,
            fewest: 0,
            census: Census::default(),
        }
    }

    /// Takes one step, which the caller has charged to the budget, and as many more as the budget allows. Returns
    /// `None` if it has not finished.
    #[inline(never)]
    pub(super) fn run(
        &mut self,
        walk: &Walk,
        range: MoveRange,
        puzzle: &mut Puzzle<'_>,
        queue: &mut Queue<'_>,
        budget: &mut Budget,
    ) -> Option<Prospect> {
        queue.span = Span {
            visited: self.visited as usize,
            length: self.queued as usize,
        };
        loop {
            match self.stage {
                LookStage::Begin => self.go_on_from(walk.at, walk, puzzle, queue),
                LookStage::Flood => match queue.pop() {
                    Some(at) => self.visit(at, walk, range, puzzle, queue),
                    None => self.pass_clue(walk, puzzle, queue),
                },
                _ if queue.span.length == 0 => return Some(self.verdict(walk, range)),
                _ => {
                    queue.span.length -= 1;
                    puzzle
                        .board
                        .unmark(queue.cells.get(queue.span.length), SEEN);
                }
            }
            if !budget.spend() {
                self.visited = queue.span.visited as u32;
                self.queued = queue.span.length as u32;
                return None;
            }
        }
    }

    /// After a look with hope, the ends for a cover of the cells ahead.
    pub(super) fn ends_of_tour(&self, walk: &Walk, puzzle: &Puzzle<'_>) -> [End; 2] {
        let last = match self.has_one_goal {
            _ if puzzle.is_loop => End::at(walk.start),
            true => self.goal,
            false => End::FREE,
        };
        [End::at(walk.at), last]
    }

    /// Begins a flood from the head or from a clue.
    fn go_on_from(
        &mut self,
        at: usize,
        walk: &Walk,
        puzzle: &mut Puzzle<'_>,
        queue: &mut Queue<'_>,
    ) {
        self.stage = LookStage::Flood;
        self.level = self.fewest;
        self.spread(at, walk, puzzle, queue);
        self.level += 1;
        self.level_end = queue.span.length as u32;
    }

    #[inline(always)]
    fn spread(&mut self, at: usize, walk: &Walk, puzzle: &mut Puzzle<'_>, queue: &mut Queue<'_>) {
        for way in puzzle.board.exits(at) {
            let next = puzzle.board.after(at, way);
            if walk.is_free(puzzle, next) {
                if !puzzle.board.is(next, SEEN) {
                    puzzle.board.mark(next, SEEN);
                    queue.push(next);
                }
            } else if walk.closes_by(puzzle, next, way) && at != walk.at {
                self.meet_goal(walk, puzzle, self.level + 1);
                self.census.goals[(self.level as usize + 1) % 2] = true;
            }
        }
    }

    #[inline(always)]
    fn visit(
        &mut self,
        at: usize,
        walk: &Walk,
        range: MoveRange,
        puzzle: &mut Puzzle<'_>,
        queue: &mut Queue<'_>,
    ) {
        if queue.span.visited as u32 > self.level_end {
            self.level += 1;
            self.level_end = queue.span.length as u32;
        }
        let (colour, moves) = (self.level as usize % 2, walk.moves + self.level as usize);
        let has_clues_left = walk.leg() < puzzle.clues.len();
        if moves > range.most && !has_clues_left {
            return self.stage = LookStage::TidyAtBound;
        }
        let (is_required, is_goal) = (puzzle.board.is(at, REQUIRED), puzzle.board.is(at, GOAL));
        self.census.add(colour, false, is_required);
        if is_required && !has_clues_left {
            self.fewest = self.level;
        }
        // Beside the head, a cell has one more way in.
        let is_beside_head = self.level == 1 && self.leg as usize == walk.leg();
        let is_dead_end = || walk.passages_left(puzzle, at).len() + usize::from(is_beside_head) < 2;
        if is_required && (is_dead_end() || puzzle.stops_at(at)) {
            if !is_goal || core::mem::replace(&mut self.has_last, true) {
                return self.stage = LookStage::TidyHopeless;
            }
            self.census.goals = [false; 2];
            self.goal = End::NONE;
            self.add_goal(at, walk, puzzle);
        } else if is_goal && !self.has_last {
            self.add_goal(at, walk, puzzle);
        }
        if puzzle.is_clue(at) {
            if self.leg as usize == walk.leg() && puzzle.clues[walk.leg()].at() == at {
                self.fewest = self.level;
            }
        } else if !puzzle.stops_at(at) {
            self.spread(at, walk, puzzle, queue);
        }
        let has_goal = self.census.goals != [false; 2];
        if has_goal
            && walk.missing == 0
            && moves >= range.least
            && walk.moves + self.fewest as usize <= range.most
        {
            self.stage = LookStage::TidyEarly;
        }
    }

    fn add_goal(&mut self, at: usize, walk: &Walk, puzzle: &Puzzle<'_>) {
        self.meet_goal(walk, puzzle, self.level);
        self.census.goals[(self.level as usize + 1) % 2] = true;
        self.has_one_goal = self.goal == End::NONE;
        self.goal = End::at(at);
    }

    /// No path is shorter than the way to the first goal.
    fn meet_goal(&mut self, walk: &Walk, puzzle: &Puzzle<'_>, level: u32) {
        if self.census.goals == [false; 2] && walk.leg() == puzzle.clues.len() {
            self.fewest = self.fewest.max(level);
        }
    }

    /// When the flood has run dry, goes on from the next clue, if there is one and it is in reach.
    fn pass_clue(&mut self, walk: &Walk, puzzle: &mut Puzzle<'_>, queue: &mut Queue<'_>) {
        let leg = self.leg as usize;
        let Some(clue) = puzzle.clues.get(leg) else {
            return self.stage = LookStage::Tidy;
        };
        if leg > walk.leg() {
            self.fewest += puzzle.apart(puzzle.clues[leg - 1].at(), clue.at());
        }
        let soonest = walk.moves as u32 + self.fewest;
        let wait = clue.moves().unwrap_or(soonest).checked_sub(soonest);
        match wait.filter(|wait| wait % 2 == 0 && puzzle.board.is(clue.at(), SEEN)) {
            Some(wait) => (self.leg, self.fewest) = (self.leg + 1, self.fewest + wait),
            None => return self.stage = LookStage::TidyHopeless,
        }
        if !puzzle.stops_at(clue.at()) {
            self.go_on_from(clue.at(), walk, puzzle, queue);
        }
    }

    fn verdict(&self, walk: &Walk, range: MoveRange) -> Prospect {
        // A loop's last move leads to its start, and any other path's would lead past its end.
        let beyond = usize::from(self.goal != End::NONE);
        let least = range
            .least
            .saturating_sub(walk.moves)
            .max(self.fewest as usize);
        let has_all = self.census.required[0] + self.census.required[1] == walk.missing;
        let fewest = self
            .census
            .fewest_moves(0, least + beyond)
            .filter(|_| has_all);
        match (self.stage, fewest.map(|moves| walk.moves + moves - beyond)) {
            (LookStage::TidyEarly, _) => Prospect::Hope,
            (LookStage::TidyHopeless, _) => Prospect::Hopeless,
            (_, Some(moves)) if moves <= range.most => Prospect::Hope,
            (LookStage::TidyAtBound, _) => Prospect::NeedsMoves(range.most + 1),
            (_, Some(moves)) => Prospect::NeedsMoves(moves),
            (_, None) => Prospect::Hopeless,
        }
    }
}
