//! Keeps each cell's distance to the goals right while passages come and go.
//!
//! A cell is *sound* if it is one move further than its nearest neighbour. One that is not loses
//! its distance, and goes through two queues:
//!
//! 1. As a *lost* cell, it makes its neighbours check that they are still sound without it.
//! 2. If one of them has kept a distance, it is on the *shore*. Once no cell is lost, it takes a new
//!    distance from its nearest neighbour, and queues those that it brings nearer.
//!
//! Invariant: a cell with a distance has a nearer neighbour, or a lost one. So whenever none is
//! lost, each distance is that of a real way. None creeps upwards, as those of a cut-off loop do in
//! the textbook's modified flood fill, and a passage may change at any time. A fresh map is the
//! same flood, from the shore around the goals.
//!
//! The flood goes only as far as the robot. A cell on the shore that would be no nearer is *passed
//! over*, to the back of its queue. Once all have been, in a row, every nearer cell is right. So the
//! maze behind a robot is neither filled nor repaired.

use super::levels::{Entry, Levels};
use crate::problem::Ways;
use crate::problem::reading::Reading;

const NO_CELL: usize = usize::MAX;

/// Cells in the order of their coming, linked through their levels.
#[derive(Clone, Copy, Debug)]
struct Queue {
    first: usize,
    last: usize,
}

impl Queue {
    const EMPTY: Self = Self {
        first: NO_CELL,
        last: 0,
    };
}

const LOST: usize = 0;
const SHORE: usize = 1;

#[repr(C)]
pub(super) struct Field<'w> {
    pub(super) reading: Reading,
    pub(super) levels: Levels<'w>,
    queues: [Queue; 2],
    /// The first of the cells that have been passed over in a row, and the least level due to one.
    first_passed: usize,
    least_passed: usize,
}

impl<'w> Field<'w> {
    #[inline(always)]
    pub(super) fn new(reading: Reading, levels: Levels<'w>) -> Self {
        Self {
            reading,
            levels,
            queues: [Queue::EMPTY, Queue::EMPTY],
            first_passed: NO_CELL,
            least_passed: 0,
        }
    }

    pub(super) fn empty_queues(&mut self) {
        self.queues = [Queue::EMPTY, Queue::EMPTY];
        self.first_passed = NO_CELL;
    }

    #[inline(always)]
    pub(super) fn far(&self) -> usize {
        self.reading.cells
    }

    /// Whether a cell with this level is right, and all nearer cells too.
    #[inline(always)]
    pub(super) fn is_right_up_to(&self, level: usize) -> bool {
        let next = self.queues[SHORE].first;
        self.queues[LOST].first == NO_CELL
            && (next == NO_CELL || next == self.first_passed && level <= self.least_passed)
    }

    /// Deals with one of the cells that wait, for a robot whose cell has the level `wanted`.
    pub(super) fn step(&mut self, wanted: usize) {
        let is_shore = self.queues[LOST].first == NO_CELL;
        let queue = &mut self.queues[usize::from(is_shore)];
        let (at, entry) = (queue.first, self.levels.get(queue.first));
        queue.first = if at == queue.last {
            NO_CELL
        } else {
            entry.level() - (self.reading.cells + 1)
        };
        let (ways, far) = (entry.ways(), Entry::new(self.far(), entry.ways()));
        if !is_shore {
            return self.spread_loss(at, far);
        }
        let level = self.sound_level(at, ways);
        if level < wanted || level == self.far() {
            self.first_passed = NO_CELL;
            return self.settle(at, Entry::new(level, ways));
        }
        if self.first_passed == NO_CELL {
            (self.first_passed, self.least_passed) = (at, level);
        }
        self.least_passed = self.least_passed.min(level);
        self.enqueue(at, far);
    }

    fn spread_loss(&mut self, at: usize, entry: Entry) {
        self.levels.set(at, entry);
        let mut is_shore = false;
        for direction in entry.ways() {
            let next = self.reading.after(at, direction);
            let other = self.levels.get(next);
            is_shore |= other.level() < self.far() && !self.review(next, other);
        }
        if is_shore {
            self.enqueue(at, entry);
        }
    }

    /// Gives a cell its level, and queues the neighbours that this brings nearer.
    pub(super) fn settle(&mut self, at: usize, entry: Entry) {
        self.levels.set(at, entry);
        for direction in entry.ways() & self.reading.backward {
            let next = self.reading.after(at, direction);
            let other = self.levels.get(next);
            if other.level() > entry.level() + 1 && other.level() <= self.far() {
                self.enqueue(next, other);
            }
        }
    }

    /// Queues a cell unless it is sound, a goal, or waits already. Tells whether it did.
    pub(super) fn review(&mut self, at: usize, entry: Entry) -> bool {
        let level = entry.level();
        self.first_passed = NO_CELL;
        let is_wrong =
            level != 0 && level <= self.far() && level != self.sound_level(at, entry.ways());
        if is_wrong {
            self.enqueue(at, entry);
        }
        is_wrong
    }

    /// One more than the level of a cell's nearest neighbour along `ways`, or far.
    pub(super) fn sound_level(&self, at: usize, ways: Ways) -> usize {
        let mut nearest = self.far() - 1;
        for direction in ways & self.reading.forward {
            let next = self.reading.after(at, direction);
            nearest = nearest.min(self.levels.get(next).level());
        }
        nearest + 1
    }

    /// A cell that gives up a distance is lost, because others may rest on that.
    fn enqueue(&mut self, at: usize, old: Entry) {
        let waiting = self.far() + 1;
        self.levels.set(at, Entry::new(waiting, old.ways()));
        let queue = &mut self.queues[if old.level() < self.reading.cells {
            LOST
        } else {
            SHORE
        }];
        let last = core::mem::replace(&mut queue.last, at);
        if queue.first == NO_CELL {
            queue.first = at;
        } else {
            self.levels.set_level(last, waiting + at);
        }
    }
}
