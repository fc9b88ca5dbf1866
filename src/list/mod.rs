//! Listing the paths of any [`Maze`], in the caller's workspace.
//!
//! ```
//! use ratmaze::list::{Lister, Options};
//!
//! const OPTIONS: Options = Options::new().shortest_first(true).max_moves(6);
//! let mut workspace = [0; OPTIONS.workspace_size(3, 4).unwrap()];
//! let maze = ratmaze::Maze::from_grid(&[[1, 1, 1, 1], [1, 0, 0, 1], [1, 1, 1, 1]])?;
//!
//! let mut lister = Lister::new(&maze, OPTIONS, &mut workspace)?;
//! while let Some(path) = lister.next_path()? {
//!     assert!(path == "DDRRR" || path == "RRRDD");
//! }
//! # Ok::<(), ratmaze::Error>(())
//! ```

#![deny(unsafe_code)]

mod blocking;
mod bounded;
#[cfg(roomy)]
mod census;
#[cfg(roomy)]
mod handover;
#[cfg(roomy)]
mod junctions;
mod outlook;
mod probe;
#[cfg(roomy)]
mod reach;
mod search;
mod set_up;
mod tables;
mod trail;
mod watch;

use core::ops::ControlFlow;

pub use crate::budget::UNLIMITED;
use crate::rules::MoveRange;
use crate::workspace::Table;
use crate::{Error, Fill, Maze, Moves, Rules};
pub(crate) use search::Search;

/// Which paths to list, and in what order. By default: all of them, alphabetically, with O(cells)
/// steps between two.
///
/// ```
/// use ratmaze::list::{Lister, Options};
///
/// let (maze, workspace) = (ratmaze::Maze::from_grid(&[[1; 3]; 3])?, &mut [0; 100]);
/// let options = Options::new().min_moves(6).max_moves(6).first_path("DRURDD");
/// let mut lister = Lister::new(&maze, options, workspace)?;
/// assert_eq!(lister.next_path()?.unwrap(), "DRURDD");
/// assert_eq!(lister.next_path()?.unwrap(), "RDLDRR");
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Options<'a> {
    pub(crate) shortest_first: bool,
    pub(crate) rules: Rules<'a>,
    /// Whether there is a most number of moves, however large.
    pub(crate) is_bounded: bool,
    /// Bytes, because C's strings need not be UTF-8.
    pub(crate) first_path: Option<&'a [u8]>,
}

impl<'a> Options<'a> {
    /// The defaults.
    pub const fn new() -> Self {
        Self {
            shortest_first: false,
            is_bounded: false,
            rules: Rules::new(),
            first_path: None,
        }
    }

    /// Orders by length, and ties alphabetically. No path is stored, so the wait for the next one
    /// grows with the number already given.
    pub const fn shortest_first(mut self, enable: bool) -> Self {
        self.shortest_first = enable;
        self
    }

    /// Leaves out shorter paths, as [`Rules::min_moves`] does.
    pub const fn min_moves(mut self, moves: usize) -> Self {
        self.rules.moves.least = moves;
        self
    }

    /// Leaves out longer paths, as [`Rules::max_moves`] does.
    pub const fn max_moves(mut self, moves: usize) -> Self {
        self.rules.moves.most = moves;
        self.is_bounded = true;
        self
    }

    /// Lists only the paths that keep `rules`, and any bounds on the moves that are already set.
    /// The search gives a path up as soon as it sees that it cannot keep them, but under required
    /// cells or least moves a wait can be exponential. The rules need not outlive [`Lister::new`].
    pub const fn rules(mut self, rules: Rules<'a>) -> Self {
        let before = self.rules.moves;
        self.rules = rules;
        self.rules.moves = rules.moves.within(before);
        self
    }

    /// Begins at `path`, which must be one of the listing's paths, and goes on from there.
    pub const fn first_path(mut self, path: &'a str) -> Self {
        self.first_path = Some(path.as_bytes());
        self
    }

    /// The bytes of workspace that a listing needs, or `None` for a size that no maze can have. On a
    /// host, a megabyte or more beyond that makes a long alphabetical listing many times faster.
    pub const fn workspace_size(&self, rows: usize, columns: usize) -> Option<usize> {
        match crate::maze::check_size(rows, columns) {
            Ok(()) => Some(self.bytes_for(rows * columns)),
            Err(_) => None,
        }
    }

    /// The letters and the board, then the required cells and the tables if there are any.
    const fn bytes_for(&self, cells: usize) -> usize {
        let is_bounded = self.is_bounded || self.rules.moves.most != MoveRange::UNBOUNDED;
        let tables = if self.shortest_first || is_bounded {
            2 * Table::size(cells)
        } else {
            0
        };
        (2 + self.rules.requires_cells() as usize) * cells + tables
    }
}

