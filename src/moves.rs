//! Moves, and paths as the solvers hand them out.

#![forbid(unsafe_code)]

use core::iter;

use crate::Cell;

/// The letters of the four moves, in the order in which they are tried.
pub(crate) const LETTERS: [u8; 4] = *b"DLRU";

/// The same as arrows.
pub(crate) const ARROWS: [u8; 4] = *b"v<>^";

/// One move. The variants are in alphabetical order.
///
/// ```
/// use ratmaze::Move;
///
/// assert_eq!(Move::from_letter(b'L').map(Move::reverse), Some(Move::Right));
/// assert_eq!(&Move::ALL.map(Move::letter), b"DLRU");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Move {
    /// `D`: to the next row.
    Down,
    /// `L`: to the previous column.
    Left,
    /// `R`: to the next column.
    Right,
    /// `U`: to the previous row.
    Up,
}

impl Move {
    /// In alphabetical order.
    pub const ALL: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];

    /// The move that an ASCII letter stands for.
    #[inline(always)]
    pub const fn from_letter(letter: u8) -> Option<Self> {
        let guess = Self::from_own_letter(letter);
        if guess.letter() == letter {
            Some(guess)
        } else {
            None
        }
    }

    /// The move's ASCII letter.
    #[inline]
    pub const fn letter(self) -> u8 {
        LETTERS[self as usize]
    }

    /// The move that undoes this one.
    #[must_use]
    #[inline]
    pub const fn reverse(self) -> Self {
        Self::from_index(3 - self as u8)
    }

    /// The move a quarter turn on: down, right, up, left.
    pub(crate) const fn anticlockwise(self) -> Self {
        [Self::Right, Self::Down, Self::Up, Self::Left][self as usize]
    }

    /// The quarter turns that a robot makes before this move. With no heading, none.
    pub(crate) fn quarter_turns_from(self, heading: Option<Self>) -> u8 {
        match heading {
            Some(heading) if heading == self.reverse() => 2,
            Some(heading) if heading != self => 1,
            _ => 0,
        }
    }

    /// Finds one of `LETTERS` without a branch: bits 3 and 4 are 0, 1, 2, 2, and only U is odd.
    #[inline]
    pub(crate) const fn index_of_letter(letter: u8) -> usize {
        ((letter >> 3) + (letter & 1)) as usize & 3
    }

    #[inline]
    pub(crate) const fn from_own_letter(letter: u8) -> Self {
        Self::from_index(Self::index_of_letter(letter) as u8)
    }

    #[inline]
    pub(crate) const fn from_index(index: u8) -> Self {
        match index & 3 {
            0 => Self::Down,
            1 => Self::Left,
            2 => Self::Right,
            _ => Self::Up,
        }
    }
}

impl Cell {
    /// The next cell in a direction, if it has a number.
    #[inline(always)]
    pub(crate) fn after(self, direction: Move) -> Option<Self> {
        let Self { row, column } = self;
        Some(match direction {
            Move::Down => Self::new(row.checked_add(1)?, column),
            Move::Left => Self::new(row, column.checked_sub(1)?),
            Move::Right => Self::new(row, column.checked_add(1)?),
            Move::Up => Self::new(row.checked_sub(1)?, column),
        })
    }
}

pub(crate) fn moves_in(
    letters: &[u8],
) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
    letters.iter().map(|&letter| Move::from_own_letter(letter))
}

/// `start`, and the cell after each move, as far as rows and columns can be numbered.
pub(crate) fn cells_along(start: Cell, letters: &[u8]) -> impl Iterator<Item = Cell> + Clone {
    let mut moves = moves_in(letters);
    iter::successors(Some(start), move |cell| cell.after(moves.next()?))
}

/// A path's text takes at most one byte for each cell, and this many more: `1023,1023 `, and the last move of a
/// loop.
pub(crate) const MORE_TEXT: usize = 11;

/// Writes a path's start at the front of its `text`, and returns the bytes written.
pub(crate) fn write_start(start: Cell, text: &mut [u8]) -> usize {
    let mut length = 0;
    for (number, after) in [(start.row, b','), (start.column, b' ')] {
        for unit in [1000, 100, 10, 1] {
            text[length] = b'0' + (number / unit % 10) as u8;
            length += usize::from(number >= unit || unit == 1);
        }
        text[length] = after;
        length += 1;
    }
    length
}

/// The start that a path's `text` begins with, if it does, and the rest.
pub(crate) fn split_start(text: &[u8]) -> (Option<Cell>, &[u8]) {
    fn number(text: &[u8]) -> Option<(usize, &[u8])> {
        let (digits, rest) =
            text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
        let append = |number: usize, digit: &u8| {
            number
                .saturating_mul(10)
                .saturating_add((digit - b'0').into())
        };
        (!digits.is_empty()).then(|| (digits.iter().fold(0, append), rest))
    }
    let split = || {
        let (row, rest) = number(text)?;
        let (column, rest) = number(rest.strip_prefix(b",")?)?;
        Some((
            Some(Cell::new(row, column)),
            rest.strip_prefix(b" ").unwrap_or(rest),
        ))
    };
    split().unwrap_or((None, text))
}

