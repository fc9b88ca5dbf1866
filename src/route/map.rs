//! A map of distances that follows the walls, and tells a robot which way to go.

use super::grid::{Grid, for_each_goal};
use super::levels;
use super::repair::Field;
use super::words::Words;
use crate::budget::Budget;
use crate::problem::Ways;
use crate::workspace::{debug_without_workspace, take};
use crate::{Cell, Error, Maze, Move};

/// What [`DistanceMap::advise`] or [`CostMap::advise`](super::CostMap::advise) says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Advice {
    /// The first move of a shortest path.
    Go {
        /// Straight on if that is as short as any, and back only if nothing else is.
        direction: Move,
        /// The moves to the nearest goal, with this one. In a maze with costs, what those moves cost.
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
    pub(super) field: Field<'w>,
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
    /// [`Error::WorkspaceTooSmall`], or [`Error::HasCosts`] for a maze that needs a [`CostMap`](super::CostMap).
    #[inline(always)]
    pub fn new(maze: &Maze<'_>, workspace: &'w mut [u8]) -> Result<Self, Error> {
        maze.refuse_costs()?;
        Self::of_size(maze.rows(), maze.columns(), maze.down_right, workspace)
    }

    #[inline(always)]
    pub(crate) fn of_size(
        rows: usize,
        columns: usize,
        down_right: bool,
        mut workspace: &'w mut [u8],
    ) -> Result<Self, Error> {
        let room = take(&mut workspace, levels::bytes(rows * columns))?;
        let words = Words::new(room, levels::is_wide(rows * columns));
        Ok(Self {
            field: Field::new(Grid::of_size(rows, columns, down_right, words)),
        })
    }

    /// Reads the four sides of a cell again. Call it after a wall there has come or gone; for a wall
    /// between two cells, either will do. Call it too when the cell's blocked bits or goal bits have changed.
    /// If nothing has changed, nothing is repaired.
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
    /// The cell may itself be a wall, as a snake's head is. The way then begins with one of its open neighbours.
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
        let at = self
            .field
            .grid
            .checked_number(cell)
            .ok_or(Error::CellOutside)?;
        let byte = maze.byte(cell);
        if byte > 1 && !maze.is_read_by_bits() {
            return Err(Error::BadCell);
        }
        let before = self
            .field
            .grid
            .is_read()
            .then(|| self.field.entry(at).ways());
        for direction in Ways::ALL {
            if let Some(is_open) = passage(maze, cell, byte, direction)
                && before.is_none_or(|ways| ways.has(direction) != is_open)
            {
                self.field.set_passage(at, direction, is_open);
            }
        }
        if maze.goal_bits != 0 {
            self.field.check_goal(at, byte & maze.goal_bits != 0);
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
        let at = self
            .field
            .grid
            .checked_number(from)
            .ok_or(Error::CellOutside)?;
        let mut budget = Budget::new(budget);
        if maze.is_wall(from) {
            return self.find_way_out(maze, from, heading, &mut budget);
        }
        let is_known = self.field.knows(at) || self.fill_from(maze, at, &mut budget)?;
        Ok(match is_known {
            true => self.advice_at(at, heading),
            false => Advice::Paused,
        })
    }

    /// The same from a cell that is a wall.
    #[inline(never)]
    fn find_way_out(
        &mut self,
        maze: &Maze<'_>,
        from: Cell,
        heading: Option<Move>,
        budget: &mut Budget,
    ) -> Result<Advice, Error> {
        let as_if_open = byte_if_open(maze, from);
        let (at, mut ways) = (self.field.grid.number(from), Ways::NONE);
        for direction in self.field.grid.forward {
            if passage(maze, from, as_if_open, direction) == Some(true) {
                ways = ways | Ways::only(direction);
                if !self.fill_from(maze, self.field.grid.after(at, direction), budget)? {
                    return Ok(Advice::Paused);
                }
            }
        }
        Ok(self.best_of(at, ways, heading))
    }

    /// [`Self::fill`], with the walls and the goals of a `maze`.
    #[inline(never)]
    fn fill_from(
        &mut self,
        maze: &Maze<'_>,
        at: usize,
        budget: &mut Budget,
    ) -> Result<bool, Error> {
        self.fill(
            at,
            budget,
            #[inline(always)]
            |field, budget| {
                if field.grid.is_read() {
                    return field.take_goals(
                        #[inline(always)]
                        |field| for_each_goal(maze, |at| field.add_goal(at)),
                    );
                }
                match levels::is_wide(field.grid.cells) {
                    true => field.grid.read::<u32>(maze, budget),
                    false => field.grid.read::<u16>(maze, budget),
                }
            },
        )
    }

    /// Works until the map knows a cell, or returns false if the `budget` runs out first. While the map has no goals,
    /// each step is one call of `set_up`.
    #[inline(always)]
    pub(super) fn fill(
        &mut self,
        at: usize,
        budget: &mut Budget,
        mut set_up: impl FnMut(&mut Field<'w>, &mut Budget) -> Result<(), Error>,
    ) -> Result<bool, Error> {
        let is_limited = !budget.is_unlimited();
        while !self.field.knows(at) {
            if is_limited && !budget.spend() {
                return Ok(false);
            } else if self.field.needs_goals() {
                set_up(&mut self.field, budget)?;
            } else {
                self.field.step(at, budget);
            }
        }
        if !is_limited {
            budget.renew();
        }
        Ok(true)
    }

    /// The advice for an open cell that the map knows.
    #[inline(always)]
    pub(super) fn advice_at(&self, at: usize, heading: Option<Move>) -> Advice {
        let entry = self.field.entry(at);
        match entry.level() {
            0 => Advice::Arrived,
            _ => self.best_of(at, entry.ways() & self.field.grid.forward, heading),
        }
    }

    /// Of these `ways` from a cell, the one that leads nearest to a goal, and then with the fewest turns.
    #[inline(never)]
    fn best_of(&self, at: usize, ways: Ways, heading: Option<Move>) -> Advice {
        let (mut advice, mut nearest, mut fewest_turns) =
            (Advice::NoPath, self.field.grid.cells - 1, u8::MAX);
        for direction in ways {
            let level = self
                .field
                .entry(self.field.grid.after(at, direction))
                .level();
            if level > nearest {
                continue;
            }
            let turns = direction.quarter_turns_from(heading);
            if level < nearest || turns < fewest_turns {
                advice = Advice::Go {
                    direction,
                    distance: level + 1,
                };
                nearest = level;
                fewest_turns = turns;
            }
        }
        advice
    }
}

/// The byte that a cell would have if it were no wall.
#[inline(always)]
pub(super) fn byte_if_open(maze: &Maze<'_>, cell: Cell) -> u8 {
    match maze.is_read_by_bits() {
        true => maze.byte(cell) & !maze.walls.blocked(),
        false => 1,
    }
}

/// Whether one side of a cell is open, if the cell's own byte is this one. `None` at the edge of the maze.
#[cfg_attr(target_pointer_width = "16", inline(never))]
#[cfg_attr(not(target_pointer_width = "16"), inline(always))]
fn passage(maze: &Maze<'_>, cell: Cell, byte: u8, side: Move) -> Option<bool> {
    let other = cell.after(side).filter(|&other| maze.contains(other))?;
    Some(maze.joins(byte, side, maze.byte(other)))
}
