//! One whole count. Every path goes through the same chain of blocks (see `grid::prune`), so the
//! count is the product of the blocks' counts, and each block has a plan of its own.

use super::meter::Meter;
use super::number::Natural;
#[cfg(roomy)]
use super::plan::Method;
use super::plan::{Choices, Plan};
use super::{down_right, hashed};
use crate::Error;
use crate::grid::marks::GOAL;
use crate::grid::{Board, Region, Ways, prune};

/// Counts the paths of one board after another.
pub(super) struct Bench<'w, 'p> {
    pub(super) allowed: Ways,
    /// The result of the last count.
    pub(super) total: Natural<'w>,
    pub(super) scratch: &'w mut [u8],
    pub(super) meter: Meter<'p>,
}

impl<'p> Bench<'_, 'p> {
    /// Lets `work` take from the scratch. What it takes is free again afterwards.
    #[cfg(roomy)]
    pub(super) fn lend<T>(&mut self, work: impl FnOnce(&mut Bench<'_, 'p>) -> T) -> T {
        let mut bench = Bench {
            allowed: self.allowed,
            total: self.total.lend(),
            scratch: self.scratch,
            meter: core::mem::take(&mut self.meter),
        };
        let result = work(&mut bench);
        self.meter = bench.meter;
        result
    }

    /// Counts the paths from `start` into `total`, using up the board.
    pub(super) fn count(&mut self, board: &mut Board<'_>, start: usize) -> Result<(), Error> {
        self.total.set(&[]);
        if self.allowed == Ways::DOWN_RIGHT {
            return down_right::count(board, start, &mut self.total, self.scratch, &mut self.meter);
        }
        if board.is(start, GOAL) {
            self.total.set(&[1]);
        } else if prune(board, start, self.scratch)? {
            let mut region = Region::whole(start);
            region.gather(board, self.scratch)?;
            self.meter.begin(region.cells);
            #[cfg(roomy)]
            return self.count_whole_or_blocks(board, &region);
            #[cfg(not(roomy))]
            return self.count_blocks(board, &mut region);
        }
        Ok(())
    }

    /// A wall near a corner can put the gates of an open grid where the ranked method could not use
    /// them, so that method may also take the whole chain in one go.
    #[cfg(roomy)]
    fn count_whole_or_blocks(
        &mut self,
        board: &mut Board<'_>,
        whole: &Region,
    ) -> Result<(), Error> {
        let Some(sweep) =
            super::ranked::Sweep::of(board, whole).filter(|sweep| sweep.fits(self.scratch))
        else {
            return self.count_blocks(board, &mut whole.clone());
        };
        let plan = Plan::choose(board, whole, Choices::ALL, self.scratch, &mut self.meter)?;
        if plan.method != Method::Ranked(sweep) {
            match self.count_blocks(board, &mut whole.clone()) {
                Err(Error::WorkspaceTooSmall) => {
                    whole.release(board);
                    whole.clone().gather(board, self.scratch)?;
                    self.meter.begin(whole.cells);
                }
                counted => return counted,
            }
        }
        self.total
            .set(sweep.count(board, self.scratch, &mut self.meter)?.limbs());
        Ok(())
    }

    /// Counts the whole `region` block by block.
    fn count_blocks(&mut self, board: &mut Board<'_>, region: &mut Region) -> Result<(), Error> {
        self.total.set(&[1]);
        region.first_block(board);
        loop {
            region.gather(board, self.scratch)?;
            // Two cells have one way through.
            if region.cells > 2 {
                self.multiply(board, region)?;
            }
            self.meter.pass_block(region.cells);
            if !region.next_block(board) {
                return Ok(());
            }
        }
    }

    /// Multiplies `total` by the count of a region, by the first plan that fits.
    fn multiply(&mut self, board: &Board<'_>, region: &Region) -> Result<(), Error> {
        let mut choices = Choices::ALL;
        loop {
            let plan = Plan::choose(board, region, choices, self.scratch, &mut self.meter)?;
            #[cfg(roomy)]
            if let Method::Ranked(sweep) = plan.method {
                let count = sweep.count(board, self.scratch, &mut self.meter)?;
                self.total.multiply(count.limbs());
                return Ok(());
            }
            match hashed::count(board, region, &plan, self.scratch, &mut self.meter) {
                Err(Error::WorkspaceTooSmall) => choices.remove(&plan.method),
                count => return count.map(|count| self.total.multiply(count)),
            }
        }
    }
}
