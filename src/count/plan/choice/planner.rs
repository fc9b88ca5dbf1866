//! Weighs the methods against each other.
//!
//! Each is estimated, and the cheapest is the plan. If that runs out of workspace, the next plan is
//! made without it. Sooner or later that leads to each plan that a smaller workspace would have
//! had, so a workspace that is enough stays enough when it grows.

use super::hopeless::is_hopeless;
use super::{beam, by_moves, wavefront};
use crate::Error;
use crate::count::plan::estimate::Estimate;
use crate::count::plan::lines::Lines;
use crate::count::plan::order::{Limits, Order, Plan};
use crate::count::plan::ranked::Ranked;
use crate::count::workspace::Workspace;
use crate::workspace::take;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Lines,
    /// Grown from the start, always by the narrowest rim.
    Greedy,
    /// Grown as a beam search has found.
    Searched,
    /// Grown from the start, in the order for a tight bound on the moves.
    Wavefront,
    Moves,
    Ranked,
}

/// Makes one plan after another for a region.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Planner {
    /// Of the last plan, and the slots of the beam search that found it.
    pub(crate) method: Method,
    slots: u16,
    /// The methods that are left. The ranked one has a bit for each of its variants.
    lines: bool,
    grown: bool,
    wavefront: bool,
    by_moves: bool,
    ranked: u8,
    most_slots: u16,
    /// The most bytes that it is worth giving to a sweep in a grown order.
    grown_bytes: usize,
    limits: Limits,
}

impl Planner {
    pub(crate) const fn new(limits: Limits) -> Self {
        Self {
            method: Method::Greedy,
            slots: 0,
            lines: true,
            grown: true,
            wavefront: !limits.is_puzzle,
            by_moves: true,
            ranked: u8::MAX,
            most_slots: 4096,
            grown_bytes: usize::MAX,
            limits,
        }
    }

    /// Rules out the last plan, which has run out of workspace. False if no other may be tried.
    pub(crate) fn rule_out(&mut self, plan: &Plan<'_>) -> bool {
        match self.method {
            Method::Ranked => self.ranked &= !plan.ranked.map_or(0, |ranked| ranked.variant()),
            Method::Wavefront => self.wavefront = false,
            Method::Moves => self.by_moves = false,
            Method::Greedy => self.grown = false,
            // The orders that it has beaten matter only where it could not have been found.
            Method::Searched => {
                self.most_slots = self.slots / 2;
                self.grown_bytes = beam::bytes(plan.estimate.stops, self.slots.into());
            }
            // Lines come first only where the junctions would cost more.
            Method::Lines => (self.lines, self.grown) = (false, false),
        }
        !self.limits.only_the_best
    }

