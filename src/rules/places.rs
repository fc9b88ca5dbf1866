//! The places that rules name besides plain cells.

use crate::{Cell, Maze, Move};

/// A cell that a path must visit in its turn: see [`Rules::via`](super::Rules::via).
///
/// ```
/// use ratmaze::{Cell, Via};
///
/// let (key, door) = (Via::new(Cell::new(7, 0)), Via::new(Cell::new(1, 8)).after_moves(30));
/// assert_eq!((key.moves(), door.moves()), (None, Some(30)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
pub struct Via {
    pub(crate) cell: Cell,
    pub(crate) moves: usize,
    /// Not 0 if `moves` applies. C callers share this layout.
    pub(crate) flags: u32,
}

impl Via {
    /// As RATMAZE_HAS_MOVES.
    pub(crate) const HAS_MOVES: u32 = 256;

    /// After any number of moves.
    pub const fn new(cell: Cell) -> Self {
        Self {
            cell,
            moves: 0,
            flags: 0,
        }
    }

    /// After exactly this many moves. The start is at 0.
    #[must_use]
    pub const fn after_moves(mut self, moves: usize) -> Self {
        self.moves = moves;
        self.flags = Self::HAS_MOVES;
        self
    }

    /// Where it is.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The moves that must lead there, if that is fixed.
    pub const fn moves(self) -> Option<usize> {
        if self.flags == 0 {
            None
        } else {
            Some(self.moves)
        }
    }
}

/// The passage that a move takes from a cell: see [`Rules::cross`](super::Rules::cross) and
/// [`Rules::one_way`](super::Rules::one_way).
///
/// ```
/// use ratmaze::{Cell, Move, Passage};
///
/// assert_eq!(Passage::new(Cell::new(2, 3), Move::Left).direction(), Move::Left);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
pub struct Passage {
    pub(crate) cell: Cell,
    /// C callers share this layout.
    pub(crate) letter: u8,
}

impl Passage {
    /// From `cell` to its neighbour in a `direction`.
    pub const fn new(cell: Cell, direction: Move) -> Self {
        let letter = direction.letter();
        Self { cell, letter }
    }

    /// The cell that the move leaves.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The move.
    pub const fn direction(self) -> Move {
        Move::from_own_letter(self.letter)
    }

    /// The cell that the move leads to, unless it leaves the first row or column.
    pub fn to(self) -> Option<Cell> {
        self.cell.after(self.direction())
    }

    pub(crate) fn is_inside(&self, maze: &Maze<'_>) -> bool {
        maze.contains(self.cell) && self.to().is_some_and(|next| maze.contains(next))
    }
}

/// A row, a column and the letter of a move.
impl From<Passage> for (usize, usize, char) {
    fn from(passage: Passage) -> Self {
        (passage.cell.row, passage.cell.column, passage.letter.into())
    }
}
