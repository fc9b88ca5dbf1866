//! How to sweep a region: by which method, and in what order. A plan is plain data.

pub(crate) mod beam;
pub(crate) mod choice;
pub(crate) mod estimate;
mod growth;
pub(crate) mod lines;
pub(crate) mod order;

#[cfg_attr(not(roomy), path = "../../absent/hopeless.rs")]
pub(crate) mod hopeless;
#[cfg_attr(not(roomy), path = "../../absent/ranked_plan.rs")]
pub(crate) mod ranked;
#[cfg_attr(not(roomy), path = "../../absent/wavefront.rs")]
pub(crate) mod wavefront;
