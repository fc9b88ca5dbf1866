//! A host's way to aim the search at the start. Once some route is known, a slot is not passed on if its cost and a lower
//! bound for the way to the start come to more than that route. No slot of a fastest route is lost, so ties fall as before.
//!
//! The bound gives each cell of a route a least cost: `straight` if the route goes straight through, and `turning` if it
//! turns there. Two turning cells gain at most one row and one column.

use super::costs::{DiagonalRates, Tables};
use super::pose::Bend;
use crate::Cell;

#[derive(Clone, Copy, Default)]
pub(super) struct Aim {
    start: Cell,
    columns: usize,
    /// The least cost of a move along the longer side of the way to the start, and along the shorter one.
    per_move: [u32; 2],
    /// What the pivot, the first straight and the first bend add to that.
    opening: u32,
    /// The cost of the best route so far.
    ceiling: Option<u32>,
    /// The slots that have been passed on since the ceiling was set.
    age: usize,
}

impl Aim {
    pub(super) fn new(
        start: Cell,
        columns: usize,
        least_pivot: u32,
        rates: &DiagonalRates,
        tables: &Tables<'_>,
    ) -> Self {
        let [straights, diagonals] = tables.map(|table| table.iter().copied().zip(1u32..));
        let straight = straights
            .clone()
            .map(|(cost, cells)| cost / cells)
            .fold(rates.slopes[0].last_increase, u32::min);
        // Each bend that can follow a straight, with its cells.
        let bends = [
            (Bend::By45, 0),
            (Bend::By90, 1),
            (Bend::By135, 1),
            (Bend::By180, 2),
        ]
        .map(|(bend, cells)| (rates.bend(bend), cells));
        // A diagonal is counted with the bend that ends it.
        let exit = rates.bend(Bend::By45).min(rates.bend(Bend::V90));
        let turning = diagonals
            .flat_map(|(cost, length)| {
                let with_135 = cost.saturating_add(rates.bend(Bend::By135));
                [
                    cost.saturating_add(exit) / (length + 1),
                    with_135 / (length + 2),
                ]
            })
            .chain(bends[1..].iter().map(|(cost, cells)| cost / cells))
            .fold(straight.min(rates.slopes[1].last_increase), u32::min);
        let first_straight = straights.map(|(cost, cells)| cost - straight * cells).min();
        let first_bend = bends
            .iter()
            .map(|(cost, cells)| cost - turning * cells)
            .min();
        let along_longer = straight.min(turning.saturating_mul(2));
        Self {
            start,
            columns,
            per_move: [along_longer, turning - (along_longer - turning)],
            opening: [first_straight, first_bend]
                .into_iter()
                .flatten()
                .fold(least_pivot, u32::saturating_add),
            ceiling: None,
            age: 0,
        }
    }

    /// Whether a bend at the cell `at`, after this `cost`, could only give a slower route than the best so far.
    pub(super) fn rules_out(&self, at: usize, cost: u32) -> bool {
        self.ceiling.is_some_and(|ceiling| {
            let rows = (at / self.columns).abs_diff(self.start.row) as u64;
            let columns = (at % self.columns).abs_diff(self.start.column) as u64;
            let [longer, shorter] = self.per_move.map(u64::from);
            let rest = longer * rows.max(columns) + shorter * rows.min(columns);
            u64::from(cost) + u64::from(self.opening) + rest > ceiling.into()
        })
    }

    /// Counts one slot, and returns whether it is time to look for a better route.
    pub(super) fn is_due(&mut self) -> bool {
        self.age += 1;
        self.age > self.columns
    }

    pub(super) fn set_ceiling(&mut self, cost: u32) {
        self.ceiling = (cost < u32::MAX).then_some(cost);
        self.age = 0;
    }
}
