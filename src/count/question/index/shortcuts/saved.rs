//! An order of junctions, written down so that sweeping it again touches no corridor.
//!
//! Requiring corridors of it one by one narrows the count to the paths with a given beginning.

use crate::count::measure::Measure;
use crate::count::plan::choice::planner::Planner;
use crate::count::plan::estimate::Estimate;
use crate::count::plan::order::{Limits, Order, Plan, Stops};
use crate::count::question::index::walk::{Shortcut, Walk};
use crate::count::stop::{Stop, Taken};
use crate::count::sweep::hashed;
use crate::count::tally::sums::Exact;
use crate::problem::{Mouth, Outline};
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
    /// For each stop, the far ends of its corridors ahead.
    mouths: &'w [[Mouth; 4]],
    estimate: Estimate,
}

impl<'w> Saved<'w> {
    /// For a walk whose board is one block: takes an order from its scratch, if sweeping that is
    /// quicker than going over the cells.
    pub(super) fn if_worthwhile(walk: &mut Walk<'w, '_, '_, '_>) -> Result<Option<Self>, Error> {
        let (board, mut work) = (&mut walk.problem.board, walk.work.reborrow());
        let mut outline = Outline::whole(walk.problem.conditions.start);
        outline.gather(board, work.bytes)?;
        let (region, mut estimate) = (outline.on(board), None);
        let junctions = region.junctions().count();
        if 4 * junctions <= region.cells {
            let saved: &mut [Stop] = take_words(&mut work.bytes, junctions)?;
            let mouths: &mut [[Mouth; 4]] = take_words(&mut work.bytes, junctions)?;
            let plan = &mut Plan::new(region, &MEASURE);
            Planner::new(Limits {
                has_rules: true,
                ..Limits::default()
            })
            .make(plan, &mut work)?;
            let is_quick = plan.estimate.cost < FRONTIERS_A_CELL * region.cells as u64;
            if is_quick && matches!(plan.order, Order::Grown { .. }) {
                let mut stops = Stops::new(&plan.order, plan.order.take_rim(&mut work.bytes)?);
                for (saved, mouths) in saved.iter_mut().zip(mouths) {
                    *saved = *stops.next(&region).expect("a stop for each junction");
                    for (index, mouth) in mouths.iter_mut().enumerate().take(saved.ahead.into()) {
                        let corridor = region.corridor(saved.at(), saved.way(index));
                        *mouth = Mouth::new(corridor.end, corridor.back);
                    }
                }
                estimate = Some(plan.estimate);
            }
        }
        outline.release(board);
        let Some(estimate) = estimate else {
            return Ok(None);
        };
        Ok(Some(Self {
            outline,
            stops: take_words(&mut walk.work.bytes, junctions)?,
            mouths: take_words(&mut walk.work.bytes, junctions)?,
            estimate,
        }))
    }

    /// The stop that has a corridor ahead, and the corridor's bit there.
    fn find(&self, at: usize, way: Move) -> (usize, Taken) {
        let found = self.stops.iter().enumerate().find_map(|(index, stop)| {
            let ends = |bit| {
                [
                    Mouth::new(stop.at(), stop.way(bit)),
                    self.mouths[index][bit],
                ]
            };
            let bit = (0..stop.ahead.into()).find(|&bit| ends(bit).contains(&Mouth::new(at, way)));
            Some((index, 1 << bit?))
        });
        found.expect("each corridor is ahead of one stop")
    }
}

impl Shortcut for Saved<'_> {
    fn count_after(&mut self, way: Move, walk: &mut Walk<'_, '_, '_, '_>) -> Result<(), Error> {
        let (index, bit) = self.find(walk.head.at, way);
        let before = self.stops[index].required;
        self.stops[index].required |= bit;
        let plan = &mut Plan::new(self.outline.on(&walk.problem.board), &MEASURE);
        (plan.order, plan.estimate) = (Order::Saved(self.stops), self.estimate);
        let table = hashed::sweep(plan, &mut Exact::default(), walk.work.reborrow())?;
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
