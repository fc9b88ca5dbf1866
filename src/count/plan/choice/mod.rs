//! The orders that go by junctions, and the choice between all methods.

pub(crate) mod beam;
pub(crate) mod hopeless;
pub(crate) mod planner;
pub(crate) mod wavefront;
