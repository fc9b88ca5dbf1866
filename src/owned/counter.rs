//! The questions of [`count::Counter`], in a workspace that is found for them.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::{Count, Heat, Maze, Path};
use crate::count::{
    self, Context, MAX_MODULUS, PathIndex, Progress, Random, SamplerState, Threads,
};
use crate::method::Explanation;
use crate::workspace::{debug_without_workspace, reserve};
use crate::{Cell, Error, Rules};

/// 2 GiB, or a sixteenth of the address space if that is less.
const DEFAULT_MEMORY: usize = 1
    << if usize::BITS > 32 {
        31
    } else {
        usize::BITS - 4
    };

type Listener<'a> = Box<dyn FnMut(Progress) -> ControlFlow<()> + 'a>;

/// Questions about all the paths of a maze, from [`Maze::counter`].
///
/// Every answer is exact. Otherwise the call fails with [`Error::WorkspaceTooSmall`] if it needs
/// more than [its memory](Self::memory), [`Error::FrontierTooWide`], [`Error::Stopped`], [`Error::NoGoal`], or an error
/// of its [`Rules`].
///
/// ```
/// use ratmaze::{Rules, owned::Maze};
///
/// let maze = Maze::new([[1; 5]; 5])?;
/// let mut tours = maze.counter().rules(Rules::new().every_cell(true));
/// assert_eq!(tours.count()?, 104);
/// assert_eq!(tours.count_modulo(100)?, 4);
/// let path = tours.nth(50)?;
/// assert_eq!(tours.index_of(&path)?, 50);
///
/// assert_eq!(maze.counter().count_by_length()?[&8], 70);
/// assert_eq!(maze.counter().longest()?.map(|path| path.len()), Some(24));
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[must_use]
pub struct Counter<'a> {
    maze: &'a Maze,
    rules: Rules<'a>,
    memory: usize,
    listener: Listener<'a>,
    threads: Option<&'a dyn Threads>,
    explanation: Explanation,
}

impl Maze {
    /// For every question that is answered without listing, with or without rules.
    pub fn counter(&self) -> Counter<'_> {
        Counter {
            maze: self,
            rules: Rules::new(),
            memory: DEFAULT_MEMORY,
            listener: Box::new(|_| ControlFlow::Continue(())),
            threads: None,
            explanation: Explanation::new(),
        }
    }

    /// The number of paths.
    pub fn count(&self) -> Result<Count, Error> {
        self.counter().count()
    }

    /// The path with `index` paths before it in alphabetical order: see [`Counter::nth`].
    pub fn nth<Kind>(&self, index: impl PathIndex<Kind>) -> Result<Path, Error> {
        self.counter().nth(index)
    }
}

impl<'a> Counter<'a> {
    /// Asks only about the paths that keep `rules`.
    pub fn rules(mut self, rules: Rules<'a>) -> Self {
        self.rules = rules;
        self
    }

