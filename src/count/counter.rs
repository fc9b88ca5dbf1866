//! One question about a maze, as a caller asks it.

use core::mem;
use core::ops::ControlFlow;

use super::meter::{Meter, Progress};
use super::modulus::Modulus;
use super::number::Count;
use super::path_index::PathIndex;
use super::question::lengths::{self, Lengths};
use super::question::sample::{Sampler, Urn};
use super::question::{bits, index, longest, total};
use crate::problem::Problem;
use crate::workspace::debug_without_workspace;
use crate::{Error, Maze, Moves, Rules};

/// One question about a maze, and the workspace to answer it in.
///
/// How much workspace an answer needs is not known beforehand. It may have any alignment and
/// content, and only the part in use is touched. Every answer is exact; otherwise the call fails
/// with [`Error::WorkspaceTooSmall`], [`Error::FrontierTooWide`], [`Error::BadCell`],
/// [`Error::Stopped`], or an error of its [`Rules`]. The [module](super) has an example.
#[must_use]
pub struct Counter<'a, 'w> {
    maze: &'a Maze<'a>,
    rules: Rules<'a>,
    scratch: &'w mut [u8],
    meter: Meter<'a>,
}

debug_without_workspace!(Counter<'_, '_>, maze);

impl<'a, 'w> Counter<'a, 'w> {
    /// Does no work yet.
    pub fn new(maze: &'a Maze<'a>, workspace: &'w mut [u8]) -> Self {
        Self {
            maze,
            rules: Rules::new(),
            scratch: workspace,
            meter: Meter::default(),
        }
    }

    /// Asks only about the paths that keep `rules`.
    pub fn rules(mut self, rules: Rules<'a>) -> Self {
        self.rules = rules;
        self
    }

    /// Calls `listener` now and then during the work. If it breaks, the call fails with
    /// [`Error::Stopped`].
    pub fn on_progress(
        mut self,
        listener: &'a mut impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Self {
        self.meter = Meter::new(listener);
        self
    }

    /// The number of paths.
    pub fn count(self) -> Result<Count<'w>, Error> {
        self.ask(total::exact)
    }

    /// The number of paths modulo any number from 2 to [`MAX_MODULUS`](super::MAX_MODULUS). That takes one
    /// sweep with 64 bits for each frontier, however large the count.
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
    pub fn count_modulo(self, modulus: u64) -> Result<u64, Error> {
        Modulus::new(modulus)?;
        self.ask(|problem, bytes, meter| total::residue(modulus, problem, bytes, meter))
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
    pub fn count_bits(self) -> Result<usize, Error> {
        self.ask(|problem, bytes, _| bits::bits(problem, bytes))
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
    pub fn count_by_length(self) -> Result<Lengths<'w>, Error> {
        self.ask(lengths::count)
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
    pub fn longest(self) -> Result<Option<Moves<'w>>, Error> {
        self.ask(longest::find)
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
    pub fn sampler(mut self) -> Result<Sampler<'w>, Error> {
        let workspace = mem::take(&mut self.scratch);
        let urn = Counter {
            scratch: &mut *workspace,
            ..self
        }
        .ask(Urn::fill)?;
        Ok(Sampler { urn, workspace })
    }

    /// The path with `index` paths before it in alphabetical order.
    ///
    /// # Errors
    ///
    /// [`Error::BadNumber`], [`Error::NoSuchPath`], or see [`Counter`].
    pub fn nth<Kind>(self, index: impl PathIndex<Kind>) -> Result<Moves<'w>, Error> {
        index.with_digits(|digits| {
            self.ask(|problem, bytes, meter| index::nth(digits, problem, bytes, meter))
        })
    }

    /// The number of paths before `path` in alphabetical order.
    ///
    /// # Errors
    ///
    /// [`Error::NotAPath`], or see [`Counter`].
    pub fn index_of(self, path: impl AsRef<[u8]>) -> Result<Count<'w>, Error> {
        self.ask(|problem, bytes, meter| index::index_of(path.as_ref(), problem, bytes, meter))
    }

    /// Loads the problem, and gives it to a question with the rest of the workspace.
    fn ask<T>(
        mut self,
        question: impl FnOnce(&mut Problem<'w>, &'w mut [u8], &mut Meter<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let problem = &mut Problem::load(self.maze, &self.rules, &mut self.scratch)?;
        question(problem, self.scratch, &mut self.meter)
    }
}
