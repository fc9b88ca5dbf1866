//! What makes the counts of a walk fewer or cheaper, where there is room for it.

mod by_blocks;
mod cursor;
mod side;

use super::walk::{Errand, Shortcut, Walk};
use crate::count::question::bits::bits;
use crate::count::sweep::downhill::Counts;
use crate::rules::MoveRange;
use crate::{Error, Move};

/// A smaller maze is quick to count as a whole.
const LEAST_CELLS: usize = 4096;

/// Runs an errand on a board that may have been pruned, and gives the length of its path.
pub(super) fn run(
    walk: &mut Walk<'_, '_, '_, '_>,
    errand: &mut Errand<'_>,
    is_pruned: bool,
) -> Result<usize, Error> {
    let conditions = walk.problem.conditions;
    if matches!(errand, Errand::Find(..)) && is_past_all(walk) {
        return Err(Error::NoSuchPath);
    }
    if conditions.is_downhill
        && Counts::take(walk.problem, true, &mut &mut *walk.work.bytes).is_ok()
    {
        let mut counts = Counts::take(walk.problem, true, &mut walk.work.bytes)?;
        counts.sweep(&walk.problem.board, None, walk.work.meter)?;
        return walk.run(errand, Some(&mut counts));
    }
    // Bounds on the moves tie the blocks together.
    if is_pruned && conditions.cells >= LEAST_CELLS && conditions.moves == MoveRange::ANY {
        match by_blocks::run(walk, errand) {
            Err(Error::WorkspaceTooSmall) => walk.work.meter.restart_moves(),
            moves => return moves,
        }
    }
    match is_pruned {
        true => cursor::run(walk, errand),
        false => walk.run(errand, None),
    }
}

/// Whether the index is above a bound on the count that takes no sweep.
fn is_past_all(walk: &mut Walk<'_, '_, '_, '_>) -> bool {
    let index = walk.index.as_count();
    let mut bound = || bits(&mut walk.problem.copy_to(walk.spare), walk.work.bytes);
    index.limbs().len() > 1 && bound().is_ok_and(|bits| index.is_past(bits))
}

/// Going down and right, one sweep gives all the counts.
impl Shortcut for Counts<'_> {
    fn count_after(&mut self, way: Move, walk: &mut Walk<'_, '_, '_, '_>) -> Result<(), Error> {
        let board = &walk.problem.board;
        let next = board.cell(board.after(walk.head.at, way));
        walk.total.set(self.from(next).limbs());
        Ok(())
    }
}
