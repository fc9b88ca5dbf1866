//! Between a path and its place in alphabetical order.

mod walk;

#[cfg_attr(not(roomy), path = "../../../absent/by_blocks.rs")]
mod by_blocks;

use super::total;
use crate::count::meter::Meter;
use crate::count::number::Count;
use crate::count::sweep::downhill::Counts;
use crate::problem::{Problem, find_blocks, marks::GOAL};
use crate::workspace::take;
use crate::{Error, Moves};
use walk::{Errand, Walk};

/// The path whose index has these decimal `digits`.
pub(crate) fn nth<'w>(
    problem: Problem<'_>,
    digits: &[u8],
    mut scratch: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<Moves<'w>, Error> {
    let letters = take(&mut scratch, problem.board.end())?;
    let index = &mut total::number(&problem, &mut scratch)?;
    index.parse(digits)?;
    let moves = run(
        problem,
        &mut Errand::Find { index, letters },
        scratch,
        meter,
    )?;
    Ok(Moves::close(letters, moves))
}

pub(crate) fn index_of<'w>(
    problem: Problem<'_>,
    path: &[u8],
    mut scratch: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<Count<'w>, Error> {
    let mut number = total::number(&problem, &mut scratch)?;
    let index = &mut number;
    run(problem, &mut Errand::Place { index, path }, scratch, meter)?;
    Ok(number.into_count())
}

/// Does what makes the counts fewer or cheaper, as far as there is room. Too little for that is no
/// error, because the first path's index takes no count at all. Gives the length of the path.
fn run(
    mut problem: Problem<'_>,
    errand: &mut Errand<'_, '_>,
    mut scratch: &mut [u8],
    meter: &mut Meter<'_>,
) -> Result<usize, Error> {
    let total = total::number(&problem, &mut scratch)?;
    let mut walk = Walk::new(&mut problem, total, scratch, meter)?;
    let most_moves = match errand {
        Errand::Find { letters, .. } => letters.len() - 1,
        Errand::Place { path, .. } if walk.is_path(path) => path.len(),
        Errand::Place { .. } => return Err(Error::NotAPath),
    };
    walk.meter.begin_moves(most_moves);
    walk.meter.report()?;

    let (board, start) = (&mut walk.problem.board, walk.problem.conditions.start);
    if walk.problem.conditions.is_downhill {
        if Counts::take(&walk.problem, true, &mut &mut *walk.scratch).is_ok() {
            let mut counts = Counts::take(&walk.problem, true, &mut walk.scratch)?;
            counts.sweep_back(&walk.problem.board, walk.meter)?;
            return walk.run(errand, Some(&mut counts));
        }
    } else if !board.is(start, GOAL) && find_blocks(board, start, walk.scratch) == Ok(true) {
        if let Some(moves) = by_blocks::run(&mut walk, errand)? {
            return Ok(moves);
        }
        walk.meter.begin_moves(most_moves);
    }
    walk.run(errand, None)
}
