//! The fastest route with diagonals: a shortest-path search whose edges are a bend and a whole run.
//!
//! A cell has twelve poses, which with 32-bit costs is too much for a mouse's chip. So a maze of up to
//! 1,024 cells is first searched in narrow words, where the two directions of a line share a slot.
//! That lets a route turn back for nothing, so each slot's cost is at most the true one. If the trace
//! still finds a true route at that cost, it is the fastest, and the one that wide words would give.
//! If not, the search begins again: in wide words if there is room, and else with a slot of its own for
//! the pose that misled it. A route that costs more than 16 bits hold needs wide words too.
//!
//! Before the search, each goal loses its passages, so that no route goes through it, and dead ends
//! are filled in, since no route turns back.

#[cfg(roomy)]
mod aim;
mod costs;
mod pose;
mod search;
mod slots;
mod trace;
mod untangle;

use super::fastest::Route;
use super::grid::{Grid, WAYS_BITS, for_each_goal, ways_in};
use super::words::{Width, Words};
use crate::budget::{Budget, UNLIMITED};
use crate::problem::Ways;
use crate::workspace::{recast, words};
use crate::{Error, Maze, Move, Moves};
pub use costs::{Bends, DiagonalCosts};
pub(crate) use costs::{DiagonalRates, Tables};
use pose::{Pose, Poses};
use search::{DiagonalSearch, SearchStep};
use slots::{Blocks, Splits};
pub(super) use slots::{MOST_NARROW_CELLS, most_words};
use trace::{Leg, Tracer};

/// A step looks for dead ends, or for loops, in this many cells.
const CELLS_A_STEP: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DiagonalStage {
    Reading,
    Filling,
    LeavingGoals,
    Searching,
    Tracing,
    Untangling,
    Found,
    NoPath,
}

#[repr(C)]
pub(crate) struct FastestDiagonal<'w> {
    stage: DiagonalStage,
    heading: Option<Move>,
    /// The pose that the stage has come to.
    head: Pose,
    /// The cells, goals or moves that the stage has dealt with.
    done: usize,
    moves: usize,
    /// The cost of the whole route, and of the part that is yet to be traced.
    cost: u32,
    rest: u32,
    pub(super) grid: Grid<'w>,
    search: DiagonalSearch,
}

impl<'w> FastestDiagonal<'w> {
    #[inline(always)]
    pub(crate) fn new(
        maze: &Maze<'_>,
        rates: DiagonalRates,
        heading: Option<Move>,
        workspace: &'w mut [u8],
    ) -> Result<Self, Error> {
        maze.refuse_costs()?;
        let cells = maze.rows() * maze.columns();
        let aligned = recast(words::<u32>(workspace));
        let grid = Grid::new(maze, Words::new(aligned, cells > MOST_NARROW_CELLS));
        let blocks = Blocks::new(cells, grid.words.len());
        if blocks.free >= blocks.end {
            return Err(Error::WorkspaceTooSmall);
        }
        let start = grid.number(maze.start());
        Ok(Self {
            stage: DiagonalStage::Reading,
            heading,
            head: Pose::new(start, Move::Down, Move::Down),
            done: 0,
            moves: 0,
            cost: 0,
            rest: 0,
            search: DiagonalSearch {
                frugal: Poses::NONE,
                has_overflowed: false,
                is_full: false,
                start,
                cells,
                blocks,
                splits: Splits::default(),
                rates,
                #[cfg(roomy)]
                aim: aim::Aim::default(),
            },
            grid,
        })
    }

