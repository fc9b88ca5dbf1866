//! How far each cell is from the goals, or from the start: a breadth-first search, a step at a time.

use super::board::Board;
use super::marks::GOAL;
use super::ways::Ways;
use crate::Error;
use crate::workspace::Table;

/// The distance of a cell that is cut off: above every bound.
pub(crate) const FAR: usize = 1 << (usize::BITS - 4);

/// The fewest moves between each cell and some others, not through a goal.
pub(crate) struct Distances<'w>(
    /// Each distance plus one, or 0 while it is not known.
    Table<'w>,
);

impl<'w> Distances<'w> {
    #[inline(always)]
    pub(crate) fn take(scratch: &mut &'w mut [u8], cells: usize) -> Result<Self, Error> {
        Table::take(scratch, cells).map(Self)
    }

    pub(crate) fn reborrow(&mut self) -> Distances<'_> {
        Distances(self.0.reborrow())
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn forget(&mut self, at: usize) {
        self.0.set(at, 0);
    }

    #[inline]
    pub(crate) fn get(&self, at: usize) -> usize {
        self.0.get(at).checked_sub(1).unwrap_or(FAR)
    }
}

/// Distances that are being measured.
pub(crate) struct Flood<'w> {
    pub(crate) distances: Distances<'w>,
    pub(crate) queue: Queue<'w>,
}

impl Flood<'_> {
    #[inline(always)]
    pub(crate) fn reborrow(&mut self) -> Flood<'_> {
        Flood {
            distances: self.distances.reborrow(),
            queue: Queue {
                cells: self.queue.cells.reborrow(),
                span: self.queue.span,
            },
        }
    }

    /// Gives a cell its distance, and queues it to pass that on.
    #[inline]
    pub(crate) fn settle(&mut self, at: usize, distance: usize) {
        self.distances.0.set(at, distance + 1);
        self.queue.push(at);
    }

    /// Passes on the distance of one cell along its `ways`. Returns false if no cell was waiting.
    #[inline]
    pub(crate) fn spread(&mut self, board: &Board<'_>, ways: impl Fn(usize) -> Ways) -> bool {
        let Some(at) = self.queue.pop() else {
            return false;
        };
        let distance = self.distances.get(at);
        if distance == 0 || !board.is(at, GOAL) {
            for way in ways(at) {
                let next = board.after(at, way);
                if self.distances.get(next) == FAR {
                    self.settle(next, distance + 1);
                }
            }
        }
        true
    }
}

/// Cells in the order of their coming.
pub(crate) struct Queue<'w> {
    pub(crate) cells: Table<'w>,
    pub(crate) span: Span,
}

/// Of a queue's `length` cells, the first `visited` are dealt with and the others wait.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Span {
    pub(crate) visited: usize,
    pub(crate) length: usize,
}

impl<'w> Queue<'w> {
    /// An empty queue, with room for each cell once.
    #[inline(always)]
    pub(crate) fn take(scratch: &mut &'w mut [u8], cells: usize) -> Result<Self, Error> {
        Ok(Self {
            cells: Table::take(scratch, cells)?,
            span: Span::default(),
        })
    }

    #[inline]
    pub(crate) fn push(&mut self, at: usize) {
        self.cells.set(self.span.length, at);
        self.span.length += 1;
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<usize> {
        (self.span.visited < self.span.length).then(|| {
            self.span.visited += 1;
            self.cells.get(self.span.visited - 1)
        })
    }
}
