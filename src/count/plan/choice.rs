//! Weighs the methods against each other.
//!
//! Each is estimated, and the cheapest is the plan. If that runs out of workspace, the next plan is
//! made without it. Sooner or later that leads to each plan that a smaller workspace would have
//! had, so a workspace that is enough stays enough when it grows.

use super::estimate::Estimate;
use super::hopeless::is_hopeless;
use super::lines::Lines;
use super::order::{Order, Sequence};
use super::ranked::Ranked;
use super::{beam, wavefront};
use crate::count::measure::Measure;
use crate::count::meter::Meter;
use crate::problem::Region;
use crate::workspace::take;
use crate::{Error, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Lines,
    /// From the `first` junction on, as a beam search with so many `slots` has found. With none,
    /// always by the narrowest rim.
    Grown {
        first: usize,
        slots: usize,
    },
    /// Grown from the start, in the order for a tight bound on the moves.
    Wavefront,
    Ranked(Ranked),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan<'w> {
    pub(crate) method: Method,
    /// For the hashed sweep, which runs every method but the ranked.
    pub(crate) order: Order<'w>,
    pub(crate) measure: &'w Measure,
}

/// The methods that a plan may use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choices {
    lines: bool,
    grown: bool,
    wavefront: bool,
    /// A bit for each of the ranked method's variants.
    ranked: u8,
    /// The most slots of a beam search, and the most bytes for a sweep in a grown order.
    most_slots: usize,
    grown_bytes: usize,
    /// Rules can leave so few frontiers that no sweep is hopeless.
    has_rules: bool,
    /// Whether to fail unless the ranked method is the quickest.
    pub(crate) only_if_ranked: bool,
    /// Whether to fail if the workspace is too small to find the plan that a large one gets.
    pub(crate) only_the_best: bool,
}

impl Choices {
    pub(crate) const fn all(has_rules: bool) -> Self {
        Self {
            lines: true,
            grown: true,
            wavefront: true,
            ranked: u8::MAX,
            most_slots: 4096,
            grown_bytes: usize::MAX,
            has_rules,
            only_if_ranked: false,
            only_the_best: false,
        }
    }

    /// Rules out a method that has run out of workspace. False if nothing may be tried after it.
    pub(crate) fn remove(&mut self, plan: &Plan<'_>) -> bool {
        match plan.method {
            Method::Ranked(ranked) => self.ranked &= !ranked.variant(),
            Method::Wavefront => self.wavefront = false,
            Method::Grown { slots: 0, .. } => self.grown = false,
            // The orders that it has beaten matter only where it could not have been found.
            Method::Grown { slots, .. } => {
                self.most_slots = slots / 2;
                self.grown_bytes = beam::bytes(plan.order.estimate.stops, slots);
            }
            // Lines come first only where the junctions would cost more.
            Method::Lines => (self.lines, self.grown) = (false, false),
        }
        !self.only_the_best
    }

    /// The most bytes that it is worth giving to a sweep by this plan.
    pub(crate) fn bytes_for(&self, plan: &Plan<'_>) -> usize {
        match plan.method {
            Method::Grown { .. } => self.grown_bytes,
            _ => usize::MAX,
        }
    }

    /// The cheapest plan for a region. It takes the bytes of its order from the front of `scratch`.
    #[inline(never)] // Keeps its frame off the stack during the sweep.
    pub(crate) fn plan<'w>(
        &self,
        region: &Region<'_>,
        measure: &'w Measure,
        scratch: &mut &'w mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Plan<'w>, Error> {
        let mut planner = Planner {
            choices: self,
            region,
            scratch,
            meter,
            method: Method::Lines,
            order: Order {
                sequence: Sequence::Lines(Lines::new(region, Move::Down, Move::Right)),
                estimate: Estimate::TOO_WIDE,
            },
        };
        planner.choose(measure)?;
        let Planner {
            method, mut order, ..
        } = planner;
        let first = match method {
            Method::Grown { first, slots: 1.. } => Some(first),
            Method::Wavefront => Some(region.entry),
            _ => None,
        };
        if let Some(first) = first {
            let places = take(scratch, order.estimate.stops - 1)?;
            order.sequence = Sequence::Grown { first, places };
        }
        Ok(Plan {
            method,
            order,
            measure,
        })
    }
}

struct Planner<'p, 'm> {
    choices: &'p Choices,
    region: &'p Region<'p>,
    scratch: &'p mut [u8],
    meter: &'p mut Meter<'m>,
    /// The best so far. If its order has places, they wait at the front of the scratch.
    method: Method,
    order: Order<'static>,
}

