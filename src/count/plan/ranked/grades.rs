//! The fewest detours that lie behind a word of ends: its *grade*.
//!
//! Every second move across one line of the grid is a *detour*, so a path has two moves for each, beyond the
//! rows and columns between its ends. Where lengths matter, a frontier has a count for each number of
//! detours so far, which is a *level*. Those below the grade of its word are zero, and get no room:
//!
//! ```text
//! +-----------+
//! |   +---+   |      The outer piece must cross a line twice to get round the inner one,
//! (   (   )   )      and both cross between the same two columns. So the grade is 2.
//! ```

use super::family::{Family, MAX_LENGTH};
use crate::count::spec::frontier::{End, Frontier};

/// Any higher grade is taken as this one.
pub(crate) const TOP_GRADE: usize = 31;

/// Where the piece of a sole anchor is known to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnchorPlace {
    FirstPlace,
    LastPlace,
    Unknown,
}

/// What one layer keeps for each of its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grades {
    pub(crate) family: Family,
    /// One, unless lengths matter.
    pub(crate) levels: usize,
    /// `None` if every word is taken to have grade 0.
    pub(crate) origin: Option<AnchorPlace>,
}

impl Grades {
    /// The grade of the word with this number.
    pub(crate) fn of(self, rank: usize, ends: usize) -> usize {
        let word = self.family.word(rank, ends);
        // For each piece that is open, how deep the pieces inside it are nested so far.
        let (mut inside, mut depth, mut grade) = ([0; MAX_LENGTH / 2 + 1], 0, 0);
        let mut anchor_crosses = self.origin == Some(AnchorPlace::FirstPlace);
        for place in 0..ends as u32 {
            match word.get(place) {
                End::Open => {
                    depth += 1;
                    inside[depth] = 0;
                }
                End::Close => {
                    grade += inside[depth];
                    depth -= 1;
                    inside[depth] = inside[depth].max(inside[depth + 1] + 1);
                }
                End::Anchor => anchor_crosses = self.origin == Some(AnchorPlace::LastPlace),
                End::None => {}
            }
            grade += (depth + usize::from(anchor_crosses)) / 2;
        }
        grade.min(TOP_GRADE)
    }

    /// How many words with this many `ends` have each grade.
    pub(crate) fn census(self, ends: usize) -> [u32; TOP_GRADE + 1] {
        let (mut census, words) = ([0; TOP_GRADE + 1], self.family.words(ends));
        match self.origin {
            Some(_) => (0..words).for_each(|rank| census[self.of(rank, ends)] += 1),
            None => census[0] = words as u32,
        }
        census
    }

    /// The counts of a mask with this many `ends`.
    pub(crate) fn slots(self, ends: usize) -> u64 {
        if self.origin.is_none() {
            return self.family.words(ends) as u64 * self.levels as u64;
        }
        let levels = (1..=self.levels as u64).rev();
        let grades = self.census(ends).into_iter().zip(levels);
        grades
            .map(|(words, levels)| u64::from(words) * levels)
            .sum()
    }
}
