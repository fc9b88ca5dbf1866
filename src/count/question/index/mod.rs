//! Between a path and its place in alphabetical order.

#[cfg_attr(not(roomy), path = "../../../absent/shortcuts.rs")]
mod shortcuts;
mod walk;

use super::total;
use crate::count::meter::Meter;
use crate::count::number::Count;
use crate::count::workspace::Workspace;
use crate::problem::marks::GOAL;
use crate::problem::{Problem, find_blocks};
use crate::workspace::take;
use crate::{Error, Moves};
use walk::{Errand, Walk};

/// The path whose index has these decimal `digits`.
#[inline(always)]
pub(crate) fn nth<'w>(
    digits: &[u8],
    problem: &mut Problem<'_>,
    mut bytes: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<Moves<'w>, Error> {
    let letters = take(&mut bytes, problem.board.end())?;
    let (_, moves) = run(&mut Errand::Find(digits, letters), problem, bytes, meter)?;
    Ok(Moves::close(letters, moves))
}

#[inline(always)]
pub(crate) fn index_of<'w>(
    path: &[u8],
    problem: &mut Problem<'_>,
    bytes: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<Count<'w>, Error> {
    Ok(run(&mut Errand::Place(path), problem, bytes, meter)?.0)
}

/// Gives what the errand leaves of the index, and the moves of the path.
fn run<'w>(
    errand: &mut Errand<'_>,
    problem: &mut Problem<'_>,
    mut bytes: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<(Count<'w>, usize), Error> {
    let spare = take(&mut bytes, problem.board.end())?;
    let mut index = total::number(problem, &mut bytes)?;
    let walk = &mut Walk::new(problem, spare, &mut index, Workspace { bytes, meter })?;
    let most_moves = match errand {
        Errand::Find(digits, letters) => walk.index.parse(digits).map(|()| letters.len() - 1)?,
        Errand::Place(path) if walk.is_path(path) => path.len(),
        Errand::Place(_) => return Err(Error::NotAPath),
    };
    walk.work.meter.begin_moves(most_moves);
    walk.work.meter.report()?;

    // Too little room to prune is no error yet, because the first path's index takes no count at all.
    let (Problem { board, conditions }, scratch) = (&mut *walk.problem, &mut *walk.work.bytes);
    let is_pruned = !conditions.is_downhill
        && !board.is(conditions.start, GOAL)
        && find_blocks(board, conditions.start, scratch) == Ok(true);
    let moves = shortcuts::run(walk, errand, is_pruned)?;
    Ok((index.into_count(), moves))
}
