//! A frontier of any width as an array of words. On a narrow core that is far less code than `u128`.

use super::frontier::{End, Frontier};
use crate::count::stop::{FRONTIER_WORDS, PLACES_A_WORD};

pub(crate) type Words = [u32; FRONTIER_WORDS];

const PLACES: u32 = PLACES_A_WORD as u32;

fn word_of(place: u32) -> usize {
    (place / PLACES) as usize % FRONTIER_WORDS
}

impl Frontier for Words {
    fn unpack(words: &[u32]) -> Self {
        let word = |index: usize| words.get(index).copied().unwrap_or(0);
        [word(0), word(1), word(2), word(3)]
    }

    fn pack(&self, words: &mut [u32]) {
        for (index, word) in words.iter_mut().enumerate() {
            *word = self[index % FRONTIER_WORDS];
        }
    }

    fn is_empty(&self) -> bool {
        self[0] | self[1] | self[2] | self[3] == 0
    }

    fn get(&self, place: u32) -> End {
        self[word_of(place)].get(place % PLACES)
    }

    fn flip(&mut self, mut place: u32, mut ends: u32) {
        while ends != 0 {
            self[word_of(place)].flip(place % PLACES, ends & 3);
            place += 1;
            ends >>= 2;
        }
    }

    fn splice(&mut self, place: u32, removed: u32, added: u32) -> u32 {
        let mut ends = 0;
        for index in 0..removed {
            ends.flip(index, self.get(place + index) as u32);
        }
        let (words, earlier) = (
            &mut self[word_of(place)..],
            !(u32::MAX << (2 * (place % PLACES))),
        );
        let (kept, mut carry) = (words[0] & earlier, 0);
        for word in words.iter_mut().rev() {
            (*word, carry) = (
                *word >> (2 * removed) | carry,
                *word << 1 << (31 - 2 * removed),
            );
        }
        words[0] &= !earlier;
        carry = kept;
        for word in words {
            (*word, carry) = (*word << (2 * added) | carry, *word >> 1 >> (31 - 2 * added));
        }
        ends
    }

    fn anchors(&self) -> u8 {
        self.iter().map(u32::anchors).sum()
    }

    /// Twins in two words stay as they are, which costs only a few more frontiers.
    fn settle_twins(&mut self, twins: &Self) -> bool {
        let settle = |word: usize| self[word].settle_twins(&(twins[word] << 2 >> 2));
        (0..FRONTIER_WORDS).any(settle)
    }
}
