//! A part of a pruned board that is swept in one go: a block, or the whole chain of them.

use core::ops::Deref;

use super::board::Board;
use super::corridors::{Corridor, Junctions};
use super::distances::Queue;
use super::marks::{GATE, GOAL, INSIDE, Marks, REQUIRED};
use super::ways::Ways;
use crate::{Cell, Error, Move};

/// The cells that can be reached from an entry without passing an exit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outline {
    pub(crate) entry: usize,
    /// The entry's passages that lead back to the block before.
    pub(crate) back: Ways,
    /// The marks that make a cell an exit.
    exit_marks: Marks,
    /// The last exit found, and how many there are.
    pub(crate) exit: usize,
    pub(crate) exits: usize,
    pub(crate) cells: usize,
    /// The corners of the bounding box.
    pub(crate) first: Cell,
    pub(crate) last: Cell,
}

impl Outline {
    /// All from `start` to the goals, still to be gathered.
    pub(crate) fn whole(start: usize) -> Self {
        Self {
            entry: start,
            back: Ways::NONE,
            exit_marks: GOAL,
            exit: start,
            exits: 0,
            cells: 0,
            first: Cell::new(0, 0),
            last: Cell::new(0, 0),
        }
    }

    /// The block that begins at a gate, still to be gathered. `back` leads into the block before.
    pub(crate) fn block(gate: usize, back: Ways) -> Self {
        Self {
            back,
            exit_marks: GOAL | GATE,
            ..Self::whole(gate)
        }
    }

    /// Finds the cells, and marks them as `INSIDE`. No other region may be marked.
    #[inline(never)]
    pub(crate) fn gather(
        &mut self,
        board: &mut Board<'_>,
        mut scratch: &mut [u8],
    ) -> Result<(), Error> {
        let mut queue = Queue::take(&mut scratch, board.end())?;
        board.mark(self.entry, INSIDE);
        queue.push(self.entry);
        self.first = board.cell(self.entry);
        self.last = self.first;
        self.exits = 0;
        while let Some(at) = queue.pop() {
            self.cover(board.cell(at));
            let mut ways = board.passages(at);
            if at == self.entry {
                ways = ways - self.back;
            } else if board.is(at, self.exit_marks) {
                self.exit = at;
                self.exits += 1;
                continue;
            }
            for way in ways {
                let next = board.after(at, way);
                if !board.is(next, INSIDE) {
                    board.mark(next, INSIDE);
                    queue.push(next);
                }
            }
        }
        self.cells = queue.span.length;
        Ok(())
    }

    /// After gathering, makes the cells with these `marks` junctions.
    pub(crate) fn stop_at(&mut self, marks: Marks) {
        self.exit_marks = marks;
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

    /// The region itself, while it is gathered.
    #[inline(always)]
    pub(crate) fn on<'r>(&'r self, board: &'r Board<'r>) -> Region<'r> {
        Region {
            board,
            outline: self,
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
}

/// An outline can go along the *chain* of a pruned board's regions, from the start to the goals.
impl Outline {
    /// Begins again, block by block or with the whole.
    pub(crate) fn restart(&mut self, board: &mut Board<'_>, start: usize, by_blocks: bool) {
        self.release(board);
        self.entry = start;
        self.back = Ways::NONE;
        self.cells = 0;
        self.exit_marks = if by_blocks { GOAL | GATE } else { GOAL };
    }

    /// The cells of the largest block, of a chain that has just been gathered as a whole.
    pub(crate) fn largest_block(
        &mut self,
        board: &mut Board<'_>,
        scratch: &mut [u8],
    ) -> Result<usize, Error> {
        let mut most = 0;
        self.restart(board, self.entry, true);
        while let Some(block) = self.next(board, scratch)? {
            most = most.max(block.cells);
        }
        Ok(most)
    }

