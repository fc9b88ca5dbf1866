//! The room that the ranked sweep takes: its array of counts, and an *atlas* for each layer.

use core::ops::Range;

use super::course::{Course, Layer};
use super::family::{Family, masks_by_ends};
use super::grades::{Grades, TOP_GRADE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sizes {
    /// Where each layer's slots end.
    ends: [u64; 4],
    /// The most slots that are in use at once.
    pub(crate) slots: u64,
    /// The words of 64 bits that the atlases take.
    pub(crate) atlases: u64,
}

impl Sizes {
    pub(super) fn new(course: &Course, grades: impl Fn(Layer) -> Grades) -> Self {
        let (mut this, mut waiting, length) = (Self::default(), [0u64; 4], course.length);
        for layer in Layer::ALL {
            if course.uses(layer) {
                let shorter = masks_by_ends(length - 1).chain([0]);
                for (ends, (masks, shorter)) in masks_by_ends(length).zip(shorter).enumerate() {
                    let (slots, waiting) = (grades(layer).slots(ends), &mut waiting[layer.index()]);
                    this.slots = this.slots.saturating_add(masks.saturating_mul(slots));
                    *waiting = waiting.saturating_add(shorter.saturating_mul(slots));
                }
                this.atlases += words_of_atlas(grades(layer), length);
            }
            this.ends[layer.index()] = this.slots;
        }
        for index in course.turning_points() {
            let most = |of: [u64; 4]| course.layers_at(index).map(|layer| of[layer.index()]).max();
            let during = most(this.ends).unwrap_or(0);
            this.slots = this
                .slots
                .max(during.saturating_add(most(waiting).unwrap_or(0)));
        }
        this
    }

    pub(crate) fn slots_of(&self, layer: Layer) -> Range<usize> {
        let before = self.ends[..layer.index()].last().unwrap_or(&0);
        *before as usize..self.ends[layer.index()] as usize
    }
}

/// The ends that a short word can have.
pub(crate) fn short_ends(family: Family, length: usize) -> impl Iterator<Item = usize> {
    (family.anchors % 2..length - 1).step_by(2)
}

/// The pieces in a table, and the size of a table.
pub(crate) fn table_size(family: Family, short: usize) -> (usize, u64) {
    // No new piece is added to a finished path.
    let pieces = if short == 0 && family.can_finish() {
        0
    } else {
        family.words(short)
    };
    (
        pieces,
        1 + pieces as u64 + 2 * (family.words(short + 2) - pieces) as u64,
    )
}

/// The size of the table that puts the words with this many `ends` in the order of their grades.
pub(crate) fn grading_size(grades: Grades, ends: usize) -> usize {
    match grades.family.words(ends) {
        words if words > 0 && grades.origin.is_some() => TOP_GRADE + 1 + 2 * words,
        _ => 0,
    }
}

fn words_of_atlas(grades: Grades, length: usize) -> u64 {
    let tables = |short| (short as u64 + 1) * table_size(grades.family, short).1;
    let links: u64 = short_ends(grades.family, length).map(tables).sum();
    let grading = (0..=length).map(|ends| grading_size(grades, ends) as u64);
    (1 << (length - 1)) + 1 + (links + grading.sum::<u64>()).div_ceil(2)
}
