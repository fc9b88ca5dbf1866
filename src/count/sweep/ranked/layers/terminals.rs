//! What the start and the goals do to the layers, between lines.

#![allow(unsafe_code)]

use arrayvec::ArrayVec;

use super::Layers;
use crate::Error;
use crate::count::context::Context;
use crate::count::plan::ranked::course::{Layer, Line};
use crate::count::plan::ranked::masks::{below, ends_in, places, subsets, with_ends};
use crate::count::spec::path::Role;
use crate::count::sweep::ranked::arithmetic::Arithmetic;
use crate::count::sweep::ranked::levels::Levels;
use crate::count::sweep::ranked::word_step::WordStep;
use crate::workspace::Shared;

/// The words whose positions are worked out at a time.
const BATCH: usize = 256;

impl Layers<'_> {
    /// Before any line but the first, gives its start and its goals their anchors.
    pub(crate) fn meet_terminals(
        &mut self,
        arithmetic: impl Arithmetic,
        line: Line,
        index: usize,
        context: &mut Context<'_>,
    ) -> Result<(), Error> {
        for place in places(line.start) {
            for from in self.live() {
                let to = Layer::new(true, from.has_goal);
                self.bring_to_life(to, context)?;
                self.meet(arithmetic, [from, to], place, line.up, context)?;
                self.is_live[from.index()] = false;
            }
        }
        if line.goals == 0 {
            return Ok(());
        }
        // Every goal is a wall, but for the one that a path ends on.
        let has_start = self.live().any(|layer| layer.has_start);
        let [from, to] = [false, true].map(|has_goal| Layer::new(has_start, has_goal));
        self.bring_to_life(to, context)?;
        self.wall_up_goals(to, line, context)?;
        for place in places(line.allowed_goals) {
            let others = line.goals & !(1 << place);
            self.meet(
                arithmetic,
                [from, to],
                place,
                (line.up | line.start) & !others,
                context,
            )?;
        }
        self.is_live[from.index()] = self.plan.course.layers_at(index).any(|layer| layer == from);
        if self.is_live[from.index()] {
            self.wall_up_goals(from, line, context)?;
        }
        Ok(())
    }

    fn wall_up_goals(
        &mut self,
        layer: Layer,
        line: Line,
        context: &mut Context<'_>,
    ) -> Result<(), Error> {
        for mask in subsets(line.up | line.start) {
            if mask & line.goals != 0 && self.atlas(layer).has(mask) {
                context.report()?;
                let words = self.words_of_mask(layer, mask);
                self.room[words].fill(0);
            }
        }
        Ok(())
    }

    /// Adds the counts of the masks within `allowed` to a layer with one more anchor. An end at
    /// `place` stops there, so its far end becomes the anchor. With none, the anchor is at `place`.
    ///
    /// That does the same to the words of all masks with this many ends on each side, and those are a job.
    fn meet(
        &mut self,
        each: impl Arithmetic,
        [from, to]: [Layer; 2],
        place: usize,
        allowed: usize,
        context: &mut Context<'_>,
    ) -> Result<(), Error> {
        let (old, new, room) = (
            self.words_of_layer(from),
            self.words_of_layer(to),
            core::mem::take(&mut self.room),
        );
        // A layer lies before those with fewer anchors.
        let (targets, sources) = room.split_at_mut(old.start);
        let (targets, this) = (Shared::new(&mut targets[..new.end]), &*self);
        let (from_atlas, to_atlas) = (self.atlas(from), self.atlas(to));
        let (length, live) = (self.plan.course.length, self.plan.grades(from).levels);
        let lefts = ends_in(allowed & below(place)) + 1;
        let rights = ends_in(allowed & !below(place + 1)) + 1;

        let done = context.share(lefts * rights, old.len(), &|job| {
            let (before, after) = (job / rights, job % rights);
            let stops = (before + after + from_atlas.family.anchors) % 2;
            let masks = || {
                let rights = move || {
                    with_ends(after, length - 1 - place).map(move |mask| mask << (place + 1))
                };
                with_ends(before, place)
                    .flat_map(move |left| rights().map(move |right| left | right))
                    .map(move |others| others | stops << place)
                    .filter(move |mask| mask & !allowed == 0)
            };
            if masks().next().is_none() {
                return;
            }
            let step = WordStep::new(Role::Entry, before, stops as u8, 1 - stops as u8);
            let old_words = from_atlas.grading(before + after + stops);
            let new_words = to_atlas.grading(before + after + 1 - stops);
            let levels = |grading| Levels::<_, true> {
                each,
                grading,
                live,
            };
            for first in (0..old_words.words()).step_by(BATCH) {
                let links: ArrayVec<_, BATCH> = (first..old_words.words().min(first + BATCH))
                    .filter_map(|position| {
                        let word = step.apply(old_words.word_at(from_atlas.family, position))?;
                        Some((position, new_words.position_of(to_atlas.family, word)))
                    })
                    .collect();
                for mask in masks() {
                    let counts = &sources[this.words_of_mask(from, mask).start - old.start..];
                    // SAFETY: the masks of other jobs have other numbers of ends beside `place`.
                    let sums = unsafe { targets.part(this.words_of_mask(to, mask ^ 1 << place)) };
                    levels(old_words).add_by_links(
                        levels(new_words),
                        sums,
                        counts,
                        links.iter().copied(),
                        0,
                    );
                }
            }
        });
        self.room = room;
        done
    }
}
