//! One sweep over all the lines, with counts that grow as they need to.

use super::arithmetic::{Arithmetic, Limbs, Wide};
use super::layers::Layers;
use super::pass::Detours;
use crate::Error;
use crate::count::context::Context;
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
    /// For the context: this is sweep `.0` of `.1`.
    pub(super) part: (usize, usize),
}

impl Traversal<'_> {
    /// Returns the limbs of each level of the count.
    pub(super) fn sweep<'l>(
        &self,
        layers: &'l mut Layers<'_>,
        context: &mut Context<'_>,
    ) -> Result<core::slice::ChunksExact<'l, u64>, Error> {
        let (lines, cells) = (self.course.lines, self.region.cells);
        layers.begin(self.line(0), context)?;
        // All counts together are below 2^bits.
        let mut bits = self.course.length.ilog2() as usize + 1;
        for index in 0..lines.lines {
            context.swept = (cells * index / lines.lines + cells * self.part.0) / self.part.1;
            let line = self.line(index);
            // Only a cell with two ways on can double them, and a goal adds them once more.
            let growth = ends_in(line.down & line.right) + ends_in(line.goals);
            if self.modulus.is_none() && bits + growth > 64 * layers.limbs {
                bits = layers.bits_of_sum(context)?;
                if bits + growth > 64 * layers.limbs {
                    layers.widen(context)?;
                }
            }
            bits += growth;
            self.sweep_line(layers, line, index, context)?;
        }
        let levels = self
            .by_length
            .map_or(1, |by_length| by_length.most_detours + 1);
        Ok(layers.result()[..levels * layers.limbs].chunks_exact(layers.limbs))
    }

    fn line(&self, index: usize) -> Line {
        let mut line = self.course.line(self.region, index);
        if let Some(ByLength { goal, .. }) = self.by_length {
            line.allowed_goals &= usize::from(index == goal.line) << goal.place;
        }
        line
    }

    fn detours(&self, layer: Layer, index: usize) -> Detours {
        let (Some(ByLength { goal, most_detours }), lines) = (self.by_length, self.course.lines)
        else {
            return Detours::default();
        };
        // Each move of a piece leaves a cell that is swept, or that ends the piece.
        let moves = (index + 1) * lines.length + lines.length / 2;
        Detours {
            terminals: usize::from(layer.has_start) << self.course.start.place
                ^ usize::from(layer.has_goal) << goal.place,
            reached: moves / 2 + 1,
            wanted: most_detours + 1,
            goes_down: index + 1 < lines.lines,
        }
    }

    /// Picks the arithmetic for the layers' limbs.
    fn sweep_line(
        &self,
        layers: &mut Layers<'_>,
        line: Line,
        index: usize,
        context: &mut Context<'_>,
    ) -> Result<(), Error> {
        macro_rules! sweep {
            ($arithmetic:expr, $by_length:literal) => {
                self.sweep_line_with::<$by_length>($arithmetic, layers, line, index, context)
            };
        }
        // A chip has no flash for a copy of the loops for each width.
        let is_unrolled = cfg!(threaded);
        match (self.by_length, self.modulus, layers.limbs) {
            (None, Some(modulus), _) => sweep!(modulus, false),
            (None, None, 1) => sweep!(Limbs::<1>, false),
            (None, None, 2) if is_unrolled => sweep!(Limbs::<2>, false),
            (None, None, 3) if is_unrolled => sweep!(Limbs::<3>, false),
            (None, None, 4) if is_unrolled => sweep!(Limbs::<4>, false),
            (None, None, 5) if is_unrolled => sweep!(Limbs::<5>, false),
            (None, None, limbs) => sweep!(Wide(limbs), false),
            (Some(_), Some(modulus), _) => sweep!(modulus, true),
            (Some(_), None, 1) => sweep!(Limbs::<1>, true),
            (Some(_), None, 2) if is_unrolled => sweep!(Limbs::<2>, true),
            (Some(_), None, 3) if is_unrolled => sweep!(Limbs::<3>, true),
            (Some(_), None, limbs) => sweep!(Wide(limbs), true),
        }
    }

    fn sweep_line_with<const BY_LENGTH: bool>(
        &self,
        arithmetic: impl Arithmetic,
        layers: &mut Layers<'_>,
        line: Line,
        index: usize,
        context: &mut Context<'_>,
    ) -> Result<(), Error> {
        if index > 0 {
            layers.meet_terminals(arithmetic, line, index, context)?;
        }
        layers.sweep::<BY_LENGTH>(
            arithmetic,
            line,
            |layer| self.detours(layer, index),
            context,
        )
    }
}
