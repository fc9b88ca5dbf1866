//! The frontiers that occur after a cell, each with its value. It knows nothing of either.
//!
//! ```text
//! | old records | slots | new records |   untouched ...
//! ```
//!
//! A record is a key and then a value. The slots are an open hash table of the new records' numbers,
//! counted from 1. After a cell the new records move to the front.

/// Records back to back, at the front of its words.
pub(crate) struct Table<'w> {
    pub(crate) words: &'w mut [u32],
    pub(crate) records: usize,
    /// The words of a record's parts.
    pub(crate) key: usize,
    pub(crate) value: usize,
}

/// The records after the next cell, while they are being collected.
pub(crate) struct Collector<'w> {
    /// The hash table. It has more slots than there is room for records, so it is never full.
    pub(super) slots: &'w mut [u32],
    words: &'w mut [u32],
    pub(super) records: usize,
    value: usize,
}

impl<'w> Table<'w> {
    /// One record: a key of zeros with the value 1.
    #[inline(always)]
    pub(super) fn new(words: &'w mut [u32], key: usize) -> Option<Self> {
        let record = words.get_mut(..key + 1)?;
        record.fill(0);
        record[key] = 1;
        Some(Self {
            words,
            records: 1,
            key,
            value: 1,
        })
    }

    /// The records, and room to collect at most `fan` for each, with this many words for a `value`.
    #[inline(always)]
    pub(super) fn split(&mut self, fan: usize, value: usize) -> Option<(&[u32], Collector<'_>)> {
        let (old, size) = (self.records, self.key + value);
        let (records, free) = self
            .words
            .split_at_mut_checked(old * (self.key + self.value))
            .filter(|(_, free)| free.len() >= old)?;
        // More slots are quicker. Where room is short, there is one for each record, old or new.
        let most = ((free.len() - old) / (size + 1)).min(old.saturating_mul(fan));
        let (slots, words) = free.split_at_mut(old + most);
        slots.fill(0);
        Some((
            records,
            Collector::new(slots, &mut words[..most * size], value),
        ))
    }

    /// Replaces the old records with the new `records`, which lie after the `slots` of the hash table.
    #[inline(always)]
    pub(super) fn replace(&mut self, slots: usize, records: usize, value: usize) {
        let from = self.records * (self.key + self.value) + slots;
        self.records = records;
        self.value = value;
        self.words
            .copy_within(from..from + records * (self.key + value), 0);
    }
}

impl<'w> Collector<'w> {
    /// The `slots` must be zeros.
    #[inline(always)]
    pub(super) fn new(slots: &'w mut [u32], words: &'w mut [u32], value: usize) -> Self {
        Self {
            slots,
            words,
            records: 0,
            value,
        }
    }

    /// The number and the value of the record with this key. A new one's value is zeros. `None` if
    /// there is no room for it. A key of one word takes no loop, also in a build for size.
    #[inline(always)]
    pub(crate) fn find_or_add(&mut self, key: &[u32]) -> Option<(usize, &mut [u32])> {
        let (&first, others) = key.split_first()?;
        let mut hash = first.wrapping_mul(SCATTER);
        for &word in others {
            hash = (hash.rotate_left(13) ^ word).wrapping_mul(SCATTER);
        }
        let (mut slot, size) = (scaled(hash, self.slots.len()), key.len() + self.value);
        let number = loop {
            let place = self.slots.get_mut(slot)?;
            let Some(number) = (*place as usize).checked_sub(1) else {
                let record = self.words.get_mut(self.records * size..)?.get_mut(..size)?;
                let (new_key, value) = record.split_at_mut_checked(key.len())?;
                match new_key {
                    [only] => *only = first,
                    _ => new_key.copy_from_slice(key),
                }
                match value {
                    [only] => *only = 0,
                    _ => value.fill(0),
                }
                self.records += 1;
                *place = self.records.try_into().ok()?;
                return Some((self.records - 1, value));
            };
            let (&word, later) = self.words.get(number * size..)?.split_first()?;
            if word == first && begin_with(others, later) {
                break number;
            }
            slot = if slot == 0 { self.slots.len() } else { slot } - 1;
        };
        let later = self.words.get_mut(number * size + key.len()..)?;
        Some((number, later.get_mut(..self.value)?))
    }
}

/// 2^32 over the golden ratio.
const SCATTER: u32 = 0x9E37_79B1;

/// Whether `words` begin with those of a `key`.
#[inline(always)]
fn begin_with(key: &[u32], words: &[u32]) -> bool {
    let mut index = 0;
    while index < key.len() && key[index] == words[index] {
        index += 1;
    }
    index == key.len()
}

/// A `hash` as a number below `length`. Small cores have no long multiplication.
#[inline(always)]
fn scaled(hash: u32, length: usize) -> usize {
    match u16::try_from(length) {
        Ok(short) if usize::BITS < u64::BITS => (((hash >> 16) * u32::from(short)) >> 16) as usize,
        _ => ((u64::from(hash) * length as u64) >> u32::BITS) as usize,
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
            let (number, value) = collector.find_or_add(&key(index % keys)).unwrap();
            assert_eq!(number, index % keys);
            value[0] += 1;
        }
        assert!(collector.find_or_add(&[7; 5]).is_none());
        let slots = collector.slots.len();
        table.replace(slots, keys, 1);
        for (index, record) in table.words.chunks(6).take(keys).enumerate() {
            assert_eq!((&record[..5], record[5]), (&key(index)[..], 2));
        }
    }
}
