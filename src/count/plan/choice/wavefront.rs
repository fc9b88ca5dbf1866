//! The order for a tight bound on the moves: the junctions by how far they are along the way.
//!
//! In an open grid its frontiers are the diagonals. They are twice as wide as rows, but a move
//! along one gets a path no nearer to its goal. So all the ends of a frontier lie close together,
//! and the frontiers grow in number with the moves to spare, hardly with the width.

use crate::count::plan::estimate::{Estimate, likely_frontiers};
use crate::count::plan::growth::Rim;
use crate::count::stop::Stop;
use crate::problem::Region;
use crate::problem::detours::Detours;
use crate::workspace::{take, take_words};

/// A record of this sweep takes about this many times as long as one of a plain sweep.
const SLOWER: u64 = 5;

/// Writes the rim places of an order that grows from the start to the front of `scratch`. Returns `None` if
/// `scratch` is too small, or if no path through the `region` could break the bound.
pub(crate) fn plan(
    region: &Region<'_>,
    most_moves: usize,
    mut scratch: &mut [u8],
) -> Option<Estimate> {
    if most_moves >= region.cells - 1 {
        return None;
    }
    let places = take(&mut scratch, region.junctions().count() - 1).ok()?;
    let rim: &mut Rim = &mut take_words(&mut scratch, 1).ok()?[0];
    let Detours {
        from_start,
        to_goal,
    } = Detours::measure(region.board, region.entry, |_| false, &mut scratch).ok()?;
    let progress = |at| from_start.get(at) as isize - to_goal.get(at) as isize;
    let detours = most_moves.saturating_sub(to_goal.get(region.entry)) / 2;

    // The ends of a frontier lie close together, so each place adds few frontiers.
    let (mut estimate, stop) = (Estimate::default(), &mut Stop::default());
    let mut add = |width: usize| {
        let near = likely_frontiers(detours + 2).saturating_mul(width as u64);
        let frontiers = near.min(likely_frontiers(width)).saturating_mul(SLOWER);
        estimate.add(width, frontiers.div_ceil(detours as u64 + 1))
    };
    rim.begin(region.entry, region, stop);
    add(rim.width());
    for place in places {
        let best = rim.best_by(region, |bundle| {
            (progress(bundle.junction), bundle.width_after)
        })?;
        *place = best as u8;
        rim.take(best, region, stop);
        if !add(rim.width()) {
            return None;
        }
    }
    Some(estimate)
}
