//! No plan asks for the ranked sweep.

use crate::Error;
use crate::count::plan::ranked::Ranked;

pub(crate) fn count<R, W, F>(plan: &Ranked, _: R, _: W, _: F) -> Result<(), Error> {
    match *plan {}
}