/// What [`Lister::poll`] found.
///
/// ```
/// use ratmaze::list::{Lister, Options, Step};
///
/// let (maze, workspace) = (ratmaze::Maze::from_grid(&[[1, 0], [1, 1]])?, &mut [0; 8]);
/// let mut lister = Lister::new(&maze, Options::new(), workspace)?;
/// loop {
///     match lister.poll(5)? {
///         Step::Path(path) => assert_eq!(path, "DR"),
///         Step::Paused => {} // One tick of a control loop.
///         Step::Done => break,
///     }
/// }
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<'a> {
    /// The next path.
    Path(Moves<'a>),
    /// The budget is spent. Poll again to go on.
    Paused,
    /// No path is left.
    Done,
}

impl<'a> Step<'a> {
    pub(crate) fn of(found: Result<Moves<'a>, Halt>) -> Self {
        match found {
            Ok(path) => Self::Path(path),
            Err(Halt::Done) => Self::Done,
            Err(_) => Self::Paused,
        }
    }
}

/// Why [`Lister::for_each`] or [`Lister::fill`] came back. Except after `Done`, any call goes on
/// from there and loses no path.
///
/// ```
/// use core::ops::ControlFlow::Break;
/// use ratmaze::list::{Halt, Lister, Options, UNLIMITED};
///
/// let (maze, workspace) = (ratmaze::Maze::from_grid(&[[1; 3]; 2])?, &mut [0; 12]);
/// let (mut lister, mut out) = (Lister::new(&maze, Options::new(), workspace)?, [0; 12]);
/// assert_eq!(lister.for_each(UNLIMITED, |_| Break(()))?, Halt::Stopped);
/// let (fill, halt) = lister.fill(UNLIMITED, &mut out)?;
/// assert_eq!((&out[..fill.bytes], halt), (&b"DRURD\0RDR\0"[..], Halt::Full));
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// No path is left.
    Done,
    /// The budget is spent.
    Paused,
    /// The callback broke.
    Stopped,
    /// The next path does not fit the rest of the buffer.
    Full,
}

/// A resumable listing. The [module](self), [`Step`] and [`Halt`] have examples.
///
/// A `budget` is the most steps that a call may take, or [`UNLIMITED`]. A step is a small fixed
/// amount of work around one cell. Reading the maze also goes by steps, so the first calls can
/// fail with [`Error::BadCell`] or [`Error::NotAPath`], before any path and from then on.
#[derive(Debug)]
pub struct Lister<'a> {
    maze: Maze<'a>,
    workspace: &'a mut [u8],
    search: Search,
}

impl<'a> Lister<'a> {
    /// Starts a listing in at least [`Options::workspace_size`] bytes of any content.
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceTooSmall`], [`Error::BadMoveRange`], [`Error::VisitOutside`], or
    /// [`Error::NotAPath`] for a first path of an impossible length.
    pub fn new(
        maze: &Maze<'a>,
        options: Options<'_>,
        workspace: &'a mut [u8],
    ) -> Result<Self, Error> {
        Search::admit(maze, &options, workspace)?;
        Ok(Self {
            search: Search::new(maze, &options),
            maze: *maze,
            workspace,
        })
    }

    /// The next path, however long it takes.
    ///
    /// # Errors
    ///
    /// See [`Lister`].
    pub fn next_path(&mut self) -> Result<Option<Moves<'_>>, Error> {
        self.search
            .poll(&self.maze, self.workspace, UNLIMITED)
            .map(Result::ok)
    }

    /// The next path, if `budget` steps reach it.
    ///
    /// # Errors
    ///
    /// See [`Lister`].
    pub fn poll(&mut self, budget: u32) -> Result<Step<'_>, Error> {
        let found = self.search.poll(&self.maze, self.workspace, budget);
        found.map(Step::of)
    }

    /// Calls `on_path` with each path until it breaks.
    ///
    /// # Errors
    ///
    /// See [`Lister`].
    pub fn for_each(
        &mut self,
        budget: u32,
        mut on_path: impl FnMut(Moves<'_>) -> ControlFlow<()>,
    ) -> Result<Halt, Error> {
        let mut sink = |path: Moves<'_>| on_path(path).map_break(|()| Halt::Stopped);
        self.search
            .run(&self.maze, self.workspace, budget, &mut sink)
    }

    /// Writes whole NUL-terminated paths back to back. The `needed` counts include the one path
    /// that did not fit, if any, and none after it.
    ///
    /// # Errors
    ///
    /// See [`Lister`]. [`Error::BufferTooSmall`] if even the first path does not fit; it is kept
    /// for the next call, and `rows * columns` bytes hold any path.
    pub fn fill(&mut self, budget: u32, out: &mut [u8]) -> Result<(Fill, Halt), Error> {
        let mut fill = Fill::default();
        let halt = self
            .search
            .fill(&self.maze, self.workspace, budget, out, &mut fill)?;
        Ok((fill, halt))
    }
}
