//! How many paths take each arc of a diagram: the ways to its frontier, times the ways to finish after it.

use crate::Error;
use crate::count::meter::Meter;
use crate::count::number::{Count, add_limbs, add_products};
use crate::count::stop::{AT_HEAD, follow};
use crate::count::tally::diagram::{Diagram, Numbering, WITH_ENDS};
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

/// Gives `on_arcs` each stop, each note of its arcs, and the number of paths that take those, perhaps in parts.
pub(super) fn weigh(
    diagram: &Diagram<'_, WITH_ENDS>,
    region: &Region<'_>,
    mut free: &mut [u32],
    meter: &mut Meter<'_>,
    on_arcs: &mut dyn FnMut(usize, u8, Count<'_>),
) -> Result<(), Error> {
    // Only the frontiers that lead to a path are reached, so no number is above the count.
    let (words, limbs) = (
        diagram.words,
        Count::new(diagram.first_number()).limbs().len() + 1,
    );
    let sums = take(&mut free, limbs << WITH_ENDS)?;
    sums.fill(0);
    // A frontier has the ways to it, and then its head, in case the sweep goes by moves.
    let (mut before, mut after) = free.split_at_mut(free.len() / 2);
    take(&mut &mut *before, limbs + 1)?.fill(0);
    (before[0], before[limbs]) = (1, region.entry as u32);
    let mut layer = diagram.first;
    while let Some(next) = layer.next(words) {
        meter.report()?;
        take(
            &mut &mut *after,
            next.spread.frontiers.saturating_mul(limbs + 1),
        )?
        .fill(0);
        let mut give = |at: usize, note: u8, sum: &mut [u32]| {
            if !Count::new(sum).is_zero() {
                on_arcs(at, note, Count::new(sum));
                sum.fill(0);
            }
        };
        for (frontier, record) in before
            .chunks_exact(limbs + 1)
            .take(layer.spread.frontiers)
            .enumerate()
        {
            let ways = Count::new(&record[..limbs]);
            for (target, note) in layer.arcs_of::<WITH_ENDS>(words, frontier) {
                let onward = Count::new(next.number_of(words, target));
                if ways.is_zero() || onward.is_zero() {
                    continue;
                }
                let (mut head, into) = (
                    record[limbs] as usize,
                    &mut after[target * (limbs + 1)..][..=limbs],
                );
                let at = follow(&mut head, region.board, layer.at, Ways::from_bits(note));
                add_limbs(&mut into[..limbs], ways.limbs());
                into[limbs] = head as u32;
                if note != 0 {
                    let sum = &mut sums[usize::from(note) * limbs..][..limbs];
                    add_products(sum, ways, onward);
                    if layer.at == AT_HEAD {
                        give(at, note, sum);
                    }
                }
            }
        }
        for (note, sum) in (0..).zip(sums.chunks_exact_mut(limbs)) {
            give(layer.at, note, sum);
        }
        (layer, before, after) = (next, after, before);
    }
    Ok(())
}
