//! A map of distances that follows the walls, and tells a robot which way to go.

use super::levels::{Entry, Levels};
use super::repair::Field;
use crate::budget::{Budget, UNLIMITED};
use crate::problem::Ways;
use crate::problem::reading::{Reading, for_each_goal, passages_back};
use crate::workspace::debug_without_workspace;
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
#[repr(C)]
pub struct DistanceMap<'w> {
    has_goals: bool,
    field: Field<'w>,
    /// So many cells have levels from before the goals changed.
    stale: usize,
}

debug_without_workspace!(DistanceMap<'_>);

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
    #[inline(always)]
    pub fn new(maze: &Maze<'_>, workspace: &'w mut [u8]) -> Result<Self, Error> {
        let reading = Reading::new(maze);
        Ok(Self {
            has_goals: false,
            stale: 0,
            field: Field::new(reading, Levels::take(workspace, reading.cells)?),
        })
    }

    /// Reads the four sides of a cell again. Call it after a wall there has come or gone; for a wall
    /// between two cells, either will do. If nothing has changed, nothing is repaired.
    ///
    /// # Errors
    ///
    /// [`Error::CellOutside`], [`Error::BadCell`] or [`Error::OtherMaze`].
    pub fn cell_changed(&mut self, maze: &Maze<'_>, cell: Cell) -> Result<(), Error> {
        self.field.reading.check(maze)?;
        self.read_around(maze, cell)
    }

    /// Takes the goals of the maze that the next calls get. That refills the map, but is quicker
    /// than a new one.
    pub fn goals_changed(&mut self) {
        self.field.empty_queues();
        (self.has_goals, self.stale) = (false, self.field.reading.done);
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
        self.field.reading.check(maze)?;
        self.find_way(maze, from, heading, budget)
    }

    /// [`Self::cell_changed`], for the maze that the map began with.
    #[inline(always)]
    pub(crate) fn read_around(&mut self, maze: &Maze<'_>, cell: Cell) -> Result<(), Error> {
        // The cell, the one on its right, and the one below.
        for other in 0..3 {
            let cell = Cell::new(cell.row + other / 2, cell.column + other % 2);
            match self.field.reading.checked_number(maze, cell) {
                Some(at) if at < self.field.reading.done => self.read(maze, cell)?,
                None if other == 0 => return Err(Error::CellOutside),
                _ => {}
            }
        }
        Ok(())
    }

    /// Makes the passages left and up from a cell those of the maze.
    fn read(&mut self, maze: &Maze<'_>, cell: Cell) -> Result<(), Error> {
        let at = self.field.reading.number(cell);
        let changed = passages_back(maze, cell)? ^ self.field.levels.get(at).ways();
        if changed.has(Move::Left) {
            self.toggle(at, Ways::only(Move::Left));
            self.toggle(at - 1, Ways::only(Move::Right));
        }
        if changed.has(Move::Up) {
            self.toggle(at, Ways::only(Move::Up));
            self.toggle(at - self.field.reading.columns(), Ways::only(Move::Down));
        }
        Ok(())
    }

    /// Opens or closes one end of a passage.
    fn toggle(&mut self, at: usize, way: Ways) {
        let entry = self.field.levels.get(at).toggled(way);
        self.field.levels.set(at, entry);
        if self.has_goals {
            self.field.review(at, entry);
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
        let at = self.field.reading.checked_number(maze, from);
        let at = at.ok_or(Error::CellOutside)?;
        let (is_limited, mut budget) = (budget != UNLIMITED, Budget::new(budget));
        while !self.has_goals {
            if is_limited && !budget.spend() {
                return Ok(Advice::Paused);
            }
            self.set_up(maze)?;
        }
        let entry = loop {
            let entry = self.field.levels.get(at);
            if self.field.is_right_up_to(entry.level()) {
                break entry;
            } else if is_limited && !budget.spend() {
                return Ok(Advice::Paused);
            }
            self.field.step(entry.level());
        };

        let distance = entry.level();
        if distance == 0 && !maze.is_wall(from) {
            return Ok(Advice::Arrived);
        }
        let (mut advice, mut fewest_turns) = (Advice::NoPath, u8::MAX);
        for direction in entry.ways() {
            let turns = direction.quarter_turns_from(heading);
            let level = self.field.sound_level(at, Ways::only(direction));
            if level == distance && level < self.field.far() && turns < fewest_turns {
                fewest_turns = turns;
                advice = Advice::Go {
                    direction,
                    distance,
                };
            }
        }
        Ok(advice)
    }

    /// Clears or reads the next cell or, after the last, reads the goals.
    fn set_up(&mut self, maze: &Maze<'_>) -> Result<(), Error> {
        let field = &mut self.field;
        if self.stale > 0 {
            self.stale -= 1;
            field.levels.set_level(self.stale, field.far());
        } else if let Some(cell) = field.reading.next_cell() {
            field
                .levels
                .set(field.reading.done, Entry::new(field.far(), Ways::NONE));
            self.read(maze, cell)?;
            self.field.reading.advance();
        } else {
            // A goal that waits would break its queue, so all are marked before any is settled.
            for pass in 0..2 {
                for_each_goal(maze, |at| {
                    let entry = Entry::new(0, field.levels.get(at).ways());
                    match pass {
                        0 => field.levels.set(at, entry),
                        _ => field.settle(at, entry),
                    }
                })?;
            }
            self.has_goals = true;
        }
        Ok(())
    }
}
