//! What is done to the counts of a whole mask, for all lengths together or for each.

use core::ops::Range;

use super::arithmetic::Arithmetic;
use super::grading::Grading;

/// A loop over the links of fewer words is too short to be the inner one.
const FEW_WORDS: usize = 16;

/// The counts of a mask. Unless `BY_LENGTH` they are one level, and there are no detours.
#[derive(Clone, Copy)]
pub(super) struct Levels<'g, A, const BY_LENGTH: bool> {
    pub(super) each: A,
    pub(super) grading: &'g Grading<'g>,
    /// The number of first levels that are worked on. The others are zeros, or of no further use.
    pub(super) live: usize,
}

impl<A: Arithmetic, const BY_LENGTH: bool> Levels<'_, A, BY_LENGTH> {
    #[inline(always)]
    fn words(self, slots: Range<usize>) -> Range<usize> {
        slots.start * self.each.width()..slots.end * self.each.width()
    }

    #[inline(always)]
    fn level(self, level: usize) -> Range<usize> {
        self.words(self.grading.level(level))
    }

    /// The words of a mask that are worked on.
    #[inline(always)]
    pub(super) fn live(self, counts: &mut [u64]) -> &mut [u64] {
        match BY_LENGTH {
            true => &mut counts[self.words(0..self.grading.slots(self.live))],
            false => counts,
        }
    }

    /// Goes through the levels that are still live after adding `detours`, from the last. The levels that have all
    /// words come as one run. For each run it gives its new position and its words.
    #[inline(always)]
    fn runs(self, detours: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
        let sources = self.live.saturating_sub(detours);
        let short = sources.min(self.grading.short_levels());
        (0..sources.min(short + 1)).rev().map(move |level| {
            let end = if level == short { sources } else { level + 1 };
            let from = self.grading.slots(level)..self.grading.slots(end);
            (self.level(level + detours).start, self.words(from))
        })
    }

    /// Adds the `others`, each with this many more `detours`.
    #[inline(always)]
    pub(super) fn add(self, sums: &mut [u64], others: &[u64], detours: usize) {
        if !BY_LENGTH || detours == 0 {
            return self.each.add_all(sums, others);
        }
        for (to, from) in self.runs(detours) {
            self.each.add_all(&mut sums[to..], &others[from]);
        }
    }

    /// The same, and leaves in `others` what the `sums` were.
    #[inline(always)]
    pub(super) fn trade(self, sums: &mut [u64], others: &mut [u64], detours: usize) {
        if !BY_LENGTH || detours == 0 {
            return self.each.trade_all(sums, others);
        }
        // From the last count down, so that each of the `others` is added before it is written over.
        let (width, mut end) = (self.each.width(), sums.len());
        for (to, from) in self.runs(detours) {
            let rest = to + from.len()..end;
            others[rest.clone()].copy_from_slice(&sums[rest]);
            let (sums, others) = (
                &mut sums[to..][..from.len()],
                &mut others[from.start..][..to - from.start + from.len()],
            );
            for (index, sum) in sums.chunks_exact_mut(width).enumerate().rev() {
                others[to - from.start + index * width..][..width].copy_from_slice(sum);
                self.each.add(sum, &others[index * width..]);
            }
            end = to;
        }
        others[..end].copy_from_slice(&sums[..end]);
    }

    /// Gives all counts this many more `detours`.
    #[inline(always)]
    pub(super) fn lengthen(self, counts: &mut [u64], detours: usize) {
        if !BY_LENGTH || detours == 0 {
            return;
        }
        let mut end = counts.len();
        for (to, from) in self.runs(detours) {
            counts[to + from.len()..end].fill(0);
            counts.copy_within(from, to);
            end = to;
        }
        counts[..end].fill(0);
    }

    /// Adds counts to those of `other` words. Each link is a position here, rising, and one there.
    #[inline(always)]
    pub(super) fn add_by_links(
        self,
        other: Self,
        sums: &mut [u64],
        counts: &[u64],
        links: impl Iterator<Item = (usize, usize)> + Clone,
        detours: usize,
    ) {
        if !BY_LENGTH {
            return self.each.add_by_links(sums, counts, links);
        }
        let (sources, width) = (self.live.saturating_sub(detours), self.each.width());
        let (words, other_words) = (self.grading.words(), other.grading.words());
        // With few words and many levels, the longer loop goes inside.
        let short = match words.max(other_words) < FEW_WORDS && words.min(other_words) > 0 {
            true => sources.min(
                self.grading
                    .short_levels()
                    .max(other.grading.short_levels()),
            ),
            false => sources,
        };
        for level in 0..short {
            let sums = &mut sums[other.level(level + detours)];
            self.each
                .add_by_links(sums, &counts[self.level(level)], links.clone());
        }
        if short < sources {
            let sums = &mut sums[other.level(short + detours).start..];
            let counts = &counts[self.level(short).start..self.level(sources).start];
            for (from, to) in links {
                let sums = sums.chunks_exact_mut(other_words * width);
                for (sums, counts) in sums.zip(counts.chunks_exact(words * width)) {
                    self.each
                        .add(&mut sums[to * width..], &counts[from * width..]);
                }
            }
        }
    }
}
