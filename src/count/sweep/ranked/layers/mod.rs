//! The array of counts, and its layers.
//!
//! ```text
//! | start and goal | start | goal | neither |
//! | a live layer   | waiting ...
//! ```
//!
//! Each layer that a course uses has a fixed range of slots. The counts that wait during a line lie
//! behind the last layer that is live, over those that are dead.

mod terminals;

use core::ops::Range;

use super::arithmetic::Arithmetic;
use super::atlas::Atlas;
use super::pass::{Detours, Pass};
use crate::Error;
use crate::count::context::Context;
use crate::count::plan::ranked::Ranked;
use crate::count::plan::ranked::course::{Layer, Line};
use crate::count::plan::ranked::masks::{ends_in, places};
use crate::workspace::{Shared, words};

/// How many counts one job handles, in a pass over a whole layer.
const A_JOB: usize = 1 << 15;

pub(super) struct Layers<'w> {
    plan: &'w Ranked,
    atlases: [Option<Atlas<'w>>; 4],
    is_live: [bool; 4],
    room: &'w mut [u64],
    /// The words of a count.
    pub(super) limbs: usize,
}

impl<'w> Layers<'w> {
    /// Builds the atlases. The `room` must hold them, and a word for each slot.
    #[inline(never)] // As for an atlas.
    pub(super) fn new(
        plan: &'w Ranked,
        mut room: &'w mut [u8],
        context: &mut Context<'_>,
    ) -> Result<Self, Error> {
        let mut atlases = [None, None, None, None];
        for layer in Layer::ALL
            .into_iter()
            .filter(|&layer| plan.course.uses(layer))
        {
            let atlas = Atlas::new(plan.grades(layer), plan.course.length, &mut room, context)?;
            atlases[layer.index()] = Some(atlas);
        }
        Ok(Self {
            plan,
            atlases,
            is_live: [false; 4],
            room: words(room),
            limbs: 1,
        })
    }

