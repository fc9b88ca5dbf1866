//! Exactly uniform random paths: a uniform way through the diagram of each block.

pub(crate) mod random;
mod rough;

pub use random::{Random, Seed};

use super::drawing::Drawing;
use crate::count::driver::{Kind, Plain, Question};
use crate::count::measure::Measure;
use crate::count::meter::Meter;
use crate::count::number::Natural;
use crate::count::plan::order::Plan;
use crate::count::stop::follow;
use crate::count::sweep::downhill::Counts;
use crate::count::tally::diagram::{Diagram, WITH_WAYS};
use crate::count::workspace::Workspace;
use crate::problem::marks::{GOAL, Marks};
use crate::problem::puzzle::Puzzle;
use crate::problem::{Board, Conditions, Junctions, Problem};
use crate::rules::MoveRange;
use crate::workspace::{debug_without_workspace, take, words};
use crate::{Error, Move, Moves};
use random::MOST_TRIES;
use rough::Rough;

/// The result of [`Counter::sampler`](crate::count::Counter::sampler): one sweep, kept in the
/// workspace, from which any number of paths can be drawn.
pub struct Sampler<'w> {
    pub(crate) urn: Urn,
    pub(crate) workspace: &'w mut [u8],
}

debug_without_workspace!(Sampler<'_>, urn);

impl Sampler<'_> {
    /// A path, each with the same chance and whatever was drawn before. `None` if there is no path.
    ///
    /// # Errors
    ///
    /// [`Error::NotRandom`] if `random` keeps giving bits that cannot be used, such as all ones.
    pub fn draw(&mut self, random: &mut impl Random) -> Result<Option<Moves<'_>>, Error> {
        self.urn.draw(self.workspace, random)
    }
}

/// What a sampler's workspace holds. It has no references, so that a C caller can keep it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Urn {
    conditions: Conditions,
    /// The words of the blocks' diagrams, if there is a path.
    diagrams: Option<usize>,
    /// [`Urn::draw`] for its kind of problem.
    draw: Draw,
}

type Draw = for<'w> fn(&Urn, &'w mut [u8], &mut dyn Random) -> Result<Option<Moves<'w>>, Error>;

/// The workspace after the board.
struct Parts<'w> {
    drawing: Drawing<'w>,
    letters: &'w mut [u8],
    number: Natural<'w>,
    rest: &'w mut [u8],
}

impl<'w> Parts<'w> {
    fn take(conditions: &Conditions, mut rest: &'w mut [u8]) -> Result<Self, Error> {
        let cells = conditions.cells;
        Ok(Self {
            drawing: Drawing(Board::new(take(&mut rest, cells)?, conditions.columns)),
            letters: take(&mut rest, cells)?,
            number: Natural::take(&mut rest, cells)?,
            rest,
        })
    }

    fn draw_by_diagrams(
        &mut self,
        (problem, marks): (&Problem<'_>, Marks),
        size: usize,
        random: &mut dyn Random,
    ) -> Result<(), Error> {
        let (words, start) = (&*words::<u32>(self.rest), problem.conditions.start);
        for _ in 0..MOST_TRIES {
            let (mut done, mut head, mut is_drawn) = (0, start, true);
            while is_drawn && done < size {
                let diagram = &Diagram::<WITH_WAYS>::open(&words[..words.len() - done]);
                is_drawn = rough::draw(diagram, random, |stop, ways| {
                    let at = follow(&mut head, &problem.board, stop, ways);
                    self.drawing
                        .draw(&problem.board, Junctions { start, marks }, at, ways);
                })?;
                done += diagram.size();
            }
            if is_drawn {
                return Ok(());
            }
            self.drawing.rub_out();
        }
        Err(Error::NotRandom)
    }

    fn draw_downhill(
        &mut self,
        problem: &Problem<'_>,
        random: &mut dyn Random,
    ) -> Result<(), Error> {
        let (board, mut at) = (&problem.board, problem.conditions.start);
        let counts = Counts::take(problem, true, &mut self.rest)?;
        let from = |at| counts.from(board.cell(at));
        random::below(from(at), &mut self.number, random)?;
        while !board.is(at, GOAL) {
            let holds_it = |&way: &Move| !self.number.try_subtract(from(board.after(at, way)));
            let way = board.exits(at).find(holds_it);
            let way = way.expect("the number is below the count");
            self.drawing.draw_move(at, way);
            at = board.after(at, way);
        }
        Ok(())
    }
}

impl Urn {
    /// Sweeps a problem, whose board is at the front of the workspace.
    pub(crate) fn fill(
        problem: &mut Problem<'_>,
        bytes: &mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Error> {
        let draw: Draw = |urn, workspace, random| urn.draw_as::<Plain>(workspace, random);
        Self::fill_as::<Plain>(draw, problem, bytes, meter)
    }

    pub(crate) fn fill_for_puzzle(
        problem: &mut Problem<'_>,
        bytes: &mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Error> {
        let draw: Draw = |urn, workspace, random| urn.draw_as::<Puzzle<'_>>(workspace, random);
        Self::fill_as::<Puzzle<'_>>(draw, problem, bytes, meter)
    }

    pub(crate) fn draw<'w>(
        &self,
        workspace: &'w mut [u8],
        random: &mut dyn Random,
    ) -> Result<Option<Moves<'w>>, Error> {
        (self.draw)(self, workspace, random)
    }

