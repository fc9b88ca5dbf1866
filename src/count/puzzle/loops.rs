//! Counting loops as plain paths, so that the blocks and the ranked method apply.
//!
//! A loop through a cell leaves it by one passage and comes back by a later one. With the first and all
//! before it walled up, the rest of the loop is a path from a neighbour to that cell.

use crate::Error;
use crate::count::driver::Plain;
use crate::count::number::Natural;
use crate::count::question::total;
use crate::count::tally::sums::Sum;
use crate::count::workspace::Workspace;
use crate::problem::marks::{GOAL, REQUIRED};
use crate::problem::puzzle::{ANYWHERE, Puzzle};
use crate::problem::{Problem, Ways};
use crate::rules::MoveRange;

/// Sets `number` to the count, unless this method does not apply.
pub(super) fn count(
    puzzle: &Puzzle<'_>,
    (number, sum): (&mut Natural<'_>, impl Sum),
    problem: &mut Problem<'_>,
    work: &mut Workspace<'_, '_>,
) -> Result<bool, Error> {
    if !puzzle.is_loop || puzzle.has_ties() {
        return Ok(false);
    }
    let is_required = |at: usize| at == puzzle.start || puzzle.board.is(at, REQUIRED);
    // The first cell has the fewest passages, and lies where the ranked method wants an end.
    let Some(cell) = (0..puzzle.board.end()).find(|&at| is_required(at)) else {
        return Ok(false);
    };
    let work = &mut work.reborrow();
    let part = &mut total::number(problem, &mut work.bytes)?;
    let MoveRange { least, most } = puzzle.moves;
    let mut problem = Problem {
        board: problem.conditions.board(problem.board.cells),
        conditions: problem.conditions,
    };
    problem.conditions.requires_cells = (cell + 1..puzzle.board.end()).any(is_required);
    number.set(&[]);
    let mut later = puzzle.board.exits(cell);
    while let Some(way) = later.next().filter(|_| later != Ways::NONE && most > 0) {
        problem.board.cells.copy_from_slice(puzzle.board.cells);
        problem.board.close(cell, puzzle.board.exits(cell) - later);
        if puzzle.start != ANYWHERE {
            problem.board.mark(puzzle.start, REQUIRED);
        }
        problem.board.unmark(cell, REQUIRED);
        problem.board.mark(cell, GOAL);
        problem.conditions.start = problem.board.after(cell, way);
        problem.conditions.moves = MoveRange {
            least: least.saturating_sub(1),
            most: most - usize::from(most != MoveRange::UNBOUNDED),
        };
        total::count(&Plain, (part, sum), &mut problem, work)?;
        number.add(part.limbs());
    }
    Ok(true)
}
