//! A map of distances that follows the walls, and tells a robot which way to go.

use super::grid::{CellReader, Grid, for_each_goal};
use super::levels;
use super::repair::Field;
use super::words::Words;
use crate::budget::{Budget, UNLIMITED};
use crate::problem::Ways;
use crate::workspace::{debug_without_workspace, take};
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
/// same moves, or the call fails with [`Error::OtherMaze`]. Its start is not used.
/// The [module](super) has an example.
pub struct DistanceMap<'w> {
    field: Field<'w>,
}

debug_without_workspace!(DistanceMap<'_>);

impl<'w> DistanceMap<'w> {
    /// The bytes of workspace that a map needs, or `None` for a size that no maze can have.
    pub const fn workspace_size(rows: usize, columns: usize) -> Option<usize> {
        match crate::maze::check_size(rows, columns) {
            Ok(()) => Some(levels::bytes(rows * columns)),
            Err(_) => None,
        }
    }

    /// Leaves all the work to [`advise`](Self::advise).
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceTooSmall`].
    #[inline(always)]
    pub fn new(maze: &Maze<'_>, mut workspace: &'w mut [u8]) -> Result<Self, Error> {
        let cells = maze.rows() * maze.columns();
        let room = take(&mut workspace, levels::bytes(cells))?;
        Ok(Self {
            field: Field::new(Grid::new(maze, Words::new(room, levels::is_wide(cells)))),
        })
    }

    /// Reads the four sides of a cell again. Call it after a wall there has come or gone; for a wall
    /// between two cells, either will do. If nothing has changed, nothing is repaired.
    ///
    /// # Errors
    ///
    /// [`Error::CellOutside`], [`Error::BadCell`] or [`Error::OtherMaze`].
    pub fn cell_changed(&mut self, maze: &Maze<'_>, cell: Cell) -> Result<(), Error> {
        self.field.grid.check(maze)?;
        self.read_around(maze, cell)
    }

    /// Takes the goals of the maze that the next calls get. That refills the map, but is quicker
    /// than a new one.
    pub fn goals_changed(&mut self) {
        self.field.forget_goals();
    }

    /// Tells which way to go from a cell. The map is filled or repaired only as far from the goals
    /// as that needs, in at most `budget` steps, or [`UNLIMITED`](super::UNLIMITED). Until the next
    /// change, that cell and all nearer ones then take no step.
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
        self.field.grid.check(maze)?;
        self.find_way(maze, from, heading, budget)
    }

    /// [`Self::cell_changed`], for the maze that the map began with.
    #[inline(always)]
    pub(crate) fn read_around(&mut self, maze: &Maze<'_>, cell: Cell) -> Result<(), Error> {
        self.field.grid.checked_number(maze, cell)?;
        // The cell, the one on its left, and the one above.
        for other in 0..3 {
            let cell = Cell::new(
                cell.row.wrapping_sub(other / 2),
                cell.column.wrapping_sub(other % 2),
            );
            match self.field.grid.checked_number(maze, cell) {
                Ok(at) if at < self.field.grid.done => {
                    self.set_passages(at, CellReader::new(maze, cell).next_passages()?);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Makes these the passages down and right from a cell.
    #[inline(always)]
    fn set_passages(&mut self, at: usize, ways: Ways) {
        for direction in (ways ^ self.field.entry(at).ways()) & Ways::DOWN_RIGHT {
            let next = self.field.grid.after(at, direction);
            self.field.toggle(at, Ways::only(direction));
            if next < self.field.grid.done {
                self.field.toggle(next, Ways::only(direction.reverse()));
            }
        }
    }

    /// [`Self::advise`], for the maze that the map began with.
    #[inline(always)]
    pub(crate) fn find_way(
        &mut self,
        maze: &Maze<'_>,
        from: Cell,
        heading: Option<Move>,
        budget: u32,
    ) -> Result<Advice, Error> {
        let at = self.field.grid.checked_number(maze, from)?;
        let (is_limited, mut budget) = (budget != UNLIMITED, Budget::new(budget));
        while !self.field.knows(at) {
            if is_limited && !budget.spend() {
                return Ok(Advice::Paused);
            } else if self.field.needs_goals() {
                self.set_up(maze, &mut budget)?;
            } else {
                self.field.step(&mut budget);
            }
        }

        let entry = self.field.entry(at);
        let distance = entry.level();
        if distance == 0 && !maze.is_wall(from) {
            return Ok(Advice::Arrived);
        }
        let (mut advice, mut fewest_turns) = (Advice::NoPath, u8::MAX);
        for direction in entry.ways() {
            let turns = direction.quarter_turns_from(heading);
            let level = self.field.sound_level(at, Ways::only(direction));
            if level == distance && level < self.field.grid.cells && turns < fewest_turns {
                fewest_turns = turns;
                advice = Advice::Go {
                    direction,
                    distance,
                };
            }
        }
        Ok(advice)
    }

    /// Reads some cells or, after the last, the goals.
    #[inline(always)]
    fn set_up(&mut self, maze: &Maze<'_>, budget: &mut Budget) -> Result<(), Error> {
        if !self.field.grid.is_read() {
            return self.field.grid.read(maze, budget);
        }
        let read = for_each_goal(maze, |at| self.field.add_goal(at));
        match read {
            Ok(()) => self.field.settle_goals(),
            Err(_) => self.field.forget_goals(),
        }
        read
    }
}
