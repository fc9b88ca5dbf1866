//! The board as junctions and the corridors between them.

mod build;
mod junction;
mod survey;

pub(crate) use build::Builder;
pub(crate) use junction::{CLOSED, FREE, Graph, IS_GOAL, Junction, Shape};
pub(crate) use survey::{Lists, Survey};
