//! A map of distances that follows the walls, and tells a robot which way to go.

use core::fmt;

use super::levels::Levels;
use super::reading::{Reading, passages_back};
use super::repair::Queues;
use crate::budget::Budget;
use crate::grid::Ways;
use crate::{Cell, Error, Maze, Move};

/// What [`DistanceMap::advise`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The first move of a shortest path.
    Go {
        /// Straight on if that is as short as any, and back only if nothing else is.
        direction: Move,
        /// The moves to the nearest goal, with this one.
        distance: usize,
    },
    /// The cell is a goal.
    Arrived,
    /// No goal can be reached from the cell.
    NoPath,
    /// The budget is spent. Ask again to go on.
    Paused,
}

/// Each cell's moves to the nearest goal. After a change of the walls it is repaired, not refilled.
///
/// Each call takes the maze as it is now. It must have the same size as at first, and allow the
/// same moves, or the call fails with [`Error::OtherMaze`]. Its start is not used. For other goals,
/// make a new map. The [module](super) has an example.
pub struct DistanceMap<'w> {
    state: MapState,
    workspace: &'w mut [u8],
}

impl fmt::Debug for DistanceMap<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.state.fmt(f)
    }
}

impl<'w> DistanceMap<'w> {
    /// The bytes of workspace that a map needs, or `None` for a size that no maze can have.
    pub const fn workspace_size(rows: usize, columns: usize) -> Option<usize> {
        match crate::maze::check_size(rows, columns) {
            Ok(()) => Some(Levels::bytes(rows * columns)),
            Err(_) => None,
        }
    }

    /// Leaves all the work to [`advise`](Self::advise).
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceTooSmall`].
    pub fn new(maze: &Maze<'_>, workspace: &'w mut [u8]) -> Result<Self, Error> {
        MapState::admit(maze, workspace.len())?;
        let state = MapState::new(maze);
        Ok(Self { state, workspace })
    }

    /// Reads the four sides of a cell again. Call it after a wall there has come or gone; for a wall
    /// between two cells, either will do. If nothing has changed, nothing is repaired.
    ///
    /// # Errors
    ///
    /// [`Error::CellOutside`], [`Error::BadCell`] or [`Error::OtherMaze`].
    pub fn cell_changed(&mut self, maze: &Maze<'_>, cell: Cell) -> Result<(), Error> {
        self.state.grid.check(maze)?;
        self.state.cell_changed(maze, self.workspace, cell)
    }

    /// Brings the map up to date in at most `budget` steps, or [`UNLIMITED`](super::UNLIMITED), and
    /// tells which way to go from a cell. On a map that is up to date this takes no step.
    ///
    /// # Errors
    ///
    /// [`Error::CellOutside`], [`Error::BadCell`] or [`Error::OtherMaze`].
    pub fn advise(
        &mut self,
        maze: &Maze<'_>,
        from: Cell,
        heading: Option<Move>,
        budget: u32,
    ) -> Result<Advice, Error> {
        self.state.grid.check(maze)?;
        self.state
            .advise(maze, self.workspace, from, heading, budget)
    }
}

/// It holds no references, so that a C caller can keep it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MapState {
    queues: Queues,
    grid: Reading,
    has_goals: bool,
}

impl MapState {
    #[inline(always)]
    pub(crate) fn admit(maze: &Maze<'_>, workspace: usize) -> Result<(), Error> {
        let fits = workspace >= Levels::bytes(maze.rows() * maze.columns());
        fits.then_some(()).ok_or(Error::WorkspaceTooSmall)
    }

    #[inline(always)]
    pub(crate) fn new(maze: &Maze<'_>) -> Self {
        Self {
            queues: Queues::EMPTY,
            grid: Reading::new(maze),
            has_goals: false,
        }
    }

    fn open<'w>(
        &self,
        maze: &Maze<'_>,
        workspace: &'w mut [u8],
        cell: Cell,
    ) -> Result<Levels<'w>, Error> {
        if !maze.contains(cell) {
            return Err(Error::CellOutside);
        }
        Levels::carve(workspace, self.grid.cells)
    }

    #[inline(always)]
    pub(crate) fn cell_changed(
        &mut self,
        maze: &Maze<'_>,
        workspace: &mut [u8],
        cell: Cell,
    ) -> Result<(), Error> {
        let levels = &mut self.open(maze, workspace, cell)?;
        // The cell, the one on its right, and the one below.
        for other in 0..3 {
            let cell = Cell::new(cell.row + other / 2, cell.column + other % 2);
            if maze.contains(cell) && self.grid.number(cell) < self.grid.done {
                self.read(maze, levels, cell)?;
            }
        }
        Ok(())
    }

    /// Makes the passages left and up from a cell those of the maze.
    fn read(&mut self, maze: &Maze<'_>, levels: &mut Levels<'_>, cell: Cell) -> Result<(), Error> {
        let at = self.grid.number(cell);
        let changed = passages_back(maze, cell)?.differing(levels.ways(at));
        for (direction, back) in [(Move::Left, 1), (Move::Up, self.grid.columns())] {
            if changed.has(direction) {
                levels.toggle(at, Ways::only(direction));
                levels.toggle(at - back, Ways::only(direction.reverse()));
                if self.has_goals {
                    self.queues.review(levels, &self.grid, at);
                    self.queues.review(levels, &self.grid, at - back);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn advise(
        &mut self,
        maze: &Maze<'_>,
        workspace: &mut [u8],
        from: Cell,
        heading: Option<Move>,
        budget: u32,
    ) -> Result<Advice, Error> {
        let levels = &mut self.open(maze, workspace, from)?;
        let mut budget = Budget::new(budget);
        while !(self.has_goals && self.queues.are_empty()) {
            if !budget.spend() {
                return Ok(Advice::Paused);
            } else if self.has_goals {
                self.queues.step(levels, &self.grid);
            } else {
                self.set_up(maze, levels)?;
            }
        }

        let at = self.grid.number(from);
        let distance = levels.get(at);
        if distance == 0 && !maze.is_wall(from) {
            return Ok(Advice::Arrived);
        }
        let (mut advice, mut fewest_turns) = (Advice::NoPath, u8::MAX);
        for direction in levels.ways(at).and(self.grid.forward) {
            let next = at.wrapping_add(self.grid.strides[direction as usize]);
            let turns = direction.quarter_turns_from(heading);
            if levels.get(next) < distance && turns < fewest_turns {
                fewest_turns = turns;
                advice = Advice::Go {
                    direction,
                    distance,
                };
            }
        }
        Ok(advice)
    }

    /// Reads the next cell or, after the last, the goals.
    #[inline(always)]
    fn set_up(&mut self, maze: &Maze<'_>, levels: &mut Levels<'_>) -> Result<(), Error> {
        if let Some(cell) = self.grid.next_cell() {
            levels.reset(self.grid.done, Ways::NONE, levels.far());
            self.read(maze, levels, cell)?;
            self.grid.advance();
            return Ok(());
        }
        // All goals get their level first, because a cell that waits cannot be given one.
        let Self { grid, queues, .. } = self;
        for is_marked in [false, true] {
            grid.for_each_goal(maze, |at| match is_marked {
                false => levels.set(at, 0),
                true => queues.settle(levels, grid, at, 0),
            })?;
        }
        self.has_goals = true;
        Ok(())
    }
}
