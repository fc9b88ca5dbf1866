//! What an order is likely to take.

use crate::count::stop::MAX_FRONTIER;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Estimate {
    /// The frontiers that the sweep meets in all, roughly. Other work is weighed in that unit.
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

    /// Adds a stop that leaves about this many `frontiers` of this `width`. Returns false if that is too wide.
    pub(super) fn add(&mut self, width: usize, frontiers: u64) -> bool {
        self.cost = self.cost.saturating_add(frontiers);
        self.width = self.width.max(width);
        self.stops += 1;
        if self.is_too_wide() {
            *self = Self::TOO_WIDE;
        }
        !self.is_too_wide()
    }

    pub(super) fn add_likely(&mut self, width: usize) -> bool {
        self.add(width, likely_frontiers(width))
    }

    pub(super) fn is_too_wide(&self) -> bool {
        self.width > MAX_FRONTIER
    }

    pub(super) fn beats(&self, other: &Self) -> bool {
        self.cost < other.cost || self.cost == other.cost && self.width < other.width
    }
}

/// About how many frontiers of this `width` occur: each place makes 2.5 times as many.
pub(super) fn likely_frontiers(width: usize) -> u64 {
    const fn wider(frontiers: u64) -> u64 {
        frontiers
            .saturating_add(frontiers)
            .saturating_add(frontiers / 2)
    }
    const NARROW: usize = 24;
    const FRONTIERS: [u32; NARROW + 1] = {
        let (mut frontiers, mut width) = ([1; NARROW + 1], 2);
        while width <= NARROW {
            frontiers[width] = wider(frontiers[width - 1] as u64) as u32;
            width += 1;
        }
        frontiers
    };
    (NARROW..width).fold(FRONTIERS[width.min(NARROW)].into(), |fewer, _| wider(fewer))
}
