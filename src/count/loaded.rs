//! A request in the workspace, as a plain problem or as a puzzle. This is the one seam between the two.
//!
//! All the code that only puzzles need is reached through a [`PuzzleCode`]. Firmware that never makes one, because it
//! uses no rule of ends, order or passages, does not link that code.

use super::context::Context;
use super::drawing::Drawing;
use super::number::Natural;
use super::plan::order::{Order, Plan};
use super::prefix::IndexQuery;
use super::random::Random;
use super::sweep::table::Table;
use super::sweep::{hashed, head};
use super::tally::Tally;
use super::tally::any::AnyTally;
use super::tally::diagram::Arcs;
use super::workspace::Workspace;
use crate::method::{Explanation, Method};
use crate::problem::marks::GOAL;
use crate::problem::puzzle::{Puzzle, STOP};
use crate::problem::{Board, Conditions, Junctions, Outline, Problem};
use crate::request::Request;
use crate::rules::RuleSet;
use crate::workspace::take;
use crate::{Error, Maze, Moves, Rule, Rules};

/// The steps of a question that a puzzle does in its own way.
pub(crate) trait PuzzleCode: Sync {
    fn load<'w>(&self, request: &Request<'_>, rest: &mut &'w mut [u8])
    -> Result<Loaded<'w>, Error>;

    fn take<'w>(
        &self,
        conditions: &Conditions,
        clues: usize,
        rest: &mut &'w mut [u8],
    ) -> Result<Loaded<'w>, Error>;

    /// As [`Problem::prune`], but it builds the `ground` that a sweep must cover, and leaves the puzzle as it is.
    fn prune(
        &self,
        puzzle: &Puzzle<'_>,
        ground: &mut Board<'_>,
        whole: &mut Outline,
        scratch: &mut [u8],
    ) -> Result<bool, Error>;

    fn sweep<'w>(
        &self,
        puzzle: &Puzzle<'_>,
        plan: &Plan<'_>,
        tally: &mut AnyTally<'_, 'w>,
        work: Workspace<'w, '_>,
    ) -> Result<Table<'w>, Error>;

    fn read_path<'w>(
        &self,
        puzzle: &mut Puzzle<'w>,
        drawing: &mut Drawing<'_>,
        random: &mut dyn Random,
    ) -> Result<Option<Moves<'w>>, Error>;

    /// Answers a query by walking along the path, and returns the length of its text.
    fn descend(
        &self,
        puzzle: &mut Puzzle<'_>,
        query: &mut IndexQuery<'_, '_>,
        recount: Recount<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<usize, Error>;

    /// `None` unless this code loads only the shortest paths.
    fn shortest_finder(&self) -> Option<Finder>;
}

/// Finds one path of a request, for a seed and in a workspace.
pub(crate) type Finder =
    for<'w> fn(&Request<'_>, u64, &'w mut [u8]) -> Result<Option<Moves<'w>>, Error>;

/// Whether the methods for plain problems take these `rules`, with or without moves down and right.
#[inline(always)]
pub(crate) const fn is_plain(rules: RuleSet) -> bool {
    Method::PlainSweep.fits(rules.with(Rule::DownRight, false))
}

pub(crate) struct Loaded<'w> {
    /// For a puzzle, its board is only room for the ground.
    pub(crate) problem: Problem<'w>,
    pub(crate) puzzle: Option<LinkedPuzzle<'w>>,
}

pub(crate) struct LinkedPuzzle<'w> {
    pub(crate) puzzle: Puzzle<'w>,
    pub(crate) code: &'static dyn PuzzleCode,
}

/// Sets a number to the count of a puzzle.
pub(crate) type Recount<'r> = &'r mut dyn FnMut(
    &LinkedPuzzle<'_>,
    &mut Natural<'_>,
    &mut Workspace<'_, '_>,
) -> Result<(), Error>;

