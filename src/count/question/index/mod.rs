//! Between a path and its index: the chooser for `nth` and `index_of`. The walk along the path is in
//! [`prefix`](crate::count::prefix), and the methods differ in how they get its counts.

mod acyclic;
mod by_blocks;
mod by_listing;
mod cursor;
mod plain;
mod side;

use super::bits;
use super::total;
use crate::count::context::Context;
use crate::count::loaded::{LinkedPuzzle, Loaded, ProblemKind, Recount, Task};
use crate::count::number::Count;
use crate::count::prefix::IndexQuery;
use crate::count::sweep::acyclic::attempt;
use crate::count::tally::sums::Exact;
use crate::count::workspace::Workspace;
use crate::method::{Method, Verdict};
use crate::problem::acyclic::Acyclic;
use crate::problem::marks::GOAL;
use crate::problem::{Conditions, Problem, find_blocks};
use crate::request::Request;
use crate::workspace::take;
use crate::{Error, Moves};

/// A smaller maze is quick to count as a whole.
const LEAST_CELLS_FOR_BLOCKS: usize = if cfg!(test) { 40 } else { 4096 };

/// The path whose index has these decimal `digits`.
#[inline(always)]
pub(crate) fn nth<'w>(digits: &[u8], task: &mut Task<'w, '_>) -> Result<Moves<'w>, Error> {
    let source = task.source();
    let (loaded, mut bytes, context) = task.split();
    let text = loaded.take_text(&mut bytes)?;
    let query = &mut new_query(None, &loaded.problem, &mut bytes)?;
    query.index.parse(digits)?;
    if cfg!(roomy) && is_past_bound(query.index.as_count(), loaded, bytes) {
        return Err(Error::NoSuchPath);
    }
    if let Some((maze, rules)) = &source
        && let Some(length) = by_listing::nth(
            query.index.as_count(),
            &Request::new(maze, rules)?,
            text,
            bytes,
            context,
        )?
    {
        return Ok(Moves::close(text, length));
    }
    let length = run(query, text, loaded, &mut Workspace { bytes, context })?;
    Ok(Moves::close(text, length))
}

#[inline(always)]
pub(crate) fn index_of<'w>(path: &[u8], task: &mut Task<'w, '_>) -> Result<Count<'w>, Error> {
    let (loaded, mut bytes, context) = task.split();
    let mut query = new_query(Some(path), &loaded.problem, &mut bytes)?;
    let text = loaded.puzzle_text().unwrap_or_default();
    run(&mut query, text, loaded, &mut Workspace { bytes, context })?;
    Ok(query.index.into_count())
}

#[inline(always)]
pub(super) fn new_query<'p, 'w>(
    path: Option<&'p [u8]>,
    problem: &Problem<'_>,
    bytes: &mut &'w mut [u8],
) -> Result<IndexQuery<'p, 'w>, Error> {
    Ok(IndexQuery {
        path,
        index: total::number(problem, bytes)?,
        count: total::number(problem, bytes)?,
    })
}

/// Whether a large `index` is above a bound on the count that takes no sweep.
fn is_past_bound(index: Count<'_>, loaded: &mut Loaded<'_>, mut bytes: &mut [u8]) -> bool {
    let (problem, kind) = loaded.parts();
    index.limbs().len() > 1
        && take(&mut bytes, problem.board.end())
            .and_then(|cells| bits::of_problem(&mut problem.copy_to(cells), kind, bytes))
            .is_ok_and(|bits| index.is_past(bits))
}

/// Answers a query, and returns the length of the path's text. `letters` has room for that text, but may be empty for
/// a plain path that is given.
pub(super) fn run(
    query: &mut IndexQuery<'_, '_>,
    letters: &mut [u8],
    loaded: &mut Loaded<'_>,
    work: &mut Workspace<'_, '_>,
) -> Result<usize, Error> {
    let Loaded { problem, puzzle } = loaded;
    let Conditions {
        cells,
        start,
        rules,
        ..
    } = problem.conditions;
    work.context
        .begin_moves(query.path.map_or(cells - 1, <[u8]>::len));
    let by_counts =
        |graph: &Acyclic<'_>, work: Workspace<'_, '_>| acyclic::run(graph, query, letters, work);
    // A small build saves that code, and counts such a problem afresh at each fork.
    if cfg!(roomy)
        && let Some(outcome) = attempt(
            problem,
            ProblemKind(puzzle.as_ref()),
            false,
            work,
            by_counts,
        )?
    {
        return outcome;
    } else if let Some(linked) = puzzle {
        return run_on_puzzle(query, letters, linked, problem, work);
    }
    if let Some(path) = query.path {
        plain::check(problem, path, work.bytes)?;
    }
    work.context.report()?;

    // With the dead ends walled up, only forks that lead somewhere cost a count. Too little room for that is no error
    // yet, because the first path's index takes no count at all.
    let is_pruned = !problem.board.is(start, GOAL)
        && find_blocks(&mut problem.board, start, work.bytes) == Ok(true);
    let is_large = cells >= LEAST_CELLS_FOR_BLOCKS;
    if work
        .context
        .explanation
        .accepts_if(Method::IndexByBlocks, rules, || is_pruned && is_large)
    {
        let attempt = |context: &mut Context<'_>| {
            by_blocks::run(
                query,
                letters,
                problem,
                Workspace {
                    bytes: work.bytes,
                    context,
                },
            )
        };
        match work.context.attempt(Method::IndexByBlocks, attempt)? {
            Some(moves) => return Ok(moves),
            None => work.context.restart_moves(),
        }
    }
    match cfg!(roomy) && is_pruned {
        true => cursor::descend(query, letters, problem, work),
        false => plain::descend(query, letters, problem, &mut plain::Recounts, work),
    }
}

/// A puzzle is always counted afresh at each fork.
#[inline(never)] // Keeps its frame off the stack of a plain problem.
fn run_on_puzzle(
    query: &mut IndexQuery<'_, '_>,
    text: &mut [u8],
    linked: &mut LinkedPuzzle<'_>,
    problem: &mut Problem<'_>,
    work: &mut Workspace<'_, '_>,
) -> Result<usize, Error> {
    let LinkedPuzzle { puzzle, code } = linked;
    for method in [Method::IndexByBlocks, Method::IndexByDiagram] {
        work.context
            .explanation
            .accepts_if(method, puzzle.rules, || false);
    }
    work.context
        .explanation
        .record(Method::Recount, Verdict::Answered);
    let recount: Recount<'_> = &mut |narrowed, count, work| {
        problem.conditions = narrowed.puzzle.conditions();
        total::count(
            count,
            Exact::default(),
            problem,
            ProblemKind(Some(narrowed)),
            work,
        )
    };
    code.descend(&mut puzzle.with_text(text), query, recount, work)
}
