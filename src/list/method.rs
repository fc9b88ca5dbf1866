//! The two searches of the cells, as the driver sees them.

use core::ops::ControlFlow;

use super::blocking::Blocking;
use super::bounded::Bounded;
use super::halt::Halt;
use super::trail::Trail;
use crate::budget::Budget;
use crate::problem::marks::{BLOCKED, Pattern, USED};
use crate::problem::{Flood, Ways};

#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    Blocking(Blocking),
    Bounded(Bounded),
}

impl Method {
    /// Searches until the head is on a goal or a watched trail has moved, or says why it stopped short.
    pub(super) fn run(
        &mut self,
        trail: &mut Trail<'_>,
        flood: &mut Flood<'_>,
        budget: &mut Budget,
    ) -> ControlFlow<Halt> {
        match self {
            Self::Blocking(blocking) => blocking.run(trail, budget),
            Self::Bounded(bounded) => bounded.run(trail, flood, budget),
        }
    }

    /// Adds the cell that the trail has just moved to.
    pub(super) fn enter(&mut self, trail: &mut Trail<'_>, flood: &Flood<'_>) {
        match self {
            Self::Blocking(_) => Blocking::enter(trail),
            Self::Bounded(bounded) => bounded.enter(trail, flood),
        };
    }

    /// Which cells are on the path.
    pub(super) fn on_path(&self) -> Pattern {
        match self {
            Self::Blocking(_) => USED.without(BLOCKED),
            Self::Bounded(_) => USED.present(),
        }
    }

    /// Whether a path of so many `moves` can come now. If it can come later, that is noted.
    pub(super) fn admits(&mut self, moves: usize) -> bool {
        match self {
            Self::Bounded(bounded) if moves > bounded.bound => {
                bounded.put_off(moves);
                false
            }
            _ => true,
        }
    }

    /// Turns back from a head that has given a path, or that only the rules are against.
    pub(super) fn turn_back(&mut self, trail: &mut Trail<'_>, has_given_a_path: bool) {
        trail.head.untried = Ways::NONE;
        // Going down and right, every path to this cell would be given up: it is a dead end.
        if let Self::Blocking(blocking) = self
            && (has_given_a_path || !trail.is_downhill)
        {
            blocking.keep_open(trail);
        }
    }
}
