//! What an order is likely to take.

use crate::count::stop::MAX_FRONTIER;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Estimate {
    /// The frontiers that the sweep meets in all, roughly.
    pub(crate) cost: u64,
    /// The most passages that cross the frontier at once.
    pub(crate) width: usize,
    pub(crate) stops: usize,
}

impl Estimate {
    pub(super) const TOO_WIDE: Self = Self {
        cost: u64::MAX,
        width: MAX_FRONTIER + 1,
        stops: 0,
    };

    /// Adds a stop that leaves about so many `frontiers` of this `width`. False if that is too wide.
    pub(super) fn add(&mut self, width: usize, frontiers: u64) -> bool {
        self.cost = self.cost.saturating_add(frontiers);
        self.width = self.width.max(width);
        self.stops += 1;
        if self.is_too_wide() {
            *self = Self::TOO_WIDE;
        }
        !self.is_too_wide()
    }

    pub(super) fn is_too_wide(&self) -> bool {
        self.width > MAX_FRONTIER
    }

    pub(super) fn beats(&self, other: &Self) -> bool {
        self.cost < other.cost || self.cost == other.cost && self.width < other.width
    }

    /// The time of a hashed sweep on a host, roughly. Other work is weighed in the same unit.
    pub(super) fn nanoseconds(&self) -> u64 {
        const A_FRONTIER: u64 = 30;
        self.cost.saturating_mul(A_FRONTIER)
    }
}

/// About how many frontiers of this `width` occur: each place makes 2.5 times as many.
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
