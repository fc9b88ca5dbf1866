//! An index is never found block by block.

use super::walk::{Errand, Walk};
use crate::Error;

pub(super) fn run(_: &mut Walk<'_, '_>, _: &mut Errand<'_, '_>) -> Result<Option<usize>, Error> {
    Ok(None)
}
