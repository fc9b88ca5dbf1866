//! The number of paths of each length.

use core::iter::FusedIterator;
use core::slice::ChunksExact;

use super::chain::Bench;
use super::meter::Meter;
use super::number::{Count, add_limbs, limbs_for};
#[cfg(roomy)]
use super::plan::Method;
use super::plan::Plan;
use super::table::Shape;
use super::tally::Paths;
use super::{down_right, hashed};
use crate::Error;
use crate::grid::{Board, Region, Ways};
use crate::workspace::take_words;

/// The result of [`Counter::count_by_length`](super::Counter::count_by_length): each number of moves
/// that a path has, rising, with the number of such paths.
#[derive(Clone, Debug)]
pub struct Lengths<'w> {
    /// Records that end in the moves and then `limbs` limbs.
    records: ChunksExact<'w, u32>,
    limbs: usize,
    least_moves: usize,
}

impl<'w> Iterator for Lengths<'w> {
    type Item = (usize, Count<'w>);

    fn next(&mut self) -> Option<Self::Item> {
        self.records.find_map(|record| {
            let (key, limbs) = record.split_at(record.len() - self.limbs);
            let (moves, count) = (*key.last()? as usize, Count::new(limbs));
            (moves >= self.least_moves && !count.is_zero()).then_some((moves, count))
        })
    }
}

impl FusedIterator for Lengths<'_> {}

/// Counts in what is left of the bench's scratch, and keeps that.
pub(super) fn count<'w>(
    board: &mut Board<'_>,
    start: usize,
    bench: &mut Bench<'w, '_>,
) -> Result<Lengths<'w>, Error> {
    let mut region = Region::whole(start);
    let (records, shape): (&[u32], _) = if bench.allowed == Ways::DOWN_RIGHT {
        count_down_right(board, start, bench)?
    } else if bench.find_region(board, &mut region)?.is_some() {
        count_region(board, &region, bench)?
    } else {
        (&[], Shape::new(0, true, 0))
    };
    Ok(Lengths {
        records: records.chunks_exact(shape.words()),
        limbs: shape.value,
        least_moves: bench.rules.moves.least,
    })
}

#[cfg(not(roomy))]
#[inline(always)]
fn count_region<'w>(
    board: &Board<'_>,
    region: &Region,
    bench: &mut Bench<'w, '_>,
) -> Result<(&'w [u32], Shape), Error> {
    let plan = bench.plan_one_sweep(board, region)?;
    let scratch = core::mem::take(&mut bench.scratch);
    count_hashed(
        board,
        region,
        &plan,
        bench.rules.moves.most,
        scratch,
        &mut bench.meter,
    )
}

/// By the first plan that fits.
#[cfg(roomy)]
fn count_region<'w>(
    board: &Board<'_>,
    region: &Region,
    bench: &mut Bench<'w, '_>,
) -> Result<(&'w [u32], Shape), Error> {
    let most = bench.rules.moves.most.min(region.cells - 1);
    let mut choices = bench.choices(board, region, Some(most));
    loop {
        let plan = Plan::choose(board, region, choices, bench.scratch, &mut bench.meter)?;
        let Bench { scratch, meter, .. } = bench;
        let counted = match plan.method {
            Method::Ranked(sweep) => {
                collect(most, region.loops(board), scratch, |scratch, on_count| {
                    sweep.count(board, region, scratch, meter, on_count)
                })
            }
            _ => count_hashed(board, region, &plan, most, scratch, meter),
        };
        match counted {
            Ok((records, shape)) => {
                // Borrowing them for good in the first place would rule out another try.
                let (address, length) = (records.as_ptr().addr(), records.len());
                let scratch = core::mem::take(&mut bench.scratch);
                let first = address - scratch.as_ptr().addr();
                return Ok((take_words(&mut &mut scratch[first..], length)?, shape));
            }
            Err(Error::WorkspaceTooSmall) => choices.remove(&plan.method),
            Err(error) => return Err(error),
        }
    }
}

#[inline(always)]
fn count_hashed<'w>(
    board: &Board<'_>,
    region: &Region,
    plan: &Plan,
    most: usize,
    scratch: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<(&'w [u32], Shape), Error> {
    let lengths = hashed::Lengths::all_up_to(most);
    let (mut sweep, words) = hashed::Sweep::new(board, region, plan, lengths, scratch)?;
    sweep.count(words, board, region, Paths::NEW, meter)?;
    let records = &mut words[..sweep.table.words_in_use()];
    sort_by_moves(records, sweep.table.shape);
    Ok((records, sweep.table.shape))
}

/// Keeps a record for each length up to `most`, and lets `sweep` add counts of at most 2^`bits`.
#[inline(always)]
fn collect(
    most: usize,
    bits: usize,
    mut scratch: &mut [u8],
    sweep: impl FnOnce(&mut [u8], &mut dyn FnMut(usize, &[u32])) -> Result<(), Error>,
) -> Result<(&[u32], Shape), Error> {
    let shape = Shape::new(0, true, limbs_for(bits));
    let records: &mut [u32] = take_words(&mut scratch, (most + 1).saturating_mul(shape.words()))?;
    records.fill(0);
    sweep(scratch, &mut |moves, count| {
        let record = &mut records[moves * shape.words()..][..shape.words()];
        record[0] = moves as u32;
        add_limbs(&mut record[1..], count);
    })?;
    Ok((records, shape))
}

/// Going down and right, a goal's place gives the length of every path to it.
fn count_down_right<'w>(
    board: &Board<'_>,
    start: usize,
    bench: &mut Bench<'w, '_>,
) -> Result<(&'w [u32], Shape), Error> {
    let lengths = board.rows() + board.columns;
    collect(
        lengths - 1,
        lengths,
        core::mem::take(&mut bench.scratch),
        |scratch, on_count| down_right::count(board, start, scratch, &mut bench.meter, on_count),
    )
}

/// Shell's sort: it needs no recursion, and takes records whose size is not known beforehand.
fn sort_by_moves(records: &mut [u32], shape: Shape) {
    let (size, count) = (shape.words(), records.len() / shape.words());
    let mut gap = count;
    while gap > 1 {
        gap = gap / 3 + 1;
        for mut index in gap..count {
            while index >= gap
                && shape.record(records, index - gap).0.moves > shape.record(records, index).0.moves
            {
                (0..size).for_each(|word| {
                    records.swap((index - gap) * size + word, index * size + word)
                });
                index -= gap;
            }
        }
    }
}
