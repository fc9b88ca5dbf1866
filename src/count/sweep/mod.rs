//! The engines. They run a plan, and know no question.

pub(crate) mod downhill;
pub(crate) mod hashed;
pub(crate) mod table;

#[cfg_attr(not(roomy), path = "../../absent/ranked_sweep.rs")]
pub(crate) mod ranked;
