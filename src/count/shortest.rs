//! Turns the rule `shortest` into other rules, so that no sweep needs to know it.

use super::context::Context;
use super::question::find::any_path;
use crate::method::{Method, Verdict};
use crate::request::Request;
use crate::rules::MoveRange;
use crate::{Error, Maze, Rules};

/// Returns true if the board is to be [trimmed](crate::problem::trim). If not, it has replaced the rule by a bound on the moves.
pub(super) fn settle(
    maze: &Maze<'_>,
    rules: &mut Rules<'_>,
    scratch: &mut [u8],
    context: &mut Context<'_>,
) -> Result<bool, Error> {
    let in_use = Request::new(maze, rules)?.in_use;
    if context.explanation.accepts(Method::Trim, in_use) {
        context.explanation.set_rules(in_use);
        context.explanation.record(Method::Trim, Verdict::Answered);
        return Ok(true);
    }
    maze.refuse_costs()?;
    *rules = rules.shortest(false);
    let before = context.explanation;
    let moves = fewest_moves(maze, *rules, scratch, context)?;
    context.end_moves();
    context.explanation = before;
    context
        .explanation
        .record(Method::Bisection, Verdict::Answered);
    // Every method sees at once that no path has more moves than there are cells.
    let impossible = MoveRange::exactly(maze.rows() * maze.columns() + 1);
    *rules = moves.map_or(rules.with_moves(impossible), |moves| rules.max_moves(moves));
    Ok(false)
}

/// The moves of a shortest path that keeps the `rules`, if there is a path.
fn fewest_moves(
    maze: &Maze<'_>,
    rules: Rules<'_>,
    scratch: &mut [u8],
    context: &mut Context<'_>,
) -> Result<Option<usize>, Error> {
    let mut find = |most| {
        let rules = &rules.max_moves(most);
        let path = any_path(&Request::new(maze, rules)?, 0, scratch, context)?;
        Ok::<_, Error>(path.map(|path| path.len()))
    };
    let Some(mut best) = find(rules.moves.most)? else {
        return Ok(None);
    };
    // The first path is often a shortest one, which one more try shows.
    let (mut least, mut bound) = (rules.moves.least, best.saturating_sub(1));
    while least < best {
        match find(bound)? {
            Some(moves) => best = moves,
            None => least = bound + 1,
        }
        bound = least.midpoint(best);
    }
    Ok(Some(best))
}
