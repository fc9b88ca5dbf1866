//! The array of counts: its layers, and what the start and the goals do to them between lines.
//!
//! ```text
//! | start and goal | start | goal | neither |
//! | a live layer   | waiting ...
//! ```
//!
//! Each layer that a course uses has a fixed range of slots. The counts that wait during a line lie
//! behind the last layer that is live, over those that are dead.

use core::ops::Range;

use arrayvec::ArrayVec;

use super::arithmetic::{Arithmetic, Format};
use super::atlas::Atlas;
use super::pass::Pass;
use super::word_step::WordStep;
use crate::Error;
use crate::count::meter::Meter;
use crate::count::plan::ranked::course::{Course, Layer, Line};
use crate::count::plan::ranked::masks::{below, ends_in, places, subsets, with_ends};
use crate::count::plan::ranked::sizes::{most_slots, slots_of};
use crate::count::spec::path::Role;
use crate::workspace::words;

/// Words between two progress reports.
const REPORT_EVERY: usize = 1 << 20;

pub(super) struct Layers<'w> {
    course: Course,
    atlases: [Option<Atlas<'w>>; 4],
    slots: [Range<usize>; 4],
    is_live: [bool; 4],
    room: &'w mut [u64],
    pub(super) format: Format,
}

impl<'w> Layers<'w> {
    /// Builds the atlases. The `room` must hold them, and a word for each slot.
    pub(super) fn new(
        course: &Course,
        mut room: &'w mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Error> {
        let mut atlases = [None, None, None, None];
        for layer in Layer::ALL.into_iter().filter(|&layer| course.uses(layer)) {
            let atlas = Atlas::new(course.family(layer), course.lines.length, &mut room, meter)?;
            atlases[layer.index()] = Some(atlas);
        }
        let slots = Layer::ALL.map(|layer| slots_of(course, layer));
        Ok(Self {
            course: *course,
            atlases,
            slots: slots.map(|slots| slots.start as usize..slots.end as usize),
            is_live: [false; 4],
            room: words(room),
            format: Format::WORD,
        })
    }

    /// The most words that each count can have.
    fn most_width(&self) -> usize {
        self.room.len() / most_slots(&self.course) as usize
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
        let (slots, width) = (&self.slots[layer.index()], self.format.width());
        slots.start * width..slots.end * width
    }

    fn words_of_mask(&self, layer: Layer, mask: usize) -> Range<usize> {
        let (slots, first) = (self.atlas(layer).of(mask), self.slots[layer.index()].start);
        (first + slots.start) * self.format.width()..(first + slots.end) * self.format.width()
    }

    /// Makes a layer live, with all counts zero, unless it is.
    fn bring_to_life(&mut self, layer: Layer, meter: &mut Meter<'_>) -> Result<(), Error> {
        if !core::mem::replace(&mut self.is_live[layer.index()], true) {
            let words = self.words_of_layer(layer);
            for chunk in self.room[words].chunks_mut(REPORT_EVERY) {
                meter.report()?;
                chunk.fill(0);
            }
        }
        Ok(())
    }

    /// Sets the counts before the first line: one way to have only its terminals' anchors.
    pub(super) fn begin(&mut self, line: Line, meter: &mut Meter<'_>) -> Result<(), Error> {
        (self.is_live, self.format) = ([false; 4], Format::WORD);
        for layer in self.course.layers_at(0) {
            self.bring_to_life(layer, meter)?;
            let counts_loops = self.course.counts_loops;
            let mut add = |mask: usize| {
                let word = !(u64::MAX << (2 * ends_in(mask)));
                let rank = self.atlas(layer).family.rank(word, ends_in(mask));
                self.room[self.words_of_mask(layer, mask).start + rank] = 1;
            };
            if layer.has_goal {
                places(line.allowed_goals).for_each(|goal| add(line.start | 1 << goal));
            } else if !counts_loops {
                add(line.start);
            }
        }
        Ok(())
    }

    /// After the last line, the count of the paths.
    pub(super) fn result(&self) -> &[u64] {
        let layer = self.live().next().expect("a layer is live");
        &self.room[self.words_of_mask(layer, self.course.leaving)]
    }

    /// Between lines, a bound on the bits in the sum of all counts.
    pub(super) fn bits_of_sum(&self, meter: &mut Meter<'_>) -> Result<usize, Error> {
        let (limbs, mut sum) = (self.format.limbs, 0);
        for layer in self.live() {
            for chunk in self.room[self.words_of_layer(layer)].chunks(REPORT_EVERY * limbs) {
                meter.report()?;
                let top_limbs = chunk.chunks_exact(limbs).map(|count| count[limbs - 1]);
                sum += top_limbs.map(|limb| u128::from(limb) + 1).sum::<u128>();
            }
        }
        Ok(64 * (limbs - 1) + sum.ilog2() as usize + 1)
    }

    /// Between lines, gives each count a format that is no smaller in any way.
    pub(super) fn widen(&mut self, wide: Format, meter: &mut Meter<'_>) -> Result<(), Error> {
        let narrow = core::mem::replace(&mut self.format, wide);
        if wide.width() > self.most_width() {
            return Err(Error::WorkspaceTooSmall);
        }
        for layer in self.live().rev().filter(|_| wide != narrow) {
            let Range { start, mut end } = self.slots[layer.index()];
            while end > start {
                meter.report()?;
                let first = end
                    .saturating_sub(REPORT_EVERY.div_ceil(wide.width()))
                    .max(start);
                (first..end)
                    .rev()
                    .for_each(|slot| narrow.widen(self.room, slot, wide));
                end = first;
            }
        }
        Ok(())
    }

