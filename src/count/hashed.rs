//! The general sweep: it takes the steps of an order, and keeps the frontiers that occur in a hash
//! table, each with a tally.
//!
//! Where lengths matter, the moves so far are part of the key, so a frontier has a record for each.
//! A `Deadline` drops those that cannot finish in time.

use core::ops::Range;

use super::meter::Meter;
use super::number::add_limbs;
use super::plan::{Order, Plan};
use super::step::Step;
use super::table::{Collector, Key, Shape, Table};
use super::tally::{Link, Paths, Tally};
#[cfg(roomy)]
use super::{deadline::Deadline, modulus::Modulus, tally::residue};
use crate::Error;
use crate::grid::{Board, Region};
use crate::rules::MoveRange;
use crate::workspace::words;

/// Records between two progress reports.
const REPORT_EVERY: usize = 1 << 14;

/// Which lengths a sweep tells apart.
#[derive(Clone, Copy)]
pub(super) struct Lengths {
    /// Longer ones are dropped.
    most: u32,
    /// Longer ones are taken as this long. With 0, keys have no moves.
    cap: u32,
}

impl Lengths {
    /// As few as it takes to know whether a path is in `range`.
    pub(super) fn to_tell(range: MoveRange) -> Self {
        let mut lengths = Self::all_up_to(range.most);
        if range.most == MoveRange::UNBOUNDED {
            lengths.cap = range.least as u32;
        }
        lengths
    }

    pub(super) fn all_up_to(most: usize) -> Self {
        Self {
            most: most.try_into().unwrap_or(u32::MAX),
            cap: u32::MAX,
        }
    }
}

/// A sweep under way.
pub(super) struct Sweep<'w> {
    order: Order<'w>,
    pub(super) step: Step,
    lengths: Lengths,
    #[cfg(roomy)]
    deadline: Option<Deadline<'w>>,
    cells_a_stop: usize,
    pub(super) table: Table,
}

impl<'w> Sweep<'w> {
    /// Begins a sweep, and gives it with the words that its table is in.
    #[inline(always)]
    pub(super) fn new(
        board: &Board<'_>,
        region: &Region,
        plan: &Plan,
        lengths: Lengths,
        mut scratch: &'w mut [u8],
    ) -> Result<(Self, &'w mut [u32]), Error> {
        if plan.estimate.is_too_wide() {
            return Err(Error::FrontierTooWide);
        }
        let order = plan.order(board, region, &mut scratch)?;
        #[cfg(roomy)]
        let deadline = ((lengths.most as usize) < region.cells - 1)
            .then(|| Deadline::new(board, region, lengths.most, &mut scratch))
            .transpose()?;
        let words = words(scratch);
        let sweep = Self {
            order,
            step: Step::BEFORE_ALL,
            lengths,
            #[cfg(roomy)]
            deadline,
            cells_a_stop: region.cells / plan.estimate.stops.max(1),
            table: Table::new(words, plan.estimate.width, lengths.cap > 0)?,
        };
        Ok((sweep, words))
    }

    /// Moves `step` on to the next cell, whether or not that changes a frontier. False at the end.
    #[inline(always)]
    pub(super) fn next_step(
        &mut self,
        board: &Board<'_>,
        region: &Region,
        meter: &mut Meter<'_>,
    ) -> bool {
        let Some(stop) = &self.order.next(board, region) else {
            return false;
        };
        meter.swept += self.cells_a_stop;
        self.step.move_to(stop, board, region);
        #[cfg(roomy)]
        if let Some(deadline) = &mut self.deadline {
            deadline.move_to(stop, board, region);
        }
        true
    }

    /// Counts the paths for each of the lengths. At the end only the empty frontier is left, so the
    /// table has one record for each length that occurs.
    #[inline(always)]
    pub(super) fn count(
        &mut self,
        words: &mut [u32],
        board: &Board<'_>,
        region: &Region,
        mut tally: impl Tally,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        meter.swept = 0;
        while self.next_step(board, region, meter) {
            if self.table.shape.has_moves || !self.step.is_idle() {
                self.advance(words, &mut tally, meter)?;
            }
        }
        Ok(())
    }

