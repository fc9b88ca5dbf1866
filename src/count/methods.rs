//! Running the plans, where there are several methods: the first that fits gives the answer.

use super::chain::Bench;
use super::hashed;
use super::measure::Measure;
use super::number::limbs_of;
use super::plan::{Choices, Method, Plan};
use crate::Error;
use crate::grid::{Board, Region};
use crate::rules::MoveRange;

impl Bench<'_, '_> {
    /// All the methods for a gathered region. If lengths matter, those up to `most_moves` do.
    pub(super) fn choices(
        &self,
        board: &Board<'_>,
        region: &Region,
        most_moves: Option<usize>,
    ) -> Choices {
        let measure = Measure {
            most_moves: most_moves.map(|most| most.min(region.cells - 1)),
            modulus: self.modulus,
        };
        Choices::all(board, region, measure, self.has_rules(), self.scratch)
    }

    /// Multiplies `total` by the count of a `whole` region with no bounds on the moves.
    ///
    /// A wall near a corner can put the gates of an open grid where they cost the ranked method
    /// more than the ends do, so that method may also take the whole chain in one go.
    pub(super) fn count_whole_or_blocks(
        &mut self,
        board: &mut Board<'_>,
        whole: &Region,
    ) -> Result<(), Error> {
        let mut choices = self.choices(board, whole, None);
        choices.only_if_ranked = true;
        let Some(sweep) = choices.ranked else {
            return self.count_blocks(board, &mut whole.clone(), MoveRange::ANY);
        };
        let plan = Plan::choose(board, whole, choices, self.scratch, &mut self.meter)?;
        if plan.method != Method::Ranked(sweep) {
            match self.count_blocks(board, &mut whole.clone(), MoveRange::ANY) {
                Err(Error::WorkspaceTooSmall) => {
                    whole.release(board);
                    whole.clone().gather(board, self.scratch)?;
                    self.meter.begin(whole.cells);
                }
                counted => return counted,
            }
        }
        let set = &mut |_, count: &[u32]| self.total.set(count);
        sweep.count(board, whole, self.scratch, &mut self.meter, set)
    }

    /// Multiplies `total` by the count of a region. One with bounds on the `moves` is the only one.
    pub(super) fn multiply(
        &mut self,
        board: &Board<'_>,
        region: &Region,
        moves: MoveRange,
    ) -> Result<(), Error> {
        let mut choices = self.choices(
            board,
            region,
            (moves != MoveRange::ANY).then_some(moves.most),
        );
        loop {
            let plan = Plan::choose(board, region, choices, self.scratch, &mut self.meter)?;
            match self.multiply_by(&plan, board, region, moves) {
                Err(Error::WorkspaceTooSmall) => choices.remove(&plan.method),
                counted => return counted,
            }
        }
    }

    fn multiply_by(
        &mut self,
        plan: &Plan,
        board: &Board<'_>,
        region: &Region,
        moves: MoveRange,
    ) -> Result<(), Error> {
        let Self {
            total,
            scratch,
            meter,
            ..
        } = self;
        if moves != MoveRange::ANY {
            total.set(&[]);
        }
        let take = &mut |length, count: &[u32]| match moves {
            MoveRange::ANY => total.multiply(count),
            _ if length >= moves.least => total.add(count),
            _ => {}
        };
        match (plan.method, self.modulus) {
            (Method::Ranked(sweep), _) => sweep.count(board, region, scratch, meter, take)?,
            (_, None) => take(
                moves.least,
                hashed::count(board, region, plan, moves, scratch, meter)?,
            ),
            (_, Some(modulus)) => {
                let residue =
                    hashed::count_modulo(board, region, plan, moves, modulus, scratch, meter)?;
                take(moves.least, &limbs_of(residue));
            }
        }
        Ok(())
    }
}
