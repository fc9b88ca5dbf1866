//! From the passages that a path takes at each stop of a sweep, in any order, to its moves.

use crate::Move;
use crate::problem::marks::GOAL;
use crate::problem::{Board, Junctions, Ways};

/// A byte for each cell. Its low half has the moves of one path, each way, and its high half a move
/// that every path makes.
pub(super) struct Drawing<'w>(pub(super) Board<'w>);

const LASTING: u32 = 4;

impl Drawing<'_> {
    pub(super) fn clear(&mut self) {
        self.0.cells.fill(0);
    }

    /// Draws a move that stays when a path is read off.
    pub(super) fn draw_for_good(&mut self, at: usize, way: Move) {
        self.0.cells[at] |= Ways::only(way).bits() << LASTING;
    }

    /// Draws the corridors of a pruned `board` that leave a cell by these `ways`.
    pub(super) fn draw(&mut self, board: &Board<'_>, start: usize, from: usize, ways: Ways) {
        let junctions = Junctions { start, marks: GOAL };
        for first in ways - self.0.exits(from) {
            let (mut at, mut next) = (from, Some(first));
            while let Some(way) = next {
                self.0.open(at, way);
                at = board.after(at, way);
                next = junctions.onward(board, at, way);
            }
        }
    }

    pub(super) fn draw_move(&mut self, at: usize, way: Move) {
        self.0.add_exit(at, way);
    }

    /// Writes the moves of the path that is drawn, rubs it out, and gives its length.
    pub(super) fn read_off(&mut self, mut at: usize, letters: &mut [u8]) -> usize {
        let (mut moves, mut back) = (0, Ways::NONE);
        loop {
            let byte = self.0.cells[at];
            self.0.cells[at] = byte >> LASTING << LASTING;
            let Some(way) = (Ways::from_bits(byte | byte >> LASTING) - back).next() else {
                return moves;
            };
            (at, back) = (self.0.after(at, way), Ways::only(way.reverse()));
            letters[moves] = way.letter();
            moves += 1;
        }
    }
}
