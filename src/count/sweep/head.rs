//! The hashed sweep move by move, for a tight bound on the moves.
//!
//! To run into itself, a path must go round a loop, and each move of that is one to spare. So with few to
//! spare it need only remember its last few moves. A key is the *head*, and those moves back to the earliest
//! cell that it could still step on and be in time. The width of the maze does not matter.

use arrayvec::ArrayVec;

use super::hashed::sweep_by;
use super::stepper::{Old, Stepper};
use super::table::{Collector, Table};
use crate::count::measure::Measure;
use crate::count::plan::order::Plan;
use crate::count::stop::{A_VISIT, MOST_SPARE, Stop};
use crate::count::tally::{Link, Tally};
use crate::count::workspace::Workspace;
use crate::problem::detours;
use crate::problem::marks::{GOAL, REQUIRED};
use crate::problem::{Distances, Region, Ways};
use crate::{Error, Move};

/// The first word of the key of a path that has ended. The second word then has its moves, if they matter.
const ENDED: u32 = u32::MAX;

struct Heads<'p, 'w> {
    region: Region<'p>,
    measure: &'p Measure,
    to_goal: Distances<'w>,
    required: u32,
    /// The moves so far, including the move of the current stop.
    moves: usize,
}

/// A cell of the path, as seen from the head.
#[derive(Clone, Copy)]
struct Visited {
    down: isize,
    right: isize,
    to_goal: usize,
}

pub(crate) fn sweep<'w, T: Tally<'w>>(
    plan: &Plan<'_>,
    tally: &mut T,
    work: Workspace<'w, '_>,
) -> Result<Table<'w>, Error> {
    let region = plan.region;
    let is_required = |&at: &usize| at != region.entry && region.board.is(at, REQUIRED);
    sweep_by(plan, tally, work, |_, bytes| {
        Ok(Heads {
            region,
            measure: plan.measure,
            to_goal: detours::to_goal(region.board, bytes)?,
            required: region.all_cells().filter(is_required).count() as u32,
            moves: 0,
        })
    })
}

fn step_of(way: Move) -> (isize, isize) {
    [(1, 0), (0, -1), (0, 1), (-1, 0)][way as usize]
}

impl Heads<'_, '_> {
    /// The head and the cells before it. A `memory` has two bits for each move, the last lowest, under a 1.
    fn recall(&self, mut at: usize, mut memory: u32) -> ArrayVec<Visited, MOST_SPARE> {
        let (mut cells, mut down, mut right) = (ArrayVec::new(), 0, 0);
        loop {
            let to_goal = self.to_goal.get(at);
            cells.push(Visited {
                down,
                right,
                to_goal,
            });
            if memory == 1 {
                return cells;
            }
            let back = Move::from_index(memory as u8).reverse();
            down += step_of(back).0;
            right += step_of(back).1;
            at = self.region.board.after(at, back);
            memory >>= 2;
        }
    }

    /// The key after a move, unless the move hits the path or leaves it too long. The key's cell is XORed with the
    /// start and its memory with 1, so that the first key is all zeros.
    #[inline(always)]
    fn after(
        &self,
        at: usize,
        visits: u32,
        memory: u32,
        visited: &[Visited],
        way: Move,
    ) -> Option<[u32; 2]> {
        let (board, next) = (self.region.board, self.region.board.after(at, way));
        let to_goal = self.to_goal.get(next);
        let left = self
            .measure
            .moves
            .most
            .checked_sub(self.moves)
            .filter(|&left| left >= to_goal)?;
        let (mut kept, (down, right)) = (0, step_of(way));
        for (moves_back, cell) in (1..).zip(visited) {
            let apart = cell.down.abs_diff(down) + cell.right.abs_diff(right);
            if apart == 0 {
                return None;
            } else if apart.max(cell.to_goal.saturating_sub(to_goal)) + cell.to_goal <= left {
                kept = moves_back;
            }
        }
        let visits = visits + u32::from(board.is(next, REQUIRED));
        if board.is(next, GOAL) {
            let moves = if self.measure.by_length {
                self.moves
            } else {
                0
            };
            let keeps_the_rules = visits == self.required && self.moves >= self.measure.moves.least;
            return keeps_the_rules.then_some([ENDED, moves as u32]);
        }
        let top = 1 << (2 * kept);
        let memory = (memory << 2 | way as u32) % top + top;
        Some([
            visits * A_VISIT + (next ^ self.region.entry) as u32,
            memory ^ 1,
        ])
    }
}

impl Stepper for Heads<'_, '_> {
    fn key_words(&self) -> usize {
        2
    }

    fn keeps_other_places(&self) -> bool {
        false
    }

    fn move_to(&mut self, _: &Stop, _: &Region<'_>) -> bool {
        self.moves += 1;
        true
    }

    /// A path that may go back the way it came remembers that it must not.
    fn fan(&self) -> usize {
        Move::ALL.len() - usize::from(self.moves > 1)
    }

    fn collect<'w, T: Tally<'w>>(
        &self,
        old: Old<'_>,
        stop: &Stop,
        new: &mut Collector<'_>,
        _: &mut [u32],
        tally: &mut T,
    ) -> Option<()> {
        for (source, record) in (old.first..).zip(old.words.chunks_exact(old.size)) {
            let (&[head, memory], value) = record.split_first_chunk()?;
            let mut pass_on = |key: [u32; 2], ways: Ways| {
                let ((target, into), taken) = (new.find_or_add(&key)?, ways.bits());
                tally.pass_on(
                    value,
                    into,
                    stop,
                    Link {
                        source,
                        target,
                        taken,
                    },
                );
                Some(())
            };
            if head == ENDED {
                pass_on([head, memory], Ways::NONE)?;
                continue;
            }
            let at = (head % A_VISIT) as usize ^ self.region.entry;
            let visited = self.recall(at, memory ^ 1);
            for way in self.region.board.exits(at) {
                if let Some(key) = self.after(at, head / A_VISIT, memory ^ 1, &visited, way) {
                    pass_on(key, Ways::only(way))?;
                }
            }
        }
        Some(())
    }
}
