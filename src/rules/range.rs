//! Bounds on the length of a path.

/// The lengths that a path may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MoveRange {
    pub(crate) least: usize,
    pub(crate) most: usize,
}

impl MoveRange {
    pub(crate) const UNBOUNDED: usize = usize::MAX;
    pub(crate) const ANY: Self = Self {
        least: 0,
        most: Self::UNBOUNDED,
    };

    pub(crate) const fn exactly(moves: usize) -> Self {
        Self {
            least: moves,
            most: moves,
        }
    }

    /// The lengths that both ranges allow.
    pub(crate) const fn within(mut self, other: Self) -> Self {
        if other.least > self.least {
            self.least = other.least;
        }
        if other.most < self.most {
            self.most = other.most;
        }
        self
    }

    pub(crate) const fn contains(self, moves: usize) -> bool {
        self.least <= moves && moves <= self.most
    }
}
