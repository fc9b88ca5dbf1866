//! The one way from a problem to an answer: prune, cut into blocks, plan, sweep, and try again
//! with less memory.
//!
//! Every path goes through the same chain of blocks (see `problem::blocks`), so a question can be
//! answered for each block by itself, and each block has a plan of its own.

use super::measure::Measure;
use super::meter::Meter;
use super::plan::choice::{Choices, Plan};
use crate::problem::marks::{GATE, GOAL};
use crate::problem::{Board, Chain, Outline, Problem, Region};
use crate::rules::MoveRange;
use crate::workspace::{without_last_words, words};
use crate::{Error, Move};

/// Puts an answer together from those for the regions that a path goes through in turn.
pub(crate) trait Question {
    /// What it wants of each sweep, for the paths with these `moves`.
    fn measure(&self, moves: MoveRange) -> Measure;

    /// Begins, or begins again, with the answer for the empty path.
    fn begin(&mut self);

    /// Goes on by a block of two cells.
    fn cross(&mut self, _at: usize, _way: Move) {}

    /// Goes on through a region. If the scratch is too small, the answer so far must stay.
    fn sweep(
        &mut self,
        region: &Region<'_>,
        plan: &Plan<'_>,
        scratch: &mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<(), Error>;

    /// Goes on through a whole problem whose passages all lead down or right.
    fn sweep_downhill(
        &mut self,
        problem: &mut Problem<'_>,
        scratch: &mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<(), Error>;

    /// The words at the end of the workspace that hold the answer so far. A sweep gets the rest.
    fn kept(&self) -> usize {
        0
    }

    /// After a sweep, adds what that has left at the end of its scratch to those words.
    fn keep(&mut self, _words: &mut [u32], _: &mut Meter<'_>) -> Result<(), Error> {
        Ok(())
    }
}

/// Takes a question through a problem, which it uses up. False if it is plain that there is no path.
pub(crate) fn answer(
    question: &mut dyn Question,
    problem: &mut Problem<'_>,
    scratch: &mut [u8],
    meter: &mut Meter<'_>,
) -> Result<bool, Error> {
    question.begin();
    if problem.conditions.is_downhill {
        question.sweep_downhill(problem, scratch, meter)?;
        return question.keep(words(scratch), meter).map(|()| true);
    }
    let is_empty_path = problem.board.is(problem.conditions.start, GOAL);
    if is_empty_path && !problem.conditions.has_rules() {
        return Ok(true);
    }
    let Some(whole) = &problem.prune(scratch)? else {
        return Ok(false);
    };
    if !is_empty_path {
        let mut driver = Driver {
            measure: question.measure(problem.conditions.moves),
            choices: Choices::all(problem.conditions.has_rules()),
            question,
            meter,
        };
        driver.cut_and_sweep(problem, whole, scratch)?;
    }
    Ok(true)
}

struct Driver<'d, 'm> {
    question: &'d mut dyn Question,
    measure: Measure,
    choices: Choices,
    meter: &'d mut Meter<'m>,
}

impl Driver<'_, '_> {
    fn cut_and_sweep(
        &mut self,
        problem: &mut Problem<'_>,
        whole: &Outline,
        scratch: &mut [u8],
    ) -> Result<(), Error> {
        let is_one_block = !problem.board.has(GATE);
        let (board, mut choices) = (&mut problem.board, self.choices);
        self.meter.begin(whole.cells);
        if is_one_block || self.measure.moves != MoveRange::ANY {
            return self.sweep(&whole.on(board), choices, scratch);
        }

        // A wall near a corner can put the gates of an open grid where they cost the ranked method
        // more than the ends do, so that method may take the whole chain in one go.
        choices.only_if_ranked = true;
        match self.sweep(&whole.on(board), choices, scratch) {
            Err(Error::WorkspaceTooSmall) => whole.release(board),
            swept => return swept,
        }

        // What is kept of one block must not depend on the workspace, or more could leave less.
        (choices.only_if_ranked, choices.only_the_best) = (false, self.measure.is_kept);
        match self.sweep_blocks(board, whole.entry, choices, scratch) {
            Err(Error::WorkspaceTooSmall) => self.question.begin(),
            swept => return swept,
        }

        // Putting the blocks' answers together takes room too, so one sweep of all may need less.
        whole.release(board);
        whole.clone().gather(board, scratch)?;
        self.meter.begin(whole.cells);
        match self.sweep(&whole.on(board), self.choices, scratch) {
            Err(Error::FrontierTooWide) => Err(Error::WorkspaceTooSmall),
            swept => swept,
        }
    }

    fn sweep_blocks(
        &mut self,
        board: &mut Board<'_>,
        start: usize,
        choices: Choices,
        scratch: &mut [u8],
    ) -> Result<(), Error> {
        let mut chain = Chain::new(start);
        while let Some(block) =
            chain.next(board, without_last_words(scratch, self.question.kept()))?
        {
            self.sweep(&block, choices, scratch)?;
            self.meter.pass_block(block.cells);
        }
        Ok(())
    }

    /// Sweeps a region by the first plan that fits.
    fn sweep(
        &mut self,
        region: &Region<'_>,
        mut choices: Choices,
        scratch: &mut [u8],
    ) -> Result<(), Error> {
        if let Some(way) = region.bridge() {
            self.question.cross(region.entry, way);
            return Ok(());
        }
        loop {
            let mut free = without_last_words(scratch, self.question.kept());
            let plan = choices.plan(region, &self.measure, &mut free, self.meter)?;
            let unused = free.len().saturating_sub(choices.bytes_for(&plan));
            match self
                .question
                .sweep(region, &plan, &mut free[unused..], self.meter)
            {
                Ok(()) => return self.question.keep(words(scratch), self.meter),
                Err(Error::WorkspaceTooSmall) if choices.remove(&plan) => {}
                failed => return failed,
            }
        }
    }
}
