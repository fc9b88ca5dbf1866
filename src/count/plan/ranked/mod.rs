//! Whether the ranked method can sweep a region in a workspace, in which direction, and how quickly.
//!
//! It runs the specs of paths, of required cells and of lengths, or counts all loops. It only adds up
//! numbers.

pub(crate) mod course;
pub(crate) mod family;
pub(crate) mod grades;
pub(crate) mod masks;
pub(crate) mod sizes;

use crate::count::measure::Measure;
use crate::count::modulus::Modulus;
use crate::count::number::limbs_for;
use crate::problem::{Outline, Region};
use course::{Course, Layer};
use grades::{AnchorPlace, Grades};
use masks::ends_in;
use sizes::Sizes;

/// In shorter lines, the tables for grades would take more room than they save.
const LEAST_GRADED: usize = 9;
/// Grades are not worked out for an array that would need to shrink by more than this to fit.
const MOST_SAVING: u64 = 4;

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
    /// The counts for each frontier: one, unless lengths matter.
    levels: usize,
    is_graded: bool,
    pub(crate) sizes: Sizes,
    nanoseconds: u64,
}

impl Ranked {
    /// Whether the method is likely to take a region, judged without a look at the cells.
    pub(crate) fn may_take(outline: &Outline, measure: &Measure) -> bool {
        measure.is_sum && outline.rows().min(outline.columns()) <= family::MAX_LENGTH
    }

    /// The quickest of the `variants` that fit this scratch, or else the fewest bytes that one would need. That is
    /// `None` if the region is too wide.
    pub(super) fn quickest(
        region: &Region<'_>,
        measure: &Measure,
        variants: u8,
        scratch: &[u8],
    ) -> Result<Self, Option<u64>> {
        let mut least = None;
        let all = Self::all(region, measure, scratch.len());
        let all = all.inspect(|plan| least = Some(plan.bytes().min(least.unwrap_or(u64::MAX))));
        let fitting = all.filter(|plan| plan.variant() & variants != 0 && plan.fits(scratch));
        let timed = fitting.map(|plan| Self {
            nanoseconds: plan.estimate(region),
            ..plan
        });
        let quickest = timed.min_by_key(|plan| (plan.nanoseconds, plan.by_moduli));
        quickest.ok_or(least)
    }

    /// The variants for a workspace of this many `bytes`.
    pub(crate) fn all(
        region: &Region<'_>,
        measure: &Measure,
        bytes: usize,
    ) -> impl Iterator<Item = Self> {
        let most_moves = measure.moves.most.min(region.cells - 1);
        let most_moves = measure.needs_moves().then_some(most_moves);
        let mut loops = None;
        Course::all(region).flat_map(move |course| {
            let exact = Self {
                course,
                most_moves,
                modulus: measure.modulus.map(|modulus| Modulus(modulus.get())),
                by_moduli: false,
                loops: *loops.get_or_insert_with(|| region.loops()),
                levels: most_moves.map_or(1, |most| {
                    let goals = course.spots(region, |at| region.is_exit(at));
                    let nearest = goals.map(|goal| course.moves_to(goal)).min();
                    most.saturating_sub(nearest.unwrap_or(0)) / 2 + 1
                }),
                is_graded: false,
                sizes: Sizes::default(),
                nanoseconds: 0,
            };
            let may_fit = || {
                let frontiers = exact.frontiers(course.length);
                frontiers.saturating_mul(8) / MOST_SAVING <= bytes as u64 && frontiers < 1 << 36
            };
            let exact =
                exact.graded(most_moves.is_some() && course.length >= LEAST_GRADED && may_fit());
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

    /// Whether there are several lines for each place of a line.
    pub(crate) fn is_long(&self) -> bool {
        self.course.lines.lines >= 3 * self.course.length
    }

    /// The same plan with or without grades, and its sizes.
    pub(crate) fn graded(mut self, is_graded: bool) -> Self {
        self.is_graded = is_graded;
        self.sizes = Sizes::new(&self.course, |layer| self.grades(layer));
        self
    }

    pub(crate) fn grades(&self, layer: Layer) -> Grades {
        let origin = match self.course.start.place {
            _ if layer != Layer::new(true, false) => AnchorPlace::Unknown,
            0 => AnchorPlace::FirstPlace,
            place if place + 1 == self.course.length => AnchorPlace::LastPlace,
            _ => AnchorPlace::Unknown,
        };
        Grades {
            family: self.course.family(layer),
            levels: self.levels,
            origin: self.is_graded.then_some(origin),
        }
    }

    /// The frontiers of all layers, for lines with this many places.
    fn frontiers(&self, length: usize) -> u64 {
        let used = Layer::ALL
            .into_iter()
            .filter(|&layer| self.course.uses(layer));
        used.map(|layer| self.course.family(layer).frontiers(length))
            .sum()
    }

    /// A bit that no other variant for the region has.
    pub(super) fn variant(&self) -> u8 {
        1 << (2 * self.course.lines.across as u8 + u8::from(self.by_moduli))
    }

    /// Roughly the time for each level, in the unit of `Estimate::cost`.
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
        self.bytes() <= scratch.len().saturating_sub(front) as u64
    }

    /// The bytes that its arrays are likely to take.
    fn bytes(&self) -> u64 {
        let limbs = if self.by_moduli {
            1
        } else {
            self.likely_limbs()
        };
        let counts = self.sizes.slots.saturating_mul(limbs as u64);
        let tables = 2 * self.most_digits() as u64 + self.sizes.atlases;
        counts.saturating_add(tables).saturating_mul(8)
    }

    fn estimate(&self, region: &Region<'_>) -> u64 {
        /// The cost of the first write to each word of memory.
        const A_WORD: u64 = 4;
        const A_WORD_OF_TABLES: u64 = 60;
        const A_MASK: u64 = 3;
        const WORDS_A_NANOSECOND: u64 = 2;

        let (course, lines) = (&self.course, self.course.lines);
        let (slots, limbs) = (
            self.sizes.slots / self.levels as u64,
            self.likely_limbs() as u64,
        );
        let mut time = slots * limbs * A_WORD + self.sizes.atlases * A_WORD_OF_TABLES;
        // The share of the work that remains with grades, in sixteenths.
        let share = (16 * slots)
            .div_ceil(self.frontiers(course.length))
            .clamp(1, 16);
        let mut up = 0;
        for index in
            (0..lines.lines).filter(|&index| course.passages(region, index, lines.along) != 0)
        {
            // Counts grow evenly, and walls spare the frontiers that have an end on them.
            let limbs = 1 + limbs * index as u64 / lines.lines as u64;
            let down = ends_in(course.passages(region, index, lines.across));
            let places = ((up + down) / 2 + 1).min(course.length);
            up = down;
            for family in course.layers_at(index).map(|layer| course.family(layer)) {
                let a_cell = (A_MASK << places)
                    + family.frontiers(places) * limbs * share / 16 / WORDS_A_NANOSECOND;
                // Any line may measure or widen the whole array.
                let a_line = course.length as u64 * a_cell
                    + family.frontiers(course.length) * limbs * share / 16 / 8;
                time = time.saturating_add(a_line);
            }
        }
        let sweeps = self.most_moves.map_or(1, |_| region.exits);
        time.saturating_mul(sweeps as u64)
    }
}
