//! The number of paths of each length.

use core::iter::FusedIterator;
use core::slice::ChunksExact;

use super::chain::Bench;
use super::number::{Count, add_limbs, limbs_for};
use super::table::Shape;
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
        let plan = bench.plan_one_sweep(board, &region)?;
        let lengths = hashed::Lengths::all_up_to(bench.rules.moves.most);
        let scratch = core::mem::take(&mut bench.scratch);
        let (mut sweep, words) = hashed::Sweep::new(board, &region, &plan, lengths, scratch)?;
        sweep.count(words, board, &region, &mut bench.meter)?;
        let table = sweep.table;
        let records = &mut words[..table.words_in_use()];
        sort_by_moves(records, table.shape);
        (records, table.shape)
    } else {
        (&[], Shape::new(0, true, 0))
    };
    Ok(Lengths {
        records: records.chunks_exact(shape.words()),
        limbs: shape.value,
        least_moves: bench.rules.moves.least,
    })
}

/// Going down and right, a goal's place gives the length of every path to it.
fn count_down_right<'w>(
    board: &Board<'_>,
    start: usize,
    bench: &mut Bench<'w, '_>,
) -> Result<(&'w [u32], Shape), Error> {
    let lengths = board.rows() + board.columns;
    let shape = Shape::new(0, true, limbs_for(lengths));
    let records: &mut [u32] = take_words(&mut bench.scratch, lengths * shape.words())?;
    records.fill(0);
    down_right::count(
        board,
        start,
        bench.scratch,
        &mut bench.meter,
        &mut |moves, ways| {
            let record = &mut records[moves * shape.words()..][..shape.words()];
            record[0] = moves as u32;
            add_limbs(&mut record[1..], ways);
        },
    )?;
    Ok((records, shape))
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
