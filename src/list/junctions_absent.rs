//! A listing stays on the cells, and has no use for spare workspace.

use super::halt::Halt;
use crate::Error;
use crate::problem::Conditions;

pub(crate) fn ample_bytes(_: usize) -> usize {
    0
}

#[derive(Clone, Copy, Debug)]
pub(super) enum ByJunctions {}

impl ByJunctions {
    pub(super) fn beat_faces(_: usize, _: usize) -> bool {
        false
    }

    pub(super) fn if_due(_: &super::trail::Trail<'_>, _: usize) -> Option<Self> {
        None
    }

    pub(super) fn run<B>(
        &mut self,
        _: &Conditions,
        _: &mut usize,
        _: &mut [u8],
        _: &mut B,
        _: &mut dyn super::sink::Sink,
    ) -> Result<Halt, Error> {
        match *self {}
    }
}
