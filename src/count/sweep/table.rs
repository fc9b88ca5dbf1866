//! The frontiers that occur after a cell, each with its value. It knows nothing of either.
//!
//! ```text
//! | old records | slots | new records |   untouched ...
//! ```
//!
//! A record is a key and then a value. The slots are an open hash table of the new records' numbers,
//! counted from 1. After a cell the new records move to the front.

use crate::Error;

/// Records back to back, at the front of its words.
pub(crate) struct Table<'w> {
    pub(crate) words: &'w mut [u32],
    pub(crate) records: usize,
    /// The words of a record's parts.
    pub(crate) key: usize,
    pub(crate) value: usize,
}

/// The records after the next cell, while they are being collected.
pub(super) struct Collector<'w> {
    /// There are more of them than records fit.
    slots: &'w mut [u32],
    words: &'w mut [u32],
    records: usize,
}

/// What a collector has left behind.
#[derive(Clone, Copy)]
pub(super) struct Collected {
    slots: usize,
    records: usize,
}

impl<'w> Table<'w> {
    /// One record: a key of zeros with the value 1.
    pub(super) fn new(words: &'w mut [u32], key: usize) -> Result<Self, Error> {
        let record = words.get_mut(..=key).ok_or(Error::WorkspaceTooSmall)?;
        record.fill(0);
        record[key] = 1;
        Ok(Self {
            words,
            records: 1,
            key,
            value: 1,
        })
    }

    /// The value of the first record, if there is one.
    pub(crate) fn first_value(&self) -> Option<&[u32]> {
        (self.records > 0).then(|| &self.words[self.key..][..self.value])
    }

    /// The records, and room to collect at most `fan` for each, with so many words for a `value`.
    pub(super) fn split(
        &mut self,
        fan: usize,
        value: usize,
    ) -> Result<(&[u32], Collector<'_>), Error> {
        let (old, size) = (self.records, self.key + value);
        let (records, free) = self
            .words
            .split_at_mut_checked(old * (self.key + self.value))
            .filter(|(_, free)| free.len() >= old)
            .ok_or(Error::WorkspaceTooSmall)?;
        // More slots are quicker. Where room is short, there is one for each record, old or new.
        let most = ((free.len() - old) / (size + 1)).min(old.saturating_mul(fan));
        let (slots, words) = free.split_at_mut(old + most);
        slots.fill(0);
        let collector = Collector {
            slots,
            words: &mut words[..most * size],
            records: 0,
        };
        Ok((records, collector))
    }

    /// Moves the collected records over the old.
    pub(super) fn replace(&mut self, collected: Collected, value: usize) {
        let from = self.records * (self.key + self.value) + collected.slots;
        (self.records, self.value) = (collected.records, value);
        self.words
            .copy_within(from..from + self.records * (self.key + value), 0);
    }
}

impl Collector<'_> {
    /// The number and the value of the record with this key. A new one's value is zeros. None if
    /// there is no room for it.
    #[inline(always)]
    pub(super) fn find_or_add(&mut self, key: &[u32], value: usize) -> Option<(usize, &mut [u32])> {
        let mix = |hash: u32, &word: &u32| {
            (hash.rotate_left(13) ^ word ^ word >> 15).wrapping_mul(0x9E37_79B1)
        };
        let hash = key.iter().fold(0, mix);
        let mut slot = ((u64::from(hash) * self.slots.len() as u64) >> u32::BITS) as usize;
        let size = key.len() + value;
        let number = loop {
            let Some(number) = (self.slots[slot] as usize).checked_sub(1) else {
                break self.add(slot, key, size)?;
            };
            let other = &self.words[number * size..][..key.len()];
            if other.iter().zip(key).all(|(a, b)| a == b) {
                break number;
            }
            slot = slot.checked_sub(1).unwrap_or(self.slots.len() - 1);
        };
        Some((number, &mut self.words[number * size..][key.len()..size]))
    }

    #[inline(always)]
    fn add(&mut self, slot: usize, key: &[u32], size: usize) -> Option<usize> {
        let number = self.records;
        let record = self.words.get_mut(number * size..(number + 1) * size)?;
        for (index, word) in record.iter_mut().enumerate() {
            *word = key.get(index).copied().unwrap_or(0);
        }
        self.records += 1;
        self.slots[slot] = self.records.try_into().ok()?;
        Some(number)
    }

    pub(super) fn finish(self) -> Collected {
        Collected {
            slots: self.slots.len(),
            records: self.records,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_that_differ_in_any_bit_stay_apart() {
        let key = |bit: usize| {
            core::array::from_fn::<u32, 5, _>(|word| u32::from(word == bit / 32) << (bit % 32))
        };
        let (words, keys) = (&mut [0xA5; 8000], 5 * 32);
        let mut table = Table::new(words, 5).unwrap();
        let (_, mut collector) = table.split(keys, 1).unwrap();
        for index in 0..2 * keys {
            let (number, value) = collector.find_or_add(&key(index % keys), 1).unwrap();
            assert_eq!(number, index % keys);
            value[0] += 1;
        }
        assert!(collector.find_or_add(&[7; 5], 1).is_none());
        let collected = collector.finish();
        table.replace(collected, 1);
        for (index, record) in table.words.chunks(6).take(keys).enumerate() {
            assert_eq!((&record[..5], record[5]), (&key(index)[..], 2));
        }
    }
}
