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
    /// Takes two tables from the scratch, and uses a third behind them. A `start` that is off the board stands for
    /// every cell. `is_passable_goal` names the goals that the board does not mark, because a path may pass them.
    pub(crate) fn measure(
        board: &Board<'_>,
        start: usize,
        is_passable_goal: impl Fn(usize) -> bool,
        scratch: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let is_start = |at| at == start || start >= board.end();
        let is_goal = |at| board.is(at, GOAL) || is_passable_goal(at);
        Ok(Self {
            from_start: flood(board, is_start, |at| board.exits(at), scratch)?,
            to_goal: flood(board, is_goal, |at| board.entrances(at), scratch)?,
        })
    }
}

/// Each cell's moves to the nearest goal. It takes one table from the scratch, and uses a second behind it.
pub(crate) fn to_goal<'w>(
    board: &Board<'_>,
    scratch: &mut &'w mut [u8],
) -> Result<Distances<'w>, Error> {
    flood(
        board,
        |at| board.is(at, GOAL),
        |at| board.entrances(at),
        scratch,
    )
}

/// Walls up the cells that no path of at most `most_moves` can visit. The ends are as for [`Detours::measure`].
pub(super) fn cut_beyond(
    most_moves: usize,
    board: &mut Board<'_>,
    start: usize,
    is_passable_goal: impl Fn(usize) -> bool,
    mut scratch: &mut [u8],
) -> Result<(), Error> {
    let detours = Detours::measure(board, start, is_passable_goal, &mut scratch)?;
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
