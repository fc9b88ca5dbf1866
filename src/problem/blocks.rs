//! Cuts away every cell that lies on no path, and marks the cells that lie on all of them.
//!
//! Taking the goals as one cell, the rest of the maze is a chain of biconnected blocks from the
//! start to the goals, with dead ends hanging off it:
//!
//! ```text
//! start =( block )= gate =( block )= gate =( block )= goals
//!            |                |
//!         dead end         dead end
//! ```
//!
//! A depth-first search from the goals finds the blocks by their low points (Hopcroft and Tarjan).
//! It needs no stack: of a cell's neighbours, its parent is the last one numbered before it.

use super::board::Board;
use super::marks::{GATE, GOAL};
use super::ways::Ways;
use crate::Error;
use crate::workspace::Table;

const UNSEEN: usize = 0;
/// The number that all goals share.
const ROOT: usize = 1;

struct LowPoints<'w> {
    number: Table<'w>,
    /// The lowest number that one passage reaches from a cell's subtree.
    low: Table<'w>,
    last_number: usize,
}

/// Prunes the board, and returns whether any path leaves `start`, which is not a goal.
pub(crate) fn find_blocks(
    board: &mut Board<'_>,
    start: usize,
    mut scratch: &mut [u8],
) -> Result<bool, Error> {
    let size = board.end();
    let number = Table::take(&mut scratch, size)?;
    let low = Table::take(&mut scratch, size)?;
    let mut search = LowPoints {
        number,
        low,
        last_number: ROOT,
    };
    for at in 0..size {
        search
            .number
            .set(at, if board.is(at, GOAL) { ROOT } else { UNSEEN });
    }
    for goal in 0..size {
        if !board.is(goal, GOAL) {
            continue;
        }
        for direction in board.passages(goal) {
            let next = board.after(goal, direction);
            match search.number.get(next) {
                ROOT => board.close(goal, Ways::only(direction)),
                UNSEEN if search.number.get(start) == UNSEEN => search.explore(board, next, start),
                _ => {}
            }
        }
    }
    Ok(search.number.get(start) != UNSEEN)
}

impl LowPoints<'_> {
    fn explore(&mut self, board: &mut Board<'_>, mut at: usize, start: usize) {
        'cells: loop {
            if self.number.get(at) == UNSEEN {
                self.last_number += 1;
                self.number.set(at, self.last_number);
            }
            let own = self.number.get(at);
            let (mut low, mut parent, mut parents_number) = (own, at, UNSEEN);
            for direction in board.passages(at) {
                let next = board.after(at, direction);
                let number = self.number.get(next);
                if number == UNSEEN {
                    at = next;
                    continue 'cells;
                }
                low = low.min(if number < own {
                    number
                } else {
                    self.low.get(next)
                });
                if (parents_number..own).contains(&number) {
                    parent = next;
                    parents_number = number;
                }
            }
            self.low.set(at, low);
            if parents_number == ROOT {
                return;
            }
            if low >= parents_number {
                // Only the parent joins this subtree, the cells numbered from `own` on, to the goals.
                if self.number.get(start) >= own {
                    board.mark(parent, GATE);
                } else {
                    for direction in board.passages(parent) {
                        if self.number.get(board.after(parent, direction)) >= own {
                            board.close(parent, Ways::only(direction));
                        }
                    }
                }
            }
            at = parent;
        }
    }
}
