//! The general sweep: it takes the steps of an order, and keeps the frontiers that occur in a hash
//! table, each with a tally.
//!
//! Where lengths matter, the moves so far are part of the key, so a frontier has a record for each.

use super::meter::Meter;
use super::number::add_limbs;
use super::plan::{Order, Plan};
use super::step::{EndsSwept, Step};
use super::table::{Collector, Key, Shape, Table};
use super::tally::{Link, Paths, Tally};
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
    ends: EndsSwept,
    lengths: Lengths,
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
        let order = plan.order(board, region, &mut scratch)?;
        let words = words(scratch);
        let sweep = Self {
            order,
            ends: EndsSwept::NONE,
            lengths,
            cells_a_stop: region.cells / plan.estimate.stops.max(1),
            table: Table::new(words, plan.estimate.width, lengths.cap > 0)?,
        };
        Ok((sweep, words))
    }

    /// The next step, whether or not it changes a frontier.
    #[inline(always)]
    pub(super) fn next_step(
        &mut self,
        board: &Board<'_>,
        region: &Region,
        meter: &mut Meter<'_>,
    ) -> Option<Step> {
        let stop = self.order.next(board, region)?;
        meter.swept += self.cells_a_stop;
        Some(self.ends.step(stop, board, region))
    }

    /// Replaces the table's records with those after one more cell.
    #[inline(never)]
    pub(super) fn advance<T: Tally>(
        &mut self,
        words: &mut [u32],
        step: &Step,
        tally: &mut T,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        let (shape, lengths) = (self.table.shape, self.lengths);
        loop {
            let (old, mut collector) = self.table.split(words)?;
            let mut first = 0;
            while first < self.table.records {
                meter.report()?;
                let records = first..self.table.records.min(first + REPORT_EVERY);
                first = records.end;
                let mut pass = Pass {
                    old,
                    step,
                    lengths,
                    tally,
                    collector: &mut collector,
                };
                // The usual keys get loops of their own.
                match (shape.frontier, shape.has_moves) {
                    (1, false) if cfg!(roomy) => {
                        pass.run(records, Shape::new(1, false, shape.value))
                    }
                    (2, false) if cfg!(roomy) => {
                        pass.run(records, Shape::new(2, false, shape.value))
                    }
                    (1, true) if cfg!(roomy) => pass.run(records, Shape::new(1, true, shape.value)),
                    _ => pass.run(records, shape),
                }?;
            }
            if !tally.has_grown() {
                let records = collector.records;
                self.table.replace(words, records, tally.words());
                return Ok(());
            }
        }
    }
}

struct Pass<'p, 'w, T> {
    old: &'w [u32],
    step: &'p Step,
    lengths: Lengths,
    tally: &'p mut T,
    collector: &'p mut Collector<'w>,
}

impl<T: Tally> Pass<'_, '_, T> {
    /// Passes the values of some old records on to the records that they become.
    #[inline(always)]
    fn run(&mut self, records: core::ops::Range<usize>, shape: Shape) -> Result<(), Error> {
        let new_shape = Shape {
            value: self.tally.words(),
            ..shape
        };
        let mut outcome = Ok(());
        for source in records {
            let (key, value) = shape.record(self.old, source);
            self.step.apply(
                key.frontier,
                #[cfg_attr(roomy, inline(always))]
                |frontier, taken| {
                    let moves = if shape.has_moves {
                        key.moves + self.step.stop.moves_of(taken)
                    } else {
                        0
                    };
                    if moves > self.lengths.most {
                        return;
                    }
                    let moves = moves.min(self.lengths.cap);
                    match self.collector.value_of(Key { frontier, moves }, new_shape) {
                        Some((target, into)) => self.tally.pass_on(
                            value,
                            into,
                            Link {
                                source,
                                target,
                                taken,
                            },
                        ),
                        None => outcome = Err(Error::WorkspaceTooSmall),
                    }
                },
            );
        }
        outcome
    }
}

/// Counts the paths through `region` for each of the `lengths`. At the end only the empty frontier
/// is left, so the table that this gives has one record for each length that occurs.
#[inline(always)]
pub(super) fn count_lengths<'w>(
    board: &Board<'_>,
    region: &Region,
    plan: &Plan,
    lengths: Lengths,
    scratch: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<(Table, &'w mut [u32]), Error> {
    let (mut sweep, words) = Sweep::new(board, region, plan, lengths, scratch)?;
    let mut tally = Paths::NEW;
    meter.swept = 0;
    while let Some(step) = sweep.next_step(board, region, meter) {
        if sweep.table.shape.has_moves || !step.is_idle() {
            sweep.advance(words, &step, &mut tally, meter)?;
        }
    }
    Ok((sweep.table, words))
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
    let (table, words) =
        count_lengths(board, region, plan, Lengths::to_tell(moves), scratch, meter)?;
    let (records, free) = words.split_at_mut(table.words_in_use());
    // There are fewer lengths than one more limb can count.
    let sum = free
        .get_mut(..table.shape.value + 1)
        .ok_or(Error::WorkspaceTooSmall)?;
    sum.fill(0);
    for index in 0..table.records {
        let (key, count) = table.shape.record(records, index);
        if key.moves as usize >= moves.least {
            add_limbs(sum, count);
        }
    }
    Ok(sum)
}
