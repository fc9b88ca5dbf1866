//! A path's index in a large maze, block by block.
//!
//! A path is one path through each block of the chain, and the earlier blocks decide its place
//! first. So the indices within the blocks are the digits of its index, and the blocks' counts are
//! their bases. Each block is cut out onto a board of its own, and so a fork costs a count of its
//! block, and not one of the maze.

use super::chain::Bench;
use super::number::Natural;
use super::walk::Walk;
use crate::grid::marks::GATE;
use crate::grid::{Board, Region, Ways};
use crate::rules::MoveRange;
use crate::workspace::{record, take, take_words};
use crate::{Error, Move};

/// A smaller maze is quick to count as a whole.
const LEAST_CELLS: usize = 4096;

pub(super) fn are_worthwhile(walk: &Walk<'_>, bench: &Bench<'_, '_>) -> bool {
    // Bounds on the moves tie the blocks together.
    walk.is_pruned && walk.board.end() >= LEAST_CELLS && bench.rules.moves == MoveRange::ANY
}

record! {
    /// Where a block begins.
    struct Gate {
        at: u32,
        /// The bits of its passages into the block before.
        back: u32,
    }
}

/// Writes the path with `index` paths before it through a pruned board, and gives its length.
pub(super) fn nth(
    board: &mut Board<'_>,
    start: usize,
    index: &mut Natural<'_>,
    letters: &mut [u8],
    bench: &mut Bench<'_, '_>,
) -> Result<usize, Error> {
    // A required cell in a dead end is in no block.
    let mut whole = Region::whole(start);
    bench
        .find_region(board, &mut whole)?
        .ok_or(Error::NoSuchPath)?;
    whole.release(board);
    let gates = (0..board.end())
        .filter(|&at| at != start && board.is(at, GATE))
        .count();
    let gates: &mut [Gate] = take_words(&mut bench.scratch, gates + 1)?;
    let mut digit = Natural::take(&mut bench.scratch, board.end())?;
    let mut block = Region::block(start, Ways::NONE);
    for gate in &mut *gates {
        (gate.at, gate.back) = (block.entry as u32, block.back.bits().into());
        block.gather(board, bench.scratch)?;
        block.next_block(board);
    }

    // The last block has the lowest digit, so the path is written from its end.
    let mut first_letter = letters.len();
    for gate in gates.iter().rev() {
        let mut block = Region::block(gate.at as usize, Ways::from_bits(gate.back as u8));
        block.gather(board, bench.scratch)?;
        let moves = if let Some(way) = only_way(board, &block) {
            block.release(board);
            letters[0] = way.letter();
            bench.meter.pass_move();
            1
        } else {
            within(board, &block, bench, |walk, bench| {
                walk.count_all(bench)?;
                if bench.total.as_count().is_zero() {
                    return Err(Error::NoSuchPath);
                }
                index.divide(&bench.total, &mut digit);
                walk.skip_corridors(bench)?;
                walk.nth(&mut digit, letters, bench)
            })?
        };
        first_letter -= moves;
        letters.copy_within(..moves, first_letter);
    }
    letters.copy_within(first_letter.., 0);
    if index.limbs().is_empty() {
        Ok(letters.len() - first_letter)
    } else {
        Err(Error::NoSuchPath)
    }
}

/// Makes `index`, which is zero, the number of paths before a checked `path` through a pruned board.
pub(super) fn index_of(
    board: &mut Board<'_>,
    start: usize,
    mut path: &[u8],
    index: &mut Natural<'_>,
    bench: &mut Bench<'_, '_>,
) -> Result<(), Error> {
    let mut block = Region::block(start, Ways::NONE);
    while !path.is_empty() {
        block.gather(board, bench.scratch)?;
        let (mut at, mut moves) = (block.entry, 0);
        while !block.is_exit(board, at) {
            at = board.after(at, Move::from_own_letter(path[moves]));
            moves += 1;
        }
        let back = Region::passages(board, at);
        if only_way(board, &block).is_some() {
            block.release(board);
            bench.meter.pass_move();
        } else {
            within(board, &block, bench, |walk, bench| {
                if !index.limbs().is_empty() {
                    walk.count_all(bench)?;
                    index.multiply(bench.total.limbs());
                }
                walk.skip_corridors(bench)?;
                walk.index_of(&path[..moves], index, bench)
            })?;
        }
        block = Region::block(at, back);
        path = &path[moves..];
    }
    Ok(())
}

/// The move through a block of two cells.
fn only_way(board: &Board<'_>, block: &Region) -> Option<Move> {
    Region::passages(board, block.entry)
        .next()
        .filter(|_| block.cells == 2)
}

/// Releases a gathered block, and lets `work` walk a copy of it whose exits are goals.
fn within<T>(
    board: &mut Board<'_>,
    block: &Region,
    bench: &mut Bench<'_, '_>,
    work: impl FnOnce(&mut Walk<'_>, &mut Bench<'_, '_>) -> Result<T, Error>,
) -> Result<T, Error> {
    bench.lend(|bench| {
        let cells = block.rows() * block.columns();
        let walk = take(&mut bench.scratch, 2 * cells).map(|bytes| {
            let (bytes, spare) = bytes.split_at_mut(cells);
            let mut copy = Board::new(bytes, block.columns());
            let start = block.copy_to(board, &mut copy);
            Walk::new(copy, Board::new(spare, block.columns()), start)
        });
        block.release(board);
        work(&mut walk?, bench)
    })
}
