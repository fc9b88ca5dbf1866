//! Sets of moves.

use core::ops::{BitAnd, BitOr, BitXor, Sub};

use crate::Move;

/// A set of moves. As an iterator it gives them in alphabetical order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ways(u8);

impl Ways {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self(0b1111);
    pub(crate) const DOWN_RIGHT: Self = Self(Self::only(Move::Down).0 | Self::only(Move::Right).0);
    pub(crate) const LEFT_UP: Self = Self(Self::ALL.0 - Self::DOWN_RIGHT.0);

    #[inline(always)]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }

    #[inline(always)]
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    #[inline(always)]
    pub(crate) const fn only(direction: Move) -> Self {
        Self(1 << direction as u8)
    }

    /// The moves later in the alphabet than `direction`.
    pub(crate) const fn after(direction: Move) -> Self {
        Self::from_bits(0b1110 << direction as u8)
    }

    /// The two moves at right angles to `direction`.
    #[inline(always)]
    pub(crate) fn across(direction: Move) -> Self {
        Self::ALL - (Self::only(direction) | Self::only(direction.reverse()))
    }

    #[inline(always)]
    pub(crate) const fn has(self, direction: Move) -> bool {
        self.0 & Self::only(direction).0 != 0
    }

    /// The exit that a walk takes if it came by `heading` and keeps its right hand on the wall.
    #[inline(always)]
    pub(crate) const fn next_by_the_wall(self, heading: Move) -> Move {
        const NEXT: [[Move; 4]; 16] = {
            let (mut next, mut index) = ([[Move::Down; 4]; 16], 4);
            while index < 64 {
                let mut way = Move::ALL[index % 4].reverse().anticlockwise();
                while !Ways(index as u8 / 4).has(way) {
                    way = way.anticlockwise();
                }
                next[index / 4][index % 4] = way;
                index += 1;
            }
            next
        };
        NEXT[self.0 as usize % 16][heading as usize]
    }

    #[inline(always)]
    pub(crate) const fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline(always)]
    pub(crate) const fn len(self) -> usize {
        // Small cores have no instruction for this.
        const MOVES: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        MOVES[self.0 as usize % 16] as usize
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident: |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl $trait for Ways {
            type Output = Self;

            #[inline(always)]
            fn $method(self, Self($b): Self) -> Self {
                let Self($a) = self;
                Self($bits)
            }
        }
    )*};
}

operators! {
    BitAnd bitand: |a, b| a & b;
    BitOr bitor: |a, b| a | b;
    BitXor bitxor: |a, b| a ^ b;
    Sub sub: |a, b| a & !b;
}

impl Iterator for Ways {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        use Move::{Down as D, Left as L, Right as R, Up as U};
        // It has a spare entry, because a constant of exactly 16 bytes would bring all others of that size into an
        // AVR's RAM.
        const FIRST: [Move; 17] = [D, D, L, D, R, D, L, D, U, D, L, D, R, D, L, D, D];
        if self.0 == 0 {
            return None;
        }
        let first = FIRST[usize::from(self.0) % 16];
        self.0 &= self.0 - 1;
        Some(first)
    }
}

/// Returns a cell's `exits`, without the one by `way` unless the `other` cell has an exit back. The other cell keeps its
/// exit on the same terms. A cell's exits are the low bits of its word.
#[inline(always)]
pub(crate) fn join<W>(other: Option<&mut W>, way: Move, exits: u8) -> u8
where
    W: Copy + From<u8> + Into<u32> + core::ops::BitXorAssign,
{
    let exit = Ways::only(way).bits();
    let back = Ways::only(way.reverse()).bits();
    if let Some(other) = other
        && (*other).into() & u32::from(back) != 0
    {
        if exits & exit != 0 {
            return exits;
        }
        *other ^= back.into();
    }
    exits & !exit
}
