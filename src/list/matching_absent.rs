//! A tour looks ahead no further than any other path.

use super::trail::Trail;

#[derive(Clone, Copy, Debug)]
pub(super) struct Covering;

impl Covering {
    pub(super) fn new(_: &crate::Maze<'_>) -> Self {
        Self
    }

    pub(super) fn overwritten(self) -> Self {
        self
    }

    pub(super) fn is_kept(self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Matching {}

impl Matching {
    pub(super) fn new(_: &mut Trail<'_>, _: &mut Covering) -> Option<Self> {
        None
    }

    pub(super) fn run(&mut self, _: &mut Trail<'_>) -> Option<bool> {
        match *self {}
    }
}
