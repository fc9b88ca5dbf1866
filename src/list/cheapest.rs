//! The cheapest paths, and from that, all paths in the order of their costs. No path is stored.
//!
//! This is `bounded`, with costs in place of moves. Each pass hands out the paths that cost exactly its bound, and the
//! least that any refused move would have needed is the next bound.
//!
//! Invariant: the search enters a cell only if a path within the bound goes through it. The costs to the goals in the
//! empty maze settle most moves. They are exact for a cell that is as cheap as any on the path, because its way to a goal
//! only gets cheaper. For other cells, a *probe* looks round the path for such a cell, by Dijkstra's algorithm.
//!
//! ```text
//! | puzzle | the cost through each cell | field, which after the start serves the probes |
//! ```

use core::ops::ControlFlow::{self, Break, Continue};

use super::halt::Halt;
use crate::budget::Budget;
use crate::moves::moves_in;
use crate::problem::field::{FAR, Field, List, Place};
use crate::problem::marks::{GOAL, USED};
use crate::problem::puzzle::{Puzzle, Walk};
use crate::problem::{Conditions, Ways};
use crate::request::Request;
use crate::workspace::take_words;
use crate::{Error, Move, Rule};

/// The cells that a probe has taken out of the queue.
const PROBED: List = List::SPARE[0];

#[derive(Clone, Copy, Debug)]
enum Phase {
    /// The head is on a cell that is new to the path.
    Arrived,
    Searching,
    /// Finding out what a path that makes this move costs at least.
    Probing(Move),
    /// Clearing a probe's keys, with the move to make afterwards.
    Forgetting(Option<Move>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cheapest {
    phase: Phase,
    pub(super) walk: Walk,
    untried: Ways,
    /// The least cost of a path that begins as the walk does, if the walk were not in its way.
    total: u32,
    bound: u32,
    /// The least cost of a path that this pass has refused. It stays 0 if there is only one pass.
    next_bound: u32,
    /// Whether a way has been left out because it costs too much for 32 bits.
    has_overflowed: bool,
}

struct Memory<'w> {
    puzzle: Puzzle<'w>,
    /// The cost of entering each cell and going on to a goal.
    through: &'w mut [u32],
    /// The key of a cell of the path is the least of `through` on the path up to there. All others are a probe's.
    field: Field<'w>,
}

impl<'w> Memory<'w> {
    fn take(conditions: &Conditions, mut workspace: &'w mut [u8]) -> Result<Self, Error> {
        Ok(Self {
            puzzle: Puzzle::take(conditions, 0, &mut workspace)?,
            through: take_words(&mut workspace, conditions.cells)?,
            field: Field::take(&mut workspace, conditions.cells)?,
        })
    }

    /// The least cost from a cell to a goal in the empty maze.
    #[inline]
    fn distance(&self, at: usize) -> u32 {
        let board = &self.puzzle.board;
        let ways = board
            .exits(at)
            .map(|way| self.through[board.after(at, way)]);
        if board.is(at, GOAL) {
            0
        } else {
            ways.fold(FAR, u32::min)
        }
    }

    /// How much more a way costs if it leaves a cell by this move, and not by the best. It must lead to a goal.
    #[inline]
    fn detour(&self, at: usize, way: Move) -> u32 {
        self.through[self.puzzle.board.after(at, way)] - self.distance(at)
    }

    /// The `ways` from a cell that lead to a cell which is not on the path, and has a way to a goal.
    #[inline]
    fn onward(&self, at: usize, ways: Ways) -> impl Iterator<Item = Move> {
        ways.filter(move |&way| {
            let next = self.puzzle.board.after(at, way);
            self.through[next] != FAR && !self.puzzle.board.is(next, USED)
        })
    }

    fn set_key(&mut self, at: usize, key: u32) {
        self.field.detach(at);
        self.field.queue.set_key(at, key);
    }
}

impl Cheapest {
    /// The bytes of workspace, at any alignment.
    pub(super) const fn size(cells: usize) -> usize {
        Puzzle::size(cells, 0) + 4 * cells + Field::size(cells)
    }

