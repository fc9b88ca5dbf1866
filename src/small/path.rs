//! A path that owns its letters.

use core::fmt;
use core::ops::Deref;

use arrayvec::ArrayString;

use super::MAX_MOVES;

/// A path through a small maze, at most 24 letters of `D`, `L`, `R`, `U`. It derefs to `str`.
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
}

impl Deref for Path {
    type Target = str;

    #[inline]
    fn deref(&self) -> &str {
        &self.0
    }
}

impl AsRef<[u8]> for Path {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl PartialEq<&str> for Path {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
