//! The number of paths: the product of the blocks' counts.

use crate::Error;
use crate::count::driver::{Question, answer};
use crate::count::measure::Measure;
use crate::count::meter::Meter;
use crate::count::number::Natural;
use crate::count::plan::choice::{Method, Plan};
use crate::count::sweep::{downhill, hashed, ranked};
use crate::count::tally::sums::Sum;
use crate::problem::{Problem, Region};
use crate::rules::MoveRange;

pub(crate) struct Total<'t, 'w, S> {
    /// With a modulus, it need only have the right residue.
    pub(crate) number: &'t mut Natural<'w>,
    pub(crate) sum: S,
}

/// Zero, with room for any count of the problem.
pub(crate) fn number<'w>(
    problem: &Problem<'_>,
    scratch: &mut &'w mut [u8],
) -> Result<Natural<'w>, Error> {
    // Paths to one goal differ by loops, and a grid has (rows - 1)(columns - 1) independent ones.
    // The rest of the exponent is more than enough for the choice of goal.
    let board = &problem.board;
    let bits = if problem.conditions.is_downhill {
        board.rows() + board.columns
    } else {
        board.end()
    };
    Natural::take(scratch, bits)
}

impl<S: Sum> Total<'_, '_, S> {
    /// Counts the paths of a problem, which it uses up.
    pub(crate) fn count(
        mut self,
        problem: &mut Problem<'_>,
        scratch: &mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        if !answer(&mut self, problem, scratch, meter)? {
            self.number.set(&[]);
        }
        Ok(())
    }
}

impl<S: Sum> Question for Total<'_, '_, S> {
    fn measure(&self, moves: MoveRange) -> Measure {
        Measure {
            is_sum: true,
            modulus: self.sum.modulus(),
            ..Measure::of(moves)
        }
    }

    fn begin(&mut self) {
        self.number.set(&[1]);
    }

    fn sweep(
        &mut self,
        region: &Region<'_>,
        plan: &Plan<'_>,
        mut scratch: &mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        let (number, measure) = (&mut *self.number, plan.measure);
        // Under bounds this is the only region, and the ranked method gives its count in parts.
        if measure.needs_moves() {
            number.set(&[]);
        }
        let take = &mut |moves, count: &[u32]| {
            if !measure.needs_moves() {
                number.multiply(count);
            } else if moves >= measure.moves.least {
                number.add(count);
            }
        };
        if let Method::Ranked(plan) = &plan.method {
            return ranked::count(plan, region, scratch, meter, take);
        }
        let stops = &mut plan.order.stops(region, &mut scratch)?;
        let table = hashed::sweep(stops, measure, &mut self.sum.clone(), scratch, meter)?;
        let value = table.first_value().unwrap_or(&[0]);
        self.sum
            .with_limbs(value, |count| take(measure.moves.least, count));
        Ok(())
    }

    fn sweep_downhill(
        &mut self,
        problem: &mut Problem<'_>,
        scratch: &mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        self.number.set(&[]);
        downhill::count(problem, scratch, meter, &mut |_, count| {
            self.number.add(count)
        })
    }
}
