//! A longest path, by one sweep.
//!
//! Of all the ways to get a frontier only the longest matters, so the tally is that way itself: its
//! moves, and a bit for each passage ahead of each stop so far. It takes no more tables than a
//! count does.

use super::chain::Bench;
use super::hashed::{Lengths, Sweep};
use super::plan::Stop;
use super::route;
use super::tally::{Link, Tally};
use crate::Error;
use crate::grid::marks::{GOAL, INSIDE};
use crate::grid::{Board, Region, Ways};
use crate::rules::MoveRange;
use crate::workspace::{take, words};

/// Where in a value the bits of a stop go. The first word is the moves plus one.
#[derive(Clone, Copy)]
struct Field {
    word: usize,
    shift: u32,
    bits: u32,
}

impl Field {
    const BEFORE_ALL: Self = Self {
        word: 1,
        shift: 0,
        bits: 0,
    };

    /// Moves on to the next stop. Its bits lie in one word, with room for all four.
    fn advance(&mut self, stop: &Stop) {
        self.shift += self.bits;
        self.bits = stop.ahead.into();
        if self.shift + 4 > u32::BITS {
            self.word += 1;
            self.shift = 0;
        }
    }
}

struct Longest {
    stop: Stop,
    field: Field,
}

impl Tally for Longest {
    fn words(&self) -> usize {
        self.field.word + 1
    }

    #[cfg_attr(roomy, inline(always))]
    fn pass_on(&mut self, from: &[u32], into: &mut [u32], link: Link) {
        let length = from[0] + self.stop.moves_of(link.taken);
        if length > into[0] {
            into[self.field.word] = 0;
            into.iter_mut()
                .zip(from)
                .for_each(|(into, &from)| *into = from);
            into[0] = length;
            into[self.field.word] |= u32::from(link.taken) << self.field.shift;
        }
    }
}

/// Writes a longest path and gives its length, if there is a path.
pub(super) fn find(
    board: &mut Board<'_>,
    start: usize,
    letters: &mut [u8],
    bench: &mut Bench<'_, '_>,
) -> Result<Option<usize>, Error> {
    if bench.allowed == Ways::DOWN_RIGHT {
        return Ok(find_down_right(board, start, letters));
    }
    let mut region = Region::whole(start);
    let Some(range) = bench.find_region(board, &mut region)? else {
        return Ok(None);
    };
    let mut drawing = Board::new(take(&mut bench.scratch, board.end())?, board.columns);
    let plan = bench.plan_one_sweep(board, &region)?;
    // If the longest path is too short, all are.
    let lengths = Lengths::to_tell(MoveRange { least: 0, ..range });

    let (mut sweep, room) = Sweep::new(board, &region, &plan, lengths, bench.scratch)?;
    let mut field = Field::BEFORE_ALL;
    while sweep.next_step(board, &region, &mut bench.meter) {
        let stop = sweep.step.stop;
        field.advance(&stop);
        sweep.advance(room, &mut Longest { stop, field }, &mut bench.meter)?;
    }
    let (table, room_words) = (sweep.table, room.len());

    // The same order again tells what the winner's bits stand for.
    let mut scratch = &mut *bench.scratch;
    let mut order = plan.order(board, &region, &mut scratch)?;
    let rest = words::<u32>(scratch);
    let room = &rest[rest.len() - room_words..];
    let values = (0..table.records).map(|index| table.shape.record(room, index).1);
    let Some(winner) = values
        .max_by_key(|value| value[0])
        .filter(|value| value[0] as usize > range.least)
    else {
        return Ok(None);
    };
    drawing.clear();
    field = Field::BEFORE_ALL;
    while let Some(stop) = order.next(board, &region) {
        field.advance(&stop);
        let taken = winner[field.word] >> field.shift & !(u32::MAX << field.bits);
        route::draw(&mut drawing, board, &stop, taken as u8);
    }
    Ok(Some(route::read(&mut drawing, start, letters)))
}

/// Going down and right, any path to the farthest goal that can be reached is a longest.
fn find_down_right(board: &mut Board<'_>, start: usize, letters: &mut [u8]) -> Option<usize> {
    let (columns, first) = (board.columns, start / board.columns + start % board.columns);
    let way_back = |board: &Board<'_>, at| {
        board
            .passages_to(at, INSIDE.present())
            .and(Ways::LEFT_UP)
            .next()
    };

    // `INSIDE` marks the cells that a path can reach and go on from.
    let mut farthest = None;
    for at in start..board.end() {
        if at != start && way_back(board, at).is_none() {
            continue;
        } else if board.is(at, GOAL) {
            farthest = farthest.max(Some((at / columns + at % columns - first, at)));
        } else {
            board.mark(at, INSIDE);
        }
    }
    let (moves, mut at) = farthest?;
    for letter in letters[..moves].iter_mut().rev() {
        let back = way_back(board, at)?;
        *letter = back.reverse().letter();
        at = board.after(at, back);
    }
    Some(moves)
}
