//! Where the walk of a stalled listing has gone wrong: the first of its moves after which no path is left.

use super::total;
use crate::count::context::Context;
use crate::count::loaded::ProblemKind;
use crate::count::puzzle::narrowed;
use crate::count::tally::sums::Exact;
use crate::count::workspace::Workspace;
use crate::problem::Problem;
use crate::problem::puzzle::{Puzzle, Walk};
use crate::{Error, Move};

/// The fewest of the `walk`'s first moves that begin no path, as far as counts in this `scratch` can tell. The later
/// moves leave less of the maze, so those counts may fit even where the maze is wide. If one does not, it clears
/// `is_certain`.
pub(crate) fn find(
    puzzle: &Puzzle<'_>,
    walk: &Walk,
    scratch: &mut [u8],
    is_certain: &mut bool,
) -> Option<usize> {
    let mut is_dead = |moves: usize| {
        let ways = (0..moves).map(|index| walk.way(puzzle, index));
        let answer = has_no_path(puzzle, walk.start, ways, scratch);
        *is_certain &= answer.is_ok();
        answer == Ok(true)
    };
    if !is_dead(walk.moves) {
        return None;
    }
    let (mut untested, mut dead) = (0, walk.moves);
    while untested < dead {
        let middle = untested.midpoint(dead);
        if is_dead(middle) {
            dead = middle;
        } else {
            untested = middle + 1;
        }
    }
    Some(dead)
}

fn has_no_path(
    puzzle: &Puzzle<'_>,
    start: usize,
    ways: impl Iterator<Item = Move>,
    mut bytes: &mut [u8],
) -> Result<bool, Error> {
    let linked = &narrowed(puzzle, start, ways, &mut bytes)?;
    let ground = &mut Problem::take(linked.puzzle.conditions(), &mut bytes)?;
    let count = &mut total::number(ground, &mut bytes)?;
    let work = &mut Workspace {
        bytes,
        context: &mut Context::default(),
    };
    total::count(
        count,
        Exact::default(),
        ground,
        ProblemKind(Some(linked)),
        work,
    )?;
    Ok(count.as_count().is_zero())
}
