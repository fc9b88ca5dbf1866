//! Counting with moves down and right only: the ways to a cell are those to the cell above plus
//! those to the cell on its left, so one row of counts is enough.

use super::meter::Meter;
use super::number::{Natural, add_limbs, limbs_for};
use crate::grid::Board;
use crate::grid::marks::GOAL;
use crate::workspace::take_words;
use crate::{Cell, Error, Move};

#[inline(never)]
pub(super) fn count(
    board: &Board<'_>,
    start: usize,
    total: &mut Natural<'_>,
    mut scratch: &mut [u8],
    meter: &mut Meter<'_>,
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
                total.add(ways);
                ways.fill(0);
            }
        }
    }
    Ok(())
}
