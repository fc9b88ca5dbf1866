//! The fast count for open and lightly walled regions: every possible frontier has a fixed place
//! in one array, so no keys are stored and counts are updated in place.
//!
//! The plain algorithm is the hashed sweep in lines. Here a frontier is a *mask* of the places that
//! carry an end, and a *word* of those ends:
//!
//! ```text
//! frontier   . * . ( ( ) . )
//! mask       0 1 0 1 1 1 0 1
//! word         *   ( ( )   )
//! ```
//!
//! 1. The counts of one mask lie together in the order of their words (`words`, `atlas`).
//! 2. Most of what a cell does is to move an end, which changes the mask and not the word, and so
//!    is an addition of whole arrays (`pass`). The rest follows tables that `Step` has filled.
//! 3. The start and the goals are dealt with between lines (`course`, `layers`).
//! 4. Counts have only the limbs that they need so far (`run`). Without room for all of them, there
//!    is one sweep for each of several moduli (`garner`).
//!
//! Ranking frontiers and updating in place follow Iwashita et al. (2013).

mod arithmetic;
mod atlas;
mod course;
mod garner;
mod layers;
mod masks;
mod pass;
mod run;
#[cfg(test)]
mod tests;
mod words;

use super::measure::Measure;
use super::meter::Meter;
use super::modulus::Modulus;
use super::number::{Natural, limbs_for, limbs_of};
use crate::Error;
use crate::grid::{Board, Region};
use crate::workspace::take_words;
use course::Course;
use layers::Layers;
use masks::ends_in;
use run::{ByLength, Run};
use words::Family;
pub(super) use words::MAX_LENGTH;

/// The frontiers of `length` places in an open grid, from corner to corner.
pub(super) fn frontiers(length: usize) -> u64 {
    Family::SIDE_TO_SIDE.frontiers(length)
}

/// A sweep of a region that this method can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sweep {
    course: Course,
    measure: Measure,
    /// The count is at most 2^`loops`.
    loops: usize,
    /// The terms of each count: one, unless lengths matter.
    pub(super) terms: usize,
    /// The time for each term, roughly.
    pub(super) nanoseconds: u64,
}

impl Sweep {
    /// The quickest sweep that fits this scratch, if any does.
    pub(super) fn choose(
        board: &Board<'_>,
        region: &Region,
        measure: Measure,
        scratch: &[u8],
    ) -> Option<Self> {
        let sweeps = Self::all(board, region, measure).filter(|sweep| sweep.fits(scratch));
        sweeps
            .map(|sweep| Self {
                nanoseconds: sweep.estimate(board, region),
                ..sweep
            })
            .min_by_key(|sweep| sweep.nanoseconds)
    }

    fn all(board: &Board<'_>, region: &Region, measure: Measure) -> impl Iterator<Item = Self> {
        let mut loops = None;
        Course::all(board, region).map(move |course| Self {
            course,
            measure,
            loops: *loops.get_or_insert_with(|| region.loops(board)),
            terms: measure.most_moves.map_or(1, |most| {
                let goals = course.spots(board, |at| region.is_exit(board, at));
                let nearest = goals.map(|goal| course.start.moves_to(goal)).min();
                most.saturating_sub(nearest.unwrap_or(0)) / 2 + 1
            }),
            nanoseconds: 0,
        })
    }

    /// The count's digits in a mixed base of moduli, which are each above 2^62.
    fn most_digits(&self) -> usize {
        self.loops / 62 + 1
    }

    /// The limbs that the count is likely to need. An open grid gains about 0.8 bits a loop, and
    /// at most 1.4 a move.
    fn likely_limbs(&self) -> usize {
        let bits =
            (self.loops * 13 / 16).min(self.measure.most_moves.unwrap_or(self.loops) * 7 / 5);
        match self.measure.modulus {
            Some(_) => 1,
            None => (bits + 8).div_ceil(64),
        }
    }

    /// Whether the sweep can work in this scratch. With lengths, that rests on the likely limbs.
    fn fits(&self, scratch: &[u8]) -> bool {
        let address = scratch.as_ptr().addr();
        let number = address.wrapping_neg() % 4 + 4 * (limbs_for(self.loops + 64) + 1);
        let front = number + address.wrapping_add(number).wrapping_neg() % align_of::<u64>();
        let width = self
            .measure
            .most_moves
            .map_or(1, |_| self.terms * self.likely_limbs());
        let counts = layers::most_slots(&self.course).saturating_mul(width as u64);
        let tables = 2 * self.most_digits() as u64 + layers::atlas_words(&self.course);
        counts.saturating_add(tables).saturating_mul(8)
            <= scratch.len().saturating_sub(front) as u64
    }

