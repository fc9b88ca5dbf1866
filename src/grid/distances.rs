//! How far each cell is from the start and from the goals.

use super::Board;
use super::marks::GOAL;
use crate::Error;
use crate::workspace::Table;

/// The fewest moves, not through a goal. A cell that is cut off has more than any path.
pub(crate) struct Distances<'w> {
    pub(crate) from_start: Table<'w>,
    pub(crate) to_goal: Table<'w>,
}

impl<'w> Distances<'w> {
    /// Takes two tables from the scratch, and uses a third behind them.
    pub(crate) fn measure(
        board: &Board<'_>,
        start: usize,
        scratch: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let mut from_start = Table::take(scratch, board.end())?;
        let mut to_goal = Table::take(scratch, board.end())?;
        let queue = &mut Table::take(&mut &mut **scratch, board.end())?;
        flood(board, |at| at == start, &mut from_start, queue);
        flood(board, |at| board.is(at, GOAL), &mut to_goal, queue);
        Ok(Self {
            from_start,
            to_goal,
        })
    }

    /// Walls up the cells that no path of at most so many moves can visit.
    pub(crate) fn cut_beyond(&self, most_moves: usize, board: &mut Board<'_>) {
        for at in 0..board.end() {
            if self.from_start.get(at) + self.to_goal.get(at) > most_moves {
                board.isolate(at);
            }
        }
    }
}

/// A breadth-first search.
fn flood(
    board: &Board<'_>,
    is_source: impl Fn(usize) -> bool,
    distances: &mut Table<'_>,
    queue: &mut Table<'_>,
) {
    let (unseen, mut queued) = (board.end(), 0);
    for at in 0..board.end() {
        distances.set(at, if is_source(at) { 0 } else { unseen });
        if is_source(at) {
            queue.set(queued, at);
            queued += 1;
        }
    }
    let mut visited = 0;
    while visited < queued {
        let at = queue.get(visited);
        visited += 1;
        let distance = distances.get(at);
        if distance > 0 && board.is(at, GOAL) {
            continue;
        }
        for next in board.passages(at).map(|way| board.after(at, way)) {
            if distances.get(next) == unseen {
                distances.set(next, distance + 1);
                queue.set(queued, next);
                queued += 1;
            }
        }
    }
}
