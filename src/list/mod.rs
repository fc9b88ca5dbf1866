//! Listing the paths of any [`Maze`](crate::Maze), in the caller's workspace.
//!
//! ```
//! use ratmaze::list::{Lister, Options};
//!
//! const OPTIONS: Options = Options::new().shortest_first(true).max_moves(6);
//! let mut workspace = [0; OPTIONS.quick_workspace_size(3, 4).unwrap()];
//! let maze = ratmaze::Maze::from_grid(&[[1, 1, 1, 1], [1, 0, 0, 1], [1, 1, 1, 1]])?;
//!
//! let mut lister = Lister::new(&maze, OPTIONS, &mut workspace)?;
//! while let Some(path) = lister.next_path()? {
//!     assert!(path == "DDRRR" || path == "RRRDD");
//! }
//! # Ok::<(), ratmaze::Error>(())
//! ```

#![deny(unsafe_code)]

mod blocking;
mod bounded;
mod cell_search;
mod cells;
mod cheapest;
mod chooser;
mod faces;
mod halt;
mod lister;
mod neighbours;
mod options;
mod outlook;
mod probe;
mod puzzle;
mod search;
mod sink;
mod tour;
mod trail;
mod watch;

#[cfg(roomy)]
mod batch;
#[cfg_attr(not(roomy), path = "detour_absent.rs")]
mod detour;
#[cfg_attr(not(roomy), path = "junctions_absent.rs")]
mod junctions;
#[cfg_attr(not(roomy), path = "matching_absent.rs")]
mod matching;

pub use crate::budget::UNLIMITED;
pub use faces::{grid_paths, grid_workspace_size};
pub use halt::{Halt, Step};
pub use lister::Lister;
pub use options::Options;

#[cfg(feature = "alloc")]
pub(crate) use junctions::ample_bytes;
#[cfg(feature = "alloc")]
pub(crate) use search::ExplainedSearch;
#[cfg(feature = "ffi")]
pub(crate) use search::Search;
#[cfg(feature = "ffi")]
pub(crate) use sink::{Sink, packer};
