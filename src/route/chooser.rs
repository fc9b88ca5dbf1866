//! The chooser for the fastest route. Its methods find the same route.

#[cfg(roomy)]
use super::aimed::Aimed;
use super::costs::Rates;
use super::fastest::{Fastest, Route};
use crate::{Error, Maze, Move, Passage};

pub(crate) enum RouteSearch<'w> {
    Fastest(Fastest<'w>),
    #[cfg(roomy)]
    Aimed(Aimed<'w>),
}

impl<'w> RouteSearch<'w> {
    /// The workspace in which a search with costs is quickest.
    pub(super) const fn quick_bytes(cells: usize) -> usize {
        #[cfg(roomy)]
        return Aimed::bytes(cells);
        #[cfg(not(roomy))]
        Fastest::bytes_with_costs(cells)
    }

    #[inline(always)]
    pub(crate) fn with_costs(
        maze: &Maze<'_>,
        one_way: &[Passage],
        rates: Rates,
        heading: Option<Move>,
        workspace: &'w mut [u8],
    ) -> Result<Self, Error> {
        rates.check_total(maze)?;
        #[cfg(roomy)]
        if workspace.len() >= Aimed::bytes(maze.rows() * maze.columns()) {
            return Aimed::new(maze, one_way, rates, heading, workspace).map(Self::Aimed);
        }
        Fastest::with_costs(maze, one_way, rates, heading, workspace).map(Self::Fastest)
    }

    /// Refuses a maze that cannot be the one that the search began with.
    pub(super) fn check(&self, maze: &Maze<'_>) -> Result<(), Error> {
        match self {
            Self::Fastest(search) => search.grid.check(maze),
            #[cfg(roomy)]
            Self::Aimed(search) => search.shape.check(maze),
        }
    }

    #[inline(always)]
    pub(crate) fn poll(
        &mut self,
        maze: &Maze<'_>,
        table: &[u32],
        budget: u32,
    ) -> Result<Route<'_>, Error> {
        match self {
            Self::Fastest(search) => search.poll(maze, table, budget),
            #[cfg(roomy)]
            Self::Aimed(search) => search.poll(maze, table, budget),
        }
    }
}
