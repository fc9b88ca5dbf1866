//! What can stand for the index of a path.

use core::fmt::Write;

use arrayvec::ArrayString;

/// What [`Counter::nth`](super::Counter::nth) takes: an integer, or decimal digits of any length.
///
/// The compiler infers `Kind`, which only keeps those two apart.
///
/// ```
/// # use ratmaze::{Maze, count::Counter};
/// let (maze, workspace) = (Maze::from_grid(&[[1; 2]; 2])?, &mut [0; 1000]);
/// assert_eq!(Counter::new(&maze, workspace).nth(1)?, "RD");
/// assert_eq!(Counter::new(&maze, workspace).nth("1")?, "RD");
/// # Ok::<(), ratmaze::Error>(())
/// ```
pub trait PathIndex<Kind> {
    /// Calls `take` with the index in decimal.
    fn with_digits<T>(self, take: impl FnOnce(&[u8]) -> T) -> T;
}

pub enum Digits {}
pub enum Number {}

impl<D: AsRef<[u8]>> PathIndex<Digits> for D {
    fn with_digits<T>(self, take: impl FnOnce(&[u8]) -> T) -> T {
        take(self.as_ref())
    }
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl PathIndex<Number> for $integer {
            fn with_digits<T>(self, take: impl FnOnce(&[u8]) -> T) -> T {
                let mut digits = ArrayString::<40>::new();
                write!(digits, "{self}").expect("room for any integer");
                take(digits.as_bytes())
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
