//! The tests of the Rust API, as one program. `cargo test --test rust NAME` runs those with NAME in their path.

mod cliffs;
mod common;
mod corridors;
mod costs;
mod count;
mod diagonals;
#[cfg(roomy)]
mod easy;
mod grid;
#[cfg(roomy)]
mod large;
mod list;
mod masks;
#[cfg(roomy)]
mod methods;
mod notes;
mod owned;
mod picture;
mod planar;
mod puzzles;
mod released;
mod route;
mod rules;
mod saved;
mod small;
mod storage;
mod text;
mod threads;
mod tours;
mod workspaces;
