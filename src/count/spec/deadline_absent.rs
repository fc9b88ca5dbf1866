//! No path is dropped before it is too long.

use crate::Error;
use crate::count::stop::Stop;
use crate::problem::Region;

pub(super) struct Deadline<'w>(core::convert::Infallible, core::marker::PhantomData<&'w ()>);

impl<'w> Deadline<'w> {
    pub(super) fn new(
        _: &Region<'_>,
        _: usize,
        _: usize,
        _: impl Fn(usize) -> bool,
        _: &mut &'w mut [u8],
    ) -> Result<Option<Self>, Error> {
        Ok(None)
    }

    pub(super) fn move_to(&mut self, _: &Stop, _: &Region<'_>) {}

    pub(super) fn allows<F>(&self, _: F, _: u32) -> bool {
        match self.0 {}
    }
}
