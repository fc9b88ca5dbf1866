//! The kinds of number that a ranked sweep adds: exact in 64-bit limbs, or residues.

pub(super) trait Arithmetic: Copy {
    /// Words in a number.
    fn width(self) -> usize;

    /// Adds one number to another. The sweep has made sure that the sum fits.
    #[inline(always)]
    fn add(self, sum: &mut [u64], other: &[u64]) {
        let mut carry = false;
        for (limb, &other) in sum[..self.width()].iter_mut().zip(&other[..self.width()]) {
            let (partial, first) = limb.overflowing_add(other);
            let (total, second) = partial.overflowing_add(carry.into());
            (*limb, carry) = (total, first | second);
        }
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

/// Just below 2^63, so that the sign of a difference tells whether to reduce.
#[derive(Clone, Copy)]
pub(super) struct Modulus(pub(super) u64);

impl Arithmetic for Modulus {
    #[inline(always)]
    fn width(self) -> usize {
        1
    }

    #[inline(always)]
    fn add(self, sum: &mut [u64], other: &[u64]) {
        let over = (sum[0] + other[0]).wrapping_sub(self.0);
        sum[0] = over.wrapping_add(self.0 & (over.cast_signed() >> 63).cast_unsigned());
    }
}

impl Modulus {
    /// The next lower modulus that shares no factor with `earlier` ones.
    pub(super) fn after(earlier: &[u64]) -> Self {
        let mut modulus = Self(earlier.last().map_or(u64::MAX / 2, |last| last - 2));
        while modulus.inverse_of_product(earlier).is_none() {
            modulus.0 -= 2;
        }
        modulus
    }

    /// Garner's algorithm: the next digit, in the mixed base of `moduli`, of a number that has these
    /// lower `digits` and this `residue`.
    pub(super) fn next_digit(self, residue: u64, digits: &[u64], moduli: &[u64]) -> u64 {
        let moduli = &moduli[..digits.len()];
        let known = digits
            .iter()
            .zip(moduli)
            .rev()
            .fold(0, |high, (&digit, &base)| {
                (self.times(high, base) + digit) % self.0
            });
        let inverse = self
            .inverse_of_product(moduli)
            .expect("`after` chose a modulus with an inverse");
        self.times(residue + self.0 - known, inverse)
    }

    /// By doubling, as many C runtimes cannot divide 128 bits.
    fn times(self, a: u64, b: u64) -> u64 {
        let a = a % self.0;
        (0..u64::BITS).rev().fold(0, |product, bit| {
            (2 * product % self.0 + a * (b >> bit & 1)) % self.0
        })
    }

    /// By Euclid's algorithm, which keeps `factor * product = rest` modulo this.
    fn inverse_of_product(self, numbers: &[u64]) -> Option<u64> {
        let product = numbers
            .iter()
            .fold(1, |product, &number| self.times(product, number));
        let (mut rest, mut factor) = ((self.0, product), (0, 1));
        while let Some(quotient) = rest.0.checked_div(rest.1) {
            rest = (rest.1, rest.0 % rest.1);
            factor = (
                factor.1,
                (factor.0 + self.0 - self.times(quotient, factor.1)) % self.0,
            );
        }
        (rest.0 == 1).then_some(factor.0)
    }
}
