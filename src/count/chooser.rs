//! The chooser for every question that a sweep answers. It prunes the problem, cuts it into blocks, has each planned
//! and swept, and tries another method if one runs out of workspace.
//!
//! Every path goes through the same chain of blocks (see `problem::blocks`), so a question can be
//! answered for each block by itself, and each block has a plan of its own.

use super::context::Context;
use super::loaded::{ProblemKind, is_plain};
use super::measure::Measure;
use super::plan::choice::planner::Planner;
use super::plan::order::{Demand, Plan, rough_cost};
use super::plan::ranked::Ranked;
use super::sweep::acyclic;
use super::sweep::walks::{self, Walks};
use super::workspace::Workspace;
use crate::method::{Method, Verdict};
use crate::problem::acyclic::Acyclic;
use crate::problem::marks::{GATE, GOAL, INSIDE};
use crate::problem::puzzle::Puzzle;
use crate::problem::{Conditions, Outline, Problem, Region};
use crate::{Error, Move};

/// Puts an answer together from those for the regions that a path goes through in turn.
///
/// A failed attempt cannot leave anything in the answer. Only `sweep` is tried again with another plan, and it
/// cannot change the question. After any other failure the chooser calls `begin` or gives up.
pub(crate) trait Question {
    /// What a sweep finds out about one region. It may borrow the workspace.
    type Part<'p>;

    /// What it wants of each sweep.
    fn measure(&self, conditions: &Conditions) -> Measure;

    /// Begins, or begins again, with the answer for the empty path.
    fn begin(&mut self);

    /// Adds a block of two cells, which every path crosses by this move.
    fn cross(&mut self, _at: usize, _way: Move) {}

    /// Sweeps a region, and takes all the room that `add` will need.
    fn sweep<'p>(
        &self,
        kind: ProblemKind<'_>,
        plan: &Plan<'_>,
        bytes: &'p mut [u8],
        context: &mut Context<'_>,
    ) -> Result<Self::Part<'p>, Error>;

    /// Adds a region's part to the answer.
    fn add(
        &mut self,
        part: Self::Part<'_>,
        plan: &Plan<'_>,
        context: &mut Context<'_>,
    ) -> Result<(), Error>;

    /// Answers a whole problem that has no cycles.
    fn acyclic(&mut self, graph: &Acyclic<'_>, work: Workspace<'_, '_>) -> Result<(), Error>;

    /// Answers a whole puzzle from the tally of its paths, if the question's measure [asks for that](Measure::is_by_walks).
    fn add_walks(&mut self, _: &Walks<'_>, _: Workspace<'_, '_>) -> Result<(), Error> {
        Ok(())
    }

    /// The words at the end of the workspace that hold the answer so far. A sweep gets the rest.
    fn kept(&self) -> usize {
        0
    }

    /// After `add`, merges what the sweep has left just before those words into them.
    fn keep(&mut self, _: Workspace<'_, '_>) -> Result<(), Error> {
        Ok(())
    }
}

/// How the chain of blocks is cut into regions. Each is tried if those before it have found no room.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cut {
    /// Tries the ranked method on the whole chain, if one block is most of it. A wall near a corner can cut an open
    /// grid at cells that suit that method worse than the start and the goal do.
    WholeIfRanked,
    Blocks,
    /// Putting the blocks' answers together takes room too, so one sweep of all may need less.
    Whole,
}

