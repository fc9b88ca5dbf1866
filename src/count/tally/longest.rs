//! Of all the ways to get a frontier, the longest: its moves plus one, and then a bit for each
//! passage ahead of each stop so far.

use super::{Link, Spread, Tally};
use crate::Error;
use crate::count::stop::{ENDS_HERE, Stop, Taken};

#[derive(Clone, Copy)]
pub(crate) struct Longest {
    /// Where in a value the bits of the current stop go, and how many there are.
    word: usize,
    shift: u32,
    bits: u32,
}

impl Longest {
    pub(crate) const fn new() -> Self {
        Self {
            word: 1,
            shift: 0,
            bits: 0,
        }
    }

    /// Moves on to the next stop. Its bits lie in one word, with room for all four.
    pub(crate) fn advance(&mut self, stop: &Stop) {
        self.shift += self.bits;
        self.bits = stop.ahead.into();
        if self.shift + 4 > u32::BITS {
            self.word += 1;
            self.shift = 0;
        }
    }

    /// The passages that the path in a `value` takes at the current stop.
    pub(crate) fn taken(&self, value: &[u32]) -> Taken {
        (value[self.word] >> self.shift & !(u32::MAX << self.bits)) as Taken
    }
}

impl Tally<'_> for Longest {
    #[inline(always)]
    fn needs_every_stop(&self) -> bool {
        true
    }

    fn move_to(&mut self, stop: &Stop, _: Spread, _: &mut &mut [u32]) -> Result<(), Error> {
        self.advance(stop);
        Ok(())
    }

    fn copy(&self) -> Option<Self> {
        Some(*self)
    }

    #[inline(always)]
    fn words(&self) -> usize {
        self.word + 1
    }

    #[inline(always)]
    fn pass_on(&mut self, from: &[u32], into: &mut [u32], stop: &Stop, link: Link) {
        let length = from[0] + stop.moves_of(link.taken);
        if length > into[0] {
            into[self.word] = 0;
            into[..from.len()].copy_from_slice(from);
            into[0] = length;
            into[self.word] |= u32::from(link.taken % ENDS_HERE) << self.shift;
        }
    }
}
