//! A part of a pruned maze that is counted in one sweep, with its junctions and corridors.

use super::marks::{GATE, GOAL, INSIDE, Marks};
use super::{Board, Ways};
use crate::workspace::Table;
use crate::{Cell, Error};
#[cfg(roomy)]
use {super::marks::REQUIRED, crate::Move};

/// The cells that can be reached from an entry without passing an exit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    pub(crate) entry: usize,
    /// The entry's passages that lead back to the block before.
    pub(crate) back: Ways,
    /// The last exit found, and how many there are.
    pub(crate) exit: usize,
    pub(crate) exits: usize,
    /// The marks that make a cell an exit.
    exit_marks: Marks,
    pub(crate) cells: usize,
    /// The corners of the bounding box.
    pub(crate) first: Cell,
    pub(crate) last: Cell,
}

/// The way from one junction to the next.
#[cfg(roomy)]
#[derive(Clone, Copy, Debug)]
pub(crate) struct Corridor {
    pub(crate) end: usize,
    /// The move from the end back into the corridor.
    pub(crate) back: Move,
    pub(crate) moves: u32,
    /// Whether a cell between its ends is required.
    pub(crate) is_required: bool,
}

impl Region {
    /// All from `start` to the goals, still to be gathered.
    pub(crate) fn whole(start: usize) -> Self {
        Self {
            entry: start,
            back: Ways::NONE,
            exit: start,
            exits: 0,
            exit_marks: GOAL,
            cells: 0,
            first: Cell::new(0, 0),
            last: Cell::new(0, 0),
        }
    }

    /// The block that begins at a gate, still to be gathered. `back` leads into the block before.
    #[cfg(roomy)]
    pub(crate) fn block(gate: usize, back: Ways) -> Self {
        Self {
            back,
            exit_marks: GOAL.and(GATE),
            ..Self::whole(gate)
        }
    }

    /// Releases this whole region and makes it the first of its blocks, still to be gathered.
    /// Unless that `ends_at_gate`, it is the only one.
    pub(crate) fn first_block(&mut self, board: &mut Board<'_>, ends_at_gate: bool) {
        self.release(board);
        if ends_at_gate {
            self.exit_marks = GOAL.and(GATE);
        }
    }

    /// Releases this block and makes it the next, still to be gathered. False if it was the last.
    #[inline(never)] // Keeps its locals off the stack during the sweeps.
    pub(crate) fn next_block(&mut self, board: &mut Board<'_>) -> bool {
        self.back = Self::passages(board, self.exit);
        self.entry = self.exit;
        self.release(board);
        !board.is(self.exit, GOAL)
    }

    /// Finds the cells, and marks them as `INSIDE`.
    #[inline(never)]
    pub(crate) fn gather(
        &mut self,
        board: &mut Board<'_>,
        mut scratch: &mut [u8],
    ) -> Result<(), Error> {
        let mut queue = Table::take(&mut scratch, board.end())?;
        board.mark(self.entry, INSIDE);
        queue.set(0, self.entry);
        (self.cells, self.exits) = (1, 0);
        self.first = board.cell(self.entry);
        self.last = self.first;
        let mut visited = 0;
        while visited < self.cells {
            let at = queue.get(visited);
            self.cover(board.cell(at));
            visited += 1;
            let mut ways = board.passages_to(at, INSIDE.absent());
            if at == self.entry {
                ways = ways.without(self.back);
            } else if board.is(at, self.exit_marks) {
                self.exit = at;
                self.exits += 1;
                continue;
            }
            for direction in ways {
                let next = board.after(at, direction);
                board.mark(next, INSIDE);
                queue.set(self.cells, next);
                self.cells += 1;
            }
        }
        Ok(())
    }

    fn cover(&mut self, Cell { row, column }: Cell) {
        self.first = Cell::new(self.first.row.min(row), self.first.column.min(column));
        self.last = Cell::new(self.last.row.max(row), self.last.column.max(column));
    }