    fn estimate(&self, board: &Board<'_>, region: &Region) -> u64 {
        /// For the first touch of each word.
        const A_WORD: u64 = 4;
        const A_WORD_OF_TABLES: u64 = 60;
        const A_MASK: u64 = 3;
        const WORDS_A_NANOSECOND: u64 = 2;

        let (course, lines) = (&self.course, self.course.lines);
        let (slots, limbs) = (layers::most_slots(course), self.likely_limbs() as u64);
        let mut time = slots * limbs * A_WORD + layers::atlas_words(course) * A_WORD_OF_TABLES;
        let mut up = 0;
        for index in 0..lines.lines {
            // Counts grow evenly, and walls spare the frontiers that have an end on them.
            let limbs = 1 + limbs * index as u64 / lines.lines as u64;
            let down = ends_in(course.passages(board, index, lines.across));
            let places = ((up + down) / 2 + 1).min(lines.length);
            up = down;
            for family in course.layers_at(index).map(|layer| course.family(layer)) {
                let a_cell =
                    (A_MASK << places) + family.frontiers(places) * limbs / WORDS_A_NANOSECOND;
                // Any line may measure or widen the whole array.
                let a_line =
                    lines.length as u64 * a_cell + family.frontiers(lines.length) * limbs / 8;
                time = time.saturating_add(a_line);
            }
        }
        let sweeps = self.measure.most_moves.map_or(1, |_| region.exits);
        time.saturating_mul(sweeps as u64)
    }

    /// Gives `on_count` the decimal limbs of the number of paths to each goal and of each length,
    /// with that length; or once of all, with 0, if the measure has no lengths.
    pub(super) fn count(
        &self,
        board: &Board<'_>,
        region: &Region,
        mut scratch: &mut [u8],
        meter: &mut Meter<'_>,
        on_count: &mut dyn FnMut(usize, &[u32]),
    ) -> Result<(), Error> {
        // The caller may have kept some of the scratch for the results.
        if !self.fits(scratch) {
            return Err(Error::WorkspaceTooSmall);
        }
        let mut count = Natural::take(&mut scratch, self.loops + 64)?;
        let digits = take_words(&mut scratch, self.most_digits())?;
        let moduli = take_words(&mut scratch, self.most_digits())?;
        let layers = &mut Layers::new(&self.course, scratch, meter)?;
        let mut run = Run {
            board,
            region,
            course: &self.course,
            modulus: self.measure.modulus,
            by_length: None,
            part: (0, 1),
        };

        if let Some(most_moves) = self.measure.most_moves {
            let goals = self.course.spots(board, |at| region.is_exit(board, at));
            for (part, goal) in goals.enumerate() {
                let direct = self.course.start.moves_to(goal);
                let Some(spare) = most_moves.checked_sub(direct) else {
                    continue;
                };
                run.by_length = Some(ByLength {
                    goal,
                    most_detours: spare / 2,
                });
                run.part = (part, region.exits);
                for (moves, limbs) in (direct..).step_by(2).zip(run.sweep(layers, meter)?) {
                    count.set_binary(limbs);
                    on_count(moves, count.limbs());
                }
            }
            return Ok(());
        }

        // If the guess at the limbs is short, only time is lost.
        let all_limbs = if layers.most_width() >= self.likely_limbs() {
            run.sweep(layers, meter)
        } else {
            Err(Error::WorkspaceTooSmall)
        };
        match all_limbs {
            Ok(terms) => terms.for_each(|limbs| count.set_binary(limbs)),
            Err(Error::WorkspaceTooSmall) => {
                sweep_by_moduli(&mut run, layers, digits, moduli, meter)?;
                for (&digit, &modulus) in digits.iter().zip(&*moduli).rev() {
                    count.multiply(&limbs_of(modulus));
                    count.add(&limbs_of(digit));
                }
            }
            Err(error) => return Err(error),
        }
        on_count(0, count.limbs());
        Ok(())
    }
}

/// Finds as many `moduli` as there is room for, and the count's `digits` in that mixed base.
fn sweep_by_moduli(
    run: &mut Run<'_>,
    layers: &mut Layers<'_>,
    digits: &mut [u64],
    moduli: &mut [u64],
    meter: &mut Meter<'_>,
) -> Result<(), Error> {
    for sweep in 0..moduli.len() {
        let modulus = Modulus::after(&moduli[..sweep]);
        (run.modulus, run.part) = (Some(modulus), (sweep, moduli.len()));
        let residue = run.sweep(layers, meter)?.flatten().sum();
        digits[sweep] = modulus.next_digit(residue, &digits[..sweep], moduli);
        moduli[sweep] = modulus.0;
    }
    Ok(())
}
