//! No plan asks for the ranked sweep.

use crate::Error;
use crate::count::plan::ranked::Ranked;

pub(crate) fn count<R, M, F>(
    plan: &Ranked,
    _: R,
    _: &mut [u8],
    _: &mut M,
    _: F,
) -> Result<(), Error> {
    match *plan {}
}
