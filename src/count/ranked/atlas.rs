//! Where each frontier's count lies, and what joining two ends does to a word.

use core::ops::Range;

use crate::Error;
use crate::count::frontier::Frontier;
use crate::workspace::take;

/// The longest line. Its array would take over 20 TiB.
pub(in crate::count) const MAX_LENGTH: usize = 30;
const MAX_PAIRS: usize = MAX_LENGTH.div_ceil(2);

/// The balanced words of each number of bracket pairs: Catalan's numbers.
const WORDS: [usize; MAX_PAIRS + 1] = {
    let (mut words, mut pairs) = ([1; MAX_PAIRS + 1], 1);
    while pairs <= MAX_PAIRS {
        words[pairs] = words[pairs - 1] * (4 * pairs - 2) / (pairs + 1);
        pairs += 1;
    }
    words
};

/// The frontiers of `length` places.
pub(in crate::count) fn frontiers(length: usize) -> u64 {
    let (mut masks, mut total) = (1, 0);
    for ends in 1..=length {
        masks = masks * (length + 1 - ends) as u64 / ends as u64;
        total += masks * (WORDS[ends.div_ceil(2)] * (ends % 2)) as u64;
    }
    total
}

/// Where the links of the words with each number of pairs begin.
const FIRST_LINK: [usize; MAX_PAIRS + 2] = {
    let (mut first, mut pairs) = ([0; MAX_PAIRS + 2], 2);
    while pairs <= MAX_PAIRS {
        first[pairs + 1] = first[pairs] + (2 * pairs - 2) * WORDS[pairs];
        pairs += 1;
    }
    first
};

/// A word with two ends next to each other, and the word that is left without them.
#[derive(Clone, Copy)]
pub(super) struct Link(pub(super) u64);

impl Link {
    #[inline(always)]
    pub(super) fn long(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline(always)]
    pub(super) fn short(self) -> usize {
        (self.0 >> 32) as usize
    }
}

pub(super) struct Atlas<'w> {
    pub(super) length: usize,
    /// The first slot of each mask. A mask has an odd number of ends, so its lowest bit is left
    /// out. Masks of one place fewer come first, and the same table serves them.
    offsets: &'w [u64],
    links: &'w [u64],
}

impl<'w> Atlas<'w> {
    /// The words of the tables, and one for each slot.
    pub(super) fn least_words(length: usize) -> u64 {
        let tables = (1 << (length - 1)) + 1 + FIRST_LINK[length.div_ceil(2) + 1];
        tables as u64 + frontiers(length) + frontiers(length - 1)
    }

    /// Builds the tables at the front of `room`, if the rest holds a word for each slot.
    pub(super) fn new(length: usize, room: &mut &'w mut [u64]) -> Result<Self, Error> {
        if (room.len() as u64) < Self::least_words(length) {
            return Err(Error::WorkspaceTooSmall);
        }
        let most_pairs = length.div_ceil(2);
        let offsets = take(room, (1 << (length - 1)) + 1)?;
        let links = take(room, FIRST_LINK[most_pairs + 1])?;

        let mut next = 0;
        for (upper_bits, offset) in offsets.iter_mut().enumerate() {
            *offset = next;
            next += WORDS[upper_bits.count_ones() as usize / 2 + 1] as u64;
        }
        for pairs in 2..=most_pairs {
            let (long, short) = room.split_at_mut(WORDS[pairs]);
            let (long, short) = (list_words(pairs, long), list_words(pairs - 1, short));
            let tables = links[FIRST_LINK[pairs]..FIRST_LINK[pairs + 1]].chunks_mut(long.len());
            tables
                .enumerate()
                .for_each(|(before, table)| link(long, short, pairs, before, table));
        }
        Ok(Self {
            length,
            offsets,
            links,
        })
    }

    /// Slots for the frontiers of a whole line.
    pub(super) fn main_slots(&self) -> usize {
        self.offsets[self.offsets.len() - 1] as usize
    }

    /// Those, and slots for the frontiers of one place fewer.
    pub(super) fn slots(&self) -> usize {
        self.main_slots() + self.offsets[self.offsets.len() / 2] as usize
    }

    /// The slots of a mask.
    #[inline(always)]
    pub(super) fn of(&self, mask: usize) -> Range<usize> {
        self.offsets[mask / 2] as usize..self.offsets[mask / 2 + 1] as usize
    }

    /// The links for two more ends in a frontier that has `others`, with `before` on their left:
    /// those where the two are a pair `()`, and those where they can be joined.
    #[inline(always)]
    pub(super) fn links(&self, others: usize, before: usize) -> (&[u64], &[u64]) {
        let pairs = others / 2 + 2;
        self.links[FIRST_LINK[pairs] + before * WORDS[pairs]..][..WORDS[pairs]]
            .split_at(WORDS[pairs - 1])
    }
}

/// The balanced words in rising order, each as the bits of its opening brackets.
fn list_words(pairs: usize, room: &mut [u64]) -> &[u64] {
    let balanced = |&opens: &u64| {
        let deep_enough = |seen: u32| 2 * (opens & !(u64::MAX << seen)).count_ones() >= seen;
        opens.count_ones() as usize == pairs && (1..2 * pairs as u32).step_by(2).all(deep_enough)
    };
    let words = &mut room[..WORDS[pairs]];
    words
        .iter_mut()
        .zip((1..).step_by(2).filter(balanced))
        .for_each(|(slot, word)| *slot = word);
    words
}

/// Fills the table of [`Atlas::links`].
fn link(long: &[u64], short: &[u64], pairs: usize, before: usize, table: &mut [u64]) {
    // A word begins with the bracket that lies off the frontier.
    let place = 1 + before as u8;
    let (mut next_pair, mut next_join) = (0, short.len());
    for (index, &opens) in long.iter().enumerate() {
        let mut word = Frontier {
            opens,
            closes: !opens & !(u64::MAX << (2 * pairs)),
        };
        let (left, right) = (word.get(place), word.get(place + 1));
        word.splice(place, 2, 0);
        let next = if word.join(place, left, right) {
            &mut next_join
        } else {
            &mut next_pair
        };
        table[*next] =
            index as u64 | (short.partition_point(|&opens| opens < word.opens) as u64) << 32;
        *next += 1;
    }
}
