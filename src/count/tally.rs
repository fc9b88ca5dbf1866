//! What a hashed sweep keeps for each frontier.

#[cfg(roomy)]
use super::modulus::Modulus;
use super::number::add_limbs;
use super::step::Taken;

/// How one record becomes another.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// The numbers of the old record and of the new.
    pub(super) source: usize,
    pub(super) target: usize,
    pub(super) taken: Taken,
}

/// A value of a few words for each frontier. Before the first cell it is the single word 1.
pub(super) trait Tally {
    /// The words of a value after the current cell.
    fn words(&self) -> usize;

    /// Folds the value of a frontier into that of one that it becomes. `into` starts as zeros.
    fn pass_on(&mut self, from: &[u32], into: &mut [u32], link: Link);

    /// Whether the values have grown, so that the cell must be swept again.
    fn has_grown(&mut self) -> bool {
        false
    }
}

/// The number of ways to get a frontier, in as few limbs as the largest needs.
pub(super) struct Paths {
    limbs: usize,
    overflowed: bool,
}

impl Paths {
    pub(super) const NEW: Self = Self {
        limbs: 1,
        overflowed: false,
    };
}

impl Tally for Paths {
    fn words(&self) -> usize {
        self.limbs
    }

    #[cfg_attr(roomy, inline(always))]
    fn pass_on(&mut self, from: &[u32], into: &mut [u32], _: Link) {
        self.overflowed |= add_limbs(into, from);
    }

    fn has_grown(&mut self) -> bool {
        self.limbs += usize::from(self.overflowed);
        core::mem::take(&mut self.overflowed)
    }
}

/// The same number's residue, in two words.
#[cfg(roomy)]
impl Tally for Modulus {
    fn words(&self) -> usize {
        2
    }

    #[inline(always)]
    fn pass_on(&mut self, from: &[u32], into: &mut [u32], _: Link) {
        let sum = self.sum(residue(from), residue(into));
        (into[0], into[1]) = (sum as u32, (sum >> u32::BITS) as u32);
    }
}

#[cfg(roomy)]
#[inline(always)]
pub(super) fn residue(value: &[u32]) -> u64 {
    u64::from(value[0]) | value.get(1).map_or(0, |&high| u64::from(high) << u32::BITS)
}
