//! How short a path through each cell can be, which tells what a bound on the moves leaves.

use super::board::Board;
use super::distances::{Distances, Flood, Queue};
use super::marks::GOAL;
use super::ways::Ways;
use crate::Error;

pub(crate) struct Detours<'w> {
    pub(crate) from_start: Distances<'w>,
    pub(crate) to_goal: Distances<'w>,
}

impl<'w> Detours<'w> {
    /// Takes two tables from the scratch, and uses a third behind them. Besides the board's goals, there
    /// may be `others` that a path can pass. A start that is off the board stands for every cell.
    pub(crate) fn measure(
        board: &Board<'_>,
        (start, others): (usize, impl Fn(usize) -> bool),
        scratch: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        Ok(Self {
            from_start: flood(
                board,
                |at| at == start || start >= board.end(),
                |at| board.exits(at),
                scratch,
            )?,
            to_goal: flood(
                board,
                |at| board.is(at, GOAL) || others(at),
                |at| board.entrances(at),
                scratch,
            )?,
        })
    }
}

/// Walls up the cells that no path of at most so many moves can visit.
pub(super) fn cut_beyond(
    most_moves: usize,
    board: &mut Board<'_>,
    ends: (usize, impl Fn(usize) -> bool),
    mut scratch: &mut [u8],
) -> Result<(), Error> {
    let detours = Detours::measure(board, ends, &mut scratch)?;
    for at in 0..board.end() {
        if detours.from_start.get(at) + detours.to_goal.get(at) > most_moves {
            board.isolate(at);
        }
    }
    Ok(())
}

fn flood<'w>(
    board: &Board<'_>,
    is_source: impl Fn(usize) -> bool,
    ways: impl Fn(usize) -> Ways,
    scratch: &mut &'w mut [u8],
) -> Result<Distances<'w>, Error> {
    let mut distances = Distances::take(scratch, board.end())?;
    let mut flood = Flood {
        distances: distances.reborrow(),
        queue: Queue::take(&mut &mut **scratch, board.end())?,
    };
    for at in 0..board.end() {
        flood.distances.forget(at);
        if is_source(at) {
            flood.settle(at, 0);
        }
    }
    while flood.spread(board, &ways) {}
    Ok(distances)
}
