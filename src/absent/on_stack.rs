//! The search by faces needs spare workspace.

use core::ops::ControlFlow::{self, Continue};

use super::super::halt::Halt;
use super::super::trail::Trail;

pub(super) fn lend(
    _: &mut Trail<'_>,
    _: impl FnMut(&mut Trail<'_>) -> ControlFlow<Halt>,
) -> ControlFlow<Halt> {
    Continue(())
}
