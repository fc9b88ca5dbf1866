//! A path that owns its letters.

use core::ops::Deref;

use arrayvec::ArrayString;

use super::MAX_MOVES;
use crate::moves::{cells_along, moves_in, path_is_text};
use crate::{Cell, Move};

/// A path through a small maze, at most 24 letters of `D`, `L`, `R`, `U`. It derefs to `str`.
///
/// ```
/// use ratmaze::{Cell, Move};
///
/// let path = ratmaze::find_paths(&[[1, 1], [0, 1]])?.next().unwrap();
/// assert!(path.starts_with('R'));
/// assert!(path.moves().eq([Move::Right, Move::Down]));
/// assert_eq!(path.cells().last(), Some(Cell::new(1, 1)));
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Path(ArrayString<MAX_MOVES>);

impl Path {
    #[inline]
    pub(super) fn from_letters(letters: impl Iterator<Item = u8>) -> Self {
        let mut text = ArrayString::new();
        // The mask changes no letter; it tells the compiler that each takes one byte.
        letters.for_each(|letter| text.push(char::from(letter & 0x7F)));
        Self(text)
    }

    /// The letters as text.
    #[inline]
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The letters as bytes. With this, `path.as_ref()` needs no type named, although a path is both
    /// `AsRef<[u8]>` and `AsRef<str>`.
    #[allow(clippy::should_implement_trait)]
    pub fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }

    /// The moves, in order.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        moves_in(self.as_bytes())
    }

    /// The cells from the top left to the bottom right, both included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        cells_along(Cell::new(0, 0), self.as_bytes())
    }
}

impl Deref for Path {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.0
    }
}

path_is_text!(Path);
