//! Each method by itself. The public API picks one, so only these tests can run them all.

mod plans;
mod ranked;
pub(super) mod sketch;
