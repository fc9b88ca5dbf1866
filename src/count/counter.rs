//! One question about a maze, as a caller asks it.

use core::mem;
use core::ops::ControlFlow;

use super::context::{Context, Progress};
use super::loaded::{Loaded, PuzzleCode, Task, is_plain};
use super::number::Count;
use super::path_index::PathIndex;
use super::puzzle::Puzzles;
use super::question::heat::{self, Heat};
use super::question::lengths::{self, Lengths};
use super::question::sample::{Sampler, SamplerState};
use super::question::{bits, find, index, longest, total};
use super::shortest;
use super::threads::Threads;
use crate::method::{Explanation, Method};
use crate::problem::puzzle::Obstacle;
use crate::request::Request;
use crate::workspace::debug_without_workspace;
use crate::{Error, Maze, Moves, Rule, Rules};

/// One question about a maze, and the workspace to answer it in.
///
/// How much workspace an answer needs is not known beforehand. It may have any alignment and
/// content, and only the part in use is touched. Every answer is exact; otherwise the call fails
/// with [`Error::WorkspaceTooSmall`], [`Error::FrontierTooWide`], [`Error::BadCell`],
/// [`Error::Stopped`], or an error of its [`Rules`]. The [module](super) has an example.
#[must_use]
pub struct Counter<'a, 'w> {
    pub(crate) maze: &'a Maze<'a>,
    /// Whoever sets rules that are not plain must call `link_puzzles`.
    pub(crate) rules: Rules<'a>,
    pub(crate) scratch: &'w mut [u8],
    puzzle_code: Option<&'static dyn PuzzleCode>,
    pub(crate) context: Context<'a>,
    explanation: Option<&'a mut Explanation>,
}

debug_without_workspace!(Counter<'_, '_>, maze);

impl<'a, 'w> Counter<'a, 'w> {
    /// Does no work yet.
    #[inline(always)]
    pub fn new(maze: &'a Maze<'a>, workspace: &'w mut [u8]) -> Self {
        Self {
            maze,
            rules: Rules::new(),
            scratch: workspace,
            puzzle_code: None,
            context: Context::default(),
            explanation: None,
        }
    }

    /// Asks only about the paths that keep `rules`.
    #[inline(always)]
    pub fn rules(mut self, rules: Rules<'a>) -> Self {
        self.rules = rules;
        // Where the rules are constants this test is one too, so plain firmware does not link the puzzles.
        if !is_plain(rules.in_use) {
            self.link_puzzles();
        }
        self
    }

    #[inline(always)]
    pub(crate) fn link_puzzles(&mut self) {
        self.puzzle_code = Some(&Puzzles::<false>);
    }

    /// Deals with the rule `shortest`, if it is in use. It stays in use only if the board is to be trimmed.
    #[inline(always)]
    pub(crate) fn settle_shortest(&mut self, context: &mut Context<'_>) -> Result<(), Error> {
        // Where the rules are constants this test is one too.
        if self.rules.has(Rule::Shortest)
            && shortest::settle(self.maze, &mut self.rules, self.scratch, context)?
        {
            self.puzzle_code = Some(&Puzzles::<true>);
        }
        Ok(())
    }

    /// Has the question record its choice of [methods](crate::method) in `explanation`, also if it fails.
    #[inline(always)]
    pub fn explain(mut self, explanation: &'a mut Explanation) -> Self {
        self.explanation = Some(explanation);
        self
    }

    /// Switches a method off, to test or time the others. That changes no count, but a question may get slower or need
    /// more workspace. It has no effect on a [required](Method::is_required) method, or without the extra methods.
    pub fn without(mut self, method: Method) -> Self {
        self.context.explanation.switch_off(method);
        self.link_puzzles();
        self
    }

    /// Calls `listener` now and then during the work. If it breaks, the call fails with
    /// [`Error::Stopped`].
    #[inline(always)]
    pub fn on_progress(
        mut self,
        listener: &'a mut impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Self {
        self.context.listen(listener);
        self
    }

    /// Shares the work of a large sweep between `threads`. The listener still hears on this one.
    #[inline(always)]
    pub fn threads(mut self, threads: &'a dyn Threads) -> Self {
        self.context.lend(Some(threads));
        self
    }

