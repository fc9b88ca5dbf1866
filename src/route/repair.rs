//! Keeps each cell's distance to the goals right while passages come and go.
//!
//! The map is a flood from the goals that has stopped at the robot. All cells nearer than its *rim*
//! are settled, and those on the rim wait for the next wave. So the maze behind a robot costs nothing.
//!
//! A settled cell is *sound* if it is one move further than its nearest neighbour. After a change,
//! one that is not loses its level, and is repaired in two stages:
//!
//! 1. As a *lost* cell, it makes its neighbours check that they are still sound without it.
//! 2. If one of them has kept a level, it is on the *shore*. Once no cell is lost, it takes a new
//!    level from its nearest neighbour, or a place on the rim, and queues those that it brings nearer.
//!
//! Invariant: a settled cell has a nearer neighbour, or a lost one. So whenever none is lost, each
//! level is that of a real way. None creeps upwards, as those of a cut-off loop do in the textbook's
//! modified flood fill, and a passage may change at any time.
//!
//! A step of repair costs several of a wave. So a repair that has cost a third of a pass over the
//! cells is given up, and such a pass *cuts back* the flood to the nearest change.

use core::cell::Cell;

use super::flood::{Flood, cut_back};
use super::grid::Grid;
use super::levels::{CAN_BE_WIDE, Entry, Stack, is_wide};
use crate::budget::Budget;
use crate::problem::Ways;
use crate::{Error, Move};

/// Cutting back this many cells takes about as long as a step of repair. A power of two saves a division.
const CUT_A_STEP: usize = 32;
/// A repair may take a step for each group of this many cells of the maze.
const CELLS_A_REPAIR: usize = 128;

const LOST: usize = 0;
/// The shore is handled in rounds. These are the stacks for the current round and the next.
const SHORE: usize = 1;
const NEXT_SHORE: usize = 2;
const RIM: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum RepairStage {
    /// No level counts, and the goals are yet to be read.
    Empty,
    CuttingBack,
    /// The shore is a wave, due one level before the rim.
    Flooding,
    Repairing,
    /// Every settled cell is right.
    Resting,
}

#[repr(C)]
pub(super) struct Field<'w> {
    stage: RepairStage,
    /// Whether the neighbours of a cell on the rim may have changed since it came there.
    is_rim_in_doubt: bool,
    /// Whether such a cell may be due sooner, so that the doubt cannot wait for the next wave.
    can_rim_fall: bool,
    pub(super) grid: Grid<'w>,
    stacks: [Stack; 4],
    /// The level of the rim.
    rim: usize,
    /// No change has reached the cells up to this level.
    safe: usize,
    /// While cutting back, the cells that are left. While repairing, the steps that are left, measured in cells.
    uncut: usize,
}

impl<'w> Field<'w> {
    #[inline(always)]
    pub(super) fn new(grid: Grid<'w>) -> Self {
        let empty = Stack::empty(grid.cells);
        Self {
            stage: RepairStage::Empty,
            is_rim_in_doubt: false,
            can_rim_fall: false,
            stacks: [empty, empty, empty, empty],
            grid,
            rim: 0,
            safe: 0,
            uncut: 0,
        }
    }

    #[cfg_attr(target_pointer_width = "16", inline(never))]
    pub(super) fn entry(&self, at: usize) -> Entry {
        match CAN_BE_WIDE {
            true => Entry::of(self.grid.words.get(at)),
            false => Entry::of(self.grid.words.narrow[at]),
        }
    }

    #[cfg_attr(target_pointer_width = "16", inline(never))]
    pub(super) fn set(&mut self, at: usize, entry: Entry) {
        match CAN_BE_WIDE {
            true => self.grid.words.set(at, entry.word()),
            false => self.grid.words.set_as::<u16>(at, entry.word()),
        }
    }

    #[inline(always)]
    fn has_none(&self, stack: usize) -> bool {
        self.stacks[stack].is_empty(self.grid.cells)
    }

    /// Moves all cells of one stack to the shore, which has none.
    #[inline(always)]
    fn make_shore_of(&mut self, stack: usize) {
        self.stacks.swap(SHORE, stack);
    }

    pub(super) fn forget_goals(&mut self) {
        self.begin_cut(RepairStage::Empty);
    }

    #[inline(always)]
    pub(super) fn needs_goals(&self) -> bool {
        self.stage == RepairStage::Empty && self.uncut == 0
    }

    /// Has `add_goals` add all the goals, and settles them. If that fails, the map is left without goals.
    #[inline(always)]
    pub(super) fn take_goals(
        &mut self,
        add_goals: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let added = add_goals(self);
        match added {
            Ok(()) => self.settle_goals(),
            Err(_) => self.forget_goals(),
        }
        added
    }

