//! The maze as the solvers see it: passages, marks, and the parts that paths can use.

#![forbid(unsafe_code)]

mod board;
#[cfg(roomy)]
mod distances;
pub(crate) mod marks;
mod prune;
mod region;
mod ways;

pub(crate) use board::Board;
#[cfg(roomy)]
pub(crate) use distances::Distances;
pub(crate) use prune::prune;
pub(crate) use region::Region;
pub(crate) use ways::Ways;
