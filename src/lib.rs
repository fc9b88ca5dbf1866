//! List or count the simple paths through a grid maze, with no heap.
//!
//! A path leaves the start, moves one cell at a time through open cells, never repeats a cell, and
//! ends on the first goal it reaches. It is written as its moves: `D` down, `L` left, `R` right,
//! `U` up. Rows and columns count from zero at the top left. A maze with no path is not an error.
//!
//! | To | Use |
//! | --- | --- |
//! | list the paths of an n x n grid, 2 <= n <= 5 | [`find_paths`], [`small`] |
//! | the same for any grid of up to 16x16 | [`grid_paths`] |
//! | describe any rectangle, its start and its goals | [`Maze`], or [`text`] to read one |
//! | list its paths, alphabetically or shortest first | [`list`] |
//! | count them, in all, by length or by cell; find any, the k-th, a longest or a random one | [`count`] |
//! | ask for tours, loops, other ends, cells in order, passages, lengths or only the shortest paths | [`Rules`] |
//! | guide a robot while it explores, and find its fastest or cheapest route | [`route`] |
//! | see which algorithm answered, and why | [`method`] |
//! | draw a maze and a path, as text or SVG | [`picture`] |
//!
//! With a heap, turn on the feature `alloc` and begin at the module `owned`, which needs no
//! workspace. The feature `ffi` exports the C ABI of `include/ratmaze.h`, and `defmt` lets firmware
//! log mazes, paths, routes and errors.

#![cfg_attr(not(test), no_std)]
#![deny(missing_docs)]
// To read program memory. Rust builds for AVR only with its unstable features on.
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]
// Some helpers serve only the extra methods, the threads or C. A host's build finds any that serve nothing.
#![cfg_attr(any(test, not(threaded)), allow(dead_code, unused_imports))]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(test)]
extern crate self as ratmaze;
#[cfg(feature = "threads")]
extern crate std;

mod budget;
mod cell;
pub mod count;
mod error;
// The unit tests also link the library itself, which has the C symbols already.
#[cfg(all(feature = "ffi", not(test)))]
mod ffi;
mod fill;
mod heap;
pub mod list;
mod maze;
pub mod method;
mod moves;
#[cfg(any(feature = "alloc", all(feature = "ffi", roomy)))]
pub mod notes;
#[cfg(feature = "alloc")]
pub mod owned;
pub mod picture;
mod problem;
mod request;
pub mod route;
mod rules;
pub mod small;
mod storage;
pub mod text;
mod workspace;

pub use cell::{Cell, MAX_SIDE};
pub use error::Error;
pub use fill::Fill;
pub use list::{grid_paths, grid_workspace_size};
pub use maze::{Layout, Maze, WallBits};
pub use moves::{Move, Moves};
pub use rules::{Passage, Rule, Rules, Via};
pub use small::find_paths;
pub use workspace::init_workspace;

#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../docs/rust.md")]
struct RustPage;

#[cfg(doctest)]
#[doc = include_str!("../docs/firmware.md")]
struct FirmwarePage;

#[cfg(all(doctest, feature = "alloc"))]
#[doc = include_str!("../tests/released_manual.md")]
struct ReleasedManual;
