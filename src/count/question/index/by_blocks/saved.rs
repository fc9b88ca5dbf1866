//! An order of junctions, written down so that sweeping it again touches no corridor.
//!
//! Requiring corridors of it one by one narrows the count to the paths with a given beginning.

use crate::count::measure::Measure;
use crate::count::plan::choice::{Choices, Method};
use crate::count::plan::estimate::Estimate;
use crate::count::plan::order::{Order, Sequence};
use crate::count::question::index::walk::{Shortcut, Walk};
use crate::count::stop::{Mouth, Stop, Taken};
use crate::count::sweep::hashed;
use crate::count::tally::sums::Exact;
use crate::problem::Outline;
use crate::rules::MoveRange;
use crate::workspace::take_words;
use crate::{Error, Move};

/// Counting afresh costs about as much for each cell as a sweep does for this many frontiers. It
/// shrinks the sweep, so it is the better way where the frontiers are more.
const FRONTIERS_A_CELL: u64 = 2;
const MEASURE: Measure = Measure::of(MoveRange::ANY);

pub(super) struct Saved<'w> {
    outline: Outline,
    stops: &'w mut [Stop],
    estimate: Estimate,
}

impl<'w> Saved<'w> {
    /// For a walk whose board is one block: takes an order from its scratch, if sweeping that is
    /// quicker than going over the cells.
    pub(super) fn if_worthwhile(walk: &mut Walk<'w, '_>) -> Result<Option<Self>, Error> {
        let board = &mut walk.problem.board;
        let mut outline = Outline::whole(walk.problem.conditions.start);
        outline.gather(board, walk.scratch)?;
        let (region, mut estimate) = (outline.on(board), None);
        let junctions = region.junctions().count();
        if 4 * junctions <= region.cells {
            let mut rest = &mut *walk.scratch;
            let saved: &mut [Stop] = take_words(&mut rest, junctions)?;
            let plan = Choices::all(true).plan(&region, &MEASURE, &mut rest, walk.meter)?;
            let is_quick = plan.order.estimate.cost < FRONTIERS_A_CELL * region.cells as u64;
            if is_quick && matches!(plan.method, Method::Grown { .. }) {
                let mut stops = plan.order.stops(&region, &mut rest)?;
                saved.fill_with(|| *stops.next().expect("a stop for each junction"));
                estimate = Some(plan.order.estimate);
            }
        }
        outline.release(board);
        let Some(estimate) = estimate else {
            return Ok(None);
        };
        Ok(Some(Self {
            outline,
            stops: take_words(&mut walk.scratch, junctions)?,
            estimate,
        }))
    }

    /// The stop that has a corridor ahead, and the corridor's bit there.
    fn find(&self, at: usize, way: Move) -> (usize, Taken) {
        let mouth = Mouth::new(at, way);
        let found = self.stops.iter().enumerate().find_map(|(index, stop)| {
            let mut ahead = stop.mouths().iter().enumerate();
            let is_it =
                |&(bit, &far): &_| mouth == far || mouth == Mouth::new(stop.at(), stop.way(bit));
            Some((index, 1 << ahead.find(is_it)?.0))
        });
        found.expect("each corridor is ahead of one stop")
    }
}

impl Shortcut for Saved<'_> {
    fn count_after(&mut self, way: Move, walk: &mut Walk<'_, '_>) -> Result<(), Error> {
        let (index, bit) = self.find(walk.head.at, way);
        let before = self.stops[index].required;
        self.stops[index].required |= bit;
        let order = Order {
            sequence: Sequence::Saved(self.stops),
            estimate: self.estimate,
        };
        let mut scratch = &mut *walk.scratch;
        let stops = &mut order.stops(&self.outline.on(&walk.problem.board), &mut scratch)?;
        let table = hashed::sweep(stops, &MEASURE, &mut Exact::default(), scratch, walk.meter)?;
        walk.total.set(table.first_value().unwrap_or(&[]));
        self.stops[index].required = before;
        Ok(())
    }

    /// Any move but one at a fork is the only one that the required corridors leave.
    fn go(&mut self, at: usize, way: Move) {
        let (index, bit) = self.find(at, way);
        self.stops[index].required |= bit;
    }
}
