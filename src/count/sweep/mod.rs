//! The engines. They run a plan, and know no question.

pub(crate) mod acyclic;
pub(crate) mod hashed;
pub(crate) mod puzzle;
pub(crate) mod stepper;
pub(crate) mod table;
pub(crate) mod walks;

pub(crate) mod head;
#[cfg(roomy)]
pub(crate) mod ranked;
#[cfg_attr(not(threaded), path = "shards_absent.rs")]
mod shards;
