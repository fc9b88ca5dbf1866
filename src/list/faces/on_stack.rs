//! With no spare workspace, a host keeps the tables of a small maze on its stack, for one call.

use core::ops::ControlFlow::{self, Break, Continue};

use super::super::halt::Halt;
use super::super::trail::Trail;
use crate::method::Verdict;
use crate::moves::moves_in;
use crate::problem::marks::{BLOCKED, USED};

const BYTES: usize = 7 << 10;

/// Calls `search` with a trail that has spare bytes. The call must have no budget, because the tables do not last
/// through a pause. After a halt, the board has the last path on it and nothing else.
#[inline(never)]
pub(super) fn lend(
    trail: &mut Trail<'_>,
    mut search: impl FnMut(&mut Trail<'_>) -> ControlFlow<Halt, Verdict>,
) -> ControlFlow<Halt, Verdict> {
    let lent = &mut Trail {
        spare: &mut [0; BYTES],
        ..trail.reborrow()
    };
    let halt = loop {
        match search(lent) {
            Break(Halt::Paused) => lent.budget.renew(),
            Break(halt) => break halt,
            Continue(reason) => return Continue(reason),
        }
    };
    trail.head = lent.head;
    if halt != Halt::Done {
        let Trail { board, letters, .. } = trail;
        board.unmark_all(0..board.end(), USED | BLOCKED);
        let mut at = trail.conditions.start;
        board.mark(at, USED);
        for way in moves_in(&letters[..trail.head.moves]) {
            at = board.after(at, way);
            board.mark(at, USED);
        }
    }
    Break(halt)
}
