//! The frontiers that occur after a cell, each with its value. It knows nothing of either.
//!
//! ```text
//! | old records | hash chains' heads | new records, each after a link |   untouched ...
//! ```
//!
//! A record is a key, with a word for each 16 places of the frontier and perhaps one for the moves,
//! and then a value. After a cell the new records move to the front.

use super::frontier::{Frontier, MAX_FRONTIER};
use crate::Error;

const PLACES_PER_WORD: usize = 16;

/// What tells records apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Key {
    pub(super) frontier: Frontier,
    /// 0 unless the shape has moves.
    pub(super) moves: u32,
}

/// The words of a record's parts.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) frontier: usize,
    pub(super) has_moves: bool,
    pub(super) value: usize,
}

impl Shape {
    pub(super) const fn new(frontier: usize, has_moves: bool, value: usize) -> Self {
        Self {
            frontier,
            has_moves,
            value,
        }
    }

    fn key(&self) -> usize {
        self.frontier + usize::from(self.has_moves)
    }

    pub(super) fn words(&self) -> usize {
        self.key() + self.value
    }

    /// The key and the value of one of `records`.
    #[cfg_attr(roomy, inline(always))]
    pub(super) fn record<'r>(&self, records: &'r [u32], index: usize) -> (Key, &'r [u32]) {
        let (key, value) = records[index * self.words()..][..self.words()].split_at(self.key());
        let (places, moves) = key.split_at(self.frontier);
        let frontier = places
            .iter()
            .rev()
            .fold(Frontier::EMPTY, |above, &word| Frontier {
                opens: above.opens << PLACES_PER_WORD | u64::from(word & 0xFFFF),
                closes: above.closes << PLACES_PER_WORD | u64::from(word >> PLACES_PER_WORD),
            });
        let moves = moves.first().copied().unwrap_or(0);
        (Key { frontier, moves }, value)
    }
}

/// Records back to back, at the front of a workspace.
pub(super) struct Table {
    pub(super) records: usize,
    pub(super) shape: Shape,
}

/// The records after the next cell, while they are being collected.
pub(super) struct Collector<'w> {
    heads: &'w mut [u32],
    words: &'w mut [u32],
    pub(super) records: usize,
    /// The words of each value.
    value: usize,
}

impl Table {
    /// The empty frontier with the value 1, for frontiers of up to `width` places.
    #[inline(always)]
    pub(super) fn new(words: &mut [u32], width: usize, has_moves: bool) -> Result<Self, Error> {
        let shape = Shape::new(width.div_ceil(PLACES_PER_WORD), has_moves, 1);
        let record = words
            .get_mut(..shape.words())
            .ok_or(Error::WorkspaceTooSmall)?;
        record.fill(0);
        record[shape.key()] = 1;
        Ok(Self { records: 1, shape })
    }

    pub(super) fn words_in_use(&self) -> usize {
        self.records * self.shape.words()
    }

    /// How many hash chains to use, with this many words free.
    fn chains(&self, free: usize) -> usize {
        /// A cell turns a frontier into at most this many.
        const MOST_SUCCESSORS: usize = 7;
        const CHAINS_A_RECORD: usize = 2;
        // More chains are quicker, but must not take the room of a record. A value may gain a word.
        let record = 1 + self.shape.words() + 1;
        let has_room = free / (MOST_SUCCESSORS * record + CHAINS_A_RECORD) >= self.records;
        if cfg!(roomy) && has_room {
            CHAINS_A_RECORD * self.records
        } else {
            self.records
        }
    }

