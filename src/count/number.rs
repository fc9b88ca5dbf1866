//! Natural numbers of any size, in base 10^9 so that decimal text needs no conversion.
//!
//! A number is its limbs, least significant first.

use core::cmp::Ordering;
use core::fmt::{self, Write};
use core::iter::repeat_n;

use super::modulus::Modulus;
use crate::Error;
use crate::workspace::take_words;

pub(crate) const BASE: u32 = 1_000_000_000;
const DIGITS: usize = 9;

/// A callback that gets a length in moves or a cell, and the limbs of the number of paths that have it.
pub(crate) type OnCount<'f> = &'f mut dyn FnMut(usize, &[u32]);

/// Limbs that hold any number up to 2^`bits`.
pub(crate) const fn limbs_for(bits: usize) -> usize {
    bits / 29 + 1
}

pub(crate) fn limbs_of(number: u64) -> [u32; 3] {
    let base = u64::from(BASE);
    [1, base, base * base].map(|unit| (number / unit % base) as u32)
}

/// Adds `other`, which is no longer, to `sum`, and returns whether a carry is left over.
#[inline]
pub(crate) fn add_limbs(sum: &mut [u32], other: &[u32]) -> bool {
    let mut carry = false;
    for (index, limb) in sum.iter_mut().enumerate() {
        let total = *limb + other.get(index).copied().unwrap_or(0) + u32::from(carry);
        carry = total >= BASE;
        *limb = if carry { total - BASE } else { total };
    }
    carry
}

/// Adds `other` times one limb to `sum`, which has room for that.
pub(crate) fn add_product(sum: &mut [u32], other: &[u32], factor: u32) {
    let mut carry = 0;
    for (index, limb) in sum.iter_mut().enumerate() {
        let product = match other.get(index) {
            Some(&other) => u64::from(other) * u64::from(factor),
            None if carry == 0 => break,
            None => 0,
        };
        (carry, *limb) = split_product(product + u64::from(*limb + carry));
    }
}

/// Adds the product of two numbers to `sum`, which has room for that.
pub(crate) fn add_products(sum: &mut [u32], one: Count<'_>, other: Count<'_>) {
    for (index, &limb) in one.0.iter().enumerate() {
        add_product(&mut sum[index..], other.0, limb);
    }
}

/// Divides an even number by two.
pub(crate) fn halve(limbs: &mut [u32]) {
    let mut rest = 0;
    for limb in limbs.iter_mut().rev() {
        (*limb, rest) = ((*limb + rest) / 2, *limb % 2 * BASE);
    }
}

/// The two limbs of a number below `BASE` squared.
#[inline]
fn split_product(product: u64) -> (u32, u32) {
    if usize::BITS >= u64::BITS {
        return (
            (product / u64::from(BASE)) as u32,
            (product % u64::from(BASE)) as u32,
        );
    }
    // Bit by bit, which a narrow core does quicker than its runtime's 64-bit division.
    let (mut rest, mut bits) = ((product >> 32) as u32, product as u32);
    for _ in 0..32 {
        rest = rest << 1 | bits >> 31;
        let fits = rest >= BASE;
        rest -= if fits { BASE } else { 0 };
        bits = bits << 1 | u32::from(fits);
    }
    (bits, rest)
}

fn trimmed(limbs: &[u32]) -> &[u32] {
    &limbs[..limbs
        .iter()
        .rposition(|&limb| limb != 0)
        .map_or(0, |top| top + 1)]
}

/// A number in the workspace, with room for the largest that it can become.
pub(crate) struct Natural<'w> {
    room: &'w mut [u32],
    /// The limbs in use. The highest of them is not zero.
    length: usize,
}

impl<'w> Natural<'w> {
    /// Zero, with room for 2^`bits` and for the limb that an operation adds before trimming.
    pub(crate) fn take(rest: &mut &'w mut [u8], bits: usize) -> Result<Self, Error> {
        Ok(Self {
            room: take_words(rest, limbs_for(bits) + 1)?,
            length: 0,
        })
    }

    pub(crate) fn limbs(&self) -> &[u32] {
        &self.room[..self.length]
    }

