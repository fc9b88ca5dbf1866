//! Looks ahead from the head, for the lengths that a path could still have under the rules.
//!
//! It floods the unused cells, and then goes over the whole board. There is no such length if a
//! required cell is cut off or is a dead end. On a goal the flood is empty, and the same test tells
//! whether the path has every required cell.

use super::trail::Trail;
use crate::problem::marks::{GOAL, Pattern, REQUIRED, SEEN, USED};
use crate::problem::{Census, Distances, Ways};

#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    /// The path's moves. The trail's head walks on from there during the flood.
    moves: u32,
    is_flooding: bool,
    /// The cells that have been gone over since.
    done: u32,
    /// Whether a required cell is not on the path, and whether such a one is out of its reach.
    pub(super) has_missing: bool,
    is_hopeless: bool,
    /// Of the cells in reach. The head has colour 0.
    census: Census,
    /// The most moves that the way by one required cell takes at least.
    detour: u32,
}

/// What an outlook needs to know of the search.
#[derive(Clone, Copy)]
pub(super) struct Lens<'l> {
    pub(super) on_path: Pattern,
    pub(super) to_goal: Option<&'l Distances<'l>>,
}

impl Outlook {
    pub(super) fn new(trail: &Trail<'_>) -> Self {
        Self {
            moves: trail.head.moves as u32,
            is_flooding: true,
            done: 0,
            has_missing: false,
            is_hopeless: false,
            census: Census::default(),
            detour: 0,
        }
    }

    /// Takes one step, and tells whether it was the last.
    pub(super) fn step(&mut self, trail: &mut Trail<'_>, lens: Lens<'_>) -> bool {
        let at = self.done as usize;
        if self.is_flooding {
            self.flood(trail);
        } else if at < trail.board.end() {
            self.done += 1;
            if at != trail.head.at {
                self.go_over(at, trail, lens);
            }
        } else {
            return true;
        }
        false
    }

    /// One move of a depth-first walk, with the letters past the path's end as its stack.
    fn flood(&mut self, trail: &mut Trail<'_>) {
        let ways = if trail.is_on_goal() {
            Ways::NONE
        } else {
            Ways::ALL
        };
        if trail.try_forward(
            ways & trail.board.exits(trail.head.at),
            (USED | SEEN).absent(),
        ) {
            trail.board.mark(trail.head.at, SEEN);
        } else if trail.head.moves > self.moves as usize {
            trail.back();
        } else {
            (trail.head.untried, self.is_flooding) = (ways, false);
        }
    }

    fn go_over(&mut self, at: usize, trail: &mut Trail<'_>, lens: Lens<'_>) {
        let board = &mut trail.board;
        let is_missing = board.is(at, REQUIRED) && !board.fits(at, lens.on_path);
        self.has_missing |= is_missing;
        if !board.fits(at, SEEN.without(USED)) {
            self.is_hopeless |= is_missing;
            return;
        }
        board.unmark(at, SEEN);
        // For its neighbours the head is a way in, as an unused cell is.
        let is_open = |next| next == trail.head.at || !board.is(next, USED);
        let ways = board
            .passages(at)
            .filter(|&way| is_open(board.after(at, way)));
        if !board.is(at, GOAL) && ways.count() < 2 {
            self.is_hopeless |= is_missing;
            return;
        }
        let (cell, head) = (board.cell(at), board.cell(trail.head.at));
        let there = cell.row.abs_diff(head.row) + cell.column.abs_diff(head.column);
        self.census.add(there % 2, board.is(at, GOAL), is_missing);
        if is_missing {
            let onward = lens.to_goal.map_or(0, |distances| distances.get(at));
            self.detour = self.detour.max((there + onward) as u32);
        }
    }

    /// After the last step: the fewest moves, of at least `least`, that the path could end up with.
    pub(super) fn fewest_moves(&self, trail: &Trail<'_>, least: usize) -> Option<usize> {
        let moves = trail.head.moves;
        if self.is_hopeless {
            None
        } else if trail.is_on_goal() {
            Some(moves)
        } else {
            let left = least.saturating_sub(moves).max(self.detour as usize);
            self.census.fewest_moves(0, left).map(|left| moves + left)
        }
    }
}
