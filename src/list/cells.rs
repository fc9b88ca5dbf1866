//! A search of the cells: it calls a search, the watch over the rules and the sink in turn.

use core::num::NonZeroU32;
use core::ops::ControlFlow::Break;

use super::cell_search::{CellSearch, Parked};
use super::detour::{Detour, DetourStage, Finding};
use super::faces::ByFaces;
use super::halt::Halt;
use super::matching::Matching;
use super::outlook::Outlook;
use super::sink::Sink;
use super::trail::Trail;
use super::watch::Watch;
use crate::problem::Ways;
use crate::problem::marks::{GOAL, USED};
use crate::{Error, Move, Moves};

/// Shorter tours gain more from remembering the positions that fail than from the matching.
const FEW_MOVES: usize = 64;

#[derive(Clone, Copy, Debug)]
#[repr(u32)]
pub(super) enum Phase {
    /// The head is on a cell that is new to the path.
    Arrived,
    /// Finding out whether the path so far can keep the rules.
    Looking(Outlook),
    /// Finding out whether it can still get to a sole required cell.
    Detouring(DetourStage),
    /// Finding out whether the cells ahead of a tour still have a cover.
    Matching(Matching),
    Searching,
    /// Following the caller's first path. Its letters are stored in the trail's buffer.
    Following,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cells {
    search: CellSearch,
    /// The cells of the caller's first path, until that is handed out.
    first_path: Option<NonZeroU32>,
    watch: Watch,
    phase: Phase,
    pub(super) detour: Option<Detour>,
}

impl Cells {
    #[inline(always)]
    pub(super) fn new(search: CellSearch, phase: Phase, first_path: Option<NonZeroU32>) -> Self {
        Self {
            search,
            first_path,
            watch: Watch::NEW,
            phase,
            detour: None,
        }
    }

    /// Goes through one phase, unless there is a halt first.
    #[inline(never)]
    pub(super) fn run(
        &mut self,
        trail: &mut Trail<'_>,
        sink: &mut dyn Sink,
    ) -> Result<Option<Halt>, Error> {
        let least = self.search.least(trail.conditions);
        let moves = match &mut self.phase {
            Phase::Following => {
                if !trail.budget.spend() {
                    return Ok(Some(Halt::Paused));
                }
                self.follow(trail)?;
                return Ok(None);
            }
            Phase::Searching => {
                if let Break(halt) = self.search.run(trail, sink) {
                    return Ok(Some(halt));
                }
                self.phase = Phase::Arrived;
                return Ok(None);
            }
            Phase::Arrived if self.watch.is_due(trail) => {
                self.phase = match self.detour.map(Detour::begin) {
                    Some(task) => Phase::Detouring(task),
                    None => Phase::Looking(Outlook::new(trail)),
                };
                return Ok(None);
            }
            Phase::Detouring(task) => {
                match task.run(trail, self.search.on_path(), self.search.bound()) {
                    Finding::Paused => return Ok(Some(Halt::Paused)),
                    Finding::Moves(None) => None,
                    Finding::Moves(Some(moves))
                        if moves >= least || !self.watch.is_short(trail) =>
                    {
                        Some(moves)
                    }
                    _ => {
                        self.phase = Phase::Looking(Outlook::new(trail));
                        return Ok(None);
                    }
                }
            }
            Phase::Arrived => Some(trail.head.moves),
            Phase::Looking(outlook) => {
                if !outlook.run(trail, self.search.on_path()) {
                    return Ok(Some(Halt::Paused));
                }
                let moves = outlook.fewest_moves(trail, least);
                if moves.is_some() {
                    self.watch.has_found_hope(trail, outlook);
                }
                if let (Some(_), CellSearch::Tour(tour)) = (moves, &mut self.search)
                    && let Some(matching) = Matching::new(trail, &mut tour.cover)
                {
                    self.phase = Phase::Matching(matching);
                    return Ok(None);
                }
                moves
            }
            Phase::Matching(matching) => match matching.run(trail) {
                Some(has_a_cover) => has_a_cover.then_some(trail.head.moves),
                None => return Ok(Some(Halt::Paused)),
            },
        };

        self.phase = Phase::Searching;
        let is_on_goal = trail.is_on_goal();
        let has_hope = match moves {
            Some(moves) => self.search.admits(moves) && (moves >= least || !is_on_goal),
            None => false,
        };
        if is_on_goal || !has_hope {
            self.search.turn_back(trail, has_hope);
            if has_hope {
                self.first_path = None;
                return Ok(sink
                    .take(Moves::close(trail.letters, trail.head.moves))
                    .break_value());
            } else if self.first_path.is_some() {
                return Err(Error::NotAPath);
            }
        }
        Ok(None)
    }

    /// The state to resume from, if another search can take over now. It can at the start, and just after a path.
    #[inline(always)]
    pub(super) fn park(&self, trail: &Trail<'_>) -> Option<Parked> {
        let is_at_first = trail.head.moves == 0 && trail.head.untried == Ways::ALL;
        let has_given = trail.head.moves > 0 && trail.board.fits(trail.head.at, GOAL.present());
        // Before a sole required cell, the junctions would look over the whole maze at each fork.
        let is_on_a_detour =
            self.detour.is_some() && trail.conditions.moves.least == 0 && !self.watch.is_complete();
        match (&self.phase, &self.search) {
            (Phase::Searching, &CellSearch::Blocking(blocking, ByFaces::Declined))
                if (is_at_first || has_given) && !is_on_a_detour =>
            {
                Some(Parked::Blocking(blocking))
            }
            (Phase::Searching, CellSearch::Tour(tour))
                if is_at_first && tour.is_new && tour.moves < FEW_MOVES =>
            {
                Some(Parked::Tour(tour.moves as u32, tour.cover.overwritten()))
            }
            _ => None,
        }
    }

    /// Makes the next move of the caller's first path.
    #[inline(always)]
    fn follow(&mut self, trail: &mut Trail<'_>) -> Result<(), Error> {
        let is_whole = self.first_path == NonZeroU32::new(trail.head.moves as u32 + 1);
        if is_whole != trail.is_on_goal() {
            return Err(Error::NotAPath);
        }
        if is_whole {
            self.phase = Phase::Arrived;
            return Ok(());
        }
        let way = Move::from_letter(trail.letters[trail.head.moves]).ok_or(Error::NotAPath)?;
        if !trail.try_forward(trail.untried() & Ways::only(way), USED.absent()) {
            return Err(Error::NotAPath);
        }
        self.search.enter(trail);
        Ok(())
    }
}
