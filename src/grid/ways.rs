//! Sets of moves.

use crate::{Maze, Move};

/// A set of moves. As an iterator it gives them in alphabetical order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ways(pub(super) u8);

impl Ways {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0b1111);
    pub(crate) const DOWN_RIGHT: Self = Self(Self::only(Move::Down).0 | Self::only(Move::Right).0);
    pub(crate) const LEFT_UP: Self = Self(Self::ALL.0 - Self::DOWN_RIGHT.0);

    pub(crate) const fn allowed_in(maze: &Maze<'_>) -> Self {
        if maze.down_right {
            Self::DOWN_RIGHT
        } else {
            Self::ALL
        }
    }

    #[inline(always)]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits).and(Self::ALL)
    }

    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    pub(crate) const fn only(direction: Move) -> Self {
        Self(1 << direction as u8)
    }

    /// The moves later in the alphabet than `direction`.
    pub(crate) const fn after(direction: Move) -> Self {
        Self(0b1110 << direction as u8 & Self::ALL.0)
    }

    /// The two moves at right angles to `direction`.
    #[inline(always)]
    pub(crate) const fn across(direction: Move) -> Self {
        Self::ALL.without(Self::only(direction).with(direction.reverse()))
    }

    /// The moves that are in just one of the two.
    pub(crate) const fn differing(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }

    pub(crate) const fn has(self, direction: Move) -> bool {
        self.0 & Self::only(direction).0 != 0
    }

    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) const fn with(self, direction: Move) -> Self {
        Self(self.0 | Self::only(direction).0)
    }

    pub(crate) const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[cfg(roomy)]
    pub(crate) const fn len(self) -> usize {
        // Small cores have no instruction for this.
        const MOVES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        MOVES[self.0 as usize % 16] as usize
    }

    /// The same moves, for an innermost loop: this is always inlined.
    #[inline(always)]
    pub(crate) fn each(self) -> Each {
        Each(self.0.into())
    }

    const fn first(self) -> Option<Move> {
        // A table of trailing zeros, two bits an entry: small cores have no such instruction.
        const LOWEST: u32 = 0x1213_1210;
        if self.0 == 0 {
            None
        } else {
            Some(Move::from_index((LOWEST >> (2 * self.0)) as u8))
        }
    }
}

impl Iterator for Ways {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let first = self.first();
        self.0 &= self.0.wrapping_sub(1);
        first
    }
}

pub(crate) struct Each(usize);

impl Iterator for Each {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        use Move::{Down as D, Left as L, Right as R, Up as U};
        const FIRST: [Move; 16] = [D, D, L, D, R, D, L, D, U, D, L, D, R, D, L, D];
        if self.0 == 0 {
            return None;
        }
        let first = FIRST[self.0 % 16];
        self.0 &= self.0 - 1;
        Some(first)
    }
}
