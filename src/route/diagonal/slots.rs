//! Where the search keeps its costs: a *slot* for each pose, in a *block* for each cell that it reaches.
//!
//! ```text
//! | a word for each cell | split slots | blocks of 2 and 3 sides -> ...  free  ... <- blocks of 4 sides |
//! ```
//!
//! A cell's word has its passages and the number of its block. A block's first word has a bit for each
//! slot whose cost is yet to be passed on, and above those the next cell in the queue. A corridor has
//! one line, a cell with three passages three, and an open cell six. A line has a slot for each
//! direction in wide words, and one for both in narrow words, unless one direction has been *split* off.

use arrayvec::ArrayVec;

use super::pose::{LINES, Pose};
use crate::problem::Ways;
use crate::route::grid::{WAYS_BITS, ways_in};
use crate::route::words::Width;

/// A narrow word has ten bits left for the next cell in the queue.
pub(crate) const MOST_NARROW_CELLS: usize = 1 << (u16::BITS as usize - LINES);

/// The poses that can have a slot of their own in narrow words.
const MOST_SPLITS: usize = 8;

const NO_CELL: usize = usize::MAX;

/// The slots of an open cell.
#[inline(always)]
pub(super) const fn most_slots(is_wide: bool) -> usize {
    LINES << is_wide as u8
}

/// The words that the cells and the blocks of any maze of this size can take, and a route of up to
/// about four times its rows and columns. A longer one needs walls, which make blocks smaller.
pub(crate) const fn most_words(rows: usize, columns: usize, is_wide: bool) -> usize {
    let inner = rows.saturating_sub(2) * columns.saturating_sub(2);
    let outer = rows * columns - inner;
    let route = 2 * (rows + columns) - 4;
    1 + MOST_SPLITS + route + inner * (2 + most_slots(is_wide)) + outer * (1 + (4 << is_wide as u8))
}

/// A pose's bit in the first word of a block, and its slot in an open cell.
#[inline(always)]
pub(super) fn bit_of(pose: Pose, is_wide: bool) -> usize {
    pose.number() >> !is_wide as u8
}

/// Where a cell's block begins among this many `words`, and the slot there with this `bit`.
#[inline(always)]
pub(super) fn locate(word: u32, bit: usize, words: usize, is_wide: bool) -> Option<(usize, usize)> {
    let (number, ways) = ((word >> WAYS_BITS) as usize, ways_in(word));
    let block = match number {
        0 => return None,
        _ if ways == Ways::ALL => words - number * (1 + most_slots(is_wide)),
        _ => 2 * number,
    };
    Some((block, block + 1 + slot_in(ways, bit, is_wide)))
}

/// The slot with this `bit` among those of a cell with these passages.
#[inline(always)]
pub(super) fn slot_in(ways: Ways, bit: usize, is_wide: bool) -> usize {
    if ways == Ways::ALL {
        bit
    } else if ways.len() == 2 {
        bit & usize::from(is_wide)
    } else {
        bit.checked_sub(most_slots(is_wide) / 2).unwrap_or(bit)
    }
}

/// The poses that are split off. Their slots are the first after the cells.
#[derive(Default)]
pub(super) struct Splits(ArrayVec<u16, MOST_SPLITS>);

impl Splits {
    #[inline(always)]
    fn key(pose: Pose) -> u16 {
        (pose.at << 4 | pose.number()) as u16
    }

    /// Returns whether there was room.
    pub(super) fn add(&mut self, pose: Pose) -> bool {
        self.0.try_push(Self::key(pose)).is_ok()
    }

    pub(super) fn slots(cells: usize) -> core::ops::Range<usize> {
        cells..cells + MOST_SPLITS
    }

    /// The slot of a pose whose line has the `shared` one.
    #[inline(always)]
    pub(super) fn slot(&self, pose: Pose, shared: usize, cells: usize) -> usize {
        match self.0.is_empty() {
            true => shared,
            false => self.find(pose).map_or(shared, |index| cells + index),
        }
    }

    #[inline(never)]
    fn find(&self, pose: Pose) -> Option<usize> {
        self.0.iter().position(|&key| key == Self::key(pose))
    }
}

/// The words that no block has, and the queue of the cells that have costs to pass on.
pub(super) struct Blocks {
    pub(super) free: usize,
    pub(super) end: usize,
    open_cells: usize,
    first: usize,
    /// The block of the last cell in the queue.
    last: usize,
}

impl Blocks {
    #[inline(always)]
    pub(super) fn new(cells: usize, words: usize) -> Self {
        Self {
            free: Splits::slots(cells).end.next_multiple_of(2),
            end: words,
            open_cells: 0,
            first: NO_CELL,
            last: 0,
        }
    }

    /// Gives a cell with these `ways` a block, if there is room, in which no slot has a cost.
    #[inline(always)]
    pub(super) fn add<W: Width>(
        &mut self,
        words: &mut [W],
        at: usize,
        ways: Ways,
    ) -> Option<usize> {
        let (block, end, number);
        if ways == Ways::ALL {
            end = self.end;
            block = end
                .checked_sub(1 + most_slots(W::IS_WIDE))
                .filter(|&block| block >= self.free)?;
            self.end = block;
            self.open_cells += 1;
            number = self.open_cells;
        } else {
            block = self.free;
            end = Some(block + ((2 * ways.len() - 2) << W::IS_WIDE as u8))
                .filter(|&end| end <= self.end)?;
            self.free = end;
            number = block / 2;
        }
        let (marks, slots) = words.get_mut(..end)?.split_at_mut_checked(block + 1)?;
        *marks.last_mut()? = W::cut(0);
        for slot in slots {
            *slot = W::cut(W::MOST);
        }
        words[at] = W::cut((number as u32) << WAYS_BITS | u32::from(ways.bits()));
        Some(block)
    }

    /// Notes that the slot with this `bit` has a cost to pass on.
    #[inline(always)]
    pub(super) fn queue<W: Width>(&mut self, words: &mut [W], at: usize, block: usize, bit: usize) {
        let marks: u32 = words[block].into();
        words[block] = W::cut(marks | 1 << bit);
        if marks == 0 {
            let last = core::mem::replace(&mut self.last, block);
            if self.first == NO_CELL {
                self.first = at;
            } else {
                words[last] = W::cut(words[last].into() | (at as u32) << most_slots(W::IS_WIDE));
            }
        }
    }

    /// The first cell of the queue, and the bit and the place of one slot that it has to pass on.
    #[inline(always)]
    pub(super) fn next<W: Width>(&mut self, words: &mut [W]) -> Option<(usize, usize, usize)> {
        let at = self.first;
        let word = (*words.get(at)?).into();
        let (block, _) = locate(word, 0, words.len(), W::IS_WIDE)?;
        let (marks, most): (u32, _) = (words[block].into(), most_slots(W::IS_WIDE));
        let mut rest = marks & marks.wrapping_sub(1);
        let (mut bit, mut lowest) = (0, marks ^ rest);
        while lowest > 0b100 {
            bit += 3;
            lowest >>= 3;
        }
        bit += lowest as usize / 2;
        if rest % (1 << most) == 0 {
            self.first = if block == self.last {
                NO_CELL
            } else {
                (rest >> most) as usize
            };
            rest = 0;
        }
        words[block] = W::cut(rest);
        Some((at, bit, block + 1 + slot_in(ways_in(word), bit, W::IS_WIDE)))
    }
}
