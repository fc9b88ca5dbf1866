//! The chooser for a plain listing. It loads and measures the problem a step at a time, and then picks a search of the
//! cells: that for tours, the blocking one or the bounded one. The faces or the junctions may take over later.

use core::num::NonZeroU32;

use super::blocking::Blocking;
use super::bounded::Bounded;
use super::cell_search::CellSearch;
use super::cells::{Cells, Phase};
use super::detour::Detour;
use super::faces::ByFaces;
use super::junctions::ByJunctions;
use super::matching::Covering;
use super::options::Options;
use super::tour::{SMALL_BOARD, Tour};
use super::trail::Trail;
use crate::method::{Method, Verdict};
use crate::problem::marks::{GOAL, USED};
use crate::problem::{Board, Conditions, Loading, colour_of};
use crate::request::Request;
use crate::{Error, Maze, Rule};

#[derive(Clone, Copy, Debug)]
pub(super) struct Setup {
    loading: Loading,
    /// After loading, the cells whose distance to the goals has not been reset.
    unmeasured: Option<usize>,
    /// The cells of the caller's first path.
    first_path: Option<NonZeroU32>,
}

impl Setup {
    /// Puts the rules on the `board`.
    #[inline(always)]
    pub(super) fn new(request: &Request<'_>, options: &Options<'_>, board: &mut Board<'_>) -> Self {
        Self {
            loading: Loading::begin(request, board),
            unmeasured: None,
            first_path: options
                .first_path
                .and_then(|path| NonZeroU32::new(path.len() as u32 + 1)),
        }
    }

    /// Takes one step, which the caller has charged to the budget. Returns whether it was the last.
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

    /// After the last step, chooses the search.
    #[inline(always)]
    pub(super) fn choose(&self, maze: &Maze<'_>, trail: &mut Trail<'_>) -> Cells {
        let &Conditions {
            start,
            moves,
            cells,
            rules,
            ..
        } = trail.conditions;
        trail.board.mark(start, USED);
        let has_moves = !trail.is_on_goal();
        let [even, odd] = self.loading.required;
        let mut phase = match self.first_path {
            Some(_) => Phase::Following,
            None => Phase::Arrived,
        };
        let is_tour = trail.explanation.accepts_if(Method::Tours, rules, || {
            has_moves && even + odd > moves.least
        });
        let (method, search) = if is_tour {
            // A tour alternates between the colours, so its ends decide how many cells of each it has. If that does not
            // add up, the first look ahead ends the search.
            let odd_ends = colour_of(maze.start()) + self.loading.odd_goals;
            if cells <= SMALL_BOARD && even + odd_ends == odd + 1 {
                phase = Phase::Searching;
            }
            (
                Method::Tours,
                CellSearch::Tour(Tour::new(even + odd - 1, Covering::new(maze))),
            )
        } else if trail.explanation.accepts(Method::Blocking, rules) {
            let spare = trail.spare.len();
            let junctions_win = trail.explanation.allows(Method::Junctions, rules)
                && ByJunctions::beat_faces(cells, spare);
            let has_faces =
                trail.explanation.accepts_if(Method::Faces, rules, || {
                    has_moves && self.loading.goals == 1
                }) && trail
                    .explanation
                    .require(Method::Faces, !junctions_win, Verdict::Slower);
            let faces = if has_faces {
                ByFaces::new(start)
            } else {
                ByFaces::Declined
            };
            (
                Method::Blocking,
                CellSearch::Blocking(Blocking::default(), faces),
            )
        } else {
            let mut bounded =
                Bounded::new(moves.most.min(cells - 1), trail.flood.distances.get(start));
            if rules.has(Rule::ShortestFirst) {
                let least = self
                    .first_path
                    .map_or(moves.least, |cells| cells.get() as usize - 1);
                bounded.deepen_from(least, self.first_path.is_some());
            }
            (Method::Bounded, CellSearch::Bounded(bounded))
        };
        trail.explanation.record(method, Verdict::Answered);
        let mut cells = Cells::new(search, phase, self.first_path);
        cells.detour = Detour::new(trail, even + odd);
        cells
    }
}

/// Resets one of the cells that are `left`, or else passes on a distance. Returns false after the last.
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
