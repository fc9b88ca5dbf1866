//! A path's index in a large maze, block by block.
//!
//! A path is one path through each block of the chain, and the earlier blocks decide its place
//! first. So the indices within the blocks are the digits of its index, and the blocks' counts are
//! their bases. Each block is cut out onto a board of its own, and so a fork costs a count of its
//! block, and not one of the maze.

use super::cursor;
use crate::count::loaded::ProblemKind;
use crate::count::number::Natural;
use crate::count::prefix::IndexQuery;
use crate::count::question::total;
use crate::count::tally::sums::Exact;
use crate::count::workspace::Workspace;
use crate::problem::marks::GATE;
use crate::problem::{Conditions, Outline, Problem, Region, Ways};
use crate::workspace::{take, take_words};
use crate::{Error, Move};

/// Answers a query on a pruned board. It works on copies, so a failure changes neither the query nor the problem.
pub(super) fn run(
    query: &mut IndexQuery<'_, '_>,
    letters: &mut [u8],
    problem: &Problem<'_>,
    mut work: Workspace<'_, '_>,
) -> Result<usize, Error> {
    let problem = &mut problem.copy_to(take(&mut work.bytes, problem.board.end())?);
    let index = &mut Natural::take(&mut work.bytes, problem.board.end())?;
    index.set(query.index.limbs());
    let moves = match query.path {
        None => find(problem, index, letters, work),
        Some(path) => place(problem, index, path, work),
    }?;
    query.index.set(index.limbs());
    Ok(moves)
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
            work.context.pass_move();
            1
        } else {
            let work = &mut work.reborrow();
            let (mut problem, mut query) =
                cut_out(&block.on(board), conditions, None, &mut work.bytes)?;
            if !index.limbs().is_empty() {
                count(&problem, &mut query.count, work)?;
                if query.count.as_count().is_zero() {
                    return Err(Error::NoSuchPath);
                }
                index.divide(&query.count, &mut query.index);
            }
            cursor::descend(&mut query, letters, &mut problem, work)?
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
            work.context.pass_move();
            continue;
        }
        let work = &mut work.reborrow();
        let (mut problem, mut query) = cut_out(
            &block,
            conditions,
            Some(&path[first..moves]),
            &mut work.bytes,
        )?;
        if !index.limbs().is_empty() {
            count(&problem, &mut query.count, work)?;
            index.multiply(query.count.limbs());
        }
        cursor::descend(&mut query, &mut [], &mut problem, work)?;
        index.add(query.index.limbs());
    }
    Ok(moves)
}

/// Makes a block a problem of its own, whose goals are its exits, and a query about it.
fn cut_out<'p, 'w>(
    block: &Region<'_>,
    conditions: &Conditions,
    path: Option<&'p [u8]>,
    bytes: &mut &'w mut [u8],
) -> Result<(Problem<'w>, IndexQuery<'p, 'w>), Error> {
    let (cells, columns) = (block.rows() * block.columns(), block.columns());
    let mut problem = Problem::take(
        Conditions {
            cells,
            columns,
            ..*conditions
        },
        bytes,
    )?;
    problem.conditions.start = block.copy_to(&mut problem.board);
    // A remainder needs a limb more than its divisor.
    let index = Natural::take(bytes, cells + 32)?;
    let count = total::number(&problem, bytes)?;
    Ok((problem, IndexQuery { path, index, count }))
}

fn count(
    problem: &Problem<'_>,
    count: &mut Natural<'_>,
    work: &mut Workspace<'_, '_>,
) -> Result<(), Error> {
    let work = &mut work.reborrow();
    let copy = &mut problem.copy_to(take(&mut work.bytes, problem.board.end())?);
    total::count(count, Exact::default(), copy, ProblemKind::PLAIN, work)
}
