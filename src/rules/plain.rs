//! The rules that every solver knows: required cells, and bounds on the moves.

use crate::{Cell, Error, Maze};

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlainRules<'a> {
    pub(crate) visit: &'a [Cell],
    pub(crate) every_cell: bool,
    pub(crate) moves: MoveRange,
}

impl PlainRules<'_> {
    #[inline(always)]
    pub(crate) const fn new() -> Self {
        Self {
            visit: &[],
            every_cell: false,
            moves: MoveRange::ANY,
        }
    }

    pub(crate) const fn requires_cells(&self) -> bool {
        self.every_cell || !self.visit.is_empty()
    }

    pub(crate) fn check(&self, maze: &Maze<'_>) -> Result<(), Error> {
        if self.moves.is_empty() {
            Err(Error::BadMoveRange)
        } else if self.visit.iter().all(|&cell| maze.contains(cell)) {
            Ok(())
        } else {
            Err(Error::VisitOutside)
        }
    }
}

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

    pub(crate) const fn is_empty(self) -> bool {
        self.least > self.most
    }

    /// The lengths that both allow.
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
