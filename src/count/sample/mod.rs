//! Exactly uniform random paths: a uniform number below the count, and the path with that number.

mod diagram;
mod random;

use core::fmt;

pub use random::{Random, Seed};

use super::chain::Bench;
use super::endings::Endings;
use super::number::{Count, Natural};
use super::route;
use crate::grid::marks::GOAL;
use crate::grid::{Board, Region, Ways};
use crate::workspace::take;
use crate::{Error, Maze, Moves};
use diagram::Diagram;

/// The result of [`Counter::sampler`](super::Counter::sampler): one sweep, kept in the workspace,
/// from which any number of paths can be drawn.
pub struct Sampler<'w> {
    pub(crate) kept: Kept,
    pub(super) workspace: &'w mut [u8],
}

impl fmt::Debug for Sampler<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kept.fmt(f)
    }
}

impl Sampler<'_> {
    /// A path, each with the same chance and whatever was drawn before. `None` if there is no path.
    ///
    /// # Errors
    ///
    /// [`Error::NotRandom`] if `random` keeps giving bits that cannot be used, such as all ones.
    pub fn draw(&mut self, random: &mut impl Random) -> Result<Option<Moves<'_>>, Error> {
        self.kept.draw(self.workspace, random)
    }
}

#[derive(Clone, Copy, Debug)]
enum Numbering {
    NoPaths,
    Diagram(Diagram),
    DownRight,
}

/// What a workspace holds. It has no references, so that a C caller can keep it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kept {
    cells: usize,
    columns: usize,
    start: usize,
    numbering: Numbering,
}

/// The workspace, laid out.
struct Parts<'w> {
    board: Board<'w>,
    /// Blank between draws.
    drawing: Board<'w>,
    letters: &'w mut [u8],
    number: Natural<'w>,
    rest: &'w mut [u8],
}

impl Kept {
    fn parts<'w>(&self, mut rest: &'w mut [u8]) -> Result<Parts<'w>, Error> {
        Ok(Parts {
            board: Board::new(take(&mut rest, self.cells)?, self.columns),
            drawing: Board::new(take(&mut rest, self.cells)?, self.columns),
            letters: take(&mut rest, self.cells)?,
            number: Natural::take(&mut rest, self.cells)?,
            rest,
        })
    }

    /// Sweeps a maze into the bench's scratch.
    pub(super) fn sweep(maze: &Maze<'_>, bench: &mut Bench<'_, '_>) -> Result<Self, Error> {
        let mut kept = Self {
            cells: maze.rows() * maze.columns(),
            columns: maze.columns(),
            start: 0,
            numbering: Numbering::NoPaths,
        };
        bench.lend(|bench| {
            let Parts {
                mut board,
                mut drawing,
                rest,
                ..
            } = kept.parts(core::mem::take(&mut bench.scratch))?;
            bench.scratch = rest;
            kept.start = bench.load(maze, &mut board)?;
            drawing.clear();
            let mut region = Region::whole(kept.start);
            if bench.allowed == Ways::DOWN_RIGHT {
                Endings::carve(&board, kept.start, &mut bench.scratch)?
                    .count(&board, &mut bench.meter)?;
                kept.numbering = Numbering::DownRight;
            } else if let Some(moves) = bench.find_region(&mut board, &mut region)? {
                kept.numbering = Numbering::Diagram(Diagram::build(&board, &region, moves, bench)?);
            }
            Ok(kept)
        })
    }

    pub(crate) fn draw<'w>(
        &self,
        workspace: &'w mut [u8],
        random: &mut dyn Random,
    ) -> Result<Option<Moves<'w>>, Error> {
        let Parts {
            board,
            mut drawing,
            letters,
            mut number,
            mut rest,
        } = self.parts(workspace)?;
        match self.numbering {
            Numbering::NoPaths => return Ok(None),
            Numbering::Diagram(diagram) => {
                let layers = diagram.open(rest)?;
                if !random::below(layers.count(), &mut number, random)? {
                    return Ok(None);
                }
                layers.draw(&mut number, &board, &mut drawing);
            }
            Numbering::DownRight => {
                let endings = Endings::carve(&board, self.start, &mut rest)?;
                let from = |at| Count::new(endings.from(board.cell(at)));
                if !random::below(from(self.start), &mut number, random)? {
                    return Ok(None);
                }
                let mut at = self.start;
                while !board.is(at, GOAL) {
                    let mut ways = board.passages(at).and(Ways::DOWN_RIGHT);
                    let way = ways.find(|&way| !number.try_subtract(from(board.after(at, way))));
                    let way = way.expect("the number is below the count");
                    drawing.open(at, way);
                    at = board.after(at, way);
                }
            }
        }
        let moves = route::read(&mut drawing, self.start, letters);
        Ok(Some(Moves::close(letters, moves)))
    }
}
