//! A bound on the number of paths that takes no sweep.

use crate::Error;
use crate::problem::puzzle::Puzzle;
use crate::problem::{Conditions, Outline, Problem, Region};

/// A number of bits that holds the count.
pub(crate) fn bits(problem: &mut Problem<'_>, scratch: &mut [u8]) -> Result<usize, Error> {
    let whole = &mut Outline::whole(problem.conditions.start);
    if !problem.prune(whole, scratch)? {
        return Ok(0);
    }
    Ok(of_whole(&whole.on(&problem.board), &problem.conditions))
}

/// The same for a problem that has been pruned.
#[inline(always)]
pub(crate) fn of_whole(whole: &Region<'_>, conditions: &Conditions) -> usize {
    // No path is the beginning of another, so the ways on at each move bound them too: two going
    // down and right, and else three after the first, which is under 8/5 bits.
    let by_moves = if conditions.is_downhill {
        whole.rows() + whole.columns() - 2
    } else {
        conditions.moves.most.min(whole.cells) * 8 / 5 + 2
    };
    whole.loops().min(by_moves) + 1
}

/// The same for a puzzle. Two paths with the same ends differ by loops, and a loop has two directions.
pub(crate) fn of_puzzle(problem: &mut Problem<'_>, mut scratch: &mut [u8]) -> Result<usize, Error> {
    let puzzle = Puzzle::open(problem.board.end(), &mut scratch)?;
    Ok(puzzle
        .survey(&mut problem.board, scratch)?
        .map_or(0, |whole| {
            let loops = whole.on(&problem.board).count_passages() + 1 - whole.cells;
            let ends = 2 * whole.cells.next_power_of_two().ilog2() as usize;
            ends + loops.min(puzzle.moves.most.min(whole.cells) * 8 / 5 + 2) + 1
        }))
}
