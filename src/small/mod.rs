//! Rat in a Maze: every path through an n x n grid, 2 <= n <= 5, from top left to bottom right.
//!
//! There is one search and three ways to take its paths, all in alphabetical order: an iterator
//! ([`Maze::paths`]), a callback ([`Maze::for_each`]) and a buffer ([`Maze::fill`]).
//! [`Maze::breadth_first`] is the other classic method.
//!
//! The search never enters a branch from which the exit is cut off, so between two paths it makes
//! at most 24 moves, each with at most one flood fill of a `u32`.

#![forbid(unsafe_code)]

mod breadth_first;
mod cells;
mod maze;
mod path;
mod search;

#[cfg(roomy)]
mod replay;

pub use breadth_first::{BreadthFirst, Partial};
pub use cells::{MAX_MOVES, MAX_SIDE, MIN_SIDE};
#[doc(no_inline)]
pub use heapless::deque::{Deque, DequeView};
pub use maze::{Maze, Paths, find_paths};
pub use path::Path;

/// A buffer for [`Maze::fill`] that is enough for every maze: the open 5x5 fills it.
#[cfg(not(target_pointer_width = "16"))]
pub const MAX_BYTES: usize = 156_944;
/// A queue for [`Maze::breadth_first`] that is enough for every maze: the open 5x5 fills it.
pub const MAX_QUEUE: usize = 3_868;
