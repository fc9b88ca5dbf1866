//! The kinds of count that a ranked sweep adds: exact in 64-bit limbs, or residues.

use crate::count::modulus::Modulus;

pub(super) trait Arithmetic: Copy + Sync {
    /// Words in a count.
    fn width(self) -> usize;

    /// Adds one count to another. The sweep has made sure that the sum fits.
    #[inline(always)]
    fn add(self, sum: &mut [u64], other: &[u64]) {
        let mut carry = false;
        for (limb, &other) in sum[..self.width()].iter_mut().zip(&other[..self.width()]) {
            (*limb, carry) = carrying_add(*limb, other, carry);
        }
    }

    /// The count at a `position`.
    #[inline(always)]
    fn at(self, counts: &[u64], position: usize) -> Option<&[u64]> {
        counts.get(position * self.width()..(position + 1) * self.width())
    }

    #[inline(always)]
    fn at_mut(self, counts: &mut [u64], position: usize) -> Option<&mut [u64]> {
        counts.get_mut(position * self.width()..(position + 1) * self.width())
    }

    /// Adds `other` to `sum`, and leaves in `other` what `sum` was.
    #[inline(always)]
    fn trade(self, sum: &mut [u64], other: &mut [u64]) {
        let mut carry = false;
        for (limb, other) in sum[..self.width()]
            .iter_mut()
            .zip(&mut other[..self.width()])
        {
            (*limb, carry) = carrying_add(*limb, core::mem::replace(other, *limb), carry);
        }
    }

    /// Adds as many counts as both have.
    #[inline(always)]
    fn add_all(self, sums: &mut [u64], others: &[u64]) {
        let others = others.chunks_exact(self.width());
        for (sum, other) in sums.chunks_exact_mut(self.width()).zip(others) {
            self.add(sum, other);
        }
    }

    /// Adds counts to sums. Each link is a position in `counts`, in rising order, and a position in `sums`. A link
    /// is skipped if the level lacks either word.
    #[inline(always)]
    fn add_by_links(
        self,
        sums: &mut [u64],
        counts: &[u64],
        links: impl Iterator<Item = (usize, usize)>,
    ) {
        for (from, to) in links {
            let Some(count) = self.at(counts, from) else {
                break;
            };
            if let Some(sum) = self.at_mut(sums, to) {
                self.add(sum, count);
            }
        }
    }

    #[inline(always)]
    fn trade_all(self, sums: &mut [u64], others: &mut [u64]) {
        let others = others.chunks_exact_mut(self.width());
        for (sum, other) in sums.chunks_exact_mut(self.width()).zip(others) {
            self.trade(sum, other);
        }
    }
}

#[inline(always)]
fn carrying_add(one: u64, other: u64, carry: bool) -> (u64, bool) {
    let (partial, first) = one.overflowing_add(other);
    let (total, second) = partial.overflowing_add(carry.into());
    (total, first | second)
}

/// A width that the compiler knows, so that the loops unroll.
#[derive(Clone, Copy)]
pub(super) struct Limbs<const N: usize>;

impl<const N: usize> Arithmetic for Limbs<N> {
    #[inline(always)]
    fn width(self) -> usize {
        N
    }

    #[inline(always)]
    fn add(self, sum: &mut [u64], other: &[u64]) {
        let (mut total, mut carry) = ([0; N], false);
        for limb in 0..N {
            (total[limb], carry) = carrying_add(sum[limb], other[limb], carry);
        }
        sum[..N].copy_from_slice(&total);
    }

    #[inline(always)]
    fn at(self, counts: &[u64], position: usize) -> Option<&[u64]> {
        Some(counts.as_chunks::<N>().0.get(position)?)
    }

    #[inline(always)]
    fn at_mut(self, counts: &mut [u64], position: usize) -> Option<&mut [u64]> {
        Some(counts.as_chunks_mut::<N>().0.get_mut(position)?)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Wide(pub(super) usize);

impl Arithmetic for Wide {
    #[inline(always)]
    fn width(self) -> usize {
        self.0
    }
}

impl Arithmetic for Modulus {
    #[inline(always)]
    fn width(self) -> usize {
        1
    }

    #[inline(always)]
    fn add(self, sum: &mut [u64], other: &[u64]) {
        sum[0] = self.sum(sum[0], other[0]);
    }

    #[inline(always)]
    fn trade(self, sum: &mut [u64], other: &mut [u64]) {
        (sum[0], other[0]) = (self.sum(sum[0], other[0]), sum[0]);
    }
}
