//! How to sweep a region: by which method, and in what order.
//!
//! Small targets have one method: hashed, in straight lines.

#[cfg(roomy)]
mod beam;
#[cfg(roomy)]
mod choice;
#[cfg(roomy)]
mod growth;
#[cfg(roomy)]
mod hopeless;
mod lines;
mod order;
#[cfg(roomy)]
mod saved;
#[cfg(all(test, roomy))]
mod tests;
#[cfg(roomy)]
mod wavefront;

#[cfg(roomy)]
pub(super) use choice::Choices;
pub(super) use lines::Lines;
pub(super) use order::{Estimate, MOST_WAYS, Order, Stop};

use crate::grid::{Board, Region};
use crate::{Error, Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    /// Hashed, junction by junction. The first `places` bytes of the scratch say which to take.
    #[cfg(roomy)]
    Grown { first: usize, places: usize },
    /// The same from the start, in the order for a tight bound on the moves.
    #[cfg(roomy)]
    Wavefront { places: usize },
    /// The same, by stops that are saved at the front of the scratch.
    #[cfg(roomy)]
    Saved,
    /// Hashed, in straight lines.
    Lines { across: Move, along: Move },
    #[cfg(roomy)]
    Ranked(super::ranked::Sweep),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    pub(super) method: Method,
    /// Of the best hashed order, whichever the method.
    pub(super) estimate: Estimate,
}

impl Plan {
    /// The cheapest sweep in lines. The four left out are these in reverse, with the same frontiers.
    #[inline(never)]
    pub(super) fn in_lines(board: &Board<'_>, region: &Region) -> Self {
        use Move::{Down, Left, Right, Up};
        let mut best = Self {
            method: Method::Lines {
                across: Down,
                along: Right,
            },
            estimate: Estimate::TOO_WIDE,
        };
        for &(across, along) in &[(Down, Right), (Down, Left), (Right, Down), (Right, Up)] {
            let estimate = Lines::new(board, region, across, along)
                .walk()
                .estimate(board, region);
            if estimate.has_fewer_doublings(&best.estimate) {
                let method = Method::Lines { across, along };
                best = Self { method, estimate };
            }
        }
        best
    }

    /// The order of a hashed plan, from the scratch that it was chosen in.
    #[cfg_attr(not(roomy), allow(unused_variables))]
    #[inline(always)]
    pub(super) fn order<'w>(
        &self,
        board: &Board<'_>,
        region: &Region,
        scratch: &mut &'w mut [u8],
    ) -> Result<Order<'w>, Error> {
        match self.method {
            #[cfg(roomy)]
            Method::Grown { first, places } => {
                growth::Growth::new(first, places, scratch).map(Order::Grown)
            }
            #[cfg(roomy)]
            Method::Wavefront { places } => {
                growth::Growth::new(region.entry, places, scratch).map(Order::Grown)
            }
            #[cfg(roomy)]
            Method::Saved => crate::workspace::take_words(scratch, self.estimate.stops)
                .map(|stops| Order::Saved(stops.iter())),
            Method::Lines { across, along } => Ok(Lines::new(board, region, across, along).walk()),
            #[cfg(roomy)]
            Method::Ranked(_) => unreachable!("the ranked method has no use for an order"),
        }
    }
}
