//! Sets of places, with a bit for each.

use crate::count::stop::bits;

/// The places on the left of `place`.
pub(crate) const fn below(place: usize) -> usize {
    (1 << place) - 1
}

pub(crate) const fn ends_in(mask: usize) -> usize {
    mask.count_ones() as usize
}

/// The mask with the place whose bit is `place` left out, and the later ones moved up.
pub(crate) const fn without_place(mask: usize, place: usize) -> usize {
    mask & (place - 1) | mask >> 1 & !(place - 1)
}

/// The number of each place of a mask.
pub(crate) fn places(mask: usize) -> impl Iterator<Item = usize> {
    bits(mask as u64)
}

/// Every subset of `set`, in rising order.
pub(crate) fn subsets(set: usize) -> impl Iterator<Item = usize> {
    core::iter::successors(Some(0usize), move |&last| {
        (last != set).then(|| last.wrapping_sub(set) & set)
    })
}

/// The subset of `set` with this index in rising order.
pub(crate) fn nth_subset(set: usize, number: usize) -> usize {
    let bits = places(set).enumerate();
    bits.map(|(bit, place)| (number >> bit & 1) << place).sum()
}

/// Every mask of `length` places that has this many `ends`, by Gosper's rule for the next.
pub(crate) fn with_ends(ends: usize, length: usize) -> impl Iterator<Item = usize> {
    let next = |&mask: &usize| {
        let carried = mask + (mask & mask.wrapping_neg());
        (mask != 0).then(|| carried | (carried ^ mask) >> 2 >> mask.trailing_zeros())
    };
    core::iter::successors(Some(below(ends)), next).take_while(move |&mask| mask <= below(length))
}