    /// Before any line but the first, gives its start and its goals their anchors.
    pub(super) fn meet_terminals(
        &mut self,
        arithmetic: impl Arithmetic,
        line: Line,
        index: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        for place in places(line.start) {
            for from in self.live() {
                let to = Layer::new(true, from.has_goal);
                self.bring_to_life(to, meter)?;
                self.meet(arithmetic, [from, to], place, line.up, meter)?;
                self.is_live[from.index()] = false;
            }
        }
        if line.goals == 0 {
            return Ok(());
        }
        // Every goal is a wall, but for the one that a path ends on.
        let has_start = self.live().any(|layer| layer.has_start);
        let [from, to] = [false, true].map(|has_goal| Layer::new(has_start, has_goal));
        self.bring_to_life(to, meter)?;
        self.wall_up_goals(to, line, meter)?;
        for place in places(line.allowed_goals) {
            let others = line.goals & !(1 << place);
            self.meet(
                arithmetic,
                [from, to],
                place,
                (line.up | line.start) & !others,
                meter,
            )?;
        }
        self.is_live[from.index()] = self.course.layers_at(index).any(|layer| layer == from);
        if self.is_live[from.index()] {
            self.wall_up_goals(from, line, meter)?;
        }
        Ok(())
    }

    fn wall_up_goals(
        &mut self,
        layer: Layer,
        line: Line,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        for mask in subsets(line.up | line.start) {
            if mask & line.goals != 0 && self.atlas(layer).has(mask) {
                meter.report()?;
                let words = self.words_of_mask(layer, mask);
                self.room[words].fill(0);
            }
        }
        Ok(())
    }

    /// Adds the counts of the masks within `allowed` to a layer with one more anchor. An end at
    /// `place` stops there, so its far end becomes the anchor. With none, the anchor is at `place`.
    fn meet(
        &mut self,
        arithmetic: impl Arithmetic,
        layers: [Layer; 2],
        place: usize,
        allowed: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        let (left, right) = (allowed & below(place), allowed & !below(place + 1));
        let length = self.course.lines.length;
        for before in 0..=ends_in(left) {
            for after in 0..=ends_in(right) {
                let stops = (before + after + self.atlas(layers[0]).family.anchors) % 2;
                let masks = || {
                    let rights = move || {
                        with_ends(after, length - 1 - place).map(move |mask| mask << (place + 1))
                    };
                    with_ends(before, place)
                        .flat_map(move |left| rights().map(move |right| left | right))
                        .map(move |others| others | stops << place)
                        .filter(move |mask| mask & !allowed == 0)
                };
                if masks().next().is_some() {
                    let step = WordStep::new(Role::Entry, before, stops as u8, 1 - stops as u8);
                    self.take_step(arithmetic, layers, &step, place, masks, meter)?;
                }
            }
        }
        Ok(())
    }

    /// The part of `meet` for some `masks` to whose words it does the same `step`.
    fn take_step<M: Iterator<Item = usize>>(
        &mut self,
        arithmetic: impl Arithmetic,
        [from, to]: [Layer; 2],
        step: &WordStep,
        place: usize,
        masks: impl Fn() -> M,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        /// The words whose ranks are worked out at a time.
        const BATCH: usize = 256;
        let old = self.atlas(from).family;
        let new = self.atlas(to).family;
        let width = arithmetic.width();
        let any_mask = masks().next().unwrap_or(0);
        let (old_ends, new_ends) = (ends_in(any_mask), ends_in(any_mask ^ 1 << place));
        for first in (0..old.words(old_ends)).step_by(BATCH) {
            let links: ArrayVec<_, BATCH> = (first..old.words(old_ends).min(first + BATCH))
                .filter_map(|rank| {
                    let word = step.apply(old.word(rank, old_ends))?;
                    Some((rank * width, new.rank(word, new_ends) * width))
                })
                .collect();
            for mask in masks() {
                meter.report()?;
                let source = self.words_of_mask(from, mask);
                let target = self.words_of_mask(to, mask ^ 1 << place);
                // A layer lies before those with fewer anchors.
                let (targets, sources) = self.room.split_at_mut(source.start);
                for &(old, new) in &links {
                    arithmetic.add(&mut targets[target.start + new..], &sources[old..]);
                }
            }
        }
        Ok(())
    }

    /// Calls `work` with what it takes to sweep a line, for each live layer.
    pub(super) fn for_each_pass<A: Arithmetic>(
        &mut self,
        arithmetic: A,
        line: Line,
        terminals: impl Fn(Layer) -> usize,
        mut work: impl FnMut(&mut Pass<'_, A>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let end = self
            .live()
            .map(|layer| self.words_of_layer(layer).end)
            .max()
            .unwrap_or(0);
        for layer in self.live() {
            let words = self.words_of_layer(layer);
            let (layers, waiting) = self.room.split_at_mut(end);
            work(&mut Pass {
                atlas: self.atlases[layer.index()]
                    .as_ref()
                    .expect("the course uses its live layers"),
                arithmetic,
                line,
                counts_loops: self.course.counts_loops,
                terminals: terminals(layer),
                main: &mut layers[words],
                waiting,
            })?;
        }
        Ok(())
    }
}
