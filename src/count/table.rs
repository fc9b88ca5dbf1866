//! The frontiers that occur after a cell, each with its value. It knows nothing of either.
//!
//! ```text
//! | old records | hash chains' heads | new records, each after a link |   untouched ...
//! ```
//!
//! A record is a key, with a word for each 16 places of the frontier, and then a value. After a
//! cell the new records move to the front.

use super::frontier::Frontier;
use crate::Error;

const PLACES_PER_WORD: usize = 16;

/// The words of a record's two parts.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) key: usize,
    pub(super) value: usize,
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
}

impl Table {
    /// The empty frontier with the value 1, for frontiers of up to `width` places.
    pub(super) fn new(words: &mut [u32], width: usize) -> Result<Self, Error> {
        let key = width.div_ceil(PLACES_PER_WORD);
        let record = words.get_mut(..key + 1).ok_or(Error::WorkspaceTooSmall)?;
        record.fill(0);
        record[key] = 1;
        Ok(Self {
            records: 1,
            shape: Shape { key, value: 1 },
        })
    }

    pub(super) fn words_in_use(&self) -> usize {
        self.records * (self.shape.key + self.shape.value)
    }

    /// How many hash chains to use, with this many words free.
    fn chains(&self, free: usize) -> usize {
        /// A cell turns a frontier into at most this many.
        const MOST_SUCCESSORS: usize = 7;
        const CHAINS_A_RECORD: usize = 2;
        // More chains are quicker, but must not take the room of a record. A value may gain a word.
        let record = 1 + self.shape.key + self.shape.value + 1;
        let has_room = free / (MOST_SUCCESSORS * record + CHAINS_A_RECORD) >= self.records;
        if cfg!(roomy) && has_room {
            CHAINS_A_RECORD * self.records
        } else {
            self.records
        }
    }

    /// The records, and room to collect the next in.
    pub(super) fn split<'w>(
        &self,
        words: &'w mut [u32],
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
            },
        ))
    }

    /// Moves the collected `records`, without their links, over the old.
    #[inline(never)]
    pub(super) fn replace(&mut self, words: &mut [u32], records: usize, value: usize) {
        let mut from = self.words_in_use();
        from += self.chains(words.len() - from);
        let record = self.shape.key + value;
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

/// The frontier that a record's key stands for.
#[cfg_attr(roomy, inline(always))]
pub(super) fn frontier_of(key: &[u32]) -> Frontier {
    key.iter()
        .rev()
        .fold(Frontier::EMPTY, |above, &word| Frontier {
            opens: above.opens << PLACES_PER_WORD | u64::from(word & 0xFFFF),
            closes: above.closes << PLACES_PER_WORD | u64::from(word >> PLACES_PER_WORD),
        })
}

impl Collector<'_> {
    /// The value of this frontier, which is zeros if it is new. None if there is no room for it.
    #[cfg_attr(roomy, inline(always))]
    pub(super) fn value_of(&mut self, mut frontier: Frontier, shape: Shape) -> Option<&mut [u32]> {
        let (mut key, mut hash) = ([0; 4], 0u32);
        let key = &mut key[..shape.key];
        for word in &mut *key {
            *word = frontier.opens as u32 & 0xFFFF | (frontier.closes as u32) << PLACES_PER_WORD;
            frontier.opens >>= PLACES_PER_WORD;
            frontier.closes >>= PLACES_PER_WORD;
            hash = (hash.rotate_left(13) ^ *word ^ *word >> 15).wrapping_mul(0x9E37_79B1);
        }
        let chain = ((u64::from(hash) * self.heads.len() as u64) >> u32::BITS) as usize;

        // Links count records from 1, and 0 ends a chain.
        let size = 1 + shape.key + shape.value;
        let mut link = self.heads[chain] as usize;
        while link != 0 {
            let record = &self.words[(link - 1) * size..][..size];
            if record[1..].iter().zip(&*key).all(|(a, b)| a == b) {
                return Some(&mut self.words[(link - 1) * size..][1 + shape.key..size]);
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
        Some(&mut record[1 + shape.key..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::MAX_FRONTIER;
    use crate::count::frontier::End;

    #[test]
    fn frontiers_that_differ_in_any_place_stay_apart() {
        let ends = [End::Open, End::Close, End::Anchor];
        let frontier = |index: usize| Frontier::EMPTY.with(1 << (index / 3), ends[index % 3]);
        let mut words = [0; 4000];
        let mut table = Table::new(&mut words, MAX_FRONTIER).unwrap();
        let (_, mut collector) = table.split(&mut words).unwrap();
        for index in 0..6 * MAX_FRONTIER {
            collector
                .value_of(frontier(index / 2), table.shape)
                .unwrap()[0] += 1;
        }
        let records = collector.records;
        table.replace(&mut words, records, 1);
        assert_eq!(records, 3 * MAX_FRONTIER);
        for (index, record) in words[..table.words_in_use()].chunks(5).enumerate() {
            assert_eq!((frontier_of(&record[..4]), record[4]), (frontier(index), 2));
        }
    }
}
