//! Finds the fewest moves of a path that goes on with a given move: A* around the path so far.
//!
//! Plain A* takes next the cell through which a path could be shortest. Here that needs no heap,
//! because one step changes that least length by 0 (nearer to the goals), 1 (level) or 2 (away).
//! So the queue holds *rings* of cells with equal least length, and a ring grows from itself and
//! from the two before it:
//!
//! ```text
//! ... | ring before the last | last ring | ring
//!       steps away             level steps  steps nearer
//! ```
//!
//! One optimisation: after meeting a cell, go straight on from it. That finds a clear way without
//! filling its ring.

use crate::Move;
use crate::problem::marks::{SEEN, USED};
use crate::problem::{Board, Flood, Span};

#[derive(Clone, Copy, Debug)]
pub(super) struct Probe {
    /// The move in question.
    pub(super) direction: Move,
    /// The least length of a path through a cell of the current ring.
    pub(super) moves: usize,
    /// Where in the queue the current ring begins, and the one before.
    ring: u32,
    last_ring: u32,
    /// Whether to go on from the newest cell, and not from the oldest that waits.
    descending: bool,
}

impl Probe {
    pub(super) const fn new(direction: Move, moves: usize) -> Self {
        Self {
            direction,
            moves,
            ring: 0,
            last_ring: 0,
            descending: true,
        }
    }

    /// Adds a cell to the current ring.
    pub(super) fn meet(at: usize, board: &mut Board<'_>, flood: &mut Flood<'_>) {
        board.mark(at, SEEN);
        flood.queue.push(at);
    }

    /// Meets one more cell, or turns to the next cell or ring to grow from. Returns whether it has
    /// met a cell at most `near` moves from a goal.
    pub(super) fn step(
        &mut self,
        board: &mut Board<'_>,
        flood: &mut Flood<'_>,
        near: usize,
    ) -> bool {
        let queue = flood.queue.span;
        let from = if self.descending {
            queue.length - 1
        } else {
            queue.visited
        };
        if from == queue.length {
            self.begin_ring(&mut flood.queue.span);
        } else if let Some(next) = self.neighbour_in_ring(from, board, flood) {
            Self::meet(next, board, flood);
            self.descending = true;
            return flood.distances.get(next) <= near;
        } else if self.descending {
            self.descending = false;
        } else {
            flood.queue.span.visited += 1;
        }
        false
    }

    /// Whether nothing is left to grow from: the last two rings and this one are empty.
    pub(super) fn is_shut_in(&self, queue: Span) -> bool {
        queue.visited == queue.length && self.last_ring as usize == queue.length
    }

    fn begin_ring(&mut self, queue: &mut Span) {
        queue.visited = self.last_ring as usize;
        self.last_ring = self.ring;
        self.ring = queue.length as u32;
        self.moves += 1;
    }

    /// A new neighbour, in the current ring, of the cell at the place `from` in the queue.
    fn neighbour_in_ring(
        &self,
        from: usize,
        board: &Board<'_>,
        flood: &Flood<'_>,
    ) -> Option<usize> {
        let at = flood.queue.cells.get(from);
        let rings_back =
            usize::from(from < self.ring as usize) + usize::from(from < self.last_ring as usize);
        let too_far = flood.distances.get(at) + rings_back;
        board
            .leading_to(at, board.exits(at), (USED | SEEN).absent())
            .map(|direction| board.after(at, direction))
            .find(|&next| flood.distances.get(next) < too_far)
    }
}
