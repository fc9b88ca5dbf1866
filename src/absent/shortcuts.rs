//! A walk counts afresh at each fork.

use super::walk::{Errand, Walk};
use crate::Error;

pub(super) fn run(
    walk: &mut Walk<'_, '_, '_, '_>,
    errand: &mut Errand<'_>,
    _: bool,
) -> Result<usize, Error> {
    walk.run(errand, None)
}
