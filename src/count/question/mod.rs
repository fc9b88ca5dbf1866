//! The questions. Each says what a sweep is to keep, and puts the blocks' answers together.

pub(crate) mod bits;
pub(crate) mod drawing;
pub(crate) mod heat;
pub(crate) mod index;
pub(crate) mod lengths;
pub(crate) mod longest;
pub(crate) mod sample;
mod terms;
pub(crate) mod total;
