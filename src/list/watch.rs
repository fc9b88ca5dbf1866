//! Keeping the rules in a search of the cells: when to look ahead.
//!
//! A look takes O(cells) steps. There is one after every move while a required cell is missing.
//! For the least moves alone, a look that finds nothing wrong is followed by as many moves without
//! one, so that looking never takes much longer than searching.

use core::ops::ControlFlow::{self, Continue};

use super::halt::Halt;
use super::outlook::{Lens, Outlook};
use super::trail::Trail;
use crate::budget::Budget;
use crate::problem::Conditions;

#[derive(Clone, Copy, Debug)]
pub(super) struct Watch {
    outlook: Option<Outlook>,
    /// The path has every required cell within this many moves, or `u32::MAX` if that is not known.
    complete_at: u32,
    /// The moves until the next look for the least moves.
    quiet: u32,
}

impl Watch {
    pub(super) const NEW: Self = Self {
        outlook: None,
        complete_at: u32::MAX,
        quiet: 0,
    };

    /// The fewest moves, of at least `least`, that a path which has come to a new cell could end up
    /// with, as far as that is looked for. None if it cannot keep the rules.
    pub(super) fn check(
        &mut self,
        trail: &mut Trail<'_>,
        (conditions, least): (&Conditions, usize),
        lens: Lens<'_>,
        budget: &mut Budget,
    ) -> ControlFlow<Halt, Option<usize>> {
        if self.outlook.is_none() && !self.is_due(trail, conditions) {
            return Continue(Some(trail.head.moves));
        }
        let outlook = self.outlook.get_or_insert_with(|| Outlook::new(trail));
        loop {
            budget.spend_or_pause()?;
            if outlook.step(trail, lens) {
                break;
            }
        }
        let moves = outlook.fewest_moves(trail, least);
        if moves.is_some() {
            self.quiet = conditions.cells as u32;
            if !outlook.has_missing {
                self.complete_at = self.complete_at.min(trail.head.moves as u32);
            }
        }
        self.outlook = None;
        Continue(moves)
    }

    fn is_due(&mut self, trail: &Trail<'_>, conditions: &Conditions) -> bool {
        if trail.head.moves as u32 <= self.complete_at {
            self.complete_at = u32::MAX;
        }
        if conditions.requires_cells && self.complete_at == u32::MAX {
            return true;
        }
        self.quiet = self.quiet.saturating_sub(1);
        self.quiet == 0 && trail.head.moves < conditions.moves.least && !trail.is_on_goal()
    }
}
