//! The maze as the solvers see it: passages, marks, and the parts that paths can use.

#![forbid(unsafe_code)]

mod board;
pub(crate) mod marks;
mod prune;
mod region;
mod ways;

pub(crate) use board::Board;
pub(crate) use prune::prune;
pub(crate) use region::Region;
pub(crate) use ways::Ways;
