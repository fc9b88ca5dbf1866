//! A map of the least costs to a goal, with one-way passages. It follows changes, and tells a robot which way to go.
//!
//! The map is a [`Field`] whose search has stopped at the robot. A change is repaired in three stages:
//!
//! 1. The cells around it are *doubtful*. One that no neighbour bears out loses its key, and makes its own
//!    neighbours doubtful. Costs are above 0, so cells cannot bear each other out in a circle.
//! 2. Once no cell is doubtful, each that was is on the *shore*. It takes the best key that its neighbours give it.
//! 3. The search goes on from the shore.

use super::map::{Advice, byte_if_open};
use crate::budget::{Budget, UNLIMITED};
use crate::problem::field::{FAR, Field, List, Place};
use crate::workspace::debug_without_workspace;
use crate::{Cell, Error, Maze, Move, Passage};

const DOUBTFUL: List = List::SPARE[0];
const SHORE: List = List::SPARE[1];

/// What must stay the same in the mazes that one search or map is given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shape(usize, usize, bool);

impl Shape {
    pub(super) fn of(maze: &Maze<'_>) -> Self {
        Self(maze.rows(), maze.columns(), maze.down_right)
    }

    pub(super) fn check(&self, maze: &Maze<'_>) -> Result<(), Error> {
        (*self == Self::of(maze))
            .then_some(())
            .ok_or(Error::OtherMaze)
    }
}

/// As a [`DistanceMap`](super::DistanceMap), with the [costs of cells](Maze::from_costs) and with one-way passages. A
/// distance is then the cost of the cheapest way to a goal.
///
/// Each call takes the maze as it is now. It must have the same size as at first, and allow the same moves, or
/// the call fails with [`Error::OtherMaze`]. Its start is not used.
///
/// ```
/// use ratmaze::route::{Advice, CostMap, UNLIMITED};
/// use ratmaze::{Cell, Layout, Maze, Move};
///
/// let (mut costs, layout, here) = ([1, 2, 3, 1], Layout::by_rows(2, 2), Cell::new(0, 0));
/// let mut workspace = [0; CostMap::workspace_size(2, 2).unwrap()];
/// let maze = Maze::from_costs(&costs, layout)?;
/// let mut map = CostMap::new(&maze, &[], &mut workspace)?;
/// assert_eq!(map.advise(&maze, here, None, UNLIMITED)?, Advice::Go { direction: Move::Right, distance: 3 });
///
/// costs[1] = 9;
/// let maze = Maze::from_costs(&costs, layout)?;
/// map.cell_changed(&maze, Cell::new(0, 1))?;
/// assert_eq!(map.advise(&maze, here, None, UNLIMITED)?, Advice::Go { direction: Move::Down, distance: 4 });
/// # Ok::<(), ratmaze::Error>(())
/// ```
pub struct CostMap<'w> {
    has_goals: bool,
    field: Field<'w>,
    shape: Shape,
}

