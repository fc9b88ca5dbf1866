//! How many paths take each arc of a diagram: the ways to its frontier, times the ways to finish after it.

use crate::Error;
use crate::count::context::Context;
use crate::count::number::{Count, add_limbs, add_products};
use crate::count::stop::{AT_HEAD, follow};
use crate::count::tally::diagram::{Diagram, Layer, Numbering, WITH_ENDS};
use crate::problem::{Region, Ways};
use crate::workspace::take;

/// The ways to finish a path.
pub(super) struct Exactly;

impl Numbering for Exactly {
    #[inline(always)]
    fn set<'n>(
        &self,
        number: &mut [u32],
        mut onward: impl Iterator<Item = (u8, &'n [u32])> + Clone,
    ) -> bool {
        onward.all(|(_, next)| !add_limbs(number, next))
    }
}

/// The pass over a diagram that finds the ways to reach each frontier, with all the room that it needs.
pub(super) struct ForwardPass<'w> {
    diagram: Diagram<'w, WITH_ENDS>,
    limbs: usize,
    /// For each note, the paths that take the current layer's arcs with that note.
    sums: &'w mut [u32],
    /// A record for each frontier of two layers in a row: the ways to reach it, and then its head, which
    /// matters only if the sweep goes by moves.
    before: &'w mut [u32],
    after: &'w mut [u32],
}

impl<'w> ForwardPass<'w> {
    pub(super) fn new(
        diagram: Diagram<'w, WITH_ENDS>,
        mut free: &'w mut [u32],
    ) -> Result<Self, Error> {
        // Only the frontiers that lead to a path are reached, so no number is above the count.
        let limbs = Count::new(diagram.first_number()).limbs().len() + 1;
        let layers = Layer::all(diagram.words);
        let frontiers = layers.fold(0, |most, layer| layer.spread.frontiers.max(most));
        let layer_words = frontiers.saturating_mul(limbs + 1);
        Ok(Self {
            diagram,
            limbs,
            sums: take(&mut free, limbs << WITH_ENDS)?,
            before: take(&mut free, layer_words)?,
            after: take(&mut free, layer_words)?,
        })
    }

    /// Calls `on_arcs` with each stop, each note of its arcs, and the number of paths that take those arcs.
    /// That number may come in several parts.
    pub(super) fn run(
        self,
        region: &Region<'_>,
        context: &mut Context<'_>,
        on_arcs: &mut dyn FnMut(usize, u8, Count<'_>),
    ) -> Result<(), Error> {
        let Self {
            diagram,
            limbs,
            sums,
            mut before,
            mut after,
        } = self;
        let (words, record_words) = (diagram.words, limbs + 1);
        let mut flush = |at: usize, note: u8, sum: &mut [u32]| {
            if !Count::new(sum).is_zero() {
                on_arcs(at, note, Count::new(sum));
                sum.fill(0);
            }
        };
        sums.fill(0);
        before[..record_words].fill(0);
        before[0] = 1;
        before[limbs] = region.entry as u32;
        let mut layer = diagram.first;
        while let Some(next) = layer.next(words) {
            context.report()?;
            after[..next.spread.frontiers * record_words].fill(0);
            let records = before
                .chunks_exact(record_words)
                .take(layer.spread.frontiers);
            for (frontier, record) in records.enumerate() {
                let ways = Count::new(&record[..limbs]);
                for (target, note) in layer.arcs_of::<WITH_ENDS>(words, frontier) {
                    let onward = Count::new(next.number_of(words, target));
                    if ways.is_zero() || onward.is_zero() {
                        continue;
                    }
                    let mut head = record[limbs] as usize;
                    let at = follow(&mut head, region.board, layer.at, Ways::from_bits(note));
                    let into = &mut after[target * record_words..][..record_words];
                    add_limbs(&mut into[..limbs], ways.limbs());
                    into[limbs] = head as u32;
                    if note != 0 {
                        let sum = &mut sums[usize::from(note) * limbs..][..limbs];
                        add_products(sum, ways, onward);
                        if layer.at == AT_HEAD {
                            flush(at, note, sum);
                        }
                    }
                }
            }
            for (note, sum) in (0..).zip(sums.chunks_exact_mut(limbs)) {
                flush(layer.at, note, sum);
            }
            layer = next;
            core::mem::swap(&mut before, &mut after);
        }
        Ok(())
    }
}