    /// The most bytes that a question may take: by default 2 GiB, or 256 MiB on a 32-bit target.
    /// A maze of ten or more cells each way may reserve far more than it touches.
    ///
    /// ```
    /// let maze = ratmaze::owned::Maze::new([[1; 12]; 12])?;
    /// assert_eq!(maze.counter().memory(4096).count(), Err(ratmaze::Error::WorkspaceTooSmall));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    pub fn memory(mut self, bytes: usize) -> Self {
        self.memory = bytes;
        self
    }

    /// Calls `listener` now and then during the work. If it breaks, the call fails with
    /// [`Error::Stopped`].
    ///
    /// ```
    /// use std::ops::ControlFlow::Break;
    ///
    /// let maze = ratmaze::owned::Maze::new([[1; 12]; 12])?;
    /// assert_eq!(maze.counter().on_progress(|_| Break(())).count(), Err(ratmaze::Error::Stopped));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    pub fn on_progress(mut self, listener: impl FnMut(Progress) -> ControlFlow<()> + 'a) -> Self {
        self.listener = Box::new(listener);
        self
    }

    /// As [`count::Counter::threads`].
    pub fn threads(mut self, threads: &'a dyn Threads) -> Self {
        self.threads = Some(threads);
        self
    }

    /// Which methods the last question used, and which it declined.
    pub const fn explanation(&self) -> &Explanation {
        &self.explanation
    }

    /// The number of paths.
    pub fn count(&mut self) -> Result<Count, Error> {
        self.ask(|counter| counter.count().map(Count::from))
    }

    /// As [`count::Counter::count_modulo`].
    pub fn count_modulo(&mut self, modulus: u64) -> Result<u64, Error> {
        self.ask(|counter| counter.count_modulo(modulus))
    }

    /// As [`count::Counter::count_bits`].
    pub fn count_bits(&mut self) -> Result<usize, Error> {
        self.ask(|counter| counter.count_bits())
    }

    /// The fewest of the largest moduli whose [residues](Self::count_modulo) determine the count.
    pub fn moduli(&mut self) -> Result<Vec<u64>, Error> {
        let share_no_factor = |mut one: u64, mut other: u64| {
            while other != 0 {
                (one, other) = (other, one % other);
            }
            one == 1
        };
        let (bits, mut moduli) = (self.count_bits()?, Vec::new());
        // Each is just below 2^63, so their product has all but one of 63 bits for each.
        let mut candidate = MAX_MODULUS;
        while bits > 0 && 63 * moduli.len() <= bits {
            if moduli
                .iter()
                .all(|&modulus| share_no_factor(modulus, candidate))
            {
                moduli.push(candidate);
            }
            candidate -= 1;
        }
        Ok(moduli)
    }

    /// The number of paths for each number of moves that a path has.
    pub fn count_by_length(&mut self) -> Result<BTreeMap<usize, Count>, Error> {
        self.ask(|counter| {
            let lengths = counter.count_by_length()?;
            Ok(lengths
                .map(|(moves, count)| (moves, count.into()))
                .collect())
        })
    }

    /// As [`count::Counter::heat`].
    pub fn heat(&mut self) -> Result<Heat, Error> {
        self.ask(|counter| counter.heat().map(Heat::from))
    }

    /// As [`count::Counter::find`].
    pub fn find(&mut self, seed: u64) -> Result<Option<Path>, Error> {
        let start = self.maze.start();
        self.ask(|counter| Ok(counter.find(seed)?.map(|moves| Path::new(start, moves))))
    }

    /// As [`count::Counter::obstacle`].
    pub fn obstacle(&mut self) -> Result<Option<count::Obstacle>, Error> {
        self.ask(|counter| counter.obstacle())
    }

    /// One of the paths with the most moves, or `None` if there is no path.
    pub fn longest(&mut self) -> Result<Option<Path>, Error> {
        let start = self.maze.start();
        self.ask(|counter| Ok(counter.longest()?.map(|moves| Path::new(start, moves))))
    }

    /// As [`count::Counter::nth`].
    pub fn nth<Kind>(&mut self, index: impl PathIndex<Kind>) -> Result<Path, Error> {
        let start = self.maze.start();
        index.with_digits(|digits| self.ask(|counter| Ok(Path::new(start, counter.nth(digits)?))))
    }

    /// As [`count::Counter::index_of`].
    pub fn index_of(&mut self, path: impl AsRef<[u8]>) -> Result<Count, Error> {
        self.ask(|counter| counter.index_of(&path).map(Count::from))
    }

    /// Sweeps once, for any number of random paths.
    pub fn sampler(&mut self) -> Result<Sampler, Error> {
        let (state, workspace) = self.work(|counter| Ok(counter.sampler()?.state))?;
        Ok(Sampler {
            state,
            workspace,
            start: self.maze.start(),
        })
    }

    /// Calls `on_path` with this many random paths, or with none if there is no path. The listener hears of each draw.
    /// If either breaks, the call fails with [`Error::Stopped`].
    pub fn sample(
        &mut self,
        draws: usize,
        random: &mut impl Random,
        mut on_path: impl FnMut(Path) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        if draws == 0 {
            // This checks the rules, and takes no sweep.
            return self.count_bits().map(drop);
        }
        let mut sampler = self.sampler()?;
        for done in 0..draws {
            let progress = Progress { done, total: draws };
            // A draw that has to count takes long, so it can be stopped too.
            let listener = &mut |_| (self.listener)(progress);
            let mut context = Context::default();
            context.lend(self.threads);
            if sampler.state.has_to_count() {
                context.listen(listener);
            }
            let Some(path) = sampler.draw_in(random, &mut context)? else {
                break;
            };
            if on_path(path).is_break() || (self.listener)(progress).is_break() {
                return Err(Error::Stopped);
            }
        }
        Ok(())
    }

    fn ask<T>(
        &mut self,
        question: impl Fn(count::Counter<'_, '_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.work(question).map(|(answer, _)| answer)
    }

    /// Returns the answer, and the workspace that was enough for it.
    fn work<T>(
        &mut self,
        question: impl Fn(count::Counter<'_, '_>) -> Result<T, Error>,
    ) -> Result<(T, Box<[u8]>), Error> {
        let mut done = 0;
        let mut listener = |mut progress: Progress| {
            // A second try starts from zero, but the progress that is reported never falls.
            done = progress.done.max(done);
            progress.done = done.min(progress.total);
            (self.listener)(progress)
        };
        let maze = &self.maze.borrowed();
        let mut bytes = ample_bytes(maze).min(self.memory);
        self.maze.check_goal(&self.rules)?;
        self.maze.with_own_rules(self.rules, |rules| {
            loop {
                let mut workspace = reserve(0, bytes)?;
                let may_grow = workspace.len() == bytes && bytes < self.memory;
                let mut counter = count::Counter::new(maze, &mut workspace)
                    .rules(rules)
                    .explain(&mut self.explanation);
                counter.context.may_grow = may_grow;
                if let Some(threads) = self.threads {
                    counter = counter.threads(threads);
                }
                match question(counter.on_progress(&mut listener)) {
                    Err(Error::WorkspaceTooSmall) if may_grow => {
                        bytes = bytes.saturating_mul(32).min(self.memory);
                    }
                    answer => return Ok((answer?, workspace)),
                }
            }
        })
    }
}

