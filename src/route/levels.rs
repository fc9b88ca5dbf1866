//! What a distance map keeps for each cell: its passages, and a *level*.
//!
//! | Level | The cell |
//! | --- | --- |
//! | 0 | is a goal |
//! | below `cells` | is so many moves from a goal |
//! | `cells` | is *far*: no way to a goal is known |
//! | above | waits in a queue, and the rest of its level is the next cell there |
//!
//! A waiting cell has no distance, so the queues take no room, and it compares as far.

use crate::problem::Ways;
use crate::workspace::{take, words};
use crate::{Error, MAX_SIDE};

const WAYS_BITS: u32 = 4;
/// With more cells, a level and the passages do not fit 16 bits.
const MOST_NARROW_CELLS: usize = (1 << (u16::BITS - WAYS_BITS - 1)) - 1;

/// One of the two arrays is empty.
pub(super) struct Levels<'w> {
    narrow: &'w mut [u16],
    wide: &'w mut [u32],
}

const fn is_wide(cells: usize) -> bool {
    MAX_SIDE * MAX_SIDE > MOST_NARROW_CELLS && cells > MOST_NARROW_CELLS
}

impl<'w> Levels<'w> {
    /// At any alignment.
    pub(super) const fn bytes(cells: usize) -> usize {
        if is_wide(cells) {
            4 * cells + 3
        } else {
            2 * cells + 1
        }
    }

    #[inline(always)]
    pub(super) fn take(mut workspace: &'w mut [u8], cells: usize) -> Result<Self, Error> {
        let room = take(&mut workspace, Self::bytes(cells))?;
        let (narrow, wide): (&mut [_], &mut [_]) = if is_wide(cells) {
            (&mut [], words(room))
        } else {
            (words(room), &mut [])
        };
        Ok(Self { narrow, wide })
    }

    pub(super) fn get(&self, at: usize) -> Entry {
        match self.narrow.get(at) {
            Some(&word) => Entry(word.into()),
            None => Entry(self.wide[at] as usize),
        }
    }

    pub(super) fn set(&mut self, at: usize, entry: Entry) {
        match self.narrow.get_mut(at) {
            Some(word) => *word = entry.0 as u16,
            None => self.wide[at] = entry.0 as u32,
        }
    }

    pub(super) fn set_level(&mut self, at: usize, level: usize) {
        self.set(at, Entry::new(level, self.get(at).ways()));
    }
}

/// A cell's level and passages.
#[derive(Clone, Copy)]
pub(super) struct Entry(usize);

impl Entry {
    #[inline(always)]
    pub(super) fn new(level: usize, ways: Ways) -> Self {
        Self(level << WAYS_BITS | usize::from(ways.bits()))
    }

    #[inline(always)]
    pub(super) fn level(self) -> usize {
        self.0 >> WAYS_BITS
    }

    #[inline(always)]
    pub(super) fn ways(self) -> Ways {
        Ways::from_bits(self.0 as u8)
    }

    #[inline(always)]
    pub(super) fn toggled(self, ways: Ways) -> Self {
        Self(self.0 ^ usize::from(ways.bits()))
    }
}
