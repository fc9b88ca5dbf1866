//! A whole sweep, kept so that any path can be read off it by its number.
//!
//! Each stop is a *layer*. For each frontier before it, the layer has the *arcs* to the frontiers
//! that it becomes, and the number of ways to finish a path from it. The sweep writes the arcs, and
//! a pass back over the layers adds up the numbers. A path is then one arc of each layer.
//!
//! ```text
//! | the sweep's table, and later the numbers ->      <- arcs | layers |
//! ```

use crate::count::chain::Bench;
use crate::count::hashed::{Lengths, Sweep};
use crate::count::meter::Meter;
use crate::count::number::{Count, Natural, add_limbs};
use crate::count::plan::{MOST_WAYS, Stop};
use crate::count::route;
use crate::count::tally::{Link, Tally};
use crate::grid::{Board, Region};
use crate::rules::MoveRange;
use crate::workspace::{record, take_words, words};
use crate::{Error, Move};

/// An arc is the next frontier's number above the four bits of the passages taken.
const TAKEN_BITS: u32 = 4;
const NO_ARC: u32 = u32::MAX;
/// So that each frontier of the next layer has a number that fits an arc.
const MOST_ARCS: usize = (NO_ARC >> TAKEN_BITS) as usize;

record! {
    /// Its places are in the words before the layers.
    struct Layer {
        frontiers: usize,
        /// Where the arcs begin, and how many each frontier has room for.
        arcs: usize,
        fan: usize,
        /// Where the numbers begin, and the limbs of each.
        numbers: usize,
        limbs: usize,
        /// The stop's cell, and its passages ahead.
        at: usize,
        ways: [u32; MOST_WAYS],
        moves: [u32; MOST_WAYS],
    }
}

impl Layer {
    fn new(frontiers: usize, arcs: usize, fan: usize, stop: &Stop) -> Self {
        Self {
            frontiers,
            arcs,
            fan,
            numbers: 0,
            limbs: 1,
            at: stop.at,
            ways: stop.ways.map(|way| way as u32),
            moves: stop.moves,
        }
    }

    fn stop(&self) -> Stop {
        Stop {
            ways: self.ways.map(|way| Move::from_index(way as u8)),
            moves: self.moves,
            ..Stop::new(self.at, 0, 0)
        }
    }

    fn arcs_of<'w>(
        &self,
        words: &'w [u32],
        frontier: usize,
    ) -> impl Iterator<Item = u32> + use<'w> {
        let arcs = &words[self.arcs + frontier * self.fan..][..self.fan];
        arcs.iter().copied().take_while(|&arc| arc != NO_ARC)
    }

    /// Writes this layer's numbers, and tells whether they fit its limbs.
    fn add_up(&self, next: &Self, words: &mut [u32], first_arc: usize) -> Result<bool, Error> {
        if self.frontiers.saturating_mul(self.limbs) > first_arc.saturating_sub(self.numbers) {
            return Err(Error::WorkspaceTooSmall);
        }
        let (words, arcs) = words.split_at_mut(self.arcs);
        let (older, numbers) = words.split_at_mut(self.numbers);
        let all_arcs = arcs.chunks_exact(self.fan).take(self.frontiers);
        for (arcs, number) in all_arcs.zip(numbers.chunks_exact_mut(self.limbs)) {
            number.fill(0);
            for &arc in arcs.iter().filter(|&&arc| arc != NO_ARC) {
                if add_limbs(number, next.number_of(older, arc >> TAKEN_BITS)) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn number_of<'w>(&self, words: &'w [u32], frontier: u32) -> &'w [u32] {
        &words[self.numbers + frontier as usize * self.limbs..][..self.limbs]
    }
}

/// Writes the arcs of one layer, and keeps nothing in the table.
struct Arcs<'w> {
    arcs: &'w mut [u32],
    fan: usize,
}

impl Tally for Arcs<'_> {
    fn words(&self) -> usize {
        0
    }

    #[cfg_attr(roomy, inline(always))]
    fn pass_on(&mut self, _: &[u32], _: &mut [u32], link: Link) {
        let mut arcs = self.arcs[link.source * self.fan..][..self.fan].iter_mut();
        let free = arcs
            .find(|arc| **arc == NO_ARC)
            .expect("the fan holds every successor");
        *free = (link.target as u32) << TAKEN_BITS | u32::from(link.taken);
    }
}

/// A diagram in a scratch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Diagram {
    /// With the last, which has no stop and holds the finished paths.
    layers: usize,
}

