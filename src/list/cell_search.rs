//! The searches that go cell by cell, behind one type.

use core::ops::ControlFlow::{self, Break};

use super::blocking::Blocking;
use super::bounded::Bounded;
use super::faces::ByFaces;
use super::halt::Halt;
use super::matching::Covering;
use super::sink::Sink;
use super::tour::Tour;
use super::trail::Trail;
use crate::problem::marks::{BLOCKED, Pattern, USED};
use crate::problem::{Conditions, Ways};

#[derive(Clone, Copy, Debug)]
#[repr(u32)]
pub(super) enum CellSearch {
    /// After the first path, the faces take over if they can.
    Blocking(Blocking, ByFaces),
    Bounded(Bounded),
    Tour(Tour),
}

impl CellSearch {
    /// Searches until the head is on a cell that the rules must judge, or says why it stopped short.
    /// A method hands to `sink` only the paths that need no judging.
    #[inline(always)]
    pub(super) fn run(&mut self, trail: &mut Trail<'_>, sink: &mut dyn Sink) -> ControlFlow<Halt> {
        match self {
            Self::Blocking(blocking, faces) => {
                if trail.is_on_goal()
                    && let Break(halt) = faces.run(trail, sink)
                {
                    // The tables were on the stack and are gone now, so the blocking search goes on from the last
                    // path.
                    if cfg!(roomy) && matches!(faces, ByFaces::Declined) {
                        *blocking = Blocking::default();
                        blocking.keep_open(trail);
                    }
                    return Break(halt);
                }
                blocking.run(trail)
            }
            Self::Bounded(bounded) => bounded.run(trail),
            Self::Tour(tour) => tour.run(trail, sink),
        }
    }

    /// Adds the cell that the trail has just moved to.
    pub(super) fn enter(&mut self, trail: &mut Trail<'_>) {
        match self {
            Self::Bounded(bounded) => bounded.enter(trail),
            _ => trail.enter(),
        };
    }

    /// The fewest moves of a path that can come now.
    pub(super) fn least(&self, conditions: &Conditions) -> usize {
        match self {
            Self::Bounded(bounded) if bounded.is_deepening => {
                bounded.bound.max(conditions.moves.least)
            }
            _ => conditions.moves.least,
        }
    }

    /// The most moves of a path that can come now.
    pub(super) fn bound(&self) -> Option<usize> {
        match self {
            Self::Bounded(bounded) => Some(bounded.bound),
            _ => None,
        }
    }

    /// Which cells are on the path.
    pub(super) fn on_path(&self) -> Pattern {
        match self {
            Self::Blocking(..) => USED.without(BLOCKED),
            _ => USED.present(),
        }
    }

    /// Whether a path of this many `moves` can come now. If it can come later, that is noted.
    pub(super) fn admits(&mut self, moves: usize) -> bool {
        match self {
            Self::Bounded(bounded) if moves > bounded.bound => {
                bounded.put_off(moves);
                false
            }
            _ => true,
        }
    }

    /// Goes back from a head that has given a path, or that breaks a rule without being a dead end.
    pub(super) fn turn_back(&mut self, trail: &mut Trail<'_>, has_given_a_path: bool) {
        trail.head.untried = Ways::NONE;
        // Going down and right, every path to this cell would be given up: it is a dead end.
        if let Self::Blocking(blocking, _) = self
            && (has_given_a_path || !trail.conditions.is_down_right())
        {
            blocking.keep_open(trail);
        }
    }
}

/// The state of a search that is suspended while the junction search tries to take over.
#[derive(Clone, Copy, Debug)]
pub(super) enum Parked {
    Blocking(Blocking),
    /// On the start, with the moves of a tour.
    Tour(u32, Covering),
}

impl Parked {
    /// The steps that it has taken, roughly.
    pub(super) fn steps(&self) -> usize {
        match self {
            Self::Blocking(blocking) => blocking.steps as usize,
            Self::Tour(..) => 0,
        }
    }

    pub(super) fn resume(self) -> CellSearch {
        match self {
            Self::Blocking(blocking) => CellSearch::Blocking(blocking, ByFaces::Declined),
            Self::Tour(moves, cover) => CellSearch::Tour(Tour::new(moves as usize, cover)),
        }
    }
}
