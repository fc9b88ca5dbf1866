//! Each method by itself. The public API picks one, so only these tests can run them all.

#[allow(dead_code)] // These tests use only a part.
#[path = "../../../tests/rust/common/mod.rs"]
mod common;
mod failures;
mod plans;
#[cfg(threaded)]
mod questions;
mod ranked;
pub(super) mod sketch;
