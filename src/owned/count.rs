//! A number that owns its digits.

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt;

use crate::Error;
use crate::count::{self, count_is_number};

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
    pub(super) fn borrowed(&self) -> count::Count<'_> {
        count::Count::new(&self.0)
    }

    /// As [`count::Count::to_u64`].
    pub fn to_u64(&self) -> Result<u64, Error> {
        self.borrowed().to_u64()
    }

    /// As [`count::Count::to_u128`].
    pub fn to_u128(&self) -> Result<u128, Error> {
        self.borrowed().to_u128()
    }

    /// As [`count::Count::modulo`].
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

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.borrowed().fmt(f)
    }
}

count_is_number!(Count);
