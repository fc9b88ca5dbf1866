//! What a robot asks of a [`Maze`](crate::Maze): which way to go while it explores, and the fastest
//! route once it knows the walls, with or without diagonals. [`CostMap`] and [`Router::with_costs`] answer the same where cells
//! have costs, or passages are one-way.
//!
//! All take the maze anew with each call and keep no borrow of it, so a robot can record a wall
//! between two calls. All go by a budget of steps. The manual for them is
//! `docs/routes.md`.
//!
//! ```
//! use ratmaze::route::{Advice, DistanceMap, UNLIMITED};
//! use ratmaze::{Cell, Maze, Move};
//!
//! let mut cells = [[1; 3]; 3];
//! let mut workspace = [0; DistanceMap::workspace_size(3, 3).unwrap()];
//! let mut map = DistanceMap::new(&Maze::from_grid(&cells)?, &mut workspace)?;
//! let (here, heading) = (Cell::new(0, 0), Some(Move::Right));
//! let advice = map.advise(&Maze::from_grid(&cells)?, here, heading, UNLIMITED)?;
//! assert_eq!(advice, Advice::Go { direction: Move::Right, distance: 4 });
//!
//! cells[0][1] = 0;
//! let maze = Maze::from_grid(&cells)?;
//! map.cell_changed(&maze, Cell::new(0, 1))?;
//! let advice = map.advise(&maze, here, heading, UNLIMITED)?;
//! assert_eq!(advice, Advice::Go { direction: Move::Down, distance: 4 });
//! # Ok::<(), ratmaze::Error>(())
//! ```

// The state is `repr(C)` only to keep its small fields first, where a small core reaches them in one
// instruction. No layout here is a promise.

#![deny(unsafe_code)]

#[cfg(roomy)]
mod aimed;
mod chooser;
mod cost_map;
mod costs;
mod diagonal;
mod fastest;
mod flood;
mod grid;
mod levels;
mod map;
mod motions;
#[cfg(feature = "ffi")]
mod own_walls;
mod repair;
mod router;
mod straights;
mod words;

pub use crate::budget::UNLIMITED;
pub use cost_map::CostMap;
pub use costs::Costs;
pub use diagonal::{Bends, DiagonalCosts};
pub use fastest::Route;
pub use map::{Advice, DistanceMap};
pub use motions::{Motion, MotionKind, Motions};
pub use router::{DiagonalRouter, Router};
pub use straights::{Straight, Straights};

#[cfg(feature = "ffi")]
pub(crate) use {chooser::RouteSearch, diagonal::FastestDiagonal, fastest::Fastest};
