//! From the passages that a path takes at each stop of a sweep to its moves.

use super::plan::{MOST_WAYS, Stop};
use super::step::Taken;
use crate::Move;
use crate::grid::{Board, Ways};

/// Opens, on a board that has no other passages, the corridors of `board` that are `taken`.
pub(super) fn draw(drawing: &mut Board<'_>, board: &Board<'_>, stop: &Stop, taken: Taken) {
    for index in (0..MOST_WAYS).filter(|index| taken >> index & 1 != 0) {
        let (mut at, mut way) = (stop.at, stop.ways[index]);
        for _ in 0..stop.moves[index] {
            drawing.open(at, way);
            at = board.after(at, way);
            way = onward(board, at, way).unwrap_or(way);
        }
    }
}

fn onward(board: &Board<'_>, at: usize, came_by: Move) -> Option<Move> {
    board
        .passages(at)
        .without(Ways::only(came_by.reverse()))
        .next()
}

/// Writes the moves of a drawn path, and gives their number. It leaves the drawing blank.
pub(super) fn read(drawing: &mut Board<'_>, mut at: usize, letters: &mut [u8]) -> usize {
    let mut moves = 0;
    while let Some(way) = drawing.passages(at).next() {
        drawing.close(at, way);
        at = drawing.after(at, way);
        letters[moves] = way.letter();
        moves += 1;
    }
    moves
}