    /// Has the goals read again, unless the map is sure that it agrees on whether this cell `is_goal`.
    #[inline(always)]
    pub(super) fn check_goal(&mut self, at: usize, is_goal: bool) {
        let is_in_doubt = match self.stage {
            RepairStage::Empty => false,
            // The goals may be waiting on the rim, with no level.
            RepairStage::CuttingBack => true,
            _ => (self.entry(at).level() == 0) != is_goal,
        };
        if is_in_doubt {
            self.forget_goals();
        }
    }

    /// A goal may come twice.
    #[inline(always)]
    pub(super) fn add_goal(&mut self, at: usize) {
        if self.entry(at).is_far() {
            self.push(RIM, at);
        }
    }

    /// The first wave is one step, because a repair would not know a goal that waits for one.
    fn settle_goals(&mut self) {
        self.rim = 0;
        self.begin_wave();
        self.flood(self.stacks[SHORE].top, usize::MAX);
    }

    /// Whether this cell is right, and all nearer cells too.
    #[inline(always)]
    pub(super) fn knows(&self, at: usize) -> bool {
        self.stage == RepairStage::Resting
            && (self.entry(at).level() < self.rim || self.has_none(RIM))
    }

    /// Takes a step, and perhaps more that the `budget` pays for, towards knowing the `robot`'s cell.
    pub(super) fn step(&mut self, robot: usize, budget: &mut Budget) {
        let spare_steps = budget.at_most(self.grid.cells);
        let more_steps = match self.stage {
            RepairStage::Empty | RepairStage::CuttingBack => self.cut(spare_steps),
            RepairStage::Repairing => return self.repair(),
            RepairStage::Resting if self.is_rim_in_doubt => return self.check_rim(),
            stage => {
                if stage == RepairStage::Resting {
                    self.begin_wave();
                }
                spare_steps.saturating_sub(self.flood(robot, 1 + spare_steps))
            }
        };
        budget.deduct(more_steps);
    }

    #[inline(always)]
    fn begin_wave(&mut self) {
        self.make_shore_of(RIM);
        self.rim += 1;
        self.stage = RepairStage::Flooding;
    }

    /// Goes on to the end of the wave that settles the `robot`'s cell. Returns the steps that are left.
    fn flood(&mut self, robot: usize, steps: usize) -> usize {
        let flood = Flood {
            backward: self.grid.backward,
            due: Cell::new(self.stacks[SHORE]),
            beyond: Cell::new(self.stacks[RIM]),
            settled: Cell::new(Entry::FAR.with_level(self.rim - 1)),
            steps: Cell::new(steps),
            robot,
            columns: self.grid.columns(),
        };
        match is_wide(self.grid.cells) {
            true => flood.run(Cell::from_mut(self.grid.words.wide).as_slice_of_cells()),
            false => flood.run(Cell::from_mut(self.grid.words.narrow).as_slice_of_cells()),
        }
        self.stacks[SHORE] = flood.due.get();
        self.stacks[RIM] = flood.beyond.get();
        let level = flood.settled.get().level();
        self.rim = level + 1;
        self.safe = level.saturating_sub(1);
        if self.has_none(SHORE) {
            self.rest();
        }
        flood.steps.get()
    }

    #[inline(always)]
    fn rest(&mut self) {
        self.stage = RepairStage::Resting;
        self.safe = self.rim - 1;
        self.can_rim_fall = false;
    }

    fn check_rim(&mut self) {
        self.make_shore_of(RIM);
        self.is_rim_in_doubt = false;
        self.begin_repair();
    }

    fn begin_cut(&mut self, stage: RepairStage) {
        self.stacks = [Stack::empty(self.grid.cells); 4];
        self.stage = stage;
        self.uncut = self.grid.done;
        self.is_rim_in_doubt = false;
    }

    /// Takes one step, and returns how many of the `spare_steps` it has taken too.
    fn cut(&mut self, spare_steps: usize) -> usize {
        let end = self.uncut;
        let more_steps = spare_steps.min((end - 1) / CUT_A_STEP);
        self.uncut = end.saturating_sub(CUT_A_STEP * (1 + more_steps));
        let level = (self.stage == RepairStage::CuttingBack).then_some(self.safe);
        let (words, rim) = (&mut self.grid.words, &mut self.stacks[RIM]);
        let (first, cells) = (self.uncut, self.grid.cells);
        match is_wide(cells) {
            true => cut_back(&mut words.wide[first..end], first, level, rim, cells),
            false => cut_back(&mut words.narrow[first..end], first, level, rim, cells),
        }
        match level {
            Some(0) if self.uncut == 0 => self.settle_goals(),
            Some(level) if self.uncut == 0 => {
                self.rim = level;
                self.rest();
            }
            _ => {}
        }
        more_steps
    }

