//! A large table, swept as many small ones that fit a cache and can go side by side.
//!
//! The frontiers are sorted into *shards*, so that those of different shards cannot become the same at the
//! next few stops (`sorter`). Each round of jobs reads one half of the table's words and writes the other:
//!
//! 1. When it is time to sort again, each shard becomes a *piece*, whose records are in the order of their
//!    new shards.
//! 2. At each stop, each shard collects what its records become, in a table of its own.
//!
//! It goes the same way on one thread, so the order of the records does not depend on the threads.

mod sorter;

use core::ops::Range;

use arrayvec::ArrayVec;

use super::stepper::{Old, Stepper};
use super::table::{Collector, Table};
use crate::Error;
use crate::count::context::Context;
use crate::count::stop::Stop;
use crate::count::tally::Tally;
use sorter::{Sorter, Weights};

/// A smaller table is quicker as one.
const LEAST_RECORDS: usize = if cfg!(test) { 64 } else { 1 << 13 };
const MOST_SHARDS: usize = 256;
/// The least number of records that a shard should get from each piece.
const RECORDS_A_RUN: usize = if cfg!(test) { 1 } else { 32 };
const NANOSECONDS_TO_SORT: usize = 10;
const NANOSECONDS_TO_COLLECT: usize = 30;

/// A shard's header has its number of records, and then the outcome of its job.
const HEADER: usize = 2;
const IS_DONE: u32 = 0;
const HAS_GROWN: u32 = 1;
const IS_FULL: u32 = 2;

type Parts = ArrayVec<Range<usize>, MOST_SHARDS>;

#[derive(Default)]
pub(super) struct Shards {
    /// Where the table's records lie in its words, in rising order. If this is empty, they are all at the front.
    parts: Parts,
    weights: Weights,
}

impl Shards {
    /// Sweeps a stop in shards, if that pays and there is room. Otherwise it merges the shards into one table, and
    /// returns false.
    pub(super) fn sweep<'w, T: Tally<'w>>(
        &mut self,
        table: &mut Table<'_>,
        stepper: &impl Stepper,
        stop: &Stop,
        tally: &mut T,
        context: &mut Context<'_>,
    ) -> Result<bool, Error> {
        let mut is_swept = table.records >= LEAST_RECORDS
            && stepper.keeps_other_places()
            && tally.copy().is_some()
            && Growth::that_fits(table, stepper, tally.words()).is_some();
        if is_swept {
            let mut sorted = None;
            if !self.weights.move_to(stop) || self.parts.is_empty() {
                let shards = (table.records / RECORDS_A_RUN).isqrt().min(MOST_SHARDS);
                let sorter = &self.weights.renew(stop, shards);
                self.sort(table, sorter, context)?;
                sorted = Some(shards);
            }
            is_swept = self.collect(table, sorted, stepper, stop, tally, context)?;
        }
        if !is_swept {
            self.gather(table);
        }
        Ok(is_swept)
    }

    /// Merges the shards into one table.
    pub(super) fn gather(&mut self, table: &mut Table<'_>) {
        let mut end = 0;
        for part in self.parts.drain(..) {
            table.words.copy_within(part.clone(), end);
            end += part.len();
        }
        self.weights = Weights::default();
    }

