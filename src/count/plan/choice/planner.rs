//! Weighs the methods against each other.
//!
//! Each is estimated, and the cheapest is the plan. If that runs out of workspace, the next plan is
//! made without it. Sooner or later that leads to each plan that a smaller workspace would have
//! had, so a workspace that is enough stays enough when it grows.

use super::hopeless::{least_bytes, likely_bytes};
use super::{beam, by_moves, wavefront};
use crate::Error;
use crate::count::measure::Measure;
use crate::count::plan::estimate::Estimate;
use crate::count::plan::lines::Lines;
use crate::count::plan::order::{Demand, Order, Plan};
use crate::count::plan::ranked::Ranked;
use crate::count::workspace::Workspace;
use crate::method::{Explanation, Method, Verdict};
use crate::workspace::take;

/// The beam search doubles its slots up to this number.
const MOST_SLOTS: u16 = 4096;
/// A count that needs more bytes than this is too wide for any machine of today.
const MOST_MEMORY: u64 = 4 << 40;

/// Makes one plan after another for a region.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Planner {
    demand: Demand,
    /// The method of the last plan, and the slots of the beam search that found it.
    pub(crate) method: Method,
    slots: u16,
    /// The methods that are left. The ranked one has a bit for each of its variants, and the beam a limit on its slots.
    lines: bool,
    greedy: bool,
    wavefront: bool,
    by_moves: bool,
    ranked: u8,
    most_slots: u16,
    /// `Ranked` or `RankedLoops`.
    ranked_method: Method,
    /// The bytes that it would need, if it has no room.
    ranked_bytes: u64,
    /// The most bytes that it is worth giving to a sweep in a grown order.
    grown_bytes: usize,
    /// Whether a plan has run out of workspace.
    has_failed: bool,
}

impl Planner {
    pub(crate) fn new(measure: &Measure, demand: Demand, explanation: &mut Explanation) -> Self {
        let mut accepts = |method, suits: bool| {
            let is_accepted = explanation.accepts_if(method, measure.rules, || suits);
            if is_accepted && explanation.verdict(method).is_none() {
                // This stands unless the method is chosen, or has no room.
                explanation.record(method, Verdict::Slower);
            }
            is_accepted
        };
        let ranks_paths = accepts(Method::Ranked, measure.is_sum);
        let ranks_loops = accepts(Method::RankedLoops, measure.is_sum && !measure.by_length);
        let greedy = accepts(Method::Greedy, true);
        Self {
            demand,
            method: Method::Greedy,
            slots: 0,
            lines: accepts(Method::Lines, true),
            greedy,
            wavefront: accepts(Method::Wavefront, true),
            by_moves: accepts(Method::ByMoves, true),
            ranked: if ranks_paths || ranks_loops {
                u8::MAX
            } else {
                0
            },
            most_slots: if accepts(Method::Beam, true) {
                MOST_SLOTS
            } else {
                0
            },
            ranked_method: if ranks_loops {
                Method::RankedLoops
            } else {
                Method::Ranked
            },
            ranked_bytes: u64::MAX,
            grown_bytes: usize::MAX,
            has_failed: false,
        }
    }

    /// Rules out the last plan, which has run out of workspace. Returns false if no other may be tried.
    pub(crate) fn rule_out(&mut self, plan: &Plan<'_>, explanation: &mut Explanation) -> bool {
        explanation.record(self.method, Verdict::NoRoom);
        if let Some(ranked) = plan.ranked {
            self.ranked &= !ranked.variant();
            return self.demand != Demand::OnlyTheBest;
        }
        match self.method {
            Method::Wavefront => self.wavefront = false,
            Method::ByMoves => self.by_moves = false,
            // The orders that it has beaten matter only in a workspace too small for its search.
            Method::Beam => {
                self.most_slots = self.slots / 2;
                self.grown_bytes = beam::bytes(plan.estimate.stops, self.slots.into());
            }
            // No search has beaten this order, and lines come first only where the greedy order would cost more.
            method => {
                self.greedy = false;
                self.most_slots = 0;
                self.lines &= method != Method::Lines;
            }
        }
        self.has_failed |= self.method != Method::Wavefront;
        self.demand != Demand::OnlyTheBest
    }

