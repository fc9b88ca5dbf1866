//! What can be told of a board whose passages all lead down or right.
//!
//! A path there is on the nth diagonal from the start after n moves. So it visits a required cell if
//! it cannot pass the others of that diagonal, and a goal's diagonal tells whether it may end there.

use super::board::Board;
use super::marks::{GOAL, REQUIRED};
use super::ways::Ways;
use crate::Cell;
use crate::rules::MoveRange;

/// The moves from `start` to a cell that a path reaches.
pub(crate) fn moves_to(board: &Board<'_>, start: usize, at: usize) -> usize {
    let (from, to) = (board.cell(start), board.cell(at));
    (to.row + to.column).saturating_sub(from.row + from.column)
}

/// Rebuilds a board so that its paths are those that keep the rules.
#[inline(always)]
pub(super) fn build_in_rules(board: &mut Board<'_>, start: usize, mut moves: MoveRange) {
    // Each required cell must lie to the right of and below the one before. Otherwise there is no path.
    let mut last = board.cell(start);
    for at in 0..board.end() {
        if !board.is(at, REQUIRED) {
            continue;
        }
        let cell = board.cell(at);
        if cell.row < last.row || cell.column < last.column {
            moves.least = usize::MAX;
            break;
        }
        last = cell;
        moves.least = moves.least.max(moves_to(board, start, at));
        let diagonal = cell.row + cell.column;
        for row in 0..board.rows().min(diagonal + 1) {
            if row != cell.row && diagonal - row < board.columns {
                board.isolate(board.at(Cell::new(row, diagonal - row)));
            }
        }
    }
    for at in 0..board.end() {
        board.unmark(at, REQUIRED);
        if board.is(at, GOAL) && !moves.contains(moves_to(board, start, at)) {
            board.isolate(at);
            board.unmark(at, GOAL);
        }
    }
}

/// Takes the exits from the goals, and from the cells that no path reaches. Any way back from a
/// cell then leads to the start. Returns the farthest goal that is reached.
pub(crate) fn cut_unreached(board: &mut Board<'_>, start: usize) -> Option<usize> {
    let mut farthest = None;
    for at in 0..board.end() {
        let is_reached = at == start || board.entrances(at) != Ways::NONE;
        if !is_reached || board.is(at, GOAL) {
            board.close(at, board.exits(at));
        }
        if is_reached && board.is(at, GOAL) {
            farthest = farthest.max(Some((moves_to(board, start, at), at)));
        }
    }
    farthest.map(|(_, goal)| goal)
}