    /// The records, and room to collect the next in, with so many words for each `value`.
    #[inline(always)]
    pub(super) fn split<'w>(
        &self,
        words: &'w mut [u32],
        value: usize,
    ) -> Result<(&'w [u32], Collector<'w>), Error> {
        let (old, rest) = words.split_at_mut(self.words_in_use());
        let (heads, words) = rest
            .split_at_mut_checked(self.chains(rest.len()))
            .ok_or(Error::WorkspaceTooSmall)?;
        heads.fill(0);
        Ok((
            old,
            Collector {
                heads,
                words,
                records: 0,
                value,
            },
        ))
    }

    /// Moves the collected `records`, without their links, over the old.
    #[inline(never)]
    pub(super) fn replace(&mut self, words: &mut [u32], records: usize, value: usize) {
        let mut from = self.words_in_use();
        from += self.chains(words.len() - from);
        let record = self.shape.key() + value;
        for index in 0..records {
            if cfg!(roomy) {
                words.copy_within(from + 1..from + 1 + record, index * record);
            } else {
                // `memmove` is large on small targets.
                for word in 0..record {
                    words[index * record + word] = words[from + 1 + word];
                }
            }
            from += 1 + record;
        }
        (self.records, self.shape.value) = (records, value);
    }
}

impl Collector<'_> {
    /// The number of the record with this key. A new one's value is zeros. None if there is no room
    /// for it. Only the key's part of `shape` counts.
    #[cfg_attr(roomy, inline(always))]
    #[cfg_attr(not(roomy), inline(never))] // Keeps its frame off the deepest stack.
    pub(super) fn find_or_add(&mut self, key: &Key, shape: &Shape) -> Option<usize> {
        let mut words = [key.moves; MAX_FRONTIER / PLACES_PER_WORD + 1];
        let (mut frontier, mut hash) = (key.frontier, key.moves.wrapping_mul(0x85EB_CA6B));
        for word in &mut words[..shape.frontier] {
            *word = frontier.opens as u32 & 0xFFFF | (frontier.closes as u32) << PLACES_PER_WORD;
            frontier.opens >>= PLACES_PER_WORD;
            frontier.closes >>= PLACES_PER_WORD;
            hash = (hash.rotate_left(13) ^ *word ^ *word >> 15).wrapping_mul(0x9E37_79B1);
        }
        let key = &words[..shape.key()];
        let chain = ((u64::from(hash) * self.heads.len() as u64) >> u32::BITS) as usize;

        // Links count records from 1, and 0 ends a chain.
        let size = 1 + key.len() + self.value;
        let mut link = self.heads[chain] as usize;
        while link != 0 {
            let record = &self.words[(link - 1) * size..][..1 + key.len()];
            if record[1..].iter().zip(key).all(|(a, b)| a == b) {
                return Some(link - 1);
            }
            link = record[0] as usize;
        }
        let record = self
            .words
            .get_mut(self.records * size..(self.records + 1) * size)?;
        self.records += 1;
        record[0] = core::mem::replace(&mut self.heads[chain], self.records.try_into().ok()?);
        for (index, word) in record[1..].iter_mut().enumerate() {
            *word = key.get(index).copied().unwrap_or(0);
        }
        Some(self.records - 1)
    }

    #[cfg_attr(roomy, inline(always))]
    pub(super) fn value(&mut self, record: usize, shape: &Shape) -> &mut [u32] {
        let end = (record + 1) * (1 + shape.key() + self.value);
        &mut self.words[end - self.value..end]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::frontier::End;

    #[test]
    fn frontiers_that_differ_in_any_place_stay_apart() {
        let ends = [End::Open, End::Close, End::Anchor];
        let key = |index: usize| {
            let (mut frontier, moves) = (Frontier::EMPTY, index as u32 % 2);
            frontier.set((index / 6) as u8, ends[index % 3]);
            Key { frontier, moves }
        };
        let (mut words, keys) = ([0; 8000], 6 * MAX_FRONTIER);
        let mut table = Table::new(&mut words, MAX_FRONTIER, true).unwrap();
        let (_, mut collector) = table.split(&mut words, 1).unwrap();
        for index in 0..2 * keys {
            let number = collector
                .find_or_add(&key(index % keys), &table.shape)
                .unwrap();
            assert_eq!(number, index % keys);
            collector.value(number, &table.shape)[0] += 1;
        }
        table.replace(&mut words, keys, 1);
        for index in 0..keys {
            assert_eq!(table.shape.record(&words, index), (key(index), &[2][..]));
        }
    }
}
