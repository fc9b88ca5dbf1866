//! What ties a question to its caller: progress reports, cancelling, the caller's threads and the explanation.

use core::ops::ControlFlow;

use super::crew::Crew;
use super::threads::Threads;
use crate::Error;
use crate::method::{Explanation, Method, Verdict};

/// How far a call has come. `done` never falls and never passes `total`.
///
/// A count measures cells swept. Finding a path or an index measures moves, against the most that
/// the path can have, so it may finish early.
///
/// ```
/// use core::ops::ControlFlow::{Break, Continue};
/// use ratmaze::count::{Counter, Progress};
///
/// let (maze, workspace) = (ratmaze::Maze::from_grid(&[[1; 7]; 7])?, &mut [0; 20_000]);
/// let mut until_half = |at: Progress| if 2 * at.done < at.total { Continue(()) } else { Break(()) };
/// let count = Counter::new(&maze, workspace).on_progress(&mut until_half).count();
/// assert_eq!(count, Err(ratmaze::Error::Stopped));
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Progress {
    /// The work that is finished.
    pub done: usize,
    /// All the work.
    pub total: usize,
}

pub(crate) type Listener<'p> = &'p mut dyn FnMut(Progress) -> ControlFlow<()>;

#[derive(Default)]
pub(crate) struct Context<'p> {
    listener: Option<Listener<'p>>,
    pub(super) crew: Crew<'p>,
    pub(crate) explanation: Explanation,
    /// The work before the current block: cells, or moves.
    progress: Progress,
    /// Whether progress is measured in moves, because each count is one of many.
    by_moves: bool,
    /// Whether the caller will ask again in a larger workspace, which is then better than a slow method in this one.
    pub(crate) may_grow: bool,
    /// The cells of the current block that are swept.
    pub(crate) swept: usize,
    reported: usize,
}

impl<'p> Context<'p> {
    #[inline(always)]
    pub(crate) fn lend(&mut self, threads: Option<&'p dyn Threads>) {
        self.crew = Crew::new(threads);
    }

    #[inline(always)]
    pub(crate) fn listen(&mut self, listener: Listener<'p>) {
        self.listener = Some(listener);
    }

    /// Tries a method that has another behind it. Returns `None` if the workspace is too small or the frontier too wide.
    #[inline(always)]
    pub(crate) fn attempt<T>(
        &mut self,
        method: Method,
        run: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let before = self.explanation;
        let outcome = run(self);
        self.explanation.settle(method, &before, outcome)
    }

    /// The same for a method that may decline, by returning `None`. It then gets the verdict `if_declined`.
    #[inline(always)]
    pub(crate) fn offer<T>(
        &mut self,
        method: Method,
        if_declined: Verdict,
        run: impl FnOnce(&mut Self) -> Result<Option<T>, Error>,
    ) -> Result<Option<T>, Error> {
        let before = self.explanation;
        let Some(outcome) = run(self).transpose() else {
            self.explanation.record(method, if_declined);
            return Ok(None);
        };
        self.explanation.settle(method, &before, outcome)
    }

    /// Begins a count of this many cells. It may be one of several, and the total never falls.
    pub(crate) fn begin(&mut self, total: usize) {
        if !self.by_moves {
            let total = total.max(self.progress.total);
            self.progress = Progress { done: 0, total };
        }
        self.swept = 0;
    }

    /// Counts a block as done, except for the cell that it shares with the next block.
    pub(crate) fn pass_block(&mut self, cells: usize) {
        if !self.by_moves {
            self.progress.done += cells - 1;
        }
        self.swept = 0;
    }

    /// From now on measures moves, of which there are at most `total`.
    pub(crate) fn begin_moves(&mut self, total: usize) {
        self.progress = Progress { done: 0, total };
        self.by_moves = true;
    }

    /// From now on measures cells again.
    pub(crate) fn end_moves(&mut self) {
        self.by_moves = false;
        self.progress.total = 0;
    }

    pub(crate) fn restart_moves(&mut self) {
        self.progress.done = 0;
    }

    pub(crate) fn pass_move(&mut self) {
        self.progress.done += 1;
    }

    pub(crate) fn report(&mut self) -> Result<(), Error> {
        // Every sweep reports between its stops, which is where its table can fill up.
        #[cfg(test)]
        crate::workspace::faults::check()?;
        let Some(listener) = &mut self.listener else {
            return Ok(());
        };
        let Progress { done, total } = self.progress;
        let swept = if self.by_moves { 0 } else { self.swept };
        // A region may be swept again by another method.
        self.reported = self.reported.max(done + swept).min(total);
        match listener(Progress {
            done: self.reported,
            total,
        }) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Error::Stopped),
        }
    }
}
