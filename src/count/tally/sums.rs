//! The number of ways to get a frontier: exact, or as a residue.

use core::mem;

use super::{Link, Tally};
use crate::count::modulus::Modulus;
use crate::count::number::{BASE, add_limbs};
use crate::count::stop::Stop;

/// Exact counts, in as few limbs as the largest needs.
#[derive(Clone, Copy, Default)]
pub(crate) struct Exact {
    more_limbs: usize,
    overflowed: bool,
}

impl Tally<'_> for Exact {
    #[inline(always)]
    fn words(&self) -> usize {
        1 + self.more_limbs
    }

    #[inline(always)]
    fn pass_on(&mut self, from: &[u32], into: &mut [u32], _: &Stop, _: Link) {
        match (from, into) {
            ([from], [into]) if *into + from < BASE => *into += from,
            (_, into) => self.overflowed |= add_limbs(into, from),
        }
    }

    fn has_grown(&mut self) -> bool {
        self.more_limbs += usize::from(self.overflowed);
        mem::take(&mut self.overflowed)
    }

    fn copy(&self) -> Option<Self> {
        Some(*self)
    }

    fn grow(&mut self) {
        self.more_limbs += 1;
    }
}

/// Residues, in one word each for as long as all fit, and then in two.
#[derive(Clone, Copy)]
pub(crate) struct Residue {
    pub(crate) modulus: Modulus,
    size: Exact,
}

impl Residue {
    pub(crate) fn new(modulus: Modulus) -> Self {
        let size = Exact::default();
        Self { modulus, size }
    }
}

/// The number in one of its values.
#[inline(always)]
pub(crate) fn residue(value: &[u32]) -> u64 {
    u64::from(value[0]) | value.get(1).map_or(0, |&high| u64::from(high) << u32::BITS)
}

impl Tally<'_> for Residue {
    #[inline(always)]
    fn words(&self) -> usize {
        self.size.words()
    }

    #[inline(always)]
    fn pass_on(&mut self, from: &[u32], into: &mut [u32], _: &Stop, _: Link) {
        let sum = self.modulus.sum(residue(from), residue(into));
        let high = (sum >> u32::BITS) as u32;
        into[0] = sum as u32;
        match into.get_mut(1) {
            Some(word) => *word = high,
            None => self.size.overflowed |= high != 0,
        }
    }

    fn has_grown(&mut self) -> bool {
        self.size.has_grown()
    }

    fn copy(&self) -> Option<Self> {
        Some(*self)
    }

    fn grow(&mut self) {
        self.size.grow();
    }
}
