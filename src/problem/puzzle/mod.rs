//! A problem whose rules change its ends, order its cells or tie its passages.
//!
//! `compiled` is all that its solvers read. A `walk` keeps the rules move by move, and a `survey` finds
//! the ground that a sweep must cover, or an obstacle to any path.

mod compiled;
mod loops;
mod survey;
mod walk;

pub(crate) use compiled::{ANYWHERE, Clue, Puzzle};
pub use survey::Obstacle;
pub(crate) use survey::STOP;
pub(crate) use walk::Walk;
