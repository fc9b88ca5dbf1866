//! Tells beforehand that a hashed sweep cannot fit. Filling gigabytes to find out takes minutes.
//!
//! The tests err towards trying: a wrong refusal would lose an answer.

use crate::Rule::*;
use crate::count::plan::order::Plan;
use crate::count::plan::ranked::family::{Family, MAX_LENGTH};
use crate::problem::Region;
use crate::problem::marks::REQUIRED;
use crate::rules::RuleSet;

/// If a region has this many sixteenths of the passages in its bounding box, nearly all frontiers occur.
const OPEN: usize = 14;
/// If it has this many sixteenths, each passage across the frontier at least doubles the number of frontiers.
const HALF_OPEN: usize = 11;
/// Below this width, a sweep that does not fit fails quickly by itself.
const WIDE_WHEN_OPEN: usize = 14;
const WIDE: usize = 24;
/// A lower bound on the bytes for one frontier, with a safety factor of two.
pub(crate) const BYTES_A_FRONTIER: u64 = 12;

/// These rules rule out no frontier, or none to speak of.
const MILD: RuleSet = RuleSet::of(&[MinMoves, PassGoals, EndAnywhere, StartAnywhere]);
/// In an open room, these leave at least one frontier in so many, if they name few cells.
const STRICT: RuleSet = MILD.and(&[Visit, EveryCell, MaxMoves, Loop, Via, Cross, OneWay]);
const ONE_LEFT_IN: u64 = 16;

/// A lower bound on the bytes for the hashed sweep of a `plan`, or 0 if none is known. Its order is `narrowest` if a
/// thorough search of the junctions has found no cheaper one.
pub(crate) fn least_bytes(plan: &Plan<'_>, narrowest: bool) -> u64 {
    let (region, rules, width) = (&plan.region, plan.measure.rules, plan.estimate.width);
    if width.min(region.cells) <= WIDE_WHEN_OPEN {
        return 0;
    }
    let (rows, columns) = (region.rows(), region.columns());
    let sixteenths = 16 * region.count_passages() / (2 * rows * columns - rows - columns);
    // Each pair of places that a path crosses by is a detour. No shortest way is longer than two sides.
    let detours = plan.measure.moves.most.saturating_sub(rows + columns) / 2;
    let places = (width - 1)
        .min(rows)
        .min(columns)
        .min(detours)
        .min(MAX_LENGTH);
    let mut bytes = 0;
    if sixteenths >= OPEN && places >= WIDE_WHEN_OPEN {
        bytes = BYTES_A_FRONTIER * Family::SIDE_TO_SIDE.frontiers(places);
    }
    if plan.measure.is_stored {
        // The middle half of the stops have about that many frontiers.
        bytes = bytes
            .saturating_mul(plan.estimate.stops as u64 / 4)
            .max(bytes);
    }
    // Straight lines can cross one corridor many times, which adds few frontiers.
    if rules.is_empty() && (sixteenths >= HALF_OPEN || narrowest) && width >= WIDE {
        bytes = bytes.max(1 << width.min(63));
    }
    match rules {
        _ if rules.is_within(MILD) => bytes,
        _ if rules.is_within(STRICT) && names_few_cells(region, rules) => bytes / ONE_LEFT_IN,
        _ => 0,
    }
}

/// Clues, passages to cross and one-way passages can leave so few frontiers that any width fits.
fn names_few_cells(region: &Region<'_>, rules: RuleSet) -> bool {
    let board = region.board;
    let is_tied =
        |at| region.ends().is_fixed(board, at) && (rules.has(OneWay) || board.is(at, REQUIRED));
    let is_named = |&at: &usize| is_tied(at) || board.is(at, REQUIRED) && !rules.has(EveryCell);
    region.all_cells().filter(is_named).count() <= region.rows().min(region.columns()) / 2
}

/// About how many bytes that sweep would take, from that `least`.
pub(crate) fn likely_bytes(plan: &Plan<'_>, least: u64) -> u64 {
    let rules = plan.measure.rules;
    // These are measured on open grids of 10x10 and 12x12.
    let factors = [
        (true, 5),
        (!rules.is_within(MILD), ONE_LEFT_IN),
        (plan.measure.needs_moves(), plan.estimate.width as u64),
        (rules.has(EndAnywhere), 4),
        (rules.has(StartAnywhere) && !rules.has(Loop), 4),
        (rules.has(Via) || rules.has(OneWay), 8),
        (rules.has(Via), 8),
    ];
    factors
        .iter()
        .filter(|(applies, _)| *applies)
        .fold(least, |bytes, &(_, factor)| bytes.saturating_mul(factor))
}
