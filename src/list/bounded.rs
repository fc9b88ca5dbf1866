//! Paths of at most this many moves, and from that, shortest first.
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

use super::halt::Halt;
use super::probe::Probe;
use super::trail::Trail;
use crate::Move;
use crate::problem::Ways;
use crate::problem::marks::{GOAL, NEAREST, SEEN, USED};

#[derive(Clone, Copy, Debug)]
enum BoundedStage {
    Walk,
    Probe(Probe),
    /// Clearing a probe's marks, with the move to make afterwards.
    Forget(Option<Move>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Bounded {
    stage: BoundedStage,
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
    /// Whether each pass gives only the paths that have all of its moves.
    pub(super) is_deepening: bool,
}

impl Bounded {
    /// For a start that is `distance` moves from the nearest goal.
    pub(super) const fn new(most_moves: usize, distance: usize) -> Self {
        Self {
            stage: BoundedStage::Walk,
            bound: most_moves,
            last_bound: most_moves,
            next_bound: most_moves + 1,
            nearest: distance,
            promised: false,
            is_deepening: false,
        }
    }

    /// Makes one pass for each length from `least` on. A `partial` first pass skips some branches, so the next
    /// length cannot be learnt from it.
    pub(super) fn deepen_from(&mut self, least: usize, partial: bool) {
        self.bound = least.max(self.nearest).min(self.last_bound);
        self.is_deepening = true;
        if partial {
            self.next_bound = self.bound + 1;
        }
    }

    /// Adds the cell that the trail has just moved to, and returns whether it is a goal.
    pub(super) fn enter(&mut self, trail: &mut Trail<'_>) -> bool {
        let at = trail.head.at;
        if trail.flood.distances.get(at) < self.nearest {
            self.nearest -= 1;
            trail.board.mark(at, NEAREST);
        }
        self.promised = true;
        trail.enter()
    }

    /// Searches until the head is on a goal, or has moved while the rules are being watched. Otherwise it returns
    /// why it halted.
    #[inline(never)]
    pub(super) fn run(&mut self, trail: &mut Trail<'_>) -> ControlFlow<Halt> {
        while trail.budget.spend() {
            let chosen = match self.stage {
                BoundedStage::Walk => match trail.ways() {
                    Ways::NONE if self.retreat(trail) => None,
                    Ways::NONE => return Break(Halt::Done),
                    ways => self.judge(trail, ways),
                },
                BoundedStage::Probe(_) => {
                    self.probe(trail);
                    None
                }
                BoundedStage::Forget(chosen) if trail.flood.queue.span.length == 0 => {
                    self.stage = BoundedStage::Walk;
                    chosen
                }
                BoundedStage::Forget(_) => {
                    trail.flood.queue.span.length -= 1;
                    trail.board.unmark(
                        trail.flood.queue.cells.get(trail.flood.queue.span.length),
                        SEEN,
                    );
                    None
                }
            };
            if let Some(direction) = chosen {
                trail.forward(direction);
                if self.enter(trail) || trail.is_watched() {
                    return Continue(());
                }
            }
        }
        Break(Halt::Paused)
    }

    /// Notes that a path which is too long for this pass could have this many `moves`.
    pub(super) fn put_off(&mut self, moves: usize) {
        self.next_bound = self.next_bound.min(moves);
    }

    /// Goes back one move, or on to the next pass. Returns false if there is neither.
    fn retreat(&mut self, trail: &mut Trail<'_>) -> bool {
        self.promised = false;
        if trail.head.moves > 0 {
            self.nearest += usize::from(trail.board.is(trail.head.at, NEAREST));
            trail.board.unmark(trail.head.at, USED | NEAREST);
            trail.back();
        } else if self.next_bound <= self.last_bound && !trail.board.is(trail.head.at, GOAL) {
            self.bound = self.next_bound;
            self.next_bound = self.last_bound + 1;
            trail.head.untried = Ways::ALL;
        } else {
            return false;
        }
        true
    }

    /// Accepts the first of `ways`, refuses it, or starts a probe.
    fn judge(&mut self, trail: &mut Trail<'_>, mut ways: Ways) -> Option<Move> {
        let direction = ways.next()?;
        if self.promised && ways == Ways::NONE {
            return Some(direction);
        }
        trail.head.untried = ways;
        let next = trail.board.after(trail.head.at, direction);
        let moves = trail.head.moves + 1;
        let distance = trail.flood.distances.get(next);
        if moves + distance > self.bound {
            self.put_off(moves + distance);
        } else if distance <= self.nearest || trail.conditions.is_down_right() {
            // Going down and right, the path is never in the way.
            return Some(direction);
        } else {
            let probe = Probe::new(direction, moves + distance);
            trail.flood.queue.span = Default::default();
            Probe::meet(next, &mut trail.board, &mut trail.flood);
            self.stage = BoundedStage::Probe(probe);
        }
        None
    }

    /// Takes one step of a probe, and acts on its verdict if that gives one.
    fn probe(&mut self, trail: &mut Trail<'_>) {
        let BoundedStage::Probe(probe) = &mut self.stage else {
            return;
        };
        let arrived = probe.step(&mut trail.board, &mut trail.flood, self.nearest);
        if arrived && probe.moves <= self.bound {
            self.stage = BoundedStage::Forget(Some(probe.direction));
        } else if arrived {
            self.next_bound = probe.moves;
            self.stage = BoundedStage::Forget(None);
        } else if probe.is_shut_in(trail.flood.queue.span) || probe.moves >= self.next_bound {
            self.stage = BoundedStage::Forget(None);
        }
    }
}
