//! Paths of at most so many moves, and from that, shortest first.
//!
//! Invariant: the search enters a cell only if a path within the bound goes through it, so the
//! wait between paths is polynomial. Distances to the goals in the empty maze settle most moves:
//! they rule out a cell that is too far, and they are exact for a cell as near as any on the path,
//! because its way to a goal only gets nearer. For the rest, an A* probe around the path looks for
//! such a cell.
//!
//! Shortest first is one pass for each length, which hands out the paths of just that length. The
//! least that any refused move would have needed is the next bound; with none, no path is left.

use super::Halt;
use super::trail::{Budget, Trail, USED};
use crate::Move;
use crate::board::{GOAL, Ways};
use crate::workspace::Table;

/// Met by the current probe.
const SEEN: u8 = 1 << 6;
/// A cell of the path that is nearer to the goals than all before it.
const NEAREST: u8 = 1 << 7;

/// The distance of a cell from which no goal can be reached: above every bound.
const FAR: usize = 1 << 24;

pub(super) struct Tables<'w> {
    /// Moves to the nearest goal plus one, or 0 while unknown.
    pub(super) distances: Table<'w>,
    pub(super) queue: Table<'w>,
}

impl Tables<'_> {
    fn distance(&self, at: usize) -> usize {
        self.distances.get(at).checked_sub(1).unwrap_or(FAR)
    }
}

/// Finds out whether a move is worth making.
///
/// It meets cells in rings of equal `moves`: the least that a path through them could have. A step
/// nearer to the goals stays in its ring, a level one leads to the next, and one away to the ring
/// after that. So a ring grows from the two before it in the queue, and from itself.
#[derive(Clone, Copy, Debug)]
struct Probe {
    direction: Move,
    moves: usize,
    /// Where in the queue the current ring begins, and the one before.
    ring: usize,
    last_ring: usize,
    /// Whether to go on from the newest cell, which finds a clear way without filling its ring.
    descending: bool,
}