    /// Takes the marks off again.
    pub(crate) fn release(&self, board: &mut Board<'_>) {
        for row in self.first.row..self.last.row + 1 {
            let first = board.at(Cell::new(row, self.first.column));
            board.unmark_all(first..first + self.columns(), INSIDE);
        }
    }

    /// The rows of the bounding box.
    pub(crate) fn rows(&self) -> usize {
        self.last.row - self.first.row + 1
    }

    /// The columns of the bounding box.
    pub(crate) fn columns(&self) -> usize {
        self.last.column - self.first.column + 1
    }

    pub(crate) fn is_exit(&self, board: &Board<'_>, at: usize) -> bool {
        at != self.entry && board.is(at, self.exit_marks)
    }

    /// Whether a cell of the region is its entry or an exit.
    #[cfg(roomy)]
    pub(crate) fn is_end(&self, board: &Board<'_>, at: usize) -> bool {
        at == self.entry || board.is(at, self.exit_marks)
    }

    /// Whether a cell of the region is anything but part of a corridor.
    #[cfg(roomy)]
    pub(crate) fn is_junction(&self, board: &Board<'_>, at: usize) -> bool {
        // Only an end can have passages that leave the region.
        self.is_end(board, at) || board.passages(at).len() != 2
    }

    /// The passages from any cell that stay in the current region.
    pub(crate) fn passages(board: &Board<'_>, at: usize) -> Ways {
        if board.is(at, INSIDE) {
            board.passages_to(at, INSIDE.present())
        } else {
            Ways::NONE
        }
    }

    /// The cells, row by row.
    pub(crate) fn all_cells(&self, board: &Board<'_>) -> impl Iterator<Item = usize> {
        let row = move |row| {
            let first = board.at(Cell::new(row, self.first.column));
            first..first + self.columns()
        };
        let rows = self.first.row..self.last.row + 1;
        rows.flat_map(row).filter(|&at| board.is(at, INSIDE))
    }

    /// Makes a board the size of the bounding box a maze of this region alone, whose goals are the
    /// exits. Gives the entry there.
    #[cfg(roomy)]
    pub(crate) fn copy_to(&self, board: &Board<'_>, copy: &mut Board<'_>) -> usize {
        let moved = |at| {
            let Cell { row, column } = board.cell(at);
            (row - self.first.row) * self.columns() + column - self.first.column
        };
        copy.clear();
        for at in self.all_cells(board) {
            for way in Self::passages(board, at).and(Ways::DOWN_RIGHT) {
                copy.open(moved(at), way);
            }
            if self.is_exit(board, at) {
                copy.mark(moved(at), GOAL);
            }
            if board.is(at, REQUIRED) {
                copy.mark(moved(at), REQUIRED);
            }
        }
        moved(self.entry)
    }

    #[cfg(roomy)]
    pub(crate) fn junctions(&self, board: &Board<'_>) -> impl Iterator<Item = usize> {
        self.all_cells(board)
            .filter(|&at| self.is_junction(board, at))
    }

    pub(crate) fn count_passages(&self, board: &Board<'_>) -> usize {
        let ahead = |at| Self::passages(board, at).and(Ways::DOWN_RIGHT).count();
        self.all_cells(board).map(ahead).sum()
    }

    /// The independent loops, with all exits taken as one cell. Any two paths differ by a set of
    /// them, so there are at most 2^loops paths.
    pub(crate) fn loops(&self, board: &Board<'_>) -> usize {
        self.count_passages(board) + self.exits.max(1) - self.cells
    }

    /// Follows a passage to the next junction.
    #[cfg(roomy)]
    pub(crate) fn corridor(&self, board: &Board<'_>, mut at: usize, mut way: Move) -> Corridor {
        let (mut moves, mut is_required) = (0, false);
        loop {
            at = board.after(at, way);
            moves += 1;
            let back = way.reverse();
            match board.passages(at).without(Ways::only(back)).next() {
                Some(onward) if !self.is_junction(board, at) => way = onward,
                _ => {
                    return Corridor {
                        end: at,
                        back,
                        moves,
                        is_required,
                    };
                }
            }
            is_required |= board.is(at, REQUIRED);
        }
    }
}
