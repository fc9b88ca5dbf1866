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
//! The method and its costs are in `docs/counting.md`.

#![deny(unsafe_code)]

pub(crate) mod asked;
mod counter;
#[cfg_attr(not(threaded), path = "../absent/crew.rs")]
mod crew;
mod driver;
mod measure;
mod meter;
mod modulus;
mod number;
mod path_index;
mod plan;
#[cfg(feature = "threads")]
mod pool;
mod puzzle;
pub(crate) mod question;
#[cfg(roomy)]
mod share;
mod spec;
mod stop;
mod sweep;
mod tally;
#[cfg(all(test, roomy))]
mod tests;
mod threads;
mod workspace;

pub use crate::problem::puzzle::Obstacle;
pub use counter::Counter;
pub use meter::Progress;
pub use modulus::MAX_MODULUS;
pub use number::Count;
pub use path_index::PathIndex;
#[cfg(feature = "threads")]
pub use pool::Pool;
pub use question::heat::Heat;
pub use question::lengths::Lengths;
pub use question::sample::{Random, Sampler, Seed};
pub use stop::MAX_FRONTIER;
pub use threads::Threads;
pub(crate) use {driver::Plain, meter::Meter};

#[cfg(any(feature = "ffi", feature = "alloc"))]
pub(crate) use question::sample::Urn;
#[cfg(feature = "alloc")]
pub(crate) use {number::count_is_number, path_index::Number};
