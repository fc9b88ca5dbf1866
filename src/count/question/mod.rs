//! The questions. Each says what a sweep is to keep, and puts the blocks' answers together.

pub(super) mod bits;
mod drawing;
pub(super) mod index;
pub(super) mod lengths;
pub(super) mod longest;
pub(super) mod sample;
mod terms;
pub(super) mod total;
