//! List or count the simple paths through a grid maze, with no heap.

#![no_std]
#![deny(missing_docs)]

mod error;
#[cfg(feature = "ffi")]
mod ffi;
mod moves;
pub mod small;

pub use error::Error;
pub use moves::{Fill, Moves};
pub use small::find_paths;
