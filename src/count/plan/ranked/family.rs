//! The words that a frontier's ends can spell, and their numbers.
//!
//! An end of the paths that lies on the edge of the swept part gives an anchor outside all brackets.
//! One in the middle gives an anchor at any depth, and so several times as many words. No cell
//! moves an anchor deeper, so a sweep never leaves its family of words.

use crate::count::spec::frontier::{End, Frontier};

/// The longest line. Its array would take over 20 TiB.
pub(crate) const MAX_LENGTH: usize = 30;
const MOST_ANCHORS: usize = 2;

/// The order of the words.
const ALPHABET: [End; 3] = [End::Close, End::Anchor, End::Open];

/// The words with this many `anchors`, of which at most `deep` lie inside brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Family {
    pub(crate) anchors: usize,
    pub(crate) deep: usize,
}

/// What is left of a word after some of its ends.
#[derive(Clone, Copy)]
struct Rest {
    ends: usize,
    depth: usize,
    family: Family,
}

type Spellings =
    [[[[u32; MOST_ANCHORS + 1]; MOST_ANCHORS + 1]; MAX_LENGTH / 2 + 2]; MAX_LENGTH + 1];

/// The ways to spell each [`Rest`].
static SPELLINGS: Spellings = {
    const SIDE: usize = MOST_ANCHORS + 1;
    let mut table = [[[[0; SIDE]; SIDE]; MAX_LENGTH / 2 + 2]; MAX_LENGTH + 1];
    table[0][0][0] = [1; SIDE];
    let mut ends = 1;
    while ends <= MAX_LENGTH {
        let mut index = 0;
        while index / (SIDE * SIDE) <= ends && index / (SIDE * SIDE) + ends <= MAX_LENGTH {
            let (depth, anchors, deep) = (index / (SIDE * SIDE), index / SIDE % SIDE, index % SIDE);
            let family = Family { anchors, deep };
            let rest = Rest {
                ends,
                depth,
                family,
            };
            let mut letter = 0;
            while letter < ALPHABET.len() {
                if let Some(after) = rest.after(ALPHABET[letter]) {
                    table[ends][depth][anchors][deep] += after.spellings_in(&table);
                }
                letter += 1;
            }
            index += 1;
        }
        ends += 1;
    }
    table
};

impl Rest {
    #[inline(always)]
    const fn after(mut self, end: End) -> Option<Self> {
        self.ends -= 1;
        match end {
            End::Open => self.depth += 1,
            End::Close if self.depth > 0 => self.depth -= 1,
            End::Anchor if self.family.anchors > 0 && (self.depth == 0 || self.family.deep > 0) => {
                self.family.anchors -= 1;
                self.family.deep -= (self.depth > 0) as usize;
            }
            _ => return None,
        }
        Some(self)
    }

    #[inline(always)]
    const fn spellings_in(self, table: &Spellings) -> u32 {
        table[self.ends][self.depth][self.family.anchors][self.family.deep]
    }

    /// The spellings that begin with `end`.
    #[inline(always)]
    fn beginning_with(self, end: End) -> usize {
        self.after(end)
            .map_or(0, |rest| rest.spellings_in(&SPELLINGS) as usize)
    }
}

/// How many masks of `length` places have each number of ends.
pub(crate) fn masks_by_ends(length: usize) -> impl Iterator<Item = u64> {
    (0..=length as u64).scan(1, move |masks, ends| {
        Some(core::mem::replace(
            masks,
            *masks * (length as u64 - ends) / (ends + 1),
        ))
    })
}

impl Family {
    /// The family for an open grid from corner to corner.
    pub(crate) const SIDE_TO_SIDE: Self = Self {
        anchors: 1,
        deep: 0,
    };

    fn whole(self, ends: usize) -> Rest {
        Rest {
            ends,
            depth: 0,
            family: self,
        }
    }

    /// Whether the empty word is a finished path. It is once both anchors have met.
    pub(crate) fn can_finish(self) -> bool {
        self.anchors == MOST_ANCHORS
    }

    /// How many words have this many `ends`.
    pub(crate) fn words(self, ends: usize) -> usize {
        if ends == 0 && self.can_finish() {
            return 1;
        }
        self.whole(ends).spellings_in(&SPELLINGS) as usize
    }

    /// The frontiers of `length` places.
    pub(crate) fn frontiers(self, length: usize) -> u64 {
        let by_ends = masks_by_ends(length).enumerate();
        by_ends
            .map(|(ends, masks)| masks * self.words(ends) as u64)
            .sum()
    }

    /// The number of a word among those with this many `ends`.
    pub(crate) fn rank(self, word: u64, ends: usize) -> usize {
        let (mut rest, mut rank) = (self.whole(ends), 0);
        for place in 0..ends as u32 {
            let end = word.get(place);
            let earlier = ALPHABET.into_iter().take_while(|&other| other != end);
            rank += earlier
                .map(|other| rest.beginning_with(other))
                .sum::<usize>();
            rest = rest.after(end).expect("no step leaves the family");
        }
        rank
    }

    /// The word with this number.
    pub(crate) fn word(self, mut rank: usize, ends: usize) -> u64 {
        let (mut rest, mut word) = (self.whole(ends), 0);
        for place in 0..ends as u32 {
            for end in ALPHABET {
                match (rank.checked_sub(rest.beginning_with(end)), rest.after(end)) {
                    (None, Some(after)) => {
                        word.flip(place, end as u32);
                        rest = after;
                        break;
                    }
                    (later, _) => rank = later.unwrap_or(rank),
                }
            }
        }
        word
    }
}
