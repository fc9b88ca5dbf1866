//! Methods that build one path, and do not search for it. They are quick, and each seed gives another path, but
//! they cannot tell that there is none. A [`Walk`](crate::problem::puzzle::Walk) checks what they have built.
//!
//! `weave` builds a path that fills the maze, or nearly does. `legs` builds any other.

mod legs;
mod part;
mod weave;

use super::context::Context;
use super::drawing::Drawing;
use super::random::Seed;
use crate::method::{Method, Verdict};
use crate::problem::puzzle::{Obstacle, Puzzle};
use crate::problem::{Board, Outline};
use crate::request::Request;
use crate::rules::RuleSet;
use crate::workspace::take;
use crate::{Error, Moves};

/// A first round of building may take as long as this many steps of a listing for each cell.
pub(crate) const STEPS_A_CELL: usize = 64;
/// A random tour meets more clues than this in their order too seldom, and so it does two timed ones.
const MOST_CLUES_OF_A_TOUR: usize = 5;

/// Bending takes seconds to make a path longer than this.
const MOST_MOVES_OF_LEGS: u32 = 100_000;

/// Any request as a puzzle, with the ground that its paths can use.
pub(crate) struct Site<'w> {
    pub(crate) puzzle: Puzzle<'w>,
    pub(crate) ground: Board<'w>,
    pub(crate) whole: Outline,
    rules: RuleSet,
}

/// The steps that a builder may still take.
struct Effort(usize);

impl Effort {
    /// Returns false if no step was left.
    fn spend(&mut self, steps: usize) -> bool {
        let was_left = self.0 > 0;
        self.0 = self.0.saturating_sub(steps);
        was_left
    }
}

impl<'w> Site<'w> {
    /// Loads a request into the front of `rest`, unless an obstacle shows that it has no path.
    pub(crate) fn survey(
        request: &Request<'_>,
        rest: &mut &'w mut [u8],
    ) -> Result<Result<Self, Obstacle>, Error> {
        let puzzle = Puzzle::load(request, rest)?;
        let mut ground = Board::new(take(rest, puzzle.board.end())?, puzzle.board.columns);
        let whole = puzzle.survey(&mut ground, rest)?;
        Ok(whole.map(|whole| Self {
            puzzle,
            ground,
            whole,
            rules: request.in_use,
        }))
    }

    /// Gives each builder that suits the puzzle about this many `steps`. A path takes the puzzle's room for text.
    pub(crate) fn build(
        &mut self,
        steps: usize,
        random: &mut Seed,
        scratch: &mut [u8],
        context: &mut Context<'_>,
    ) -> Result<Option<Moves<'w>>, Error> {
        let is_tour = self.puzzle.is_tour_of(&self.ground);
        let least = self.puzzle.moves.least;
        let is_too_long_for_legs =
            8 * least > 7 * self.whole.cells || least as u32 > MOST_MOVES_OF_LEGS;
        let is_long = cfg!(roomy) && (2 * least > self.whole.cells || is_too_long_for_legs);
        let clues = &*self.puzzle.clues;
        let timed = clues.iter().filter(|clue| clue.moves().is_some());
        let has_few_clues = clues.len() <= MOST_CLUES_OF_A_TOUR && timed.count() <= 1;
        let may_weave = self.whole.cells > 2 && (is_tour || is_long) && has_few_clues;
        // A woven path is as long as can be, so the legs come first where they can.
        if context
            .explanation
            .accepts_if(Method::Legs, self.rules, || {
                !(is_tour || is_too_long_for_legs && may_weave)
            })
        {
            let steps = steps.saturating_add(legs::LEAST_STEPS);
            if let Some(path) =
                self.try_out(Method::Legs, legs::path, steps, random, scratch, context)?
            {
                return Ok(Some(path));
            }
        }
        match context
            .explanation
            .accepts_if(Method::Weave, self.rules, || may_weave)
        {
            true => self.try_out(Method::Weave, weave::tour, steps, random, scratch, context),
            false => Ok(None),
        }
    }

    /// Calls a `builder` until the passages that it draws are a path, or the `steps` are spent.
    #[inline(always)]
    fn try_out(
        &mut self,
        method: Method,
        builder: impl for<'s> Fn(
            &Self,
            &mut Effort,
            &mut Seed,
            &'s mut [u8],
            &mut Context<'_>,
        ) -> Result<Option<Board<'s>>, Error>,
        steps: usize,
        random: &mut Seed,
        scratch: &mut [u8],
        context: &mut Context<'_>,
    ) -> Result<Option<Moves<'w>>, Error> {
        let effort = &mut Effort(steps);
        let verdict = loop {
            if !effort.spend(2 * self.ground.end()) {
                break Verdict::Slower;
            }
            match builder(self, effort, random, scratch, context) {
                Ok(Some(passages)) => {
                    if let Some(path) = Drawing(passages).read_as(&mut self.puzzle, random)? {
                        context.explanation.record(method, Verdict::Answered);
                        return Ok(Some(path));
                    }
                }
                Ok(None) => {}
                Err(Error::WorkspaceTooSmall) if cfg!(roomy) => break Verdict::NoRoom,
                Err(error) => return Err(error),
            }
        };
        context.explanation.record(method, verdict);
        Ok(None)
    }
}
