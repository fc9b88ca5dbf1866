//! The orders in which a sweep can take a region's cells, and what each would cost.

use core::marker::PhantomData;

#[cfg(roomy)]
use super::growth::Growth;
use super::lines::LineWalk;
#[cfg(roomy)]
use super::saved::SavedStop;
use crate::Move;
use crate::count::MAX_FRONTIER;
use crate::count::step::Taken;
use crate::grid::{Board, Region};

/// The most passages behind a stop, or ahead of it. In straight lines there are two each way.
pub(in crate::count) const MOST_WAYS: usize = if cfg!(roomy) { 4 } else { 2 };

/// Where a cell meets the frontier.
///
/// Its passages from swept cells hold places that are next to each other. Its other passages take
/// over those places:
///
/// ```text
/// before   a  b  1  2  c        behind = 2, from place 2
///                 \/
///                 /|\
/// after    a  b  3 4 5  c       ahead = 3
/// ```
#[derive(Clone, Copy, Debug)]
pub(in crate::count) struct Stop {
    pub(in crate::count) at: usize,
    /// The places of the frontier before this cell.
    pub(in crate::count) width: u8,
    /// The frontier is a ring. This many of its first places are moved to its end beforehand.
    #[cfg(roomy)]
    pub(in crate::count) rotation: u8,
    pub(in crate::count) place: u8,
    pub(in crate::count) behind: u8,
    pub(in crate::count) ahead: u8,
    /// The first `ahead` are the passages to cells that are not swept, in the order of their places.
    pub(in crate::count) ways: [Move; MOST_WAYS],
    /// The moves along each of them to its next stop, and which of them pass a required cell.
    pub(in crate::count) moves: [u32; MOST_WAYS],
    pub(in crate::count) required: Taken,
    /// The places afterwards that lead to the same stop as the next place.
    #[cfg(roomy)]
    pub(in crate::count) twins: u64,
}

impl Stop {
    /// A cell with no passages yet.
    pub(in crate::count) const fn new(at: usize, width: usize, place: usize) -> Self {
        Self {
            at,
            width: width as u8,
            #[cfg(roomy)]
            rotation: 0,
            place: place as u8,
            behind: 0,
            ahead: 0,
            ways: [Move::Down; MOST_WAYS],
            moves: [0; MOST_WAYS],
            required: 0,
            #[cfg(roomy)]
            twins: 0,
        }
    }

    pub(super) fn add_way(&mut self, way: Move, moves: u32, is_required: bool) {
        let index = usize::from(self.ahead) % MOST_WAYS;
        (self.ways[index], self.moves[index]) = (way, moves);
        self.required |= Taken::from(is_required) << index;
        self.ahead += 1;
    }

    #[cfg_attr(roomy, inline(always))]
    pub(in crate::count) fn moves_of(&self, taken: Taken) -> u32 {
        (0..MOST_WAYS)
            .map(|index| self.moves[index] * u32::from(taken >> index & 1))
            .sum()
    }

    pub(super) fn width_after(&self) -> usize {
        usize::from(self.width + self.ahead - self.behind)
    }
}

/// An order, part of the way through.
pub(in crate::count) enum Order<'w> {
    /// Each cell, in straight lines.
    Lines(LineWalk, PhantomData<&'w ()>),
    /// Only the junctions.
    #[cfg(roomy)]
    Grown(Growth<'w>),
    #[cfg(roomy)]
    Saved(core::slice::Iter<'w, SavedStop>),
}

impl Order<'_> {
    /// The next cell. It must not be asked for while the frontier is too wide.
    #[cfg_attr(not(roomy), allow(unused_variables), inline(always))]
    pub(in crate::count) fn next(&mut self, board: &Board<'_>, region: &Region) -> Option<Stop> {
        match self {
            Self::Lines(walk, _) => walk.next(board),
            #[cfg(roomy)]
            Self::Grown(growth) => growth.next(board, region),
            #[cfg(roomy)]
            Self::Saved(stops) => stops.next().map(SavedStop::stop),
        }
    }

    /// Goes through the order without counting.
    #[inline(never)]
    pub(super) fn estimate(&mut self, board: &Board<'_>, region: &Region) -> Estimate {
        let mut estimate = Estimate::default();
        while let Some(stop) = self.next(board, region) {
            let width = stop.width_after();
            #[cfg(roomy)]
            estimate.add_frontiers(width, likely_frontiers(width));
            #[cfg(not(roomy))]
            estimate.add(width);
            if estimate.is_too_wide() {
                return Estimate::TOO_WIDE;
            }
        }
        estimate
    }
}

/// What an order is likely to take.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::count) struct Estimate {
    /// The sum of 2^width over the stops.
    doublings: u64,
    /// The most passages that cross the frontier at once.
    pub(in crate::count) width: usize,
    pub(in crate::count) stops: usize,
    /// The sum of [`likely_frontiers`] over the stops.
    #[cfg(roomy)]
    frontiers: u64,
}

impl Estimate {
    pub(super) const TOO_WIDE: Self = Self {
        doublings: u64::MAX,
        width: MAX_FRONTIER + 1,
        stops: 0,
        #[cfg(roomy)]
        frontiers: u64::MAX,
    };

    /// Adds a stop that leaves a frontier of this `width`.
    fn add(&mut self, width: usize) {
        let doublings = 1u64.checked_shl(width as u32).unwrap_or(u64::MAX);
        self.doublings = self.doublings.saturating_add(doublings);
        self.width = self.width.max(width);
        self.stops += 1;
    }

    /// The same, with about so many `frontiers`.
    #[cfg(roomy)]
    pub(super) fn add_frontiers(&mut self, width: usize, frontiers: u64) {
        self.add(width);
        self.frontiers = self.frontiers.saturating_add(frontiers);
    }

    pub(in crate::count) fn is_too_wide(&self) -> bool {
        self.width > MAX_FRONTIER
    }

    /// The frontiers that the sweep meets in all, roughly.
    #[cfg(roomy)]
    pub(super) fn cost(&self) -> u64 {
        self.frontiers
    }

    /// Compares two sweeps in lines, whose bends add places but few frontiers. Another rule would
    /// choose other lines, and workspaces that users have sized might then be too small.
    pub(super) fn has_fewer_doublings(&self, other: &Self) -> bool {
        (self.doublings, self.width) < (other.doublings, other.width)
    }

    #[cfg(roomy)]
    pub(super) fn beats(&self, other: &Self) -> bool {
        (self.cost(), self.width) < (other.cost(), other.width)
    }
}

/// About how many frontiers of this `width` occur: each place makes 2.5 times as many.
#[cfg(roomy)]
pub(super) fn likely_frontiers(width: usize) -> u64 {
    const FRONTIERS: [u64; MAX_FRONTIER + 1] = {
        let (mut frontiers, mut width) = ([1u64; MAX_FRONTIER + 1], 2);
        while width <= MAX_FRONTIER {
            let fewer = frontiers[width - 1];
            frontiers[width] = fewer.saturating_mul(2).saturating_add(fewer / 2);
            width += 1;
        }
        frontiers
    };
    FRONTIERS[width.min(MAX_FRONTIER)]
}
