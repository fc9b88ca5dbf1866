//! A robot's questions, in a workspace that is found for them.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

use super::{Maze, Path};
use crate::route::{
    Advice, Bends, Costs, DiagonalCosts, DiagonalRouter, DistanceMap, Route, Router, UNLIMITED,
};
use crate::workspace::reserve;
use crate::{Cell, Error, Move, Rules};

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
    /// As [`Costs::new`], or with the table of diagonals and the bends as [`DiagonalCosts::new`].
    pub fn new(
        straights: &'c [u32],
        turn: u32,
        smooth: Option<(&'c [u32], Bends)>,
    ) -> Result<Self, Error> {
        match smooth {
            Some((diagonals, bends)) => {
                DiagonalCosts::new(straights, diagonals, bends, turn).map(Self::Diagonal)
            }
            None => Costs::new(straights, turn).map(Self::Square),
        }
    }
}

impl Maze {
    /// The path that costs least and its cost, or `None` if there is no path. With no `heading`,
    /// the first move is free of turns.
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
    /// [`Error::NoGoal`], [`Error::HasArrows`], or as [`Router::new`].
    pub fn route(
        &self,
        costs: Costs<'_>,
        heading: Option<Move>,
    ) -> Result<Option<(Path, u32)>, Error> {
        self.route_by(RouteCosts::Square(costs), heading, || Continue(()))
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
    /// [`Error::NoGoal`], [`Error::HasArrows`], or as [`DiagonalRouter::poll`].
    pub fn diagonal_route(
        &self,
        costs: DiagonalCosts<'_>,
        heading: Option<Move>,
    ) -> Result<Option<(Path, u32)>, Error> {
        self.route_by(RouteCosts::Diagonal(costs), heading, || Continue(()))
    }

    /// For each row and column, the moves to the nearest goal, or `None` if there is no way.
    ///
    /// ```
    /// let maze = ratmaze::owned::Maze::new([[1, 0], [1, 1]])?;
    /// assert_eq!(maze.distances()?, [[Some(2), None], [Some(1), Some(0)]]);
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NoGoal`], [`Error::HasArrows`], or [`Error::WorkspaceTooSmall`] if the heap is too small.
    pub fn distances(&self) -> Result<Vec<Vec<Option<usize>>>, Error> {
        let maze = &self.for_robot()?;
        let size = DistanceMap::workspace_size(self.rows(), self.columns());
        let workspace = &mut reserve(size.ok_or(Error::BadSize)?, 0)?;
        let mut map = DistanceMap::new(maze, workspace)?;
        let mut distance = |cell| {
            Ok(match map.advise(maze, cell, None, UNLIMITED)? {
                Advice::Go { distance, .. } => maze.is_open(cell).then_some(distance),
                Advice::Arrived => Some(0),
                Advice::NoPath | Advice::Paused => None,
            })
        };
        let row = |row| {
            (0..self.columns())
                .map(|column| distance(Cell::new(row, column)))
                .collect()
        };
        (0..self.rows()).map(row).collect()
    }

    /// Either kind of route. It calls `listener` now and then, and fails with [`Error::Stopped`] if that breaks.
    pub fn route_by(
        &self,
        costs: RouteCosts<'_>,
        heading: Option<Move>,
        mut listener: impl FnMut() -> ControlFlow<()>,
    ) -> Result<Option<(Path, u32)>, Error> {
        let (maze, rows, columns) = (&self.for_robot()?, self.rows(), self.columns());
        // The two routers have these calls in common, but no trait.
        macro_rules! find {
            ($router:ident, $costs:expr) => {{
                let size =
                    $router::workspace_size(rows, columns).ok_or(Error::WorkspaceTooSmall)?;
                let workspace = &mut reserve(size, 0)?;
                let mut router = $router::new(maze, $costs, heading, workspace)?;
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
            RouteCosts::Square(costs) => find!(Router, costs),
            RouteCosts::Diagonal(costs) => find!(DiagonalRouter, costs),
        }
    }

    /// The maze for a route or a distance map, which know no rules.
    fn for_robot(&self) -> Result<crate::Maze<'_>, Error> {
        self.check_goal(&Rules::new())?;
        if self.slopes().is_empty() {
            Ok(self.borrowed())
        } else {
            Err(Error::HasArrows)
        }
    }
}
