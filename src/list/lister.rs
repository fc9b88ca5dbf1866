//! A listing, for Rust callers.

use core::ops::ControlFlow;

use super::halt::{Halt, Step};
use super::options::Options;
use super::search::ExplainedSearch;
use super::sink::packer;
use crate::budget::UNLIMITED;
use crate::method::Explanation;
use crate::{Error, Fill, Maze, Moves};

/// A resumable listing. The [module](super), [`Step`] and [`Halt`] have examples.
///
/// A `budget` is the most steps that a call may take, or [`UNLIMITED`]. A step is a small fixed
/// amount of work around one cell. Reading the maze also goes by steps, so the first calls can
/// fail with [`Error::BadCell`] or [`Error::NotAPath`], before any path and from then on. A listing by cost fails with
/// [`Error::CostsTooLarge`] when it has given all paths that cost less than `u32::MAX`, if one may cost more.
#[derive(Debug)]
pub struct Lister<'a> {
    maze: Maze<'a>,
    workspace: &'a mut [u8],
    search: ExplainedSearch,
}

impl<'a> Lister<'a> {
    /// Starts a listing in at least [`Options::workspace_size`] bytes of any content.
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceTooSmall`], an error of the [`Rules`](crate::Rules), or [`Error::NotAPath`]
    /// for a first path of an impossible length. Under rules of ends, order or passages, or where costs decide, this reads the
    /// whole maze, and so gives the errors of the first calls too.
    #[inline(always)]
    pub fn new(
        maze: &Maze<'a>,
        options: Options<'_>,
        workspace: &'a mut [u8],
    ) -> Result<Self, Error> {
        Ok(Self {
            search: ExplainedSearch::start(maze, &options, workspace)?,
            maze: *maze,
            workspace,
        })
    }

    /// The same for `options` under which costs do not decide. It links none of the code for those.
    #[inline(always)]
    pub(crate) fn by_moves(
        maze: &Maze<'a>,
        options: Options<'_>,
        workspace: &'a mut [u8],
    ) -> Result<Self, Error> {
        Ok(Self {
            search: ExplainedSearch::by_moves(maze, &options, workspace)?,
            maze: *maze,
            workspace,
        })
    }

    /// Which methods the listing has used so far, and which it has declined.
    pub const fn explanation(&self) -> &Explanation {
        &self.search.explanation
    }

    /// The next path, however long it takes.
    pub fn next_path(&mut self) -> Result<Option<Moves<'_>>, Error> {
        self.search
            .poll(&self.maze, self.workspace, UNLIMITED)
            .map(Result::ok)
    }

    /// The next path, if `budget` steps reach it.
    pub fn poll(&mut self, budget: u32) -> Result<Step<'_>, Error> {
        let found = self.search.poll(&self.maze, self.workspace, budget);
        found.map(Step::of)
    }

    /// Calls `on_path` with each path until it breaks.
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
    /// for the next call, and `rows * columns` bytes hold any path. Add 11 with `loops` or `start_anywhere`.
    pub fn fill(&mut self, budget: u32, out: &mut [u8]) -> Result<(Fill, Halt), Error> {
        let mut fill = Fill::default();
        let halt = self.search.run(
            &self.maze,
            self.workspace,
            budget,
            &mut packer(out, &mut fill),
        )?;
        if halt == Halt::Full && fill.paths == 0 {
            return Err(Error::BufferTooSmall);
        }
        Ok((fill, halt))
    }
}
