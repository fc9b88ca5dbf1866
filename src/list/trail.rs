//! The path so far.

use crate::Move;
use crate::problem::marks::{GOAL, Pattern, USED};
use crate::problem::{Board, Ways};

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
    /// Whether the path is never in its own way.
    pub(super) is_downhill: bool,
    /// Whether a search stops after each move, and not only on a goal.
    pub(super) is_watched: bool,
}

impl Trail<'_> {
    #[inline(always)]
    pub(super) fn untried(&self) -> Ways {
        self.board.exits(self.head.at) & self.head.untried
    }

    pub(super) fn is_on_goal(&self) -> bool {
        self.board.is(self.head.at, GOAL)
    }

    /// The untried moves from the head to cells that are not used.
    #[inline(always)]
    pub(super) fn ways(&self) -> Ways {
        self.board
            .leading_to(self.head.at, self.untried(), USED.absent())
    }

    #[inline]
    pub(super) fn forward(&mut self, direction: Move) {
        self.letters[self.head.moves] = direction.letter();
        let at = self.board.after(self.head.at, direction);
        self.head = Head {
            at,
            moves: self.head.moves + 1,
            untried: Ways::ALL,
        };
    }

    /// Makes the first of `ways`, which are passages, that leads to a cell that fits `pattern`.
    ///
    /// This and `back` test each direction in turn. A processor predicts that well and runs ahead,
    /// where computing the direction would make it wait for each load.
    #[inline]
    pub(super) fn try_forward(&mut self, ways: Ways, pattern: Pattern) -> bool {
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

    #[inline]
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
