//! Counting the paths of a [`Maze`] without listing them, and going between a path and its index.
//!
//! ```
//! use ratmaze::count::Counter;
//!
//! let maze = ratmaze::Maze::from_grid(&[[1; 5]; 5])?;
//! let mut workspace = [0; 4096];
//! assert_eq!(Counter::new(maze, &mut workspace).count()?.to_u64()?, 8512);
//! assert_eq!(Counter::new(maze, &mut workspace).nth("1")?, "DDDDRRRURD");
//! assert_eq!(Counter::new(maze, &mut workspace).index_of("DDDDRRRURD")?.to_u64()?, 1);
//! # Ok::<(), ratmaze::Error>(())
//! ```
//!
//! The method and its costs are in `docs/counting.md`.

#![forbid(unsafe_code)]

mod chain;
mod down_right;
mod frontier;
mod hashed;
mod index;
mod meter;
mod number;
mod prune;
#[cfg(roomy)]
mod ranked;
mod region;
mod states;

use core::fmt;
use core::ops::ControlFlow;

pub use frontier::MAX_FRONTIER;
pub use meter::Progress;
pub use number::Count;

use crate::board::Board;
use crate::workspace::take;
use crate::{Error, Maze, Moves};
use chain::Tools;
use index::Walk;
use meter::Meter;
use number::Natural;

/// One question about a maze, and the workspace to answer it in.
///
/// How much workspace an answer needs is not known beforehand. It may have any alignment and
/// content, and only the part in use is touched. Every answer is exact; otherwise the call fails
/// with [`Error::WorkspaceTooSmall`], [`Error::FrontierTooWide`], [`Error::BadCell`] or
/// [`Error::Stopped`].
#[must_use]
pub struct Counter<'a, 'w> {
    maze: Maze<'a>,
    workspace: &'w mut [u8],
    listener: Option<meter::Listener<'a>>,
}

impl fmt::Debug for Counter<'_, '_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter")
            .field("maze", &self.maze)
            .finish_non_exhaustive()
    }
}

impl<'a, 'w> Counter<'a, 'w> {
    /// Does no work yet.
    pub fn new(maze: Maze<'a>, workspace: &'w mut [u8]) -> Self {
        Self {
            maze,
            workspace,
            listener: None,
        }
    }

    /// Calls `listener` now and then during the work. If it breaks, the call fails with
    /// [`Error::Stopped`].
    pub fn on_progress(
        mut self,
        listener: &'a mut impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Self {
        self.listener = Some(listener);
        self
    }

    /// The number of paths.
    ///
    /// # Errors
    ///
    /// See [`Counter`].
    pub fn count(mut self) -> Result<Count<'w>, Error> {
        let mut board = self.board()?;
        let start = board.at(self.maze.start());
        let mut tools = self.tools()?;
        tools.count(&mut board, start)?;
        Ok(tools.total.into_count())
    }

    /// The path with `index` paths before it in alphabetical order. `index` is decimal digits.
    ///
    /// # Errors
    ///
    /// [`Error::BadNumber`], [`Error::NoSuchPath`], or see [`Counter`].
    pub fn nth(mut self, index: impl AsRef<[u8]>) -> Result<Moves<'w>, Error> {
        let mut left = self.number()?;
        left.parse(index.as_ref())?;
        let letters = take(&mut self.workspace, self.maze.rows() * self.maze.columns())?;
        let moves = self.walk()?.nth(&mut left, letters, &mut self.tools()?)?;
        Ok(Moves::new(&letters[..=moves]))
    }

    /// The number of paths before `path` in alphabetical order.
    ///
    /// # Errors
    ///
    /// [`Error::NotAPath`], or see [`Counter`].
    pub fn index_of(mut self, path: impl AsRef<[u8]>) -> Result<Count<'w>, Error> {
        let mut index = self.number()?;
        self.walk()?
            .index_of(path.as_ref(), &mut index, &mut self.tools()?)?;
        Ok(index.into_count())
    }

    /// Zero, with room for any count of this maze.
    fn number(&mut self) -> Result<Natural<'w>, Error> {
        // Paths to one goal differ by loops, and a grid has (rows - 1)(columns - 1) independent
        // ones. The rest of the exponent is more than enough for the choice of goal.
        let (rows, columns) = (self.maze.rows(), self.maze.columns());
        let bits = if self.maze.shape.down_right {
            rows + columns
        } else {
            rows * columns
        };
        Natural::take(&mut self.workspace, bits)
    }

    fn blank_board(&mut self) -> Result<Board<'w>, Error> {
        let (rows, columns) = (self.maze.rows(), self.maze.columns());
        Ok(Board::new(
            take(&mut self.workspace, Board::size(rows, columns))?,
            columns,
        ))
    }

    /// The only reading of the caller's maze.
    fn board(&mut self) -> Result<Board<'w>, Error> {
        let mut board = self.blank_board()?;
        board.load_all(&self.maze)?;
        Ok(board)
    }

    fn walk(&mut self) -> Result<Walk<'w>, Error> {
        let board = self.board()?;
        Ok(Walk {
            head: board.at(self.maze.start()),
            board,
            spare: self.blank_board()?,
        })
    }

    /// Takes all that is left of the workspace.
    fn tools(&mut self) -> Result<Tools<'w, 'a>, Error> {
        Ok(Tools {
            allowed: crate::board::Ways::allowed_in(&self.maze),
            total: self.number()?,
            scratch: core::mem::take(&mut self.workspace),
            meter: Meter::new(self.listener.take()),
        })
    }
}
