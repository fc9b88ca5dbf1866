//! The order for a bound that leaves few moves to spare, in a maze of any width: move by move.

use crate::count::plan::estimate::Estimate;
use crate::count::stop::{MOST_MOVES_WITH_VISITS, MOST_SPARE};
use crate::problem::Region;
use crate::problem::detours;
use crate::problem::marks::REQUIRED;

/// The cost of one cell of an open grid, by the number of detours. The unit is that of `Estimate::cost`.
const A_CELL: [u64; MOST_SPARE / 2 + 1] = [2, 4, 14, 66, 370, 2000, 12_000, 76_000, 470_000];

/// `None` if the bound is too loose, or the `scratch` too small.
pub(crate) fn plan(
    region: &Region<'_>,
    most_moves: usize,
    mut scratch: &mut [u8],
) -> Option<Estimate> {
    let has_visits = || region.board.has(REQUIRED);
    if most_moves >= region.cells - 1
        || most_moves > MOST_MOVES_WITH_VISITS as usize && has_visits()
    {
        return None;
    }
    let to_goal = detours::to_goal(region.board, &mut scratch).ok()?;
    let spare = most_moves.checked_sub(to_goal.get(region.entry))?;
    (spare <= MOST_SPARE).then(|| Estimate {
        cost: region.cells as u64 * A_CELL[spare / 2],
        width: 0,
        stops: most_moves,
    })
}
