//! A polynomial in the length of a path, at the end of some words.

use core::slice::ChunksExact;

use crate::Error;
use crate::count::number::{Count, add_products};
use crate::count::workspace::Workspace;
use crate::workspace::words;

/// Terms that lie back to back, by rising length. Each is a length and then the limbs of a count that is not zero.
#[derive(Clone, Copy, Default)]
pub(crate) struct Terms {
    terms: usize,
    limbs: usize,
}

impl Terms {
    pub(super) fn words(self) -> usize {
        self.terms * (1 + self.limbs)
    }

    pub(super) fn chunks(self, words: &[u32]) -> ChunksExact<'_, u32> {
        words.chunks_exact(1 + self.limbs)
    }

    /// Takes the `records` at the front of `words`, in any order. Each is a `key` that ends with the
    /// moves, and then a `value` of limbs.
    pub(super) fn pack(words: &mut [u32], records: usize, key: usize, value: usize) -> Self {
        let size = key + value;
        let limbs_in = |words: &[u32], record: usize| {
            Count::new(&words[record * size..][key..size]).limbs().len()
        };
        let limbs = (0..records).map(|record| limbs_in(words, record)).max();
        let mut this = Self {
            terms: 0,
            limbs: limbs.unwrap_or(0),
        };
        for record in 0..records {
            if limbs_in(words, record) > 0 {
                let moves = record * size + key - 1;
                words.copy_within(moves..=moves + this.limbs, this.words());
                this.terms += 1;
            }
        }
        this.sort(words);
        words.copy_within(..this.words(), words.len() - this.words());
        this
    }

    /// Shell's sort: it needs no recursion, and takes terms whose size is not known beforehand.
    fn sort(self, words: &mut [u32]) {
        let (size, mut gap) = (1 + self.limbs, self.terms);
        while gap > 1 {
            gap = gap / 3 + 1;
            for mut index in gap..self.terms {
                while index >= gap && words[(index - gap) * size] > words[index * size] {
                    for word in 0..size {
                        words.swap((index - gap) * size + word, index * size + word);
                    }
                    index -= gap;
                }
            }
        }
    }

    /// Replaces the two polynomials at the end of the workspace with their product.
    pub(super) fn multiply(
        first: Self,
        second: Self,
        work: Workspace<'_, '_>,
    ) -> Result<Self, Error> {
        let words = words(work.bytes);
        let (free, factors) = words.split_at_mut(words.len() - first.words() - second.words());
        let (firsts, seconds) = factors.split_at(first.words());
        let (firsts, seconds) = (first.chunks(firsts), second.chunks(seconds));
        let span = |terms: &ChunksExact<'_, u32>| {
            Some((terms.clone().next()?[0], terms.clone().last()?[0]))
        };
        let (Some(one), Some(other)) = (span(&firsts), span(&seconds)) else {
            return Ok(Self::default());
        };
        let (least, most) = (one.0 + other.0, one.1 + other.1);

        // One more limb is enough for the carries of all terms.
        let (lengths, limbs) = ((most - least) as usize + 1, first.limbs + second.limbs + 1);
        let product = free.get_mut(..lengths.saturating_mul(1 + limbs));
        let product = product.ok_or(Error::WorkspaceTooSmall)?;
        product.fill(0);
        for one in firsts {
            work.context.report()?;
            for other in seconds.clone() {
                let moves = one[0] + other[0];
                let term = &mut product[(moves - least) as usize * (1 + limbs)..][..=limbs];
                term[0] = moves;
                add_products(
                    &mut term[1..],
                    Count::new(&one[1..]),
                    Count::new(&other[1..]),
                );
            }
        }
        Ok(Self::pack(words, lengths, 1, limbs))
    }
}
