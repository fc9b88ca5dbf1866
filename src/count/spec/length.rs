//! Bounds on the moves, and tallies by length: a key has the moves so far.

use super::deadline::Deadline;
use super::frontier::Frontier;
use super::rule::{Demands, Spec};
use crate::Error;
use crate::count::measure::Measure;
use crate::count::stop::{Stop, Taken};
use crate::problem::Region;
use crate::rules::MoveRange;

pub(crate) struct Length<'m, 'w> {
    measure: &'m Measure,
    /// Drops a path as soon as it cannot finish in time.
    deadline: Option<Deadline<'w>>,
}

impl<'m, 'w> Length<'m, 'w> {
    /// The ends are as for `Detours::measure`.
    #[inline(always)]
    pub(super) fn new(
        region: &Region<'_>,
        measure: &'m Measure,
        start: usize,
        is_passable_goal: impl Fn(usize) -> bool,
        scratch: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let deadline = Deadline::new(region, measure.moves.most, start, is_passable_goal, scratch)?;
        Ok(Self { measure, deadline })
    }
}

impl Spec for Length<'_, '_> {
    fn words(&self) -> usize {
        self.measure.needs_moves().into()
    }

    fn move_to(&mut self, stop: &Stop, region: &Region<'_>, _: &mut Demands) {
        if let Some(deadline) = &mut self.deadline {
            deadline.move_to(stop, region);
        }
    }

    #[inline(always)]
    fn pass_on(
        &self,
        words: &mut [u32],
        stop: &Stop,
        taken: Taken,
        frontier: &impl Frontier,
    ) -> bool {
        let ([so_far, ..], MoveRange { least, most }) = (words, self.measure.moves) else {
            return true;
        };
        let moves = *so_far + stop.moves_of(taken);
        let is_last = stop.width_after() == 0;
        *so_far = match self.measure.by_length {
            false if is_last => 0,
            // With no upper bound, all lengths from the lower bound on are alike.
            false if most == MoveRange::UNBOUNDED => moves.min(least as u32),
            _ => moves,
        };
        let is_in_range = moves as usize <= most && (!is_last || moves as usize >= least);
        match &self.deadline {
            Some(deadline) => is_in_range && deadline.allows(frontier, moves),
            None => is_in_range,
        }
    }
}