    /// Records that the last plan has answered.
    pub(crate) fn record_answer(&self, plan: &Plan<'_>, explanation: &mut Explanation) {
        explanation.record(self.method, Verdict::Answered);
        if plan.ranked.is_none() {
            let is_plain = Method::PlainSweep.fits(plan.measure.rules);
            explanation.record(
                if is_plain {
                    Method::PlainSweep
                } else {
                    Method::PuzzleSweep
                },
                Verdict::Answered,
            );
        }
    }

    /// Makes a new `plan` the cheapest. Leaves in `work` the bytes that its sweep is to have.
    #[inline(never)] // Keeps its frame off the stack during the sweep.
    pub(crate) fn make<'p>(
        &mut self,
        plan: &mut Plan<'p>,
        work: &mut Workspace<'p, '_>,
    ) -> Result<(), Error> {
        let ranked = self.quickest_ranked(plan, work);
        if self.demand == Demand::OnlyRanked && ranked.is_none() {
            return Err(Error::WorkspaceTooSmall);
        }
        self.method = Method::Greedy;
        if self.greedy {
            match plan.order.estimate(&plan.region, work.bytes) {
                Some(estimate) => plan.estimate = estimate,
                None if self.demand == Demand::OnlyTheBest => return Err(Error::WorkspaceTooSmall),
                None => work
                    .context
                    .explanation
                    .record(Method::Greedy, Verdict::NoRoom),
            }
        }
        // Looking further would take longer than a sweep that costs less than this.
        if plan.estimate.cost >= (plan.region.rows() * plan.region.columns()) as u64 {
            self.improve(plan, ranked, work)?;
        }
        if plan.ranked.is_some() {
            return Ok(());
        } else if self.demand == Demand::OnlyRanked {
            return Err(Error::WorkspaceTooSmall);
        } else if plan.estimate.is_too_wide() && self.has_failed {
            // An order that was narrow enough has run out of workspace, so that is the cause.
            return Err(Error::WorkspaceTooSmall);
        } else if plan.estimate.is_too_wide() {
            Self::decline_general_orders(Verdict::TooWide, &mut work.context.explanation);
            return Err(Error::FrontierTooWide);
        }
        if let Order::Grown { places, .. } = &mut plan.order {
            let count = if self.method == Method::Greedy {
                0
            } else {
                plan.estimate.stops - 1
            };
            *places = take(&mut work.bytes, count)?;
            if self.method != Method::Wavefront {
                let unused = work.bytes.len().saturating_sub(self.grown_bytes);
                take(&mut work.bytes, unused)?;
            }
        }
        Ok(())
    }

    #[inline(never)] // Its frame is large, and only a sum needs it.
    fn quickest_ranked(&mut self, plan: &Plan<'_>, work: &mut Workspace<'_, '_>) -> Option<Ranked> {
        if self.ranked == 0 {
            return None;
        }
        let explanation = &mut work.context.explanation;
        let quickest = Ranked::quickest(&plan.region, plan.measure, self.ranked, work.bytes);
        match quickest {
            Ok(_) => {}
            Err(None) => explanation.record(self.ranked_method, Verdict::TooWide),
            Err(Some(bytes)) => {
                explanation.record(self.ranked_method, Verdict::NoRoom);
                if bytes > work.bytes.len() as u64 {
                    self.ranked_bytes = bytes;
                    explanation.record_need(bytes);
                }
            }
        }
        quickest.ok()
    }

    fn decline_general_orders(verdict: Verdict, explanation: &mut Explanation) {
        for method in [Method::Lines, Method::Greedy, Method::Beam] {
            explanation.record(method, verdict);
        }
    }

    fn choose<'p>(
        &mut self,
        method: Method,
        order: Order<'p>,
        estimate: Estimate,
        plan: &mut Plan<'p>,
    ) {
        self.method = method;
        plan.order = order;
        plan.estimate = estimate;
    }

    /// Compares each other method with the best plan so far. That plan's rim places are kept at the front of
    /// `work`.
    fn improve(
        &mut self,
        plan: &mut Plan<'_>,
        ranked: Option<Ranked>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<(), Error> {
        let (region, most_moves) = (&{ plan.region }, plan.measure.moves.most);
        if self.lines {
            let (lines, estimate) = Lines::cheapest(region);
            if estimate.beats(&plan.estimate) {
                self.choose(Method::Lines, Order::Lines(lines), estimate, plan);
            }
        }
        if self.by_moves
            && let Some(estimate) = by_moves::plan(region, most_moves, work.bytes)
            && estimate.beats(&plan.estimate)
        {
            self.choose(
                Method::ByMoves,
                Order::Moves(estimate.stops),
                estimate,
                plan,
            );
        }
        let by_wavefront = self
            .wavefront
            .then(|| wavefront::plan(region, most_moves, work.bytes))
            .flatten();
        let costs = [
            by_wavefront.map(|estimate| estimate.cost),
            ranked.map(|ranked| ranked.cost()),
        ];
        let to_beat = costs.into_iter().flatten().min();
        let is_settled = self.demand == Demand::OnlyRanked
            && to_beat.is_some_and(|cost| plan.estimate.cost < cost);
        let is_thorough =
            self.most_slots > 0 && !is_settled && self.search_orders(plan, to_beat, work)?;
        // The beam search has written over the wavefront's places, so they are planned again.
        if by_wavefront.is_some_and(|estimate| estimate.cost < plan.estimate.cost)
            && let Some(estimate) = wavefront::plan(region, most_moves, work.bytes)
        {
            self.choose(
                Method::Wavefront,
                Order::Grown {
                    first: region.entry,
                    places: &[],
                },
                estimate,
                plan,
            );
        }
        let least = least_bytes(plan, is_thorough);
        let is_hopeless = least > work.bytes.len() as u64;
        if ranked.is_some_and(|ranked| is_hopeless || ranked.cost() < plan.estimate.cost) {
            self.method = self.ranked_method;
            plan.ranked = ranked;
        } else if is_hopeless && !plan.estimate.is_too_wide() {
            let explanation = &mut work.context.explanation;
            Self::decline_general_orders(Verdict::NoRoom, explanation);
            // A stored sweep is not the question's last chance.
            let needed = if plan.measure.is_stored {
                0
            } else {
                self.ranked_bytes.min(likely_bytes(plan, least))
            };
            if needed > MOST_MEMORY {
                return Err(Error::FrontierTooWide);
            }
            explanation.record_need(needed);
            return Err(Error::WorkspaceTooSmall);
        }
        Ok(())
    }

    /// Doubles the beam's slots for as long as the search is quick compared with the sweep that it may save.
    /// Returns whether the search has been thorough.
    #[inline(never)] // Its frame is large, and a small region never needs it.
    fn search_orders(
        &mut self,
        plan: &mut Plan<'_>,
        to_beat: Option<u64>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<bool, Error> {
        const THOROUGH_SLOTS: u16 = 64;
        /// Converts the time for one slot of the beam into frontiers: a sixth of this many for each junction, and
        /// of one for each cell.
        const FRONTIERS_A_JUNCTION: u32 = 40;
        /// Once a wider beam stops narrowing the frontier, it will not cut the cost by this factor.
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
                    let estimate = estimate.ok_or(Error::WorkspaceTooSmall)?;
                    self.choose(
                        Method::Beam,
                        Order::Grown { first, places: &[] },
                        estimate,
                        plan,
                    );
                    self.slots = slots;
                }
                Ok(None) => {}
                Err(Error::WorkspaceTooSmall) if self.demand != Demand::OnlyTheBest => break,
                Err(error) => return Err(error),
            }
            is_thorough = slots >= THOROUGH_SLOTS;
            let is_beaten = to_beat.is_some_and(|cost| plan.estimate.cost / OUT_OF_REACH > cost);
            let has_stalled = is_thorough && plan.estimate.width >= width;
            if has_stalled && (is_beaten || least_bytes(plan, true) > work.bytes.len() as u64) {
                break;
            }
            slots *= 2;
            least_cost *= 2;
        }
        Ok(is_thorough)
    }
}
