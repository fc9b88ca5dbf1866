//! A path that owns its letters.

use alloc::string::String;
use core::ops::Deref;

use crate::moves::{cells_along, moves_in, path_is_text, split_start};
use crate::route::Straights;
use crate::{Cell, Move, Moves};

/// A path and its start. It derefs to its text: one of `D`, `L`, `R`, `U` for each move, after the start
/// if it may [start anywhere](crate::Rules::start_anywhere).
///
/// ```
/// use ratmaze::{Cell, Move, owned::Maze};
///
/// let path = Maze::new([[1, 1], [0, 1]])?.nth(0)?;
/// assert_eq!(path, "RD");
/// assert!(path.moves().eq([Move::Right, Move::Down]));
/// assert!(path.cells().eq([(0, 0), (0, 1), (1, 1)].map(Cell::from)));
/// assert_eq!(path.straights(None).count(), 2);
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path {
    letters: String,
    start: Cell,
}

impl Path {
    pub(super) fn new(start: Cell, moves: Moves<'_>) -> Self {
        Self {
            letters: moves.as_str().into(),
            start: moves.start().unwrap_or(start),
        }
    }

    /// The cell that it starts on.
    pub const fn start(&self) -> Cell {
        self.start
    }

    fn only_moves(&self) -> &[u8] {
        split_start(self.as_bytes()).1
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.letters
    }

    /// The moves, in order.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        moves_in(self.only_moves())
    }

    /// The cells from the start to the goal, both included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        cells_along(self.start, self.only_moves())
    }

    /// The path as a robot drives it. With no `heading`, the first straight has no turn.
    pub fn straights(&self, heading: Option<Move>) -> Straights<'_> {
        Straights::of_letters(self.only_moves(), heading)
    }
}

impl Deref for Path {
    type Target = str;

    fn deref(&self) -> &str {
        &self.letters
    }
}

impl From<Path> for String {
    fn from(path: Path) -> Self {
        path.letters
    }
}

path_is_text!(Path);
