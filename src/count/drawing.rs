//! From the passages that a path takes at each stop of a sweep, in any order, to its moves.

use crate::count::random::{Random, word_below};
use crate::problem::puzzle::{ANYWHERE, Puzzle, Walk};
use crate::problem::{Board, Junctions, Ways};
use crate::{Error, Move, Moves};

/// A byte for each cell. Its low half has the moves of one path, each way, and its high half a move
/// that every path makes.
pub(crate) struct Drawing<'w>(pub(crate) Board<'w>);

const LASTING: u32 = 4;

impl Drawing<'_> {
    pub(crate) fn clear(&mut self) {
        self.0.cells.fill(0);
    }

    /// Erases the path, but for the moves that every path makes.
    pub(crate) fn rub_out(&mut self) {
        for byte in &mut *self.0.cells {
            *byte = *byte >> LASTING << LASTING;
        }
    }

    /// Draws a move that every path makes. Reading a path off does not erase it.
    pub(crate) fn draw_for_good(&mut self, at: usize, way: Move) {
        self.0.cells[at] |= Ways::only(way).bits() << LASTING;
    }

    /// Draws the corridors of a pruned `board` that leave a cell by these `ways`.
    pub(crate) fn draw(
        &mut self,
        board: &Board<'_>,
        junctions: Junctions,
        from: usize,
        ways: Ways,
    ) {
        for first in ways - self.0.exits(from) {
            let (mut at, mut next) = (from, Some(first));
            while let Some(way) = next {
                self.0.open(at, way);
                at = board.after(at, way);
                next = junctions.onward(board, at, way);
            }
        }
    }

    pub(crate) fn draw_move(&mut self, at: usize, way: Move) {
        self.0.add_exit(at, way);
    }

    /// Writes the letters of the path that is drawn, erases the path, and returns its length.
    pub(crate) fn read_off(&mut self, mut at: usize, letters: &mut [u8]) -> usize {
        let (mut moves, mut back) = (0, Ways::NONE);
        loop {
            let byte = self.0.cells[at];
            self.0.cells[at] = byte >> LASTING << LASTING;
            let Some(way) = (Ways::from_bits(byte | byte >> LASTING) - back).next() else {
                return moves;
            };
            at = self.0.after(at, way);
            back = Ways::only(way.reverse());
            letters[moves] = way.letter();
            moves += 1;
        }
    }

    /// The same for a puzzle, where a drawing can stand for several paths: one each way, or the empty
    /// path of any cell. Each that keeps the rules has the same chance.
    pub(crate) fn read_as<'w>(
        &mut self,
        puzzle: &mut Puzzle<'w>,
        random: &mut dyn Random,
    ) -> Result<Option<Moves<'w>>, Error> {
        let (mut walk, cells) = (Walk::new(puzzle), 0..self.0.end());
        let first = cells.clone().find(|&at| self.0.exits(at) != Ways::NONE);
        let (start, is_loop) = (puzzle.start, puzzle.is_loop);
        let may_start = |&at: &usize| match first {
            _ if start != ANYWHERE => at == start,
            Some(first) if is_loop => at == first,
            _ => first.is_none() || self.0.exits(at).len() == 1,
        };
        let readings = cells.filter(may_start).flat_map(|at| {
            let ways = self.0.exits(at).map(Some);
            ways.chain(first.is_none().then_some(None))
                .map(move |way| (at, way))
        });
        let mut is_path = |&reading: &(usize, Option<Move>)| {
            let has_begun = walk.begin(puzzle, reading.0);
            let is_path = has_begun && self.follow(&mut walk, puzzle, reading.1);
            if has_begun {
                walk.end(puzzle);
            }
            is_path
        };
        let chosen = match readings.clone().filter(&mut is_path).count() {
            0 | 1 => Ok(0),
            count => word_below(count as u32, random),
        };
        let reading = chosen.map(|chosen| readings.filter(is_path).nth(chosen as usize));
        if let Ok(Some((at, way))) = reading {
            walk.begin(puzzle, at);
            self.follow(&mut walk, puzzle, way);
        }
        self.clear();
        Ok(reading?.map(|_| {
            let whole = walk;
            walk.end(puzzle);
            whole.into_path(puzzle)
        }))
    }

    /// Makes one move, follows the drawing from there, and returns whether the result is a valid path.
    fn follow(&self, walk: &mut Walk, puzzle: &mut Puzzle<'_>, mut next: Option<Move>) -> bool {
        while let Some(way) = next {
            if !walk.try_forward(puzzle, way) {
                return false;
            }
            let onward = self.0.exits(walk.at) - Ways::only(way.reverse());
            next = { onward }.next().filter(|_| walk.at != walk.start);
        }
        walk.is_path(puzzle)
    }
}
