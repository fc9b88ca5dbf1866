//! What the head of a tour can tell from the cells beside it.

use crate::Move::{self, Down, Left, Right, Up};
use crate::problem::marks::GOAL;
use crate::problem::{Board, Ways};

/// The bytes that the neighbours of a cell have on the board, one for each move. It is 0 where the cell
/// has no exit.
#[derive(Clone, Copy)]
pub(super) struct Neighbours(u32);

/// Bit 0 of each byte.
const EACH: u32 = 0x0101_0101;

impl Neighbours {
    /// Removes the neighbours' exits to the cell `at`, or restores them.
    #[inline(never)]
    pub(super) fn toggle(board: &mut Board<'_>, at: usize) -> Self {
        let (ways, strides, mut bytes) = (board.exits(at), board.strides(), 0);
        // A loop over the moves would take a small core twice as long.
        macro_rules! toggle {
            ($($way:ident)*) => {$(
                if ways.has($way) {
                    let byte = &mut board.cells[at.wrapping_add(strides[$way as usize])];
                    *byte ^= Ways::only($way.reverse()).bits();
                    bytes |= u32::from(*byte) << (8 * $way as u32);
                }
            )*};
        }
        toggle!(Down Left Right Up);
        Self(bytes)
    }

    /// The moves to the neighbours that need not be visited next. Such a neighbour has two exits left, or is the
    /// goal and has one.
    #[inline(always)]
    pub(super) fn passable(self) -> Ways {
        let ends = self.0 & (EACH * u32::from(Ways::ALL.bits() | GOAL.bits()));
        // The top bits stop a borrow or a carry from reaching the next byte.
        let but_one = ends & ((ends | EACH << 7) - EACH);
        let any = (but_one + EACH * 0x7F) >> 7 & EACH;
        // This gathers bit 0 of each byte in the top byte.
        Ways::from_bits((any.wrapping_mul(0x0102_0408) >> 24) as u8)
    }

    /// How many pairs of neighbours are joined round a corner.
    #[inline(always)]
    pub(super) fn joins(self) -> usize {
        self.join(Down, Left) + self.join(Down, Right) + self.join(Up, Left) + self.join(Up, Right)
    }

    /// 1 if each of two neighbours has an exit to the cell that both touch, else 0.
    #[inline(always)]
    fn join(self, one: Move, other: Move) -> usize {
        let (one, other) = (one as u32, other as u32);
        (self.0 >> (8 * one + other) & self.0 >> (8 * other + one) & 1) as usize
    }
}
