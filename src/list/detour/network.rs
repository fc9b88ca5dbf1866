//! The unused cells as a network for a flow that passes each at most once.
//!
//! A cell is two *nodes*, its way in and its way out. An *edge* is a move that the flow can still make, at a cost
//! of one, or one that it can take back, at minus one. The goals' ways in form a ring, so the flow may change
//! to another goal.
//!
//! Each node has a *potential*. With the difference of those added, no edge costs less than nothing, and so
//! Dijkstra's algorithm finds a cheapest way.

use arrayvec::ArrayVec;

use crate::Error;
use crate::problem::marks::{GOAL, REQUIRED, USED};
use crate::problem::{Board, Ways};
use crate::workspace::{record, take_words};

/// The potential of a node from which no way leads to the required cell.
pub(super) const CUT_OFF: u32 = i32::MIN.cast_unsigned();
/// The most edges that leave the two nodes of a cell.
const MOST_EDGES: usize = 7;

record! {
    pub(super) struct Node {
        /// As an `i32`.
        pub(super) potential: u32,
        /// In the current search, plus one. 0 if it has not been met.
        pub(super) distance: u32,
        pub(super) parent: u32,
    }

    /// The path that the flow goes on from.
    pub(super) struct Found {
        pub(super) head: u32,
        /// Up to the head, and from there on. Without a bound, the second is not kept.
        pub(super) moves: u32,
        pub(super) more_moves: u32,
    }
}

impl Found {
    pub(super) const NONE: Self = Self {
        head: 0,
        moves: u32::MAX,
        more_moves: 0,
    };
}

pub(super) const fn way_in(cell: usize) -> usize {
    2 * cell
}

pub(super) const fn way_out(cell: usize) -> usize {
    2 * cell + 1
}

pub(super) struct Network<'w> {
    pub(super) board: &'w Board<'w>,
    /// The required one.
    pub(super) cell: &'w mut u32,
    pub(super) found: &'w mut Found,
    pub(super) nodes: &'w mut [Node],
    /// For each cell, the bits of the move by which the flow leaves it.
    pub(super) flow: &'w mut [u8],
    pub(super) next_goal: &'w mut [u32],
    /// The nodes that a search has met, and a heap of those that it has still to go on from.
    pub(super) met: &'w mut [u32],
    pub(super) heap: &'w mut [u64],
}

impl<'w> Network<'w> {
    pub(super) fn take(board: &'w Board<'w>, mut bytes: &'w mut [u8]) -> Result<Self, Error> {
        let cells = board.end();
        Ok(Self {
            board,
            cell: &mut take_words(&mut bytes, 1)?[0],
            found: &mut take_words(&mut bytes, 1)?[0],
            nodes: take_words(&mut bytes, 2 * cells)?,
            flow: take_words(&mut bytes, cells)?,
            next_goal: take_words(&mut bytes, cells)?,
            met: take_words(&mut bytes, 2 * cells)?,
            heap: take_words(&mut bytes, MOST_EDGES * cells)?,
        })
    }

    pub(super) fn potential(&self, node: usize) -> i32 {
        self.nodes[node].potential.cast_signed()
    }

    /// The node and the cost of each edge from a node.
    pub(super) fn edges(&self, node: usize) -> ArrayVec<(usize, i32), 5> {
        let (board, cell, mut edges) = (self.board, node / 2, ArrayVec::new());
        let leaving = Ways::from_bits(self.flow[cell]);
        if node == way_out(cell) {
            let to = |pattern| board.leading_to(cell, board.exits(cell) - leaving, pattern);
            let free = to((USED | GOAL).absent()) | to(REQUIRED.present());
            edges.extend(free.map(|way| (way_in(board.after(cell, way)), 1)));
            edges.extend((leaving != Ways::NONE).then_some((way_in(cell), 0)));
            return edges;
        }
        for way in board.exits(cell) {
            let before = board.after(cell, way);
            if Ways::from_bits(self.flow[before]).has(way.reverse()) {
                edges.push((way_out(before), -1));
            }
        }
        if board.fits(cell, GOAL.without(REQUIRED)) {
            edges.push((way_in(self.next_goal[cell] as usize), 0));
        }
        if leaving == Ways::NONE && !board.is(cell, REQUIRED) {
            edges.push((way_out(cell), 0));
        }
        edges
    }

    /// Sends the flow along an edge.
    pub(super) fn send(&mut self, from: usize, to: usize) {
        let (cell, next) = match (from % 2, to % 2) {
            (1, 0) => (from / 2, to / 2),
            (0, 1) => (to / 2, from / 2),
            _ => return,
        };
        for way in self
            .board
            .exits(cell)
            .filter(|&way| self.board.after(cell, way) == next)
        {
            self.flow[cell] ^= Ways::only(way).bits();
        }
    }
}