    /// Makes a new `plan` the cheapest. Leaves in `work` the bytes that its sweep is to have.
    #[inline(never)] // Keeps its frame off the stack during the sweep.
    pub(crate) fn make<'p>(
        &mut self,
        plan: &mut Plan<'p>,
        work: &mut Workspace<'p, '_>,
    ) -> Result<(), Error> {
        let ranked = Ranked::quickest(&plan.region, plan.measure, self.ranked, work.bytes);
        if self.limits.only_if_ranked && ranked.is_none() {
            return Err(Error::WorkspaceTooSmall);
        }
        self.method = Method::Greedy;
        match self
            .grown
            .then(|| plan.order.estimate(&plan.region, work.bytes))
        {
            Some(Some(estimate)) => plan.estimate = estimate,
            _ if self.limits.only_the_best => return Err(Error::WorkspaceTooSmall),
            _ => {}
        }
        // Looking further would take longer than a sweep that costs less than this.
        if plan.estimate.cost >= (plan.region.rows() * plan.region.columns()) as u64 {
            self.improve(plan, ranked, work)?;
        }
        if plan.ranked.is_some() {
            return Ok(());
        } else if self.limits.only_if_ranked {
            return Err(Error::WorkspaceTooSmall);
        } else if plan.estimate.is_too_wide() {
            // What has been ruled out was narrow enough.
            let is_first = self.grown && self.grown_bytes == usize::MAX && self.by_moves;
            return Err(if is_first {
                Error::FrontierTooWide
            } else {
                Error::WorkspaceTooSmall
            });
        }
        if let Order::Grown { places, .. } = &mut plan.order {
            let has_places = self.method != Method::Greedy;
            *places = take(
                &mut work.bytes,
                if has_places {
                    plan.estimate.stops - 1
                } else {
                    0
                },
            )?;
            if self.method != Method::Wavefront {
                let unused = work.bytes.len().saturating_sub(self.grown_bytes);
                take(&mut work.bytes, unused)?;
            }
        }
        Ok(())
    }

    /// Weighs each other method against the best so far, whose places wait at the front of `work`.
    fn improve(
        &mut self,
        plan: &mut Plan<'_>,
        ranked: Option<Ranked>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<(), Error> {
        let region = &{ plan.region };
        if self.lines {
            let (lines, estimate) = Lines::cheapest(region);
            if estimate.beats(&plan.estimate) {
                (self.method, plan.order, plan.estimate) =
                    (Method::Lines, Order::Lines(lines), estimate);
            }
        }
        if self.by_moves
            && !self.limits.is_puzzle
            && let Some(estimate) = by_moves::plan(region, plan.measure.moves.most, work.bytes)
            && estimate.beats(&plan.estimate)
        {
            (self.method, plan.order, plan.estimate) =
                (Method::Moves, Order::Moves(estimate.stops), estimate);
        }
        let most_moves = if self.wavefront {
            plan.measure.moves.most
        } else {
            usize::MAX
        };
        let by_wavefront = wavefront::plan(region, most_moves, work.bytes).map(|plan| plan.cost);
        let to_beat = by_wavefront
            .into_iter()
            .chain(ranked.map(|ranked| ranked.cost()))
            .min();
        let is_settled =
            self.limits.only_if_ranked && to_beat.is_some_and(|cost| plan.estimate.cost < cost);
        let is_thorough = self.grown && !is_settled && self.search_orders(plan, to_beat, work)?;
        // The search has written over the wavefront's places.
        if by_wavefront.is_some_and(|cost| cost < plan.estimate.cost)
            && let Some(estimate) = wavefront::plan(region, most_moves, work.bytes)
        {
            (self.method, plan.order) = (Method::Wavefront, Plan::new(*region, plan.measure).order);
            plan.estimate = estimate;
        }
        let Estimate { cost, width, .. } = plan.estimate;
        let is_hopeless =
            !self.limits.has_rules && is_hopeless(region, width, is_thorough, work.bytes.len());
        if ranked.is_some_and(|ranked| is_hopeless || ranked.cost() < cost) {
            (self.method, plan.ranked) = (Method::Ranked, ranked);
        } else if is_hopeless && !plan.estimate.is_too_wide() {
            return Err(Error::WorkspaceTooSmall);
        }
        Ok(())
    }

    /// Widens the beam search for as long as it is quick beside the sweep that it may save. Tells
    /// whether the search has been thorough.
    fn search_orders(
        &mut self,
        plan: &mut Plan<'_>,
        to_beat: Option<u64>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<bool, Error> {
        const THOROUGH_SLOTS: u16 = 64;
        /// A slot takes as long as sweeping a sixth of so many frontiers, and of one for each cell.
        const FRONTIERS_A_JUNCTION: u32 = 40;
        /// A search that has stopped narrowing the frontier will not gain this factor.
        const OUT_OF_REACH: u64 = 8;

        let (region, junctions) = (&{ plan.region }, plan.region.junctions().count());
        let a_slot = junctions as u32 * FRONTIERS_A_JUNCTION + region.cells as u32;
        let (mut slots, mut least_cost, mut is_thorough) = (4, u64::from(4 * a_slot), false);
        while slots <= self.most_slots
            && least_cost <= plan.estimate.cost.min(to_beat.unwrap_or(u64::MAX))
        {
            let Estimate { cost, width, .. } = plan.estimate;
            match beam::search(region, junctions, slots.into(), cost, work.reborrow()) {
                Ok(Some(first)) => {
                    let (places, rest) = work.bytes.split_at_mut(junctions - 1);
                    let estimate = Order::Grown { first, places }.estimate(region, rest);
                    plan.estimate = estimate.ok_or(Error::WorkspaceTooSmall)?;
                    plan.order = Order::Grown { first, places: &[] };
                    (self.method, self.slots) = (Method::Searched, slots);
                }
                Ok(None) => {}
                Err(Error::WorkspaceTooSmall) if !self.limits.only_the_best => break,
                Err(error) => return Err(error),
            }
            is_thorough = slots >= THOROUGH_SLOTS;
            let is_beaten = to_beat.is_some_and(|cost| plan.estimate.cost / OUT_OF_REACH > cost);
            let has_stalled = is_thorough && plan.estimate.width >= width;
            if has_stalled
                && (is_beaten || is_hopeless(region, plan.estimate.width, true, work.bytes.len()))
            {
                break;
            }
            (slots, least_cost) = (2 * slots, 2 * least_cost);
        }
        Ok(is_thorough)
    }
}
