//! The engines. They run a plan, and know no question.

pub(crate) mod downhill;
pub(crate) mod hashed;
pub(crate) mod stepper;
pub(crate) mod table;

#[cfg_attr(not(roomy), path = "../../absent/head.rs")]
pub(crate) mod head;
#[cfg_attr(not(roomy), path = "../../absent/ranked_sweep.rs")]
pub(crate) mod ranked;
#[cfg_attr(not(threaded), path = "../../absent/shards.rs")]
mod shards;
