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
use super::number::{Natural, limbs_for, limbs_of};
use super::plan::Lines;
use crate::grid::marks::{INSIDE, REQUIRED};
use crate::grid::{Board, Region};
use crate::workspace::{take, words};
use crate::{Error, Move};
use arithmetic::{Limbs, Modulus, Wide};
use atlas::Atlas;
pub(super) use atlas::{MAX_LENGTH, frontiers};
use counts::{Counts, Line};

/// A sweep of a region that this method can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sweep {
    lines: Lines,
    /// The bits of the places where the paths end on the first line and on the last.
    first: usize,
    last: usize,
    cells: usize,
    /// The count is at most 2^`loops`, the region's independent loops.
    loops: usize,
}

impl Sweep {
    /// The sweep with the shortest lines, if the region's ends allow any.
    pub(super) fn of(board: &Board<'_>, region: &Region) -> Option<Self> {
        let sweep = |(across, along)| {
            let lines = Lines::new(board, region, across, along);
            if region.exits != 1 || !(2..=MAX_LENGTH).contains(&lines.length) {
                return None;
            }
            let place =
                |line, at| (0..lines.length).find(|&index| lines.at(board, line, index) == at);
            let ends =
                |first, last| Some((1 << place(0, first)?, 1 << place(lines.lines - 1, last)?));
            let (first, last) =
                ends(region.entry, region.exit).or_else(|| ends(region.exit, region.entry))?;
            Some(Self {
                lines,
                first,
                last,
                cells: region.cells,
                loops: region.count_passages(board) + 1 - region.cells,
            })
        };
        [(Move::Down, Move::Right), (Move::Right, Move::Down)]
            .into_iter()
            .filter_map(sweep)
            .min_by_key(|sweep| sweep.lines.length)
    }

    /// The count's digits in a mixed base, 2^64 or the moduli, which are each above 2^62.
    fn most_digits(&self) -> usize {
        self.loops / 62 + 2
    }

    /// The limbs that the count is likely to need: an open grid gains about 0.8 bits a loop.
    fn likely_limbs(&self) -> usize {
        (self.loops * 13 / 16 + 8).div_ceil(64)
    }

    /// Whether [`Sweep::count`] can work in this scratch.
    pub(super) fn fits(&self, scratch: &[u8]) -> bool {
        let address = scratch.as_ptr().addr();
        let number = address.wrapping_neg() % 4 + 4 * (limbs_for(self.loops + 64) + 1);
        let front = number + address.wrapping_add(number).wrapping_neg() % align_of::<u64>();
        let words = (2 * self.most_digits() - 1) as u64 + Atlas::least_words(self.lines.length);
        front as u64 + 8 * words <= scratch.len() as u64
    }

    /// The time of the sweep, roughly.
    pub(super) fn nanoseconds(&self, board: &Board<'_>) -> u64 {
        /// For the tables, and for the first touch of each word.
        const A_SLOT: u64 = 4;
        const A_MASK: u64 = 3;
        const WORDS_A_NANOSECOND: u64 = 2;

        let Lines { lines, length, .. } = self.lines;
        let (slots, limbs) = (frontiers(length), self.likely_limbs() as u64);
        let mut time = slots * limbs * A_SLOT;
        for index in 0..lines {
            // Counts grow evenly, and walls spare the frontiers that have an end on them.
            let limbs = 1 + limbs * index as u64 / lines as u64;
            let line = self.line(board, index);
            let places =
                ((line.up.count_ones() + line.down.count_ones()) as usize / 2 + 1).min(length);
            let a_cell = (A_MASK << places) + frontiers(places) * limbs / WORDS_A_NANOSECOND;
            // Any line may measure or widen the whole array.
            time = time.saturating_add(length as u64 * a_cell + slots * limbs / 8);
        }
        time
    }

