//! A longest path: the longest way through each block, in turn.

mod by_diagram;

use super::drawing::Drawing;
use crate::count::driver::{Kind, Question};
use crate::count::measure::Measure;
use crate::count::meter::Meter;
use crate::count::plan::growth::Rim;
use crate::count::plan::order::{Plan, Stops};
use crate::count::stop::follow;
use crate::count::tally::diagram::{Diagram, WITH_ENDS};
use crate::count::tally::longest::Longest;
use crate::count::workspace::Workspace;
use crate::problem::{Board, Junctions, Problem, Ways, downhill};
use crate::rules::MoveRange;
use crate::workspace::{take, words};
use crate::{Error, Move, Moves};

/// A longest path, if there is a path. A plain one is written over the problem's board.
pub(crate) fn find<'w, K: Kind<'w>>(
    problem: &mut Problem<'w>,
    mut bytes: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<Option<Moves<'w>>, Error> {
    let mut kind = K::open(problem, &mut bytes)?;
    let (cells, columns) = (problem.board.end(), problem.board.columns);
    let mut question = LongestPath {
        drawing: Drawing(Board::new(take(&mut bytes, cells)?, columns)),
        junctions: Junctions {
            start: problem.conditions.start,
            marks: K::STOPS,
        },
        has_path: true,
    };
    if !kind.answer(&mut question, problem, &mut Workspace { bytes, meter })? || !question.has_path
    {
        return Ok(None);
    }
    let letters = core::mem::take(&mut problem.board.cells);
    let path = kind.read_off(
        &mut question.drawing,
        (question.junctions.start, letters),
        &mut || 0,
    )?;
    Ok(path.filter(|path| path.len() >= problem.conditions.moves.least))
}

struct LongestPath<'w> {
    drawing: Drawing<'w>,
    junctions: Junctions,
    has_path: bool,
}

/// The longest way through a region, as a sweep has left it.
enum Way<'p> {
    InDiagram(Diagram<'p, WITH_ENDS>),
    /// The tally of the winner, and the room to go through the order again.
    InTally(&'p [u32], Option<&'p mut Rim>),
    None,
}

impl Question for LongestPath<'_> {
    type Part<'p> = Way<'p>;

    fn measure(&self, moves: MoveRange) -> Measure {
        // If the longest path is too short, all are.
        Measure::of(MoveRange { least: 0, ..moves })
    }

    fn begin(&mut self) {
        self.drawing.clear();
        self.has_path = true;
    }

    fn cross(&mut self, at: usize, way: Move) {
        self.drawing.draw_move(at, way);
    }

    #[inline(never)] // benches/footprint.py looks for its name.
    fn sweep<'k, 'p, K: Kind<'k>>(
        &self,
        kind: &K,
        plan: &Plan<'_>,
        mut bytes: &'p mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Self::Part<'p>, Error> {
        if cfg!(roomy) && by_diagram::sweep(kind, plan, Workspace { bytes, meter })? {
            return Ok(Way::InDiagram(Diagram::open(words(bytes))));
        }
        let table = kind.sweep(plan, &mut Longest::new(), Workspace { bytes, meter })?;
        if table.records == 0 {
            return Ok(Way::None);
        }
        let from_end = table.words.len() - table.key;
        let rim = plan.order.take_rim(&mut bytes)?;
        let words: &[u32] = words(bytes);
        Ok(Way::InTally(&words[words.len() - from_end..], rim))
    }

    fn add(&mut self, way: Way<'_>, plan: &Plan<'_>, _: &mut Meter<'_>) -> Result<(), Error> {
        let (mut head, board) = (self.junctions.start, plan.region.board);
        let mut draw = |stop, ways| {
            let at = follow(&mut head, board, stop, ways);
            self.drawing.draw(board, self.junctions, at, ways);
        };
        match way {
            Way::InDiagram(diagram) => self.has_path &= by_diagram::read(&diagram, plan, draw),
            Way::InTally(winner, rim) => {
                // The same order again tells what the winner's bits stand for.
                let (mut stops, mut tally) = (Stops::new(&plan.order, rim), Longest::new());
                while let Some(stop) = stops.next(&plan.region) {
                    tally.advance(stop);
                    draw(
                        stop.at(),
                        Ways::from_bits(stop.ways_of(tally.taken(winner))),
                    );
                }
            }
            Way::None => self.has_path = false,
        }
        Ok(())
    }

    /// Any path to the farthest goal that can be reached is a longest.
    fn downhill(&mut self, problem: &mut Problem<'_>, _: Workspace<'_, '_>) -> Result<(), Error> {
        let goal = downhill::cut_unreached(&mut problem.board, self.junctions.start);
        self.has_path = goal.is_some();
        let mut at = goal.unwrap_or(self.junctions.start);
        while let Some(back) = problem.board.entrances(at).next() {
            at = problem.board.after(at, back);
            self.drawing.draw_move(at, back.reverse());
        }
        Ok(())
    }
}
