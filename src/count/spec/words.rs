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
        let mut this = [0; FRONTIER_WORDS];
        this[..words.len()].copy_from_slice(words);
        this
    }

    fn pack(self, words: &mut [u32]) {
        words.copy_from_slice(&self[..words.len()]);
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
            (place, ends) = (place + 1, ends >> 2);
        }
    }

    fn splice(&mut self, place: u32, removed: u32, added: u32) -> u32 {
        let (mut ends, last) = (0, FRONTIER_WORDS - 1);
        let first = word_of(place);
        // Each word after the first passes one place on to its neighbour.
        let within = |word| if word == first { place % PLACES } else { 0 };
        for index in 0..removed {
            let mut carry = 0;
            for word in (first..last + 1).rev() {
                let end = self[word].splice(within(word), 1, 0);
                self[word].flip(PLACES - 1, carry);
                carry = end;
            }
            ends.flip(index, carry);
        }
        for _ in 0..added {
            let mut carry = 0;
            for (word, bits) in self.iter_mut().enumerate().skip(first) {
                let end = bits.get(PLACES - 1);
                bits.splice(within(word), 0, 1);
                (*bits, carry) = (*bits | carry, end as u32);
            }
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