/// Answers a question about a problem, whose board it changes. Returns false if it is clear without a sweep that there is no path.
pub(crate) fn answer(
    question: &mut impl Question,
    problem: &mut Problem<'_>,
    kind: ProblemKind<'_>,
    work: &mut Workspace<'_, '_>,
) -> Result<bool, Error> {
    let Conditions { start, rules, .. } = problem.conditions;
    debug_assert!(
        kind.is_puzzle() != is_plain(rules),
        "a plain method would take a puzzle's ground"
    );
    let by_length = question.measure(&problem.conditions).by_length;
    let answered = acyclic::attempt(problem, kind, by_length, work, |graph, mut work| {
        question.begin();
        question.acyclic(graph, work.reborrow())?;
        question.keep(work)
    })?;
    if answered.is_some() {
        return Ok(true);
    }
    question.begin();
    // The empty path needs no workspace.
    if rules.is_empty() && problem.board.is(start, GOAL) {
        return Ok(true);
    }
    let chain = &mut Outline::whole(start);
    let has_path = kind.prune(problem, chain, work.bytes)?;
    if !has_path || chain.cells == 1 {
        return Ok(has_path);
    }

    let (measure, cells) = (&question.measure(&problem.conditions), chain.cells);
    if cfg!(roomy)
        && let Some(puzzle) = kind.puzzle().filter(|_| measure.is_by_walks)
        && answer_by_walks(question, puzzle, &chain.on(&problem.board), work)?
    {
        return Ok(true);
    }
    let can_cut = work
        .context
        .explanation
        .accepts_if(Method::Blocks, measure.rules, || problem.board.has(GATE));
    let mut cut = if can_cut { Cut::Blocks } else { Cut::Whole };
    if can_cut
        && Ranked::may_take(chain, measure)
        && 2 * chain.largest_block(&mut problem.board, work.bytes)? > cells
    {
        cut = Cut::WholeIfRanked;
    }
    loop {
        let before = work.context.explanation;
        let demand = match cut {
            Cut::WholeIfRanked => Demand::OnlyRanked,
            // What is kept of one block must not depend on the workspace, or a larger one could leave less room.
            Cut::Blocks if measure.is_kept => Demand::OnlyTheBest,
            _ => Demand::Any,
        };
        work.context.begin(cells);
        if can_cut {
            chain.restart(&mut problem.board, start, cut == Cut::Blocks);
        }
        let outcome = loop {
            let free = work.without_last_words(question.kept()).bytes;
            let next = if can_cut {
                chain.next(&mut problem.board, free)
            } else {
                Ok(Some(chain.on(&problem.board)))
            };
            let Ok(Some(region)) = next else {
                break next.map(drop);
            };
            let outcome = sweep_region(question, kind, &region, measure, demand, work);
            if outcome.is_err() || !can_cut {
                break outcome;
            }
            work.context.pass_block(region.cells);
        };
        let explanation = &mut work.context.explanation;
        let Err(error) = outcome else {
            match cut {
                Cut::Blocks => explanation.record(Method::Blocks, Verdict::Answered),
                Cut::WholeIfRanked => explanation.record(Method::Blocks, Verdict::Slower),
                Cut::Whole => {}
            }
            return Ok(true);
        };
        explanation.withdraw_answers(&before, Verdict::NoRoom);
        cut = match (error, cut) {
            (Error::WorkspaceTooSmall, Cut::WholeIfRanked) => Cut::Blocks,
            (Error::WorkspaceTooSmall, Cut::Blocks) => Cut::Whole,
            // The blocks were narrow enough, so more workspace would do.
            (Error::FrontierTooWide, Cut::Whole) if can_cut => {
                return Err(Error::WorkspaceTooSmall);
            }
            _ => return Err(error),
        };
        if cut == Cut::Whole {
            explanation.record(Method::Blocks, Verdict::NoRoom);
        }
        question.begin();
    }
}

/// Counts a puzzle's paths one by one, if that is likely to be quicker than a sweep of its ground.
fn answer_by_walks(
    question: &mut impl Question,
    puzzle: &Puzzle<'_>,
    ground: &Region<'_>,
    work: &mut Workspace<'_, '_>,
) -> Result<bool, Error> {
    let Workspace { mut bytes, context } = work.reborrow();
    let is_quicker = || {
        walks::likely_steps(puzzle, ground.cells)
            .is_some_and(|steps| steps < rough_cost(ground, bytes))
    };
    if !context
        .explanation
        .accepts_if(Method::Walks, puzzle.rules, is_quicker)
    {
        return Ok(false);
    }
    let outcome = context.attempt(Method::Walks, |context| {
        let walks = Walks::count(puzzle, &mut bytes, context)?;
        question.add_walks(&walks, Workspace { bytes, context })?;
        question.keep(Workspace { bytes, context })
    })?;
    if outcome.is_none() {
        question.begin();
    }
    Ok(outcome.is_some())
}

/// After [`answer`] has failed with this `error` for a question that keeps its sweep, whether to answer by counts
/// instead. If so, it takes the marks of that attempt off the problem.
#[inline(always)]
pub(crate) fn falls_back_on_counts(
    error: Error,
    problem: &mut Problem<'_>,
    context: &mut Context<'_>,
) -> bool {
    let Conditions { cells, rules, .. } = problem.conditions;
    let does = (error == Error::WorkspaceTooSmall && !context.may_grow
        || error == Error::FrontierTooWide)
        && context.explanation.accepts(Method::ByCounts, rules);
    if does {
        problem.board.unmark_all(0..cells, GATE | INSIDE);
        context
            .explanation
            .record(Method::ByCounts, Verdict::Answered);
    }
    does
}

/// Adds a region to the answer, by the first plan that fits.
#[inline(always)]
fn sweep_region(
    question: &mut impl Question,
    kind: ProblemKind<'_>,
    region: &Region<'_>,
    measure: &Measure,
    demand: Demand,
    work: &mut Workspace<'_, '_>,
) -> Result<(), Error> {
    if let Some(way) = region.bridge().filter(|_| !kind.is_puzzle()) {
        question.cross(region.entry, way);
        return Ok(());
    }
    let mut planner = Planner::new(measure, demand, &mut work.context.explanation);
    loop {
        let plan = &mut Plan::new(*region, measure);
        let mut free = work.without_last_words(question.kept());
        planner.make(plan, &mut free)?;
        match question.sweep(kind, plan, free.bytes, free.context) {
            Ok(part) => question.add(part, plan, free.context)?,
            Err(Error::WorkspaceTooSmall)
                if planner.rule_out(plan, &mut free.context.explanation) =>
            {
                continue;
            }
            Err(error) => return Err(error),
        }
        planner.record_answer(plan, &mut free.context.explanation);
        return question.keep(work.reborrow());
    }
}
