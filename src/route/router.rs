//! The fastest route, for Rust callers.

use super::chooser::RouteSearch;
use super::costs::Costs;
use super::diagonal::{DiagonalCosts, FastestDiagonal, MOST_NARROW_CELLS, Tables, most_words};
use super::fastest::{Fastest, Route};
use crate::workspace::debug_without_workspace;
use crate::{Error, Maze, Move, Passage};

/// A search for the path that costs least.
///
/// ```
/// use ratmaze::route::{Costs, Route, Router, UNLIMITED};
/// use ratmaze::{Maze, Move};
///
/// let maze = Maze::from_grid(&[[1; 4]; 3])?;
/// let mut workspace = [0; Router::workspace_size(3, 4).unwrap()];
/// let costs = Costs::new(&[100, 170, 228], 50)?;
/// let mut router = Router::new(&maze, costs, Some(Move::Right), &mut workspace)?;
/// let Route::Found { path, cost } = router.poll(&maze, UNLIMITED)? else { panic!() };
/// assert_eq!((path.as_str(), cost), ("RRRDD", 228 + 50 + 170));
/// # Ok::<(), ratmaze::Error>(())
/// ```
pub struct Router<'c, 'w> {
    search: RouteSearch<'w>,
    table: &'c [u32],
}

debug_without_workspace!(Router<'_, '_>);

impl<'c, 'w> Router<'c, 'w> {
    /// The bytes of workspace that a search needs, or `None` for a size that no maze can have.
    pub const fn workspace_size(rows: usize, columns: usize) -> Option<usize> {
        match crate::maze::check_size(rows, columns) {
            Ok(()) => Some(Fastest::bytes(rows * columns, false)),
            Err(_) => None,
        }
    }

    /// Leaves all the work to [`poll`](Self::poll). With no `heading`, the first move is free of
    /// turns.
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceTooSmall`], [`Error::HasCosts`], or [`Error::CostsTooLarge`] unless a straight of one move and a
    /// turn, for every cell of the maze, cost less than `u32::MAX`.
    pub fn new(
        maze: &Maze<'_>,
        costs: Costs<'c>,
        heading: Option<Move>,
        workspace: &'w mut [u8],
    ) -> Result<Self, Error> {
        Ok(Self {
            search: RouteSearch::Fastest(Fastest::new(
                maze,
                costs.rates,
                heading,
                workspace,
                false,
            )?),
            table: costs.table,
        })
    }

    /// The bytes for [`compact`](Self::compact).
    pub const fn compact_workspace_size(rows: usize, columns: usize) -> Option<usize> {
        match crate::maze::check_size(rows, columns) {
            Ok(()) => Some(Fastest::bytes(rows * columns, true)),
            Err(_) => None,
        }
    }

    /// The same search with 16-bit costs, if the maze has up to 1,024 cells. It then needs four bytes a cell.
    ///
    /// # Errors
    ///
    /// As [`new`](Self::new). If the route may cost 65,535 or more,
    /// [`poll`](Self::poll) fails with [`Error::WorkspaceTooSmall`].
    pub fn compact(
        maze: &Maze<'_>,
        costs: Costs<'c>,
        heading: Option<Move>,
        workspace: &'w mut [u8],
    ) -> Result<Self, Error> {
        Ok(Self {
            search: RouteSearch::Fastest(Fastest::new(
                maze,
                costs.rates,
                heading,
                workspace,
                true,
            )?),
            table: costs.table,
        })
    }

    /// The least bytes for [`with_costs`](Self::with_costs).
    pub const fn cost_workspace_size(rows: usize, columns: usize) -> Option<usize> {
        match crate::maze::check_size(rows, columns) {
            Ok(()) => Some(Fastest::bytes_with_costs(rows * columns)),
            Err(_) => None,
        }
    }

    /// The bytes in which [`with_costs`](Self::with_costs) is quickest. A host then aims its search at the start, and is
    /// many times as fast in a large maze.
    pub const fn quick_workspace_size(rows: usize, columns: usize) -> Option<usize> {
        match crate::maze::check_size(rows, columns) {
            Ok(()) => Some(RouteSearch::quick_bytes(rows * columns)),
            Err(_) => None,
        }
    }

    /// The same search in a maze that may have [costs](Maze::from_costs), with passages that a route may use only
    /// `one_way`. A route costs the sum for the cells that it enters, its straights and its turns.
    ///
    /// ```
    /// use ratmaze::route::{Costs, Route, Router, UNLIMITED};
    /// use ratmaze::{Layout, Maze};
    ///
    /// let maze = Maze::from_costs(&[1, 9, 1, 1, 1, 9, 9, 1, 1], Layout::by_rows(3, 3))?;
    /// let mut workspace = [0; Router::cost_workspace_size(3, 3).unwrap()];
    /// let mut router = Router::with_costs(&maze, &[], Costs::of_turns(2), None, &mut workspace)?;
    /// let Route::Found { path, cost } = router.poll(&maze, UNLIMITED)? else { panic!() };
    /// assert_eq!((path.as_str(), cost), ("DRDR", 4 + 3 * 2));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::OneWayOutside`], or as [`new`](Self::new). [`poll`](Self::poll) fails with [`Error::CostsTooLarge`] if
    /// it finds no route below `u32::MAX`, and one may cost more.
    pub fn with_costs(
        maze: &Maze<'_>,
        one_way: &[Passage],
        costs: Costs<'c>,
        heading: Option<Move>,
        workspace: &'w mut [u8],
    ) -> Result<Self, Error> {
        let Costs { table, rates, .. } = costs.in_maze(maze);
        let search = RouteSearch::with_costs(maze, one_way, rates, heading, workspace)?;
        Ok(Self { search, table })
    }

