//! A longest path: the longest way through each block, in turn.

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
use crate::problem::{Board, Junctions, Problem, Ways, down_right};
use crate::workspace::{take, words};
use crate::{Error, Move, Moves};

/// A longest path, if there is a path. A plain one is written over the problem's board.
pub(crate) fn find<'w>(task: &mut Task<'w, '_>) -> Result<Option<Moves<'w>>, Error> {
    let (loaded, mut bytes, context) = task.split();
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

    /// Any path to the farthest goal that can be reached is a longest.
    fn down_right(&mut self, problem: &mut Problem<'_>, _: Workspace<'_, '_>) -> Result<(), Error> {
        let goal = down_right::cut_unreached(&mut problem.board, self.junctions.start);
        self.has_path = goal.is_some();
        let mut at = goal.unwrap_or(self.junctions.start);
        while let Some(back) = problem.board.entrances(at).next() {
            at = problem.board.after(at, back);
            self.drawing.draw_move(at, back.reverse());
        }
        Ok(())
    }
}
