//! One question about a maze, as a caller asks it.

use core::mem;
use core::ops::ControlFlow;

use super::asked::Asked;
use super::driver::Plain;
use super::meter::{Meter, Progress};
use super::modulus::Modulus;
use super::number::Count;
use super::path_index::PathIndex;
use super::question::heat::{self, Heat};
use super::question::lengths::{self, Lengths};
use super::question::sample::Sampler;
use super::question::{longest, total};
use super::threads::Threads;
use crate::find;
use crate::problem::Problem;
use crate::problem::puzzle::{Obstacle, Puzzle};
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

/// Puts a question to the kind `K` of problem that a counter's rules make. Where those are constants, the
/// code for the other kind is left out.
macro_rules! ask {
    ($counter:expr, $question:expr) => {
        if $counter.rules.puzzle.are_in_use() {
            type K<'w> = Puzzle<'w>;
            $counter.ask::<K<'_>, _>($question)
        } else {
            type K<'w> = Plain;
            $counter.ask::<K<'_>, _>($question)
        }
    };
}

impl<'a, 'w> Counter<'a, 'w> {
    /// Does no work yet.
    #[inline(always)]
    pub fn new(maze: &'a Maze<'a>, workspace: &'w mut [u8]) -> Self {
        Self {
            maze,
            rules: Rules::new(),
            scratch: workspace,
            meter: Meter::default(),
        }
    }

    /// Asks only about the paths that keep `rules`.
    #[inline(always)]
    pub fn rules(mut self, rules: Rules<'a>) -> Self {
        self.rules = rules;
        self
    }

    /// Calls `listener` now and then during the work. If it breaks, the call fails with
    /// [`Error::Stopped`].
    #[inline(always)]
    pub fn on_progress(
        mut self,
        listener: &'a mut impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Self {
        self.meter.listen(listener);
        self
    }

    /// Shares the work of a large sweep between `threads`. The listener still hears on this one.
    #[inline(always)]
    pub fn threads(mut self, threads: &'a dyn Threads) -> Self {
        self.meter.lend(Some(threads));
        self
    }

    /// The number of paths.
    #[inline(always)]
    pub fn count(self) -> Result<Count<'w>, Error> {
        ask!(self, total::exact::<K>)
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
    #[inline(always)]
    pub fn count_modulo(self, modulus: u64) -> Result<u64, Error> {
        Modulus::new(modulus)?;
        ask!(self, |problem, bytes, meter| total::residue::<K>(
            modulus, problem, bytes, meter
        ))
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
    /// See [`Counter`]. A workspace of 16 bytes for each cell, and 64 more, is enough. Rules of ends,
    /// order or passages need another 64, and 8 for each [`via`](Rules::via).
    #[inline(always)]
    pub fn count_bits(self) -> Result<usize, Error> {
        ask!(self, |problem, bytes, _| K::bits(problem, bytes))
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
    #[inline(always)]
    pub fn count_by_length(self) -> Result<Lengths<'w>, Error> {
        ask!(self, lengths::count::<K>)
    }

    /// For each cell, the number of paths that go through it. It needs the workspace of a
    /// [`sampler`](Self::sampler), and a count for each cell.
    ///
    /// ```
    /// # use ratmaze::{Cell, Maze, count::Counter};
    /// let (maze, workspace) = (Maze::from_grid(&[[1; 3]; 3])?, &mut [0; 4000]);
    /// let heat = Counter::new(&maze, workspace).heat()?;
    /// assert_eq!((heat.get(Cell::new(1, 1)).to_u64()?, heat.total().to_u64()?), (10, 12));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    #[inline(always)]
    pub fn heat(self) -> Result<Heat<'w>, Error> {
        ask!(self, heat::find::<K>)
    }

    /// One path, whichever comes quickest, or `None` if there is none. A tour is built and not searched
    /// for, so it comes at once in a room of any size, and each `seed` is likely to give another. Other
    /// rules can make it take as long as a listing or a count, whichever is quicker.
    ///
    /// ```
    /// # use ratmaze::{Maze, Rules, count::Counter};
    /// let (maze, workspace) = (Maze::from_grid(&[[1; 40]; 40])?, &mut [0; 20 * 1600 + 256]);
    /// let rules = Rules::new().every_cell(true).loops(true);
    /// assert_eq!(Counter::new(&maze, workspace).rules(rules).find(7)?.map(|path| path.len()), Some(1600));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// See [`Counter`]. A workspace of 20 bytes for each cell, 16 for each [`via`](Rules::via) and 256
    /// more is enough, or 28 for each cell from 65,535 cells on.
    pub fn find(mut self, seed: u64) -> Result<Option<Moves<'w>>, Error> {
        find::any_path(self.maze, &self.rules, seed, self.scratch, &mut self.meter)
    }

    /// A reason why there is no path, if one shows without a search. `None` does not mean that there is
    /// a path.
    ///
    /// ```
    /// # use ratmaze::{Maze, Rules, count::{Counter, Obstacle}};
    /// let (maze, workspace) = (Maze::from_grid(&[[1; 4]; 4])?, &mut [0; 1000]);
    /// let tours = Counter::new(&maze, workspace).rules(Rules::new().every_cell(true));
    /// assert_eq!(tours.obstacle()?, Some(Obstacle::Colours));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`find`](Self::find).
    pub fn obstacle(self) -> Result<Option<Obstacle>, Error> {
        self.ask::<Puzzle<'_>, _>(|problem, mut bytes, _| {
            let puzzle = Puzzle::open(problem.board.end(), &mut bytes)?;
            Ok(puzzle.survey(&mut problem.board, bytes)?.err())
        })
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
    #[inline(always)]
    pub fn longest(self) -> Result<Option<Moves<'w>>, Error> {
        ask!(self, longest::find::<K>)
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
    #[inline(always)]
    pub fn sampler(mut self) -> Result<Sampler<'w>, Error> {
        let workspace = mem::take(&mut self.scratch);
        let counter = Counter {
            scratch: &mut *workspace,
            ..self
        };
        let urn = ask!(counter, K::urn)?;
        Ok(Sampler { urn, workspace })
    }

    /// The path with `index` paths before it in alphabetical order.
    ///
    /// # Errors
    ///
    /// [`Error::BadNumber`], [`Error::NoSuchPath`], or see [`Counter`].
    #[inline(always)]
    pub fn nth<Kind>(self, index: impl PathIndex<Kind>) -> Result<Moves<'w>, Error> {
        index.with_digits(|digits| {
            ask!(self, |problem, bytes, meter| K::nth(
                digits, problem, bytes, meter
            ))
        })
    }

    /// The number of paths before `path` in alphabetical order.
    ///
    /// # Errors
    ///
    /// [`Error::NotAPath`], or see [`Counter`].
    #[inline(always)]
    pub fn index_of(self, path: impl AsRef<[u8]>) -> Result<Count<'w>, Error> {
        ask!(self, |problem, bytes, meter| K::index_of(
            path.as_ref(),
            problem,
            bytes,
            meter
        ))
    }

    /// Loads the problem, and gives it to a question with the rest of the workspace.
    #[inline(always)]
    fn ask<K: Asked<'w>, T>(
        mut self,
        question: impl FnOnce(&mut Problem<'w>, &'w mut [u8], &mut Meter<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let Rules { plain, puzzle } = &self.rules;
        let problem = &mut K::load(self.maze, (plain, puzzle), &mut self.scratch)?;
        question(problem, self.scratch, &mut self.meter)
    }
}
