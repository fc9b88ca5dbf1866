//! The frontiers that occur after a cell, each with the number of ways to get it.
//!
//! ```text
//! | old records | hash chains' heads | new records, each after a link |   untouched ...
//! ```
//!
//! A record is a frontier, a word for each 16 places, and a count in as few limbs as the largest
//! needs. After a step the new records move to the front.

use super::frontier::Frontier;
use super::number::add_limbs;
use crate::Error;

const PLACES_PER_WORD: usize = 16;

pub(super) struct States<'w> {
    words: &'w mut [u32],
    pub(super) count: usize,
    key_words: usize,
    limbs: usize,
}

/// The states after the next cell, while they are being collected.
pub(super) struct Step<'s> {
    old: &'s [u32],
    heads: &'s mut [u32],
    new: &'s mut [u32],
    count: usize,
    key_words: usize,
    old_limbs: usize,
    limbs: usize,
    /// Whether a count has outgrown its limbs.
    overflowed: bool,
    /// Whether a state has been dropped for lack of room.
    pub(super) full: bool,
}

impl<'w> States<'w> {
    /// The empty frontier, reached one way.
    pub(super) fn new(words: &'w mut [u32], places: usize) -> Result<Self, Error> {
        let key_words = places.div_ceil(PLACES_PER_WORD);
        words
            .get_mut(..key_words + 1)
            .ok_or(Error::WorkspaceTooSmall)?
            .fill(0);
        words[key_words] = 1;
        Ok(Self {
            words,
            count: 1,
            key_words,
            limbs: 1,
        })
    }

    /// The count of the one state that is left at the end.
    pub(super) fn into_total(self) -> &'w [u32] {
        &self.words[self.key_words..][..self.limbs * self.count.min(1)]
    }

    /// Replaces the states with those that `collect` passes on. If a count outgrows its limbs,
    /// `collect` runs again with one more.
    pub(super) fn step(
        &mut self,
        mut collect: impl FnMut(&mut Step<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (key_words, old_limbs) = (self.key_words, self.limbs);
        let (old_words, chains) = (self.count * (key_words + old_limbs), self.count);
        loop {
            let (old, rest) = self.words.split_at_mut(old_words);
            let (heads, new) = rest
                .split_at_mut_checked(chains)
                .ok_or(Error::WorkspaceTooSmall)?;
            heads.fill(0);
            let mut step = Step {
                old,
                heads,
                new,
                count: 0,
                key_words,
                old_limbs,
                limbs: self.limbs,
                overflowed: false,
                full: false,
            };
            collect(&mut step)?;
            if !step.overflowed {
                self.count = step.count;
                break;
            }
            self.limbs += 1;
        }
        self.move_to_front(old_words + chains);
        Ok(())
    }

    /// Moves the new records, without their links, over the old.
    #[inline(never)]
    fn move_to_front(&mut self, mut from: usize) {
        let record = self.key_words + self.limbs;
        for index in 0..self.count {
            for word in 0..record {
                self.words[index * record + word] = self.words[from + 1 + word];
            }
            from += 1 + record;
        }
    }
}

impl Step<'_> {
    /// The frontier of an old state.
    pub(super) fn frontier(&self, state: usize) -> Frontier {
        let key = &self.old[state * (self.key_words + self.old_limbs)..][..self.key_words];
        key.iter()
            .rev()
            .fold(Frontier::EMPTY, |above, &word| Frontier {
                opens: above.opens << PLACES_PER_WORD | u64::from(word & 0xFFFF),
                closes: above.closes << PLACES_PER_WORD | u64::from(word >> PLACES_PER_WORD),
            })
    }

    /// Adds the count of an old state to the new state with this frontier.
    pub(super) fn pass_on(
        &mut self,
        state: usize,
        Frontier {
            mut opens,
            mut closes,
        }: Frontier,
    ) {
        let (key_words, record) = (self.key_words, 1 + self.key_words + self.limbs);
        let (mut key, mut hash) = ([0; 4], 0u32);
        for word in &mut key[..key_words] {
            *word = opens as u32 & 0xFFFF | (closes as u32) << PLACES_PER_WORD;
            (opens, closes) = (opens >> PLACES_PER_WORD, closes >> PLACES_PER_WORD);
            hash = (hash.rotate_left(13) ^ *word ^ *word >> 15).wrapping_mul(0x9E37_79B1);
        }
        let count = &self.old[state * (key_words + self.old_limbs) + key_words..][..self.old_limbs];
        let chain = ((u64::from(hash) * self.heads.len() as u64) >> u32::BITS) as usize;

        // Links count records from 1, and 0 ends a chain.
        let mut link = self.heads[chain] as usize;
        while link != 0 {
            let found = &mut self.new[(link - 1) * record..][..record];
            if found[1..]
                .iter()
                .zip(&key[..key_words])
                .all(|(a, b)| a == b)
            {
                self.overflowed |= add_limbs(&mut found[1 + key_words..], count);
                return;
            }
            link = found[0] as usize;
        }
        let room = self
            .new
            .get_mut(self.count * record..(self.count + 1) * record);
        let (Some(added), Ok(link)) = (room, u32::try_from(self.count + 1)) else {
            self.full = true;
            return;
        };
        added[0] = self.heads[chain];
        for (index, word) in added[1..].iter_mut().enumerate() {
            *word = match index.checked_sub(key_words) {
                None => key[index % key.len()],
                Some(limb) => count.get(limb).copied().unwrap_or(0),
            };
        }
        self.count += 1;
        self.heads[chain] = link;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::count::MAX_FRONTIER;
    use crate::count::frontier::End;

    #[test]
    fn frontiers_that_differ_in_any_place_stay_apart() {
        let frontier = |index: usize| {
            Frontier::EMPTY.with(
                1 << (index / 3),
                [End::Open, End::Close, End::Anchor][index % 3],
            )
        };
        let mut words = [0; 4000];
        let mut states = States::new(&mut words, MAX_FRONTIER).unwrap();
        let twice = |step: &mut Step<'_>| {
            (0..6 * MAX_FRONTIER).for_each(|index| step.pass_on(0, frontier(index / 2)));
            Ok(())
        };
        states.step(twice).unwrap();
        assert_eq!(states.count, 3 * MAX_FRONTIER);
        let merge = |step: &mut Step<'_>| {
            for index in 0..3 * MAX_FRONTIER {
                assert_eq!(step.frontier(index), frontier(index));
                step.pass_on(index, Frontier::EMPTY);
            }
            Ok(())
        };
        states.step(merge).unwrap();
        assert_eq!(states.into_total(), [6 * MAX_FRONTIER as u32]);
    }
}