#[derive(Clone, Copy, Debug)]
enum Task {
    Walk,
    Probe(Probe),
    /// Clearing a probe's marks, with the move to make afterwards.
    Forget(Option<Move>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Bounded {
    task: Task,
    /// The most moves in this pass.
    pub(super) bound: usize,
    /// The most moves in any pass.
    last_bound: usize,
    /// No path refused in this pass is shorter.
    next_bound: usize,
    /// The least distance of a cell on the path.
    nearest: usize,
    /// Whether a path is known to go through one of the head's untried moves.
    promised: bool,
    /// The queue holds `visited` cells that are dealt with, and the rest of `queued` that wait.
    visited: usize,
    queued: usize,
}

impl Bounded {
    pub(super) const fn new(most_moves: usize) -> Self {
        Self {
            task: Task::Walk,
            bound: most_moves,
            last_bound: most_moves,
            next_bound: most_moves + 1,
            nearest: 0,
            promised: false,
            visited: 0,
            queued: 0,
        }
    }

    /// Gives a cell its distance, and queues it to pass that on.
    pub(super) fn settle(&mut self, tables: &mut Tables<'_>, at: usize, distance: usize) {
        tables.distances.set(at, distance + 1);
        self.push(tables, at);
    }

    fn push(&mut self, tables: &mut Tables<'_>, at: usize) {
        tables.queue.set(self.queued, at);
        self.queued += 1;
    }

    /// One step of measuring distances outwards from the goals. Returns false when all are known.
    pub(super) fn measure(&mut self, trail: &Trail<'_>, tables: &mut Tables<'_>) -> bool {
        if self.visited == self.queued {
            self.nearest = tables.distance(trail.head.at);
            return false;
        }
        let at = tables.queue.get(self.visited);
        self.visited += 1;
        let backwards = if trail.allowed == Ways::ALL {
            Ways::ALL
        } else {
            Ways::LEFT_UP
        };
        let distance = tables.distance(at) + 1;
        for direction in trail.board.passages(at).and(backwards) {
            let next = trail.board.after(at, direction);
            if tables.distance(next) == FAR {
                self.settle(tables, next, distance);
            }
        }
        true
    }

    /// Makes one pass for each length from `least` on. A first pass that is `partial` skips
    /// branches, and so cannot tell the next length.
    pub(super) fn deepen_from(&mut self, least: usize, partial: bool) {
        self.bound = least.max(self.nearest).min(self.last_bound);
        if partial {
            self.next_bound = self.bound + 1;
        }
    }

    /// Adds the cell that the trail has just moved to, and tells whether it is a goal.
    pub(super) fn enter(&mut self, trail: &mut Trail<'_>, tables: &Tables<'_>) -> bool {
        let at = trail.head.at;
        let nearer = tables.distance(at) < self.nearest;
        self.nearest -= usize::from(nearer);
        trail
            .board
            .mark(at, if nearer { USED | NEAREST } else { USED });
        self.promised = true;
        let arrived = trail.board.is(at, GOAL);
        if arrived {
            trail.head.untried = Ways::NONE;
        }
        arrived
    }

    /// Searches until the head is on a goal, or says why it stopped short.
    #[inline(never)]
    pub(super) fn run(
        &mut self,
        trail: &mut Trail<'_>,
        tables: &mut Tables<'_>,
        budget: &mut Budget,
    ) -> Option<Halt> {
        while budget.spend() {
            let chosen = match self.task {
                Task::Walk => match trail.ways() {
                    Ways::NONE if self.retreat(trail) => None,
                    Ways::NONE => return Some(Halt::Done),
                    ways => self.judge(trail, tables, ways),
                },
                Task::Probe(_) => {
                    self.probe(trail, tables);
                    None
                }
                Task::Forget(chosen) if self.queued == 0 => {
                    self.task = Task::Walk;
                    chosen
                }
                Task::Forget(_) => {
                    self.queued -= 1;
                    trail.board.unmark(tables.queue.get(self.queued), SEEN);
                    None
                }
            };
            if let Some(direction) = chosen {
                trail.forward(direction);
                if self.enter(trail, tables) {
                    return None;
                }
            }
        }
        Some(Halt::Paused)
    }

    /// Goes back one move, or on to the next pass. Returns false if there is neither.
    fn retreat(&mut self, trail: &mut Trail<'_>) -> bool {
        self.promised = false;
        if trail.head.moves > 0 {
            self.nearest += usize::from(trail.board.is(trail.head.at, NEAREST));
            trail.board.unmark(trail.head.at, USED | NEAREST);
            trail.back();
        } else if self.next_bound <= self.last_bound && !trail.board.is(trail.head.at, GOAL) {
            (self.bound, self.next_bound) = (self.next_bound, self.last_bound + 1);
            trail.head.untried = Ways::ALL;
        } else {
            return false;
        }
        true
    }

    /// Accepts the first of `ways`, refuses it, or starts a probe.
    fn judge(
        &mut self,
        trail: &mut Trail<'_>,
        tables: &mut Tables<'_>,
        mut ways: Ways,
    ) -> Option<Move> {
        let direction = ways.next()?;
        if self.promised && ways == Ways::NONE {
            return Some(direction);
        }
        trail.head.untried = ways;
        let (next, moves) = (
            trail.board.after(trail.head.at, direction),
            trail.head.moves + 1,
        );
        let distance = tables.distance(next);
        if moves + distance > self.bound {
            self.next_bound = self.next_bound.min(moves + distance);
        } else if distance <= self.nearest || trail.allowed != Ways::ALL {
            // Going down and right, the path is never in the way.
            return Some(direction);
        } else {
            (self.visited, self.queued) = (0, 0);
            trail.board.mark(next, SEEN);
            self.push(tables, next);
            self.task = Task::Probe(Probe {
                direction,
                moves: moves + distance,
                ring: 0,
                last_ring: 0,
                descending: true,
            });
        }
        None
    }

    /// Adds a cell to a probe, or moves on to the next cell or ring to grow from.
    fn probe(&mut self, trail: &mut Trail<'_>, tables: &mut Tables<'_>) {
        let Task::Probe(probe) = &mut self.task else {
            return;
        };
        let from = if probe.descending {
            self.queued - 1
        } else {
            self.visited
        };
        if from == self.queued {
            (self.visited, probe.last_ring, probe.ring) =
                (probe.last_ring, probe.ring, self.queued);
            probe.moves += 1;
            if self.visited == self.queued || probe.moves >= self.next_bound {
                self.task = Task::Forget(None);
            }
            return;
        }
        let at = tables.queue.get(from);
        let limit = tables.distance(at)
            + usize::from(from < probe.ring)
            + usize::from(from < probe.last_ring);
        for direction in trail.board.passages(at) {
            let next = trail.board.after(at, direction);
            if trail.board.is(next, USED | SEEN) || tables.distance(next) >= limit {
                continue;
            }
            probe.descending = true;
            if tables.distance(next) <= self.nearest {
                let fits = probe.moves <= self.bound;
                if !fits {
                    self.next_bound = probe.moves;
                }
                self.task = Task::Forget(fits.then_some(probe.direction));
            }
            trail.board.mark(next, SEEN);
            return self.push(tables, next);
        }
        self.visited += usize::from(!probe.descending);
        probe.descending = false;
    }
}
