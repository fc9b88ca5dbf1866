//! Questions about all the paths of a [`Maze`](crate::Maze) that are answered without listing them: how many
//! there are, in all, of each length or through each cell; which has an index, which is longest, one at
//! random, and any one.
//!
//! ```
//! use ratmaze::count::Counter;
//!
//! let maze = ratmaze::Maze::from_grid(&[[1; 5]; 5])?;
//! let mut workspace = [0; 4096];
//! assert_eq!(Counter::new(&maze, &mut workspace).count()?.to_u64()?, 8512);
//! assert_eq!(Counter::new(&maze, &mut workspace).nth(1)?, "DDDDRRRULLURRRDD");
//! assert_eq!(Counter::new(&maze, &mut workspace).index_of("DDDDRRRULLURRRDD")?.to_u64()?, 1);
//! # Ok::<(), ratmaze::Error>(())
//! ```
//!
//! The manual is `docs/counting.md`, and `docs/methods.md` explains the sweep.

#![deny(unsafe_code)]

mod chooser;
mod construct;
mod context;
mod counter;
#[cfg_attr(not(threaded), path = "crew_absent.rs")]
mod crew;
mod drawing;
mod loaded;
mod measure;
mod modulus;
mod number;
mod path_index;
mod plan;
#[cfg(feature = "threads")]
mod pool;
mod prefix;
mod puzzle;
pub(crate) mod question;
mod random;
#[cfg(roomy)]
mod share;
mod shortest;
mod spec;
mod stop;
mod sweep;
mod tally;
#[cfg(all(test, roomy))]
mod tests;
mod threads;
mod workspace;

pub use crate::problem::puzzle::Obstacle;
pub use context::Progress;
pub use counter::Counter;
pub use modulus::MAX_MODULUS;
pub use number::Count;
pub use path_index::PathIndex;
#[cfg(feature = "threads")]
pub use pool::Pool;
pub use question::heat::Heat;
pub use question::lengths::Lengths;
pub use question::sample::Sampler;
pub use random::{Random, Seed};
pub use stop::MAX_FRONTIER;
pub use threads::Threads;

#[cfg(feature = "ffi")]
pub(crate) use loaded::Task;
#[cfg(any(feature = "ffi", feature = "alloc"))]
pub(crate) use {context::Context, question::sample::SamplerState};
#[cfg(feature = "alloc")]
pub(crate) use {number::count_is_number, path_index::Number};
