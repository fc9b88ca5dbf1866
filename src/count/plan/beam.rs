//! Looks for a cheaper order of the junctions than always taking the narrowest bundle gives.
//!
//! It grows many rims side by side, one junction a round. Each offers its bundles, and an offer goes
//! to the slot that the set of its swept junctions hashes to, where the narrowest wins, and then
//! the cheapest. That drops poor orders, and different orders of the same junctions, in one go.

use super::estimate::likely_frontiers;
use super::growth::{Bundle, Rim};
use crate::Error;
use crate::count::meter::Meter;
use crate::count::stop::{MAX_FRONTIER, Stop};
use crate::problem::Region;
use crate::workspace::{record, take_words};

const ROUNDS_A_REPORT: usize = 16;
/// The width in a slot that has no offer.
const VACANT: u32 = u32::MAX;

record! {
    /// One order so far.
    struct Trial {
        cost: u64,
        /// The rim's width, known before the rim is.
        width: u32,
        /// The hash of the swept junctions.
        swept: u32,
        rim: Rim,
        _padding: u32,
    }

    /// How a slot got its trial in one round.
    struct Origin {
        /// The slot in the round before. In the first round, the junction's cell.
        parent: u32,
        place: u32,
    }
}

/// The scratch that a search takes, with its places, or a little more.
pub(super) fn bytes(junctions: usize, slots: usize) -> usize {
    let a_slot = junctions * size_of::<Origin>() + 3 * size_of::<Trial>();
    a_slot.saturating_mul(slots).saturating_add(junctions)
}

/// Searches with a power of two of `slots`. If it finds an order that costs less than `best`, it
/// gives its first junction, and writes the place of each other one.
pub(crate) fn search(
    region: &Region<'_>,
    slots: usize,
    best: u64,
    places: &mut [u8],
    mut scratch: &mut [u8],
    meter: &mut Meter<'_>,
) -> Result<Option<usize>, Error> {
    let junctions = places.len() + 1;
    let origins: &mut [Origin] = take_words(&mut scratch, junctions.saturating_mul(slots))?;
    let (mut trials, mut next) = take_words::<Trial>(&mut scratch, 2 * slots)?.split_at_mut(slots);

    vacate(trials);
    let stop = &mut Stop::default();
    let spread = region.junctions().step_by(junctions.div_ceil(slots));
    let firsts = [region.entry, region.exit].into_iter().chain(spread);
    for ((trial, origin), first) in trials.iter_mut().zip(&mut *origins).zip(firsts) {
        trial.rim.begin(first, region, stop);
        trial.cost = likely_frontiers(trial.rim.width());
        trial.width = trial.rim.width() as u32;
        trial.swept = hash(first);
        origin.parent = first as u32;
    }
    for (round, origins) in origins.chunks_mut(slots).enumerate().skip(1) {
        if round % ROUNDS_A_REPORT == 0 {
            meter.report()?;
        }
        collect_offers(region, trials, next, origins, best);
        let mut taken = next
            .iter_mut()
            .zip(origins)
            .filter(|(trial, _)| trial.width != VACANT)
            .peekable();
        if taken.peek().is_none() {
            return Ok(None);
        }
        for (trial, origin) in taken {
            trial.rim = trials[origin.parent as usize].rim;
            let bundle = trial.rim.bundle_at(origin.place as usize, region);
            trial.rim.take(&bundle, region, stop);
        }
        core::mem::swap(&mut trials, &mut next);
    }

    // All orders end with the same junctions swept, and so in one slot.
    let Some(mut slot) = trials.iter().position(|trial| trial.width != VACANT) else {
        return Ok(None);
    };
    for (place, origins) in places.iter_mut().rev().zip(origins.rchunks(slots)) {
        *place = origins[slot].place as u8;
        slot = origins[slot].parent as usize;
    }
    Ok(Some(origins[slot].parent as usize))
}

/// Finds the winner of each slot of `next`, all but its rim.
fn collect_offers(
    region: &Region<'_>,
    trials: &[Trial],
    next: &mut [Trial],
    origins: &mut [Origin],
    best: u64,
) {
    vacate(next);
    for (parent, trial) in trials.iter().enumerate() {
        if trial.width == VACANT {
            continue;
        }
        let mut offer = |bundle: Bundle| {
            let width = bundle.width_after as u32;
            let cost = trial
                .cost
                .saturating_add(likely_frontiers(bundle.width_after));
            let swept = trial.swept ^ hash(bundle.junction);
            let slot = swept as usize & (next.len() - 1);
            let winner = &mut next[slot];
            if (width, cost) < (winner.width, winner.cost)
                && cost < best
                && bundle.width_after <= MAX_FRONTIER
                && trial.rim.is_whole(&bundle)
            {
                (winner.cost, winner.width, winner.swept) = (cost, width, swept);
                origins[slot] = Origin {
                    parent: parent as u32,
                    place: bundle.place as u32,
                };
            }
        };
        match trial.rim.narrowest(region) {
            // A junction that does not widen the rim is never better taken later.
            Some(bundle) if bundle.width_after <= trial.rim.width() => offer(bundle),
            _ => (0..trial.rim.width()).for_each(|place| offer(trial.rim.bundle_at(place, region))),
        }
    }
}

fn vacate(trials: &mut [Trial]) {
    for trial in trials {
        (trial.width, trial.cost) = (VACANT, 0);
    }
}

fn hash(junction: usize) -> u32 {
    let mixed = (junction as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32) as u32
}
