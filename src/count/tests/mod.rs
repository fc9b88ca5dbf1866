//! Each method by itself. The public API picks one, so only these tests can run them all.

#[path = "../../../tests/common/mod.rs"]
mod common;
mod failures;
mod plans;
#[cfg(threaded)]
mod questions;
mod ranked;
pub(super) mod sketch;
