//! Exactly uniform draws from numbers that are not exact, and so take two words however large they are.
//!
//! A frontier's number is its *share* times a power of two, and is rounded up. A draw picks a point of the
//! first share, and at each layer follows the arc whose part has the point. Where the next share has smaller
//! units, the point gets more random bits:
//!
//! ```text
//! share of a frontier   | arc one     | arc two |       in units of 8
//! share of arc one      |...........| |                 in units of 4; its part had room for one more
//! ```
//!
//! If the point then falls in what was rounded up, the draw begins again. That happens about once in 2^29
//! layers, and it leaves every path the same chance.

use crate::Error;
use crate::count::random::{Random, word_below};
use crate::count::tally::diagram::{Diagram, Numbering, WITH_WAYS};
use crate::problem::Ways;

/// A share is below this. Tests have a small one, which makes draws begin again often.
const LIMIT: u32 = if cfg!(test) { 1 << 6 } else { 1 << 31 };

/// While no number of a layer needs a power of two, each takes one word.
pub(super) struct Rough;

#[inline(always)]
fn power(number: &[u32]) -> u32 {
    number.get(1).copied().unwrap_or(0)
}

/// The part that a number takes of a share with this power, which is no lower than its own.
fn part(number: &[u32], unit: u32) -> u32 {
    let below = number[0].checked_sub(1);
    below.map_or(0, |below| below.unbounded_shr(unit - power(number)) + 1)
}

impl Numbering for Rough {
    #[inline(always)]
    fn set<'n>(
        &self,
        number: &mut [u32],
        onward: impl Iterator<Item = (u8, &'n [u32])> + Clone,
    ) -> bool {
        let mut unit = onward
            .clone()
            .fold(0, |unit, (_, next)| power(next).max(unit));
        loop {
            let parts = onward.clone().map(|(_, next)| part(next, unit));
            number[0] = parts.fold(0, u32::saturating_add);
            if number[0] < LIMIT {
                return number.get_mut(1).map(|power| *power = unit).is_some() || unit == 0;
            }
            unit += 1;
        }
    }
}

/// Calls `draw` with each stop of a random path, and the moves that the path makes from there. Returns false if the
/// draw must begin again.
pub(super) fn draw(
    diagram: &Diagram<'_, WITH_WAYS>,
    random: &mut dyn Random,
    mut draw: impl FnMut(usize, Ways),
) -> Result<bool, Error> {
    let (mut layer, mut frontier, mut number) = (diagram.first, 0, diagram.first_number());
    // The random bits that are left, above a 1 that marks their end.
    let (mut point, mut bits) = (word_below(number[0], random)?, 0u32);
    while let Some(next) = layer.next(diagram.words) {
        let unit = power(number);
        for (target, note) in layer.arcs_of::<WITH_WAYS>(diagram.words, frontier) {
            frontier = target;
            number = next.number_of(diagram.words, target);
            let Some(later) = point.checked_sub(part(number, unit)) else {
                draw(layer.at, Ways::from_bits(note));
                break;
            };
            point = later;
        }
        for _ in power(number)..unit {
            if bits << 1 == 0 {
                bits = random.next_u32() | 1;
            }
            point = 2 * point + (bits >> 31);
            bits <<= 1;
            if point >= number[0] {
                return Ok(false);
            }
        }
        layer = next;
    }
    Ok(true)
}
