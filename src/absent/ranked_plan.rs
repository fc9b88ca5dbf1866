//! No region is ranked.

use crate::count::measure::Measure;
use crate::problem::{Outline, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ranked {}

impl Ranked {
    pub(crate) fn may_take(_: &Outline, _: &Measure) -> bool {
        false
    }

    pub(super) fn quickest(_: &Region<'_>, _: &Measure, _: u8, _: &[u8]) -> Option<Self> {
        None
    }

    pub(super) fn variant(&self) -> u8 {
        match *self {}
    }

    pub(super) fn cost(&self) -> u64 {
        match *self {}
    }
}