    /// Replaces the table's records with those after one more cell.
    #[cfg_attr(roomy, inline(never))]
    #[cfg_attr(not(roomy), inline(always))] // One frame fewer on the deepest stack.
    pub(super) fn advance<T: Tally>(
        &mut self,
        words: &mut [u32],
        tally: &mut T,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        loop {
            let (old, mut collector) = self.table.split(words, tally.words())?;
            let mut first = 0;
            while first < self.table.records {
                meter.report()?;
                let records = first..self.table.records.min(first + REPORT_EVERY);
                first = records.end;
                let (shape, collector) = (self.table.shape, &mut collector);
                // The usual keys get loops of their own.
                macro_rules! collect {
                    ($shape:expr) => {
                        self.collect(old, records, &$shape, tally, collector)?
                    };
                }
                match (shape.frontier, shape.has_moves) {
                    (1, false) if cfg!(roomy) => collect!(Shape::new(1, false, shape.value)),
                    (2, false) if cfg!(roomy) => collect!(Shape::new(2, false, shape.value)),
                    (1, true) if cfg!(roomy) => collect!(Shape::new(1, true, shape.value)),
                    _ => collect!(self.table.shape),
                }
            }
            if !tally.has_grown() {
                let records = collector.records;
                self.table.replace(words, records, tally.words());
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn is_in_time(&self, key: &Key) -> bool {
        #[cfg(roomy)]
        if let Some(deadline) = &self.deadline {
            return deadline.allows(&key.frontier, key.moves);
        }
        key.moves <= self.lengths.most
    }

    /// Passes the values of some `old` records on to the records that they become.
    #[inline(always)]
    fn collect<T: Tally>(
        &self,
        old: &[u32],
        records: Range<usize>,
        shape: &Shape,
        tally: &mut T,
        collector: &mut Collector<'_>,
    ) -> Result<(), Error> {
        let step = &self.step;
        for source in records {
            let (mut rest, value) = shape.record(old, source);
            let mut onward = step.take_in(&mut rest.frontier);
            while let Some(taken) = onward.next() {
                let mut key = rest;
                step.pass_on(&mut key.frontier, &onward, taken);
                #[cfg(roomy)]
                if !key.frontier.merge_twins(step.stop.twins) {
                    continue;
                }
                if shape.has_moves {
                    key.moves += step.stop.moves_of(taken);
                    if !self.is_in_time(&key) {
                        continue;
                    }
                    key.moves = key.moves.min(self.lengths.cap);
                }
                let target = collector
                    .find_or_add(&key, shape)
                    .ok_or(Error::WorkspaceTooSmall)?;
                tally.pass_on(
                    value,
                    collector.value(target, shape),
                    Link {
                        source,
                        target,
                        taken,
                    },
                );
            }
        }
        Ok(())
    }
}

/// The limbs of the number of paths through `region` with these `moves`, in `scratch`.
#[inline(never)]
pub(super) fn count<'w>(
    board: &Board<'_>,
    region: &Region,
    plan: &Plan,
    moves: MoveRange,
    scratch: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<&'w [u32], Error> {
    let (mut sweep, words) = Sweep::new(board, region, plan, Lengths::to_tell(moves), scratch)?;
    sweep.count(words, board, region, Paths::NEW, meter)?;
    sum_from(moves.least, &sweep.table, words)
}

/// The same, as a residue.
#[cfg(roomy)]
pub(super) fn count_modulo(
    board: &Board<'_>,
    region: &Region,
    plan: &Plan,
    moves: MoveRange,
    modulus: Modulus,
    scratch: &mut [u8],
    meter: &mut Meter<'_>,
) -> Result<u64, Error> {
    let (mut sweep, words) = Sweep::new(board, region, plan, Lengths::to_tell(moves), scratch)?;
    sweep.count(words, board, region, modulus, meter)?;
    let records = (0..sweep.table.records).map(|index| sweep.table.shape.record(words, index));
    let counts = records.filter(|(key, _)| key.moves as usize >= moves.least);
    Ok(counts.fold(0, |sum, (_, count)| modulus.sum(sum, residue(count))))
}

/// Adds up the counts of the lengths from `least` on, behind the table.
#[inline(never)]
fn sum_from<'w>(least: usize, table: &Table, words: &'w mut [u32]) -> Result<&'w [u32], Error> {
    let (records, free) = words.split_at_mut(table.words_in_use());
    // There are fewer lengths than one more limb can count.
    let sum = free
        .get_mut(..table.shape.value + 1)
        .ok_or(Error::WorkspaceTooSmall)?;
    sum.fill(0);
    for index in 0..table.records {
        let (key, count) = table.shape.record(records, index);
        if key.moves as usize >= least {
            add_limbs(sum, count);
        }
    }
    Ok(sum)
}