/// A path, borrowed from the solver that found it: one letter of `D`, `L`, `R`, `U` a move. If it may
/// [start anywhere](crate::Rules::start_anywhere), its text begins with its start, as in `2,0 RRU`.
///
/// ```
/// use ratmaze::{Cell, Maze, Move, count::Counter};
///
/// let (maze, workspace) = (Maze::from_grid(&[[1, 1], [0, 1]])?, &mut [0; 200]);
/// let path = Counter::new(&maze, workspace).nth(0)?;
/// assert_eq!((path.as_str(), path.len()), ("RD", 2));
/// assert!(path.moves().eq([Move::Right, Move::Down]));
/// assert!(path.cells(maze.start()).eq([(0, 0), (0, 1), (1, 1)].map(Cell::from)));
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moves<'a>(&'a [u8]);

impl<'a> Moves<'a> {
    /// `text` is a path and then one NUL.
    #[inline]
    pub(crate) const fn new(text: &'a [u8]) -> Self {
        Self(text)
    }

    /// Closes the first `moves` letters with a NUL.
    #[inline(always)]
    pub(crate) fn close(letters: &'a mut [u8], moves: usize) -> Self {
        letters[moves] = 0;
        Self(&letters[..moves + 1])
    }

    /// The same path in other room for its `text`.
    pub(crate) fn copy_to(self, text: &mut [u8]) -> Moves<'_> {
        text[..self.text_length()].copy_from_slice(self.as_bytes());
        Moves::close(text, self.text_length())
    }

    /// The number of moves.
    #[inline]
    pub const fn len(self) -> usize {
        let mut text = self.0;
        while let [b' '..=b'9', rest @ ..] = text {
            text = rest;
        }
        text.len().saturating_sub(1)
    }

    /// The bytes of its text, without the NUL.
    #[inline]
    pub(crate) const fn text_length(self) -> usize {
        self.0.len().saturating_sub(1)
    }

    /// The cell that it starts on, if the rules leave that open.
    pub fn start(self) -> Option<Cell> {
        split_start(self.0).0
    }

    /// The text without a start.
    #[inline]
    pub(crate) fn letters(self) -> &'a [u8] {
        &self.as_bytes()[self.text_length() - self.len()..]
    }

    /// Whether there are no moves, as when the start is a goal.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The text as bytes.
    #[inline]
    pub fn as_bytes(self) -> &'a [u8] {
        &self.0[..self.text_length()]
    }

    /// The text and a closing NUL, ready for C.
    #[inline]
    pub const fn as_bytes_with_nul(self) -> &'a [u8] {
        self.0
    }

    /// The text.
    #[inline]
    pub fn as_str(self) -> &'a str {
        str::from_utf8(self.as_bytes()).expect("moves are ASCII")
    }

    /// The text as bytes. With this, `path.as_ref()` needs no type named, although a path is both
    /// `AsRef<[u8]>` and `AsRef<str>`.
    #[allow(clippy::should_implement_trait)]
    pub fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }

    /// The moves, in order.
    pub fn moves(self) -> impl DoubleEndedIterator<Item = Move> + ExactSizeIterator + Clone {
        moves_in(self.letters())
    }

    /// The cells from the start to the goal, both included. Unless it has a start of its own, that is
    /// the maze's `start`.
    pub fn cells(self, start: Cell) -> impl Iterator<Item = Cell> + Clone {
        cells_along(self.start().unwrap_or(start), self.letters())
    }
}

/// Makes a path, which has `as_str` and `as_bytes`, work as text.
macro_rules! path_is_text {
    ($path:ty) => {
        impl AsRef<str> for $path {
            fn as_ref(&self) -> &str {
                self.as_str()
            }
        }

        impl AsRef<[u8]> for $path {
            fn as_ref(&self) -> &[u8] {
                self.as_bytes()
            }
        }

        impl PartialEq<&str> for $path {
            fn eq(&self, other: &&str) -> bool {
                self.as_bytes() == other.as_bytes()
            }
        }

        impl core::fmt::Display for $path {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.as_str())
            }
        }

        #[cfg(feature = "defmt")]
        impl defmt::Format for $path {
            fn format(&self, f: defmt::Formatter<'_>) {
                defmt::write!(f, "{=str}", self.as_str());
            }
        }

        impl core::fmt::Debug for $path {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                core::fmt::Debug::fmt(self.as_str(), f)
            }
        }
    };
}
pub(crate) use path_is_text;

path_is_text!(Moves<'_>);