/// All that a question works with. A small core no longer needs the caller's maze and rules, and drops them from its
/// stack.
pub(crate) struct Task<'w, 'c> {
    pub(crate) loaded: Loaded<'w>,
    /// The rest of the workspace.
    pub(crate) bytes: &'w mut [u8],
    pub(crate) context: Context<'c>,
    /// A host keeps the maze and the rules, so that a question can ask a listing or a builder first.
    pub(crate) source: [Option<(Maze<'c>, Rules<'c>)>; cfg!(roomy) as usize],
}

impl<'w, 'c> Task<'w, 'c> {
    #[inline(always)]
    pub(crate) fn new(loaded: Loaded<'w>, bytes: &'w mut [u8], context: Context<'c>) -> Self {
        Self {
            loaded,
            bytes,
            context,
            source: [None; cfg!(roomy) as usize],
        }
    }

    #[inline(always)]
    pub(crate) fn source(&self) -> Option<(Maze<'c>, Rules<'c>)> {
        self.source.first().copied().flatten()
    }

    /// Its fields, for one question.
    #[inline(always)]
    pub(crate) fn split(&mut self) -> (&mut Loaded<'w>, &'w mut [u8], &mut Context<'c>) {
        (
            &mut self.loaded,
            core::mem::take(&mut self.bytes),
            &mut self.context,
        )
    }
}

/// The puzzle that a problem is the ground of, if there is one.
#[derive(Clone, Copy)]
pub(crate) struct ProblemKind<'k>(pub(crate) Option<&'k LinkedPuzzle<'k>>);

impl<'w> Loaded<'w> {
    /// Reads the caller's maze and rules, for the only time. A request that is not plain needs the `code`.
    #[inline(always)]
    pub(crate) fn new(
        request: &Request<'_>,
        code: Option<&'static dyn PuzzleCode>,
        explanation: &mut Explanation,
        rest: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let rules = request.in_use;
        explanation.set_rules(rules);
        let is_plain = rules.has(Rule::DownRight)
            && is_plain(rules)
            && explanation.accepts(Method::Acyclic, rules)
            || explanation.accepts(Method::PlainSweep, rules);
        match code.filter(|_| !is_plain) {
            Some(code) => code.load(request, rest),
            None => Ok(Self {
                problem: Problem::load(request, rest)?,
                puzzle: None,
            }),
        }
    }

    /// Takes what was loaded at the front of `rest` in an earlier call, as it is.
    #[inline(always)]
    pub(crate) fn take(saved: &Saved, rest: &mut &'w mut [u8]) -> Result<Self, Error> {
        match saved.puzzle {
            Some((clues, code)) => code.take(&saved.conditions, clues, rest),
            None => Ok(Self {
                problem: Problem::take(saved.conditions, rest)?,
                puzzle: None,
            }),
        }
    }

    pub(crate) fn save(&self) -> Saved {
        let puzzle = self
            .puzzle
            .as_ref()
            .map(|linked| (linked.puzzle.clues.len(), linked.code));
        Saved {
            conditions: self.problem.conditions,
            puzzle,
        }
    }

    #[inline(always)]
    pub(crate) fn parts(&mut self) -> (&mut Problem<'w>, ProblemKind<'_>) {
        (&mut self.problem, ProblemKind(self.puzzle.as_ref()))
    }

