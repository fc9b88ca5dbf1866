//! A bound on the number of paths that takes no sweep.

use crate::Error;
use crate::problem::{Outline, Problem};

/// A number of bits that holds the count.
pub(crate) fn bits(problem: &mut Problem<'_>, scratch: &mut [u8]) -> Result<usize, Error> {
    let whole = &mut Outline::whole(problem.conditions.start);
    if !problem.prune(whole, scratch)? {
        return Ok(0);
    }
    // No path is the beginning of another, so the ways on at each move bound them too: two going
    // down and right, and else three after the first, which is under 8/5 bits.
    let by_moves = if problem.conditions.is_downhill {
        whole.rows() + whole.columns() - 2
    } else {
        problem.conditions.moves.most.min(whole.cells) * 8 / 5 + 2
    };
    Ok(whole.on(&problem.board).loops().min(by_moves) + 1)
}
