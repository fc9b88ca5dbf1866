//! Corridors: runs of cells with two passages each, where a path has no choice.

use super::board::Board;
use super::marks::{Marks, REQUIRED};
use super::ways::Ways;
use crate::Move;
use crate::workspace::record;

record! {
    /// One end of a corridor: a junction, and the move from there into the corridor.
    #[derive(Default, PartialEq, Eq)]
    pub(crate) struct Mouth {
        bits: u32,
    }
}

impl Mouth {
    pub(crate) const fn new(junction: usize, way: Move) -> Self {
        let bits = 4 * junction as u32 + way as u32;
        Self { bits }
    }

    pub(crate) const fn junction(self) -> usize {
        (self.bits / 4) as usize
    }

    pub(crate) const fn way(self) -> Move {
        Move::from_index(self.bits as u8)
    }
}

/// The way from one junction to the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Corridor {
    pub(crate) end: usize,
    /// The move from the end back into the corridor.
    pub(crate) back: Move,
    pub(crate) moves: u32,
    /// Whether a cell between its ends is required.
    pub(crate) is_required: bool,
}

impl Corridor {
    /// A single passage.
    pub(crate) fn of_one_move(board: &Board<'_>, at: usize, way: Move) -> Self {
        Self {
            end: board.after(at, way),
            back: way.reverse(),
            moves: 1,
            is_required: false,
        }
    }
}

/// The cells that end a corridor: those with other than two passages, the start, and those with these marks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Junctions {
    pub(crate) start: usize,
    pub(crate) marks: Marks,
}

impl Junctions {
    /// Whether a cell is a junction whatever its passages are.
    #[inline]
    pub(crate) fn is_fixed(self, board: &Board<'_>, at: usize) -> bool {
        at == self.start || board.is(at, self.marks)
    }

    #[inline]
    pub(crate) fn contains(self, board: &Board<'_>, at: usize) -> bool {
        self.is_fixed(board, at) || board.passages(at).len() != 2
    }

    /// The next move from a cell that was entered by `way`, unless that is a junction.
    #[inline]
    pub(crate) fn onward(self, board: &Board<'_>, at: usize, way: Move) -> Option<Move> {
        let mut ways = board.passages(at) - Ways::only(way.reverse());
        if ways.has_several() || self.is_fixed(board, at) {
            return None;
        }
        ways.next()
    }

    /// Follows a passage to the next junction.
    pub(crate) fn corridor(self, board: &Board<'_>, at: usize, way: Move) -> Corridor {
        let mut corridor = Corridor::of_one_move(board, at, way);
        while let Some(way) = self.onward(board, corridor.end, corridor.back.reverse()) {
            corridor.is_required |= board.is(corridor.end, REQUIRED);
            corridor.end = board.after(corridor.end, way);
            corridor.back = way.reverse();
            corridor.moves += 1;
        }
        corridor
    }
}