    #[inline(always)]
    fn fill_as<'w, K: Kind<'w>>(
        draw: Draw,
        problem: &mut Problem<'_>,
        mut bytes: &'w mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Self, Error> {
        let kind = K::open(problem, &mut bytes)?;
        let parts = Parts::take(&problem.conditions, bytes)?;
        let (drawing, bytes) = (parts.drawing, parts.rest);
        let mut question = Diagrams {
            drawing,
            kept: 0,
            has_path: true,
        };
        let has_path = kind.answer(&mut question, problem, &mut Workspace { bytes, meter })?;
        Ok(Self {
            conditions: problem.conditions,
            diagrams: (has_path && question.has_path).then_some(question.kept),
            draw,
        })
    }

    #[inline(always)]
    fn draw_as<'w, K: Kind<'w>>(
        &self,
        mut workspace: &'w mut [u8],
        random: &mut dyn Random,
    ) -> Result<Option<Moves<'w>>, Error> {
        let (conditions, Some(size)) = (self.conditions, self.diagrams) else {
            return Ok(None);
        };
        let problem = &Problem::take(conditions, &mut workspace)?;
        let mut kind = K::open(problem, &mut workspace)?;
        let mut parts = Parts::take(&conditions, workspace)?;
        let drawn = if !K::IS_PUZZLE && conditions.is_downhill {
            parts.draw_downhill(problem, random)
        } else {
            parts.draw_by_diagrams((problem, K::STOPS), size, random)
        };
        // This also rubs out the beginning that a draw leaves when it fails.
        let path = kind.read_off(
            &mut parts.drawing,
            (conditions.start, parts.letters),
            random,
        );
        drawn.and(path)
    }
}

/// Keeps a diagram of each block.
struct Diagrams<'w> {
    drawing: Drawing<'w>,
    /// The words of the diagrams so far.
    kept: usize,
    has_path: bool,
}

impl Question for Diagrams<'_> {
    type Part<'p> = Diagram<'p, WITH_WAYS>;

    fn measure(&self, moves: MoveRange) -> Measure {
        Measure {
            is_kept: true,
            ..Measure::of(moves)
        }
    }

    fn begin(&mut self) {
        self.drawing.clear();
        (self.kept, self.has_path) = (0, true);
    }

    fn cross(&mut self, at: usize, way: Move) {
        self.drawing.draw_for_good(at, way);
    }

    fn sweep<'k, 'p, K: Kind<'k>>(
        &self,
        kind: &K,
        plan: &Plan<'_>,
        bytes: &'p mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Self::Part<'p>, Error> {
        let layers = kind.lay_out::<WITH_WAYS>(plan, Workspace { bytes, meter })?;
        Diagram::complete(words(bytes), layers, Rough, meter)
    }

    fn add(
        &mut self,
        diagram: Self::Part<'_>,
        _: &Plan<'_>,
        _: &mut Meter<'_>,
    ) -> Result<(), Error> {
        self.has_path &= diagram.first_number()[0] > 0;
        self.kept += diagram.size();
        Ok(())
    }

    fn downhill(
        &mut self,
        problem: &mut Problem<'_>,
        mut work: Workspace<'_, '_>,
    ) -> Result<(), Error> {
        let mut counts = Counts::take(problem, true, &mut work.bytes)?;
        counts.sweep(&problem.board, None, work.meter)?;
        let start = problem.board.cell(problem.conditions.start);
        self.has_path = !counts.from(start).is_zero();
        Ok(())
    }

    fn kept(&self) -> usize {
        self.kept
    }
}