    /// Searches for at most `budget` steps, or [`UNLIMITED`](super::UNLIMITED). The answer repeats.
    ///
    /// The route may miss a wall that is recorded after the search began, so begin again to be sure of it.
    ///
    /// # Errors
    ///
    /// [`Error::BadCell`], or [`Error::OtherMaze`] unless the maze has the same size as at first
    /// and allows the same moves.
    pub fn poll(&mut self, maze: &Maze<'_>, budget: u32) -> Result<Route<'_>, Error> {
        self.search.check(maze)?;
        self.search.poll(maze, self.table, budget)
    }
}

/// A search for the route that costs least for a robot that cuts staircases as diagonals.
///
/// The route never turns back, or the same way three times running. It crosses a cell twice only if
/// leaving out that loop would cost more. Which of several it is depends on neither target nor workspace.
///
/// ```
/// use ratmaze::route::{DiagonalCosts, DiagonalRouter, Route, UNLIMITED};
///
/// let maze = ratmaze::Maze::from_grid(&[[1; 4]; 4])?;
/// let mut workspace = [0; DiagonalRouter::compact_workspace_size(4, 4).unwrap()];
/// let costs = DiagonalCosts::new(&[10], &[7], [0, 7, 7, 14, 7].into(), 0)?;
/// let mut router = DiagonalRouter::new(&maze, costs, None, &mut workspace)?;
/// let Route::Found { path, cost } = router.poll(&maze, UNLIMITED)? else { panic!() };
/// assert_eq!((path.as_str(), cost), ("DRDRDR", 10 + 4 * 7 + 10));
/// # Ok::<(), ratmaze::Error>(())
/// ```
pub struct DiagonalRouter<'c, 'w> {
    search: FastestDiagonal<'w>,
    tables: Tables<'c>,
}

debug_without_workspace!(DiagonalRouter<'_, '_>);

impl<'c, 'w> DiagonalRouter<'c, 'w> {
    /// The bytes of workspace for any maze of this size and any costs, with room for a route of eight
    /// moves a cell. `None` for a size that no maze can have, or if no `usize` holds the number.
    pub const fn workspace_size(rows: usize, columns: usize) -> Option<usize> {
        match crate::maze::check_size(rows, columns) {
            Ok(()) => (rows * columns).checked_mul(64),
            Err(_) => None,
        }
    }

    /// The bytes for any maze of this size, of up to 1,024 cells, whose route costs less than 65,535
    /// and gains nothing by turning about. That holds for a mouse's kind of costs: see `docs/routes.md`.
    pub const fn compact_workspace_size(rows: usize, columns: usize) -> Option<usize> {
        match crate::maze::check_size(rows, columns) {
            // Narrow words have two bytes, and lie in whole wide words, which may need aligning.
            Ok(()) if rows * columns <= MOST_NARROW_CELLS => {
                Some(4 * most_words(rows, columns, false).div_ceil(2) + 3)
            }
            _ => Self::workspace_size(rows, columns),
        }
    }

    /// Leaves all the work to [`poll`](Self::poll). With no `heading`, the first move is free of
    /// turns. The more walls a maze has, the less workspace it needs, so any size may be tried.
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceTooSmall`] or [`Error::HasCosts`].
    pub fn new(
        maze: &Maze<'_>,
        costs: DiagonalCosts<'c>,
        heading: Option<Move>,
        workspace: &'w mut [u8],
    ) -> Result<Self, Error> {
        Ok(Self {
            search: FastestDiagonal::new(maze, costs.rates, heading, workspace)?,
            tables: costs.tables,
        })
    }

    /// As [`Router::poll`].
    ///
    /// # Errors
    ///
    /// Also [`Error::WorkspaceTooSmall`], or [`Error::CostsTooLarge`] if no route is found below
    /// `u32::MAX` and one may cost more.
    pub fn poll(&mut self, maze: &Maze<'_>, budget: u32) -> Result<Route<'_>, Error> {
        self.search.grid.check(maze)?;
        self.search.poll(maze, &self.tables, budget)
    }
}
