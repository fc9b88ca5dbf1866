//! An order of junctions, written down so that sweeping it again touches no corridor.
//!
//! Requiring corridors of it one by one narrows the count to the paths with a given beginning.

use super::order::{MOST_WAYS, Stop};
use super::{Choices, Method, Plan};
use crate::count::meter::Meter;
use crate::grid::{Board, Region};
use crate::workspace::{record, take_words};
use crate::{Error, Move};

/// Counting afresh costs about as much for each cell as a sweep does for this many frontiers. It
/// shrinks the sweep, so it is the better way where the frontiers are more.
const FRONTIERS_A_CELL: u64 = 2;

record! {
    /// A [`Stop`], with each passage ahead as the two ends of its corridor.
    pub(in crate::count) struct SavedStop {
        twins: u64,
        at: u32,
        /// Four times a cell, plus the move from there into the corridor.
        ends: [[u32; 2]; MOST_WAYS],
        moves: [u32; MOST_WAYS],
        width: u16,
        rotation: u16,
        place: u16,
        behind: u16,
        ahead: u16,
        required: u16,
    }
}

const fn end(at: usize, way: Move) -> u32 {
    4 * at as u32 + way as u32
}

impl SavedStop {
    fn new(stop: &Stop, board: &Board<'_>, region: &Region) -> Self {
        let mut ends = [[u32::MAX; 2]; MOST_WAYS];
        for (ends, &way) in ends.iter_mut().zip(&stop.ways[..stop.ahead.into()]) {
            let corridor = region.corridor(board, stop.at, way);
            *ends = [end(stop.at, way), end(corridor.end, corridor.back)];
        }
        Self {
            twins: stop.twins,
            at: stop.at as u32,
            ends,
            moves: stop.moves,
            width: stop.width.into(),
            rotation: stop.rotation.into(),
            place: stop.place.into(),
            behind: stop.behind.into(),
            ahead: stop.ahead.into(),
            required: stop.required.into(),
        }
    }

    pub(super) fn stop(&self) -> Stop {
        Stop {
            at: self.at as usize,
            width: self.width as u8,
            rotation: self.rotation as u8,
            place: self.place as u8,
            behind: self.behind as u8,
            ahead: self.ahead as u8,
            ways: self.ends.map(|[near, _]| Move::from_index(near as u8)),
            moves: self.moves,
            required: self.required as u8,
            twins: self.twins,
        }
    }
}

/// Where a corridor is among the saved stops, and what was required there before.
pub(in crate::count) struct Undo {
    stop: usize,
    required: u16,
}

impl Plan {
    /// Writes an order for a gathered region to the front of `scratch`, if sweeping that is quicker
    /// than going over the region's cells.
    pub(in crate::count) fn save(
        board: &Board<'_>,
        region: &Region,
        mut scratch: &mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Error> {
        let junctions = region.junctions(board).count();
        if 4 * junctions > region.cells {
            return Ok(None);
        }
        let stops: &mut [SavedStop] = take_words(&mut scratch, junctions)?;
        let mut plan = Self::choose(board, region, Choices::hashed(true, None), scratch, meter)?;
        let is_quick = plan.estimate.cost() < FRONTIERS_A_CELL * region.cells as u64;
        if !is_quick || !matches!(plan.method, Method::Grown { .. }) {
            return Ok(None);
        }
        let mut order = plan.order(board, region, &mut scratch)?;
        for (saved, stop) in stops
            .iter_mut()
            .zip(core::iter::from_fn(|| order.next(board, region)))
        {
            *saved = SavedStop::new(&stop, board, region);
        }
        plan.method = Method::Saved;
        Ok(Some(plan))
    }

    fn saved_stops<'w>(&self, mut scratch: &'w mut [u8]) -> &'w mut [SavedStop] {
        take_words(&mut scratch, self.estimate.stops).expect("the stops have been saved there")
    }

    /// Requires the corridor that leaves the junction `at` this `way`, of a saved plan.
    pub(in crate::count) fn require(&self, scratch: &mut [u8], at: usize, way: Move) -> Undo {
        let mut stops = self.saved_stops(scratch).iter_mut().enumerate();
        let undo = stops.find_map(|(index, stop)| {
            let bit = stop
                .ends
                .iter()
                .position(|ends| ends.contains(&end(at, way)))?;
            let required = stop.required;
            stop.required |= 1 << bit;
            Some(Undo {
                stop: index,
                required,
            })
        });
        undo.expect("each corridor is ahead of one stop")
    }

    pub(in crate::count) fn undo(&self, scratch: &mut [u8], undo: &Undo) {
        self.saved_stops(scratch)[undo.stop].required = undo.required;
    }
}
