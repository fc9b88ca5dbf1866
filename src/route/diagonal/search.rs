//! Works back from the goals, and gives each pose the least cost of a route that begins a run there.
//!
//! The plain method is Bellman and Ford's: a slot whose cost has fallen waits in a queue, and then
//! offers it through each bend to every cell of the run beyond. It has two manners:
//!
//! - *Frugal*, where the workspace may be too small: a pose that no bend can follow gets no slot.
//! - *Quick*: a run stops at a slot that is so cheap that the run which filled it does at least as
//!   well from there on. In narrow words that run may have come the other way, so each run that
//!   fills a slot is also offered backwards from its first cell.

use super::costs::{DiagonalRates, Tables};
use super::pose::{Bend, Pose, Walker};
use super::slots::{Blocks, Splits, bit_of, locate};
use crate::Move;
use crate::problem::Ways;
use crate::route::grid::{Strides, ways_in};
use crate::route::words::Width;

/// What lasts from one step to the next, beside the words.
#[repr(C)]
pub(super) struct Search {
    pub(super) is_frugal: bool,
    /// Whether a cost has been left out because no word holds it, or because no block was free.
    pub(super) has_overflowed: bool,
    pub(super) is_full: bool,
    pub(super) start: usize,
    pub(super) cells: usize,
    pub(super) blocks: Blocks,
    pub(super) splits: Splits,
    pub(super) rates: DiagonalRates,
}

impl Search {
    /// The slot of a pose whose line has the `shared` one.
    #[inline(always)]
    pub(super) fn slot(&self, pose: Pose, shared: usize) -> usize {
        self.splits.slot(pose, shared, self.cells)
    }
}

#[repr(C)]
pub(super) struct Step<'s, W> {
    pub(super) backward: Ways,
    pub(super) words: &'s mut [W],
    pub(super) search: &'s mut Search,
    pub(super) tables: &'s Tables<'s>,
    pub(super) strides: &'s Strides,
    /// Of the run that is being left.
    pub(super) cost: u32,
}

impl<W: Width> Step<'_, W> {
    /// Offers the straights that end on a goal with these passages.
    pub(super) fn leave_goal(&mut self, at: usize, ways: Ways) {
        for direction in ways & self.backward {
            let goal = Pose::new(at, direction, direction);
            self.offer(goal, 0, false);
            self.cost = self.search.rates.run(self.tables, false).next_cost();
            self.pass_on(goal);
        }
    }

    /// Passes on the cost of one slot that waits, if any does.
    pub(super) fn pass_on_next(&mut self) -> Option<()> {
        let (at, bit) = self.search.blocks.next(self.words)?;
        let (_, slot) = locate(self.words[at].into(), bit, self.words.len(), W::IS_WIDE)?;
        let directions = if W::IS_WIDE { 1 } else { 2 };
        for number in bit * directions..(bit + 1) * directions {
            let last = Pose::with_number(at, number);
            self.cost = self.words[self.search.slot(last, slot)].into();
            if W::IS_WIDE || self.cost != u16::MAX.into() && self.can_end_in(last) {
                self.pass_on(last);
            }
        }
        Some(())
    }

    /// The cost of a shared slot may be for the other direction, in which alone a diagonal has two cells.
    #[inline(always)]
    fn can_end_in(&self, last: Pose) -> bool {
        let before = self.strides.after(last.at, last.entry.reverse());
        !last.is_diagonal() || ways_in(self.words[before].into()).has(last.exit.reverse())
    }

    #[inline(never)]
    fn pass_on(&mut self, last: Pose) {
        if self.backward.has(last.exit) {
            self.take_bends(last);
        }
    }

    /// Offers the run from `pose` on, which has cost `before` until then. That cell itself gets it
    /// only if it `is_new`. Tells whether any cost has fallen.
    #[inline(never)]
    fn offer(&mut self, mut pose: Pose, before: u32, mut is_new: bool) -> bool {
        let slope = self.search.rates.slopes[usize::from(pose.is_diagonal())];
        let mut costs = self.search.rates.run(self.tables, pose.is_diagonal());
        let mut cost = before.saturating_add(costs.next_cost());
        let (mut too_cheap, mut has_lowered) = (cost, false);
        loop {
            if cost >= W::cut(u32::MAX).into() {
                self.search.has_overflowed = true;
                return has_lowered;
            }
            let (next, exits) = self.look(pose.at, pose.exit);
            let mut word: u32 = self.words[pose.at].into();
            let is_frugal = self.search.is_frugal;
            if is_new
                && (!is_frugal
                    || exits & pose.bending_exits() != Ways::NONE
                    || next == self.search.start)
            {
                let bit = bit_of(pose, W::IS_WIDE);
                let (block, slot) = loop {
                    match locate(word, bit, self.words.len(), W::IS_WIDE) {
                        Some(place) => break place,
                        None => match self.search.blocks.add(self.words, pose.at) {
                            Some(with_block) => word = with_block,
                            None => return core::mem::replace(&mut self.search.is_full, true),
                        },
                    }
                };
                let slot = self.search.slot(pose, slot);
                let old: u32 = self.words[slot].into();
                if cost < old {
                    self.words[slot] = W::cut(cost);
                    self.search.blocks.queue(self.words, pose.at, block, bit);
                    has_lowered = true;
                } else if !is_frugal && old.saturating_add(slope.dents) <= too_cheap {
                    return has_lowered;
                }
            }
            if !exits.has(pose.entry) {
                return has_lowered;
            }
            (pose, is_new) = (pose.onwards(next), true);
            cost = before.saturating_add(costs.next_cost());
            too_cheap = too_cheap.saturating_add(slope.last_increase);
        }
    }
}

impl<W: Width> Walker for Step<'_, W> {
    #[inline(always)]
    fn look(&self, at: usize, direction: Move) -> (usize, Ways) {
        let next = self.strides.after(at, direction);
        (next, ways_in(self.words[next].into()) & self.backward)
    }

    #[inline(always)]
    fn can_go_straight(&self, exits: Ways, direction: Move) -> bool {
        exits.has(direction)
    }

    #[inline(never)]
    fn take(&mut self, bend: Bend, _: Move, mut first: Pose) {
        // A diagonal has two cells at least.
        if first.is_diagonal() {
            first = first.onwards(self.strides.after(first.at, first.exit));
        }
        let before = self.cost.saturating_add(self.search.rates.bend(bend));
        if self.offer(first, before, true)
            && !W::IS_WIDE
            && !self.search.is_frugal
            && self.backward == Ways::ALL
        {
            self.offer(first.reversed(), before, false);
        }
    }
}
