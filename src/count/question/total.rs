//! The number of paths: the product of the blocks' counts.

use core::num::NonZeroU64;

use crate::Error;
use crate::count::chooser::{Question, answer};
use crate::count::context::Context;
use crate::count::loaded::{LinkedPuzzle, ProblemKind, Task};
use crate::count::measure::Measure;
use crate::count::modulus::Modulus;
use crate::count::number::{Count, Natural, limbs_of};
use crate::count::plan::order::Plan;
use crate::count::sweep::acyclic::{self, Direction};
#[cfg(roomy)]
use crate::count::sweep::ranked;
use crate::count::sweep::walks::Walks;
use crate::count::tally::any::AnyTally;
use crate::count::tally::sums::{Exact, Residue, residue};
use crate::count::workspace::Workspace;
use crate::method::Method;
use crate::problem::Conditions;
use crate::problem::Problem;
use crate::problem::acyclic::Acyclic;
use crate::workspace::words;

/// A tally whose value is a number.
pub(crate) trait Sum: Copy {
    fn tally<'t, 'w>(self) -> AnyTally<'t, 'w>;

    fn modulus(self) -> Option<NonZeroU64> {
        None
    }

    /// Returns the value in the first `length` of `words` as a number. It may overwrite the words.
    fn read(words: &mut [u32], length: usize) -> Result<Count<'_>, Error> {
        Ok(Count::new(&words[..length]))
    }
}

impl Sum for Exact {
    #[inline(always)]
    fn tally<'t, 'w>(self) -> AnyTally<'t, 'w> {
        AnyTally::Exact(self)
    }
}

impl Sum for Residue {
    #[inline(always)]
    fn tally<'t, 'w>(self) -> AnyTally<'t, 'w> {
        AnyTally::Residue(self)
    }

    fn modulus(self) -> Option<NonZeroU64> {
        NonZeroU64::new(self.modulus.0)
    }

    fn read(words: &mut [u32], length: usize) -> Result<Count<'_>, Error> {
        let limbs = limbs_of(residue(&words[..length]));
        let room = words.first_chunk_mut().ok_or(Error::WorkspaceTooSmall)?;
        *room = limbs;
        Ok(Count::new(room))
    }
}

struct Total<'t, 'w, S> {
    /// With a modulus, it need only have the right residue.
    number: &'t mut Natural<'w>,
    sum: S,
}

pub(crate) fn exact<'w>(task: &mut Task<'w, '_>) -> Result<Count<'w>, Error> {
    total(Exact::default(), task)
}

pub(crate) fn modulo(modulus: u64, task: &mut Task<'_, '_>) -> Result<u64, Error> {
    total(Residue::new(Modulus::new(modulus)?), task)?.modulo(modulus)
}

/// The count, or with a [`Residue`] some number that has the same residue.
#[inline(always)]
fn total<'w>(sum: impl Sum, task: &mut Task<'w, '_>) -> Result<Count<'w>, Error> {
    let (loaded, mut bytes, context) = task.split();
    let (problem, kind) = loaded.parts();
    let mut number = number(problem, &mut bytes)?;
    count(
        &mut number,
        sum,
        problem,
        kind,
        &mut Workspace { bytes, context },
    )?;
    Ok(number.into_count())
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
    let bits = if problem.conditions.is_down_right() {
        board.rows() + board.columns
    } else {
        board.end()
    };
    Natural::take(scratch, bits)
}

