//! The orders in which a hashed sweep can take a region's cells.

use super::estimate::{Estimate, likely_frontiers};
use super::growth::Rim;
use super::lines::{LineWalk, Lines};
use crate::Error;
use crate::count::stop::Stop;
use crate::problem::Region;
use crate::workspace::take_words;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Sequence<'w> {
    /// Each cell, in straight lines.
    Lines(Lines),
    /// Only the junctions, from the `first` on. Each of the `places` of the rim leads to the next.
    /// With none left, that is the one that leaves the narrowest rim.
    Grown { first: usize, places: &'w [u8] },
    /// Stops that have been written down, so that a sweep touches no corridor.
    Saved(&'w [Stop]),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Order<'w> {
    pub(crate) sequence: Sequence<'w>,
    pub(crate) estimate: Estimate,
}

impl<'w> Order<'w> {
    /// A grown order, which is gone through once without counting.
    pub(crate) fn grown(
        first: usize,
        places: &'w [u8],
        region: &Region<'_>,
        mut scratch: &mut [u8],
    ) -> Result<Self, Error> {
        let mut order = Self {
            sequence: Sequence::Grown { first, places },
            estimate: Estimate::default(),
        };
        let (mut stops, mut estimate) = (order.stops(region, &mut scratch)?, order.estimate);
        while let Some(stop) = stops.next()
            && estimate.add(stop.width_after(), likely_frontiers(stop.width_after()))
        {}
        order.estimate = estimate;
        Ok(order)
    }

    pub(crate) fn stops<'s, 'b: 's>(
        &'s self,
        region: &Region<'s>,
        scratch: &mut &'b mut [u8],
    ) -> Result<Stops<'s>, Error> {
        let rims = matches!(self.sequence, Sequence::Grown { .. });
        Ok(Stops {
            region: *region,
            order: self,
            rims: take_words(scratch, rims.into())?,
            walk: None,
            done: 0,
            stop: Stop::default(),
        })
    }
}

/// An order, part of the way through.
pub(crate) struct Stops<'s> {
    pub(crate) region: Region<'s>,
    pub(crate) order: &'s Order<'s>,
    /// One for a grown order.
    rims: &'s mut [Rim],
    walk: Option<LineWalk>,
    done: usize,
    stop: Stop,
}

impl Stops<'_> {
    /// The next stop. It must not be asked for while the frontier is too wide.
    pub(crate) fn next(&mut self) -> Option<&Stop> {
        let Self { region, stop, .. } = self;
        match self.order.sequence {
            Sequence::Lines(lines) => self
                .walk
                .get_or_insert(lines.walk())
                .advance(region, stop)?,
            Sequence::Grown { first, places } => {
                let rim = &mut self.rims[0];
                if self.done == 0 {
                    rim.begin(first, region, stop);
                } else {
                    let bundle = match places.get(self.done - 1) {
                        Some(&place) => rim.bundle_at(place.into(), region),
                        None => rim.narrowest(region)?,
                    };
                    rim.take(&bundle, region, stop);
                }
                rim.add_twins(stop);
            }
            Sequence::Saved(stops) => *stop = *stops.get(self.done)?,
        }
        self.done += 1;
        Some(stop)
    }

    /// After the last stop, begins again.
    pub(crate) fn rewind(&mut self) {
        (self.walk, self.done) = (None, 0);
    }
}
