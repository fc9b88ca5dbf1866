//! Every sweep is tried: a small workspace is soon full.

pub(crate) fn is_hopeless(_: &crate::problem::Region<'_>, _: usize, _: bool, _: usize) -> bool {
    false
}
