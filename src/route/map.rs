//! A map of distances that follows the walls, and tells a robot which way to go.

use super::grid::{Grid, for_each_goal};
use super::levels;
use super::repair::Field;
use super::words::Words;
use crate::budget::{Budget, UNLIMITED};
use crate::problem::Ways;
use crate::workspace::{debug_without_workspace, take};
use crate::{Cell, Error, Maze, Move};

/// What [`DistanceMap::advise`] says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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

/// Each cell's moves to the nearest goal. After a change of the walls it is repaired.
///
/// Each call takes the maze as it is now. It must have the same size as at first, and allow the
/// same moves, or the call fails with [`Error::OtherMaze`]. Its start is not used.
/// The [module](super) has an example.
#[repr(C)]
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
        let at = self.field.grid.checked_number(maze, cell)?;
        let byte = maze.byte(cell);
        if byte > 1 && !maze.has_wall_bits() {
            return Err(Error::BadCell);
        }
        for direction in Ways::ALL {
            if let Some(other) = cell.after(direction).filter(|&other| maze.contains(other)) {
                let is_open = maze.joins(byte, direction, maze.byte(other));
                self.field.set_exit(at, direction, is_open);
                self.field.set_exit(
                    self.field.grid.after(at, direction),
                    direction.reverse(),
                    is_open,
                );
            }
        }
        Ok(())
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
                self.field.step(at, &mut budget);
            }
        }

        let entry = self.field.entry(at);
        let distance = entry.level();
        if distance == 0 && !maze.is_wall(from) {
            return Ok(Advice::Arrived);
        }
        let (mut advice, mut fewest_turns) = (Advice::NoPath, u8::MAX);
        for direction in entry.ways() & self.field.grid.forward {
            let next = self.field.entry(self.field.grid.after(at, direction));
            if next.level() != distance.wrapping_sub(1) || distance >= self.field.grid.cells {
                continue;
            }
            let turns = direction.quarter_turns_from(heading);
            if turns < fewest_turns {
                advice = Advice::Go {
                    direction,
                    distance,
                };
                fewest_turns = turns;
            }
        }
        Ok(advice)
    }

    /// Reads some cells or, after the last, the goals.
    #[inline(always)]
    fn set_up(&mut self, maze: &Maze<'_>, budget: &mut Budget) -> Result<(), Error> {
        if !self.field.grid.is_read() {
            let grid = &mut self.field.grid;
            return match levels::is_wide(grid.cells) {
                true => grid.read::<u32>(maze, budget),
                false => grid.read::<u16>(maze, budget),
            };
        }
        let read = for_each_goal(maze, |at| self.field.add_goal(at));
        match read {
            Ok(()) => self.field.settle_goals(),
            Err(_) => self.field.forget_goals(),
        }
        read
    }
}
