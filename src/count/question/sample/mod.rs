//! Exactly uniform random paths: a uniform way through the diagram of each block. Without cycles, or without room for
//! the diagrams, it is the path with a uniform index.

mod rough;

use super::{index, total};
use crate::count::chooser::{Question, answer, falls_back_on_counts};
use crate::count::context::Context;
use crate::count::drawing::Drawing;
use crate::count::loaded::{Loaded, ProblemKind, Saved, Task};
use crate::count::measure::Measure;
use crate::count::number::{Count, Natural, limbs_for};
use crate::count::plan::order::Plan;
use crate::count::random::{self, MOST_TRIES, Random};
use crate::count::stop::follow;
use crate::count::sweep::acyclic::Counts;
use crate::count::tally::diagram::{Diagram, WITH_WAYS};
use crate::count::tally::sums::Exact;
use crate::count::workspace::Workspace;
use crate::problem::acyclic::{Acyclic, Shape};
use crate::problem::marks::USED;
use crate::problem::puzzle::Puzzle;
use crate::problem::{Board, Conditions, Junctions, Problem};
use crate::workspace::{debug_without_workspace, take, take_words, words};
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
    /// [`Error::NotRandom`] if `random` keeps giving bits that cannot be used, such as all ones. If the
    /// sweep did not fit, a draw takes as long as [`nth`](crate::count::Counter::nth) and can fail as that does.
    pub fn draw(&mut self, random: &mut impl Random) -> Result<Option<Moves<'_>>, Error> {
        self.state
            .draw(self.workspace, random, &mut Context::default())
    }
}

/// Describes what a sampler's workspace holds. It borrows none of that, so a C caller can keep it.
#[derive(Clone, Copy)]
pub(crate) struct SamplerState {
    loaded: Saved,
    kept: Kept,
}

/// What a sampler has kept to draw from.
#[derive(Clone, Copy)]
enum Kept {
    NoPath,
    /// The blocks' diagrams, which take this many words.
    Diagrams(usize),
    /// A problem without cycles, and the count from each cell.
    Acyclic(Shape),
    /// Only the number of paths.
    Total,
}

/// The workspace after the board.
struct SamplerMemory<'w> {
    drawing: Drawing<'w>,
    letters: &'w mut [u8],
    rest: &'w mut [u8],
}

