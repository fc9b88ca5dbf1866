//! The fastest route, for Rust callers.

use super::Costs;
use super::fastest::{Fastest, Route};
use crate::workspace::debug_without_workspace;
use crate::{Error, Maze, Move};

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
    search: Fastest<'w>,
    table: &'c [u32],
}

debug_without_workspace!(Router<'_, '_>);

impl<'c, 'w> Router<'c, 'w> {
    /// The bytes of workspace that a search needs, or `None` for a size that no maze can have.
    pub const fn workspace_size(rows: usize, columns: usize) -> Option<usize> {
        match crate::maze::check_size(rows, columns) {
            Ok(()) => Some(Fastest::bytes(rows * columns)),
            Err(_) => None,
        }
    }

    /// Leaves all the work to [`poll`](Self::poll). With no `heading`, the first move is free of
    /// turns.
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceTooSmall`], or [`Error::CostsTooLarge`] unless a straight of one move and a
    /// turn, for every cell of the maze, cost less than `u32::MAX`.
    pub fn new(
        maze: &Maze<'_>,
        costs: Costs<'c>,
        heading: Option<Move>,
        workspace: &'w mut [u8],
    ) -> Result<Self, Error> {
        Ok(Self {
            search: Fastest::new(maze, costs.rates, heading, workspace)?,
            table: costs.table,
        })
    }

    /// Searches for at most `budget` steps, or [`UNLIMITED`](super::UNLIMITED). The answer repeats.
    ///
    /// Each wall of `maze` is read once, in the first steps. The route may miss one that is recorded
    /// after the search began, so begin again to be sure of it.
    ///
    /// # Errors
    ///
    /// [`Error::BadCell`], or [`Error::OtherMaze`] unless the maze has the same size as at first
    /// and allows the same moves.
    pub fn poll(&mut self, maze: &Maze<'_>, budget: u32) -> Result<Route<'_>, Error> {
        self.search.reading.check(maze)?;
        self.search.poll(maze, self.table, budget)
    }
}
