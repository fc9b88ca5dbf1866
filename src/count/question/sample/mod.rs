//! Exactly uniform random paths: a uniform way through the diagram of each block.

mod rough;

use crate::count::chooser::{Question, answer};
use crate::count::context::Context;
use crate::count::drawing::Drawing;
use crate::count::loaded::{Loaded, ProblemKind, Saved, Task};
use crate::count::measure::Measure;
use crate::count::number::Natural;
use crate::count::plan::order::Plan;
use crate::count::random::{self, MOST_TRIES, Random};
use crate::count::stop::follow;
use crate::count::sweep::down_right::Counts;
use crate::count::tally::diagram::{Diagram, WITH_WAYS};
use crate::count::workspace::Workspace;
use crate::problem::marks::GOAL;
use crate::problem::{Board, Conditions, Junctions, Problem};
use crate::workspace::{debug_without_workspace, take, words};
use crate::{Error, Move, Moves};
use rough::Rough;

/// The result of [`Counter::sampler`](crate::count::Counter::sampler): one sweep, kept in the
/// workspace, from which any number of paths can be drawn.
pub struct Sampler<'w> {
    pub(crate) state: SamplerState,
    pub(crate) workspace: &'w mut [u8],
}

debug_without_workspace!(Sampler<'_>);

impl Sampler<'_> {
    /// A path, each with the same chance and whatever was drawn before. `None` if there is no path.
    ///
    /// # Errors
    ///
    /// [`Error::NotRandom`] if `random` keeps giving bits that cannot be used, such as all ones.
    pub fn draw(&mut self, random: &mut impl Random) -> Result<Option<Moves<'_>>, Error> {
        self.state.draw(self.workspace, random)
    }
}

/// Describes what a sampler's workspace holds. It borrows none of that, so a C caller can keep it.
#[derive(Clone, Copy)]
pub(crate) struct SamplerState {
    loaded: Saved,
    /// The words of the blocks' diagrams. `None` if there is no path.
    diagrams: Option<usize>,
}

/// The workspace after the board.
struct SamplerMemory<'w> {
    drawing: Drawing<'w>,
    letters: &'w mut [u8],
    number: Natural<'w>,
    rest: &'w mut [u8],
}

impl<'w> SamplerMemory<'w> {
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
        board: &Board<'_>,
        junctions: Junctions,
        size: usize,
        random: &mut dyn Random,
    ) -> Result<(), Error> {
        let words: &[u32] = words(self.rest);
        for _ in 0..MOST_TRIES {
            let (mut done, mut head, mut is_drawn) = (0, junctions.start, true);
            while is_drawn && done < size {
                let diagram = &Diagram::<WITH_WAYS>::open(&words[..words.len() - done]);
                is_drawn = rough::draw(diagram, random, |stop, ways| {
                    let at = follow(&mut head, board, stop, ways);
                    self.drawing.draw(board, junctions, at, ways);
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

    fn draw_down_right(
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

impl SamplerState {
    /// Sweeps a problem that has been loaded at the front of the workspace.
    pub(crate) fn new(task: &mut Task<'_, '_>) -> Result<Self, Error> {
        let (loaded, bytes, context) = task.split();
        let (problem, kind) = loaded.parts();
        let SamplerMemory {
            drawing,
            rest: bytes,
            ..
        } = SamplerMemory::take(&problem.conditions, bytes)?;
        let mut question = Diagrams {
            drawing,
            kept: 0,
            has_path: true,
        };
        let has_path = answer(
            &mut question,
            problem,
            kind,
            &mut Workspace { bytes, context },
        )?;
        Ok(Self {
            loaded: loaded.save(),
            diagrams: (has_path && question.has_path).then_some(question.kept),
        })
    }

    pub(crate) fn draw<'w>(
        &self,
        mut workspace: &'w mut [u8],
        random: &mut dyn Random,
    ) -> Result<Option<Moves<'w>>, Error> {
        let Some(size) = self.diagrams else {
            return Ok(None);
        };
        let mut loaded = Loaded::take(&self.loaded, &mut workspace)?;
        let problem = &loaded.problem;
        let mut parts = SamplerMemory::take(&problem.conditions, workspace)?;
        let drawn = if problem.conditions.is_down_right() {
            parts.draw_down_right(problem, random)
        } else {
            parts.draw_by_diagrams(&problem.board, loaded.junctions(), size, random)
        };
        // This also erases the beginning that a draw leaves when it fails.
        let path = loaded.read_path(&mut parts.drawing, parts.letters, random);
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

    fn measure(&self, conditions: &Conditions) -> Measure {
        Measure {
            is_kept: true,
            ..Measure::of(conditions)
        }
    }

    fn begin(&mut self) {
        self.drawing.clear();
        self.kept = 0;
        self.has_path = true;
    }

    fn cross(&mut self, at: usize, way: Move) {
        self.drawing.draw_for_good(at, way);
    }

    fn sweep<'p>(
        &self,
        kind: ProblemKind<'_>,
        plan: &Plan<'_>,
        bytes: &'p mut [u8],
        context: &mut Context<'_>,
    ) -> Result<Self::Part<'p>, Error> {
        let layers = kind.lay_out(WITH_WAYS, plan, Workspace { bytes, context })?;
        Diagram::complete(words(bytes), layers, Rough, context)
    }

    fn add(
        &mut self,
        diagram: Self::Part<'_>,
        _: &Plan<'_>,
        _: &mut Context<'_>,
    ) -> Result<(), Error> {
        self.has_path &= diagram.first_number()[0] > 0;
        self.kept += diagram.size();
        Ok(())
    }

    fn down_right(
        &mut self,
        problem: &mut Problem<'_>,
        mut work: Workspace<'_, '_>,
    ) -> Result<(), Error> {
        let mut counts = Counts::take(problem, true, &mut work.bytes)?;
        counts.sweep(&problem.board, None, work.context)?;
        let start = problem.board.cell(problem.conditions.start);
        self.has_path = !counts.from(start).is_zero();
        Ok(())
    }

    fn kept(&self) -> usize {
        self.kept
    }
}
