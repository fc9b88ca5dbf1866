//! A second look ahead for a tour that has stalled: whether the cells ahead pass the test by covers.
//!
//! The cover stays in the spare workspace, and one from a nearby position needs little mending.

use super::trail::Trail;
use crate::Maze;
use crate::method::{Method, Verdict};
use crate::problem::cover::{Cover, End, Floor, Tests, TourTest};
use crate::problem::marks::{REQUIRED, USED};

/// What a search keeps from one look to the next.
#[derive(Clone, Copy, Debug)]
pub(super) struct Covering {
    goal: End,
    tests: Tests,
}

impl Covering {
    pub(super) fn new(maze: &Maze<'_>) -> Self {
        Self {
            goal: maze.sole_goal().map_or(End::FREE, |goal| {
                End::at(goal.row * maze.columns() + goal.column)
            }),
            tests: Tests::default(),
        }
    }

    /// Forgets the cover, after the spare workspace has been used for something else.
    pub(super) fn overwritten(self) -> Self {
        let tests = Tests::default();
        Self { tests, ..self }
    }

    /// Whether a look has left a cover in the workspace.
    pub(super) fn is_kept(self) -> bool {
        self.tests.have_begun()
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Matching(TourTest);

impl Matching {
    /// `None` if the method is declined.
    pub(super) fn new(trail: &mut Trail<'_>, covering: &mut Covering) -> Option<Self> {
        let has_room = trail.spare.len() >= Cover::size(trail.board.end());
        if !trail
            .explanation
            .accepts(Method::Matching, trail.conditions.rules)
            || !trail
                .explanation
                .require(Method::Matching, has_room, Verdict::NoRoom)
        {
            return None;
        }
        trail
            .explanation
            .record(Method::Matching, Verdict::Answered);
        let ends = [End::at(trail.head.at), covering.goal];
        Some(Self(covering.tests.next(ends, trail.head.moves)))
    }

    /// Returns false if there is no tour. `None` if the budget is spent first.
    pub(super) fn run(&mut self, trail: &mut Trail<'_>) -> Option<bool> {
        let floor = &Floor::new(&trail.board, REQUIRED.without(USED));
        let cover = &mut Cover::take(&mut &mut *trail.spare, trail.board.end()).ok()?;
        trail
            .budget
            .spend()
            .then(|| self.0.run(cover, floor, &mut trail.budget))?
    }
}
