//! A path's index in a large maze, block by block.
//!
//! A path is one path through each block of the chain, and the earlier blocks decide its place
//! first. So the indices within the blocks are the digits of its index, and the blocks' counts are
//! their bases. Each block is cut out onto a board of its own, and so a fork costs a count of its
//! block, and not one of the maze.

use super::cursor;
use crate::count::number::Natural;
use crate::count::question::index::walk::{Errand, Walk};
use crate::count::workspace::Workspace;
use crate::problem::marks::{GATE, INSIDE};
use crate::problem::{Conditions, Outline, Problem, Region, Ways};
use crate::workspace::{take, take_words};
use crate::{Error, Move};

/// Runs the errand of a walk on a pruned board. If that fails, the walk is as it was.
pub(super) fn run(
    walk: &mut Walk<'_, '_, '_, '_>,
    errand: &mut Errand<'_>,
) -> Result<usize, Error> {
    let (problem, mut work) = (&mut *walk.problem, walk.work.reborrow());
    let index = &mut Natural::take(&mut work.bytes, problem.board.end())?;
    index.set(walk.index.limbs());
    let moves = match errand {
        Errand::Find(_, letters) => find(problem, index, letters, work),
        Errand::Place(path) => place(problem, index, path, work),
    };
    problem.board.unmark_all(0..problem.board.end(), INSIDE);
    moves.inspect(|_| walk.index.set(index.limbs()))
}

fn find(
    problem: &mut Problem<'_>,
    index: &mut Natural<'_>,
    letters: &mut [u8],
    mut work: Workspace<'_, '_>,
) -> Result<usize, Error> {
    // A required cell in a dead end is in no block.
    let chain = &mut Outline::whole(problem.conditions.start);
    if !problem.prune(chain, work.bytes)? {
        return Err(Error::NoSuchPath);
    }
    let Problem { board, conditions } = problem;
    // For each block, its entry and the bits of the passages from there into the block before.
    let gates = (0..board.end()).filter(|&at| board.is(at, GATE)).count();
    let (gates, mut blocks) = (take_words::<[u32; 2]>(&mut work.bytes, gates + 1)?, 0);
    chain.restart(board, conditions.start, true);
    while let Some(block) = chain.next(board, work.bytes)? {
        gates[blocks] = [block.entry as u32, block.back.bits().into()];
        blocks += 1;
    }

    // The last block has the lowest digit, so the path is written from its end.
    let mut first_letter = letters.len();
    for &[entry, back] in gates[..blocks].iter().rev() {
        let mut block = Outline::block(entry as usize, Ways::from_bits(back as u8));
        block.gather(board, work.bytes)?;
        let moves = if let Some(way) = block.on(board).bridge() {
            letters[0] = way.letter();
            work.meter.pass_move();
            1
        } else {
            within(&block.on(board), conditions, work.reborrow(), |walk| {
                if !index.limbs().is_empty() {
                    walk.count(None)?;
                    if walk.total.as_count().is_zero() {
                        return Err(Error::NoSuchPath);
                    }
                    index.divide(&walk.total, walk.index);
                }
                cursor::run(walk, &mut Errand::Find(&[], letters))
            })?
        };
        block.release(board);
        first_letter -= moves;
        letters.copy_within(..moves, first_letter);
    }
    letters.copy_within(first_letter.., 0);
    let moves = letters.len() - first_letter;
    index
        .limbs()
        .is_empty()
        .then_some(moves)
        .ok_or(Error::NoSuchPath)
}

fn place(
    problem: &mut Problem<'_>,
    index: &mut Natural<'_>,
    path: &[u8],
    mut work: Workspace<'_, '_>,
) -> Result<usize, Error> {
    let Problem { board, conditions } = problem;
    let (mut chain, mut moves) = (Outline::whole(conditions.start), 0);
    chain.restart(board, conditions.start, true);
    while let Some(block) = chain.next(board, work.bytes)? {
        let (mut at, first) = (block.entry, moves);
        while !block.is_exit(at) {
            at = block.board.after(at, Move::from_own_letter(path[moves]));
            moves += 1;
        }
        if block.bridge().is_some() {
            work.meter.pass_move();
            continue;
        }
        within(&block, conditions, work.reborrow(), |walk| {
            if !index.limbs().is_empty() {
                walk.count(None)?;
                index.multiply(walk.total.limbs());
            }
            let moves = cursor::run(walk, &mut Errand::Place(&path[first..moves]))?;
            index.add(walk.index.limbs());
            Ok(moves)
        })?;
    }
    Ok(moves)
}

/// Lets `errand` walk a copy of a block, whose exits are goals.
fn within(
    block: &Region<'_>,
    &(mut conditions): &Conditions,
    mut work: Workspace<'_, '_>,
    errand: impl FnOnce(&mut Walk<'_, '_, '_, '_>) -> Result<usize, Error>,
) -> Result<usize, Error> {
    (conditions.cells, conditions.columns) = (block.rows() * block.columns(), block.columns());
    let problem = &mut Problem::take(conditions, &mut work.bytes)?;
    problem.conditions.start = block.copy_to(&mut problem.board);
    let spare = take(&mut work.bytes, conditions.cells)?;
    // A remainder needs a limb more than its divisor.
    let index = &mut Natural::take(&mut work.bytes, conditions.cells + 32)?;
    errand(&mut Walk::new(problem, spare, index, work)?)
}