    pub(crate) fn as_count(&self) -> Count<'_> {
        Count(self.limbs())
    }

    pub(crate) fn into_count(self) -> Count<'w> {
        Count(&self.room[..self.length])
    }

    fn trim(&mut self) {
        self.length = trimmed(self.limbs()).len();
    }

    fn pad_to(&mut self, length: usize) {
        self.room[self.length..length].fill(0);
        self.length = length;
    }

    pub(crate) fn set(&mut self, limbs: &[u32]) {
        self.length = 0;
        self.add(limbs);
    }

    /// Copies it to some `limbs` that hold it, with zeros on top.
    pub(crate) fn write_to(&self, limbs: &mut [u32]) {
        let (low, high) = limbs.split_at_mut(self.length);
        low.copy_from_slice(self.limbs());
        high.fill(0);
    }

    /// Sets each of `length` limbs to what `limb` gives for its index.
    pub(crate) fn set_limbs(
        &mut self,
        length: usize,
        mut limb: impl FnMut(usize) -> Result<u32, Error>,
    ) -> Result<(), Error> {
        for index in 0..length {
            self.room[index] = limb(index)?;
        }
        self.length = length;
        self.trim();
        Ok(())
    }

    /// Reads decimal digits. A number that does not fit is stored as one that is above every count.
    #[inline(always)]
    pub(crate) fn parse(&mut self, digits: &[u8]) -> Result<(), Error> {
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(Error::BadNumber);
        }
        self.length = 0;
        for (index, chunk) in digits.rchunks(DIGITS).enumerate() {
            let limb = chunk
                .iter()
                .fold(0, |limb, digit| limb * 10 + u32::from(digit - b'0'));
            match self.room.get_mut(index) {
                Some(slot) => (*slot, self.length) = (limb, index + 1),
                None if limb == 0 => {}
                None => return Err(Error::NoSuchPath),
            }
        }
        self.trim();
        Ok(())
    }

    pub(crate) fn add(&mut self, other: &[u32]) {
        let other = trimmed(other);
        self.pad_to(self.length.max(other.len()) + 1);
        add_limbs(&mut self.room[..self.length], other);
        self.trim();
    }

    /// Subtracts `other` unless it is larger, and returns whether it did.
    pub(crate) fn try_subtract(&mut self, other: Count<'_>) -> bool {
        if self.as_count() < other {
            return false;
        }
        let mut borrow = false;
        for (index, limb) in self.room[..self.length].iter_mut().enumerate() {
            let less = other.0.get(index).copied().unwrap_or(0) + u32::from(borrow);
            borrow = *limb < less;
            *limb = *limb + if borrow { BASE } else { 0 } - less;
        }
        self.trim();
        true
    }

    pub(crate) fn multiply(&mut self, other: &[u32]) {
        let (length, other) = (self.length, trimmed(other));
        self.pad_to(length + other.len());
        // From the top down, so that a limb is read before any product lands on it.
        for index in (0..length).rev() {
            let factor = core::mem::take(&mut self.room[index]);
            add_product(&mut self.room[index..self.length], other, factor);
        }
        self.trim();
    }

    /// Divides by `divisor`, which is not zero, and leaves the `remainder`. It is long division.
    pub(crate) fn divide(&mut self, divisor: &Natural<'_>, remainder: &mut Natural<'_>) {
        let (divisor, top) = (divisor.limbs(), divisor.length - 1);
        // Rounding the divisor up keeps each guess from being too large.
        let leading = u64::from(divisor[top]) + u64::from(top > 0);
        remainder.length = 0;
        for limb in self.room[..self.length].iter_mut().rev() {
            remainder.pad_to(top + 2);
            remainder.room.copy_within(..=top, 1);
            remainder.room[0] = core::mem::take(limb);
            while Count::new(remainder.limbs()) >= Count(divisor) {
                let high = u64::from(remainder.room[top + 1]) * u64::from(BASE)
                    + u64::from(remainder.room[top]);
                let guess = (high / leading).max(1);
                remainder.subtract_multiple(divisor, guess);
                *limb += guess as u32;
            }
        }
        remainder.trim();
        self.trim();
    }

    /// Subtracts `other` times `factor`, which is no larger than this. It does not trim.
    fn subtract_multiple(&mut self, other: &[u32], factor: u64) {
        let (base, mut owed) = (u64::from(BASE), 0);
        for (index, limb) in self.room[..self.length].iter_mut().enumerate() {
            owed += factor * u64::from(other.get(index).copied().unwrap_or(0));
            let borrowed = owed.saturating_sub((*limb).into()).div_ceil(base);
            *limb = (u64::from(*limb) + borrowed * base - owed) as u32;
            owed = borrowed;
        }
    }
}

/// An exact number of paths, or a path's index, borrowed from the workspace. It displays in decimal.
///
/// ```
/// # use ratmaze::{Error, Maze, count::Counter};
/// let (maze, workspace) = (Maze::from_grid(&[[1; 71]; 2])?, &mut [0; 4000]);
/// let count = Counter::new(&maze, workspace).count()?;
/// assert_eq!(count.to_u64(), Err(Error::CountTooLarge));
/// assert_eq!(count.to_u128()?, 1 << 70);
/// assert_eq!(count.modulo(1000)?, 424);
/// assert!(count.digits().eq(*b"1180591620717411303424"));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Count<'w>(&'w [u32]);

impl<'w> Count<'w> {
    pub(crate) fn new(limbs: &'w [u32]) -> Self {
        Self(trimmed(limbs))
    }

