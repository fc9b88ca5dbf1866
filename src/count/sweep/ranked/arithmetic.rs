//! The kinds of count that a ranked sweep adds: exact in 64-bit limbs or residues, and either for
//! all lengths together or for each.

use crate::count::modulus::Modulus;

/// The words of a count: so many `terms` of so many `limbs`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Format {
    pub(super) terms: usize,
    pub(super) limbs: usize,
}

impl Format {
    pub(super) const WORD: Self = Self { terms: 1, limbs: 1 };

    pub(super) fn width(self) -> usize {
        self.terms * self.limbs
    }

    /// Moves the count in a slot of `room` to where the same slot lies in a `wide` format.
    #[inline(always)]
    pub(super) fn widen(self, room: &mut [u64], slot: usize, wide: Self) {
        let (from, to) = (slot * self.width(), slot * wide.width());
        if wide.terms == 1 {
            return self.widen_term(room, from, to, wide);
        }
        room[to + self.terms * wide.limbs..to + wide.width()].fill(0);
        for term in (0..self.terms).rev() {
            self.widen_term(room, from + term * self.limbs, to + term * wide.limbs, wide);
        }
    }

    #[inline(always)]
    fn widen_term(self, room: &mut [u64], from: usize, to: usize, wide: Self) {
        for limb in (0..wide.limbs).rev() {
            room[to + limb] = if limb < self.limbs {
                room[from + limb]
            } else {
                0
            };
        }
    }
}

pub(super) trait Arithmetic: Copy {
    /// Words in a count.
    fn width(self) -> usize;

    /// Adds one count to another. The sweep has made sure that the sum fits.
    #[inline(always)]
    fn add(self, sum: &mut [u64], other: &[u64]) {
        let mut carry = false;
        for (limb, &other) in sum[..self.width()].iter_mut().zip(&other[..self.width()]) {
            let (partial, first) = limb.overflowing_add(other);
            let (total, second) = partial.overflowing_add(carry.into());
            (*limb, carry) = (total, first | second);
        }
    }

    /// Sets the detours that the next two methods add.
    #[inline(always)]
    fn with_detours(self, _detours: usize) -> Self {
        self
    }

    #[inline(always)]
    fn lengthen(self, _count: &mut [u64]) {}

    /// Adds what `lengthen` would make of `other`.
    #[inline(always)]
    fn add_moved(self, sum: &mut [u64], other: &[u64]) {
        self.add(sum, other);
    }
}

/// A width that the compiler knows, so that the loops unroll.
#[derive(Clone, Copy)]
pub(super) struct Limbs<const N: usize>;

impl<const N: usize> Arithmetic for Limbs<N> {
    #[inline(always)]
    fn width(self) -> usize {
        N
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
}

/// A count for each number of *detours*. Those past the last term are dropped.
///
/// Every second move across one line of the grid is a detour, so a path has two moves for each,
/// beyond the rows and columns between its ends. Detours only grow, and so a bound on the moves
/// leaves few terms from the first cell on.
#[derive(Clone, Copy)]
pub(super) struct Terms<A> {
    each: A,
    terms: usize,
    /// The terms that a count moves up by.
    shift: usize,
}

impl<A> Terms<A> {
    pub(super) fn new(each: A, terms: usize) -> Self {
        Self {
            each,
            terms,
            shift: 0,
        }
    }
}

impl<A: Arithmetic> Arithmetic for Terms<A> {
    #[inline(always)]
    fn width(self) -> usize {
        self.terms * self.each.width()
    }

    #[inline(always)]
    fn add(self, sum: &mut [u64], other: &[u64]) {
        Self { shift: 0, ..self }.add_moved(sum, other);
    }

    #[inline(always)]
    fn with_detours(self, detours: usize) -> Self {
        let shift = detours.min(self.terms);
        Self { shift, ..self }
    }

    #[inline(always)]
    fn lengthen(self, count: &mut [u64]) {
        let words = self.shift * self.each.width();
        if words > 0 {
            count.copy_within(..self.width() - words, words);
            count[..words].fill(0);
        }
    }

    #[inline(always)]
    fn add_moved(self, sum: &mut [u64], other: &[u64]) {
        let limbs = self.each.width();
        let sums = sum[self.shift * limbs..self.width()].chunks_exact_mut(limbs);
        for (sum, other) in sums.zip(other.chunks_exact(limbs)) {
            self.each.add(sum, other);
        }
    }
}
