//! One sweep over all the lines, with counts that grow as they need to.

use super::arithmetic::{Arithmetic, Format, Limbs, Terms, Wide};
use super::layers::Layers;
use crate::Error;
use crate::count::meter::Meter;
use crate::count::modulus::Modulus;
use crate::count::plan::ranked::course::{Course, Layer, Line, Spot};
use crate::count::plan::ranked::masks::ends_in;
use crate::problem::Region;

/// For a sweep that tells lengths apart.
#[derive(Clone, Copy)]
pub(super) struct ByLength {
    /// A sweep takes one goal, because detours are measured on the way there.
    pub(super) goal: Spot,
    pub(super) most_detours: usize,
}

pub(super) struct Traversal<'r> {
    pub(super) region: &'r Region<'r>,
    pub(super) course: &'r Course,
    pub(super) modulus: Option<Modulus>,
    pub(super) by_length: Option<ByLength>,
    /// For the meter: this is sweep `.0` of `.1`.
    pub(super) part: (usize, usize),
}

impl Traversal<'_> {
    /// Gives the limbs of each term of the count.
    pub(super) fn sweep<'l>(
        &self,
        layers: &'l mut Layers<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<core::slice::ChunksExact<'l, u64>, Error> {
        let (lines, cells) = (self.course.lines, self.region.cells);
        layers.begin(self.line(0), meter)?;
        // All counts together are below 2^bits.
        let mut bits = lines.length.ilog2() as usize + 1;
        for index in 0..lines.lines {
            meter.swept = (cells * index / lines.lines + cells * self.part.0) / self.part.1;
            let (line, mut format) = (self.line(index), layers.format);
            // Only a cell with two ways on can double them, and a goal adds them once more.
            let growth = ends_in(line.down & line.right) + ends_in(line.goals);
            if self.modulus.is_none() && bits + growth > 64 * format.limbs {
                bits = layers.bits_of_sum(meter)?;
                format.limbs += usize::from(bits + growth > 64 * format.limbs);
            }
            bits += growth;
            if let Some(by_length) = self.by_length {
                // Each move of a piece leaves a cell that is swept, or that ends the piece.
                let moves = (index + 1) * lines.length + lines.length / 2;
                format.terms = by_length.most_detours.min(moves / 2) + 1;
            }
            layers.widen(format, meter)?;
            self.sweep_line(layers, line, index, meter)?;
        }
        Ok(layers.result().chunks_exact(layers.format.limbs))
    }

    fn line(&self, index: usize) -> Line {
        let mut line = self.course.line(self.region, index);
        if let Some(ByLength { goal, .. }) = self.by_length {
            line.allowed_goals &= usize::from(index == goal.line) << goal.place;
        }
        line
    }

    /// See `Pass::terminals`.
    fn terminals(&self, layer: Layer) -> usize {
        let goal = self.by_length.map_or(0, |by_length| by_length.goal.place);
        usize::from(layer.has_start) << self.course.start.place
            ^ usize::from(layer.has_goal) << goal
    }

    /// Picks the arithmetic for the layers' format.
    fn sweep_line(
        &self,
        layers: &mut Layers<'_>,
        line: Line,
        index: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        macro_rules! sweep {
            ($arithmetic:expr) => {
                self.sweep_line_with($arithmetic, layers, line, index, meter)
            };
        }
        let Format { terms, limbs } = layers.format;
        match (self.by_length, self.modulus, limbs) {
            (None, Some(modulus), _) => sweep!(modulus),
            (None, None, 1) => sweep!(Limbs::<1>),
            (None, None, 2) => sweep!(Limbs::<2>),
            (None, None, 3) => sweep!(Limbs::<3>),
            (None, None, 4) => sweep!(Limbs::<4>),
            (None, None, 5) => sweep!(Limbs::<5>),
            (None, None, _) => sweep!(Wide(limbs)),
            (Some(_), Some(modulus), _) => sweep!(Terms::new(modulus, terms)),
            (Some(_), None, 1) => sweep!(Terms::new(Limbs::<1>, terms)),
            (Some(_), None, 2) => sweep!(Terms::new(Limbs::<2>, terms)),
            (Some(_), None, _) => sweep!(Terms::new(Wide(limbs), terms)),
        }
    }

    fn sweep_line_with(
        &self,
        arithmetic: impl Arithmetic,
        layers: &mut Layers<'_>,
        line: Line,
        index: usize,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        if index > 0 {
            layers.meet_terminals(arithmetic, line, index, meter)?;
        }
        let goes_down = self.by_length.is_some() && index + 1 < self.course.lines.lines;
        layers.for_each_pass(
            arithmetic,
            line,
            |layer| self.terminals(layer),
            |pass| {
                pass.sweep(meter)?;
                if goes_down {
                    pass.go_down(meter)
                } else {
                    Ok(())
                }
            },
        )
    }
}
