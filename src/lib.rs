//! List or count the simple paths through a grid maze, with no heap.

#![no_std]
#![deny(missing_docs)]

mod board;
pub mod count;
mod error;
#[cfg(feature = "ffi")]
mod ffi;
pub mod list;
mod maze;
mod moves;
pub mod small;
pub mod text;
mod workspace;

pub use error::Error;
pub use maze::{Cell, Layout, MAX_SIDE, Maze, WallBits};
pub use moves::{Fill, Move, Moves};
pub use small::find_paths;
