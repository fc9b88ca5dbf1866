//! Listing from junction to junction, where there is spare workspace.
//!
//! Finding the junctions costs about as much as searching the cells for a few steps each. So the
//! blocking search goes first for that long, and a short listing never pays for them. Under rules
//! they are found at once, because the memo also knows which positions fail.

mod arrays;
mod census;
mod memo;
mod replay;
mod search;
mod writer;

use super::batch::BLOCK;
use super::halt::Halt;
use super::sink::Sink;
use super::trail::Trail;
use crate::Error;
use crate::budget::Budget;
use crate::problem::Conditions;
use crate::problem::graph::Builder;
use search::JunctionSearch;

/// The steps for each cell that the blocking search takes first.
const STEPS_A_CELL: usize = 2;

/// What a listing can use beyond the least that it needs. A small maze gets less, because an
/// allocator may clear it all.
#[cfg(feature = "alloc")]
pub(crate) fn ample_bytes(cells: usize) -> usize {
    cells * 160 + cells.saturating_mul(128 << 10).min(6 << 20)
}

#[derive(Clone, Copy, Debug)]
pub(super) enum ByJunctions {
    Building(Builder),
    Searching(JunctionSearch),
}

/// The part of the workspace that any listing needs, and the rest. The junctions have no use for the
/// board, and copy letters over it and up to two blocks further.
fn split<'w>(conditions: &Conditions, workspace: &'w mut [u8]) -> (&'w mut [u8], &'w mut [u8]) {
    workspace.split_at_mut((2 * conditions.cells + 2 * BLOCK).min(workspace.len()))
}

impl ByJunctions {
    /// Whether a memo in the `spare` bytes is large enough to beat the search by faces. The limits are measured.
    /// Faces do best on the smallest mazes, where one path differs little from the next. A large maze that has
    /// few enough loops for them is mostly corridors, which they would walk again for each path.
    pub(super) fn beat_faces(cells: usize, spare: usize) -> bool {
        match cells {
            ..=64 => spare >= 128 << 10,
            65..=3000 => spare >= 48 << 10,
            _ => true,
        }
    }

    /// Takes over from a search of the cells that has taken this many `steps`, and is on the start or has just given a
    /// path. `None` if that is not due yet.
    #[inline]
    pub(super) fn if_due(trail: &Trail<'_>, steps: usize) -> Option<Self> {
        let is_due = trail.is_watched() || steps >= STEPS_A_CELL * trail.conditions.cells;
        is_due.then(|| Self::Building(Builder::new(trail.conditions.start)))
    }

    /// Hands to `sink` the paths after the current one, which has `moves` moves, and updates `moves` to the last
    /// path. If the workspace is too small, the board keeps all of its paths.
    pub(super) fn run(
        &mut self,
        conditions: &Conditions,
        moves: &mut usize,
        workspace: &mut [u8],
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> Result<Halt, Error> {
        let (needed, spare) = split(conditions, workspace);
        loop {
            match self {
                Self::Building(builder) => {
                    let board = &mut needed[conditions.cells..2 * conditions.cells];
                    let Some(shape) = builder.run(&mut conditions.board(board), spare, budget)?
                    else {
                        return Ok(Halt::Paused);
                    };
                    let least = conditions.moves.least;
                    *self = Self::Searching(JunctionSearch::new(shape, *moves, least, spare)?);
                }
                Self::Searching(search) => {
                    let halt;
                    (halt, *moves) = search.run(needed, spare, *budget, sink)?;
                    return Ok(halt);
                }
            }
        }
    }
}
