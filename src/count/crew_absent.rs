//! Every job stays on the caller's thread.

use super::threads::Threads;

#[derive(Default)]
pub(crate) struct Crew<'t>(core::marker::PhantomData<&'t ()>);

impl<'t> Crew<'t> {
    #[inline(always)]
    pub(crate) fn new(_: Option<&'t dyn Threads>) -> Self {
        Self::default()
    }

    #[inline(always)]
    pub(crate) fn round_for(&mut self, _: usize, _: usize) -> Option<usize> {
        None
    }

    pub(crate) fn run<R, J>(&self, _: R, _: J) {
        unreachable!("there is no round")
    }
}
