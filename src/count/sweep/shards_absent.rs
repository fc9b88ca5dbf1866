//! Stands in for `shards` in a build without threads: the table is never split.

use crate::Error;

#[derive(Default)]
pub(super) struct Shards {}

impl Shards {
    #[inline(always)]
    pub(super) fn sweep<A, S, T, M>(
        &mut self,
        _: &mut A,
        _: S,
        _: &crate::count::stop::Stop,
        _: &mut T,
        _: &mut M,
    ) -> Result<bool, Error> {
        Ok(false)
    }

    #[inline(always)]
    pub(super) fn gather<A>(&mut self, _: &mut A) {}
}