    fn atlas(&self, layer: Layer) -> &Atlas<'w> {
        self.atlases[layer.index()]
            .as_ref()
            .expect("the course uses its live layers")
    }

    fn live(&self) -> impl DoubleEndedIterator<Item = Layer> + use<> {
        let is_live = self.is_live;
        Layer::ALL
            .into_iter()
            .filter(move |layer| is_live[layer.index()])
    }

    fn words_of_layer(&self, layer: Layer) -> Range<usize> {
        let slots = self.plan.sizes.slots_of(layer);
        slots.start * self.limbs..slots.end * self.limbs
    }

    fn words_of_mask(&self, layer: Layer, mask: usize) -> Range<usize> {
        let (slots, first) = (self.atlas(layer).of(mask), self.words_of_layer(layer).start);
        first + slots.start * self.limbs..first + slots.end * self.limbs
    }

    /// Makes a layer live with all counts zero, unless it is live already.
    fn bring_to_life(&mut self, layer: Layer, context: &mut Context<'_>) -> Result<(), Error> {
        if core::mem::replace(&mut self.is_live[layer.index()], true) {
            return Ok(());
        }
        let words = self.words_of_layer(layer);
        context.share_chunks(
            &mut self.room[words.clone()],
            A_JOB,
            words.len(),
            |_, chunk| chunk.fill(0),
        )
    }

    /// Sets the counts before the first line: one way to have only its terminals' anchors.
    pub(super) fn begin(&mut self, line: Line, context: &mut Context<'_>) -> Result<(), Error> {
        self.is_live = [false; 4];
        self.limbs = 1;
        let course = &self.plan.course;
        for layer in course.layers_at(0) {
            self.bring_to_life(layer, context)?;
            let mut add = |mask: usize| {
                let (atlas, word) = (self.atlas(layer), !(u64::MAX << (2 * ends_in(mask))));
                let position = atlas.grading(ends_in(mask)).position_of(atlas.family, word);
                self.room[self.words_of_mask(layer, mask).start + position] = 1;
            };
            if layer.has_goal {
                places(line.allowed_goals).for_each(|goal| add(line.start | 1 << goal));
            } else if !course.counts_loops {
                add(line.start);
            }
        }
        Ok(())
    }

    /// After the last line, the count of the paths on each level.
    pub(super) fn result(&self) -> &[u64] {
        let layer = self.live().next().expect("a layer is live");
        &self.room[self.words_of_mask(layer, self.plan.course.leaving)]
    }

    /// Between lines, a bound on the bits in the sum of all counts.
    pub(super) fn bits_of_sum(&self, context: &mut Context<'_>) -> Result<usize, Error> {
        const JOBS: usize = 64;
        let (limbs, sums) = (self.limbs, &mut [0; JOBS]);
        for layer in self.live() {
            for counts in self.room[self.words_of_layer(layer)].chunks(JOBS * A_JOB * limbs) {
                let sums = &mut sums[..counts.len().div_ceil(A_JOB * limbs)];
                context.share_chunks(sums, 1, counts.len(), |job, sum| {
                    let counts = counts[job * A_JOB * limbs..]
                        .chunks_exact(limbs)
                        .take(A_JOB);
                    sum[0] += counts
                        .map(|count| u128::from(count[limbs - 1]) + 1)
                        .sum::<u128>();
                })?;
            }
        }
        Ok(64 * (limbs - 1) + sums.iter().sum::<u128>().ilog2() as usize + 1)
    }

    /// Between lines, gives each count another limb.
    pub(super) fn widen(&mut self, context: &mut Context<'_>) -> Result<(), Error> {
        let (narrow, wide) = (self.limbs, self.limbs + 1);
        if wide > self.room.len() / self.plan.sizes.slots as usize {
            return Err(Error::WorkspaceTooSmall);
        }
        self.limbs = wide;
        for layer in self.live().rev() {
            let Range { start, mut end } = self.plan.sizes.slots_of(layer);
            // Moves the counts from the last slot down. Each round moves those whose new place overlaps no old
            // count.
            while let Some(first) =
                Some((end * narrow).div_ceil(wide).max(start)).filter(|&first| first < end)
            {
                let (old, new) = self.room[..end * wide].split_at_mut(first * wide);
                context.share_chunks(new, A_JOB * wide, 2 * (end - first) * wide, |job, new| {
                    let old = old[(first + job * A_JOB) * narrow..].chunks_exact(narrow);
                    for (new, old) in new.chunks_exact_mut(wide).zip(old) {
                        for (index, limb) in new.iter_mut().enumerate() {
                            *limb = old.get(index).copied().unwrap_or(0);
                        }
                    }
                })?;
                end = first;
            }
            for slot in (start..end).rev() {
                self.room
                    .copy_within(slot * narrow..(slot + 1) * narrow, slot * wide);
                self.room[slot * wide + narrow] = 0;
            }
        }
        Ok(())
    }

    /// Sweeps a line in each live layer.
    pub(super) fn sweep<const BY_LENGTH: bool>(
        &mut self,
        arithmetic: impl Arithmetic,
        line: Line,
        detours: impl Fn(Layer) -> Detours,
        context: &mut Context<'_>,
    ) -> Result<(), Error> {
        let ends = self.live().map(|layer| self.words_of_layer(layer).end);
        let end = ends.max().unwrap_or(0);
        for layer in self.live() {
            let words = self.words_of_layer(layer);
            let (layers, waiting) = self.room.split_at_mut(end);
            let atlas = self.atlases[layer.index()].as_ref();
            let mut pass = Pass::<_, BY_LENGTH> {
                atlas: atlas.expect("the course uses its live layers"),
                course: &self.plan.course,
                arithmetic,
                line,
                detours: detours(layer),
                main: Shared::new(&mut layers[words]),
                waiting: Shared::new(waiting),
            };
            pass.sweep(context)?;
        }
        Ok(())
    }
}
