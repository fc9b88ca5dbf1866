//! What comes before a search of the cells: loading the problem, measuring it, and choosing a method.

use core::num::NonZeroU32;

use super::blocking::Blocking;
use super::bounded::Bounded;
use super::cells::{Cells, Phase};
use super::detour::Detour;
use super::faces::ByFaces;
use super::junctions::ByJunctions;
use super::matching::Covering;
use super::method::Method;
use super::options::Wanted;
use super::tour::{SMALL_BOARD, Tour};
use super::trail::Trail;
use crate::problem::marks::{GOAL, USED};
use crate::problem::{Board, Conditions, Loading, colour_of};
use crate::{Error, Maze};

#[derive(Clone, Copy, Debug)]
pub(super) struct Setup {
    loading: Loading,
    /// After loading, the cells whose distance to the goals has not been reset.
    unmeasured: Option<usize>,
    /// The cells of the caller's first path.
    first_path: Option<NonZeroU32>,
    shortest_first: bool,
    every_cell: bool,
}

impl Setup {
    /// Puts the rules on the `board`.
    #[inline(always)]
    pub(super) fn new(options: &Wanted<'_>, board: &mut Board<'_>) -> Self {
        Self {
            loading: Loading::begin(&options.rules, board),
            unmeasured: None,
            first_path: options
                .first_path
                .and_then(|path| NonZeroU32::new(path.len() as u32 + 1)),
            shortest_first: options.shortest_first,
            every_cell: options.rules.every_cell,
        }
    }

    /// Takes a step that is paid for, and tells whether it was the last.
    #[inline(always)]
    pub(super) fn step(&mut self, maze: &Maze<'_>, trail: &mut Trail<'_>) -> Result<bool, Error> {
        if let Some(left) = &mut self.unmeasured {
            return Ok(!measure(trail, left));
        }
        let Trail { board, budget, .. } = trail;
        if !self.loading.step(maze, board, budget)? {
            let cells = board.end();
            self.unmeasured = Some(if trail.is_bounded() { cells } else { 0 });
        }
        Ok(false)
    }

    /// After the last step: the search to go on with.
    #[inline(always)]
    pub(super) fn finish(&self, maze: &Maze<'_>, trail: &mut Trail<'_>) -> Cells {
        let &Conditions {
            start,
            moves,
            cells,
            is_downhill,
            ..
        } = trail.conditions;
        trail.board.mark(start, USED);
        let is_plain = !is_downhill && self.first_path.is_none() && !trail.is_on_goal();
        let [even, odd] = self.loading.required;
        let mut phase = match self.first_path {
            Some(_) => Phase::Following,
            None => Phase::Arrived,
        };
        let method = if trail.is_bounded() {
            let distance = trail.flood.distances.get(start);
            let mut bounded = Bounded::new(moves.most.min(cells - 1), distance);
            if self.shortest_first {
                let least = self
                    .first_path
                    .map_or(moves.least, |cells| cells.get() as usize - 1);
                bounded.deepen_from(least, self.first_path.is_some());
            }
            Method::Bounded(bounded)
        } else if is_plain && self.every_cell && even + odd > moves.least {
            // A tour alternates between the colours, so those of its ends make the difference. If they
            // do not, the first look ends the search.
            let odd_ends = colour_of(maze.start()) + self.loading.odd_goals;
            if cells <= SMALL_BOARD && even + odd_ends == odd + 1 {
                phase = Phase::Searching;
            }
            Method::Tour(Tour::new(even + odd - 1, Covering::new(maze)))
        } else {
            let has_faces = is_plain
                && self.loading.goals == 1
                && !trail.conditions.can_refuse_a_path()
                && !ByJunctions::beat_faces(cells, trail.spare.len());
            let faces = match has_faces {
                true => ByFaces::new(start),
                false => ByFaces::Declined,
            };
            Method::Blocking(Blocking::default(), faces)
        };
        let mut search = Cells::new(method, phase, self.first_path);
        search.detour = Detour::new(trail, if self.every_cell { 0 } else { even + odd });
        search
    }
}

/// Resets one of the cells that are `left`, or else passes on a distance. False after the last.
#[inline(never)]
fn measure(trail: &mut Trail<'_>, left: &mut usize) -> bool {
    let Trail { board, flood, .. } = trail;
    let Some(at) = left.checked_sub(1) else {
        return flood.spread(board, |at| board.entrances(at));
    };
    *left = at;
    flood.distances.forget(at);
    if board.is(at, GOAL) {
        flood.settle(at, 0);
    }
    true
}