    /// Finds each cell's cost to the goals, and walks the first path if there is one. It sets the `conditions` that
    /// `run` needs.
    #[inline(never)]
    pub(super) fn new(
        request: &Request<'_>,
        first_path: Option<&[u8]>,
        conditions: &mut Conditions,
        workspace: &mut [u8],
    ) -> Result<Self, Error> {
        let (maze, is_one_pass) = (request.maze, request.in_use.has(Rule::Shortest));
        if workspace.len() < Self::size(conditions.cells) {
            return Err(Error::WorkspaceTooSmall);
        }
        let rest = &mut &mut *workspace;
        let puzzle = Puzzle::load(request, rest)?;
        *conditions = puzzle.conditions();
        let (through, start) = (take_words::<u32>(rest, conditions.cells)?, conditions.start);
        let mut field = Field::filled(
            maze,
            request.rules.one_way,
            is_one_pass.then_some(start),
            rest,
        )?;
        let total = field.distance(start)?.unwrap_or(FAR);
        for (at, through) in through.iter_mut().enumerate() {
            *through = field.through(maze, Place::numbered(maze, at));
        }
        let has_overflowed = field.has_overflowed && !is_one_pass;
        field.clear();

        let memory = &mut Memory {
            puzzle,
            through,
            field,
        };
        let mut this = Self {
            phase: Phase::Arrived,
            walk: Walk::new(&memory.puzzle),
            untried: Ways::NONE,
            total,
            bound: total,
            next_bound: if is_one_pass { 0 } else { FAR },
            has_overflowed,
        };
        this.walk.begin(&mut memory.puzzle, start);
        memory.set_key(start, memory.through[start]);
        if let Some(path) = first_path {
            this.follow(path, memory).ok_or(Error::NotAPath)?;
        }
        Ok(this)
    }

    /// Walks the caller's first path, and makes its cost the bound.
    fn follow(&mut self, letters: &[u8], memory: &mut Memory<'_>) -> Option<()> {
        for (way, &letter) in moves_in(letters).zip(letters) {
            let allowed = self.walk.ways(&memory.puzzle) & Ways::only(way);
            let way = memory
                .onward(self.walk.at, allowed)
                .find(|way| way.letter() == letter)?;
            self.forward(way, memory);
        }
        let is_due = self.total == self.bound || self.next_bound != 0 && self.total != FAR;
        // This pass skips branches, and so cannot tell the next cost.
        self.next_bound = self.next_bound.min(self.total.saturating_add(1));
        self.bound = self.total;
        (is_due && self.walk.is_path(&memory.puzzle)).then_some(())
    }

    /// Searches until it has `Stopped` with a path at the front of the workspace, or says why it has none.
    pub(super) fn run(
        &mut self,
        conditions: &Conditions,
        workspace: &mut [u8],
        budget: &mut Budget,
    ) -> Result<Halt, Error> {
        let memory = &mut Memory::take(conditions, workspace)?;
        while budget.spend() {
            match self.step(memory) {
                Break(Halt::Done) if self.has_overflowed => return Err(Error::CostsTooLarge),
                Break(halt) => return Ok(halt),
                Continue(()) => {}
            }
        }
        Ok(Halt::Paused)
    }

    #[inline(always)]
    fn next_way(&self, memory: &Memory<'_>) -> Option<Move> {
        memory.onward(self.walk.at, self.untried).next()
    }

