//! Residues.

use crate::Error;

/// The largest modulus: 2^63 - 1.
pub const MAX_MODULUS: u64 = i64::MAX.cast_unsigned();

/// From 2 to [`MAX_MODULUS`], so that the sign of a difference tells whether to reduce.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Modulus(pub(crate) u64);

impl Modulus {
    pub(crate) fn new(modulus: u64) -> Result<Self, Error> {
        if (2..=MAX_MODULUS).contains(&modulus) {
            Ok(Self(modulus))
        } else {
            Err(Error::BadModulus)
        }
    }

    /// The sum of two residues.
    #[inline(always)]
    pub(crate) fn sum(self, a: u64, b: u64) -> u64 {
        let over = (a + b).wrapping_sub(self.0);
        over.wrapping_add(self.0 & (over.cast_signed() >> 63).cast_unsigned())
    }

    /// A `residue` times any number. It doubles, as many C runtimes cannot divide 128 bits.
    pub(crate) fn times(self, residue: u64, factor: u64) -> u64 {
        let bits = u64::BITS - factor.leading_zeros();
        (0..bits).rev().fold(0, |product, bit| {
            let added = if factor >> bit & 1 != 0 { residue } else { 0 };
            self.sum(self.sum(product, product), added)
        })
    }

    /// The residue of a number whose `limbs` have this `base`.
    pub(crate) fn reduce(self, limbs: &[u32], base: u32) -> u64 {
        limbs.iter().rev().fold(0, |high, &limb| {
            self.sum(self.times(high, base.into()), self.times(1, limb.into()))
        })
    }
}
