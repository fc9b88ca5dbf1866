//! The path so far, and where paths go.

use core::ops::ControlFlow;

use super::Halt;
#[cfg(roomy)]
use super::junctions::Run;
pub(super) use crate::budget::Budget;
use crate::grid::marks::{Pattern, USED};
use crate::grid::{Board, Ways};
use crate::{Move, Moves};

#[cfg(roomy)]
impl Budget {
    pub(super) fn spend_or_pause(&mut self) -> ControlFlow<Halt> {
        if self.spend() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(Halt::Paused)
        }
    }
}

/// Where paths go.
pub(crate) trait Sink {
    /// Takes a path, or ends the call. After `Halt::Full` the same path comes again.
    fn take(&mut self, path: Moves<'_>) -> ControlFlow<Halt>;

    /// Takes many in one dynamic call.
    #[cfg(roomy)]
    fn take_run(&mut self, run: &mut Run<'_>) -> ControlFlow<Halt> {
        run.offer(|path| self.take(path))
    }
}

impl<F: FnMut(Moves<'_>) -> ControlFlow<Halt>> Sink for F {
    #[inline(always)]
    fn take(&mut self, path: Moves<'_>) -> ControlFlow<Halt> {
        self(path)
    }
}

/// The end of the path so far: the part of a [`Trail`] that is not in the workspace.
#[derive(Clone, Copy, Debug)]
pub(super) struct Head {
    pub(super) at: usize,
    pub(super) moves: usize,
    pub(super) untried: Ways,
}

/// The letters of the path double as the search's stack: each says how to go back, and which
/// moves are left to try from there.
pub(super) struct Trail<'w> {
    pub(super) board: Board<'w>,
    pub(super) letters: &'w mut [u8],
    pub(super) head: Head,
    /// The moves that the maze allows.
    pub(super) allowed: Ways,
    /// A byte for each cell, not zero if the rules require it. Empty if they require none.
    pub(super) required: &'w mut [u8],
    /// Whether a search stops after each move, and not only on a goal.
    pub(super) is_watched: bool,
}

impl Trail<'_> {
    /// The untried moves from the head to cells that are not used.
    #[cfg_attr(roomy, inline(always))]
    pub(super) fn ways(&self) -> Ways {
        let free = self.board.passages_to(self.head.at, USED.absent());
        free.and(self.head.untried).and(self.allowed)
    }

    #[cfg_attr(roomy, inline(always))]
    pub(super) fn forward(&mut self, direction: Move) {
        self.letters[self.head.moves] = direction.letter();
        let at = self.board.after(self.head.at, direction);
        self.head = Head {
            at,
            moves: self.head.moves + 1,
            untried: Ways::ALL,
        };
    }

    /// Makes the first of `ways` that leads to a cell that fits `pattern`.
    ///
    /// This and `back` test each direction in turn. A processor predicts that well and runs ahead,
    /// where computing the direction would make it wait for each load.
    #[cfg_attr(roomy, inline(always))]
    pub(super) fn try_forward(&mut self, ways: Ways, pattern: Pattern) -> bool {
        let ways = ways.and(self.board.passages(self.head.at));
        for direction in (0..4).map(Move::from_index) {
            if ways.has(direction)
                && self
                    .board
                    .fits(self.board.after(self.head.at, direction), pattern)
            {
                self.forward(direction);
                return true;
            }
        }
        false
    }

    #[cfg_attr(roomy, inline(always))]
    pub(super) fn back(&mut self) {
        let moves = self.head.moves - 1;
        for direction in (0..4).map(Move::from_index) {
            if direction == Move::Up || self.letters[moves] == direction.letter() {
                let at = self.board.after(self.head.at, direction.reverse());
                self.head = Head {
                    at,
                    moves,
                    untried: Ways::after(direction),
                };
                return;
            }
        }
    }
}
