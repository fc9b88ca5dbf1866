//! The room that the ranked sweep takes: its array of counts, and an *atlas* for each layer.

use core::ops::Range;

use super::course::{Course, Layer};
use super::family::Family;

/// The slots of a layer, and those of the layers before it.
pub(crate) fn slots_of(course: &Course, layer: Layer) -> Range<u64> {
    let slots =
        |layer| u64::from(course.uses(layer)) * course.family(layer).frontiers(course.lines.length);
    let first = Layer::ALL[..layer.index()].iter().copied().map(slots).sum();
    first..first + slots(layer)
}

/// The most slots that are in use at once.
pub(crate) fn most_slots(course: &Course) -> u64 {
    let during = |index| {
        let layers = || course.layers_at(index);
        let waiting = layers().map(|layer| course.family(layer).frontiers(course.lines.length - 1));
        layers()
            .map(|layer| slots_of(course, layer).end)
            .max()
            .unwrap_or(0)
            + waiting.max().unwrap_or(0)
    };
    let all_layers = slots_of(course, Layer::new(false, false)).end;
    course
        .turning_points()
        .map(during)
        .fold(all_layers, u64::max)
}

/// The words of 64 bits that the atlases take.
pub(crate) fn atlas_words(course: &Course) -> u64 {
    let used = Layer::ALL.into_iter().filter(|&layer| course.uses(layer));
    used.map(|layer| words_of_atlas(course.family(layer), course.lines.length))
        .sum()
}

/// The ends that a short word can have.
pub(crate) fn short_ends(family: Family, length: usize) -> impl Iterator<Item = usize> {
    (family.anchors % 2..length - 1).step_by(2)
}

/// The pieces in a table, and the size of a table.
pub(crate) fn table_size(family: Family, short: usize) -> (usize, u64) {
    // A finished path gains no piece.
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

fn words_of_atlas(family: Family, length: usize) -> u64 {
    let tables = |short| (short as u64 + 1) * table_size(family, short).1;
    let links: u64 = short_ends(family, length).map(tables).sum();
    (1 << (length - 1)) + 1 + links.div_ceil(2)
}
