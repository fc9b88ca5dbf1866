//! A bound on the number of paths that takes no sweep.

use crate::Error;
use crate::count::loaded::{ProblemKind, Task};
use crate::problem::{Conditions, Outline, Problem, Region};

/// A number of bits that holds the count.
pub(crate) fn bits(task: &mut Task<'_, '_>) -> Result<usize, Error> {
    let (problem, kind) = task.loaded.parts();
    of_problem(problem, kind, task.bytes)
}

/// The same for a problem, which it prunes.
pub(crate) fn of_problem(
    problem: &mut Problem<'_>,
    kind: ProblemKind<'_>,
    scratch: &mut [u8],
) -> Result<usize, Error> {
    let whole = &mut Outline::whole(problem.conditions.start);
    if !kind.prune(problem, whole, scratch)? {
        return Ok(0);
    }
    // That bound is for paths with the same ends. A puzzle's may have any two.
    let for_ends = if kind.is_puzzle() {
        2 * whole.cells.next_power_of_two().ilog2() as usize
    } else {
        0
    };
    Ok(of_pruned(&whole.on(&problem.board), &problem.conditions) + for_ends)
}

/// The same for a plain problem that has been pruned.
#[inline(always)]
pub(crate) fn of_pruned(whole: &Region<'_>, conditions: &Conditions) -> usize {
    // No path is the beginning of another, so the choices at each move bound them too: two going
    // down and right, and otherwise three after the first, which is under 8/5 bits.
    let by_moves = if conditions.is_down_right() {
        whole.rows() + whole.columns() - 2
    } else {
        conditions.moves.most.min(whole.cells) * 8 / 5 + 2
    };
    whole.loops().min(by_moves) + 1
}
