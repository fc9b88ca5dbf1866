//! The questions. Most say what a sweep is to keep, and put the blocks' answers together. `index` and `find` use
//! other questions, and have choosers of their own.

pub(crate) mod bits;
#[cfg(feature = "alloc")]
pub(crate) mod dead_end;
pub(crate) mod find;
pub(crate) mod heat;
pub(crate) mod index;
pub(crate) mod lengths;
pub(crate) mod longest;
pub(crate) mod sample;
mod terms;
pub(crate) mod total;
