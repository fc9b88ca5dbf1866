//! The order of the counts within one mask: level by level, and in each the words by their grades.
//!
//! ```text
//! | a b | a b c d | a b c d e | a b c d e |      a and b have grade 0, c and d 1, and e 2
//! ```
//!
//! So a level is the beginning of the next, and one more detour still adds whole arrays.

use core::ops::Range;

use crate::count::plan::ranked::family::Family;
use crate::count::plan::ranked::grades::{Grades, TOP_GRADE};

/// For the words of one number of ends. Without grades, all its tables are empty.
#[derive(Clone, Copy, Default)]
pub(super) struct Grading<'w> {
    ends: usize,
    words: usize,
    /// Where each level ends, up to the first that has all words.
    level_ends: &'w [u32],
    /// From a word's position in a level to its number in the family, and back.
    ranks: &'w [u32],
    positions: &'w [u32],
}

impl<'w> Grading<'w> {
    /// Fills a `table` of the size that the plan gives.
    pub(super) fn new(grades: Grades, ends: usize, table: &'w mut [u32]) -> Self {
        let words = grades.family.words(ends);
        let plain = Self {
            ends,
            words,
            ..Self::default()
        };
        let Some((level_ends, tables)) = table.split_at_mut_checked(TOP_GRADE + 1) else {
            return plain;
        };
        let (ranks, positions) = tables.split_at_mut(words);
        let (mut next, mut lower, mut end) = (grades.census(ends), 0, 0);
        let last = next.iter().rposition(|&words| words > 0).unwrap_or(0);
        for (next, level_end) in next.iter_mut().zip(&mut *level_ends) {
            lower += core::mem::replace(next, lower);
            end += lower;
            *level_end = end;
        }
        for (rank, position) in positions.iter_mut().enumerate() {
            let next = &mut next[grades.of(rank, ends)];
            *position = *next;
            ranks[*next as usize] = rank as u32;
            *next += 1;
        }
        Self {
            level_ends: &level_ends[..=last],
            ranks,
            positions,
            ..plain
        }
    }

    pub(super) fn words(&self) -> usize {
        self.words
    }

    pub(super) fn word_at(&self, family: Family, position: usize) -> u64 {
        let rank = self.ranks.get(position).map(|&rank| rank as usize);
        family.word(rank.unwrap_or(position), self.ends)
    }

    pub(super) fn position_of(&self, family: Family, word: u64) -> usize {
        let rank = family.rank(word, self.ends);
        self.positions.get(rank).map_or(rank, |&at| at as usize)
    }

    /// The number of first levels that may lack some words.
    #[inline(always)]
    pub(super) fn short_levels(&self) -> usize {
        self.level_ends.len().saturating_sub(1)
    }

    /// The slots of this many of the first `levels`.
    #[inline(always)]
    pub(super) fn slots(&self, levels: usize) -> usize {
        let listed = levels.min(self.level_ends.len());
        let first = self.level_ends[..listed].last().unwrap_or(&0);
        *first as usize + (levels - listed) * self.words
    }

    #[inline(always)]
    pub(super) fn level(&self, level: usize) -> Range<usize> {
        self.slots(level)..self.slots(level + 1)
    }
}