    /// Releases the last region, and gathers the next.
    #[inline(always)]
    pub(crate) fn next<'r>(
        &'r mut self,
        board: &'r mut Board<'_>,
        scratch: &mut [u8],
    ) -> Result<Option<Region<'r>>, Error> {
        if self.cells > 0 {
            self.back = self.on(board).passages(self.exit);
            self.entry = self.exit;
            self.release(board);
        }
        if board.is(self.entry, GOAL) {
            return Ok(None);
        }
        self.gather(board, scratch)?;
        Ok(Some(self.on(board)))
    }
}

/// An outline on its board.
#[derive(Clone, Copy)]
pub(crate) struct Region<'r> {
    pub(crate) board: &'r Board<'r>,
    outline: &'r Outline,
}

impl Deref for Region<'_> {
    type Target = Outline;

    #[inline(always)]
    fn deref(&self) -> &Outline {
        self.outline
    }
}

impl Region<'_> {
    pub(crate) fn contains(&self, at: usize) -> bool {
        self.board.is(at, INSIDE)
    }

    pub(crate) fn is_exit(&self, at: usize) -> bool {
        at != self.entry && self.board.is(at, self.exit_marks)
    }

    /// The passages from any cell that stay in the region.
    #[inline]
    pub(crate) fn passages(&self, at: usize) -> Ways {
        if !self.contains(at) {
            return Ways::NONE;
        }
        let ways = self.board.passages(at);
        // Only an end can have passages that leave the region.
        if self.ends().is_fixed(self.board, at) {
            self.board.leading_to(at, ways, INSIDE.present())
        } else {
            ways
        }
    }

    /// The move through a block of two cells.
    pub(crate) fn bridge(&self) -> Option<Move> {
        self.passages(self.entry).next().filter(|_| self.cells == 2)
    }

    /// The cells, row by row.
    pub(crate) fn all_cells(&self) -> impl Iterator<Item = usize> {
        let (mut row, mut columns) = (self.board.at(self.first), 0..self.columns());
        let last = self.board.at(self.last);
        core::iter::from_fn(move || {
            while row <= last {
                if let Some(column) = columns.find(|column| self.contains(row + column)) {
                    return Some(row + column);
                }
                row += self.board.columns;
                columns = 0..self.columns();
            }
            None
        })
    }

    /// The entry and the exits, which are junctions whatever their passages are.
    #[inline(always)]
    pub(crate) fn ends(&self) -> Junctions {
        Junctions {
            start: self.entry,
            marks: self.exit_marks,
        }
    }

    pub(crate) fn junctions(&self) -> impl Iterator<Item = usize> {
        let is_junction = |&at: &usize| self.ends().contains(self.board, at);
        self.all_cells().filter(is_junction)
    }

    pub(crate) fn corridor(&self, at: usize, way: Move) -> Corridor {
        self.ends().corridor(self.board, at, way)
    }

    pub(crate) fn count_passages(&self) -> usize {
        let ahead = |at| (self.passages(at) & Ways::DOWN_RIGHT).len();
        self.all_cells().map(ahead).sum()
    }

    /// The independent loops, with all exits taken as one cell. Any two paths differ by a set of
    /// them, so there are at most 2^loops paths.
    pub(crate) fn loops(&self) -> usize {
        self.count_passages() + self.exits.max(1) - self.cells
    }

    /// Copies the region onto a board the size of its bounding box, with its exits as goals. Returns the entry's
    /// number there.
    pub(crate) fn copy_to(&self, copy: &mut Board<'_>) -> usize {
        let moved = |at| {
            let Cell { row, column } = self.board.cell(at);
            (row - self.first.row) * self.columns() + column - self.first.column
        };
        copy.cells.fill(0);
        for at in self.all_cells() {
            copy.cells[moved(at)] = (self.passages(at) & self.board.exits(at)).bits();
            if self.is_exit(at) {
                copy.mark(moved(at), GOAL);
            }
            if self.board.is(at, REQUIRED) {
                copy.mark(moved(at), REQUIRED);
            }
        }
        moved(self.entry)
    }
}
