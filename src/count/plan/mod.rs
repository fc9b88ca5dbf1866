//! How to sweep a region: by which method, and in what order. A plan is plain data.

pub(crate) mod estimate;
pub(crate) mod lines;
pub(crate) mod order;

#[cfg_attr(not(roomy), path = "choice_absent.rs")]
pub(crate) mod choice;
pub(crate) mod growth;
#[cfg_attr(not(roomy), path = "ranked_absent.rs")]
pub(crate) mod ranked;