    fn halves<'h>(&self, words: &'h mut [u32]) -> (Source<'h>, &'h mut [u32], usize) {
        let middle = words.len() / 2;
        match words.split_at_mut(middle) {
            (words, free) if self.parts[0].start < middle => {
                (Source { words, first: 0 }, free, middle)
            }
            (free, words) => (
                Source {
                    words,
                    first: middle,
                },
                free,
                0,
            ),
        }
    }

    /// Makes the pieces. In front of each, it notes where each shard's run ends.
    fn sort(
        &mut self,
        table: &mut Table<'_>,
        sorter: &Sorter,
        context: &mut Context<'_>,
    ) -> Result<(), Error> {
        let (records, size, shards) = (table.records, table.key + table.value, sorter.shards);
        if self.parts.is_empty() {
            let edge =
                |piece: usize| (records / shards * piece + piece.min(records % shards)) * size;
            self.parts
                .extend((0..shards).map(|piece| edge(piece)..edge(piece + 1)));
        }
        let pieces = back_to_back(self.parts.iter().map(|part| shards + part.len()));
        let (source, free, first) = self.halves(table.words);
        context.share_parts(
            free,
            &pieces,
            records.saturating_mul(NANOSECONDS_TO_SORT),
            |piece, words| {
                let records = source.get(self.parts[piece].clone()).chunks_exact(size);
                let (ends, sorted) = words.split_at_mut(shards);
                ends.fill(0);
                records
                    .clone()
                    .for_each(|record| ends[sorter.shard_of(record)] += 1);
                let mut before = 0;
                ends.iter_mut()
                    .for_each(|end| before += core::mem::replace(end, before));
                for record in records {
                    let end = &mut ends[sorter.shard_of(record)];
                    sorted[*end as usize * size..][..size].copy_from_slice(record);
                    *end += 1;
                }
            },
        )?;
        self.parts = pieces
            .iter()
            .map(|piece| first + piece.start + shards..first + piece.end)
            .collect();
        Ok(())
    }

    /// Makes the next shards from the current ones, or from pieces that have been `sorted` for that many shards.
    /// Returns false if a shard has no room, and then changes no record.
    fn collect<'w, T: Tally<'w>>(
        &mut self,
        table: &mut Table<'_>,
        sorted: Option<usize>,
        stepper: &impl Stepper,
        stop: &Stop,
        tally: &mut T,
        context: &mut Context<'_>,
    ) -> Result<bool, Error> {
        let (key, old_size, scratch) =
            (table.key, table.key + table.value, stepper.scratch_words());
        while let Some(growth) = Growth::that_fits(table, stepper, tally.words()) {
            let (size, (source, free, first)) = (key + tally.words(), self.halves(table.words));
            let runs = |shard: usize| {
                let parts = if sorted.is_some() {
                    &self.parts[..]
                } else {
                    &self.parts[shard..=shard]
                };
                parts.iter().map(move |part| {
                    source.run(part.clone(), sorted.map(|all| (shard, all)), old_size)
                })
            };
            let olds: ArrayVec<usize, MOST_SHARDS> = (0..sorted.unwrap_or(self.parts.len()))
                .map(|shard| runs(shard).map(<[_]>::len).sum::<usize>() / old_size)
                .collect();
            let front = |old: usize| HEADER + scratch + old + growth.of(old);
            let parts = back_to_back(olds.iter().map(|&old| front(old) + growth.of(old) * size));

            let (original, nanoseconds) = (
                &*tally,
                table.records.saturating_mul(NANOSECONDS_TO_COLLECT),
            );
            context.share_parts(free, &parts, nanoseconds, |shard, words| {
                let tally = &mut original.copy().expect("it has been copied before");
                let (front, records) = words.split_at_mut(front(olds[shard]));
                let (header, rest) = front.split_at_mut(HEADER);
                let (scratch, slots) = rest.split_at_mut(scratch);
                slots.fill(0);
                let new = &mut Collector::new(slots, records, tally.words());
                let has_room = runs(shard).all(|words| {
                    let old = Old {
                        words,
                        first: 0,
                        key,
                        size: old_size,
                    };
                    stepper.collect(old, stop, new, scratch, tally).is_some()
                });
                let outcome = match has_room {
                    true if tally.has_grown() => HAS_GROWN,
                    true => IS_DONE,
                    false => IS_FULL,
                };
                header.copy_from_slice(&[new.records as u32, outcome]);
            })?;

            match parts.iter().map(|part| free[part.start + 1]).max() {
                Some(IS_FULL) => break,
                Some(HAS_GROWN) => tally.grow(),
                _ => {
                    let records = |(part, &old): (&Range<usize>, &usize)| {
                        let first = first + part.start + front(old);
                        first..first + free[part.start] as usize * size
                    };
                    self.parts = parts.iter().zip(&olds).map(records).collect();
                    table.records = self.parts.iter().map(Range::len).sum::<usize>() / size;
                    table.value = tally.words();
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}

/// The half of a table's words that has the records, from its word `first` on.
#[derive(Clone, Copy)]
struct Source<'s> {
    words: &'s [u32],
    first: usize,
}

impl<'s> Source<'s> {
    fn get(self, words: Range<usize>) -> &'s [u32] {
        &self.words[words.start - self.first..words.end - self.first]
    }

    /// The records of a `part`. If the part is a piece, only its records for one shard.
    fn run(self, part: Range<usize>, shard: Option<(usize, usize)>, size: usize) -> &'s [u32] {
        let Some((shard, shards)) = shard else {
            return self.get(part);
        };
        let ends = self.get(part.start - shards..part.start);
        let first = ends[..shard].last().unwrap_or(&0);
        &self.get(part)[*first as usize * size..ends[shard] as usize * size]
    }
}

fn back_to_back(lengths: impl Iterator<Item = usize>) -> Parts {
    let after = |end: &mut usize, length| Some(core::mem::replace(end, *end + length)..*end);
    lengths.scan(0, after).collect()
}

/// The room that a shard gets: this many new records for each two old ones.
struct Growth(usize);

impl Growth {
    /// Room for all the records that can arise, or else for at least 1.5 times the old records.
    fn that_fits(table: &Table<'_>, stepper: &impl Stepper, value: usize) -> Option<Self> {
        let (old, most) = (table.records as u64, 2 * stepper.fan());
        let fronts = MOST_SHARDS * (MOST_SHARDS + HEADER + stepper.scratch_words());
        let fits = |&halves: &usize| {
            let new = old * halves as u64 / 2;
            let words = new * (1 + table.key + value) as u64 + old + fronts as u64;
            new < u32::MAX.into() && words < table.words.len() as u64 / 2
        };
        (most.clamp(2, 3)..=most).rev().find(fits).map(Self)
    }

    fn of(&self, old: usize) -> usize {
        old * self.0 / 2
    }
}