    pub(crate) fn limbs(self) -> &'w [u32] {
        self.0
    }

    pub(crate) fn is_zero(self) -> bool {
        self.0.is_empty()
    }

    /// Whether the number of digits proves that this is at least 2^`bits`. Each digit but the first is worth over
    /// 3.32 bits.
    pub(crate) fn is_past(self, bits: usize) -> bool {
        !self.is_zero() && (self.digits().count() - 1) * 332 / 100 >= bits
    }

    /// Its share of a `whole` that is no smaller, roughly.
    pub(crate) fn thousandths_of(self, whole: Self) -> u32 {
        let top = |count: Self| {
            let limbs = count.0.iter().skip(whole.0.len().saturating_sub(2));
            limbs.rfold(0, |top, &limb| top * u128::from(BASE) + u128::from(limb))
        };
        (1000 * top(self)).checked_div(top(whole)).unwrap_or(0) as u32
    }
}

impl Count<'_> {
    /// The number as a `u64`.
    ///
    /// # Errors
    ///
    /// [`Error::CountTooLarge`] if it does not fit.
    pub fn to_u64(self) -> Result<u64, Error> {
        let append = |number: u64, &limb| {
            number
                .checked_mul(BASE.into())?
                .checked_add(u64::from(limb))
        };
        let number = self.0.iter().rev().try_fold(0, append);
        number.ok_or(Error::CountTooLarge)
    }

    /// The number as a `u128`.
    ///
    /// # Errors
    ///
    /// [`Error::CountTooLarge`] if it does not fit.
    pub fn to_u128(self) -> Result<u128, Error> {
        let append =
            |number: u128, &limb: &u32| number.checked_mul(BASE.into())?.checked_add(limb.into());
        let number = self.0.iter().rev().try_fold(0, append);
        number.ok_or(Error::CountTooLarge)
    }

    /// The remainder after dividing by `modulus`.
    ///
    /// # Errors
    ///
    /// [`Error::BadModulus`] unless that is from 2 to [`MAX_MODULUS`](super::MAX_MODULUS).
    pub fn modulo(self, modulus: u64) -> Result<u64, Error> {
        Ok(Modulus::new(modulus)?.reduce(self.0, BASE))
    }

    /// The ASCII decimal digits, most significant first, for output without `core::fmt`.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        const UNITS: [u32; DIGITS] = [
            100_000_000,
            10_000_000,
            1_000_000,
            100_000,
            10_000,
            1000,
            100,
            10,
            1,
        ];
        let limbs = if self.is_zero() { &[0] } else { self.0 };
        let leading_zeros = UNITS[..DIGITS - 1]
            .iter()
            .take_while(|&&unit| unit > limbs[limbs.len() - 1])
            .count();
        (leading_zeros..limbs.len() * DIGITS).map(move |place| {
            let limb = limbs[limbs.len() - 1 - place / DIGITS];
            b'0' + (limb / UNITS[place % DIGITS] % 10) as u8
        })
    }
}

impl Ord for Count<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0
            .len()
            .cmp(&other.0.len())
            .then_with(|| self.0.iter().rev().cmp(other.0.iter().rev()))
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Count<'_> {
    fn format(&self, f: defmt::Formatter<'_>) {
        defmt::write!(f, "{}", defmt::Display2Format(self));
    }
}

/// Takes the flags that an integer does.
impl fmt::Display for Count<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if f.sign_plus() { "+" } else { "" };
        let length = sign.len() + self.digits().count();
        let padding = f.width().unwrap_or(0).saturating_sub(length);
        let (before, zeros, after) = match f.align() {
            _ if f.sign_aware_zero_pad() => (0, padding, 0),
            Some(fmt::Alignment::Left) => (0, 0, padding),
            Some(fmt::Alignment::Center) => (padding / 2, 0, padding.div_ceil(2)),
            Some(fmt::Alignment::Right) | None => (padding, 0, 0),
        };
        repeat_n(f.fill(), before)
            .chain(sign.chars())
            .chain(repeat_n('0', zeros))
            .chain(self.digits().map(char::from))
            .chain(repeat_n(f.fill(), after))
            .try_for_each(|symbol| f.write_char(symbol))
    }
}

/// The traits that follow from a count's `Ord`, its `Display` and its conversions.
macro_rules! count_is_number {
    ($count:ty) => {
        count_is_number!($count, u64, to_u64);
        count_is_number!($count, u128, to_u128);

        impl PartialOrd for $count {
            #[inline(always)]
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }

        impl fmt::Debug for $count {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    };
    ($count:ty, $integer:ty, $conversion:ident) => {
        impl TryFrom<$count> for $integer {
            type Error = Error;

            fn try_from(count: $count) -> Result<Self, Error> {
                count.$conversion()
            }
        }
    };
}
#[cfg(feature = "alloc")]
pub(crate) use count_is_number;

count_is_number!(Count<'_>);
