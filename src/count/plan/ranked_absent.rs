//! No region is ranked.

use crate::count::measure::Measure;
use crate::problem::Outline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ranked {}

impl Ranked {
    pub(crate) fn may_take(_: &Outline, _: &Measure) -> bool {
        false
    }

    pub(crate) fn is_long(&self) -> bool {
        match *self {}
    }
}
