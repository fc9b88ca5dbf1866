//! Works back from the goals, and gives each pose the least cost of a route that begins a run there.
//!
//! The plain method is Bellman and Ford's: a slot whose cost has fallen waits in a queue, and then
//! offers it through each bend to every cell of the run beyond. It has two manners:
//!
//! - *Frugal*, where the workspace may be too small, and for runs in line with a pose that is split off:
//!   a cell gets no block until a bend can follow it.
//! - *Quick*: a run stops at a slot that is so cheap that the run which filled it does at least as
//!   well from there on. In narrow words that run may have come the other way, so each run that
//!   fills a slot is also offered backwards from its first cell.

use super::costs::{DiagonalRates, Tables};
use super::pose::{Bend, Pose, Poses, Walker};
use super::slots::{Blocks, Splits, bit_of, locate, slot_in};
use crate::Move;
use crate::problem::Ways;
use crate::route::grid::{Strides, ways_in};
use crate::route::words::Width;

/// What lasts from one step to the next, beside the words.
#[repr(C)]
pub(super) struct DiagonalSearch {
    /// The poses of the runs that are not quick.
    pub(super) frugal: Poses,
    /// Whether a cost has been left out because no word holds it.
    pub(super) has_overflowed: bool,
    /// Whether a block, or the route, has found no room.
    pub(super) is_full: bool,
    pub(super) start: usize,
    pub(super) cells: usize,
    pub(super) blocks: Blocks,
    pub(super) splits: Splits,
    pub(super) rates: DiagonalRates,
    #[cfg(roomy)]
    pub(super) aim: super::aim::Aim,
}

impl DiagonalSearch {
    /// The slot of a pose whose line has the `shared` one.
    #[inline(always)]
    pub(super) fn slot(&self, pose: Pose, shared: usize) -> usize {
        self.splits.slot(pose, shared, self.cells)
    }
}

#[repr(C)]
pub(super) struct SearchStep<'s, W> {
    pub(super) strides: Strides,
    pub(super) backward: Ways,
    pub(super) words: &'s mut [W],
    pub(super) search: &'s mut DiagonalSearch,
    pub(super) tables: &'s Tables<'s>,
    /// The cost of the run that a bend is leaving.
    pub(super) cost: u32,
}

