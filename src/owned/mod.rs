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
mod heat;
mod maze;
mod notes;
mod parts;
mod path;
mod paths;
mod picture;
mod robot;
mod rules;
mod stalls;

pub use count::Count;
pub use counter::{Counter, Sampler};
pub use heat::Heat;
pub use maze::Maze;
pub use notes::Notes;
pub use parts::{Parts, PlainClues, PlainOrigin};
pub use path::Path;
pub use paths::Paths;
pub use robot::RouteCosts;
pub use rules::{BadValue, Rules};
