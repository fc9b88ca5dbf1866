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

use core::mem;

use crate::Move;
use crate::count::stop::{MAX_FRONTIER, Mouth, Stop};
use crate::problem::{Region, Ways};
use crate::workspace::record;

record! {
    /// The corridors that lead out of the swept part.
    pub(super) struct Rim {
        width: u32,
        /// Where each ends. A junction adds at most two places, and the first that adds too many
        /// ends the sweep.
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

    /// The mouth at `place`, which may be one turn too far round.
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

    /// Of the whole bundles with the lowest `key`, the first. None when all is swept.
    pub(super) fn best_by<K: Ord>(
        &self,
        region: &Region<'_>,
        key: impl Fn(&Bundle) -> K,
    ) -> Option<Bundle> {
        let mut best: Option<Bundle> = None;
        for place in 0..self.width() {
            let bundle = self.bundle_at(place, region);
            if best.is_none_or(|best| key(&bundle) < key(&best)) && self.is_whole(&bundle) {
                best = Some(bundle);
            }
        }
        best
    }

    /// The whole bundle that leaves the narrowest rim.
    pub(super) fn narrowest(&self, region: &Region<'_>) -> Option<Bundle> {
        self.best_by(region, |bundle| bundle.width_after)
    }

    pub(super) fn add_twins(&self, stop: &mut Stop) {
        for place in 1..self.width().min(MAX_FRONTIER) {
            if self.mouths[place - 1].junction() == self.mouths[place].junction() {
                stop.add_twin(place - 1);
            }
        }
    }

    /// Makes this the rim of a single junction, and `stop` the stop there.
    pub(super) fn begin(&mut self, junction: usize, region: &Region<'_>, stop: &mut Stop) {
        self.width = 0;
        stop.move_to(junction, 0, 0, 0);
        self.lead_on(stop, Move::Left, Ways::NONE, region);
    }

    /// Takes in the junction of a whole bundle, and makes `stop` the stop there.
    pub(super) fn take(&mut self, bundle: &Bundle, region: &Region<'_>, stop: &mut Stop) {
        let first_side = self.mouth(bundle.place).way();
        let rotation = (bundle.place + bundle.length).saturating_sub(self.width());
        for _ in 0..rotation {
            let first = self.remove(0);
            self.insert(self.width(), first);
        }
        let place = bundle.place - rotation;
        stop.move_to(bundle.junction, self.width(), place, bundle.length);
        stop.rotation = rotation as u8;
        let mut behind = Ways::NONE;
        for _ in 0..bundle.length {
            behind = behind | Ways::only(self.remove(place).way());
        }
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

    fn insert(&mut self, place: usize, mut mouth: Mouth) {
        self.width += 1;
        for slot in &mut self.mouths[place..self.width as usize] {
            mouth = mem::replace(slot, mouth);
        }
    }

    fn remove(&mut self, place: usize) -> Mouth {
        let mut mouth = Mouth::default();
        for slot in self.mouths[place..self.width as usize].iter_mut().rev() {
            mouth = mem::replace(slot, mouth);
        }
        self.width -= 1;
        mouth
    }
}
