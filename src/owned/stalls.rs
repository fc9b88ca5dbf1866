//! Lets a listing that stalls ask a sweep. That takes memory of its own and does not go by steps, so only a listing
//! with a heap does it.

use alloc::boxed::Box;

use crate::count::question::dead_end;
use crate::list::ExplainedSearch;
use crate::workspace::reserve;

/// A listing has stalled if it takes this many steps for each cell, and this many more, without a path.
const STEPS_A_CELL: usize = 16;
const MORE_STEPS: usize = if cfg!(test) { 0 } else { 1 << 14 };
/// The sweeps begin with this much memory. The most keeps each under about a second.
const BYTES_A_CELL: usize = 32;
const FIRST_BYTES: usize = 1 << 16;
const MOST_BYTES: usize = 8 << 20;

pub(super) struct Stalls {
    cells: usize,
    /// How often the sweeps have not helped, less the times that they have. Each doubles the wait for the next, and
    /// their memory.
    failures: u32,
    /// The steps until the listing counts as stalled.
    pub(super) steps_left: u32,
    scratch: Box<[u8]>,
}

impl Stalls {
    pub(super) fn new(cells: usize) -> Self {
        let mut this = Self {
            cells,
            failures: 0,
            steps_left: 0,
            scratch: Box::default(),
        };
        this.wait_afresh();
        this
    }

    pub(super) fn wait_afresh(&mut self) {
        let steps = ((STEPS_A_CELL * self.cells + MORE_STEPS) as u64) << self.failures;
        self.steps_left = steps.min(1 << 31) as u32;
    }

    /// Has the `search` give up the part of its path that leads nowhere, if a sweep finds one.
    pub(super) fn ask_a_sweep(&mut self, search: &mut ExplainedSearch, workspace: &mut [u8]) {
        let bytes = BYTES_A_CELL * self.cells
            + (FIRST_BYTES << self.failures.min((MOST_BYTES / FIRST_BYTES).ilog2()));
        if self.scratch.len() < bytes {
            self.scratch = reserve(0, bytes).unwrap_or_default();
        }
        let mut is_certain = true;
        let has_cut = search.cut_dead_end(workspace, |puzzle, walk| {
            dead_end::find(puzzle, walk, &mut self.scratch, &mut is_certain)
        });
        self.failures = match has_cut && is_certain {
            true => self.failures.saturating_sub(1),
            false => (self.failures + 1).min(u32::BITS),
        };
        self.wait_afresh();
    }
}
