//! From the blocking search to the junctions, where there is spare workspace.
//!
//! Finding the junctions costs about as much as searching the cells for a few steps each. So the
//! blocking search goes first for that long, and a short listing never pays for them. Under rules
//! they are found at once, because the memo also knows which positions fail.

use core::ops::ControlFlow::{self, Break, Continue};

use super::Halt;
use super::junctions::{Builder, Junctions, OVERRUN};
use super::search::{Method, Search};
use super::trail::{Budget, Trail};
use crate::Maze;
use crate::grid::marks::GOAL;
use crate::grid::{Board, Ways};

/// The steps for each cell that the blocking search takes first.
const STEPS_A_CELL: usize = 2;

/// The part of the workspace that any listing needs, and the rest. The junctions have no use for the
/// board, and write a path over it.
pub(super) fn split_off_spare<'w>(
    maze: &Maze<'_>,
    requires_cells: bool,
    workspace: &'w mut [u8],
) -> (&'w mut [u8], &'w mut [u8]) {
    let needed = (2 + usize::from(requires_cells)) * maze.rows() * maze.columns() + OVERRUN;
    workspace.split_at_mut(needed.min(workspace.len()))
}

impl Search {
    /// Whether the search is not the cells' any more, or has just ceased to be.
    pub(super) fn turn_to_junctions(
        &mut self,
        maze: &Maze<'_>,
        trail: &Trail<'_>,
        spare: usize,
    ) -> bool {
        let Method::Blocking(blocking) = self.method else {
            return matches!(self.method, Method::Building(..) | Method::Junctions(_));
        };
        let head = trail.head;
        let is_between_paths = if head.moves == 0 {
            head.untried == Ways::ALL
        } else {
            trail.board.is(head.at, GOAL)
        };
        let is_due = self.is_watched() || blocking.steps >= STEPS_A_CELL * trail.board.end();
        if self.may_build && spare > trail.board.end() && is_between_paths && is_due {
            self.may_build = false;
            self.method = Method::Building(blocking, Builder::new(trail.board.at(maze.start())));
        }
        matches!(self.method, Method::Building(..))
    }

    /// Builds the graph, if that is under way. If it does not fit, the blocking search goes on.
    pub(super) fn build(
        &mut self,
        maze: &Maze<'_>,
        workspace: &mut [u8],
        budget: &mut Budget,
    ) -> ControlFlow<Halt> {
        let Method::Building(blocking, builder) = &mut self.method else {
            return Continue(());
        };
        let (needed, spare) = split_off_spare(maze, self.watch.requires_cells, workspace);
        let cells = maze.rows() * maze.columns();
        let (board, rest) = needed[cells..].split_at_mut(cells);
        let mut board = Board::new(board, maze.columns());
        let required = &rest[..if self.watch.requires_cells { cells } else { 0 }];
        let junctions = match builder.run(&mut board, required, spare, budget) {
            Ok(Break(())) => return Break(Halt::Paused),
            Ok(Continue(graph)) => Junctions::new(graph, self.head.moves, self.min_moves, spare),
            Err(error) => Err(error),
        };
        self.method = junctions.map_or(Method::Blocking(*blocking), Method::Junctions);
        Continue(())
    }
}
