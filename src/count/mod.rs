//! Questions about all the paths of a [`Maze`] that are answered without listing them: how many
//! there are, in all or of each length, which has an index, which is longest, and one at random.
//!
//! ```
//! use ratmaze::count::Counter;
//!
//! let maze = ratmaze::Maze::from_grid(&[[1; 5]; 5])?;
//! let mut workspace = [0; 4096];
//! assert_eq!(Counter::new(&maze, &mut workspace).count()?.to_u64()?, 8512);
//! assert_eq!(Counter::new(&maze, &mut workspace).nth(1)?, "DDDDRRRULLURRRDD");
//! assert_eq!(Counter::new(&maze, &mut workspace).index_of("DDDDRRRULLURRRDD")?.to_u64()?, 1);
//! # Ok::<(), ratmaze::Error>(())
//! ```
//!
//! The method and its costs are in `docs/counting.md`.

#![deny(unsafe_code)]

mod chain;
#[cfg(roomy)]
mod deadline;
#[cfg(roomy)]
mod digits;
mod down_right;
mod endings;
mod frontier;
mod hashed;
mod index;
mod job;
mod lengths;
mod longest;
#[cfg(roomy)]
mod measure;
mod meter;
#[cfg(roomy)]
mod methods;
mod modulus;
mod number;
mod plan;
#[cfg(roomy)]
mod ranked;
mod route;
mod sample;
#[cfg(all(test, roomy))]
mod sketch;
mod step;
mod table;
mod tally;
mod walk;

use core::fmt;
use core::ops::ControlFlow;

pub use frontier::MAX_FRONTIER;
pub use index::PathIndex;
pub use lengths::Lengths;
pub use meter::Progress;
pub use modulus::MAX_MODULUS;
pub use number::Count;
pub use sample::{Random, Sampler, Seed};

use crate::{Error, Maze, Moves, Rules};
pub(crate) use job::Job;
#[cfg(any(feature = "ffi", feature = "alloc"))]
pub(crate) use sample::Kept;

/// One question about a maze, and the workspace to answer it in.
///
/// How much workspace an answer needs is not known beforehand. It may have any alignment and
/// content, and only the part in use is touched. Every answer is exact; otherwise the call fails
/// with [`Error::WorkspaceTooSmall`], [`Error::FrontierTooWide`], [`Error::BadCell`],
/// [`Error::Stopped`], or an error of its [`Rules`]. The [module](self) has an example.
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

    /// Asks only about the paths that keep `rules`.
    pub fn rules(mut self, rules: Rules<'a>) -> Self {
        *self.job.rules() = rules;
        self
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

    /// The number of paths modulo any number from 2 to [`MAX_MODULUS`]. On a host that takes one
    /// sweep with one word for each frontier, however large the count.
    ///
    /// ```
    /// # use ratmaze::{Maze, count::Counter};
    /// let (maze, workspace) = (Maze::from_grid(&[[1; 5]; 5])?, &mut [0; 4096]);
    /// assert_eq!(Counter::new(&maze, workspace).count_modulo(1000)?, 512);
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::BadModulus`], or see [`Counter`].
    pub fn count_modulo(mut self, modulus: u64) -> Result<u64, Error> {
        self.job.count_modulo(modulus)
    }

    /// A number of bits that holds the count, found without a sweep. Residues for moduli that share
    /// no factor, and whose product is at least 2^bits, determine the count.
    ///
    /// ```
    /// # use ratmaze::{Maze, count::Counter};
    /// let (maze, workspace) = (Maze::from_grid(&[[1; 22]; 22])?, &mut [0; 8000]);
    /// assert_eq!(Counter::new(&maze, workspace).count_bits()?, 442);
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// See [`Counter`]. A workspace of 16 bytes for each cell, and 64 more, is enough.
    pub fn count_bits(mut self) -> Result<usize, Error> {
        self.job.count_bits()
    }

    /// The number of paths of each length, all at once.
    ///
    /// ```
    /// # use ratmaze::{Maze, count::Counter};
    /// let (maze, workspace) = (Maze::from_grid(&[[1; 3]; 3])?, &mut [0; 2000]);
    /// let lengths = Counter::new(&maze, workspace).count_by_length()?;
    /// assert!(lengths.map(|(moves, count)| format!("{moves}: {count}")).eq(["4: 6", "6: 4", "8: 2"]));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// See [`Counter`].
    pub fn count_by_length(mut self) -> Result<Lengths<'w>, Error> {
        self.job.count_by_length()
    }

    /// One of the paths with the most moves, or `None` if there is no path. Which one may depend on
    /// the workspace and the build.
    ///
    /// ```
    /// # use ratmaze::{Maze, count::Counter};
    /// let (maze, workspace) = (Maze::from_grid(&[[1; 4]; 4])?, &mut [0; 4000]);
    /// assert_eq!(Counter::new(&maze, workspace).longest()?.map(|path| path.len()), Some(14));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// See [`Counter`].
    pub fn longest(mut self) -> Result<Option<Moves<'w>>, Error> {
        self.job.longest()
    }

    /// Sweeps once, for any number of random paths. It keeps every frontier that it meets, so it
    /// needs more workspace than a count.
    ///
    /// ```
    /// # use ratmaze::Maze;
    /// use ratmaze::count::{Counter, Seed};
    ///
    /// let (maze, workspace) = (Maze::from_grid(&[[1; 2]; 2])?, &mut [0; 2000]);
    /// let (mut sampler, mut seed) = (Counter::new(&maze, workspace).sampler()?, Seed(7));
    /// for _ in 0..10 {
    ///     assert!(sampler.draw(&mut seed)?.is_some_and(|path| path == "DR" || path == "RD"));
    /// }
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// See [`Counter`].
    pub fn sampler(mut self) -> Result<Sampler<'w>, Error> {
        let (kept, workspace) = self.job.keep_sweep()?;
        Ok(Sampler { kept, workspace })
    }

    /// The path with `index` paths before it in alphabetical order.
    ///
    /// # Errors
    ///
    /// [`Error::BadNumber`], [`Error::NoSuchPath`], or see [`Counter`].
    pub fn nth<Kind>(mut self, index: impl PathIndex<Kind>) -> Result<Moves<'w>, Error> {
        index.with_digits(|digits| self.job.nth(digits))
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
