//! Bounds on the moves, and tallies by length: a key has the moves so far.

use super::deadline::Deadline;
use super::frontier::{Bits, Frontier};
use super::rule::{Demands, Spec};
use crate::Error;
use crate::count::measure::Measure;
use crate::count::stop::{Stop, Taken, moves_of};
use crate::problem::Region;
use crate::rules::MoveRange;

pub(crate) struct Length<'w> {
    measure: &'w Measure,
    /// Drops a path as soon as it cannot finish in time.
    deadline: Option<Deadline<'w>>,
    /// The moves along each passage ahead of the current stop.
    moves: [u32; 4],
    /// After that stop: the moves that a path may have, and from where on they need not differ.
    least: u32,
    most: u32,
    cap: u32,
}

impl<'w> Length<'w> {
    pub(super) fn new(
        region: &Region<'_>,
        measure: &'w Measure,
        scratch: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let MoveRange { least, most } = measure.moves;
        let is_bounded = most != MoveRange::UNBOUNDED;
        Ok(Self {
            measure,
            deadline: Deadline::new(region, most, scratch)?,
            moves: [0; 4],
            least: 0,
            most: most.try_into().unwrap_or(u32::MAX),
            cap: if is_bounded || measure.by_length {
                u32::MAX
            } else {
                least as u32
            },
        })
    }
}

impl Spec for Length<'_> {
    #[inline(always)]
    fn words(&self) -> usize {
        self.measure.needs_moves().into()
    }

    fn move_to(&mut self, stop: &Stop, region: &Region<'_>, _: &mut Demands) {
        self.moves = stop.moves;
        if stop.width_after() == 0 && !self.measure.by_length {
            (self.least, self.cap) = (self.measure.moves.least as u32, 0);
        }
        if let Some(deadline) = &mut self.deadline {
            deadline.move_to(stop, region);
        }
    }

    #[inline(always)]
    fn pass_on<B: Bits>(&self, words: &mut [u32], taken: Taken, frontier: Frontier<B>) -> bool {
        let [so_far, ..] = words else { return true };
        let moves = *so_far + moves_of(taken, &self.moves);
        *so_far = moves.min(self.cap);
        let is_in_time = |deadline: &Deadline<'_>| deadline.allows(frontier, moves);
        (self.least..=self.most).contains(&moves) && self.deadline.as_ref().is_none_or(is_in_time)
    }
}