    #[inline(always)]
    pub(crate) fn poll(
        &mut self,
        maze: &Maze<'_>,
        tables: &Tables<'_>,
        budget: u32,
    ) -> Result<Route<'_>, Error> {
        let (is_limited, mut budget) = (budget != UNLIMITED, Budget::new(budget));
        loop {
            match self.stage {
                _ if self.search.is_full => return Err(Error::WorkspaceTooSmall),
                DiagonalStage::Found => {
                    let (moves, cost) = (self.moves, self.cost);
                    let path = Moves::close(self.letters(), moves);
                    return Ok(Route::Found { path, cost });
                }
                DiagonalStage::NoPath if self.search.has_overflowed => {
                    return Err(Error::CostsTooLarge);
                }
                DiagonalStage::NoPath => return Ok(Route::NoPath),
                _ if is_limited && !budget.spend() => return Ok(Route::Paused),
                DiagonalStage::Reading if self.grid.is_read() => self.mark_goals(maze)?,
                DiagonalStage::Reading if self.grid.words.is_wide() => {
                    self.grid.read::<u32>(maze, &mut budget)?
                }
                DiagonalStage::Reading => self.grid.read::<u16>(maze, &mut budget)?,
                DiagonalStage::Filling => self.fill_dead_end(),
                DiagonalStage::LeavingGoals | DiagonalStage::Searching => {
                    match self.grid.words.is_wide() {
                        true => self.search::<u32>(maze, tables, &mut budget)?,
                        false => self.search::<u16>(maze, tables, &mut budget)?,
                    }
                }
                DiagonalStage::Tracing => self.trace(maze, tables),
                DiagonalStage::Untangling => self.untangle(tables),
            }
        }
    }

    fn begin(&mut self, stage: DiagonalStage) {
        self.stage = stage;
        self.done = 0;
        self.head.at = self.search.start;
    }

    /// The route's letters lie where no block does.
    fn letters(&mut self) -> &mut [u8] {
        self.grid
            .words
            .bytes(self.search.blocks.free, self.search.blocks.end)
    }

    /// A goal has no block, so it keeps its passages in the bits for the block's number.
    #[inline(never)]
    fn mark_goals(&mut self, maze: &Maze<'_>) -> Result<(), Error> {
        let (words, mut stage) = (&mut self.grid.words, DiagonalStage::Filling);
        for_each_goal(maze, |at| {
            if ways_in(words.get(at)) != Ways::NONE {
                words.set(at, words.get(at) << WAYS_BITS);
            }
            if at == self.search.start {
                stage = DiagonalStage::Found;
            }
        })?;
        Splits::slots(self.grid.cells).for_each(|slot| words.set(slot, u32::MAX));
        let most = most_words(maze.rows(), maze.columns(), words.is_wide());
        if words.len() < most {
            self.search.frugal = Poses::ALL;
        }
        self.begin(if maze.is_wall(maze.start()) {
            DiagonalStage::NoPath
        } else {
            stage
        });
        Ok(())
    }

    /// Fills in the cell behind the last if that is a dead end now, or else one of the next few.
    #[inline(never)]
    fn fill_dead_end(&mut self) {
        let mut at = self.head.at;
        for _ in 0..CELLS_A_STEP {
            let mut ways = self.grid.ways(at);
            if !ways.has_several()
                && at != self.search.start
                && let Some(exit) = ways.next()
            {
                let next = self.grid.after(at, exit);
                let without =
                    self.grid.words.get(next) & !u32::from(Ways::only(exit.reverse()).bits());
                self.grid.words.set(at, 0);
                self.grid.words.set(next, without);
                self.head.at = next;
                return;
            } else if self.done == self.grid.cells {
                return self.begin(DiagonalStage::LeavingGoals);
            }
            at = self.done;
            self.done += 1;
        }
        self.head.at = at;
    }

    /// Leaves one goal, or passes on as many costs as the `budget` pays for.
    #[inline(never)]
    fn search<W: Width>(
        &mut self,
        maze: &Maze<'_>,
        tables: &Tables<'_>,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        #[cfg(roomy)]
        if W::IS_WIDE {
            self.take_aim(maze, tables);
        }
        let goal = match self.stage {
            DiagonalStage::LeavingGoals => maze
                .next_checked_goal(&mut self.done)?
                .map(|goal| self.grid.number(goal)),
            _ => None,
        };
        let mut step = SearchStep {
            backward: self.grid.backward,
            words: W::among(&mut self.grid.words),
            search: &mut self.search,
            tables,
            strides: self.grid.strides,
            cost: 0,
        };
        if let Some(at) = goal {
            let word: u32 = step.words[at].into();
            if ways_in(word) == Ways::NONE {
                step.leave_goal(at, ways_in(word >> WAYS_BITS));
            }
            return Ok(());
        }
        self.stage = DiagonalStage::Searching;
        while step.pass_on_next().is_some() {
            if step.search.is_full || !budget.spend() {
                return Ok(());
            }
            #[cfg(roomy)]
            if W::IS_WIDE && step.search.aim.is_due() {
                return Ok(());
            }
        }
        self.begin(DiagonalStage::Tracing);
        Ok(())
    }

    /// Sets up the aim before the search, and lowers its ceiling during the search.
    #[cfg(roomy)]
    fn take_aim(&mut self, maze: &Maze<'_>, tables: &Tables<'_>) {
        if self.stage == DiagonalStage::Searching {
            if self.search.aim.is_due() {
                let mut tracer = Tracer::new(&self.grid, &self.search, tables, self.head);
                tracer.try_first_runs(self.heading);
                let cost = tracer.best.cost;
                self.search.aim.set_ceiling(cost);
            }
        } else if self.done == 0 {
            let rates = &self.search.rates;
            let ways = self.grid.ways(self.search.start);
            let pivot = ways
                .map(|way| rates.pivot(way.quarter_turns_from(self.heading)))
                .min();
            self.search.aim = aim::Aim::new(
                maze.start(),
                maze.columns(),
                pivot.unwrap_or(0),
                rates,
                tables,
            );
        }
    }

    /// Adds the best leg to the route.
    #[inline(never)]
    fn trace(&mut self, maze: &Maze<'_>, tables: &Tables<'_>) {
        let mut tracer = Tracer::new(&self.grid, &self.search, tables, self.head);
        if self.moves > 0 {
            tracer.try_run(self.head, 0, self.rest);
        } else {
            tracer.try_first_runs(self.heading);
            self.cost = tracer.best.cost;
            self.rest = self.cost;
        }
        let leg = tracer.best;
        self.search.has_overflowed |= tracer.has_overflowed;
        // A route whose cost has been left out may be cheaper than a sum that is too high for a slot.
        let is_sure = self.cost < self.grid.words.most() || !self.search.has_overflowed;
        if leg.cost == self.rest && leg.cost != u32::MAX && is_sure {
            self.add(&leg);
        } else if self.grid.words.is_wide() || self.cost == u32::MAX && is_sure {
            self.stage = DiagonalStage::NoPath;
        } else {
            let has_room =
                self.grid.words.len() / 2 >= most_words(maze.rows(), maze.columns(), true);
            self.begin_again(has_room || !is_sure);
        }
    }

    #[inline(always)]
    fn add(&mut self, leg: &Leg) {
        let (before, strides, mut at) = (self.moves, self.grid.strides, leg.first.at);
        let letters = &mut self.letters()[before..];
        let mut moves = 0;
        while let Some(direction) = leg.direction(moves, at, &strides) {
            // One more is for the NUL.
            let Some([letter, _, ..]) = letters.get_mut(moves..) else {
                self.search.is_full = true;
                return;
            };
            *letter = direction.letter();
            moves += 1;
            at = strides.after(at, direction);
        }
        self.moves = before + moves;
        self.rest = leg.rest;
        match leg.next {
            Some(next) if self.grid.ways(next.at) != Ways::NONE => self.head = next,
            _ => self.begin(DiagonalStage::Untangling),
        }
    }

    /// Starts the search again, after the shared slots of narrow words have misled the trace.
    fn begin_again(&mut self, is_wide: bool) {
        if !is_wide && self.search.splits.add(self.head.reversed()) {
            self.search.frugal.add_parallel(self.head);
        } else {
            self.grid.words.widen();
            self.search.splits = Splits::default();
            self.search.frugal = Poses::NONE;
        }
        self.grid.rewind();
        let blocks = Blocks::new(self.grid.cells, self.grid.words.len());
        self.search.has_overflowed = false;
        self.search.is_full = blocks.free >= blocks.end;
        self.search.blocks = blocks;
        self.stage = DiagonalStage::Reading;
        self.moves = 0;
        self.cost = 0;
    }
}