debug_without_workspace!(CostMap<'_>);

impl<'w> CostMap<'w> {
    /// The bytes of workspace that a map needs, or `None` for a size that no maze can have.
    pub const fn workspace_size(rows: usize, columns: usize) -> Option<usize> {
        match crate::maze::check_size(rows, columns) {
            Ok(()) => Some(Field::size(rows * columns)),
            Err(_) => None,
        }
    }

    /// Reads the passages that a path may use only `one_way`, and clears a byte for each cell.
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceTooSmall`] or [`Error::OneWayOutside`].
    #[inline(always)]
    pub fn new(
        maze: &Maze<'_>,
        one_way: &[Passage],
        mut workspace: &'w mut [u8],
    ) -> Result<Self, Error> {
        if workspace.len() < Field::size(maze.rows() * maze.columns()) {
            return Err(Error::WorkspaceTooSmall);
        }
        Ok(Self {
            has_goals: false,
            field: Field::new(maze, one_way, &mut workspace)?,
            shape: Shape::of(maze),
        })
    }

    /// Call it after the cost, the walls or the goal bits of a cell have changed.
    ///
    /// # Errors
    ///
    /// [`Error::CellOutside`] or [`Error::OtherMaze`].
    pub fn cell_changed(&mut self, maze: &Maze<'_>, cell: Cell) -> Result<(), Error> {
        let place = self.place(maze, cell)?;
        if self.has_goals {
            if maze.goal_bits != 0 {
                self.field
                    .set_goal(place.at, maze.byte(cell) & maze.goal_bits != 0);
            }
            self.field.queue.rewind();
            self.doubt(place);
            for next in Move::ALL
                .into_iter()
                .filter_map(|way| place.beside(maze, way))
            {
                self.doubt(next);
            }
        }
        Ok(())
    }

    /// Takes the goals of the maze that the next calls get, which refills the map.
    pub fn goals_changed(&mut self) {
        self.field.clear();
        self.has_goals = false;
    }

    /// As [`DistanceMap::advise`](super::DistanceMap::advise).
    ///
    /// # Errors
    ///
    /// Also [`Error::CostsTooLarge`], if no way is found below `u32::MAX` and one may cost more, or if its cost does
    /// not fit a `usize`.
    pub fn advise(
        &mut self,
        maze: &Maze<'_>,
        from: Cell,
        heading: Option<Move>,
        budget: u32,
    ) -> Result<Advice, Error> {
        let place = self.place(maze, from)?;
        let (is_limited, mut budget) = (budget != UNLIMITED, Budget::new(budget));
        loop {
            // A wall has no key, so the way out of one is known when no cell that waits could give a cheaper one.
            let advice = self
                .is_repaired()
                .then(|| self.best_move(maze, place, heading));
            match advice {
                Some(_) if self.field.is_goal(place.at) && !maze.is_wall(from) => {
                    return Ok(Advice::Arrived);
                }
                Some((cost, Some(direction))) if cost <= self.field.queue.floor() => {
                    let distance = cost.try_into().or(Err(Error::CostsTooLarge))?;
                    return Ok(Advice::Go {
                        direction,
                        distance,
                    });
                }
                Some(_) if self.field.queue.floor() == FAR && self.field.has_overflowed => {
                    return Err(Error::CostsTooLarge);
                }
                Some(_) if self.field.queue.floor() == FAR => return Ok(Advice::NoPath),
                _ => {}
            }
            // The answer can change only when the floor does.
            let floor = advice.map(|_| self.field.queue.floor());
            while self.is_repaired().then(|| self.field.queue.floor()) == floor {
                if is_limited && !budget.spend() {
                    return Ok(Advice::Paused);
                }
                self.step(maze)?;
            }
        }
    }

    fn place(&self, maze: &Maze<'_>, cell: Cell) -> Result<Place, Error> {
        self.shape.check(maze)?;
        maze.contains(cell)
            .then(|| Place::of(maze, cell))
            .ok_or(Error::CellOutside)
    }

    fn is_repaired(&self) -> bool {
        self.has_goals && self.field.queue.is_empty(DOUBTFUL) && self.field.queue.is_empty(SHORE)
    }

    fn doubt(&mut self, place: Place) {
        self.field.detach(place.at);
        self.field.queue.append(DOUBTFUL, place.at);
    }

    fn step(&mut self, maze: &Maze<'_>) -> Result<(), Error> {
        if !self.has_goals {
            self.field.add_goals(maze, |_| 0)?;
            self.has_goals = true;
        } else if let Some(at) = self.field.queue.pop(DOUBTFUL) {
            let place = Place::numbered(maze, at);
            self.field.queue.append(SHORE, at);
            if self.sound_key(maze, place) > self.field.key(at) {
                self.field.queue.set_key(at, FAR);
                for next in Move::ALL
                    .into_iter()
                    .filter_map(|way| place.beside(maze, way))
                {
                    if self.field.key(next.at) != FAR {
                        self.doubt(next);
                    }
                }
            }
        } else if let Some(at) = self.field.queue.pop(SHORE) {
            let key = self.sound_key(maze, Place::numbered(maze, at));
            self.field.queue.set_key(at, FAR);
            if key != FAR {
                self.field.offer(at, key);
            }
        } else {
            self.field.step(maze)?;
        }
        Ok(())
    }

    /// The key that a cell's neighbours give it.
    fn sound_key(&mut self, maze: &Maze<'_>, place: Place) -> u32 {
        match self.field.is_goal(place.at) {
            true => 0,
            false if maze.is_wall(place.cell) => FAR,
            false => self.best_move(maze, place, None).0,
        }
    }

    /// The least cost of a way that the keys show, and of its first moves the one with the fewest turns. The `place` may
    /// be a wall.
    fn best_move(
        &mut self,
        maze: &Maze<'_>,
        place: Place,
        heading: Option<Move>,
    ) -> (u32, Option<Move>) {
        let (mut best, mut fewest_turns) = ((FAR, None), 0);
        for way in Move::ALL {
            let Some(next) = place.beside(maze, way) else {
                continue;
            };
            if self.field.key(next.at) == FAR
                || self.field.forbids(way, next)
                || !maze.joins(byte_if_open(maze, place.cell), way, maze.byte(next.cell))
            {
                continue;
            }
            let (cost, turns) = (
                self.field.through(maze, next),
                way.quarter_turns_from(heading),
            );
            self.field.has_overflowed |= cost == FAR;
            if (cost, turns) < (best.0, fewest_turns) {
                best = (cost, Some(way));
                fewest_turns = turns;
            }
        }
        best
    }
}
