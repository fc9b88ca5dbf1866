//! Where the count of each frontier of a family lies, and what a cell does to its words.

use core::ops::Range;

use super::grading::Grading;
use super::word_step::WordStep;
use crate::Error;
use crate::count::context::Context;
use crate::count::plan::ranked::family::{Family, MAX_LENGTH};
use crate::count::plan::ranked::grades::Grades;
use crate::count::plan::ranked::masks::ends_in;
use crate::count::plan::ranked::sizes::{grading_size, short_ends, table_size};
use crate::count::spec::path::Role;
use crate::workspace::{take, take_words};

/// For filling a table of links.
const NANOSECONDS_AN_ENTRY: usize = 50;

/// What a cell can do at two neighbouring ends of the long words. The short words lack those two.
pub(super) struct Links<'w> {
    /// For each short word, the long word that a new piece makes of it.
    pub(super) pieces: &'w [u32],
    /// Each long word whose two ends can be joined, and the short word that is left.
    pub(super) joins: &'w [[u32; 2]],
}

pub(super) struct Atlas<'w> {
    pub(super) family: Family,
    /// By half the number of ends.
    gradings: [Grading<'w>; MAX_LENGTH / 2 + 1],
    /// The first slot of each mask. The family fixes the parity of a mask's ends, so its lowest bit
    /// is left out. Masks of one place fewer come first, and the same table serves them.
    offsets: &'w [u64],
    /// A table of links for each number of ends and each two neighbours among them: the number of
    /// joins, the pieces, and the joins.
    links: &'w [u32],
    /// By the ends of the short words.
    tables: [Tables; MAX_LENGTH],
}

/// Where the tables for one number of ends lie.
#[derive(Clone, Copy, Default)]
struct Tables {
    first: usize,
    size: usize,
    pieces: usize,
}

impl<'w> Atlas<'w> {
    /// Builds the tables at the front of `room`, which must hold them.
    #[inline(never)] // Keeps its frame off the stack during the sweep.
    pub(super) fn new(
        grades: Grades,
        length: usize,
        room: &mut &'w mut [u8],
        context: &mut Context<'_>,
    ) -> Result<Self, Error> {
        let family = grades.family;
        let offsets: &mut [u64] = take_words(room, (1 << (length - 1)) + 1)?;
        let mut gradings = [Grading::default(); MAX_LENGTH / 2 + 1];
        let size = (0..=length).map(|ends| grading_size(grades, ends)).sum();
        let mut grading_tables = take_words(room, size)?;
        for (ends, grading) in (family.anchors % 2..=length).step_by(2).zip(&mut gradings) {
            context.report()?;
            let table = take(&mut grading_tables, grading_size(grades, ends))?;
            *grading = Grading::new(grades, ends, table);
        }
        let mut next = 0;
        for (upper_bits, offset) in offsets.iter_mut().enumerate() {
            *offset = next;
            let ends = ends_in(upper_bits);
            let ends = (ends + (ends + family.anchors) % 2).min(length);
            next += gradings[ends / 2].slots(grades.levels) as u64;
        }

        let (mut tables, mut first) = ([Tables::default(); MAX_LENGTH], 0);
        for short in short_ends(family, length) {
            let (pieces, size) = table_size(family, short);
            tables[short] = Tables {
                first,
                size: size as usize,
                pieces,
            };
            first += (short + 1) * size as usize;
        }
        let links = take_words(room, first)?;
        for short in short_ends(family, length) {
            let Tables {
                first,
                size,
                pieces,
            } = tables[short];
            let (links, words) = (
                &mut links[first..][..(short + 1) * size],
                &gradings[short / 2..],
            );
            let nanoseconds = links.len().saturating_mul(NANOSECONDS_AN_ENTRY);
            context.share_chunks(links, size, nanoseconds, |before, table| {
                let (head, rest) = table.split_at_mut(1);
                let (pieces, joins) = rest.split_at_mut(pieces);
                let words = [&words[0], &words[1]];
                list_pieces(family, words, before, pieces);
                head[0] = list_joins(family, words, before, joins.as_chunks_mut().0);
            })?;
        }
        Ok(Self {
            family,
            gradings,
            offsets,
            links,
            tables,
        })
    }

    /// Whether a mask has the parity of the family's words.
    #[inline(always)]
    pub(super) fn has(&self, mask: usize) -> bool {
        (ends_in(mask) + self.family.anchors).is_multiple_of(2)
    }

    /// For the words with this many `ends`, which has that parity.
    #[inline(always)]
    pub(super) fn grading(&self, ends: usize) -> &Grading<'w> {
        &self.gradings[ends / 2]
    }

    /// The slots of such a mask.
    #[inline(always)]
    pub(super) fn of(&self, mask: usize) -> Range<usize> {
        self.offsets[mask / 2] as usize..self.offsets[mask / 2 + 1] as usize
    }

    /// The links for two more ends in a frontier that has `others`, with `before` on their left.
    #[inline(always)]
    pub(super) fn links(&self, others: usize, before: usize) -> Links<'_> {
        let Tables {
            first,
            size,
            pieces,
        } = self.tables[others];
        let table = &self.links[first + before * size..];
        let (pieces, joins) = table[1..].split_at(pieces);
        Links {
            pieces,
            joins: &joins.as_chunks().0[..table[0] as usize],
        }
    }
}

fn list_pieces(
    family: Family,
    [short, long]: [&Grading<'_>; 2],
    before: usize,
    pieces: &mut [u32],
) {
    let step = WordStep::new(Role::Plain, before, 0, 2);
    for (position, piece) in pieces.iter_mut().enumerate() {
        let word = step.apply(short.word_at(family, position));
        *piece = long.position_of(family, word.expect("a piece can begin anywhere")) as u32;
    }
}

/// Returns the number of joins.
fn list_joins(
    family: Family,
    [short, long]: [&Grading<'_>; 2],
    before: usize,
    joins: &mut [[u32; 2]],
) -> u32 {
    let (step, mut count) = (WordStep::new(Role::Plain, before, 2, 0), 0);
    for position in 0..long.words() {
        if let Some(joined) = step.apply(long.word_at(family, position)) {
            joins[count] = [position as u32, short.position_of(family, joined) as u32];
            count += 1;
        }
    }
    count as u32
}
