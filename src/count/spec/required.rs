//! Required cells: a path leaves out neither one of them nor a corridor with one in it.

use super::rule::{Demands, Spec};
use crate::count::stop::Stop;
use crate::problem::Region;
use crate::problem::marks::REQUIRED;

pub(crate) struct Required;

impl Spec for Required {
    fn move_to(&mut self, stop: &Stop, region: &Region<'_>, demands: &mut Demands) {
        demands.cell |= region.board.is(stop.at(), REQUIRED);
        demands.passages |= stop.required;
    }
}
