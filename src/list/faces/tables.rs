//! The tables that are all that the search by faces reads of the maze.
//!
//! A *stance* is a cell and a heading, numbered four times the cell plus the heading. Headings go
//! clockwise from up. Each stance has the faces at the two corners ahead:
//!
//! ```text
//!   left +---+ right
//!        | ^ |
//!        +-|-+
//! ```

use crate::Move;
use crate::workspace::{record, words};

pub(super) const CLOCKWISE: [Move; 4] = [Move::Up, Move::Right, Move::Down, Move::Left];

/// The table of turns is filled along with the first 16 stances, so there must be that many.
const FEWEST_CELLS: usize = 4;
/// A stride is an `i16`.
const MOST_CELLS: usize = i16::MAX as usize / 4;

/// The sides of the path, and that of a face which the path has not come by.
pub(super) const LEFT: usize = 0;
pub(super) const RIGHT: usize = 1;
pub(super) const UNDECIDED: usize = 2;

record! {
    /// The side that a face gets first, and the one that it gets last.
    pub(super) struct Order {
        bits: u8,
    }

    pub(super) struct Stance {
        /// Faces are numbered from 1. On the goal both are 0.
        pub(super) left: u8,
        pub(super) right: u8,
        /// For each of the two faces, the order of sides that gives alphabetical paths.
        pub(super) left_order: Order,
        pub(super) right_order: Order,
    }

    pub(super) struct Turn {
        pub(super) letter: u16,
        /// What it adds to the stance.
        pub(super) stride: i16,
    }

    /// A face that has been given a side, and where that was.
    pub(super) struct Decision {
        pub(super) face: u16,
        pub(super) last_side: u16,
        pub(super) stance: u16,
        pub(super) moves: u16,
    }

    /// The tables that have the same size for any maze.
    pub(super) struct Fixed {
        pub(super) sides: [u8; 256],
        /// By how many of the two corners ahead are on the right, and by the heading.
        pub(super) turns: [Turn; 16],
    }
}

impl Order {
    #[inline(always)]
    pub(super) const fn only(side: usize) -> Self {
        Self {
            bits: 3 * side as u8,
        }
    }

    /// This `side`, and then the other.
    #[inline(always)]
    pub(super) const fn starting(side: usize) -> Self {
        Self {
            bits: 2 - side as u8,
        }
    }

    #[inline(always)]
    pub(super) const fn first(self) -> u8 {
        self.bits % 2
    }

    #[inline(always)]
    pub(super) const fn last(self) -> u8 {
        self.bits / 2
    }
}

pub(super) struct Tables<'w> {
    pub(super) fixed: &'w mut Fixed,
    pub(super) stances: &'w mut [Stance],
    pub(super) decisions: &'w mut [Decision],
}

impl<'w> Tables<'w> {
    #[inline(always)]
    pub(super) fn take(spare: &'w mut [u8], cells: usize) -> Option<Self> {
        if !matches!(cells, FEWEST_CELLS..=MOST_CELLS) {
            return None;
        }
        let (stances, rest) = spare.split_at_mut_checked(4 * cells * size_of::<Stance>())?;
        let (fixed, rest) = rest.split_at_mut_checked(size_of::<Fixed>() + align_of::<Fixed>())?;
        Some(Self {
            fixed: words(fixed).first_mut()?,
            stances: words(stances),
            decisions: words(rest),
        })
    }

    #[inline(always)]
    pub(super) fn side_of(&self, face: u8) -> usize {
        self.fixed.sides[usize::from(face)].into()
    }
}
