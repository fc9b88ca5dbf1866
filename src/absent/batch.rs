//! Paths come one by one.

use crate::Moves;

pub(crate) struct Batch<'b>(core::convert::Infallible, &'b ());

impl Batch<'_> {
    pub(super) fn offer<T>(&mut self, _: impl FnMut(Moves<'_>) -> T) -> T {
        match self.0 {}
    }
}