    /// Takes away a puzzle's own room for the text of a path.
    #[inline(always)]
    pub(crate) fn puzzle_text(&mut self) -> Option<&'w mut [u8]> {
        self.puzzle
            .as_mut()
            .map(|linked| core::mem::take(&mut linked.puzzle.text))
    }

    /// The same, or for a plain problem room from `rest`.
    #[inline(always)]
    pub(crate) fn take_text(&mut self, rest: &mut &'w mut [u8]) -> Result<&'w mut [u8], Error> {
        self.puzzle_text()
            .map_or_else(|| take(rest, self.problem.board.end()), Ok)
    }

    /// The cells that end a corridor of the pruned board.
    #[inline(always)]
    pub(crate) fn junctions(&self) -> Junctions {
        let marks = if self.puzzle.is_some() { STOP } else { GOAL };
        Junctions {
            start: self.problem.conditions.start,
            marks,
        }
    }

    /// Erases the path that is drawn, and returns it. A plain path is written to `letters`. A puzzle's drawing can
    /// stand for several paths, of which `random` picks one.
    #[inline(always)]
    pub(crate) fn read_path(
        &mut self,
        drawing: &mut Drawing<'_>,
        letters: &'w mut [u8],
        random: &mut dyn Random,
    ) -> Result<Option<Moves<'w>>, Error> {
        if let Some(LinkedPuzzle { puzzle, code }) = &mut self.puzzle {
            return code.read_path(puzzle, drawing, random);
        }
        let moves = drawing.read_off(self.problem.conditions.start, letters);
        Ok(Some(Moves::close(letters, moves)))
    }
}

/// What [`Loaded::take`] needs. It borrows no workspace, so a C caller can keep it.
#[derive(Clone, Copy)]
pub(crate) struct Saved {
    conditions: Conditions,
    puzzle: Option<(usize, &'static dyn PuzzleCode)>,
}

impl<'k> ProblemKind<'k> {
    pub(crate) const PLAIN: Self = Self(None);

    #[inline(always)]
    pub(crate) fn is_puzzle(self) -> bool {
        self.0.is_some()
    }

    #[inline(always)]
    pub(crate) fn puzzle(self) -> Option<&'k Puzzle<'k>> {
        self.0.map(|linked| &linked.puzzle)
    }

    /// Gathers what paths can use as the `whole`. Returns false if that shows that there is no path.
    #[inline(always)]
    pub(crate) fn prune(
        self,
        problem: &mut Problem<'_>,
        whole: &mut Outline,
        scratch: &mut [u8],
    ) -> Result<bool, Error> {
        match self.0 {
            Some(LinkedPuzzle { puzzle, code }) => {
                code.prune(puzzle, &mut problem.board, whole, scratch)
            }
            None => problem.prune(whole, scratch),
        }
    }

    /// Runs the hashed sweep. It is always inlined, so that a plain problem links the sweep for this tally only.
    #[inline(always)]
    pub(crate) fn sweep<'w>(
        self,
        plan: &Plan<'_>,
        tally: AnyTally<'_, 'w>,
        work: Workspace<'w, '_>,
    ) -> Result<Table<'w>, Error> {
        if let Some(linked) = self.0 {
            return linked
                .code
                .sweep(&linked.puzzle, plan, &mut { tally }, work);
        }
        match tally {
            AnyTally::Exact(mut tally) => sweep_plain(plan, &mut tally, work),
            AnyTally::Residue(mut tally) => sweep_plain(plan, &mut tally, work),
            AnyTally::Longest(mut tally) => sweep_plain(plan, &mut tally, work),
            AnyTally::Arcs(tally) => sweep_plain(plan, tally, work),
        }
    }

    /// Leaves the layers of a diagram at the end of the workspace, and returns how many words they take.
    #[inline(always)]
    pub(crate) fn lay_out(
        self,
        note_bits: u32,
        plan: &Plan<'_>,
        work: Workspace<'_, '_>,
    ) -> Result<usize, Error> {
        let mut arcs = Arcs::new(note_bits);
        let table = self.sweep(plan, AnyTally::Arcs(&mut arcs), work)?;
        arcs.end(table.records, table.words)
    }
}

#[cfg_attr(not(roomy), inline(always))]
#[cfg_attr(roomy, inline(never))]
fn sweep_plain<'w, T: Tally<'w>>(
    plan: &Plan<'_>,
    tally: &mut T,
    work: Workspace<'w, '_>,
) -> Result<Table<'w>, Error> {
    match plan.order {
        Order::Moves(_) if cfg!(roomy) => head::sweep(plan, tally, work),
        _ => hashed::sweep(plan, tally, work),
    }
}
