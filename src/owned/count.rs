//! A number that owns its digits.

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;

use crate::{Error, count};

/// An exact number of paths, or a path's index. It displays in decimal.
///
/// ```
/// let count = ratmaze::owned::Maze::new([[1; 200]; 2])?.count()?;
/// assert_eq!(count.to_string().len(), 60);
/// assert_eq!(count.to_u128(), Err(ratmaze::Error::CountTooLarge));
/// assert_eq!(count.modulo(1000)?, 688);
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Count(Vec<u32>);

impl Count {
    fn borrowed(&self) -> count::Count<'_> {
        count::Count::new(&self.0)
    }

    /// The number as a `u64`.
    ///
    /// # Errors
    ///
    /// [`Error::CountTooLarge`] if it does not fit.
    pub fn to_u64(&self) -> Result<u64, Error> {
        self.borrowed().to_u64()
    }

    /// The number as a `u128`.
    ///
    /// # Errors
    ///
    /// [`Error::CountTooLarge`] if it does not fit.
    pub fn to_u128(&self) -> Result<u128, Error> {
        self.borrowed().to_u128()
    }

    /// The remainder after dividing by `modulus`.
    ///
    /// # Errors
    ///
    /// [`Error::BadModulus`] unless that is from 2 to [`MAX_MODULUS`](count::MAX_MODULUS).
    pub fn modulo(&self, modulus: u64) -> Result<u64, Error> {
        self.borrowed().modulo(modulus)
    }
}

impl From<count::Count<'_>> for Count {
    fn from(count: count::Count<'_>) -> Self {
        Self(count.limbs().into())
    }
}

impl count::PathIndex<count::Number> for &Count {
    fn with_digits<T>(self, take: impl FnOnce(&[u8]) -> T) -> T {
        take(alloc::format!("{self}").as_bytes())
    }
}

impl TryFrom<Count> for u64 {
    type Error = Error;

    fn try_from(count: Count) -> Result<Self, Error> {
        count.to_u64()
    }
}

impl TryFrom<Count> for u128 {
    type Error = Error;

    fn try_from(count: Count) -> Result<Self, Error> {
        count.to_u128()
    }
}

impl PartialEq<u128> for Count {
    fn eq(&self, other: &u128) -> bool {
        self.to_u128() == Ok(*other)
    }
}

impl Ord for Count {
    fn cmp(&self, other: &Self) -> Ordering {
        self.borrowed().cmp(&other.borrowed())
    }
}

impl PartialOrd for Count {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.borrowed().fmt(f)
    }
}

impl fmt::Debug for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