pub(super) struct Layers<'w> {
    words: &'w mut [u32],
    layers: &'w mut [Layer],
}

impl Diagram {
    /// Splits the layers off the end of a scratch.
    fn split(self, scratch: &mut [u8]) -> Result<(&mut [u8], &mut [Layer]), Error> {
        let bytes = self.layers * size_of::<Layer>() + align_of::<Layer>();
        let front = scratch
            .len()
            .checked_sub(bytes)
            .ok_or(Error::WorkspaceTooSmall)?;
        let (front, mut back) = scratch.split_at_mut(front);
        Ok((front, take_words(&mut back, self.layers)?))
    }

    pub(super) fn open(self, scratch: &mut [u8]) -> Result<Layers<'_>, Error> {
        let (front, layers) = self.split(scratch)?;
        Ok(Layers {
            words: words(front),
            layers,
        })
    }

    /// Sweeps a gathered region for the paths with these `moves`, into the bench's scratch.
    pub(super) fn build(
        board: &Board<'_>,
        region: &Region,
        moves: MoveRange,
        bench: &mut Bench<'_, '_>,
    ) -> Result<Self, Error> {
        let plan = bench.plan_one_sweep(board, region)?;
        let diagram = Self {
            layers: plan.estimate.stops + 1,
        };
        let (front, layers) = diagram.split(bench.scratch)?;
        let all_words = words::<u32>(front).len();
        let (mut sweep, mut free) =
            Sweep::new(board, region, &plan, Lengths::to_tell(moves), front)?;
        let table_start = all_words - free.len();

        for layer in layers.iter_mut() {
            let frontiers = sweep.table.records;
            if !sweep.next_step(board, region, &mut bench.meter) {
                *layer = Layer::new(frontiers, 0, 0, &Stop::new(0, 0, 0));
                layer.numbers = table_start;
                break;
            }
            let fan = sweep.step.most_successors();
            if frontiers * fan > MOST_ARCS.min(free.len() - sweep.table.words_in_use()) {
                return Err(Error::WorkspaceTooSmall);
            }
            let arcs;
            (free, arcs) = free.split_at_mut(free.len() - frontiers * fan);
            arcs.fill(NO_ARC);
            *layer = Layer::new(frontiers, table_start + free.len(), fan, &sweep.step.stop);
            sweep.advance(free, &mut Arcs { arcs, fan }, &mut bench.meter)?;
        }

        // A finished path has one way to finish if it is long enough.
        if free.len() < sweep.table.records {
            return Err(Error::WorkspaceTooSmall);
        }
        for index in 0..sweep.table.records {
            let key = sweep.table.shape.record(free, index).0;
            free[index] = u32::from(key.moves as usize >= moves.least);
        }
        let first_arc = table_start + free.len();
        diagram
            .open(bench.scratch)?
            .add_up(first_arc, &mut bench.meter)?;
        Ok(diagram)
    }
}

impl Layers<'_> {
    /// Gives each layer its numbers, from the next one's, in the words before `first_arc`.
    fn add_up(&mut self, first_arc: usize, meter: &mut Meter<'_>) -> Result<(), Error> {
        for index in (1..self.layers.len()).rev() {
            let (next, layer) = (self.layers[index], &mut self.layers[index - 1]);
            layer.numbers = next.numbers + next.frontiers * next.limbs;
            layer.limbs = next.limbs;
            meter.report()?;
            while !layer.add_up(&next, self.words, first_arc)? {
                layer.limbs += 1;
            }
        }
        Ok(())
    }

    /// The number of paths.
    pub(super) fn count(&self) -> Count<'_> {
        Count::new(self.layers[0].number_of(self.words, 0))
    }

    /// Draws the path with this `number`, which is below the count.
    pub(super) fn draw(
        &self,
        number: &mut Natural<'_>,
        board: &Board<'_>,
        drawing: &mut Board<'_>,
    ) {
        let mut frontier = 0;
        for (layer, next) in self.layers.iter().zip(&self.layers[1..]) {
            let holds_it = |&arc: &u32| {
                !number.try_subtract(Count::new(next.number_of(self.words, arc >> TAKEN_BITS)))
            };
            let arc = layer
                .arcs_of(self.words, frontier)
                .find(holds_it)
                .expect("the number is below the count");
            route::draw(
                drawing,
                board,
                &layer.stop(),
                (arc % (1 << TAKEN_BITS)) as u8,
            );
            frontier = (arc >> TAKEN_BITS) as usize;
        }
    }
}
