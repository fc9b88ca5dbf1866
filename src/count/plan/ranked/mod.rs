//! Whether the ranked method can sweep a region in a workspace, in which direction, and how quickly.
//!
//! It runs the specs of paths, of required cells and of lengths, or counts all loops. It only adds up
//! numbers.

pub(crate) mod course;
pub(crate) mod family;
pub(crate) mod masks;
pub(crate) mod sizes;

use crate::count::measure::Measure;
use crate::count::modulus::Modulus;
use crate::count::number::limbs_for;
use crate::problem::{Outline, Region};
use course::Course;
use masks::ends_in;
use sizes::{atlas_words, most_slots};

/// One variant of the method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ranked {
    pub(crate) course: Course,
    /// If lengths matter, the most moves that do.
    pub(crate) most_moves: Option<usize>,
    pub(crate) modulus: Option<Modulus>,
    /// Whether to sweep once for each of several moduli, with one word a count.
    pub(crate) by_moduli: bool,
    /// The count is at most 2^`loops`.
    pub(crate) loops: usize,
    /// The terms of each count: one, unless lengths matter.
    pub(crate) terms: usize,
    nanoseconds: u64,
}

impl Ranked {
    /// Whether it is worth asking.
    pub(crate) fn may_take(outline: &Outline, measure: &Measure) -> bool {
        measure.is_sum && outline.rows().min(outline.columns()) <= family::MAX_LENGTH
    }

    /// Of the `variants` that fit this scratch, the quickest.
    pub(super) fn quickest(
        region: &Region<'_>,
        measure: &Measure,
        variants: u8,
        scratch: &[u8],
    ) -> Option<Self> {
        let fitting = Self::all(region, measure)
            .filter(|plan| plan.variant() & variants != 0 && plan.fits(scratch));
        let timed = fitting.map(|plan| Self {
            nanoseconds: plan.estimate(region),
            ..plan
        });
        timed.min_by_key(|plan| (plan.nanoseconds, plan.by_moduli))
    }

    pub(crate) fn all(region: &Region<'_>, measure: &Measure) -> impl Iterator<Item = Self> {
        let most_moves = measure.moves.most.min(region.cells - 1);
        let most_moves = measure.needs_moves().then_some(most_moves);
        let courses = Self::may_take(region, measure).then(|| Course::all(region));
        let mut loops = None;
        courses.into_iter().flatten().flat_map(move |course| {
            let exact = Self {
                course,
                most_moves,
                modulus: measure.modulus.map(|modulus| Modulus(modulus.get())),
                by_moduli: false,
                loops: *loops.get_or_insert_with(|| region.loops()),
                terms: most_moves.map_or(1, |most| {
                    let goals = course.spots(region, |at| region.is_exit(at));
                    let nearest = goals.map(|goal| course.start.moves_to(goal)).min();
                    most.saturating_sub(nearest.unwrap_or(0)) / 2 + 1
                }),
                nanoseconds: 0,
            };
            let by_moduli = Self {
                by_moduli: true,
                ..exact
            };
            let can_combine = most_moves.is_none() && measure.modulus.is_none();
            [exact, by_moduli]
                .into_iter()
                .take(1 + usize::from(can_combine))
        })
    }

    /// A bit that no other variant for the region has.
    pub(super) fn variant(&self) -> u8 {
        1 << (2 * self.course.lines.across as u8 + u8::from(self.by_moduli))
    }

    /// The time for each term, roughly, as the frontiers that a hashed sweep gets through in it.
    pub(super) fn cost(&self) -> u64 {
        const NANOSECONDS_A_FRONTIER: u64 = 30;
        self.nanoseconds / NANOSECONDS_A_FRONTIER
    }

    /// The count's digits in a mixed base of moduli, which are each above 2^62.
    pub(crate) fn most_digits(&self) -> usize {
        self.loops / 62 + 1
    }

    /// The limbs that the count is likely to need. An open grid gains about 0.8 bits a loop, and
    /// at most 1.4 a move.
    fn likely_limbs(&self) -> usize {
        let bits = (self.loops * 13 / 16).min(self.most_moves.unwrap_or(self.loops) * 7 / 5);
        match self.modulus {
            Some(_) => 1,
            None => (bits + 8).div_ceil(64),
        }
    }

    /// Whether the sweep is likely to have room in this scratch.
    pub(crate) fn fits(&self, scratch: &[u8]) -> bool {
        let address = scratch.as_ptr().addr();
        let number = address.wrapping_neg() % 4 + 4 * (limbs_for(self.loops + 64) + 1);
        let front = number + address.wrapping_add(number).wrapping_neg() % align_of::<u64>();
        let limbs = if self.by_moduli {
            1
        } else {
            self.likely_limbs()
        };
        let counts = most_slots(&self.course).saturating_mul(self.terms as u64 * limbs as u64);
        let tables = 2 * self.most_digits() as u64 + atlas_words(&self.course);
        counts.saturating_add(tables).saturating_mul(8)
            <= scratch.len().saturating_sub(front) as u64
    }

    fn estimate(&self, region: &Region<'_>) -> u64 {
        /// For the first touch of each word.
        const A_WORD: u64 = 4;
        const A_WORD_OF_TABLES: u64 = 60;
        const A_MASK: u64 = 3;
        const WORDS_A_NANOSECOND: u64 = 2;

        let (course, lines) = (&self.course, self.course.lines);
        let (slots, limbs) = (most_slots(course), self.likely_limbs() as u64);
        let mut time = slots * limbs * A_WORD + atlas_words(course) * A_WORD_OF_TABLES;
        let mut up = 0;
        for index in 0..lines.lines {
            // Counts grow evenly, and walls spare the frontiers that have an end on them.
            let limbs = 1 + limbs * index as u64 / lines.lines as u64;
            let down = ends_in(course.passages(region, index, lines.across));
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
        let sweeps = self.most_moves.map_or(1, |_| region.exits);
        time.saturating_mul(sweeps as u64)
    }
}
