//! The orders that go by junctions or by moves, and the choice between all methods.

pub(crate) mod beam;
pub(crate) mod by_moves;
pub(crate) mod hopeless;
pub(crate) mod planner;
pub(crate) mod wavefront;
