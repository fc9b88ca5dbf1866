//! How to sweep a region: by which method, and in what order. A plan is plain data.

pub(crate) mod estimate;
pub(crate) mod lines;
pub(crate) mod order;

#[cfg_attr(not(roomy), path = "../../absent/choice.rs")]
pub(crate) mod choice;
#[cfg_attr(not(roomy), path = "../../absent/growth.rs")]
pub(crate) mod growth;
#[cfg_attr(not(roomy), path = "../../absent/ranked_plan.rs")]
pub(crate) mod ranked;
