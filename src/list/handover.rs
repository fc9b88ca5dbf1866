//! From the blocking search to the junctions, where there is spare workspace.
//!
//! Finding the junctions costs about as much as searching the cells for a few steps each. So the
//! blocking search goes first for that long, and a short listing never pays for them.

use core::ops::ControlFlow::{self, Break, Continue};

use super::Halt;
use super::junctions::{Builder, Junctions, OVERRUN};
use super::search::{Method, Search};
use super::trail::{Budget, Trail};
use crate::Maze;
use crate::grid::Board;
use crate::grid::marks::GOAL;

/// The steps for each cell that the blocking search takes first.
const STEPS_A_CELL: usize = 2;

/// The part of the workspace that any listing needs, and the rest. The junctions have no use for the
/// board, and write a path over it.
pub(super) fn split_off_spare<'w>(
    maze: &Maze<'_>,
    workspace: &'w mut [u8],
) -> (&'w mut [u8], &'w mut [u8]) {
    let needed = 2 * maze.rows() * maze.columns() + OVERRUN;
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
        if let Method::Blocking(blocking) = self.method
            && self.may_build
            && spare > trail.board.end()
            && blocking.steps >= STEPS_A_CELL * trail.board.end()
            && trail.board.is(trail.head.at, GOAL)
        {
            self.may_build = false;
            self.method = Method::Building(blocking, Builder::new(trail.board.at(maze.start())));
        }
        matches!(self.method, Method::Building(..) | Method::Junctions(_))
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
        let (needed, spare) = split_off_spare(maze, workspace);
        let cells = maze.rows() * maze.columns();
        let mut board = Board::new(&mut needed[cells..2 * cells], maze.columns());
        let junctions = match builder.run(&mut board, spare, budget) {
            Ok(Break(())) => return Break(Halt::Paused),
            Ok(Continue(graph)) => Junctions::new(graph, self.head.moves, spare),
            Err(error) => Err(error),
        };
        self.method = junctions.map_or(Method::Blocking(*blocking), Method::Junctions);
        Continue(())
    }
}
