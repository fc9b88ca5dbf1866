//! The fast count for open and lightly walled regions: every possible frontier has a fixed place
//! in one array, so no keys are stored and counts are updated in place.
//!
//! It needs one end of the paths on the first line of the sweep and the other on the last. That
//! end is then a bracket like the others, whose partner lies off the frontier's left side. A
//! frontier is a *mask* of the places that carry an end, and a balanced *word* of those ends:
//!
//! ```text
//! frontier   . * . ( ( ) . )
//! mask       0 1 0 1 1 1 0 1
//! word     (   )   ( ( )   )
//! ```
//!
//! The counts of one mask lie together in the order of their words. Most of what a cell does is to
//! move an end, which changes the mask and not the word, and so is an addition of whole arrays.
//! Ranking frontiers and updating in place follow Iwashita et al. (2013).

mod arithmetic;
mod atlas;
mod counts;
#[cfg(test)]
mod tests;

use super::meter::Meter;
use super::number::{BASE, Natural};
use super::region::{Region, Sweep};
use crate::grid::Board;
use crate::workspace::{take, words};
use crate::{Error, Move};
use arithmetic::{Limbs, Modulus, Wide};
use atlas::{Atlas, MAX_LENGTH};
use counts::{Counts, Line};

/// A region, and a sweep of it that this method can make.
pub(super) struct Plan<'b> {
    board: &'b Board<'b>,
    sweep: Sweep,
    /// The bits of the places where the paths end on the first line and on the last.
    first: usize,
    last: usize,
    cells: usize,
    /// The count is at most 2^`loops`, the region's independent loops.
    loops: usize,
}

/// The passages of the current region.
fn passages(board: &Board<'_>, sweep: &Sweep) -> usize {
    let ahead = |line, place| {
        sweep
            .split(Region::passages(board, sweep.at(board, line, place)))
            .1
    };
    (0..sweep.lines)
        .map(|line| {
            (0..sweep.length)
                .map(|place| ahead(line, place))
                .sum::<usize>()
        })
        .sum()
}

/// Whether a region is so open that its frontiers cannot fit a hash table of `bytes`. A sweep would
/// take long to fill a large one and find that out. Both tests are far on the side of trying.
pub(super) fn is_hopeless(
    board: &Board<'_>,
    sweep: &Sweep,
    crossings: usize,
    bytes: usize,
) -> bool {
    let Sweep { lines, length, .. } = *sweep;
    let open_sixteenths = 16 * passages(board, sweep) / (2 * lines * length - lines - length);
    let places = (crossings - 1).min(lines).min(MAX_LENGTH);
    // A hashed frontier takes 24 bytes or more, and there are more of them than ranked ones.
    let nearly_all_occur =
        open_sixteenths >= 14 && places >= 16 && 12 * atlas::frontiers(places) > bytes;
    let each_passage_doubles =
        open_sixteenths >= 11 && crossings >= 24 && bytes >> crossings.min(63) == 0;
    nearly_all_occur || each_passage_doubles
}

impl<'b> Plan<'b> {
    pub(super) fn of(board: &'b Board<'b>, region: &Region) -> Option<Self> {
        let plan = |(across, along)| {
            let sweep = region.sweep(board, across, along);
            if region.exits != 1 || !(2..=MAX_LENGTH).contains(&sweep.length) {
                return None;
            }
            let place =
                |line, at| (0..sweep.length).find(|&place| sweep.at(board, line, place) == at);
            let ends =
                |first, last| Some((1 << place(0, first)?, 1 << place(sweep.lines - 1, last)?));
            let (first, last) =
                ends(region.entry, region.exit).or_else(|| ends(region.exit, region.entry))?;
            let loops = passages(board, &sweep) + 1 - region.cells;
            Some(Self {
                board,
                sweep,
                first,
                last,
                cells: region.cells,
                loops,
            })
        };
        let plans = [(Move::Down, Move::Right), (Move::Right, Move::Down)]
            .into_iter()
            .filter_map(plan);
        plans.min_by_key(|plan| plan.sweep.length)
    }

    /// Whether clearing the array is small beside a hashed sweep with this estimated `cost`.
    pub(super) fn beats(&self, cost: u64) -> bool {
        cost >= atlas::frontiers(self.sweep.length) as u64 / 8
    }

