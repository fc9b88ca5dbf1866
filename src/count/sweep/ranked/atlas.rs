//! Where the count of each frontier of a family lies, and what a cell does to its words.

use core::ops::Range;

use super::word_step::WordStep;
use crate::Error;
use crate::count::meter::Meter;
use crate::count::plan::ranked::family::{Family, MAX_LENGTH};
use crate::count::plan::ranked::masks::ends_in;
use crate::count::plan::ranked::sizes::{short_ends, table_size};
use crate::count::spec::path::Role;
use crate::workspace::take_words;

/// Words between two progress reports.
const REPORT_EVERY: usize = 1 << 12;

/// What a cell can do at two neighbouring ends of the long words. The short words lack those two.
pub(super) struct Links<'w> {
    /// For each short word, the long word that a new piece makes of it.
    pub(super) pieces: &'w [u32],
    /// Each long word whose two ends can be joined, and the short word that is left.
    pub(super) joins: &'w [[u32; 2]],
}

pub(super) struct Atlas<'w> {
    pub(super) family: Family,
    pub(super) length: usize,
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
    pub(super) fn new(
        family: Family,
        length: usize,
        room: &mut &'w mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Error> {
        let offsets: &mut [u64] = take_words(room, (1 << (length - 1)) + 1)?;
        let mut next = 0;
        for (upper_bits, offset) in offsets.iter_mut().enumerate() {
            *offset = next;
            let ends = ends_in(upper_bits);
            next += family.words((ends + (ends + family.anchors) % 2).min(length)) as u64;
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
            for (before, table) in links[first..].chunks_mut(size).take(short + 1).enumerate() {
                let (head, rest) = table.split_at_mut(1);
                let (pieces, joins) = rest.split_at_mut(pieces);
                list_pieces(family, short, before, pieces);
                head[0] = list_joins(family, short, before, joins.as_chunks_mut().0, meter)?;
            }
        }
        Ok(Self {
            family,
            length,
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

fn list_pieces(family: Family, short: usize, before: usize, pieces: &mut [u32]) {
    let step = WordStep::new(Role::Plain, before, 0, 2);
    for (rank, piece) in pieces.iter_mut().enumerate() {
        let long = step
            .apply(family.word(rank, short))
            .expect("a piece can begin anywhere");
        *piece = family.rank(long, short + 2) as u32;
    }
}

/// Gives the number of joins.
fn list_joins(
    family: Family,
    short: usize,
    before: usize,
    joins: &mut [[u32; 2]],
    meter: &mut Meter<'_>,
) -> Result<u32, Error> {
    let (step, mut count) = (WordStep::new(Role::Plain, before, 2, 0), 0);
    for rank in 0..family.words(short + 2) {
        if rank % REPORT_EVERY == 0 {
            meter.report()?;
        }
        if let Some(joined) = step.apply(family.word(rank, short + 2)) {
            joins[count] = [rank as u32, family.rank(joined, short) as u32];
            count += 1;
        }
    }
    Ok(count as u32)
}
