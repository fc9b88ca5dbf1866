//! A robot's questions, in a workspace that is found for them.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

use super::{Maze, Path};
use crate::problem::field::Field;
use crate::route::{Bends, Costs, DiagonalCosts, DiagonalRouter, Route, Router};
use crate::workspace::reserve;
use crate::{Error, Move, Passage, Rules};

/// The steps between two calls of a route's listener.
const STEPS: u32 = 1 << 12;

/// Either kind of costs, for [`Maze::route_by`].
#[derive(Clone, Copy, Debug)]
pub enum RouteCosts<'c> {
    /// For a robot that turns on the spot.
    Square(Costs<'c>),
    /// For one that cuts staircases as diagonals.
    Diagonal(DiagonalCosts<'c>),
}

impl<'c> RouteCosts<'c> {
    /// The costs for a `maze`: as [`Costs::new`], or with no `straights` as [`Costs::of_turns`]. With the table of diagonals
    /// and the bends, as [`DiagonalCosts::new`].
    pub fn new(
        maze: &Maze,
        straights: Option<&'c [u32]>,
        turn: u32,
        smooth: Option<(&'c [u32], Bends)>,
    ) -> Result<Self, Error> {
        match (smooth, straights) {
            (Some((diagonals, bends)), _) => {
                DiagonalCosts::new(straights.unwrap_or(&[1]), diagonals, bends, turn)
                    .map(Self::Diagonal)
            }
            (None, Some(straights)) => {
                Costs::for_maze(&maze.borrowed(), straights, turn).map(Self::Square)
            }
            (None, None) => Ok(Self::Square(Costs::of_turns(turn))),
        }
    }
}

impl Maze {
    /// The path that costs least and its cost, or `None` if there is no path. With no `heading`,
    /// the first move is free of turns. If the cells have [costs](Self::from_costs), those count too.
    ///
    /// ```
    /// use ratmaze::{Move, owned::Maze, route::Costs};
    ///
    /// let route = Maze::new([[1; 4]; 3])?.route(Costs::new(&[1], 2)?, Some(Move::Right))?;
    /// assert!(route.is_some_and(|(path, cost)| path == "RRRDD" && cost == 5 + 2));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NoGoal`], [`Error::HasClues`], or as [`Router::with_costs`].
    pub fn route(
        &self,
        costs: Costs<'_>,
        heading: Option<Move>,
    ) -> Result<Option<(Path, u32)>, Error> {
        self.route_by(RouteCosts::Square(costs), heading, &[], || Continue(()))
    }

    /// The same for a robot that cuts staircases as diagonals.
    ///
    /// ```
    /// use ratmaze::owned::Maze;
    /// use ratmaze::route::{DiagonalCosts, Motions};
    ///
    /// let costs = DiagonalCosts::new(&[10], &[7], [0, 7, 7, 14, 7].into(), 0)?;
    /// let (path, cost) = Maze::new([[1; 4]; 4])?.diagonal_route(costs, None)?.unwrap();
    /// assert_eq!((Motions::new(&path, None)?.count(), cost), (5, 48));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NoGoal`], [`Error::HasClues`], [`Error::HasCosts`], [`Error::OneWayWithDiagonals`], or as [`DiagonalRouter::poll`].
    pub fn diagonal_route(
        &self,
        costs: DiagonalCosts<'_>,
        heading: Option<Move>,
    ) -> Result<Option<(Path, u32)>, Error> {
        self.route_by(RouteCosts::Diagonal(costs), heading, &[], || Continue(()))
    }

    /// For each row and column, the moves to the nearest goal, or `None` if there is no way. If the cells have
    /// [costs](Self::from_costs), it is the cost of the cheapest way.
    ///
    /// ```
    /// let maze = ratmaze::owned::Maze::new([[1, 0], [1, 1]])?;
    /// assert_eq!(maze.distances()?, [[Some(2), None], [Some(1), Some(0)]]);
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NoGoal`], [`Error::HasClues`], [`Error::CostsTooLarge`], or [`Error::WorkspaceTooSmall`] if the heap is too small.
    pub fn distances(&self) -> Result<Vec<Vec<Option<usize>>>, Error> {
        self.distances_by(&[])
    }

    /// The same, with passages that may be used only `one_way`.
    pub fn distances_by(&self, one_way: &[Passage]) -> Result<Vec<Vec<Option<usize>>>, Error> {
        let one_way = &self.one_way_for_robot(one_way)?;
        let (maze, workspace) = (
            &self.borrowed(),
            &mut reserve(Field::size(self.cell_count()), 0)?,
        );
        let field = Field::filled(maze, one_way, None, &mut &mut workspace[..])?;
        let distance = |row, column| match maze.is_open((row, column).into()) {
            true => Ok(field
                .distance(row * self.columns() + column)?
                .map(|cost| cost as usize)),
            false => Ok(None),
        };
        let row = |row| {
            (0..self.columns())
                .map(|column| distance(row, column))
                .collect()
        };
        (0..self.rows()).map(row).collect()
    }

    /// Either kind of route, with passages that may be used only `one_way`. It calls `listener` now and then, and fails
    /// with [`Error::Stopped`] if that breaks.
    pub fn route_by(
        &self,
        costs: RouteCosts<'_>,
        heading: Option<Move>,
        one_way: &[Passage],
        mut listener: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Option<(Path, u32)>, Error> {
        let (maze, one_way) = (&self.borrowed(), &self.one_way_for_robot(one_way)?);
        // The two routers have these calls in common, but no trait.
        macro_rules! find {
            ($size:path, $new:path, $($argument:expr),+) => {{
                let size = $size(self.rows(), self.columns()).ok_or(Error::WorkspaceTooSmall)?;
                let workspace = &mut reserve(size, 0)?;
                let mut router = $new(maze, $($argument),+, heading, workspace)?;
                loop {
                    match router.poll(maze, STEPS)? {
                        Route::Found { path, cost } => {
                            return Ok(Some((Path::new(self.start(), path), cost)));
                        }
                        Route::NoPath => return Ok(None),
                        Route::Paused if listener().is_break() => return Err(Error::Stopped),
                        Route::Paused => {}
                    }
                }
            }};
        }
        match costs {
            RouteCosts::Square(costs) => find!(
                Router::quick_workspace_size,
                Router::with_costs,
                one_way,
                costs
            ),
            RouteCosts::Diagonal(_) if !one_way.is_empty() => Err(Error::OneWayWithDiagonals),
            RouteCosts::Diagonal(costs) => {
                find!(DiagonalRouter::workspace_size, DiagonalRouter::new, costs)
            }
        }
    }

    /// The `given` one-way passages and its own, if it is a maze that has routes and distances.
    fn one_way_for_robot(&self, given: &[Passage]) -> Result<Vec<Passage>, Error> {
        self.check_goal(&Rules::new())?;
        match self.clues {
            Some(_) => Err(Error::HasClues),
            None => Ok([given, self.slopes()].concat()),
        }
    }
}
