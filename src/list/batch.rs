//! Many paths for a sink at once.

use core::ops::ControlFlow::{self, Break, Continue};

use super::halt::Halt;
use crate::Moves;

/// Letters are copied in blocks of this size.
pub(super) const BLOCK: usize = 32;

/// Paths that share a beginning, and whose endings are ready text.
pub(crate) struct Batch<'r> {
    pub(super) endings: &'r [u8],
    pub(super) stride: usize,
    /// Holds the shared beginning, with room for one ending after it.
    pub(super) path: &'r mut [u8],
    pub(super) beginning: usize,
    /// How many paths have been offered, and the length of the last.
    pub(super) given: usize,
    pub(super) moves: usize,
}

impl Batch<'_> {
    /// Offers each path to `take`, until that breaks.
    #[inline(always)]
    pub(super) fn offer(
        &mut self,
        take: impl FnMut(Moves<'_>) -> ControlFlow<Halt>,
    ) -> ControlFlow<Halt> {
        // A copy of a size that the compiler knows is a few instructions.
        match self.stride / BLOCK {
            1 => self.offer_by(BLOCK, take),
            2 => self.offer_by(2 * BLOCK, take),
            3 => self.offer_by(3 * BLOCK, take),
            4 => self.offer_by(4 * BLOCK, take),
            _ => self.offer_by(self.stride, take),
        }
    }

    #[inline(always)]
    fn offer_by(
        &mut self,
        stride: usize,
        mut take: impl FnMut(Moves<'_>) -> ControlFlow<Halt>,
    ) -> ControlFlow<Halt> {
        let beginning = self.beginning;
        let path = &mut self.path[..beginning + stride];
        let mut endings = self.endings;
        while let Some(ending) = endings.split_off(..stride) {
            path[beginning..beginning + stride].copy_from_slice(ending);
            let moves = beginning + usize::from(ending[stride - 1]);
            if let Break(halt) = take(Moves::new(&path[..moves + 1])) {
                self.given = (self.endings.len() - endings.len()) / stride;
                self.moves = moves;
                return Break(halt);
            }
        }
        self.given = self.endings.len() / stride;
        Continue(())
    }
}
