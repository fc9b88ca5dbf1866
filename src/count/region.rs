//! A part of a pruned maze that is counted in one sweep, and the directions to sweep it in.

use crate::grid::marks::{GOAL, INSIDE, Marks};
use crate::grid::{Board, Ways};
use crate::workspace::Table;
use crate::{Cell, Error, Move};

/// The cells that can be reached from an entry without passing an exit.
#[derive(Debug)]
pub(super) struct Region {
    pub(super) entry: usize,
    /// The last exit found, and how many there are.
    pub(super) exit: usize,
    pub(super) exits: usize,
    /// The marks that make a cell an exit.
    exit_marks: Marks,
    pub(super) cells: usize,
    /// The corners of the bounding box.
    first: Cell,
    last: Cell,
}

/// An order in which to visit a region's bounding box: line by line, cell by cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sweep {
    origin: usize,
    /// From a line to the next.
    pub(super) across: Move,
    /// From a cell to the next in its line.
    pub(super) along: Move,
    pub(super) lines: usize,
    pub(super) length: usize,
}

/// What a sweep is likely to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Estimate {
    /// The sum of 2^crossings over the cells.
    pub(super) cost: u64,
    /// The most passages that cross the frontier at once.
    pub(super) crossings: usize,
}

impl Region {
    /// Just the entry of a region that ends at the goals, and at cells marked `stop`.
    pub(super) fn new(board: &Board<'_>, entry: usize, stop: Marks) -> Self {
        let corner = board.cell(entry);
        Self {
            entry,
            exit: entry,
            exits: 0,
            exit_marks: GOAL.and(stop),
            cells: 1,
            first: corner,
            last: corner,
        }
    }

    /// Finds the other cells, and marks them all.
    #[inline(never)]
    pub(super) fn gather(
        &mut self,
        board: &mut Board<'_>,
        mut scratch: &mut [u8],
    ) -> Result<(), Error> {
        let mut queue = Table::take(&mut scratch, board.end())?;
        board.mark(self.entry, INSIDE);
        queue.set(0, self.entry);
        let mut visited = 0;
        while visited < self.cells {
            let at = queue.get(visited);
            visited += 1;
            let (cell, first, last) = (board.cell(at), self.first, self.last);
            self.first = Cell::new(first.row.min(cell.row), first.column.min(cell.column));
            self.last = Cell::new(last.row.max(cell.row), last.column.max(cell.column));
            if self.is_exit(board, at) {
                (self.exit, self.exits) = (at, self.exits + 1);
                continue;
            }
            for direction in board.passages_to(at, INSIDE.absent()) {
                let next = board.after(at, direction);
                board.mark(next, INSIDE);
                queue.set(self.cells, next);
                self.cells += 1;
            }
        }
        Ok(())
    }

    /// Takes the marks off again.
    pub(super) fn release(&self, board: &mut Board<'_>) {
        for row in self.first.row..self.last.row + 1 {
            for column in self.first.column..self.last.column + 1 {
                board.unmark(board.at(Cell::new(row, column)), INSIDE);
            }
        }
    }

    pub(super) fn is_exit(&self, board: &Board<'_>, at: usize) -> bool {
        at != self.entry && board.is(at, self.exit_marks)
    }

    /// The passages from a cell that stay in the current region.
    pub(super) fn passages(board: &Board<'_>, at: usize) -> Ways {
        if board.is(at, INSIDE) {
            board.passages_to(at, INSIDE.present())
        } else {
            Ways::NONE
        }
    }

    pub(super) fn sweep(&self, board: &Board<'_>, across: Move, along: Move) -> Sweep {
        let (first, last) = (self.first, self.last);
        let (rows, columns) = (last.row - first.row + 1, last.column - first.column + 1);
        let (lines, length) = if across == Move::Down {
            (rows, columns)
        } else {
            (columns, rows)
        };
        let origin = match along {
            Move::Left => Cell::new(first.row, last.column),
            Move::Up => Cell::new(last.row, first.column),
            Move::Down | Move::Right => first,
        };
        Sweep {
            origin: board.at(origin),
            across,
            along,
            lines,
            length,
        }
    }

    /// The cheapest sweep. The four left out are these in reverse, with the same frontiers.
    #[inline(never)]
    pub(super) fn best_sweep(&self, board: &Board<'_>) -> (Sweep, Estimate) {
        use Move::{Down, Left, Right, Up};
        let mut best = (
            self.sweep(board, Down, Right),
            Estimate {
                cost: u64::MAX,
                crossings: usize::MAX,
            },
        );
        for &(across, along) in &[(Down, Right), (Down, Left), (Right, Down), (Right, Up)] {
            let sweep = self.sweep(board, across, along);
            let estimate = sweep.estimate(board);
            if estimate < best.1 {
                best = (sweep, estimate);
            }
        }
        best
    }
}

impl Sweep {
    pub(super) fn at(&self, board: &Board<'_>, line: usize, place: usize) -> usize {
        let step = |direction| {
            board
                .after(self.origin, direction)
                .wrapping_sub(self.origin)
        };
        let away = line
            .wrapping_mul(step(self.across))
            .wrapping_add(place.wrapping_mul(step(self.along)));
        self.origin.wrapping_add(away)
    }

    /// How many of a cell's passages come from swept cells, and how many lead on.
    pub(super) fn split(&self, ways: Ways) -> (usize, usize) {
        let count = |a, b| usize::from(ways.has(a)) + usize::from(ways.has(b));
        (
            count(self.across.reverse(), self.along.reverse()),
            count(self.across, self.along),
        )
    }

    fn estimate(&self, board: &Board<'_>) -> Estimate {
        let (mut estimate, mut crossings) = (
            Estimate {
                cost: 0,
                crossings: 0,
            },
            0,
        );
        for line in 0..self.lines {
            for place in 0..self.length {
                let ways = Region::passages(board, self.at(board, line, place));
                if ways != Ways::NONE {
                    let (behind, ahead) = self.split(ways);
                    crossings = crossings + ahead - behind;
                    estimate.cost = estimate
                        .cost
                        .saturating_add(1u64.checked_shl(crossings as u32).unwrap_or(u64::MAX));
                    estimate.crossings = estimate.crossings.max(crossings);
                }
            }
        }
        estimate
    }
}
