//! The numbers of the frontiers on one side of a cursor, *step* by step from that end of the diagram.
//!
//! Keeping all would take gigabytes in a long hall. So it keeps the last few steps, and a checkpoint every so
//! many. It gets to any other by going again from the checkpoint before.

use core::ops::Range;

use crate::Error;
use crate::count::context::Context;
use crate::count::number::{BASE, Count, add_limbs};
use crate::workspace::{record, take_words};

record! {
    /// Says which step's numbers a slot holds, and how many limbs each has.
    struct Label {
        step: usize,
        limbs: usize,
        /// Where the slot's words lie. A slot that needs more moves to twice as many words, so little memory is
        /// touched.
        first: usize,
        size: usize,
    }
}

pub(super) struct Side<'w> {
    /// The steps from one checkpoint to the next. There are slots for twice as many, after the checkpoints.
    span: usize,
    labels: &'w mut [Label],
    words: &'w mut [u32],
    used: usize,
    /// The most words that a step can need.
    most_words: usize,
    /// A number that needs more limbs than this is replaced by one that fills them.
    most_limbs: usize,
    /// The last step whose numbers are up to date.
    known: usize,
}

impl<'w> Side<'w> {
    /// Takes room for `steps` steps of at most `frontiers` frontiers. The first step has one frontier, whose number
    /// is 1.
    pub(super) fn take(
        steps: usize,
        frontiers: usize,
        most_limbs: usize,
        bytes: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let span = (steps / 2).isqrt().max(1);
        let labels: &mut [Label] = take_words(bytes, steps.div_ceil(span) + 2 * span)?;
        let most_words = frontiers.saturating_mul(most_limbs);
        let words = take_words(bytes, most_words.saturating_mul(2 * labels.len()))?;
        // Only the first slot can have the first step.
        labels.fill(Label {
            step: 0,
            limbs: 1,
            first: 0,
            size: 0,
        });
        words[0] = 1;
        labels[0].size = 1;
        Ok(Self {
            span,
            labels,
            words,
            used: 1,
            most_words,
            most_limbs,
            known: 0,
        })
    }

    /// Labels the slot of a step, and returns the words for this many `numbers`.
    fn prepare(&mut self, step: usize, numbers: usize, limbs: usize) -> Range<usize> {
        let (label, size) = (&mut self.labels[self.slot_of(step)], numbers * limbs);
        if label.size < size {
            label.first = self.used;
            label.size = self.most_words >> (self.most_words / size).ilog2();
            self.used += label.size;
        }
        label.step = step;
        label.limbs = limbs;
        label.first..label.first + size
    }

    pub(super) fn forget_after(&mut self, step: usize) {
        self.known = self.known.min(step);
    }

    fn slot_of(&self, step: usize) -> usize {
        match step % self.span {
            0 => step / self.span,
            _ => self.labels.len() - 1 - step % (2 * self.span),
        }
    }

    /// The number of each frontier of a `step`. For any step, `links` lists pairs of frontiers: one of the step
    /// before, and one of this step to which its number is added.
    pub(super) fn at<'s>(
        &'s mut self,
        step: usize,
        context: &mut Context<'_>,
        frontiers: impl Fn(usize) -> usize,
        links: impl Fn(usize, &mut dyn FnMut(usize, usize)),
    ) -> Result<impl Fn(usize) -> Count<'s> + 's, Error> {
        let is_kept = |&step: &usize| self.labels[self.slot_of(step)].step == step;
        let kept = (0..=step.min(self.known)).rfind(is_kept).unwrap_or(0);
        for step in kept + 1..=step {
            context.report()?;
            let before = self.labels[self.slot_of(step - 1)];
            for limbs in before.limbs..=self.most_limbs {
                let parts = [
                    before.first..before.first + before.size,
                    self.prepare(step, frontiers(step), limbs),
                ];
                let [old, new] = self
                    .words
                    .get_disjoint_mut(parts)
                    .expect("two steps in a row have two slots");
                let mut fits = true;
                new.fill(0);
                links(step, &mut |from, to| {
                    let number = Count::new(&old[from * before.limbs..][..before.limbs]);
                    let sum = &mut new[to * limbs..][..limbs];
                    if !number.is_zero() && add_limbs(sum, number.limbs()) {
                        fits = false;
                        sum[limbs - 1] = BASE - 1;
                    }
                });
                if fits {
                    break;
                }
            }
        }
        self.known = self.known.max(step);
        let Label { first, limbs, .. } = self.labels[self.slot_of(step)];
        let numbers = &self.words[first..];
        Ok(move |frontier: usize| Count::new(&numbers[frontier * limbs..][..limbs]))
    }
}