    /// Counts in one sweep if there is room for all limbs, or else in one sweep for each modulus.
    pub(super) fn count<'w>(
        &self,
        mut scratch: &'w mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Natural<'w>, Error> {
        // The count as digits in a mixed base, 2^64 or the moduli, which are each above 2^62.
        let most_digits = self.loops / 62 + 2;
        let mut count = Natural::take(&mut scratch, self.loops + 64)?;
        let mut room = words::<u64>(scratch);
        let (digits, moduli) = (
            take(&mut room, most_digits)?,
            take(&mut room, most_digits - 1)?,
        );
        let atlas = Atlas::new(self.sweep.length, &mut room)?;

        // An open grid gains about 0.8 bits a loop. If that guess is short, only time is lost.
        let likely_limbs = (self.loops * 13 / 16 + 8).div_ceil(64);
        let exact = if room.len() / atlas.slots() >= likely_limbs {
            self.sweep_exactly(&atlas, room, digits, meter)
        } else {
            Err(Error::WorkspaceTooSmall)
        };
        let bases = match exact {
            Ok(()) => None,
            Err(Error::WorkspaceTooSmall) => {
                self.sweep_by_moduli(&atlas, room, digits, moduli, meter)?;
                Some(&*moduli)
            }
            Err(error) => return Err(error),
        };
        let limbs = |value: u128| {
            [1, BASE.into(), u128::from(BASE).pow(2)]
                .map(|unit| (value / unit % u128::from(BASE)) as u32)
        };
        for (index, &digit) in digits.iter().enumerate().rev() {
            let base = bases
                .and_then(|moduli| moduli.get(index))
                .map_or(1 << 64, |&modulus| modulus.into());
            count.multiply(&limbs(base));
            count.add(&limbs(digit.into()));
        }
        Ok(count)
    }

    fn line(&self, line: usize) -> Line {
        let Self { board, sweep, .. } = self;
        let places = |direction| {
            let has = |&place: &usize| {
                Region::passages(board, sweep.at(board, line, place)).has(direction)
            };
            (0..sweep.length).filter(has).map(|place| 1 << place).sum()
        };
        Line {
            up: if line == 0 {
                self.first
            } else {
                places(sweep.across.reverse())
            },
            down: if line + 1 == sweep.lines {
                self.last
            } else {
                places(sweep.across)
            },
            right: places(sweep.along),
        }
    }

    /// Starts with one limb a count, and adds one whenever a line might overflow.
    fn sweep_exactly(
        &self,
        atlas: &Atlas<'_>,
        room: &mut [u64],
        digits: &mut [u64],
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        let mut counts = Counts::new(atlas, room, self.first)?;
        // All counts together are below 2^bits, and only a cell with two ways on can double that.
        let mut bits = 1;
        for index in 0..self.sweep.lines {
            let line = self.line(index);
            let growth = (line.down & line.right).count_ones() as usize;
            if bits + growth > 64 * counts.width() {
                bits = counts.bits_of_sum();
                if bits + growth > 64 * counts.width() {
                    counts.widen()?;
                }
            }
            bits += growth;
            let report = &mut || meter.report(self.cells * index / self.sweep.lines);
            match counts.width() {
                1 => counts.sweep(Limbs::<1>, line, report),
                2 => counts.sweep(Limbs::<2>, line, report),
                3 => counts.sweep(Limbs::<3>, line, report),
                4 => counts.sweep(Limbs::<4>, line, report),
                5 => counts.sweep(Limbs::<5>, line, report),
                width => counts.sweep(Wide(width), line, report),
            }?;
        }
        let limbs = counts.of_single_end(self.last);
        for (index, digit) in digits.iter_mut().enumerate() {
            *digit = limbs.get(index).copied().unwrap_or(0);
        }
        Ok(())
    }

    fn sweep_by_moduli(
        &self,
        atlas: &Atlas<'_>,
        room: &mut [u64],
        digits: &mut [u64],
        moduli: &mut [u64],
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        let (lines, sweeps) = (self.sweep.lines, moduli.len());
        digits.fill(0);
        for sweep in 0..sweeps {
            let modulus = Modulus::after(&moduli[..sweep]);
            let mut counts = Counts::new(atlas, room, self.first)?;
            for index in 0..lines {
                let swept = self.cells * (sweep * lines + index) / (sweeps * lines);
                counts.sweep(modulus, self.line(index), &mut || meter.report(swept))?;
            }
            digits[sweep] =
                modulus.next_digit(counts.of_single_end(self.last)[0], &digits[..sweep], moduli);
            moduli[sweep] = modulus.0;
        }
        Ok(())
    }
}