impl<'w> SamplerMemory<'w> {
    fn take(conditions: &Conditions, mut rest: &'w mut [u8]) -> Result<Self, Error> {
        let cells = conditions.cells;
        Ok(Self {
            drawing: Drawing(Board::new(take(&mut rest, cells)?, conditions.columns)),
            letters: take(&mut rest, cells)?,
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

    /// Each choice of a start, an end or a move passes over the paths that make another.
    fn draw_acyclic(
        &mut self,
        shape: Shape,
        problem: &mut Problem<'_>,
        random: &mut dyn Random,
    ) -> Result<(), Error> {
        let mut bytes = &mut *self.rest;
        let graph = &Acyclic::take(shape, problem, &mut bytes)?;
        let [total, index] = &mut take_numbers(graph, &mut bytes)?;
        let (board, counts) = (&graph.board, Counts::take(graph, true, &mut bytes)?);
        graph
            .starts()
            .for_each(|at| total.add(counts.get(graph, at).limbs()));
        random::below(total.as_count(), index, random)?;
        let mut next = graph
            .starts()
            .find(|&at| !index.try_subtract(counts.get(graph, at)));
        // If no move holds the index, the path ends here.
        while let Some(at) = next {
            let way = board
                .exits(at)
                .find(|&way| !index.try_subtract(counts.get(graph, board.after(at, way))));
            next = way.map(|way| {
                self.drawing.0.open(at, way);
                board.after(at, way)
            });
        }
        Ok(())
    }

    fn draw_by_index(
        self,
        mut loaded: Loaded<'w>,
        random: &mut dyn Random,
        context: &mut Context<'_>,
    ) -> Result<Moves<'w>, Error> {
        let (text, mut bytes) = (loaded.puzzle_text().unwrap_or(self.letters), self.rest);
        let total = take_total(&loaded.problem.conditions, &mut bytes)?;
        let query = &mut index::new_query(None, &loaded.problem, &mut bytes)?;
        random::below(Count::new(total), &mut query.index, random)?;
        // Finding a path changes a plain board, and leaves its marks on a puzzle's.
        loaded.problem = loaded.problem.copy_to(self.drawing.0.cells);
        if let Some(linked) = &mut loaded.puzzle {
            linked
                .puzzle
                .board
                .unmark_all(0..linked.puzzle.board.end(), USED);
        }
        let length = index::run(query, text, &mut loaded, &mut Workspace { bytes, context })?;
        Ok(Moves::close(text, length))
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
            words: 0,
            kept: Kept::NoPath,
        };
        let work = &mut Workspace { bytes, context };
        let kept = match answer(&mut question, problem, kind, work) {
            Ok(true) => question.kept,
            Ok(false) => Kept::NoPath,
            Err(error) if falls_back_on_counts(error, problem, work.context) => {
                let total = take_total(&problem.conditions, &mut work.bytes)?;
                let mut number = total::number(problem, &mut work.bytes)?;
                // A draw needs one more number, and a copy of the board or of the puzzle.
                let clues = kind.puzzle().map_or(0, |puzzle| puzzle.clues.len());
                take(&mut work.bytes, Puzzle::size(problem.board.end(), clues))?;
                total::count(
                    &mut number,
                    Exact::default(),
                    &mut problem.copy_to(question.drawing.0.cells),
                    kind,
                    work,
                )?;
                number.write_to(total);
                if number.as_count().is_zero() {
                    Kept::NoPath
                } else {
                    Kept::Total
                }
            }
            Err(error) => return Err(error),
        };
        Ok(Self {
            loaded: loaded.save(),
            kept,
        })
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn has_to_count(&self) -> bool {
        matches!(self.kept, Kept::Total)
    }

    pub(crate) fn draw<'w>(
        &self,
        mut workspace: &'w mut [u8],
        random: &mut dyn Random,
        context: &mut Context<'_>,
    ) -> Result<Option<Moves<'w>>, Error> {
        let mut loaded = Loaded::take(&self.loaded, &mut workspace)?;
        let mut parts = SamplerMemory::take(&loaded.problem.conditions, workspace)?;
        let drawn = match self.kept {
            Kept::Diagrams(size) => {
                parts.draw_by_diagrams(&loaded.problem.board, loaded.junctions(), size, random)
            }
            Kept::Acyclic(shape) => parts.draw_acyclic(shape, &mut loaded.problem, random),
            Kept::Total if cfg!(roomy) => {
                return parts.draw_by_index(loaded, random, context).map(Some);
            }
            _ => return Ok(None),
        };
        // This also erases the beginning that a draw leaves when it fails.
        let path = loaded.read_path(&mut parts.drawing, parts.letters, random);
        drawn.and(path)
    }
}

fn take_total<'w>(
    conditions: &Conditions,
    bytes: &mut &'w mut [u8],
) -> Result<&'w mut [u32], Error> {
    take_words(bytes, limbs_for(conditions.cells) + 1)
}

/// Room for the number of paths of a problem without cycles, and for an index below it.
#[inline(always)]
fn take_numbers<'w>(
    graph: &Acyclic<'_>,
    bytes: &mut &'w mut [u8],
) -> Result<[Natural<'w>; 2], Error> {
    let mut number = || Natural::take(bytes, graph.shape.bits as usize);
    Ok([number()?, number()?])
}

/// Keeps a diagram of each block.
struct Diagrams<'w> {
    drawing: Drawing<'w>,
    /// The words of the diagrams so far.
    words: usize,
    kept: Kept,
}

impl Question for Diagrams<'_> {
    type Part<'p> = Diagram<'p, WITH_WAYS>;

    fn measure(&self, conditions: &Conditions) -> Measure {
        Measure {
            is_stored: true,
            is_kept: true,
            ..Measure::of(conditions)
        }
    }

    fn begin(&mut self) {
        self.drawing.clear();
        self.words = 0;
        self.kept = Kept::Diagrams(0);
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
        self.words += diagram.size();
        self.kept = match self.kept {
            Kept::Diagrams(_) if diagram.first_number()[0] > 0 => Kept::Diagrams(self.words),
            _ => Kept::NoPath,
        };
        Ok(())
    }

    fn acyclic(&mut self, graph: &Acyclic<'_>, mut work: Workspace<'_, '_>) -> Result<(), Error> {
        take_numbers(graph, &mut work.bytes)?;
        let counts = Counts::of_all(graph, &mut work.bytes, work.context)?;
        let has_path = graph.starts().any(|at| !counts.get(graph, at).is_zero());
        self.kept = if has_path {
            Kept::Acyclic(graph.shape)
        } else {
            Kept::NoPath
        };
        Ok(())
    }

    fn kept(&self) -> usize {
        self.words
    }
}
