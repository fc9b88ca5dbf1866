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

use core::ops::ControlFlow::{self, Break, Continue};

use super::Halt;
use super::probe::Probe;
use super::tables::{FAR, Queue, Tables};
use super::trail::{Budget, Trail};
use crate::Move;
use crate::grid::Ways;
use crate::grid::marks::{GOAL, NEAREST, PROBED, USED};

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
    queue: Queue,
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
            queue: Queue::EMPTY,
        }
    }

    /// Gives a cell its distance, and queues it to pass that on.
    pub(super) fn settle(&mut self, tables: &mut Tables<'_>, at: usize, distance: usize) {
        tables.distances.set(at, distance + 1);
        self.queue.push(tables, at);
    }

    /// One step of measuring distances outwards from the goals. Returns false when all are known.
    pub(super) fn measure(&mut self, trail: &Trail<'_>, tables: &mut Tables<'_>) -> bool {
        if self.queue.visited == self.queue.length {
            self.nearest = tables.distance(trail.head.at);
            return false;
        }
        let at = tables.queue.get(self.queue.visited);
        self.queue.visited += 1;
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
            .mark(at, if nearer { USED.and(NEAREST) } else { USED });
        self.promised = true;
        let arrived = trail.board.is(at, GOAL);
        if arrived {
            trail.head.untried = Ways::NONE;
        }
        arrived
    }

    /// Searches until the head is on a goal or a watched trail has moved, or says why it stopped short.
    #[inline(never)]
    pub(super) fn run(
        &mut self,
        trail: &mut Trail<'_>,
        tables: &mut Tables<'_>,
        budget: &mut Budget,
    ) -> ControlFlow<Halt> {
        while budget.spend() {
            let chosen = match self.task {
                Task::Walk => match trail.ways() {
                    Ways::NONE if self.retreat(trail) => None,
                    Ways::NONE => return Break(Halt::Done),
                    ways => self.judge(trail, tables, ways),
                },
                Task::Probe(_) => {
                    self.probe(trail, tables);
                    None
                }
                Task::Forget(chosen) if self.queue.length == 0 => {
                    self.task = Task::Walk;
                    chosen
                }
                Task::Forget(_) => {
                    self.queue.length -= 1;
                    trail
                        .board
                        .unmark(tables.queue.get(self.queue.length), PROBED);
                    None
                }
            };
            if let Some(direction) = chosen {
                trail.forward(direction);
                if self.enter(trail, tables) || trail.is_watched {
                    return Continue(());
                }
            }
        }
        Break(Halt::Paused)
    }

    /// Notes that a path which is too long for this pass could have so many `moves`.
    pub(super) fn put_off(&mut self, moves: usize) {
        self.next_bound = self.next_bound.min(moves);
    }

    /// Goes back one move, or on to the next pass. Returns false if there is neither.
    fn retreat(&mut self, trail: &mut Trail<'_>) -> bool {
        self.promised = false;
        if trail.head.moves > 0 {
            self.nearest += usize::from(trail.board.is(trail.head.at, NEAREST));
            trail.board.unmark(trail.head.at, USED.and(NEAREST));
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
            self.put_off(moves + distance);
        } else if distance <= self.nearest || trail.allowed != Ways::ALL {
            // Going down and right, the path is never in the way.
            return Some(direction);
        } else {
            let probe = Probe::new(direction, moves + distance);
            self.queue = Queue::EMPTY;
            Probe::meet(next, &mut trail.board, tables, &mut self.queue);
            self.task = Task::Probe(probe);
        }
        None
    }

    /// Takes one step of a probe, and acts on its verdict if that gives one.
    fn probe(&mut self, trail: &mut Trail<'_>, tables: &mut Tables<'_>) {
        let Task::Probe(probe) = &mut self.task else {
            return;
        };
        let arrived = probe.step(&mut trail.board, tables, &mut self.queue, self.nearest);
        if arrived && probe.moves <= self.bound {
            self.task = Task::Forget(Some(probe.direction));
        } else if arrived {
            self.next_bound = probe.moves;
            self.task = Task::Forget(None);
        } else if probe.is_shut_in(&self.queue) || probe.moves >= self.next_bound {
            self.task = Task::Forget(None);
        }
    }
}
