//! A path's index in a large maze, block by block.
//!
//! A path is one path through each block of the chain, and the earlier blocks decide its place
//! first. So the indices within the blocks are the digits of its index, and the blocks' counts are
//! their bases. Each block is cut out onto a board of its own, and so a fork costs a count of its
//! block, and not one of the maze.

mod saved;

use super::walk::{Errand, Shortcut, Walk};
use crate::count::meter::Meter;
use crate::count::number::Natural;
use crate::problem::marks::GATE;
use crate::problem::{Chain, Conditions, Outline, Problem, Region, Ways};
use crate::rules::MoveRange;
use crate::workspace::{record, take, take_words};
use crate::{Error, Move};
use saved::Saved;

/// A smaller maze is quick to count as a whole.
const LEAST_CELLS: usize = 4096;

record! {
    /// Where a block begins.
    struct Gate {
        at: u32,
        /// The bits of its passages into the block before.
        back: u32,
    }
}

/// Runs the errand of a walk on a pruned board, and gives the length of its path. None if that is not
/// worthwhile or finds no room, and then the walk and the errand are as they were.
pub(super) fn run(
    walk: &mut Walk<'_, '_>,
    errand: &mut Errand<'_, '_>,
) -> Result<Option<usize>, Error> {
    let conditions = walk.problem.conditions;
    // Bounds on the moves tie the blocks together.
    if conditions.cells < LEAST_CELLS || conditions.moves != MoveRange::ANY {
        return Ok(None);
    }
    let mut blocks = Blocks {
        conditions,
        total: walk.total.lend(),
        scratch: walk.scratch,
        meter: walk.meter,
    };
    let moves = match errand {
        Errand::Find { index, letters } => blocks.find(&mut walk.problem, index, letters),
        Errand::Place { index, path } => blocks.place(&mut walk.problem, index, path),
    };
    if moves == Err(Error::WorkspaceTooSmall) {
        walk.problem.release();
        return Ok(None);
    }
    moves.map(Some)
}

struct Blocks<'b, 'm> {
    conditions: Conditions,
    total: Natural<'b>,
    scratch: &'b mut [u8],
    meter: &'b mut Meter<'m>,
}

impl Blocks<'_, '_> {
    fn find(
        &mut self,
        problem: &mut Problem<'_>,
        index: &Natural<'_>,
        letters: &mut [u8],
    ) -> Result<usize, Error> {
        // A required cell in a dead end is in no block.
        problem.prune(self.scratch)?.ok_or(Error::NoSuchPath)?;
        problem.release();
        let board = &mut problem.board;
        let mut rest = Natural::take(&mut self.scratch, board.end())?;
        let mut digit = Natural::take(&mut self.scratch, board.end())?;
        rest.set(index.limbs());
        let gates = (0..board.end()).filter(|&at| board.is(at, GATE)).count();
        let gates: &mut [Gate] = take_words(&mut self.scratch, gates + 1)?;
        let (mut chain, mut blocks) = (Chain::new(self.conditions.start), 0);
        while let Some(block) = chain.next(board, self.scratch)? {
            (gates[blocks].at, gates[blocks].back) = (block.entry as u32, block.back.bits().into());
            blocks += 1;
        }

        // The last block has the lowest digit, so the path is written from its end.
        let mut first_letter = letters.len();
        for gate in gates[..blocks].iter().rev() {
            let mut outline = Outline::block(gate.at as usize, Ways::from_bits(gate.back as u8));
            outline.gather(board, self.scratch)?;
            let block = outline.on(board);
            let moves = match block.bridge() {
                Some(way) => {
                    letters[0] = way.letter();
                    self.meter.pass_move();
                    1
                }
                None => self.within(&block, |walk| {
                    walk.count(None)?;
                    if walk.total.as_count().is_zero() {
                        return Err(Error::NoSuchPath);
                    }
                    rest.divide(&walk.total, &mut digit);
                    let index = &mut digit;
                    run_in_block(walk, &mut Errand::Find { index, letters })
                })?,
            };
            outline.release(board);
            first_letter -= moves;
            letters.copy_within(..moves, first_letter);
        }
        letters.copy_within(first_letter.., 0);
        let is_used_up = rest.limbs().is_empty();
        is_used_up
            .then_some(letters.len() - first_letter)
            .ok_or(Error::NoSuchPath)
    }

    fn place(
        &mut self,
        problem: &mut Problem<'_>,
        result: &mut Natural<'_>,
        whole_path: &[u8],
    ) -> Result<usize, Error> {
        let index = &mut Natural::take(&mut self.scratch, self.conditions.cells)?;
        let (mut chain, mut rest) = (Chain::new(self.conditions.start), whole_path);
        while let Some(block) = chain.next(&mut problem.board, self.scratch)? {
            let (mut at, mut moves) = (block.entry, 0);
            while !block.is_exit(at) {
                at = block.board.after(at, Move::from_own_letter(rest[moves]));
                moves += 1;
            }
            let path;
            (path, rest) = rest.split_at(moves);
            if block.bridge().is_some() {
                self.meter.pass_move();
                continue;
            }
            self.within(&block, |walk| {
                if !index.limbs().is_empty() {
                    walk.count(None)?;
                    index.multiply(walk.total.limbs());
                }
                run_in_block(walk, &mut Errand::Place { index, path })
            })?;
        }
        result.set(index.limbs());
        Ok(whole_path.len())
    }

    /// Lets `work` walk a copy of a block, whose exits are goals.
    fn within(
        &mut self,
        block: &Region<'_>,
        work: impl FnOnce(&mut Walk<'_, '_>) -> Result<usize, Error>,
    ) -> Result<usize, Error> {
        let mut conditions = Conditions {
            cells: block.rows() * block.columns(),
            columns: block.columns(),
            ..self.conditions
        };
        let mut scratch = &mut *self.scratch;
        let mut board = conditions.board(take(&mut scratch, conditions.cells)?);
        conditions.start = block.copy_to(&mut board);
        let problem = &mut Problem { board, conditions };
        work(&mut Walk::new(
            problem,
            self.total.lend(),
            scratch,
            self.meter,
        )?)
    }
}

fn run_in_block(walk: &mut Walk<'_, '_>, errand: &mut Errand<'_, '_>) -> Result<usize, Error> {
    let mut saved = Saved::if_worthwhile(walk)?;
    walk.run(
        errand,
        saved.as_mut().map(|saved| saved as &mut dyn Shortcut),
    )
}
