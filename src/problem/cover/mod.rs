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
//! joined. If `chains` then rules out a passage, both try again. All go a cell at a time, and take O(cells)
//! steps where there is little to mend.

mod bytes;
mod chains;
mod joiner;
mod mender;
pub(crate) mod shortfall;

pub(crate) use bytes::{Cover, End, Floor};
pub(crate) use mender::Mender;

use crate::budget::Budget;
use chains::Chains;
use joiner::Joiner;

/// A search that has had to take back this many moves is taken to be stuck.
const STUCK: u32 = 8;

/// What a search keeps from one test to the next.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tests {
    /// One more than the longest path that has been tested. 0 means that no test has left a cover yet.
    deepest: u32,
}

impl Tests {
    /// Whether the last test has left a cover in the workspace. Most of it may still be of use.
    pub(crate) fn have_begun(self) -> bool {
        self.deepest > 0
    }

    /// The test for a path of this many `moves`. Chains take several times as long, and are seldom needed.
    pub(crate) fn next(&mut self, ends: [End; 2], moves: usize) -> TourTest {
        let mender = match self.have_begun() {
            true => Mender::again(ends),
            false => Mender::new(ends, 0),
        };
        self.deepest = self.deepest.max(moves as u32 + 1);
        TourTest(TestStage::Mending(
            mender,
            moves as u32 + STUCK < self.deepest,
        ))
    }
}

/// The first two stages carry whether the test of chains is to follow.
#[derive(Clone, Copy, Debug)]
enum TestStage {
    Mending(Mender, bool),
    Joining(Joiner, bool),
    Following(Chains),
}

/// How far the test for a tour has got. It has no references, so a listing can keep it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TourTest(TestStage);

impl TourTest {
    /// Returns false if there is no tour.
    pub(crate) fn passes(ends: [End; 2], cover: &mut Cover<'_>, floor: &Floor<'_>) -> bool {
        let mut test = Self(TestStage::Mending(Mender::new(ends, 0), true));
        Budget::until_done(|budget| test.run(cover, floor, budget))
    }

    /// Takes one step, which the caller has charged to the budget, and as many more as the budget allows. Returns
    /// `None` if it has not finished.
    pub(crate) fn run(
        &mut self,
        cover: &mut Cover<'_>,
        floor: &Floor<'_>,
        budget: &mut Budget,
    ) -> Option<bool> {
        loop {
            self.0 = match &mut self.0 {
                TestStage::Mending(mender, is_thorough) => {
                    match mender.run(cover, floor, budget)? {
                        true => TestStage::Joining(Joiner::after(mender), *is_thorough),
                        false => return Some(false),
                    }
                }
                TestStage::Joining(joiner, is_thorough) => {
                    match joiner.run(cover, floor, budget)? {
                        true if *is_thorough => TestStage::Following(Chains::new(joiner.ends)),
                        passes => return Some(passes),
                    }
                }
                TestStage::Following(chains) => match chains.run(cover, floor, budget)? {
                    true => TestStage::Mending(Mender::of_gaps(chains.ends), true),
                    false => return Some(true),
                },
            };
            if !budget.spend() {
                return None;
            }
        }
    }
}
