//! One whole count. Every path goes through the same chain of blocks (see `prune`), so the count
//! is the product of the blocks' counts, and each block is swept in its own best direction.

use super::frontier::MAX_FRONTIER;
use super::meter::{Meter, Progress};
use super::number::Natural;
#[cfg(roomy)]
use super::ranked;
use super::region::Region;
use super::{down_right, hashed};
use crate::Error;
use crate::grid::marks::{GATE, GOAL, NO_MARKS};
use crate::grid::{Board, Ways, prune};

/// What counts work with, besides a board.
pub(super) struct Tools<'w, 'p> {
    pub(super) allowed: Ways,
    /// The result of the last count.
    pub(super) total: Natural<'w>,
    pub(super) scratch: &'w mut [u8],
    pub(super) meter: Meter<'p>,
}

impl Tools<'_, '_> {
    /// Counts the paths from `start` into `total`, using up the board.
    pub(super) fn count(&mut self, board: &mut Board<'_>, start: usize) -> Result<(), Error> {
        self.total.set(&[]);
        if self.allowed == Ways::DOWN_RIGHT {
            return down_right::count(board, start, &mut self.total, self.scratch, &mut self.meter);
        }
        if board.is(start, GOAL) {
            self.total.set(&[1]);
        } else if prune(board, start, self.scratch)? {
            self.total.set(&[1]);
            if !self.count_at_once(board, start)? {
                self.count_by_blocks(board, start)?;
            }
        }
        Ok(())
    }

    /// Sizes up the whole chain, and counts it in one go if the ranked method suits it: a wall near
    /// a corner can put the gates of an open grid where that method could not use them.
    #[inline(never)]
    fn count_at_once(&mut self, board: &mut Board<'_>, start: usize) -> Result<bool, Error> {
        let mut whole = Region::new(board, start, NO_MARKS);
        whole.gather(board, self.scratch)?;
        self.meter.cells = Progress {
            done: 0,
            total: whole.cells,
        };
        #[cfg(roomy)]
        if self.multiply_ranked(board, &whole, || whole.best_sweep(board).1.cost)? {
            return Ok(true);
        }
        whole.release(board);
        Ok(false)
    }

    fn count_by_blocks(&mut self, board: &mut Board<'_>, mut entry: usize) -> Result<(), Error> {
        while !board.is(entry, GOAL) {
            let mut block = Region::new(board, entry, GATE);
            block.gather(board, self.scratch)?;
            // Two cells are a corridor, with one way through.
            if block.cells > 2 {
                self.multiply(board, &block)?;
            }
            self.meter.cells.done += block.cells - 1;
            entry = block.exit;
            for direction in Region::passages(board, entry) {
                board.close(entry, direction);
            }
            block.release(board);
        }
        Ok(())
    }

    fn multiply(&mut self, board: &Board<'_>, block: &Region) -> Result<(), Error> {
        let (sweep, estimate) = &block.best_sweep(board);
        if estimate.crossings > MAX_FRONTIER {
            return Err(Error::FrontierTooWide);
        }
        #[cfg(roomy)]
        if self.multiply_ranked(board, block, || estimate.cost)? {
            return Ok(());
        } else if ranked::is_hopeless(board, sweep, estimate.crossings, self.scratch.len()) {
            return Err(Error::WorkspaceTooSmall);
        }
        let count = hashed::count(
            board,
            block,
            sweep,
            estimate.crossings,
            self.scratch,
            &mut self.meter,
        )?;
        self.total.multiply(count);
        Ok(())
    }

    /// Uses the ranked method if it applies, fits, and beats a hashed sweep of this `cost`.
    #[cfg(roomy)]
    fn multiply_ranked(
        &mut self,
        board: &Board<'_>,
        region: &Region,
        cost: impl FnOnce() -> u64,
    ) -> Result<bool, Error> {
        let Some(plan) = ranked::Plan::of(board, region).filter(|plan| plan.beats(cost())) else {
            return Ok(false);
        };
        match plan.count(self.scratch, &mut self.meter) {
            Err(Error::WorkspaceTooSmall) => Ok(false),
            count => count
                .map(|count| self.total.multiply(count.limbs()))
                .map(|()| true),
        }
    }
}
