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

use super::levels::Levels;
use super::reading::Reading;

/// Cells in the order of their coming, linked through their levels.
#[derive(Clone, Copy, Debug)]
struct Queue {
    first: usize,
    last: usize,
}

impl Queue {
    const NO_CELL: usize = usize::MAX;
    const EMPTY: Self = Self {
        first: Self::NO_CELL,
        last: Self::NO_CELL,
    };

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.first == Self::NO_CELL
    }

    fn push(&mut self, levels: &mut Levels<'_>, at: usize) {
        let waiting = levels.far() + 1;
        levels.set(at, waiting);
        if self.is_empty() {
            self.first = at;
        } else {
            levels.set(self.last, waiting + at);
        }
        self.last = at;
    }

    /// The cell still has the level of one that waits.
    #[inline(always)]
    fn pop(&mut self, levels: &Levels<'_>) -> usize {
        let at = self.first;
        self.first = if at == self.last {
            Self::NO_CELL
        } else {
            levels.get(at) - (levels.far() + 1)
        };
        at
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Queues {
    lost: Queue,
    shore: Queue,
}

impl Queues {
    pub(super) const EMPTY: Self = Self {
        lost: Queue::EMPTY,
        shore: Queue::EMPTY,
    };

    #[inline(always)]
    pub(super) fn are_empty(&self) -> bool {
        self.lost.is_empty() && self.shore.is_empty()
    }

    /// Deals with one of the cells that wait.
    #[inline(always)]
    pub(super) fn step(&mut self, levels: &mut Levels<'_>, grid: &Reading) {
        let is_lost = !self.lost.is_empty();
        let queue = if is_lost {
            &mut self.lost
        } else {
            &mut self.shore
        };
        let at = queue.pop(levels);
        if is_lost {
            self.spread_loss(levels, grid, at);
        } else {
            let level = sound_level(levels, grid, at);
            self.settle(levels, grid, at, level);
        }
    }

    /// Queues a cell as lost, unless it is sound, a goal, or waits already. Tells whether it still
    /// has a distance.
    pub(super) fn review(&mut self, levels: &mut Levels<'_>, grid: &Reading, at: usize) -> bool {
        let level = levels.get(at);
        if level != 0 && level <= levels.far() && level != sound_level(levels, grid, at) {
            self.lost.push(levels, at);
            return false;
        }
        level < levels.far()
    }

    #[inline(always)]
    fn spread_loss(&mut self, levels: &mut Levels<'_>, grid: &Reading, at: usize) {
        let mut is_shore = false;
        for next in grid.neighbours(at, levels.ways(at)) {
            if levels.get(next) < levels.far() {
                is_shore |= self.review(levels, grid, next);
            }
        }
        if is_shore {
            self.shore.push(levels, at);
        } else {
            levels.set(at, levels.far());
        }
    }

    /// Gives a cell its level, and queues the neighbours that this brings nearer.
    pub(super) fn settle(
        &mut self,
        levels: &mut Levels<'_>,
        grid: &Reading,
        at: usize,
        level: usize,
    ) {
        levels.set(at, level);
        for next in grid.neighbours(at, levels.ways(at).and(grid.backward)) {
            let old = levels.get(next);
            if old > level + 1 && old <= levels.far() {
                // Cells further on may rest on the distance that it gives up.
                let queue = if old < levels.far() {
                    &mut self.lost
                } else {
                    &mut self.shore
                };
                queue.push(levels, next);
            }
        }
    }
}

/// One more than the level of a cell's nearest neighbour, or far.
fn sound_level(levels: &Levels<'_>, grid: &Reading, at: usize) -> usize {
    let ways = levels.ways(at).and(grid.forward);
    let mut nearest = levels.far() - 1;
    for next in grid.neighbours(at, ways) {
        nearest = nearest.min(levels.get(next));
    }
    nearest + 1
}