impl<W: Width> SearchStep<'_, W> {
    /// Offers the straights that end on a goal with these passages.
    pub(super) fn leave_goal(&mut self, at: usize, ways: Ways) {
        for direction in ways & self.backward {
            let goal = Pose::new(at, direction, direction);
            self.cost = self.search.rates.slopes[0].first;
            self.offer_beyond(goal, self.cost);
            self.take_bends(goal);
        }
    }

    /// Passes on the cost of one slot that waits, if any does.
    #[inline(always)]
    pub(super) fn pass_on_next(&mut self) -> Option<()> {
        let (at, bit, slot) = self.search.blocks.next(self.words)?;
        let last = Pose::with_number(at, bit << !W::IS_WIDE as u8);
        self.pass_on_slot(last, slot);
        if !W::IS_WIDE {
            self.pass_on_slot(last.reversed(), slot);
        }
        Some(())
    }

    #[inline(always)]
    fn pass_on_slot(&mut self, last: Pose, shared: usize) {
        let (_, exits) = self.look(last.at, last.exit());
        if exits & last.bending_exits() != Ways::NONE {
            self.bend_from(last, shared);
        }
    }

    #[inline(never)]
    fn bend_from(&mut self, last: Pose, shared: usize) {
        if !W::IS_WIDE && last.is_diagonal() {
            // A shared cost may be for the other direction, in which alone a diagonal has two cells.
            let ways = self.ways(self.strides.after(last.at, last.entry().reverse()));
            if !ways.has(last.exit().reverse()) {
                return;
            }
        }
        self.cost = self.words[self.search.slot(last, shared)].into();
        #[cfg(roomy)]
        if W::IS_WIDE && self.search.aim.rules_out(last.at, self.cost) {
            return;
        }
        if self.cost != W::MOST && self.backward.has(last.exit()) {
            self.take_bends(last);
        }
    }

    #[inline(always)]
    fn ways(&self, at: usize) -> Ways {
        ways_in(self.words[at].into())
    }

    /// Offers a cost to one pose, and returns the one that it had.
    #[inline(never)]
    fn offer(&mut self, pose: Pose, cost: u32) -> u32 {
        let (word, bit) = (self.words[pose.at].into(), bit_of(pose, W::IS_WIDE));
        let Some((block, shared)) = locate(word, bit, self.words.len(), W::IS_WIDE) else {
            return self.offer_to_new_cell(pose, cost);
        };
        let slot = &mut self.words[self.search.slot(pose, shared)];
        let old = (*slot).into();
        if cost < old {
            *slot = W::cut(cost);
            self.search.blocks.queue(self.words, pose.at, block, bit);
        } else if old == W::MOST {
            self.search.has_overflowed = true;
        }
        old
    }

    /// A cell gets its block once a bend can follow: in a quick run in narrow words, in either direction.
    #[inline(never)]
    fn offer_to_new_cell(&mut self, pose: Pose, cost: u32) -> u32 {
        if self.can_bend(pose)
            || !W::IS_WIDE && !self.search.frugal.has(pose) && self.can_bend(pose.reversed())
        {
            let ways = self.ways(pose.at);
            match self.search.blocks.add(self.words, pose.at, ways) {
                Some(block) if cost < W::MOST => {
                    let bit = bit_of(pose, W::IS_WIDE);
                    let slot = self
                        .search
                        .slot(pose, block + 1 + slot_in(ways, bit, W::IS_WIDE));
                    self.words[slot] = W::cut(cost);
                    self.search.blocks.queue(self.words, pose.at, block, bit);
                }
                Some(_) => self.search.has_overflowed = true,
                None => self.search.is_full = true,
            }
        }
        u32::MAX
    }

    /// The start counts as a straight, whatever its passages are.
    #[inline(always)]
    fn can_bend(&self, pose: Pose) -> bool {
        let (next, exits) = self.look(pose.at, pose.exit());
        exits & pose.bending_exits() != Ways::NONE || next == self.search.start
    }

    /// Offers a run to each cell after the `pose` in which it costs `first`. Returns whether any may have
    /// taken it.
    #[inline(always)]
    fn offer_beyond(&mut self, pose: Pose, first: u32) -> bool {
        let (next, exits) = self.look(pose.at, pose.exit());
        exits.has(pose.entry()) && self.offer_rest(pose.onwards(next), first)
    }

    #[inline(never)]
    fn offer_rest(&mut self, mut pose: Pose, first: u32) -> bool {
        let slope = self.search.rates.slopes[usize::from(pose.is_diagonal())];
        let mut costs = self.search.rates.run(self.tables, pose.is_diagonal());
        let before = first.saturating_sub(costs.next_cost());
        let mut line = first;
        let mut is_taken = false;
        loop {
            line = line.saturating_add(slope.last_increase);
            let cost = before.saturating_add(costs.next_cost());
            let old = self.offer(pose, cost);
            is_taken |= cost < old;
            let (next, exits) = self.look(pose.at, pose.exit());
            if !exits.has(pose.entry()) || self.is_beaten(pose, old, line, slope.dents) {
                return is_taken;
            }
            pose = pose.onwards(next);
        }
    }

    /// Whether a run can stop at a slot that has the cost `old`. `line` is what the run would cost if each cell
    /// after the first added the table's last increase. A longer run can gain at most the table's `dents` on that.
    #[inline(always)]
    fn is_beaten(&self, pose: Pose, old: u32, line: u32, dents: u32) -> bool {
        old <= line && line - old >= dents && !self.search.frugal.has(pose)
    }
}

impl<W: Width> Walker for SearchStep<'_, W> {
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
    fn take(&mut self, bend: Bend, mut first: Pose) {
        let mut slope = &self.search.rates.slopes[0];
        // A diagonal has two cells at least.
        if first.is_diagonal() {
            first = first.onwards(self.strides.after(first.at, first.exit()));
            slope = &self.search.rates.slopes[1];
        }
        let cost = self
            .cost
            .saturating_add(self.search.rates.bend(bend))
            .saturating_add(slope.first);
        let dents = slope.dents;
        let old = self.offer(first, cost);
        if self.is_beaten(first, old, cost, dents) {
            return;
        }
        let is_taken = self.offer_beyond(first, cost) || cost < old;
        if !W::IS_WIDE && is_taken && !self.search.frugal.has(first) && self.backward == Ways::ALL {
            self.offer_beyond(first.reversed(), cost);
        }
    }
}
