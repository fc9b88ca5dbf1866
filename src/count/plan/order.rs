//! A plan, and the orders in which it can have a hashed sweep take a region's cells.

use super::estimate::Estimate;
use super::growth::Rim;
use super::lines::{LineWalk, Lines};
use super::ranked::Ranked;
use crate::Error;
use crate::count::measure::Measure;
use crate::count::stop::Stop;
use crate::problem::Region;
use crate::workspace::take_words;

#[derive(Clone, Copy)]
pub(crate) struct Plan<'p> {
    pub(crate) region: Region<'p>,
    pub(crate) measure: &'p Measure,
    /// `None` means the hashed sweep, in this `order`.
    pub(crate) ranked: Option<Ranked>,
    pub(crate) order: Order<'p>,
    pub(crate) estimate: Estimate,
}

impl<'p> Plan<'p> {
    /// A plan that is still to be made.
    #[inline(always)]
    pub(crate) fn new(region: Region<'p>, measure: &'p Measure) -> Self {
        let (first, places) = (region.entry, &[]);
        Self {
            region,
            measure,
            ranked: None,
            order: Order::Grown { first, places },
            estimate: Estimate::TOO_WIDE,
        }
    }
}

/// Which plans the chooser will take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Demand {
    Any,
    /// The planner fails unless the ranked method is the quickest.
    OnlyRanked,
    /// The planner fails if the workspace is too small for the plan that a large one gets.
    OnlyTheBest,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Order<'w> {
    /// Each cell, in straight lines.
    Lines(Lines),
    /// Only the junctions, from the `first` on. Each of the `places` says which corridor of the rim leads to the
    /// next junction. When they run out, the next is the junction that leaves the narrowest rim.
    Grown { first: usize, places: &'w [u8] },
    /// A stop for each move of a path, up to this many moves.
    Moves(usize),
}

/// What the stops of an order are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stride {
    Cell,
    Junction,
    Move,
}

impl Order<'_> {
    #[inline(always)]
    pub(crate) fn stride(&self) -> Stride {
        match self {
            Self::Lines(_) => Stride::Cell,
            Self::Grown { .. } => Stride::Junction,
            Self::Moves(_) => Stride::Move,
        }
    }

    /// Takes a rim from the scratch, if this order needs one.
    pub(crate) fn take_rim<'w>(
        &self,
        scratch: &mut &'w mut [u8],
    ) -> Result<Option<&'w mut Rim>, Error> {
        match self {
            Self::Grown { .. } if cfg!(roomy) => take_words(scratch, 1).map(<[_]>::first_mut),
            _ => Ok(None),
        }
    }

    /// Goes through the order without counting.
    #[inline(never)]
    pub(crate) fn estimate(&self, region: &Region<'_>, mut scratch: &mut [u8]) -> Option<Estimate> {
        let mut stops = Stops::new(self, self.take_rim(&mut scratch).ok()?);
        let mut estimate = Estimate::default();
        while let Some(stop) = stops.next(region)
            && estimate.add_likely(stop.width_after())
        {}
        Some(estimate)
    }
}

/// About how many frontiers a hashed sweep of the `region` would meet. It is quick to work out, and tells how long
/// another method is worth trying first.
pub(crate) fn rough_cost(region: &Region<'_>, scratch: &mut [u8]) -> u64 {
    if region.cells <= 2 {
        return 0;
    }
    let greedy = Order::Grown {
        first: region.entry,
        places: &[],
    }
    .estimate(region, scratch);
    Lines::cheapest(region)
        .1
        .cost
        .min(greedy.map_or(u64::MAX, |estimate| estimate.cost))
}

/// An order, part of the way through.
pub(crate) struct Stops<'s> {
    order: &'s Order<'s>,
    rim: Option<&'s mut Rim>,
    walk: LineWalk,
    done: usize,
    stop: Stop,
}

impl<'s> Stops<'s> {
    #[inline(always)]
    pub(crate) fn new(order: &'s Order<'s>, rim: Option<&'s mut Rim>) -> Self {
        Self {
            order,
            rim,
            walk: LineWalk::default(),
            done: 0,
            stop: Stop::default(),
        }
    }

    /// The next stop. It must not be asked for while the frontier is too wide.
    pub(crate) fn next(&mut self, region: &Region<'_>) -> Option<&Stop> {
        let stop = &mut self.stop;
        match self.order {
            Order::Lines(lines) => self.walk.advance(lines, region, stop)?,
            _ if !cfg!(roomy) => return None,
            &Order::Grown { first, places } => {
                self.rim
                    .as_mut()?
                    .advance(first, places, self.done, region, stop)?;
            }
            &Order::Moves(most) => (self.done < most).then(|| stop.move_to_head())?,
        }
        self.done += 1;
        Some(stop)
    }
}
