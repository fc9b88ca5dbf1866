//! The general sweep: it takes the steps of an order, and keeps the frontiers that occur in a hash
//! table, each with a tally.

use super::meter::Meter;
use super::plan::Plan;
use super::step::{EndsSwept, Step};
use super::table::{Collector, Shape, Table, frontier_of};
use super::tally::{Paths, Tally};
use crate::Error;
use crate::grid::{Board, Region};
use crate::workspace::words;

/// Records between two progress reports.
const REPORT_EVERY: usize = 1 << 14;

/// The limbs of the number of paths through `region`, in `scratch`.
#[inline(never)]
pub(super) fn count<'w>(
    board: &Board<'_>,
    region: &Region,
    plan: &Plan,
    mut scratch: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<&'w [u32], Error> {
    let mut order = plan.order(board, region, &mut scratch)?;
    let words = words(scratch);
    let mut table = Table::new(words, plan.estimate.width)?;
    let (mut ends, mut tally) = (EndsSwept::NONE, Paths::NEW);
    meter.swept = 0;
    while let Some(stop) = order.next(board, region) {
        let step = ends.step(stop, board, region);
        if !step.is_idle() {
            advance(&mut table, words, &step, &mut tally, meter)?;
        }
        meter.swept += region.cells / plan.estimate.stops;
    }
    // Only the empty frontier can be left.
    Ok(words[..table.words_in_use()]
        .get(table.shape.key..)
        .unwrap_or(&[]))
}

/// Replaces the table's frontiers with those after one more cell.
fn advance<T: Tally>(
    table: &mut Table,
    words: &mut [u32],
    step: &Step,
    tally: &mut T,
    meter: &mut Meter<'_>,
) -> Result<(), Error> {
    loop {
        let (old, mut collector) = table.split(words)?;
        let size = table.shape.key + table.shape.value;
        for records in old.chunks(REPORT_EVERY * size) {
            meter.report()?;
            let shape = table.shape;
            // The usual sizes of key get loops of their own.
            match shape.key {
                1 if cfg!(roomy) => collect(
                    records,
                    Shape { key: 1, ..shape },
                    step,
                    tally,
                    &mut collector,
                ),
                2 if cfg!(roomy) => collect(
                    records,
                    Shape { key: 2, ..shape },
                    step,
                    tally,
                    &mut collector,
                ),
                _ => collect(records, shape, step, tally, &mut collector),
            }?;
        }
        if !tally.has_grown() {
            let records = collector.records;
            table.replace(words, records, tally.words());
            return Ok(());
        }
    }
}

/// Passes the values of `records` on to the frontiers that they become.
#[inline(always)]
fn collect<T: Tally>(
    mut records: &[u32],
    shape: Shape,
    step: &Step,
    tally: &mut T,
    collector: &mut Collector<'_>,
) -> Result<(), Error> {
    let new_shape = Shape {
        value: tally.words(),
        ..shape
    };
    let mut outcome = Ok(());
    while let Some(record) = records.split_off(..shape.key + shape.value) {
        let (key, value) = record.split_at(shape.key);
        step.apply(
            frontier_of(key),
            #[cfg_attr(roomy, inline(always))]
            |next, _| match collector.value_of(next, new_shape) {
                Some(into) => tally.pass_on(value, into),
                None => outcome = Err(Error::WorkspaceTooSmall),
            },
        );
    }
    outcome
}
