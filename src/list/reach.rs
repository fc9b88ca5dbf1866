//! How long a path can still become, and how short it can stay, by the cells that an outlook finds.

use super::census::Census;
use super::tables::Tables;
use super::trail::Trail;
use crate::grid::marks::GOAL;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reach {
    census: Census,
    /// The most moves that the way by one required cell takes at least.
    detour: u32,
    has_required_goal: bool,
}

impl Reach {
    /// Adds a cell that the path could visit.
    pub(super) fn add(
        &mut self,
        at: usize,
        is_required: bool,
        trail: &Trail<'_>,
        tables: &Tables<'_>,
    ) {
        let (cell, head) = (trail.board.cell(at), trail.board.cell(trail.head.at));
        let there = cell.row.abs_diff(head.row) + cell.column.abs_diff(head.column);
        // The head has colour 0.
        let colour = there % 2;
        if is_required {
            self.detour = self
                .detour
                .max((there + tables.distance_if_known(at)) as u32);
        }
        if !trail.board.is(at, GOAL) {
            self.census.usable[colour] += 1;
            self.census.required[colour] += u32::from(is_required);
        } else if is_required {
            // A path ends on one goal only, so a required one rules out the others.
            self.census.goals = [false; 2];
            self.census.goals[colour] = !self.has_required_goal;
            self.has_required_goal = true;
        } else if !self.has_required_goal {
            self.census.goals[colour] = true;
        }
    }

    /// The fewest moves, of at least `least` in all, that the trail's path could end up with.
    pub(super) fn fewest_moves(&self, trail: &Trail<'_>, least: usize) -> Option<usize> {
        let moves = trail.head.moves;
        if trail.board.is(trail.head.at, GOAL) {
            return (moves >= least).then_some(moves);
        }
        let left = least.saturating_sub(moves).max(self.detour as usize);
        self.census.fewest_moves(0, left).map(|left| moves + left)
    }
}
