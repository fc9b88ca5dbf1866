//! Conditions on paths.

#![forbid(unsafe_code)]

use crate::{Cell, Error, Maze};

/// Conditions that a path must meet. They combine, and mean the same for
/// [listing](crate::list::Options::rules) and for every question to a
/// [`Counter`](crate::count::Counter::rules).
///
/// A path still ends on the first goal it reaches. A required cell that is a wall, or that no path
/// can reach, means no paths.
///
/// ```
/// use ratmaze::count::Counter;
/// use ratmaze::{Cell, Maze, Rules};
///
/// let (maze, workspace) = (Maze::from_grid(&[[1; 3]; 3])?, &mut [0; 2000]);
/// let centre = [Cell::new(1, 1)];
/// let rules = Rules::new().visit(&centre).max_moves(4);
/// assert_eq!(Counter::new(&maze, workspace).rules(rules).count()?.to_u64()?, 4);
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Rules<'a> {
    pub(crate) visit: &'a [Cell],
    pub(crate) every_cell: bool,
    pub(crate) moves: MoveRange,
}

impl Default for Rules<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Rules<'a> {
    /// No conditions.
    pub const fn new() -> Self {
        Self {
            visit: &[],
            every_cell: false,
            moves: MoveRange::ANY,
        }
    }

    /// The cells that a path must visit, in any order. A question fails with
    /// [`Error::VisitOutside`] if one lies outside its maze.
    pub const fn visit(mut self, cells: &'a [Cell]) -> Self {
        self.visit = cells;
        self
    }

    /// Whether a path must visit every open cell. Where walls lie between the cells, that is all.
    pub const fn every_cell(mut self, required: bool) -> Self {
        self.every_cell = required;
        self
    }

    /// Leaves out shorter paths. A question fails with [`Error::BadMoveRange`] if this is above the
    /// most.
    pub const fn min_moves(mut self, moves: usize) -> Self {
        self.moves.least = moves;
        self
    }

    /// Leaves out longer paths.
    pub const fn max_moves(mut self, moves: usize) -> Self {
        self.moves.most = moves;
        self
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
