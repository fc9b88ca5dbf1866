//! The order for a bound that leaves few moves to spare, in a maze of any width: move by move.

use crate::count::plan::estimate::Estimate;
use crate::problem::Region;
use crate::problem::detours::Detours;
use crate::problem::marks::REQUIRED;

/// A key has room for the moves that a path must remember with so many to spare, and for counting the
/// required cells of a path of so many moves.
const MOST_SPARE: usize = 16;
const MOST_MOVES_WITH_VISITS: usize = 4094;

/// For each number of detours, the time for a cell of an open grid. The unit is that of any estimate: a
/// frontier, for each length that it has.
const A_CELL: [u64; MOST_SPARE / 2 + 1] = [2, 4, 14, 66, 370, 2000, 12_000, 76_000, 470_000];

/// None if the bound is too loose, or the `scratch` too small.
pub(crate) fn plan(
    region: &Region<'_>,
    most_moves: usize,
    mut scratch: &mut [u8],
) -> Option<Estimate> {
    let has_visits = || region.board.has(REQUIRED);
    if most_moves >= region.cells - 1 || most_moves > MOST_MOVES_WITH_VISITS && has_visits() {
        return None;
    }
    let detours = Detours::measure(region.board, (region.entry, |_| false), &mut scratch).ok()?;
    let spare = most_moves.checked_sub(detours.to_goal.get(region.entry))?;
    (spare <= MOST_SPARE).then(|| Estimate {
        cost: region.cells as u64 * A_CELL[spare / 2],
        width: 0,
        stops: most_moves,
    })
}
