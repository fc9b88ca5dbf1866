//! Looks for a cheaper order of the junctions than always taking the narrowest bundle gives.
//!
//! It grows many rims side by side, one junction a round. Each offers its bundles, and an offer goes
//! to the slot that the set of its swept junctions hashes to, where the narrowest wins, and then
//! the cheapest. That drops poor orders, and different orders of the same junctions, in one go.

use crate::Error;
use crate::count::plan::estimate::likely_frontiers;
use crate::count::plan::growth::Rim;
use crate::count::stop::{MAX_FRONTIER, Stop};
use crate::count::workspace::Workspace;
use crate::problem::Region;
use crate::workspace::{record, take, take_words};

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
    struct Parentage {
        /// The slot in the round before. In the first round, the junction's cell.
        parent: u32,
        place: u32,
    }
}

/// An upper bound on the scratch bytes that a search needs, including its result.
pub(super) fn bytes(junctions: usize, slots: usize) -> usize {
    (junctions * (size_of::<Parentage>() + 1) + 3 * size_of::<Trial>()).saturating_mul(slots)
}

/// Searches with `slots` orders at a time, which is a power of two. If it finds an order that costs less than
/// `best`, it returns the first junction, and writes the rim place of each later junction to the front of the
/// workspace.
#[inline(never)]
pub(crate) fn search(
    region: &Region<'_>,
    junctions: usize,
    slots: usize,
    best: u64,
    Workspace {
        bytes: mut scratch,
        context,
    }: Workspace<'_, '_>,
) -> Result<Option<usize>, Error> {
    let places = take(&mut scratch, junctions - 1)?;
    let origins: &mut [Parentage] = take_words(&mut scratch, junctions.saturating_mul(slots))?;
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
            context.report()?;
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
            trial.rim.take(origin.place as usize, region, stop);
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

/// Picks the best offer for each slot of `next`. The rims are filled in later.
fn collect_offers(
    region: &Region<'_>,
    trials: &[Trial],
    next: &mut [Trial],
    origins: &mut [Parentage],
    best: u64,
) {
    vacate(next);
    for (parent, trial) in trials.iter().enumerate() {
        if trial.width == VACANT {
            continue;
        }
        let (rim, mut places) = (&trial.rim, 0..trial.rim.width());
        // A junction that does not widen the rim is never better taken later.
        if let Some(place) = rim.narrowest(region)
            && rim.bundle_at(place, region).width_after <= rim.width()
        {
            places = place..place + 1;
        }
        for place in places {
            let bundle = &rim.bundle_at(place, region);
            let width = bundle.width_after as u32;
            let cost = trial
                .cost
                .saturating_add(likely_frontiers(bundle.width_after));
            let swept = trial.swept ^ hash(bundle.junction);
            let slot = swept as usize & (next.len() - 1);
            let winner = &mut next[slot];
            if (width < winner.width || width == winner.width && cost < winner.cost)
                && cost < best
                && bundle.width_after <= MAX_FRONTIER
                && rim.is_whole(bundle)
            {
                winner.cost = cost;
                winner.width = width;
                winner.swept = swept;
                origins[slot].parent = parent as u32;
                origins[slot].place = place as u32;
            }
        }
    }
}

fn vacate(trials: &mut [Trial]) {
    for trial in trials {
        trial.width = VACANT;
        trial.cost = 0;
    }
}

fn hash(junction: usize) -> u32 {
    let mixed = (junction as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 32) as u32
}
