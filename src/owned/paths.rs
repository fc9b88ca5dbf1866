//! A listing that owns its maze and its workspace.

use alloc::boxed::Box;
use core::iter::FusedIterator;
use core::ops::ControlFlow::{self, Break};

use super::stalls::Stalls;
use super::{Maze, Path};
use crate::list::{ExplainedSearch, Halt, Options, Step, UNLIMITED, ample_bytes};
use crate::method::Explanation;
use crate::workspace::{debug_without_workspace, reserve};
use crate::{Error, Moves};

/// The iterator of [`Maze::paths`] and [`Maze::list`]. It finds each path when that is asked for.
///
/// ```
/// let mut paths = ratmaze::owned::Maze::new([[1; 30]; 30])?.paths();
/// assert_eq!(paths.next().map(|path| path.len()), Some(58));
/// # Ok::<(), ratmaze::Error>(())
/// ```
pub struct Paths {
    maze: Maze,
    workspace: Box<[u8]>,
    search: ExplainedSearch,
    stalls: Stalls,
    outcome: Result<(), Error>,
}

impl Maze {
    /// Every path, in alphabetical order.
    ///
    /// # Panics
    ///
    /// If the maze is a drawing with no goal, or the heap is too small. [`Maze::list`] returns those as errors.
    pub fn paths(&self) -> Paths {
        self.list(Options::new())
            .unwrap_or_else(|error| panic!("{error}"))
    }

    /// The paths that `options` ask for.
    ///
    /// ```
    /// use ratmaze::{list::Options, owned::Maze};
    ///
    /// let paths = Maze::new([[1; 3]; 2])?.list(Options::new().shortest_first(true))?;
    /// assert!(paths.eq(["DRR", "RDR", "RRD", "DRURD"]));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An error of the [`Rules`](crate::Rules), [`Error::NotAPath`] for the first path, [`Error::NoGoal`],
    /// [`Error::HasCosts`], [`Error::CostsTooLarge`], or
    /// [`Error::WorkspaceTooSmall`] if the heap is too small.
    pub fn list(&self, options: Options<'_>) -> Result<Paths, Error> {
        self.check_goal(&options.rules)?;
        self.with_own_rules(options.rules, |rules| {
            self.start_listing(Options { rules, ..options })
        })
    }

    fn start_listing(&self, options: Options<'_>) -> Result<Paths, Error> {
        let (maze, view) = (self.clone(), self.borrowed());
        let mut least = options.workspace_size(maze.rows(), maze.columns());
        if options.is_by_cost(&view) {
            least = least.max(Options::cost_workspace_size(maze.rows(), maze.columns()));
        }
        let spare = ample_bytes(maze.cell_count());
        let mut workspace = reserve(least.ok_or(Error::BadSize)?, spare)?;
        let mut search = ExplainedSearch::start(&view, &options, &mut workspace)?;
        if options.first_path.is_some() {
            search.read_at_once(&view, &options, &mut workspace)?;
        }
        Ok(Paths {
            stalls: Stalls::new(maze.cell_count()),
            outcome: Ok(()),
            maze,
            workspace,
            search,
        })
    }
}

impl Paths {
    /// As [`Lister::explanation`](crate::list::Lister::explanation).
    pub const fn explanation(&self) -> &Explanation {
        &self.search.explanation
    }

    /// After a listing by cost is done, [`Error::CostsTooLarge`] if it may have left out paths that cost `u32::MAX` or
    /// more. As an iterator, it panics then.
    pub const fn outcome(&self) -> Result<(), Error> {
        self.outcome
    }

    /// As [`Lister::for_each`](crate::list::Lister::for_each). It allocates nothing, so it is the quickest way to take
    /// many paths.
    pub fn for_each_within(
        &mut self,
        mut budget: u32,
        mut on_path: impl FnMut(Moves<'_>) -> ControlFlow<()>,
    ) -> Halt {
        let Self {
            maze,
            workspace,
            search,
            stalls,
            outcome,
        } = self;
        loop {
            let may_stall = search.can_cut_dead_ends();
            let steps = if may_stall {
                budget.min(stalls.steps_left)
            } else {
                budget
            };
            let mut has_path = false;
            let sink = &mut |path: Moves<'_>| {
                has_path = true;
                on_path(path).map_break(|()| Halt::Stopped)
            };
            let halt = search.run(&maze.borrowed(), workspace, steps, sink);
            *outcome = halt.map(drop);
            let halt = halt.unwrap_or(Halt::Done);
            if !may_stall {
                return halt;
            } else if has_path {
                stalls.wait_afresh();
            } else if halt == Halt::Paused {
                stalls.steps_left -= steps;
                if stalls.steps_left == 0 {
                    stalls.ask_a_sweep(search, workspace);
                }
            }
            if budget != UNLIMITED {
                budget -= steps;
            }
            if halt != Halt::Paused || budget == 0 {
                return halt;
            }
        }
    }

    /// The next path, if `budget` steps reach it. Under rules, the wait for a path can be long. A listing that has
    /// stalled may also ask a sweep, which takes up to about a second whatever the budget is.
    ///
    /// ```
    /// use ratmaze::{list::Step, owned::Maze};
    ///
    /// let mut paths = Maze::new([[1, 0], [1, 1]])?.paths();
    /// assert_eq!(paths.poll(1), Step::Paused);
    /// assert!(matches!(paths.poll(1000), Step::Path(path) if path == "DR"));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    pub fn poll(&mut self, budget: u32) -> Step<'_> {
        Step::of(match self.for_each_within(budget, |_| Break(())) {
            Halt::Stopped => Ok(self.search.last_path(&self.workspace)),
            halt => Err(halt),
        })
    }
}

impl Iterator for Paths {
    type Item = Path;

    fn next(&mut self) -> Option<Path> {
        let start = self.maze.start();
        match self.poll(UNLIMITED) {
            Step::Path(moves) => Some(Path::new(start, moves)),
            Step::Paused | Step::Done => self
                .outcome
                .map_or_else(|error| panic!("{error}"), |()| None),
        }
    }
}

impl FusedIterator for Paths {}

debug_without_workspace!(Paths);
