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
    /// The regions that the current count is through with, in cells.
    pub(super) cells: Progress,
    /// What to report instead, when the count is one of many.
    pub(super) moves: Option<Progress>,
    reported: usize,
}

impl Meter<'_> {
    /// Reports that `swept` cells of the current region are behind.
    pub(super) fn report(&mut self, swept: usize) -> Result<(), Error> {
        let Some(listener) = &mut self.listener else {
            return Ok(());
        };
        let Progress { done, total } = self.moves.unwrap_or(Progress {
            done: self.cells.done + swept,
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
