//! Counting the paths of a [`Maze`] without listing them, and going between a path and its index.
//!
//! ```
//! use ratmaze::count::Counter;
//!
//! let maze = ratmaze::Maze::from_grid(&[[1; 5]; 5])?;
//! let mut workspace = [0; 4096];
//! assert_eq!(Counter::new(&maze, &mut workspace).count()?.to_u64()?, 8512);
//! assert_eq!(Counter::new(&maze, &mut workspace).nth("1")?, "DDDDRRRULLURRRDD");
//! assert_eq!(Counter::new(&maze, &mut workspace).index_of("DDDDRRRULLURRRDD")?.to_u64()?, 1);
//! # Ok::<(), ratmaze::Error>(())
//! ```
//!
//! The method and its costs are in `docs/counting.md`.

#![deny(unsafe_code)]

mod chain;
#[cfg(roomy)]
mod digits;
mod down_right;
#[cfg(roomy)]
mod endings;
mod frontier;
mod hashed;
mod index;
mod job;
mod meter;
mod number;
mod plan;
#[cfg(roomy)]
mod ranked;
mod step;
mod table;
mod tally;

use core::fmt;
use core::ops::ControlFlow;

pub use frontier::MAX_FRONTIER;
pub use meter::Progress;
pub use number::Count;

use crate::{Error, Maze, Moves};
pub(crate) use job::Job;

/// One question about a maze, and the workspace to answer it in.
///
/// How much workspace an answer needs is not known beforehand. It may have any alignment and
/// content, and only the part in use is touched. Every answer is exact; otherwise the call fails
/// with [`Error::WorkspaceTooSmall`], [`Error::FrontierTooWide`], [`Error::BadCell`] or
/// [`Error::Stopped`].
#[must_use]
pub struct Counter<'a, 'w> {
    job: Job<'a, 'w>,
}

impl fmt::Debug for Counter<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter")
            .field("maze", self.job.maze)
            .finish_non_exhaustive()
    }
}

impl<'a, 'w> Counter<'a, 'w> {
    /// Does no work yet.
    pub fn new(maze: &'a Maze<'a>, workspace: &'w mut [u8]) -> Self {
        Self {
            job: Job::new(maze, workspace),
        }
    }

    /// Calls `listener` now and then during the work. If it breaks, the call fails with
    /// [`Error::Stopped`].
    pub fn on_progress(
        mut self,
        listener: &'a mut impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Self {
        self.job.listen(listener);
        self
    }

    /// The number of paths.
    ///
    /// # Errors
    ///
    /// See [`Counter`].
    pub fn count(mut self) -> Result<Count<'w>, Error> {
        self.job.count()
    }

    /// The path with `index` paths before it in alphabetical order. `index` is decimal digits.
    ///
    /// # Errors
    ///
    /// [`Error::BadNumber`], [`Error::NoSuchPath`], or see [`Counter`].
    pub fn nth(mut self, index: impl AsRef<[u8]>) -> Result<Moves<'w>, Error> {
        self.job.nth(index.as_ref())
    }

    /// The number of paths before `path` in alphabetical order.
    ///
    /// # Errors
    ///
    /// [`Error::NotAPath`], or see [`Counter`].
    pub fn index_of(mut self, path: impl AsRef<[u8]>) -> Result<Count<'w>, Error> {
        self.job.index_of(path.as_ref())
    }
}