    /// Counts in one sweep if there is room for all limbs, or else in one sweep for each modulus.
    pub(super) fn count<'w>(
        &self,
        board: &Board<'_>,
        mut scratch: &'w mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Natural<'w>, Error> {
        let most_digits = self.most_digits();
        let mut count = Natural::take(&mut scratch, self.loops + 64)?;
        let mut room = words::<u64>(scratch);
        let (digits, moduli) = (
            take(&mut room, most_digits)?,
            take(&mut room, most_digits - 1)?,
        );
        let atlas = Atlas::new(self.lines.length, &mut room)?;

        // If the guess at the limbs is short, only time is lost.
        let exact = if room.len() / atlas.slots() >= self.likely_limbs() {
            self.sweep_exactly(board, &atlas, room, digits, meter)
        } else {
            Err(Error::WorkspaceTooSmall)
        };
        let bases = match exact {
            Ok(()) => None,
            Err(Error::WorkspaceTooSmall) => {
                self.sweep_by_moduli(board, &atlas, room, digits, moduli, meter)?;
                Some(&*moduli)
            }
            Err(error) => return Err(error),
        };
        for (index, &digit) in digits.iter().enumerate().rev() {
            match bases.and_then(|moduli| moduli.get(index)) {
                Some(&modulus) => count.multiply(&limbs_of(modulus)),
                None => (0..2).for_each(|_| count.multiply(&limbs_of(1 << 32))),
            }
            count.add(&limbs_of(digit));
        }
        Ok(count)
    }

    fn line(&self, board: &Board<'_>, line: usize) -> Line {
        let sweep = &self.lines;
        let cells = |wanted: &dyn Fn(usize) -> bool| {
            let places = (0..sweep.length).filter(|&place| wanted(sweep.at(board, line, place)));
            places.map(|place| 1 << place).sum()
        };
        let places = |direction| cells(&|at| Region::passages(board, at).has(direction));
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
            required: cells(&|at| board.is(at, INSIDE) && board.is(at, REQUIRED)),
        }
    }

    /// Starts with one limb a count, and adds one whenever a line might overflow.
    fn sweep_exactly(
        &self,
        board: &Board<'_>,
        atlas: &Atlas<'_>,
        room: &mut [u64],
        digits: &mut [u64],
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        let mut counts = Counts::new(atlas, room, self.first)?;
        // All counts together are below 2^bits, and only a cell with two ways on can double that.
        let mut bits = 1;
        for index in 0..self.lines.lines {
            let line = self.line(board, index);
            let growth = (line.down & line.right).count_ones() as usize;
            if bits + growth > 64 * counts.width() {
                bits = counts.bits_of_sum();
                if bits + growth > 64 * counts.width() {
                    counts.widen()?;
                }
            }
            bits += growth;
            meter.swept = self.cells * index / self.lines.lines;
            match counts.width() {
                1 => counts.sweep(Limbs::<1>, line, meter),
                2 => counts.sweep(Limbs::<2>, line, meter),
                3 => counts.sweep(Limbs::<3>, line, meter),
                4 => counts.sweep(Limbs::<4>, line, meter),
                5 => counts.sweep(Limbs::<5>, line, meter),
                width => counts.sweep(Wide(width), line, meter),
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
        board: &Board<'_>,
        atlas: &Atlas<'_>,
        room: &mut [u64],
        digits: &mut [u64],
        moduli: &mut [u64],
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        let (lines, sweeps) = (self.lines.lines, moduli.len());
        digits.fill(0);
        for sweep in 0..sweeps {
            let modulus = Modulus::after(&moduli[..sweep]);
            let mut counts = Counts::new(atlas, room, self.first)?;
            for index in 0..lines {
                meter.swept = (self.cells * index / lines + self.cells * sweep) / sweeps;
                counts.sweep(modulus, self.line(board, index), meter)?;
            }
            digits[sweep] =
                modulus.next_digit(counts.of_single_end(self.last)[0], &digits[..sweep], moduli);
            moduli[sweep] = modulus.0;
        }
        Ok(())
    }
}
