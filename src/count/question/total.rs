//! The number of paths: the product of the blocks' counts.

use crate::Error;
use crate::count::driver::{Kind, Question};
use crate::count::measure::Measure;
use crate::count::meter::Meter;
use crate::count::modulus::Modulus;
use crate::count::number::{Count, Natural};
use crate::count::plan::order::Plan;
use crate::count::sweep::{downhill, ranked};
use crate::count::tally::sums::{Exact, Residue, Sum};
use crate::count::workspace::Workspace;
use crate::problem::Problem;
use crate::rules::MoveRange;
use crate::workspace::words;

struct Total<'t, 'w, S> {
    /// With a modulus, it need only have the right residue.
    number: &'t mut Natural<'w>,
    sum: S,
}

pub(crate) fn exact<'w, K: Kind<'w>>(
    problem: &mut Problem<'_>,
    mut bytes: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<Count<'w>, Error> {
    let kind = &K::open(problem, &mut bytes)?;
    let mut number = number(problem, &mut bytes)?;
    let work = &mut Workspace { bytes, meter };
    count(kind, (&mut number, Exact::default()), problem, work)?;
    Ok(number.into_count())
}

pub(crate) fn residue<'w, K: Kind<'w>>(
    modulus: u64,
    problem: &mut Problem<'_>,
    mut bytes: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<u64, Error> {
    let sum = Residue::new(Modulus::new(modulus)?);
    let kind = &K::open(problem, &mut bytes)?;
    let number = &mut number(problem, &mut bytes)?;
    count(
        kind,
        (number, sum),
        problem,
        &mut Workspace { bytes, meter },
    )?;
    number.as_count().modulo(modulus)
}

/// Zero, with room for any count of the problem.
#[inline(always)]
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

/// Sets `number` to the count of a problem, which it uses up.
#[inline(always)]
pub(crate) fn count<'k>(
    kind: &impl Kind<'k>,
    (number, sum): (&mut Natural<'_>, impl Sum),
    problem: &mut Problem<'_>,
    work: &mut Workspace<'_, '_>,
) -> Result<(), Error> {
    if !kind.count_otherwise(number, sum, problem, work)?
        && !kind.answer(&mut Total { number, sum }, problem, work)?
    {
        number.set(&[]);
    }
    Ok(())
}

impl<S: Sum> Question for Total<'_, '_, S> {
    type Part<'p> = Count<'p>;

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

    #[inline(never)] // Keeps its frame off the stack during the planning.
    fn sweep<'k, 'p, K: Kind<'k>>(
        &self,
        kind: &K,
        plan: &Plan<'_>,
        mut bytes: &'p mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Self::Part<'p>, Error> {
        if let Some(ranked) = &plan.ranked {
            // Under bounds on the moves, the ranked method gives a count for each goal and length.
            let mut sum = Natural::take(&mut bytes, plan.region.loops())?;
            let add = &mut |moves, count: &[u32]| {
                if moves >= plan.measure.moves.least {
                    sum.add(count);
                }
            };
            ranked::count(ranked, &plan.region, Workspace { bytes, meter }, add)?;
            return Ok(sum.into_count());
        }
        let table = kind.sweep(plan, &mut self.sum.clone(), Workspace { bytes, meter })?;
        if table.records == 0 {
            return Ok(Count::new(&[]));
        }
        let (from_end, length) = (table.words.len() - table.key, table.value);
        let words = words(bytes);
        let first = words.len() - from_end;
        S::read(&mut words[first..], length)
    }

    fn add(&mut self, count: Count<'_>, _: &Plan<'_>, _: &mut Meter<'_>) -> Result<(), Error> {
        self.number.multiply(count.limbs());
        Ok(())
    }

    #[inline(never)]
    fn downhill(
        &mut self,
        problem: &mut Problem<'_>,
        work: Workspace<'_, '_>,
    ) -> Result<(), Error> {
        self.number.set(&[]);
        downhill::count(problem, work, &mut |_, count| self.number.add(count))
    }
}
