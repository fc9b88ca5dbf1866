//! Sweeping junction by junction, so that a corridor costs nothing however it winds.
//!
//! The swept part grows from one junction. Going round it, the corridors that lead out form a ring:
//! its *rim*. A junction can be taken in once all the rim's corridors to it lie next to each other,
//! because then the swept part keeps no hole, and pieces of path still nest like brackets. A maze
//! lies in a plane, so there always is such a junction.
//!
//! ```text
//! rim:  A B B C A        B can be taken in, and C; A too, as the rim is a ring
//! rim:  A B A C          A must wait for B or for C
//! ```

use crate::Move;
use crate::count::stop::{MAX_FRONTIER, Stop};
use crate::problem::{Mouth, Region, Ways};
use crate::workspace::record;

record! {
    /// The corridors that lead out of the swept part.
    pub(crate) struct Rim {
        width: u32,
        /// The far end of each corridor. A junction adds at most two places, and the sweep ends as soon as there
        /// are too many.
        mouths: [Mouth; MAX_FRONTIER + 2],
    }
}

/// Places of a rim, next to each other, that lead to one junction.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bundle {
    pub(super) place: usize,
    pub(super) junction: usize,
    length: usize,
    /// The rim's width with the junction taken in.
    pub(super) width_after: usize,
}

impl Rim {
    pub(super) fn width(&self) -> usize {
        self.width as usize
    }

    /// The mouth at `place`, which wraps round the ring at most once.
    #[inline]
    fn mouth(&self, place: usize) -> Mouth {
        self.mouths[place.checked_sub(self.width()).unwrap_or(place)]
    }

    /// The bundle that begins at `place`.
    pub(super) fn bundle_at(&self, place: usize, region: &Region<'_>) -> Bundle {
        let (junction, mut length) = (self.mouth(place).junction(), 1);
        while length < self.width() && self.mouth(place + length).junction() == junction {
            length += 1;
        }
        Bundle {
            place,
            junction,
            length,
            width_after: self.width() + region.passages(junction).len() - 2 * length,
        }
    }

    /// Whether a bundle has all of the rim's corridors to its junction.
    pub(super) fn is_whole(&self, bundle: &Bundle) -> bool {
        let mut others = bundle.place + bundle.length..bundle.place + self.width();
        others.all(|place| self.mouth(place).junction() != bundle.junction)
    }

    /// The place of the first complete bundle with the lowest `key`. `None` when every junction is swept.
    pub(super) fn best_by<K: Ord>(
        &self,
        region: &Region<'_>,
        key: impl Fn(&Bundle) -> K,
    ) -> Option<usize> {
        let mut best = None;
        for place in 0..self.width() {
            let bundle = &self.bundle_at(place, region);
            if best.as_ref().is_none_or(|(_, least)| key(bundle) < *least) && self.is_whole(bundle)
            {
                best = Some((place, key(bundle)));
            }
        }
        best.map(|(place, _)| place)
    }

    /// The place of the whole bundle that leaves the narrowest rim.
    pub(super) fn narrowest(&self, region: &Region<'_>) -> Option<usize> {
        self.best_by(region, |bundle| bundle.width_after)
    }

    /// Sets `stop` to the next stop, after `done` stops of the order with these `places`.
    pub(super) fn advance(
        &mut self,
        first: usize,
        places: &[u8],
        done: usize,
        region: &Region<'_>,
        stop: &mut Stop,
    ) -> Option<()> {
        match done.checked_sub(1).map(|index| places.get(index)) {
            None => self.begin(first, region, stop),
            Some(Some(&place)) => self.take(place.into(), region, stop),
            Some(None) => self.take(self.narrowest(region)?, region, stop),
        }
        for place in 1..self.width().min(MAX_FRONTIER) {
            if self.mouths[place - 1].junction() == self.mouths[place].junction() {
                stop.add_twin(place - 1);
            }
        }
        Some(())
    }

    /// Makes this the rim of a single junction, and `stop` the stop there.
    pub(super) fn begin(&mut self, junction: usize, region: &Region<'_>, stop: &mut Stop) {
        self.width = 0;
        stop.move_to(junction, 0, 0, 0);
        self.lead_on(stop, Move::Left, Ways::NONE, region);
    }

    /// Takes in the junction of the whole bundle at `place`, and makes `stop` the stop there.
    pub(super) fn take(&mut self, place: usize, region: &Region<'_>, stop: &mut Stop) {
        let bundle = self.bundle_at(place, region);
        let first_side = self.mouth(bundle.place).way();
        let rotation = (bundle.place + bundle.length).saturating_sub(self.width());
        self.mouths[..self.width as usize].rotate_left(rotation);
        let place = bundle.place - rotation;
        stop.move_to(bundle.junction, self.width(), place, bundle.length);
        stop.rotation = rotation as u8;
        let (after, ways) = (place + bundle.length, |ways, mouth: &Mouth| {
            ways | Ways::only(mouth.way())
        });
        let behind = self.mouths[place..after].iter().fold(Ways::NONE, ways);
        self.mouths.copy_within(after..self.width as usize, place);
        self.width -= bundle.length as u32;
        self.lead_on(stop, first_side, behind, region);
    }

    /// Adds a junction's corridors that are not `behind`, anticlockwise from `side`.
    fn lead_on(&mut self, stop: &mut Stop, mut side: Move, behind: Ways, region: &Region<'_>) {
        let ahead = region.passages(stop.at()) - behind;
        for _ in 0..4 {
            side = side.anticlockwise();
            if ahead.has(side) {
                let corridor = region.corridor(stop.at(), side);
                let place = usize::from(stop.place + stop.ahead);
                self.insert(place, Mouth::new(corridor.end, corridor.back));
                stop.add_way(side, &corridor);
            }
        }
    }

    fn insert(&mut self, place: usize, mouth: Mouth) {
        self.mouths
            .copy_within(place..self.width as usize, place + 1);
        self.mouths[place] = mouth;
        self.width += 1;
    }
}
