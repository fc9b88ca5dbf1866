//! Laying out the workspace for one question.
//!
//! The C ABI uses this in place of `Counter`, whose moves would cost small targets stack.

use core::mem;

use super::chain::Bench;
#[cfg(roomy)]
use super::digits;
use super::index::Walk;
use super::meter::{Listener, Meter};
use super::number::{Count, Natural};
use crate::grid::{Board, Ways};
use crate::workspace::take;
use crate::{Error, Maze, Moves};

/// Each question uses up the workspace, so a job answers only one.
pub(crate) struct Job<'a, 'w> {
    pub(crate) maze: &'a Maze<'a>,
    /// Its scratch is whatever has not been taken for something else.
    bench: Bench<'w, 'a>,
}

impl<'a, 'w> Job<'a, 'w> {
    pub(crate) fn new(maze: &'a Maze<'a>, scratch: &'w mut [u8]) -> Self {
        let bench = Bench {
            allowed: Ways::allowed_in(maze),
            total: Natural::default(),
            scratch,
            meter: Meter::default(),
        };
        Self { maze, bench }
    }

    pub(crate) fn listen(&mut self, listener: Listener<'a>) {
        self.bench.meter.listener = Some(listener);
    }

    pub(crate) fn count(&mut self) -> Result<Count<'w>, Error> {
        let mut board = Board::new(self.bytes_for_cells()?, self.maze.columns());
        let start = self.begin(&mut board)?;
        self.bench.count(&mut board, start)?;
        Ok(mem::take(&mut self.bench.total).into_count())
    }

    pub(crate) fn nth(&mut self, text: &[u8]) -> Result<Moves<'w>, Error> {
        let mut index = self.number()?;
        index.parse(text)?;
        let letters = self.bytes_for_cells()?;
        let (mut walk, bench) = (self.walk()?, &mut self.bench);
        bench.meter.begin_moves(letters.len() - 1);
        walk.prepare(bench)?;
        #[cfg(roomy)]
        if digits::are_worthwhile(&walk) {
            match bench
                .lend(|bench| digits::nth(&mut walk.board, walk.start, &mut index, letters, bench))
            {
                Err(Error::WorkspaceTooSmall) => index.parse(text)?,
                moves => return Ok(Moves::close(letters, moves?)),
            }
            bench.meter.begin_moves(letters.len() - 1);
        }
        let moves = walk.nth(&mut index, letters, bench)?;
        Ok(Moves::close(letters, moves))
    }

    pub(crate) fn index_of(&mut self, path: &[u8]) -> Result<Count<'w>, Error> {
        let mut index = self.number()?;
        let (mut walk, bench) = (self.walk()?, &mut self.bench);
        walk.check(path, bench.allowed)?;
        bench.meter.begin_moves(path.len());
        walk.prepare(bench)?;
        #[cfg(roomy)]
        if digits::are_worthwhile(&walk) {
            match bench.lend(|bench| {
                digits::index_of(&mut walk.board, walk.start, path, &mut index, bench)
            }) {
                Err(Error::WorkspaceTooSmall) => index.set(&[]),
                found => return found.map(|()| index.into_count()),
            }
            bench.meter.begin_moves(path.len());
        }
        walk.index_of(path, &mut index, bench)?;
        Ok(index.into_count())
    }

    /// Zero, with room for any count of this maze.
    fn number(&mut self) -> Result<Natural<'w>, Error> {
        // Paths to one goal differ by loops, and a grid has (rows - 1)(columns - 1) independent
        // ones. The rest of the exponent is more than enough for the choice of goal.
        let (rows, columns) = (self.maze.rows(), self.maze.columns());
        let bits = if self.maze.down_right {
            rows + columns
        } else {
            rows * columns
        };
        Natural::take(&mut self.bench.scratch, bits)
    }

    fn bytes_for_cells(&mut self) -> Result<&'w mut [u8], Error> {
        take(
            &mut self.bench.scratch,
            self.maze.rows() * self.maze.columns(),
        )
    }

    /// Reads the caller's maze, for the only time, and gives the start.
    fn begin(&mut self, board: &mut Board<'_>) -> Result<usize, Error> {
        self.bench.total = self.number()?;
        board.load_all(self.maze)?;
        Ok(board.at(self.maze.start()))
    }

    #[inline(never)]
    fn walk(&mut self) -> Result<Walk<'w>, Error> {
        let mut board = Board::new(self.bytes_for_cells()?, self.maze.columns());
        let spare = Board::new(self.bytes_for_cells()?, self.maze.columns());
        let start = self.begin(&mut board)?;
        Ok(Walk::new(board, spare, start))
    }
}
