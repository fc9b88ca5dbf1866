//! Looks ahead from the head, for the lengths that a path could still have under the rules.
//!
//! It floods the unused cells, and then goes over the whole board. There is no such length if a
//! required cell is cut off or is a dead end. On a goal the flood is empty, and the same test tells
//! whether the path has every required cell.

use super::trail::Trail;
use crate::problem::marks::{GOAL, Pattern, REQUIRED, SEEN, USED};
use crate::problem::{Census, Ways};

#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub(super) struct Outlook {
    /// The path's moves. The trail's head walks on from there during the flood.
    moves: u32,
    is_flooding: bool,
    /// Whether a required cell is not on the path, and whether such a one is out of its reach.
    pub(super) has_missing: bool,
    is_hopeless: bool,
    /// The next cell to go over.
    next: [u16; 2],
    /// A lower bound on the moves: the longest of the shortest ways by one required cell.
    detour: u32,
    /// The head's row and column. They are found by subtracting one row at a time, to avoid a division.
    head: [u32; 2],
    /// Of the cells in reach. The head has colour 0.
    census: Census,
}

impl Outlook {
    pub(super) fn new(trail: &Trail<'_>) -> Self {
        Self {
            moves: trail.head.moves as u32,
            is_flooding: true,
            head: [0, trail.head.at as u32],
            next: [0; 2],
            has_missing: false,
            is_hopeless: false,
            census: Census::default(),
            detour: 0,
        }
    }

    /// Returns false if the budget is spent first. The cells of the path are those that fit `on_path`.
    #[inline(always)]
    pub(super) fn run(&mut self, trail: &mut Trail<'_>, on_path: Pattern) -> bool {
        while trail.budget.spend() {
            if self.step(trail, on_path) {
                return true;
            }
        }
        false
    }

    /// Takes one step, and returns whether it was the last.
    #[inline(never)]
    fn step(&mut self, trail: &mut Trail<'_>, on_path: Pattern) -> bool {
        let (row, column) = (usize::from(self.next[0]), usize::from(self.next[1]));
        let columns = trail.board.columns;
        let at = row * columns + column;
        if self.is_flooding {
            self.flood(trail);
        } else if let Some(column) = self.head[1].checked_sub(columns as u32) {
            // Small cores cannot divide.
            self.head = [self.head[0] + 1, column];
        } else if at < trail.board.end() {
            if at != trail.head.at {
                self.go_over(at, trail, on_path);
            }
            self.next[1] += 1;
            if column + 1 == columns {
                self.next = [self.next[0] + 1, 0];
            }
        } else {
            trail.board.mark(trail.head.at, USED);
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
            trail.head.untried = ways;
            self.is_flooding = false;
            // For its neighbours the head is a way in, as an unused cell is.
            trail.board.unmark(trail.head.at, USED);
        }
    }

    fn go_over(&mut self, at: usize, trail: &mut Trail<'_>, on_path: Pattern) {
        let board = &mut trail.board;
        let is_missing = board.is(at, REQUIRED) && !board.fits(at, on_path);
        self.has_missing |= is_missing;
        if !board.fits(at, SEEN.without(USED)) {
            self.is_hopeless |= is_missing;
            return;
        }
        board.unmark(at, SEEN);
        let ways = board.leading_to(at, board.passages(at), USED.absent());
        if !board.is(at, GOAL) && !ways.has_several() {
            self.is_hopeless |= is_missing;
            return;
        }
        let apart = |axis: usize| self.head[axis].abs_diff(self.next[axis].into()) as usize;
        let there = apart(0) + apart(1);
        self.census.add(there % 2, board.is(at, GOAL), is_missing);
        if is_missing {
            let distances = &trail.flood.distances;
            let onward = if distances.is_empty() {
                0
            } else {
                distances.get(at)
            };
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
