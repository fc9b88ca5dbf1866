//! What to tell a user besides an answer: that a maze may not be the one that was meant, why it has no path, and why a
//! question was refused. Every language gets its sentences here, and only the spelling of an option differs.
//!
//! In Rust, begin at `owned::Maze::notes`. The sentences need neither a heap nor `core::fmt`, so C has them too.

#![forbid(unsafe_code)]
#![cfg_attr(not(feature = "alloc"), allow(dead_code))]

mod doubts;
mod no_path;
mod origin;
mod refusal;
mod subject;
mod writer;

pub use writer::Spelling;
pub(crate) use {no_path::Blame, origin::Origin, subject::Subject, writer::Writer};
