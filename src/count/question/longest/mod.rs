//! A longest path: one that meets a bound on the length, or else the longest way through each block, in turn.

mod by_bound;
mod by_diagram;

use crate::count::chooser::{Question, answer};
use crate::count::context::Context;
use crate::count::drawing::Drawing;
use crate::count::loaded::{ProblemKind, Task};
use crate::count::measure::Measure;
use crate::count::plan::growth::Rim;
use crate::count::plan::order::{Plan, Stops};
use crate::count::stop::follow;
use crate::count::tally::any::AnyTally;
use crate::count::tally::diagram::Diagram;
use crate::count::tally::longest::Longest;
use crate::count::workspace::Workspace;
use crate::method::{Method, Verdict};
use crate::problem::Conditions;
use crate::problem::acyclic::Acyclic;
use crate::problem::{Board, Junctions, Ways};
use crate::request::Request;
use crate::workspace::{take, words};
use crate::{Error, Move, Moves};

/// A longest path, if there is a path. A plain one is written over the problem's board.
pub(crate) fn find<'w>(task: &mut Task<'w, '_>) -> Result<Option<Moves<'w>>, Error> {
    let source = task.source();
    let (loaded, mut bytes, context) = task.split();
    if let Some((maze, rules)) = &source
        && let Some(path) = by_bound::find(&Request::new(maze, rules)?, bytes, context)?
    {
        let text = loaded
            .puzzle_text()
            .unwrap_or_else(|| core::mem::take(&mut loaded.problem.board.cells));
        return Ok(Some(path.copy_to(text)));
    }
    let junctions = loaded.junctions();
    let (problem, kind) = loaded.parts();
    let drawing = Drawing(Board::new(
        take(&mut bytes, problem.board.end())?,
        problem.board.columns,
    ));
    let mut question = LongestPath {
        drawing,
        junctions,
        has_path: true,
    };
    if !answer(
        &mut question,
        problem,
        kind,
        &mut Workspace { bytes, context },
    )? || !question.has_path
    {
        return Ok(None);
    }
    let (letters, least) = (
        core::mem::take(&mut problem.board.cells),
        problem.conditions.moves.least,
    );
    let path = loaded.read_path(&mut question.drawing, letters, &mut || 0)?;
    Ok(path.filter(|path| path.len() >= least))
}

struct LongestPath<'w> {
    drawing: Drawing<'w>,
    junctions: Junctions,
    has_path: bool,
}

/// The longest way through a region, as a sweep has left it.
enum Way<'p> {
    /// The words that end with the diagram.
    InDiagram(&'p [u32]),
    /// The tally of the winner, and the room to go through the order again.
    InTally(&'p [u32], Option<&'p mut Rim>),
    None,
}

impl Question for LongestPath<'_> {
    type Part<'p> = Way<'p>;

    fn measure(&self, conditions: &Conditions) -> Measure {
        // If the longest path is too short, all are.
        Measure::of(conditions).with_short_paths()
    }

    fn begin(&mut self) {
        self.drawing.clear();
        self.has_path = true;
    }

    fn cross(&mut self, at: usize, way: Move) {
        self.drawing.draw_move(at, way);
    }

    #[inline(never)] // benches/footprint.py looks for its name.
    fn sweep<'p>(
        &self,
        kind: ProblemKind<'_>,
        plan: &Plan<'_>,
        mut bytes: &'p mut [u8],
        context: &mut Context<'_>,
    ) -> Result<Self::Part<'p>, Error> {
        let method = Method::LongestByDiagram;
        if context.explanation.accepts(method, plan.measure.rules)
            && context
                .explanation
                .require(method, by_diagram::pays(plan), Verdict::Slower)
            && context
                .attempt(method, |context| {
                    by_diagram::sweep(kind, plan, bytes, context)
                })?
                .is_some()
        {
            return Ok(Way::InDiagram(words(bytes)));
        }
        let table = kind.sweep(
            plan,
            AnyTally::Longest(Longest::new()),
            Workspace { bytes, context },
        )?;
        if table.records == 0 {
            return Ok(Way::None);
        }
        let from_end = table.words.len() - table.key;
        let rim = plan.order.take_rim(&mut bytes)?;
        let words: &[u32] = words(bytes);
        Ok(Way::InTally(&words[words.len() - from_end..], rim))
    }

    #[inline(never)] // Keeps its frame off the stack during the sweep.
    fn add(&mut self, way: Way<'_>, plan: &Plan<'_>, _: &mut Context<'_>) -> Result<(), Error> {
        let (mut head, board) = (self.junctions.start, plan.region.board);
        let mut draw = |stop, ways| {
            let at = follow(&mut head, board, stop, ways);
            self.drawing.draw(board, self.junctions, at, ways);
        };
        match way {
            Way::InDiagram(words) if cfg!(roomy) => {
                self.has_path &= by_diagram::read(&Diagram::open(words), plan, draw)
            }
            Way::InTally(winner, rim) => {
                // Going through the order again tells which passage each bit of the longest path stands for.
                let (mut stops, mut tally) = (Stops::new(&plan.order, rim), Longest::new());
                while let Some(stop) = stops.next(&plan.region) {
                    tally.advance(stop);
                    draw(
                        stop.at(),
                        Ways::from_bits(stop.ways_of(tally.taken(winner))),
                    );
                }
            }
            _ => self.has_path = false,
        }
        Ok(())
    }

    fn acyclic(&mut self, graph: &Acyclic<'_>, mut work: Workspace<'_, '_>) -> Result<(), Error> {
        let (board, cells) = (&graph.board, graph.heaviest(|_| 1, &mut work.bytes)?);
        let Some(mut at) = graph
            .starts()
            .max_by_key(|&at| cells.get(at))
            .filter(|&at| cells.get(at) > 0)
        else {
            self.has_path = false;
            return Ok(());
        };
        while cells.get(at) > 1
            && let Some(way) = board
                .exits(at)
                .find(|&way| cells.get(board.after(at, way)) + 1 == cells.get(at))
        {
            self.drawing.0.open(at, way);
            at = board.after(at, way);
        }
        Ok(())
    }
}
