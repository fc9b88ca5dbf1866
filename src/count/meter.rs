//! Reporting progress, and being cancelled.

use core::ops::ControlFlow;

use crate::Error;

/// How far a call has come. `done` never falls and never passes `total`.
///
/// A count measures cells swept. Finding a path or an index measures moves, against the most that
/// the path can have, so it may finish early.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The work behind.
    pub done: usize,
    /// All the work.
    pub total: usize,
}

pub(crate) type Listener<'p> = &'p mut dyn FnMut(Progress) -> ControlFlow<()>;

#[derive(Default)]
pub(super) struct Meter<'p> {
    pub(super) listener: Option<Listener<'p>>,
    /// The blocks that the current count is through with, in cells.
    cells: Progress,
    /// The cells of the current block that are swept.
    pub(super) swept: usize,
    /// What to report instead, when the count is one of many.
    moves: Option<Progress>,
    reported: usize,
}

impl Meter<'_> {
    /// Begins a count of this many cells.
    pub(super) fn begin(&mut self, cells: usize) {
        self.cells = Progress {
            done: 0,
            total: cells,
        };
        self.swept = 0;
    }

    /// Leaves a block behind, all but the cell that it shares with the next.
    pub(super) fn pass_block(&mut self, cells: usize) {
        self.cells.done += cells - 1;
        self.swept = 0;
    }

    /// From now on measures moves, of which there are at most `total`.
    pub(super) fn begin_moves(&mut self, total: usize) {
        self.moves = Some(Progress { done: 0, total });
    }

    pub(super) fn pass_move(&mut self) {
        if let Some(moves) = &mut self.moves {
            moves.done += 1;
        }
    }

    pub(super) fn report(&mut self) -> Result<(), Error> {
        let Some(listener) = &mut self.listener else {
            return Ok(());
        };
        let Progress { done, total } = self.moves.unwrap_or(Progress {
            done: self.cells.done + self.swept,
            ..self.cells
        });
        // A region may be swept again by another method.
        self.reported = self.reported.max(done).min(total);
        match listener(Progress {
            done: self.reported,
            total,
        }) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Error::Stopped),
        }
    }
}
