//! The path so far.

use crate::budget::Budget;
use crate::method::Explanation;
use crate::problem::marks::{GOAL, Pattern, USED};
use crate::problem::{Board, Conditions, Flood, Ways};
use crate::rules::RuleSet;
use crate::{Move, Rule};

/// Whether to test each direction in turn with a branch. A large processor predicts such branches and runs ahead,
/// but would wait for each load if the direction were computed. On a small processor the tests are only extra work.
const PREDICTS: bool = cfg!(roomy);

/// The end of the path so far: the part of a [`Trail`] that is not in the workspace.
#[derive(Clone, Copy, Debug)]
pub(super) struct Head {
    pub(super) at: usize,
    pub(super) moves: usize,
    pub(super) untried: Ways,
}

/// What a search has to work with during one call.
///
/// The letters of the path double as its stack: each says how to go back, and which moves are left
/// to try from there.
#[repr(C)] // A small core reaches the first fields in fewer instructions.
pub(super) struct Trail<'w> {
    pub(super) head: Head,
    pub(super) board: Board<'w>,
    pub(super) letters: &'w mut [u8],
    pub(super) budget: Budget,
    pub(super) is_unlimited: bool,
    pub(super) conditions: &'w Conditions,
    pub(super) explanation: &'w mut Explanation,
    /// The distances to the goals, and a queue. Both are empty unless the search is bounded.
    pub(super) flood: Flood<'w>,
    /// The rest of the workspace.
    pub(super) spare: &'w mut [u8],
}

impl Trail<'_> {
    #[inline(always)]
    pub(super) fn reborrow(&mut self) -> Trail<'_> {
        Trail {
            board: self.conditions.board(self.board.cells),
            letters: self.letters,
            flood: self.flood.reborrow(),
            spare: self.spare,
            explanation: self.explanation,
            ..*self
        }
    }

    #[inline(always)]
    pub(super) fn untried(&self) -> Ways {
        self.board.exits(self.head.at) & self.head.untried
    }

    #[inline(always)]
    pub(super) fn is_bounded(&self) -> bool {
        !self.flood.distances.is_empty()
    }

    /// Whether the search must stop at each new cell, so that the watch can judge it. A search keeps only these rules
    /// by itself.
    #[inline(always)]
    pub(super) fn is_watched(&self) -> bool {
        const UNWATCHED: RuleSet = RuleSet::of(&[
            Rule::DownRight,
            Rule::MaxMoves,
            Rule::ShortestFirst,
            Rule::FirstPath,
        ]);
        !self.conditions.rules.is_within(UNWATCHED)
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

    /// Adds the cell that the head has just moved to, and returns whether it is a goal.
    #[inline]
    pub(super) fn enter(&mut self) -> bool {
        let arrived = self.is_on_goal();
        self.board.mark(self.head.at, USED);
        if arrived {
            self.head.untried = Ways::NONE;
        }
        arrived
    }

    /// Makes the first of `ways`, which are passages, that leads to a cell that fits `pattern`.
    #[inline]
    pub(super) fn try_forward(&mut self, ways: Ways, pattern: Pattern) -> bool {
        let (at, strides) = (self.head.at, self.board.strides());
        for direction in if PREDICTS { Ways::ALL } else { ways } {
            let next = at.wrapping_add(strides[direction as usize]);
            if (!PREDICTS || ways.has(direction)) && self.board.fits(next, pattern) {
                self.forward(direction);
                return true;
            }
        }
        false
    }

    #[inline]
    pub(super) fn back(&mut self) {
        self.head.moves -= 1;
        let letter = self.letters[self.head.moves];
        let mut undo = |direction: Move| {
            self.head.at = self.board.after(self.head.at, direction.reverse());
            self.head.untried = Ways::after(direction);
        };
        match letter {
            _ if !PREDICTS => undo(Move::from_own_letter(letter)),
            b'D' => undo(Move::Down),
            b'L' => undo(Move::Left),
            b'R' => undo(Move::Right),
            _ => undo(Move::Up),
        }
    }
}
