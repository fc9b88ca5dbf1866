//! The maze and the rules as the solvers see them, and what can be told without searching.
//!
//! `loading` compiles the caller's maze and the rules into a [`Board`] and its [`Conditions`]. A
//! listing does so within its budget of steps, and a sweep in one go, as a [`Problem`]. The routes have
//! tables of their own, and fill them in `route::grid`. The rest is what the board shows: its blocks,
//! corridors, colours and distances.

#![deny(unsafe_code)]

pub(crate) mod acyclic;
mod blocks;
mod board;
mod colours;
mod corridors;
pub(crate) mod cover;
mod distances;
pub(crate) mod field;
mod loading;
pub(crate) mod marks;
pub(crate) mod puzzle;
mod region;
pub(crate) mod trim;
mod ways;
mod whole;

pub(crate) mod detours;
#[cfg(roomy)]
pub(crate) mod graph;

pub(crate) use blocks::find_blocks;
pub(crate) use board::Board;
pub(crate) use colours::{Census, colour_of};
pub(crate) use corridors::{Corridor, Junctions, Mouth};
pub(crate) use distances::{Distances, Flood, Queue, Span};
pub(crate) use loading::{Conditions, Loading};
pub(crate) use region::{Outline, Region};
pub(crate) use ways::{Ways, join};
pub(crate) use whole::Problem;
