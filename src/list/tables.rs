//! What the bounded search keeps for each cell besides the board.

use crate::Error;
use crate::workspace::Table;

/// The distance of a cell from which no goal can be reached: above every bound.
pub(super) const FAR: usize = 1 << (usize::BITS - 4);

pub(super) struct Tables<'w> {
    /// Moves to the nearest goal plus one, or 0 while unknown.
    pub(super) distances: Table<'w>,
    /// The cells of a [`Queue`].
    pub(super) queue: Table<'w>,
}

impl<'w> Tables<'w> {
    pub(super) fn take(rest: &mut &'w mut [u8], cells: usize) -> Result<Self, Error> {
        Ok(Self {
            distances: Table::take(rest, cells)?,
            queue: Table::take(rest, cells)?,
        })
    }

    /// [`Tables::distance`], or 0 for a search that has no tables.
    #[cfg(roomy)]
    pub(super) fn distance_if_known(&self, at: usize) -> usize {
        if self.distances.is_empty() {
            0
        } else {
            self.distance(at)
        }
    }

    /// The fewest moves from a cell to a goal, were no path in the way.
    pub(super) fn distance(&self, at: usize) -> usize {
        self.distances.get(at).checked_sub(1).unwrap_or(FAR)
    }
}

/// Of `length` cells, the first `visited` are dealt with and the others wait.
#[derive(Clone, Copy, Debug)]
pub(super) struct Queue {
    pub(super) visited: usize,
    pub(super) length: usize,
}

impl Queue {
    pub(super) const EMPTY: Self = Self {
        visited: 0,
        length: 0,
    };

    pub(super) fn push(&mut self, tables: &mut Tables<'_>, at: usize) {
        tables.queue.set(self.length, at);
        self.length += 1;
    }
}
