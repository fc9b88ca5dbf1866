//! Moves, and paths as the solvers hand them out: one at a time, or packed into a buffer.

#![forbid(unsafe_code)]

use core::fmt;

/// The letters of the four moves, in the order in which they are tried.
pub(crate) const LETTERS: [u8; 4] = *b"DLRU";

/// One move. The variants are in alphabetical order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    #[inline]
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

/// A path, borrowed from the solver that found it: one letter of `D`, `L`, `R`, `U` a move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Moves<'a>(&'a [u8]);

impl<'a> Moves<'a> {
    /// `text` is move letters and then one NUL.
    #[inline]
    pub(crate) const fn new(text: &'a [u8]) -> Self {
        Self(text)
    }

    /// The number of moves.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.len().saturating_sub(1)
    }

    /// Whether there are no moves, as when the start is a goal.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The letters.
    #[inline]
    pub fn as_bytes(self) -> &'a [u8] {
        &self.0[..self.len()]
    }

    /// The letters and a closing NUL, ready for C.
    #[inline]
    pub const fn as_bytes_with_nul(self) -> &'a [u8] {
        self.0
    }

    /// The letters as text.
    #[inline]
    pub fn as_str(self) -> &'a str {
        str::from_utf8(self.as_bytes()).expect("moves are ASCII")
    }
}

impl AsRef<[u8]> for Moves<'_> {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl PartialEq<&str> for Moves<'_> {
    fn eq(&self, other: &&str) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}

impl fmt::Display for Moves<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Moves<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

/// What went into a buffer of NUL-terminated paths, and what it would have taken to go on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use = "the buffer may have been too small"]
#[repr(C)]
pub struct Fill {
    /// Paths written.
    pub paths: usize,
    /// Bytes written, NULs included.
    pub bytes: usize,
    /// Paths written, and those offered that did not fit.
    pub paths_needed: usize,
    /// Bytes that `paths_needed` take.
    pub bytes_needed: usize,
}

impl Fill {
    /// Whether a path was left out for lack of room.
    pub const fn overflowed(&self) -> bool {
        self.bytes_needed > self.bytes
    }

    /// Appends `path` if it and every path before it fit.
    #[inline]
    pub(crate) fn offer(&mut self, path: Moves<'_>, out: &mut [u8]) {
        let text = path.as_bytes_with_nul();
        let end = self.bytes_needed + text.len();
        self.paths_needed += 1;
        if let Some(room) = out.get_mut(self.bytes_needed..end) {
            copy_short(text, room);
            (self.paths, self.bytes) = (self.paths_needed, end);
        }
        self.bytes_needed = end;
    }
}

/// Copies between slices of one length. Most paths are too short to repay a call to `memcpy`.
#[inline]
fn copy_short(from: &[u8], to: &mut [u8]) {
    if cfg!(roomy) && (8..=25).contains(&from.len()) {
        let last = from.len() - 8;
        for at in [0, last.min(8), last.min(16), last] {
            to[at..at + 8].copy_from_slice(&from[at..at + 8]);
        }
    } else if cfg!(roomy) {
        to.copy_from_slice(from);
    } else {
        // `copy_from_slice` would bring its panic into firmware.
        to.iter_mut().zip(from).for_each(|(to, &from)| *to = from);
    }
}
