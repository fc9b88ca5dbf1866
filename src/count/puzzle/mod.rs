//! A puzzle as a [`Kind`] of problem. The questions are the same, and so is the hashed sweep. A puzzle
//! is one region, has a spec of its own, and must be asked how a drawing is to be read.

pub(crate) mod index;
mod loops;
mod sweep;

use super::driver::{Kind, Question, go_through};
use super::number::Natural;
use super::plan::choice::planner::Planner;
use super::plan::order::{Limits, Plan};
use super::question::drawing::Drawing;
use super::question::sample::random::Random;
use super::sweep::table::Table;
use super::tally::Tally;
use super::tally::sums::Sum;
use super::workspace::Workspace;
use crate::problem::Problem;
use crate::problem::marks::{Marks, REQUIRED};
use crate::problem::puzzle::{ANYWHERE, Puzzle, STOP, Walk};
use crate::{Error, Moves};

impl<'w> Kind<'w> for Puzzle<'w> {
    const STOPS: Marks = STOP;
    const IS_PUZZLE: bool = true;

    fn open(problem: &Problem<'_>, bytes: &mut &'w mut [u8]) -> Result<Self, Error> {
        Puzzle::open(problem.board.end(), bytes)
    }

    /// The problem's board becomes the puzzle's ground.
    fn answer(
        &self,
        question: &mut impl Question,
        problem: &mut Problem<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<bool, Error> {
        question.begin();
        let Ok(whole) = &self.survey(&mut problem.board, work.bytes)? else {
            return Ok(false);
        };
        if whole.cells == 1 {
            let puzzle = &mut self.copy_to(&mut &mut *work.bytes)?;
            // With no text to write, the one start that is left must be given.
            puzzle.start = whole.entry;
            let mut walk = Walk::new(puzzle);
            return Ok(walk.begin(puzzle, whole.entry) && walk.is_path(puzzle));
        }
        // All the loops, with no other rule, are the one puzzle that the ranked method knows.
        let measure = &mut question.measure(self.moves);
        measure.is_sum &= (self.is_loop && self.start == ANYWHERE && !measure.needs_moves())
            && !(self.has_ties() || self.board.has(REQUIRED));
        let planner = Planner::new(Limits {
            has_rules: true,
            is_puzzle: true,
            ..Limits::default()
        });
        work.meter.begin(whole.cells);
        go_through(
            self,
            &whole.on(&problem.board),
            question,
            (measure, planner),
            work,
        )
        .map(|()| true)
    }

    fn sweep<'t, T: Tally<'t>>(
        &self,
        plan: &Plan<'_>,
        tally: &mut T,
        work: Workspace<'t, '_>,
    ) -> Result<Table<'t>, Error> {
        sweep::sweep(self, plan, tally, work)
    }

    fn count_otherwise(
        &self,
        number: &mut Natural<'_>,
        sum: impl Sum,
        problem: &mut Problem<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<bool, Error> {
        match cfg!(roomy).then(|| loops::count(self, (number, sum), problem, work)) {
            None | Some(Err(Error::WorkspaceTooSmall | Error::FrontierTooWide)) => Ok(false),
            Some(is_counted) => is_counted,
        }
    }

    fn read_off(
        &mut self,
        drawing: &mut Drawing<'_>,
        _: (usize, &'w mut [u8]),
        random: &mut dyn Random,
    ) -> Result<Option<Moves<'w>>, Error> {
        drawing.read_as(self, random)
    }
}
