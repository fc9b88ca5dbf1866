//! A longest path: the longest way through each block, in turn.

#[cfg_attr(not(roomy), path = "../../../absent/by_diagram.rs")]
mod by_diagram;

use super::drawing::Drawing;
use crate::count::driver::{Kind, Question};
use crate::count::measure::Measure;
use crate::count::meter::Meter;
use crate::count::plan::order::{Plan, Stops};
use crate::count::stop::follow;
use crate::count::tally::longest::Longest;
use crate::count::workspace::Workspace;
use crate::problem::{Board, Problem, Ways, downhill};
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
        start: problem.conditions.start,
        has_path: true,
    };
    if !kind.answer(&mut question, problem, &mut Workspace { bytes, meter })? || !question.has_path
    {
        return Ok(None);
    }
    let letters = core::mem::take(&mut problem.board.cells);
    let path = kind.read_off(&mut question.drawing, (question.start, letters), &mut || 0)?;
    Ok(path.filter(|path| path.len() >= problem.conditions.moves.least))
}

struct LongestPath<'w> {
    drawing: Drawing<'w>,
    start: usize,
    has_path: bool,
}

impl Question for LongestPath<'_> {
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
    fn sweep<'k, K: Kind<'k>>(
        &mut self,
        kind: &K,
        plan: &Plan<'_>,
        mut work: Workspace<'_, '_>,
    ) -> Result<(), Error> {
        let (mut head, board) = (self.start, plan.region.board);
        let mut draw = |stop, ways| {
            let at = follow(&mut head, board, stop, ways);
            self.drawing.draw(board, (self.start, K::STOPS), at, ways);
        };
        if let Some(has_path) = by_diagram::find(kind, plan, work.reborrow(), &mut draw)? {
            self.has_path &= has_path;
            return Ok(());
        }
        let mut tally = Longest::BEFORE_ALL;
        let table = kind.sweep(plan, &mut tally, work.reborrow())?;
        let (found, key, size) = (table.records, table.key, table.words.len());
        self.has_path &= found > 0;
        // The same order again tells what the winner's bits stand for.
        let mut stops = Stops::new(&plan.order, plan.order.take_rim(&mut work.bytes)?);
        let words: &[u32] = words(work.bytes);
        let winner = &words[words.len() - size + key..];
        tally = Longest::BEFORE_ALL;
        while let Some(stop) = stops.next(&plan.region).filter(|_| found > 0) {
            tally.advance(stop);
            draw(
                stop.at(),
                Ways::from_bits(stop.ways_of(tally.taken(winner))),
            );
        }
        Ok(())
    }

    /// Any path to the farthest goal that can be reached is a longest.
    fn downhill(&mut self, problem: &mut Problem<'_>, _: Workspace<'_, '_>) -> Result<(), Error> {
        let goal = downhill::cut_unreached(&mut problem.board, self.start);
        self.has_path = goal.is_some();
        let mut at = goal.unwrap_or(self.start);
        while let Some(back) = problem.board.entrances(at).next() {
            at = problem.board.after(at, back);
            self.drawing.draw_move(at, back.reverse());
        }
        Ok(())
    }
}
