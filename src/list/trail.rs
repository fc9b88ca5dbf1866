//! The path so far, and the budget that every step of a search draws on.

use core::ops::ControlFlow;

use super::Halt;
#[cfg(roomy)]
use super::junctions::Run;
use crate::grid::marks::{Pattern, USED};
use crate::grid::{Board, Ways};
use crate::{Move, Moves};

/// The steps left to this call. A step does a small fixed amount of work around one cell.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    left: u32,
    cost: u32,
}

impl Budget {
    pub(super) fn new(steps: u32) -> Self {
        Self {
            left: steps,
            cost: u32::from(steps != super::UNLIMITED),
        }
    }

    /// Pays for one step, if it can.
    pub(super) fn spend(&mut self) -> bool {
        self.left
            .checked_sub(self.cost)
            .map(|left| self.left = left)
            .is_some()
    }
}

#[cfg(roomy)]
impl Budget {
    pub(super) fn spend_or_pause(&mut self) -> ControlFlow<Halt> {
        if self.spend() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(Halt::Paused)
        }
    }

    pub(super) fn left(&self) -> usize {
        self.left as usize
    }

    /// Pays for as many of these `steps` as it can, and gives that number.
    pub(super) fn grant(&mut self, steps: usize) -> usize {
        let steps = steps.min(self.left as usize);
        self.left -= self.cost * steps as u32;
        steps
    }

    /// Pays for all of these `steps`, or for none.
    pub(super) fn spend_all(&mut self, steps: usize) -> bool {
        steps <= self.left as usize && self.grant(steps) == steps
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
