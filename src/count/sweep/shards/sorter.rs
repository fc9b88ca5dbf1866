//! Which shard a frontier belongs to: by the sum of the weights of the places that carry an end.
//!
//! A stop changes no place but its own, except that a bracket may turn round and an end may move to its twin.
//! So a frontier stays in its shard while the stops' places weigh nothing, and twins weigh the same. The
//! newest places get the weights, because a sweep is likely to come back to those last.

use core::cmp::Reverse;

use arrayvec::ArrayVec;

use crate::count::spec::frontier::{End, Frontier};
use crate::count::stop::{FRONTIER_WORDS, MAX_FRONTIER, PLACES_A_WORD, Stop};

/// With fewer places that weigh anything, the shards would be too uneven.
const LEAST_WEIGHED: usize = 7;

#[derive(Clone, Copy, Default)]
struct Place {
    weight: u16,
    /// The stops since this place was added to the frontier.
    age: u16,
    /// Its position before the last stop.
    was_at: Option<u8>,
}

/// The places of the frontier after the last stop.
#[derive(Default)]
pub(super) struct Weights(ArrayVec<Place, MAX_FRONTIER>);

impl Weights {
    /// Moves on to the next stop, and returns whether all frontiers stay in their shards.
    pub(super) fn move_to(&mut self, stop: &Stop) -> bool {
        let places = &mut self.0;
        places.extend((places.len()..stop.width.into()).map(|_| Place::default()));
        for (index, place) in places.iter_mut().enumerate() {
            place.age = place.age.saturating_add(1);
            place.was_at = Some(index as u8);
        }
        places.rotate_left(stop.rotation.into());
        let first = usize::from(stop.place);
        let weigh_nothing = places
            .drain(first..first + usize::from(stop.behind))
            .all(|place| place.weight == 0);
        (0..stop.ahead).for_each(|_| places.insert(first, Place::default()));
        let twins = u128::unpack(&stop.twins);
        let is_even = |(place, pair): (u32, &[Place])| {
            twins.get(place) == End::None || pair[0].weight == pair[1].weight
        };
        weigh_nothing && (0..).zip(places.windows(2)).all(is_even)
    }

    /// Gives out new weights after moving to a `stop`. The result sorts the frontiers before it.
    pub(super) fn renew(&mut self, stop: &Stop, shards: usize) -> Sorter {
        let (twins, width) = (u128::unpack(&stop.twins), self.0.len());
        let mut runs = ArrayVec::<_, MAX_FRONTIER>::new();
        let mut first = 0;
        for last in (0..width).filter(|&place| twins.get(place as u32) == End::None) {
            runs.push(first..last + 1);
            first = last + 1;
        }
        runs.retain(|run| {
            self.0[run.clone()]
                .iter()
                .all(|place| place.was_at.is_some())
        });
        let behind_the_stop = |place: usize| (place + width - usize::from(stop.place)) % width;
        let mut by_age = ArrayVec::<_, MAX_FRONTIER>::new();
        for run in runs {
            let age = self.0[run.clone()].iter().map(|place| place.age).max();
            let key = (age, Reverse(behind_the_stop(run.start)));
            by_age.insert(
                by_age.partition_point(|(other, _)| *other < key),
                (key, run),
            );
        }

        self.0.iter_mut().for_each(|place| place.weight = 0);
        let (mut before, weighed) = ([0; MAX_FRONTIER], LEAST_WEIGHED.max(by_age.len() * 2 / 3));
        for (number, (_, run)) in (1u32..).zip(by_age).take(weighed) {
            for place in &mut self.0[run] {
                place.weight = (number.wrapping_mul(0x9E37_79B1).wrapping_pow(3) >> 16) as u16;
                before[usize::from(place.was_at.unwrap_or(0))] = place.weight;
            }
        }
        Sorter::new(&before, stop.width.into(), shards)
    }
}

pub(super) struct Sorter {
    pub(super) shards: usize,
    /// For each byte of a frontier and each value there, the sum of the weights of its places with an end.
    sums: ArrayVec<[[u16; 256]; 4], FRONTIER_WORDS>,
}

impl Sorter {
    fn new(weights: &[u16; MAX_FRONTIER], width: usize, shards: usize) -> Self {
        let sums_of = |byte: usize| {
            let mut sums = [0u16; 256];
            for ends in 1..sums.len() {
                let place = ends.ilog2() as usize / 2;
                sums[ends] =
                    sums[ends % (1 << (2 * place))].wrapping_add(weights[4 * byte + place]);
            }
            sums
        };
        let words = 0..width.div_ceil(PLACES_A_WORD);
        let sums = words.map(|word| core::array::from_fn(|byte| sums_of(4 * word + byte)));
        Self {
            shards,
            sums: sums.collect(),
        }
    }

    #[inline(always)]
    pub(super) fn shard_of(&self, record: &[u32]) -> usize {
        let mut sum = 0u16;
        for (sums, word) in self.sums.iter().zip(record) {
            for (sums, ends) in sums.iter().zip(word.to_le_bytes()) {
                sum = sum.wrapping_add(sums[usize::from(ends)]);
            }
        }
        (usize::from(sum) * self.shards) >> u16::BITS
    }
}
