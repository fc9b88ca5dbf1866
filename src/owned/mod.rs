//! The same questions with a heap: owned mazes and answers, and no workspace to think about. This
//! needs the feature `alloc`.
//!
//! ```
//! use ratmaze::owned::Maze;
//!
//! let maze: Maze = "S..\n.#.\n..G".parse()?;
//! for path in maze.paths() {
//!     println!("{path} goes through {:?}", Vec::from_iter(path.cells()));
//! }
//!
//! let maze = Maze::new(vec![vec![1; 10]; 10])?.with_goals([(9, 9)])?;
//! assert_eq!(maze.count()?, 41_044_208_702_632_496_804);
//! assert_eq!(maze.nth(0)?, "DDDDDDDDDRRRRRRRRR");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

mod count;
mod counter;
mod maze;
mod path;
mod paths;

pub use count::Count;
pub use counter::{Counter, Sampler};
pub use maze::Maze;
pub use path::Path;
pub use paths::Paths;

use alloc::boxed::Box;

use crate::Error;
use crate::workspace::allocate;

/// A workspace of `least` bytes, and as many of the `spare` ones as can be had, by halves.
fn reserve(least: usize, spare: usize) -> Result<Box<[u8]>, Error> {
    (0..=usize::BITS)
        .find_map(|halvings| allocate(least + spare.unbounded_shr(halvings)))
        .ok_or(Error::WorkspaceTooSmall)
}