/// A workspace in which a count goes at full speed. Beginning with less would cost time, and with
/// the limit, an allocator might clear gigabytes for a small maze.
fn ample_bytes(maze: &crate::Maze<'_>) -> usize {
    let cells = maze.rows() * maze.columns();
    let width = maze.rows().min(maze.columns());
    // Each place of a frontier is empty, or one end or the other of a piece of path.
    let frontiers = 3usize.saturating_pow(width as u32);
    frontiers.saturating_add(256).saturating_mul(4 * cells)
}

debug_without_workspace!(Counter<'_>, maze);

/// The result of [`Counter::sampler`], from which any number of paths can be drawn.
///
/// ```
/// use ratmaze::{count::Seed, owned::Maze};
///
/// let mut sampler = Maze::new([[1; 2]; 2])?.counter().sampler()?;
/// assert!(sampler.draw(&mut Seed(7))?.is_some_and(|path| path == "DR" || path == "RD"));
/// # Ok::<(), ratmaze::Error>(())
/// ```
pub struct Sampler {
    state: SamplerState,
    workspace: Box<[u8]>,
    start: Cell,
}

impl Sampler {
    /// As [`count::Sampler::draw`].
    pub fn draw(&mut self, random: &mut impl Random) -> Result<Option<Path>, Error> {
        self.draw_in(random, &mut Context::default())
    }

    fn draw_in(
        &mut self,
        random: &mut dyn Random,
        context: &mut Context<'_>,
    ) -> Result<Option<Path>, Error> {
        let moves = self.state.draw(&mut self.workspace, random, context)?;
        Ok(moves.map(|moves| Path::new(self.start, moves)))
    }
}

debug_without_workspace!(Sampler);
