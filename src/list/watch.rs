//! Keeping the rules in a search of the cells: when to look ahead.
//!
//! A look takes O(cells) steps. There is one at every stop while a required cell is missing.
//! For the least moves alone, a look that finds nothing wrong is followed by as many moves without
//! one, so that looking never takes much longer than searching.

use super::outlook::Outlook;
use super::trail::Trail;

#[derive(Clone, Copy, Debug)]
pub(super) struct Watch {
    /// The path has every required cell within this many moves, or `u32::MAX` if that is not known.
    complete_at: u32,
    /// The moves until the next look for the least moves.
    quiet: u32,
}

impl Watch {
    pub(super) const NEW: Self = Self {
        complete_at: u32::MAX,
        quiet: 0,
    };

    /// Whether to look ahead from a head that has come to a new cell.
    #[inline(always)]
    pub(super) fn is_due(&mut self, trail: &Trail<'_>) -> bool {
        if trail.head.moves as u32 <= self.complete_at {
            self.complete_at = u32::MAX;
        }
        if trail.conditions.requires_cells() && !self.is_complete() {
            return true;
        }
        self.is_short(trail)
    }

    /// Whether the path is known to have every required cell.
    #[inline(always)]
    pub(super) fn is_complete(&self) -> bool {
        self.complete_at != u32::MAX
    }

    /// Whether it is time to look ahead for the least moves.
    #[inline(always)]
    pub(super) fn is_short(&mut self, trail: &Trail<'_>) -> bool {
        self.quiet = self.quiet.saturating_sub(1);
        self.quiet == 0 && trail.head.moves < trail.conditions.moves.least && !trail.is_on_goal()
    }

    /// Takes note of a look that has found nothing wrong.
    #[inline(always)]
    pub(super) fn has_found_hope(&mut self, trail: &Trail<'_>, outlook: &Outlook) {
        self.quiet = trail.conditions.cells as u32;
        if !outlook.has_missing {
            self.complete_at = self.complete_at.min(trail.head.moves as u32);
        }
    }
}
