//! A *cover* gives each cell of a tour its two passages, and each end its one, but does not ask that
//! they make one piece. It is a path and some cycles:
//!
//! ```text
//!   S---o   o---o
//!       |   |   |
//!   G---o   o---o
//! ```
//!
//! There is no tour unless the `mender` finds a cover, and the `joiner` finds that its pieces could be
//! joined. Both go a cell at a time, and take O(cells) steps where there is little to mend.

mod bytes;
mod joiner;
mod mender;

pub(crate) use bytes::{Cover, End, Floor};
pub(crate) use mender::Mender;

use crate::budget::{Budget, UNLIMITED};
use joiner::Joiner;

/// How far the test for a tour has got. It has no references, so a listing can keep it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum TourTest {
    Mending(Mender),
    Joining(Joiner),
}

impl TourTest {
    /// If the cover `is_kept` from a test of other cells or other ends, most of it may still be of use.
    pub(crate) const fn new(ends: [End; 2], is_kept: bool) -> Self {
        Self::Mending(match is_kept {
            true => Mender::again(ends),
            false => Mender::new(ends, 0),
        })
    }

    /// False if there is no tour.
    pub(crate) fn passes(ends: [End; 2], cover: &mut Cover<'_>, floor: &Floor<'_>) -> bool {
        let mut test = Self::new(ends, false);
        loop {
            if let Some(passes) = test.run(cover, floor, &mut Budget::new(UNLIMITED)) {
                return passes;
            }
        }
    }

    /// Takes a step that is paid for, and as many more as the budget allows. None if that is too few.
    pub(crate) fn run(
        &mut self,
        cover: &mut Cover<'_>,
        floor: &Floor<'_>,
        budget: &mut Budget,
    ) -> Option<bool> {
        if let Self::Mending(mender) = self {
            if !mender.run(cover, floor, budget)? {
                return Some(false);
            }
            *self = Self::Joining(Joiner::after(mender));
        }
        match self {
            Self::Joining(joiner) => joiner.run(cover, floor, budget),
            Self::Mending(_) => None,
        }
    }
}
