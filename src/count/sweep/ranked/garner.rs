//! Puts a number together from its residues.

use crate::count::modulus::{MAX_MODULUS, Modulus};

impl Modulus {
    /// The next lower modulus that shares no factor with `earlier` ones.
    pub(super) fn after(earlier: &[u64]) -> Self {
        let mut modulus = Self(earlier.last().map_or(MAX_MODULUS, |last| last - 2));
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
                self.sum(self.times(high, base), digit % self.0)
            });
        let inverse = self
            .inverse_of_product(moduli)
            .expect("`after` chose a modulus with an inverse");
        self.times(inverse, residue + self.0 - known)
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
                (factor.0 + self.0 - self.times(factor.1, quotient)) % self.0,
            );
        }
        (rest.0 == 1).then_some(factor.0)
    }
}
