//! Counts a puzzle's short paths one by one. With a free end, a sweep must cover all that is in reach, and that is
//! twice as wide as the paths are long.

use crate::Error;
use crate::count::context::Context;
use crate::problem::Ways;
use crate::problem::puzzle::{ANYWHERE, Puzzle, Walk};
use crate::workspace::take_words;

/// Longer paths are too many.
const MOST_MOVES: usize = 24;
/// It is not tried if it is likely to take more steps than this.
const MOST_STEPS: u64 = 1 << 33;
const STEPS_A_REPORT: u32 = 1 << 20;

/// The number of paths with each length, and through each cell.
pub(crate) struct Walks<'w> {
    pub(crate) by_length: [u64; MOST_MOVES + 1],
    pub(crate) by_cell: &'w mut [u64],
}

/// About how many steps it takes, on a ground of this many `cells`. `None` if that is too many.
pub(crate) fn likely_steps(puzzle: &Puzzle<'_>, cells: usize) -> Option<u64> {
    let starts = if puzzle.start == ANYWHERE { cells } else { 1 };
    // In an open room, each move makes 8/3 times as many walks.
    let moves = 0..Some(puzzle.moves.most).filter(|&most| most <= MOST_MOVES)?;
    Some(moves.fold(4 * starts as u64, |steps, _| steps * 8 / 3))
        .filter(|&steps| steps <= MOST_STEPS)
}

impl<'w> Walks<'w> {
    /// For a puzzle that has [`likely_steps`].
    pub(crate) fn count(
        puzzle: &Puzzle<'_>,
        scratch: &mut &'w mut [u8],
        context: &mut Context<'_>,
    ) -> Result<Self, Error> {
        let cells = puzzle.board.end();
        let mut this = Self {
            by_length: [0; MOST_MOVES + 1],
            by_cell: take_words(scratch, cells)?,
        };
        this.by_cell.fill(0);
        let (mut copy, text) = (
            puzzle.copy_to(&mut &mut **scratch)?,
            &mut [0; MOST_MOVES + crate::moves::MORE_TEXT],
        );
        let puzzle = &mut copy.with_text(text);
        let (mut walk, mut steps) = (Walk::new(puzzle), 0u32);
        context.begin(cells);
        for start in 0..cells {
            if !walk.begin(puzzle, start) {
                continue;
            }
            context.swept = start;
            // For each cell of the walk: its untried moves, and the paths that had been found before it was entered.
            let mut stack = [(Ways::NONE, 0); MOST_MOVES + 1];
            let (mut found, mut is_new) = (0, true);
            loop {
                if steps % STEPS_A_REPORT == 0 {
                    context.report()?;
                }
                steps = steps.wrapping_add(1);
                let (untried, found_before) = &mut stack[walk.moves];
                if is_new {
                    *untried = if walk.moves < puzzle.moves.most {
                        walk.ways(puzzle)
                    } else {
                        Ways::NONE
                    };
                    *found_before = found;
                    let is_path = u64::from(walk.is_path(puzzle));
                    this.by_length[walk.moves] += is_path;
                    found += is_path;
                }
                let next = untried.next();
                is_new = next.is_some();
                if let Some(way) = next {
                    walk.forward(puzzle, way);
                    continue;
                }
                // A loop has its start twice.
                if walk.moves == 0 || walk.at != start {
                    this.by_cell[walk.at] += found - *found_before;
                }
                if walk.moves == 0 {
                    break;
                }
                walk.back(puzzle);
            }
            walk.end(puzzle);
        }
        Ok(this)
    }
}
