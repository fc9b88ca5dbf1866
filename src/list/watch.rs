//! Keeping the rules in a search of the cells: when to look ahead, and what to do about it.
//!
//! A look takes O(cells) steps. There is one after every move while a required cell is missing.
//! For the least moves alone, a look that finds nothing wrong is followed by as many moves without
//! one, so that looking never takes much longer than searching.

use super::outlook::Outlook;
use super::search::{Method, Phase, Search};
use super::tables::Tables;
use super::trail::Trail;
use crate::Error;
use crate::grid::Ways;
use crate::grid::marks::GOAL;

#[derive(Clone, Copy, Debug)]
pub(super) struct Watch {
    pub(super) requires_cells: bool,
    /// The path has every required cell within this many moves, or `u32::MAX` if that is not known.
    complete_at: u32,
    /// The moves until the next look for the least moves.
    #[cfg(roomy)]
    quiet: u32,
}

impl Watch {
    pub(super) const fn new(requires_cells: bool) -> Self {
        Self {
            requires_cells,
            complete_at: u32::MAX,
            #[cfg(roomy)]
            quiet: 0,
        }
    }
}

impl Search {
    /// Whether there are rules that need a look ahead.
    pub(super) fn is_watched(&self) -> bool {
        self.watch.requires_cells || (cfg!(roomy) && self.min_moves > 0)
    }

    /// Chooses what to do on a cell that the path has come to.
    pub(super) fn arrive(&mut self, trail: &Trail<'_>) {
        let watch = &mut self.watch;
        if trail.head.moves as u32 <= watch.complete_at {
            watch.complete_at = u32::MAX;
        }
        let may_miss_cells = watch.requires_cells && watch.complete_at == u32::MAX;
        if may_miss_cells || self.is_due_for_length(trail) {
            self.phase = Phase::Looking(Outlook::new(trail));
        } else {
            self.go_on(trail);
        }
    }

    #[cfg(roomy)]
    fn is_due_for_length(&mut self, trail: &Trail<'_>) -> bool {
        self.watch.quiet = self.watch.quiet.saturating_sub(1);
        self.watch.quiet == 0
            && trail.head.moves < self.min_moves
            && !trail.board.is(trail.head.at, GOAL)
    }

    #[cfg(not(roomy))]
    fn is_due_for_length(&self, _: &Trail<'_>) -> bool {
        false
    }

    /// One step of looking ahead.
    pub(super) fn look(&mut self, trail: &mut Trail<'_>, tables: &Tables<'_>) {
        let Phase::Looking(outlook) = &mut self.phase else {
            return;
        };
        if !outlook.step(trail, tables) {
            return;
        }
        let outlook = *outlook;
        if outlook.is_hopeless {
            return self.give_up(trail);
        }
        #[cfg(roomy)]
        match (
            outlook.reach.fewest_moves(trail, self.least_moves()),
            &mut self.method,
        ) {
            (None, _) => return self.give_up(trail),
            (Some(moves), Method::Bounded(bounded)) if moves > bounded.bound => {
                bounded.put_off(moves);
                return self.give_up(trail);
            }
            _ => self.watch.quiet = trail.board.end() as u32,
        }
        if !outlook.has_missing {
            self.watch.complete_at = self.watch.complete_at.min(trail.head.moves as u32);
        }
        self.go_on(trail);
    }

    fn go_on(&mut self, trail: &Trail<'_>) {
        self.phase = if trail.board.is(trail.head.at, GOAL) {
            Phase::Holding
        } else {
            Phase::Searching
        };
    }

    /// Turns back from a head because of the rules.
    pub(super) fn give_up(&mut self, trail: &mut Trail<'_>) {
        trail.head.untried = Ways::NONE;
        self.phase = match self.first_path {
            Some(_) => Phase::Failed(Error::NotAPath),
            None => Phase::Searching,
        };
        // Going down and right, every path to this cell would be given up: it is a dead end.
        if let Method::Blocking(blocking) = &mut self.method
            && trail.allowed == Ways::ALL
        {
            blocking.keep_open(trail);
        }
    }
}
