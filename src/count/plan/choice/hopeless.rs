//! Tells beforehand that a hashed sweep cannot fit. Filling gigabytes to find out takes minutes.
//!
//! Both tests err towards trying: a wrong refusal would lose an answer.

use crate::count::plan::ranked::family::{Family, MAX_LENGTH};
use crate::problem::Region;

/// If a region has this many sixteenths of the passages in its bounding box, nearly all frontiers occur.
const OPEN: usize = 14;
/// If it has this many sixteenths, each passage across the frontier at least doubles the number of frontiers.
const HALF_OPEN: usize = 11;
/// Below this width, a sweep that does not fit fails quickly by itself.
const WIDE_WHEN_OPEN: usize = 16;
const WIDE: usize = 24;
/// A lower bound on the bytes for one frontier, with a safety factor of two.
pub(crate) const BYTES_A_FRONTIER: u64 = 12;

/// Whether a sweep of this `width` needs more than `bytes`. It is `narrowest` if a thorough search
/// of the junctions has found no cheaper order.
pub(crate) fn is_hopeless(
    region: &Region<'_>,
    width: usize,
    narrowest: bool,
    bytes: usize,
) -> bool {
    let bytes = bytes as u64;
    if width.min(region.cells) <= WIDE_WHEN_OPEN {
        return false;
    }
    let (rows, columns) = (region.rows(), region.columns());
    let sixteenths = 16 * region.count_passages() / (2 * rows * columns - rows - columns);

    let places = (width - 1).min(rows).min(columns).min(MAX_LENGTH);
    let nearly_all_occur = sixteenths >= OPEN
        && places >= WIDE_WHEN_OPEN
        && BYTES_A_FRONTIER * Family::SIDE_TO_SIDE.frontiers(places) > bytes;

    // Straight lines can cross one corridor many times, which adds few frontiers.
    let each_doubles = sixteenths >= HALF_OPEN || narrowest;
    nearly_all_occur || (each_doubles && width >= WIDE && bytes >> width.min(63) == 0)
}
