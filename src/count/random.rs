//! Random numbers, and an exactly uniform number below a count.

use crate::Error;
use crate::count::number::{BASE, Count, Natural};

/// A fair source is rejected this many times in a row with a chance of 2^-128.
pub(crate) const MOST_TRIES: usize = 128;

/// A source of random bits: a [`Seed`], or any `FnMut() -> u32`.
///
/// ```
/// # use ratmaze::{Maze, count::Counter};
/// let (maze, workspace) = (Maze::from_grid(&[[1; 2]; 2])?, &mut [0; 2000]);
/// let mut sampler = Counter::new(&maze, workspace).sampler()?;
/// assert!(sampler.draw(&mut || fastrand::u32(..))?.is_some());
/// # Ok::<(), ratmaze::Error>(())
/// ```
pub trait Random {
    /// The next 32 bits.
    fn next_u32(&mut self) -> u32;
}

impl<F: FnMut() -> u32> Random for F {
    fn next_u32(&mut self) -> u32 {
        self()
    }
}

/// A repeatable [`Random`], which is not for secrets. The same number gives the same paths for the
/// same build of the library and the same arguments.
///
/// ```
/// use ratmaze::count::{Random, Seed};
///
/// assert_eq!(Seed(7).next_u32(), Seed(7).next_u32());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Random for Seed {
    /// SplitMix64, by Steele, Lea and Flood.
    fn next_u32(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        (mixed >> 32) as u32
    }
}

impl Seed {
    /// A nearly uniform number below the `limit`, or 0 if that is 0.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.next_u32()) * limit as u64) >> u32::BITS) as usize
    }

    /// One of the `items`, or `None` if there are none.
    pub(crate) fn choose<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        items.nth(self.below(items.clone().count()))
    }
}

/// A uniform number below `limit`, which is not 0. Each try succeeds at least half of the time. A try with all bits
/// set always fails.
pub(crate) fn word_below(limit: u32, random: &mut dyn Random) -> Result<u32, Error> {
    (0..MOST_TRIES)
        .map(|_| random.next_u32() >> limit.leading_zeros())
        .find(|&number| number < limit)
        .ok_or(Error::NotRandom)
}

/// Makes `number` uniform below `count`, which is not zero.
pub(crate) fn below(
    count: Count<'_>,
    number: &mut Natural<'_>,
    random: &mut dyn Random,
) -> Result<(), Error> {
    let limbs = count.limbs();
    for _ in 0..MOST_TRIES {
        number.set_limbs(limbs.len(), |index| {
            let is_top = index + 1 == limbs.len();
            word_below(if is_top { limbs[index] + 1 } else { BASE }, random)
        })?;
        if Count::new(number.limbs()) < count {
            return Ok(());
        }
    }
    Err(Error::NotRandom)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limb_takes_every_value_below_the_base_and_no_other() {
        let room = &mut [0; 40];
        let mut number = Natural::take(&mut &mut room[..], 64).unwrap();
        let mut bits = [BASE << 2, (BASE - 1) << 2, 0].into_iter();
        let random = &mut || bits.next().unwrap();
        assert_eq!(below(Count::new(&[0, 1]), &mut number, random), Ok(()));
        assert_eq!(number.limbs(), [BASE - 1]);
    }
}
