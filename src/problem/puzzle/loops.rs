//! A puzzle of loops as a few plain problems, so that the methods for those apply.
//!
//! A loop through a cell leaves it by one passage and comes back by a later one. With the first passage and all
//! before it walled up, the rest of the loop is a path from a neighbour to that cell.

use super::compiled::{ANYWHERE, Puzzle};
use crate::problem::loading::Conditions;
use crate::problem::marks::{GOAL, REQUIRED};
use crate::problem::ways::Ways;
use crate::problem::whole::Problem;
use crate::rules::{MoveRange, RuleSet};
use crate::{Error, Rule};

impl Puzzle<'_> {
    /// The cells that every path visits, row by row.
    pub(crate) fn required_cells(&self) -> impl Iterator<Item = usize> {
        (0..self.board.end()).filter(|&at| at == self.start || self.board.is(at, REQUIRED))
    }

    /// Builds each problem in `cells`, and calls `solve` with it. Their paths together are the loops. There must be a
    /// required cell.
    pub(crate) fn split_loops(
        &self,
        cells: &mut [u8],
        mut solve: impl FnMut(&mut Problem<'_>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        // The first cell has the fewest passages, and lies where the ranked method wants an end.
        let mut required = self.required_cells();
        let goal = required
            .next()
            .expect("the chooser has checked that there is one");
        let moves = MoveRange {
            least: self.moves.least.saturating_sub(1),
            most: self
                .moves
                .most
                .saturating_sub(usize::from(self.moves.most != MoveRange::UNBOUNDED)),
        };
        let rules = RuleSet::NONE
            .with(Rule::Visit, required.next().is_some())
            .with(Rule::EveryCell, self.rules.has(Rule::EveryCell))
            .with_bounds(moves);
        let mut later = self.board.exits(goal);
        while let Some(way) = later.next().filter(|_| later != Ways::NONE) {
            let start = self.board.after(goal, way);
            let conditions = Conditions {
                start,
                moves,
                rules,
                ..self.conditions()
            };
            cells.copy_from_slice(self.board.cells);
            let mut board = conditions.board(cells);
            board.close(goal, self.board.exits(goal) - later);
            if self.start != ANYWHERE {
                board.mark(self.start, REQUIRED);
            }
            board.unmark(goal, REQUIRED);
            board.mark(goal, GOAL);
            solve(&mut Problem { board, conditions })?;
        }
        Ok(())
    }
}