impl Planner<'_, '_> {
    fn choose(&mut self, measure: &Measure) -> Result<(), Error> {
        let (choices, region) = (self.choices, self.region);
        let ranked = Ranked::quickest(region, measure, choices.ranked, self.scratch);
        if choices.only_if_ranked && ranked.is_none() {
            return Err(Error::WorkspaceTooSmall);
        }
        if choices.grown {
            match Order::grown(region.entry, &[], region, self.scratch) {
                Ok(order) => {
                    let first = region.entry;
                    (self.method, self.order) = (Method::Grown { first, slots: 0 }, order);
                }
                Err(error) if choices.only_the_best => return Err(error),
                Err(_) => {}
            }
        }
        // Looking further would take longer than a sweep that costs less than this.
        if self.order.estimate.cost >= (region.rows() * region.columns()) as u64 {
            self.improve(measure, ranked)?;
        }
        match self.method {
            Method::Ranked(_) => Ok(()),
            _ if choices.only_if_ranked => Err(Error::WorkspaceTooSmall),
            _ if !self.order.estimate.is_too_wide() => Ok(()),
            // What a retry has ruled out was narrow enough.
            _ if choices.grown && choices.grown_bytes == usize::MAX => Err(Error::FrontierTooWide),
            _ => Err(Error::WorkspaceTooSmall),
        }
    }

    /// Weighs each other method against the best so far.
    fn improve(&mut self, measure: &Measure, ranked: Option<Ranked>) -> Result<(), Error> {
        let (choices, region) = (self.choices, self.region);
        if choices.lines {
            let (lines, estimate) = Lines::cheapest(region);
            if estimate.beats(&self.order.estimate) {
                let sequence = Sequence::Lines(lines);
                (self.method, self.order) = (Method::Lines, Order { sequence, estimate });
            }
        }
        let wavefront = |scratch: &mut [u8]| {
            let plan = || wavefront::plan(region, measure.moves.most, scratch);
            choices.wavefront.then(plan).flatten()
        };
        let by_wavefront = wavefront(self.scratch).map_or(u64::MAX, |plan| plan.nanoseconds());
        let by_ranks = ranked.map_or(u64::MAX, |ranked| ranked.nanoseconds());
        let to_beat = by_wavefront.min(by_ranks);
        let is_settled = choices.only_if_ranked && self.nanoseconds() < to_beat;
        let is_thorough = choices.grown && !is_settled && self.search_orders(to_beat)?;
        // The search has written over the wavefront's places.
        if by_wavefront < self.nanoseconds()
            && let Some(estimate) = wavefront(self.scratch)
        {
            (self.method, self.order.estimate) = (Method::Wavefront, estimate);
        }
        let is_hopeless = !choices.has_rules && self.is_hopeless(is_thorough);
        match ranked {
            Some(ranked) if is_hopeless || by_ranks < self.nanoseconds() => {
                self.method = Method::Ranked(ranked);
            }
            _ if is_hopeless && !self.order.estimate.is_too_wide() => {
                return Err(Error::WorkspaceTooSmall);
            }
            _ => {}
        }
        Ok(())
    }

    fn nanoseconds(&self) -> u64 {
        self.order.estimate.nanoseconds()
    }

    fn is_hopeless(&self, is_thorough: bool) -> bool {
        let (width, bytes) = (self.order.estimate.width, self.scratch.len());
        is_hopeless(self.region, width, is_thorough, bytes)
    }

    /// Widens the beam search for as long as it is quick beside the sweep that it may save. Tells
    /// whether the search has been thorough.
    fn search_orders(&mut self, to_beat: u64) -> Result<bool, Error> {
        const THOROUGH_SLOTS: usize = 64;
        /// The search may take one part in this many of the sweep's time.
        const SHARE: u32 = 6;
        /// What one slot of the search takes, roughly.
        const NANOSECONDS_A_JUNCTION: u32 = 200;
        const NANOSECONDS_A_CELL: u32 = 5;
        /// A search that has stopped narrowing the frontier will not gain this factor.
        const OUT_OF_REACH: u64 = 8;

        let (junctions, cells) = (self.region.junctions().count(), self.region.cells);
        let a_slot = junctions as u32 * NANOSECONDS_A_JUNCTION + cells as u32 * NANOSECONDS_A_CELL;
        let (mut slots, mut least_time) = (4, 4 * u64::from(SHARE * a_slot));
        let mut is_thorough = false;
        while slots <= self.choices.most_slots && least_time <= self.nanoseconds().min(to_beat) {
            let width = self.order.estimate.width;
            match self.search_with(slots, junctions) {
                Err(Error::WorkspaceTooSmall) if !self.choices.only_the_best => break,
                searched => searched?,
            }
            is_thorough = slots >= THOROUGH_SLOTS;
            let is_beaten = self.nanoseconds() / OUT_OF_REACH > to_beat;
            let has_stalled = is_thorough && self.order.estimate.width >= width;
            if has_stalled && (is_beaten || self.is_hopeless(true)) {
                break;
            }
            (slots, least_time) = (2 * slots, 2 * least_time);
        }
        Ok(is_thorough)
    }

    fn search_with(&mut self, slots: usize, junctions: usize) -> Result<(), Error> {
        let (region, mut rest) = (self.region, &mut *self.scratch);
        let (places, cost) = (take(&mut rest, junctions - 1)?, self.order.estimate.cost);
        if let Some(first) = beam::search(region, slots, cost, places, rest, self.meter)? {
            self.order.estimate = Order::grown(first, places, region, rest)?.estimate;
            self.method = Method::Grown { first, slots };
        }
        Ok(())
    }
}
