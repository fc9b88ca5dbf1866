//! Weighs the methods against each other.
//!
//! Each is estimated, and the cheapest is the plan. If that runs out of workspace, the next plan is
//! made without it, so a workspace that is enough for any of them gives the answer.

use super::hopeless::is_hopeless;
use super::{Estimate, Method, Plan, beam};
use crate::Error;
use crate::count::measure::Measure;
use crate::count::meter::Meter;
use crate::count::ranked;
use crate::grid::{Board, Region};
use crate::workspace::take;

/// The methods that a plan may use.
#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct Choices {
    grown: bool,
    lines: bool,
    /// The most moves, if they are bounded.
    wavefront: Option<usize>,
    /// The quickest that is likely to fit.
    pub(in crate::count) ranked: Option<ranked::Sweep>,
    /// Rules can leave so few frontiers that no sweep is hopeless.
    has_rules: bool,
    /// The plan is wanted only if it is the ranked one, so any order that beats that will do.
    pub(in crate::count) only_if_ranked: bool,
}

impl Choices {
    pub(in crate::count) const fn hashed(has_rules: bool, most_moves: Option<usize>) -> Self {
        Self {
            grown: true,
            lines: true,
            wavefront: most_moves,
            ranked: None,
            has_rules,
            only_if_ranked: false,
        }
    }

    pub(in crate::count) fn all(
        board: &Board<'_>,
        region: &Region,
        measure: Measure,
        has_rules: bool,
        scratch: &[u8],
    ) -> Self {
        Self {
            ranked: ranked::Sweep::choose(board, region, measure, scratch),
            ..Self::hashed(has_rules, measure.most_moves)
        }
    }

    /// Rules out a method that has run out of workspace.
    pub(in crate::count) fn remove(&mut self, method: &Method) {
        match method {
            Method::Ranked(_) => self.ranked = None,
            Method::Grown { .. } => self.grown = false,
            Method::Wavefront { .. } => self.wavefront = None,
            // Lines come first only where the junctions would cost more.
            _ => (self.lines, self.grown) = (false, false),
        }
    }
}

impl Plan {
    /// The cheapest of the `choices` for a gathered region.
    pub(in crate::count) fn choose(
        board: &Board<'_>,
        region: &Region,
        choices: Choices,
        scratch: &mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Error> {
        let mut plan = Self {
            method: Method::Grown {
                first: region.entry,
                places: 0,
            },
            estimate: Estimate::TOO_WIDE,
        };
        if choices.grown
            && let Ok(mut order) = plan.order(board, region, &mut &mut *scratch)
        {
            plan.estimate = order.estimate(board, region);
        }
        // Estimating the lines takes longer than such a sweep.
        if plan.estimate.cost() < (region.rows() * region.columns()) as u64 {
            return Ok(plan);
        }
        if choices.lines {
            let lines = Self::in_lines(board, region);
            if lines.estimate.beats(&plan.estimate) {
                plan = lines;
            }
        }
        plan.improve(board, region, choices, scratch, meter)?;

        match plan.method {
            Method::Ranked(_) => Ok(plan),
            _ if plan.estimate.is_too_wide() && choices.grown => Err(Error::FrontierTooWide),
            _ if plan.estimate.is_too_wide() => Err(Error::WorkspaceTooSmall),
            _ => Ok(plan),
        }
    }

    /// Looks for better orders of the junctions, and weighs the ranked method against the best.
    fn improve(
        &mut self,
        board: &Board<'_>,
        region: &Region,
        choices: Choices,
        scratch: &mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        let ranked = choices.ranked.map(|sweep| (sweep, sweep.nanoseconds));
        let wavefront = |scratch: &mut [u8]| {
            let most_moves = choices.wavefront.filter(|&most| most < region.cells - 1)?;
            Self::wavefront(board, region, most_moves, scratch).ok()
        };
        let by_wavefront = wavefront(scratch).map_or(u64::MAX, |plan| plan.nanoseconds());
        let to_beat = ranked.map_or(by_wavefront, |(_, time)| time.min(by_wavefront));
        let is_settled = choices.only_if_ranked && self.nanoseconds() < to_beat;
        let searched = choices.grown
            && !is_settled
            && self.search_orders(board, region, to_beat, scratch, meter)?;
        if by_wavefront < self.nanoseconds() {
            // The search has written over its order.
            *self = wavefront(scratch).unwrap_or(*self);
        }
        let is_hopeless = !choices.has_rules
            && is_hopeless(board, region, self.estimate.width, searched, scratch.len());
        match ranked {
            Some((sweep, time)) if is_hopeless || time < self.nanoseconds() => {
                self.method = Method::Ranked(sweep);
            }
            _ if is_hopeless && !self.estimate.is_too_wide() => {
                return Err(Error::WorkspaceTooSmall);
            }
            _ => {}
        }
        Ok(())
    }

    /// Widens the beam search for as long as it is quick beside the sweep that it may save. Tells
    /// whether the search has been thorough.
    fn search_orders(
        &mut self,
        board: &Board<'_>,
        region: &Region,
        to_beat: u64,
        scratch: &mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<bool, Error> {
        const THOROUGH_SLOTS: usize = 64;
        /// The search may take one part in this many of the sweep's time.
        const SHARE: u64 = 6;
        /// What one slot of the search takes, roughly.
        const NANOSECONDS_A_JUNCTION: usize = 200;
        const NANOSECONDS_A_CELL: usize = 5;
        /// A search that has stopped narrowing the frontier will not gain this factor.
        const OUT_OF_REACH: u64 = 8;

        let junctions = region.junctions(board).count();
        let a_slot =
            (junctions * NANOSECONDS_A_JUNCTION + region.cells * NANOSECONDS_A_CELL) as u64;
        let mut thorough = false;
        for slots in [4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096] {
            if SHARE * slots as u64 * a_slot > self.nanoseconds().min(to_beat) {
                break;
            }
            let before = self.estimate;
            let mut rest = &mut *scratch;
            let found = take(&mut rest, junctions - 1).and_then(|places| {
                beam::search(board, region, slots, before.cost(), places, rest, meter)
            });
            match found {
                Ok(Some(first)) => {
                    let places = junctions - 1;
                    self.method = Method::Grown { first, places };
                    let mut order = self.order(board, region, &mut &mut *scratch)?;
                    self.estimate = order.estimate(board, region);
                }
                Ok(None) => {}
                Err(Error::WorkspaceTooSmall) => break,
                Err(error) => return Err(error),
            }
            thorough = slots >= THOROUGH_SLOTS;
            let width = self.estimate.width;
            let is_beaten = self.nanoseconds() / OUT_OF_REACH > to_beat;
            if thorough
                && width >= before.width
                && (is_beaten || is_hopeless(board, region, width, true, scratch.len()))
            {
                break;
            }
        }
        Ok(thorough)
    }

    /// The time of the hashed sweep, roughly.
    fn nanoseconds(&self) -> u64 {
        const A_FRONTIER: u64 = 30;
        self.estimate.cost().saturating_mul(A_FRONTIER)
    }
}