/// Sets `number` to the count of a problem, whose board it changes.
#[inline(always)]
pub(crate) fn count(
    number: &mut Natural<'_>,
    sum: impl Sum,
    problem: &mut Problem<'_>,
    kind: ProblemKind<'_>,
    work: &mut Workspace<'_, '_>,
) -> Result<(), Error> {
    if let ProblemKind(Some(LinkedPuzzle { puzzle, .. })) = kind
        && work
            .context
            .explanation
            .accepts_if(Method::LoopsAsPaths, puzzle.rules, || {
                puzzle.required_cells().next().is_some()
            })
    {
        let attempt = |context: &mut Context<'_>| {
            let work = &mut Workspace {
                bytes: work.bytes,
                context,
            };
            let part = &mut self::number(problem, &mut work.bytes)?;
            number.set(&[]);
            puzzle.split_loops(problem.board.cells, |paths| {
                sweep(part, sum, paths, ProblemKind::PLAIN, work).map(|()| number.add(part.limbs()))
            })
        };
        if work
            .context
            .attempt(Method::LoopsAsPaths, attempt)?
            .is_some()
        {
            return Ok(());
        }
    }
    sweep(number, sum, problem, kind, work)
}

#[inline(always)]
fn sweep(
    number: &mut Natural<'_>,
    sum: impl Sum,
    problem: &mut Problem<'_>,
    kind: ProblemKind<'_>,
    work: &mut Workspace<'_, '_>,
) -> Result<(), Error> {
    if !answer(&mut Total { number, sum }, problem, kind, work)? {
        number.set(&[]);
    }
    Ok(())
}

impl<S: Sum> Question for Total<'_, '_, S> {
    type Part<'p> = Count<'p>;

    fn measure(&self, conditions: &Conditions) -> Measure {
        Measure {
            is_sum: true,
            is_by_walks: true,
            modulus: self.sum.modulus(),
            ..Measure::of(conditions)
        }
    }

    fn begin(&mut self) {
        self.number.set(&[1]);
    }

    #[inline(always)]
    fn sweep<'p>(
        &self,
        kind: ProblemKind<'_>,
        plan: &Plan<'_>,
        bytes: &'p mut [u8],
        context: &mut Context<'_>,
    ) -> Result<Self::Part<'p>, Error> {
        #[cfg(roomy)]
        if let Some(ranked) = &plan.ranked {
            // Under bounds on the moves, the ranked method gives a count for each goal and length.
            let mut bytes = bytes;
            let mut sum = Natural::take(&mut bytes, plan.region.loops())?;
            let add = &mut |moves, count: &[u32]| {
                if moves >= plan.measure.moves.least {
                    sum.add(count);
                }
            };
            ranked::count(ranked, &plan.region, Workspace { bytes, context }, add)?;
            return Ok(sum.into_count());
        }
        match kind.is_puzzle() {
            true => hashed::<S, true>(self.sum, kind, plan, bytes, context),
            false => hashed::<S, false>(self.sum, kind, plan, bytes, context),
        }
    }

    fn add(&mut self, count: Count<'_>, _: &Plan<'_>, _: &mut Context<'_>) -> Result<(), Error> {
        self.number.multiply(count.limbs());
        Ok(())
    }

    fn add_walks(&mut self, walks: &Walks<'_>, _: Workspace<'_, '_>) -> Result<(), Error> {
        self.number.set(&limbs_of(walks.by_length.iter().sum()));
        Ok(())
    }

    #[inline(never)]
    fn acyclic(&mut self, graph: &Acyclic<'_>, work: Workspace<'_, '_>) -> Result<(), Error> {
        self.number.set(&[]);
        acyclic::count(graph, Direction::Backward, work, &mut |_, count| {
            self.number.add(count)
        })
    }
}

/// The count of a hashed sweep. A plain problem has its own copy of this, whose frame is smaller.
#[inline(never)] // Keeps its frame off the stack during the planning.
fn hashed<'p, S: Sum, const IS_PUZZLE: bool>(
    sum: S,
    kind: ProblemKind<'_>,
    plan: &Plan<'_>,
    bytes: &'p mut [u8],
    context: &mut Context<'_>,
) -> Result<Count<'p>, Error> {
    assert!(kind.is_puzzle() == IS_PUZZLE);
    let table = kind.sweep(plan, sum.tally(), Workspace { bytes, context })?;
    if table.records == 0 {
        return Ok(Count::new(&[]));
    }
    let (from_end, length) = (table.words.len() - table.key, table.value);
    let words = words(bytes);
    let first = words.len() - from_end;
    S::read(&mut words[first..], length)
}
