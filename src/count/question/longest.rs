//! A longest path: the longest way through each block, in turn.

use super::drawing::Drawing;
use crate::count::driver::{Question, answer};
use crate::count::measure::Measure;
use crate::count::meter::Meter;
use crate::count::plan::choice::Plan;
use crate::count::sweep::hashed;
use crate::count::tally::longest::Longest;
use crate::problem::{Board, Problem, Region, Ways, downhill};
use crate::rules::MoveRange;
use crate::workspace::take;
use crate::{Error, Move, Moves};

/// Writes a longest path over the problem's board, if there is a path.
pub(crate) fn find<'w>(
    mut problem: Problem<'w>,
    mut scratch: &mut [u8],
    meter: &mut Meter<'_>,
) -> Result<Option<Moves<'w>>, Error> {
    let conditions = problem.conditions;
    let mut question = LongestPath {
        drawing: Drawing(Board::new(
            take(&mut scratch, conditions.cells)?,
            conditions.columns,
        )),
        start: conditions.start,
        has_path: true,
    };
    if !answer(&mut question, &mut problem, scratch, meter)? || !question.has_path {
        return Ok(None);
    }
    let letters = problem.board.cells;
    let moves = question.drawing.read_off(conditions.start, letters);
    Ok((moves >= conditions.moves.least).then(|| Moves::close(letters, moves)))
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

    fn sweep(
        &mut self,
        region: &Region<'_>,
        plan: &Plan<'_>,
        mut scratch: &mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        let stops = &mut plan.order.stops(region, &mut scratch)?;
        let mut tally = Longest::BEFORE_ALL;
        let table = hashed::sweep(stops, plan.measure, &mut tally, scratch, meter)?;
        let Some(winner) = table.first_value() else {
            self.has_path = false;
            return Ok(());
        };
        // The same order again tells what the winner's bits stand for.
        stops.rewind();
        tally = Longest::BEFORE_ALL;
        while let Some(stop) = stops.next() {
            tally.advance(stop);
            let ways = Ways::from_bits(stop.ways_of(tally.taken(winner)));
            self.drawing.draw(region.board, self.start, stop.at(), ways);
        }
        Ok(())
    }

    /// Any path to the farthest goal that can be reached is a longest.
    fn sweep_downhill(
        &mut self,
        problem: &mut Problem<'_>,
        _: &mut [u8],
        _: &mut Meter<'_>,
    ) -> Result<(), Error> {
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
