//! A longest path always comes from its tally.

use crate::Error;

#[inline(always)]
pub(super) fn find<K, P, W>(
    _: K,
    _: P,
    _: W,
    _: impl FnMut(usize, crate::problem::Ways),
) -> Result<Option<bool>, Error> {
    Ok(None)
}
