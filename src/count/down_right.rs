//! Counting with moves down and right only: the ways to a cell are those to the cell above plus
//! those to the cell on its left, so one row of counts is enough.

use super::meter::Meter;
use super::number::{add_limbs, limbs_for};
use crate::grid::Board;
use crate::grid::marks::{GOAL, REQUIRED};
use crate::rules::MoveRange;
use crate::workspace::take_words;
use crate::{Cell, Error, Move};

/// Rebuilds a board so that its paths are those that keep the rules.
///
/// A path is on the nth diagonal from the start after n moves. So it visits a required cell if it
/// cannot pass the others of that diagonal, and a goal's diagonal tells whether it may end there.
#[inline(never)]
pub(super) fn apply_rules(board: &mut Board<'_>, start: usize, mut moves: MoveRange) {
    let corner = board.cell(start);
    // Required cells must each be right of and below the last, or else no length will do.
    let mut last = corner;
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
        let diagonal = cell.row + cell.column;
        moves.least = moves.least.max(diagonal - corner.row - corner.column);
        for row in 0..board.rows().min(diagonal + 1) {
            if row != cell.row && diagonal - row < board.columns {
                board.isolate(board.at(Cell::new(row, diagonal - row)));
            }
        }
    }
    for at in start..board.end() {
        if board.is(at, GOAL) {
            let cell = board.cell(at);
            if !moves.contains((cell.row + cell.column).saturating_sub(corner.row + corner.column))
            {
                board.isolate(at);
                board.unmark(at, GOAL);
            }
        }
    }
}

/// Gives `on_goal` the moves to each goal, and the limbs of the number of paths to it.
#[inline(never)]
pub(super) fn count(
    board: &Board<'_>,
    start: usize,
    mut scratch: &mut [u8],
    meter: &mut Meter<'_>,
    on_goal: &mut dyn FnMut(usize, &[u32]),
) -> Result<(), Error> {
    let corner = board.cell(start);
    let (rows, columns) = (board.rows() - corner.row, board.columns - corner.column);
    // A cell that is n moves away has at most 2^n ways.
    let stride = limbs_for(rows + columns);
    let counts: &mut [u32] = take_words(&mut scratch, columns * stride)?;
    counts.fill(0);
    counts[0] = 1;
    meter.begin(rows * columns);

    for row in 0..rows {
        meter.swept = row * columns;
        meter.report()?;
        for column in 0..columns {
            let at = board.at(Cell::new(corner.row + row, corner.column + column));
            let (before, rest) = counts.split_at_mut(column * stride);
            let ways = &mut rest[..limbs_for(row + column)];
            if row > 0 && !board.passages(at).has(Move::Up) {
                ways.fill(0);
            }
            if column > 0 && board.passages(at).has(Move::Left) {
                add_limbs(ways, &before[(column - 1) * stride..][..ways.len()]);
            }
            if board.is(at, GOAL) {
                on_goal(row + column, ways);
                ways.fill(0);
            }
        }
    }
    Ok(())
}