    fn begin_repair(&mut self) {
        if self.stage != RepairStage::Repairing {
            self.stage = RepairStage::Repairing;
            self.uncut = self.grid.cells;
        }
    }

    /// Opens or closes the passage to a neighbour.
    #[inline(always)]
    pub(super) fn set_passage(&mut self, at: usize, side: Move, is_open: bool) {
        self.set_exit(at, side, is_open);
        self.set_exit(self.grid.after(at, side), side.reverse(), is_open);
    }

    /// Opens or closes one end of a passage, unless that cell is yet to be read.
    #[inline(never)]
    fn set_exit(&mut self, at: usize, direction: Move, is_open: bool) {
        if at >= self.grid.done {
            return;
        }
        let entry = self.entry(at).toggled(Ways::only(direction));
        if entry.ways().has(direction) != is_open {
            return;
        }
        self.set(at, entry);
        let is_nearer = entry.level() < self.safe;
        if is_nearer {
            self.safe = entry.level();
        }
        match self.stage {
            RepairStage::CuttingBack if is_nearer => self.begin_cut(RepairStage::CuttingBack),
            RepairStage::Empty | RepairStage::CuttingBack => {}
            _ => {
                self.can_rim_fall |= is_open;
                self.begin_repair();
                self.review(at, entry);
            }
        }
    }

    /// Deals with one of the cells that are lost or on the shore.
    fn repair(&mut self) {
        if self.has_none(SHORE) {
            self.make_shore_of(NEXT_SHORE);
        }
        let stack = if self.has_none(LOST) { SHORE } else { LOST };
        if self.has_none(stack) {
            return match self.is_rim_in_doubt && self.can_rim_fall {
                true => self.check_rim(),
                false => self.rest(),
            };
        }
        match self.uncut.checked_sub(CELLS_A_REPAIR) {
            Some(left) => self.uncut = left,
            None => return self.begin_cut(RepairStage::CuttingBack),
        }
        let (at, cells) = (self.stacks[stack].top, self.grid.cells);
        let entry = self.entry(at);
        self.stacks[stack] = Stack::below(entry, cells);
        self.set(at, entry.far());
        if stack == LOST {
            return self.spread_loss(at, entry.ways());
        }
        match self.sound_level(at, entry.ways()) {
            level if level < self.rim => self.settle(at, entry.far().with_level(level)),
            level if level < cells => {
                self.can_rim_fall = true;
                self.push(RIM, at);
            }
            _ => {}
        }
    }

    fn spread_loss(&mut self, at: usize, ways: Ways) {
        let mut is_shore = false;
        for direction in ways {
            let next = self.grid.after(at, direction);
            let other = self.entry(next);
            is_shore |= !other.is_far() && self.review(next, other);
        }
        if is_shore {
            self.push(NEXT_SHORE, at);
        }
    }

    /// Gives a cell its level, and queues the neighbours that this brings nearer.
    fn settle(&mut self, at: usize, entry: Entry) {
        self.set(at, entry);
        for direction in entry.ways() & self.grid.backward {
            let next = self.grid.after(at, direction);
            let other = self.entry(next);
            if other.level() > entry.level() + 1 {
                self.queue(next, other);
            }
        }
    }

    /// Queues a cell unless it is a goal or sound. Returns whether it is still settled.
    fn review(&mut self, at: usize, entry: Entry) -> bool {
        let (level, cells) = (entry.level(), self.grid.cells);
        let expected = match level {
            0 => return true,
            _ if level < cells => level,
            _ if entry.is_far() => cells,
            _ => self.rim,
        };
        let is_sound = self.sound_level(at, entry.ways()) == expected;
        if !is_sound {
            self.queue(at, entry);
        }
        is_sound && level < cells
    }

    /// One more than the level of a cell's nearest neighbour along `ways`, or `cells`.
    fn sound_level(&self, at: usize, ways: Ways) -> usize {
        let mut nearest = self.grid.cells - 1;
        for direction in ways & self.grid.forward {
            nearest = nearest.min(self.entry(self.grid.after(at, direction)).level());
        }
        nearest + 1
    }

    /// Queues a cell. If it had a level it counts as lost, because its neighbours' levels may depend on that.
    fn queue(&mut self, at: usize, old: Entry) {
        if old.level() < self.grid.cells {
            self.push(LOST, at);
        } else if old.is_far() {
            self.push(NEXT_SHORE, at);
        } else {
            self.is_rim_in_doubt = true;
        }
    }

    fn push(&mut self, stack: usize, at: usize) {
        let far = self.entry(at).far();
        let entry = self.stacks[stack].push(at, far, self.grid.cells);
        self.set(at, entry);
    }
}
