//! No cell is cut away for lying too far off.

use crate::Error;

pub(super) fn cut_beyond<B>(
    _: usize,
    _: &mut B,
    _: (usize, impl Fn(usize) -> bool),
    _: &mut [u8],
) -> Result<(), Error> {
    Ok(())
}
