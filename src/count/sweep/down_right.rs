//! The sweep of a board whose passages all lead down or right. No frontier is needed there, so any
//! width will do: the ways to a cell are those to the cell above plus those to the cell on its left.
//! In the same way from the bottom right, it gives the paths from each cell.

use core::ops::Range;

use crate::count::context::Context;
use crate::count::number::{Count, OnCount, add_limbs, limbs_for};
use crate::count::workspace::Workspace;
use crate::problem::marks::GOAL;
use crate::problem::{Board, Problem};
use crate::workspace::take_words;
use crate::{Cell, Error, Move};

/// A count for each cell that is not above the start or on its left, in the order of the sweep.
pub(crate) struct Counts<'w> {
    corner: Cell,
    rows: usize,
    columns: usize,
    /// Where each line begins. With none, all lines share the room of the last.
    offsets: &'w mut [u32],
    limbs: &'w mut [u32],
}

/// Gives `on_goal` the moves to each goal, and the limbs of the number of paths to it.
pub(crate) fn count(
    problem: &Problem<'_>,
    mut work: Workspace<'_, '_>,
    on_goal: OnCount<'_>,
) -> Result<(), Error> {
    let mut counts = Counts::take(problem, false, &mut work.bytes)?;
    counts.sweep(&problem.board, Some(on_goal), work.context)
}

impl<'w> Counts<'w> {
    /// Takes the memory for the counts, and does not clear it. So it holds the counts of the last sweep there.
    #[inline(always)]
    pub(crate) fn take(
        problem: &Problem<'_>,
        keeps_all: bool,
        scratch: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let corner = problem.board.cell(problem.conditions.start);
        let rows = problem.board.rows() - corner.row;
        let mut this = Self {
            corner,
            rows,
            columns: problem.board.columns - corner.column,
            offsets: take_words(scratch, if keeps_all { rows } else { 0 })?,
            limbs: &mut [],
        };
        let mut offset = 0;
        for line in 0..this.offsets.len() {
            this.offsets[line] = offset as u32;
            offset = this.place(line, this.columns - 1).end;
        }
        this.limbs = take_words(scratch, this.place(rows - 1, this.columns - 1).end)?;
        Ok(this)
    }

    /// The limbs of a cell. One that is n moves into the sweep has at most 2^n ways.
    fn place(&self, line: usize, index: usize) -> Range<usize> {
        let (first, line) = match self.offsets.get(line) {
            Some(&offset) => (offset as usize, line),
            None => (0, self.rows - 1),
        };
        let stride = limbs_for(line + self.columns);
        first + index * stride..first + (index + 1) * stride
    }

    /// After a sweep back, the paths from a cell.
    pub(crate) fn from(&self, Cell { row, column }: Cell) -> Count<'_> {
        let line = self.corner.row + self.rows - 1 - row;
        let index = self.corner.column + self.columns - 1 - column;
        Count::new(&self.limbs[self.place(line, index)])
    }

    /// Goes forward from the start if there is an `on_goal`, and else back from the goals.
    pub(crate) fn sweep(
        &mut self,
        board: &Board<'_>,
        mut on_goal: Option<OnCount<'_>>,
        context: &mut Context<'_>,
    ) -> Result<(), Error> {
        let is_forward = on_goal.is_some();
        self.limbs.fill(0);
        self.limbs[0] = is_forward.into();
        context.begin(self.rows * self.columns);
        for line in 0..self.rows {
            context.swept = line * self.columns;
            context.report()?;
            let (row, row_before) = (self.place(line, 0), self.place(line.max(1) - 1, 0));
            for index in 0..self.columns {
                let away = line * board.columns + index;
                let (at, ways, across, along) = if is_forward {
                    let at = board.at(self.corner) + away;
                    (at, board.entrances(at), Move::Up, Move::Left)
                } else {
                    let at = board.end() - 1 - away;
                    (at, board.exits(at), Move::Down, Move::Right)
                };
                let place = row.start + index * row.len();
                let (earlier, rest) = self.limbs.split_at_mut(place);
                let count = &mut rest[..limbs_for(line + index)];
                if line > 0 && !ways.has(across) {
                    count.fill(0);
                } else if row != row_before {
                    let above = row_before.start + index * row_before.len();
                    add_limbs(count, &earlier[above..][..row_before.len()]);
                }
                if index > 0 && ways.has(along) {
                    add_limbs(count, &earlier[place - row.len()..][..count.len()]);
                }
                if board.is(at, GOAL) {
                    if let Some(on_goal) = &mut on_goal {
                        on_goal(line + index, count);
                    }
                    count.fill(0);
                    count[0] = (!is_forward).into();
                }
            }
        }
        Ok(())
    }
}
