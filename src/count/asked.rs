//! The questions that each kind of problem answers in its own way. The others take any [`Kind`].

use super::driver::{Kind, Plain};
use super::meter::Meter;
use super::number::Count;
use super::puzzle;
use super::question::sample::Urn;
use super::question::{bits, index};
use crate::problem::puzzle::Puzzle;
use crate::problem::{Conditions, Problem};
use crate::rules::{PlainRules, PuzzleRules};
use crate::{Error, Maze, Moves};

pub(crate) trait Asked<'w>: Kind<'w> {
    /// Reads the caller's maze and rules, for the only time. The rest of the `scratch` is for a question.
    fn load(
        maze: &Maze<'_>,
        rules: (&PlainRules<'_>, &PuzzleRules<'_>),
        scratch: &mut &'w mut [u8],
    ) -> Result<Problem<'w>, Error>;

    fn bits(problem: &mut Problem<'_>, bytes: &mut [u8]) -> Result<usize, Error>;

    fn urn(
        problem: &mut Problem<'_>,
        bytes: &mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Urn, Error>;

    fn nth(
        digits: &[u8],
        problem: &mut Problem<'_>,
        bytes: &'w mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Moves<'w>, Error>;

    fn index_of(
        path: &[u8],
        problem: &mut Problem<'_>,
        bytes: &'w mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Count<'w>, Error>;
}

macro_rules! asked {
    ($kind:ty, $load:expr, $bits:expr, $urn:expr, $($index:ident)::+) => {
        impl<'w> Asked<'w> for $kind {
            #[inline(always)]
            fn load(
                maze: &Maze<'_>,
                rules: (&PlainRules<'_>, &PuzzleRules<'_>),
                scratch: &mut &'w mut [u8],
            ) -> Result<Problem<'w>, Error> {
                $load(maze, rules, scratch)
            }

            #[inline(always)]
            fn bits(problem: &mut Problem<'_>, bytes: &mut [u8]) -> Result<usize, Error> {
                $bits(problem, bytes)
            }

            #[inline(always)]
            fn urn(problem: &mut Problem<'_>, bytes: &mut [u8], meter: &mut Meter<'_>) -> Result<Urn, Error> {
                $urn(problem, bytes, meter)
            }

            #[inline(always)]
            fn nth(
                digits: &[u8],
                problem: &mut Problem<'_>,
                bytes: &'w mut [u8],
                meter: &mut Meter<'_>,
            ) -> Result<Moves<'w>, Error> {
                $($index)::+::nth(digits, problem, bytes, meter)
            }

            #[inline(always)]
            fn index_of(
                path: &[u8],
                problem: &mut Problem<'_>,
                bytes: &'w mut [u8],
                meter: &mut Meter<'_>,
            ) -> Result<Count<'w>, Error> {
                $($index)::+::index_of(path, problem, bytes, meter)
            }
        }
    };
}

asked!(Plain, load_plain, bits::bits, Urn::fill, index);
asked!(
    Puzzle<'w>,
    load_puzzle,
    bits::of_puzzle,
    Urn::fill_for_puzzle,
    puzzle::index
);

#[inline(always)]
fn load_plain<'w>(
    maze: &Maze<'_>,
    (rules, _): (&PlainRules<'_>, &PuzzleRules<'_>),
    scratch: &mut &'w mut [u8],
) -> Result<Problem<'w>, Error> {
    Problem::load(maze, rules, scratch)
}

/// The problem's board is only room for the ground. The puzzle stays at the front of what is left.
pub(crate) fn load_puzzle<'w>(
    maze: &Maze<'_>,
    rules: (&PlainRules<'_>, &PuzzleRules<'_>),
    scratch: &mut &'w mut [u8],
) -> Result<Problem<'w>, Error> {
    rules.0.check(maze)?;
    rules.1.check(maze)?;
    let mut conditions = Conditions::new(maze, rules.0);
    conditions.is_downhill = false;
    let mut problem = Problem::take(conditions, scratch)?;
    Puzzle::load(maze, rules, scratch)?;
    problem.conditions.start = Puzzle::open(conditions.cells, &mut &mut **scratch)?.start;
    Ok(problem)
}