    fn step(&mut self, memory: &mut Memory<'_>) -> ControlFlow<Halt> {
        match self.phase {
            Phase::Arrived => {
                self.phase = Phase::Searching;
                self.untried = self.walk.ways(&memory.puzzle);
                if self.total == self.bound && self.walk.is_path(&memory.puzzle) {
                    return Break(Halt::Stopped);
                }
            }
            Phase::Searching => match self.next_way(memory) {
                Some(way) => self.judge(way, memory),
                None if self.walk.moves > 0 => self.back(memory),
                None if self.next_bound == FAR || self.next_bound == 0 => return Break(Halt::Done),
                None => {
                    self.bound = core::mem::replace(&mut self.next_bound, FAR);
                    self.phase = Phase::Arrived;
                }
            },
            Phase::Probing(way) => self.probe(way, memory),
            Phase::Forgetting(way) => {
                let queue = &mut memory.field.queue;
                if let Some(at) = queue.pop(PROBED).or_else(|| queue.pop(List::UNSORTED)) {
                    queue.set_key(at, FAR);
                } else if let Some(way) = way {
                    self.forward(way, memory);
                } else {
                    self.phase = Phase::Searching;
                }
            }
        }
        Continue(())
    }

    /// Whether a path of this `cost` would change neither this pass nor the next bound.
    fn is_of_no_use(&self, cost: u32) -> bool {
        cost > self.bound && cost >= self.next_bound || cost == FAR
    }

    /// Adds the cost of a detour to a `total`, and notes if that overflows.
    fn add(&mut self, total: u32, detour: u32) -> u32 {
        let sum = total.saturating_add(detour);
        self.has_overflowed |= sum == FAR && self.next_bound != 0;
        sum
    }

    /// Makes a move, refuses it, or starts a probe.
    fn judge(&mut self, way: Move, memory: &mut Memory<'_>) {
        self.untried = self.untried & Ways::after(way);
        let (head, next) = (self.walk.at, memory.puzzle.board.after(self.walk.at, way));
        let total = self.add(self.total, memory.detour(head, way));
        if self.is_of_no_use(total) {
            return;
        }
        if !self.is_clear(next, memory) {
            memory.field.offer(next, total);
            self.phase = Phase::Probing(way);
        } else if total <= self.bound {
            self.forward(way, memory);
        } else {
            self.next_bound = total;
        }
    }

    /// Whether the path cannot lie in the best way from a cell.
    fn is_clear(&self, at: usize, memory: &Memory<'_>) -> bool {
        memory.through[at] <= memory.field.key(self.walk.at) || memory.puzzle.board.is(at, GOAL)
    }

    /// Takes one step of a probe, and acts on its verdict if that gives one.
    fn probe(&mut self, way: Move, memory: &mut Memory<'_>) {
        let (due, total) = (memory.field.queue.step(), memory.field.queue.floor());
        if let Some(at) = due {
            memory.field.queue.append(PROBED, at);
        }
        let verdict = match due {
            _ if self.is_of_no_use(total) => None,
            None => return,
            Some(at) if !self.is_clear(at, memory) => {
                for way in memory.puzzle.board.exits(at) {
                    if memory.onward(at, Ways::only(way)).next().is_some() {
                        let total = self.add(total, memory.detour(at, way));
                        memory
                            .field
                            .offer(memory.puzzle.board.after(at, way), total);
                    }
                }
                return;
            }
            Some(_) if total <= self.bound => Some(way),
            Some(_) => {
                self.next_bound = total;
                None
            }
        };
        memory.field.queue.rewind();
        self.phase = Phase::Forgetting(verdict);
    }

    fn forward(&mut self, way: Move, memory: &mut Memory<'_>) {
        let cheapest = memory.field.key(self.walk.at);
        self.total = self.total.saturating_add(memory.detour(self.walk.at, way));
        self.walk.forward(&mut memory.puzzle, way);
        memory.set_key(self.walk.at, cheapest.min(memory.through[self.walk.at]));
        self.phase = Phase::Arrived;
    }

    fn back(&mut self, memory: &mut Memory<'_>) {
        memory.field.queue.set_key(self.walk.at, FAR);
        let way = self.walk.back(&mut memory.puzzle);
        self.total -= memory.detour(self.walk.at, way);
        self.untried = self.walk.ways(&memory.puzzle) & Ways::after(way);
    }
}
