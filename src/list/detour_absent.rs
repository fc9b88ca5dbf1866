//! A sole required cell is looked for like any other.

use super::trail::Trail;

pub(super) enum Finding {
    Moves(Option<usize>),
    Unknown,
    Paused,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Detour {}

#[derive(Clone, Copy, Debug)]
pub(super) enum DetourStage {}

impl Detour {
    #[inline(always)]
    pub(super) fn new(_: &mut Trail<'_>, _: usize) -> Option<Self> {
        None
    }

    pub(super) fn begin(self) -> DetourStage {
        match self {}
    }
}

impl DetourStage {
    pub(super) fn run<P>(&mut self, _: &mut Trail<'_>, _: P, _: Option<usize>) -> Finding {
        match *self {}
    }
}