    /// The number of paths.
    #[inline(always)]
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
    #[inline(always)]
    pub fn count_modulo(self, modulus: u64) -> Result<u64, Error> {
        self.ask(|task| total::modulo(modulus, task))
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
    /// order or passages need another 64, and 8 for each [`via`](Rules::via). The rule [`shortest`](Rules::shortest)
    /// needs the workspace of [`find`](Self::find).
    #[inline(always)]
    pub fn count_bits(self) -> Result<usize, Error> {
        self.ask(bits::bits)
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
        self.ask(lengths::count)
    }

    /// For each cell, the number of paths that go through it. It needs the workspace of a
    /// [`sampler`](Self::sampler), and a count for each cell. With less, a host counts again for each cell.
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
        self.ask(heat::find)
    }

    /// One path, whichever comes quickest, or `None` if there is none. It is built and not searched
    /// for, so it comes at once in a room of any size, and each `seed` is likely to give another. A
    /// microcontroller builds only tours. If building fails, it takes as long as a listing or a count,
    /// whichever is quicker.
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
    /// more is enough, or 28 for each cell from 65,535 cells on. With `shortest`, add 8 for each cell and 1,600 more.
    #[inline(always)]
    pub fn find(mut self, seed: u64) -> Result<Option<Moves<'w>>, Error> {
        let mut context = mem::take(&mut self.context);
        self.settle_shortest(&mut context)?;
        self.context = context;
        self.find_settled(seed)
    }

    /// [`Self::find`] after [`Self::settle_shortest`], and without its code.
    #[inline(always)]
    pub(crate) fn find_settled(mut self, seed: u64) -> Result<Option<Moves<'w>>, Error> {
        let path = Request::new(self.maze, &self.rules).and_then(|request| {
            match self.puzzle_code.and_then(PuzzleCode::shortest_finder) {
                Some(find) => find(&request, seed, self.scratch),
                None => find::any_path(&request, seed, self.scratch, &mut self.context),
            }
        });
        if let Some(explanation) = self.explanation {
            *explanation = self.context.explanation;
        }
        path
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
        find::obstacle(&Request::new(self.maze, &self.rules)?, self.scratch)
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
        self.ask(longest::find)
    }

    /// Sweeps once, for any number of random paths. It keeps every frontier that it meets, so it
    /// needs more workspace than a count. With less, a host only counts, and each draw is slow.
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
        let state = counter.ask(SamplerState::new)?;
        Ok(Sampler { state, workspace })
    }

    /// The path with `index` paths before it in alphabetical order.
    ///
    /// # Errors
    ///
    /// [`Error::BadNumber`], [`Error::NoSuchPath`], or see [`Counter`].
    #[inline(always)]
    pub fn nth<Kind>(self, index: impl PathIndex<Kind>) -> Result<Moves<'w>, Error> {
        index.with_digits(|digits| self.ask(|task| index::nth(digits, task)))
    }

    /// The number of paths before `path` in alphabetical order.
    ///
    /// # Errors
    ///
    /// [`Error::NotAPath`], or see [`Counter`].
    #[inline(always)]
    pub fn index_of(self, path: impl AsRef<[u8]>) -> Result<Count<'w>, Error> {
        self.ask(|task| index::index_of(path.as_ref(), task))
    }

    /// Checks and loads the request. The task gets the `context`, which may outlive the maze and the rules.
    #[inline(always)]
    pub(crate) fn load<'c>(&mut self, mut context: Context<'c>) -> Result<Task<'w, 'c>, Error> {
        let request = &Request::new(self.maze, &self.rules)?;
        let mut bytes = mem::take(&mut self.scratch);
        let loaded = Loaded::new(
            request,
            self.puzzle_code,
            &mut context.explanation,
            &mut bytes,
        )?;
        Ok(Task::new(loaded, bytes, context))
    }

    #[inline(always)]
    pub(crate) fn ask<T>(
        mut self,
        question: impl FnOnce(&mut Task<'w, 'a>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut context = mem::take(&mut self.context);
        self.settle_shortest(&mut context)?;
        self.ask_settled(context, question)
    }

    /// [`Self::ask`] after [`Self::settle_shortest`], and without its code.
    #[inline(always)]
    pub(crate) fn ask_settled<T>(
        mut self,
        context: Context<'a>,
        question: impl FnOnce(&mut Task<'w, 'a>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let task = &mut self.load(context)?;
        task.source.fill(Some((*self.maze, self.rules)));
        let answer = question(task);
        if let Some(explanation) = self.explanation {
            *explanation = task.context.explanation;
        }
        answer
    }
}
