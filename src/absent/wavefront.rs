//! There is no order for a tight bound.

use super::estimate::Estimate;

pub(crate) fn plan(_: &crate::problem::Region<'_>, _: usize, _: &mut [u8]) -> Option<Estimate> {
    None
}
