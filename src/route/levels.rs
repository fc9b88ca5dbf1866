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

use crate::Error;
use crate::grid::Ways;
use crate::workspace::take_words;

const WAYS_BITS: u32 = 4;
/// With more cells, a level and the passages do not fit 16 bits.
const MOST_NARROW_CELLS: usize = (1 << (u16::BITS - WAYS_BITS - 1)) - 1;

pub(super) struct Levels<'w> {
    low: &'w mut [u16],
    /// Empty in a maze with few cells.
    high: &'w mut [u16],
}

impl<'w> Levels<'w> {
    const fn words(cells: usize) -> usize {
        cells << (cells > MOST_NARROW_CELLS) as u32
    }

    /// At any alignment.
    pub(super) const fn bytes(cells: usize) -> usize {
        2 * Self::words(cells) + 1
    }

    #[inline(always)]
    pub(super) fn carve(mut workspace: &'w mut [u8], cells: usize) -> Result<Self, Error> {
        let (low, high) = take_words(&mut workspace, Self::words(cells))?.split_at_mut(cells);
        Ok(Self { low, high })
    }

    #[inline(always)]
    pub(super) fn far(&self) -> usize {
        self.low.len()
    }

    #[inline(always)]
    pub(super) fn ways(&self, at: usize) -> Ways {
        Ways::from_bits(self.low[at] as u8)
    }

    #[inline(always)]
    pub(super) fn get(&self, at: usize) -> usize {
        let low = usize::from(self.low[at] >> WAYS_BITS);
        match self.high.get(at) {
            None => low,
            Some(&high) => low | usize::from(high) << (u16::BITS - WAYS_BITS),
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, at: usize, level: usize) {
        self.reset(at, self.ways(at), level);
    }

    #[inline(always)]
    pub(super) fn reset(&mut self, at: usize, ways: Ways, level: usize) {
        self.low[at] = (level << WAYS_BITS) as u16 | u16::from(ways.bits());
        if let Some(high) = self.high.get_mut(at) {
            *high = (level >> (u16::BITS - WAYS_BITS)) as u16;
        }
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, at: usize, ways: Ways) {
        self.low[at] ^= u16::from(ways.bits());
    }
}
