//! Laying out the workspace for one question.
//!
//! The C ABI uses this in place of `Counter`, whose moves would cost small targets stack.

use core::mem;

use super::chain::Bench;
#[cfg(roomy)]
use super::digits;
use super::lengths::Lengths;
use super::meter::{Listener, Meter};
use super::modulus::Modulus;
use super::number::{Count, Natural};
use super::sample::Kept;
use super::walk::Walk;
use super::{lengths, longest};
use crate::grid::{Board, Region, Ways};
use crate::workspace::take;
use crate::{Error, Maze, Moves, Rules};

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
            rules: Rules::new(),
            total: Natural::default(),
            #[cfg(roomy)]
            modulus: None,
            scratch,
            meter: Meter::default(),
        };
        Self { maze, bench }
    }

    pub(crate) fn rules(&mut self) -> &mut Rules<'a> {
        &mut self.bench.rules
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

    pub(crate) fn count_modulo(&mut self, modulus: u64) -> Result<u64, Error> {
        let modulus = Modulus::new(modulus)?;
        #[cfg(roomy)]
        {
            self.bench.modulus = Some(modulus);
        }
        Ok(modulus.reduce(self.count()?.limbs()))
    }

    pub(crate) fn count_bits(&mut self) -> Result<usize, Error> {
        let mut board = Board::new(self.bytes_for_cells()?, self.maze.columns());
        let mut region = Region::whole(self.bench.load(self.maze, &mut board)?);
        let Some(moves) = self.bench.find_region(&mut board, &mut region)? else {
            return Ok(0);
        };
        // No path is the beginning of another, so the ways on at each move bound them too: two
        // going down and right, and else three after the first, which is under 8/5 bits.
        let by_moves = if self.maze.down_right {
            region.rows() + region.columns() - 2
        } else {
            moves.most.min(region.cells) * 8 / 5 + 2
        };
        Ok(region.loops(&board).min(by_moves) + 1)
    }

    pub(crate) fn nth(&mut self, text: &[u8]) -> Result<Moves<'w>, Error> {
        let mut index = self.number()?;
        index.parse(text)?;
        let letters = self.bytes_for_cells()?;
        let mut walk = Walk::nowhere();
        self.begin_walk(&mut walk)?;
        let bench = &mut self.bench;
        bench.meter.begin_moves(letters.len() - 1);
        walk.prepare(bench)?;
        #[cfg(roomy)]
        if digits::are_worthwhile(&walk, bench) {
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
        let mut walk = Walk::nowhere();
        self.begin_walk(&mut walk)?;
        let bench = &mut self.bench;
        if !walk.is_path(path, bench)? {
            return Err(Error::NotAPath);
        }
        bench.meter.begin_moves(path.len());
        walk.prepare(bench)?;
        #[cfg(roomy)]
        if digits::are_worthwhile(&walk, bench) {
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

    pub(crate) fn count_by_length(&mut self) -> Result<Lengths<'w>, Error> {
        let mut board = Board::new(self.bytes_for_cells()?, self.maze.columns());
        let start = self.begin(&mut board)?;
        lengths::count(&mut board, start, &mut self.bench)
    }

    pub(crate) fn longest(&mut self) -> Result<Option<Moves<'w>>, Error> {
        let letters = self.bytes_for_cells()?;
        let mut board = Board::new(self.bytes_for_cells()?, self.maze.columns());
        let start = self.begin(&mut board)?;
        let moves = longest::find(&mut board, start, letters, &mut self.bench)?;
        Ok(moves.map(|moves| Moves::close(letters, moves)))
    }

    /// Sweeps for random paths. Gives the workspace back, with what is in it.
    pub(crate) fn keep_sweep(&mut self) -> Result<(Kept, &'w mut [u8]), Error> {
        let kept = Kept::sweep(self.maze, &mut self.bench)?;
        Ok((kept, mem::take(&mut self.bench.scratch)))
    }

    pub(crate) fn cells(&self) -> usize {
        self.maze.rows() * self.maze.columns()
    }

    /// Takes some of the workspace for good.
    pub(crate) fn take_bytes(&mut self, bytes: usize) -> Result<&'w mut [u8], Error> {
        take(&mut self.bench.scratch, bytes)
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
        self.take_bytes(self.cells())
    }

    /// Makes the bench and a board ready, and gives the start.
    fn begin(&mut self, board: &mut Board<'_>) -> Result<usize, Error> {
        self.bench.total = self.number()?;
        self.bench.load(self.maze, board)
    }

    /// Puts `walk` on the maze. Returning one would cost small targets a copy on the stack.
    #[inline(never)]
    fn begin_walk(&mut self, walk: &mut Walk<'w>) -> Result<(), Error> {
        let mut board = Board::new(self.bytes_for_cells()?, self.maze.columns());
        let spare = Board::new(self.bytes_for_cells()?, self.maze.columns());
        let start = self.begin(&mut board)?;
        *walk = Walk::new(board, spare, start);
        Ok(())
    }
}
