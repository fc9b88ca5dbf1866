//! Backtracking in D, L, R, U order that never takes a wrong turn.
//!
//! Invariant: the exit can be reached from every cell in `free`, and from the path's head. A head
//! cuts nothing off if its free neighbours are joined round its corners, so only another needs a flood
//! fill. Only forks go on the stack.

use arrayvec::ArrayVec;

use super::MAX_MOVES;
use super::cells::CellSet;
use crate::moves::LETTERS;

/// Each waiting fork closes a loop of its own, and the open 5x5 has 16 independent loops.
const MAX_FORKS: usize = 16;

/// The head of a partial path and the cells left to it: all that its endings depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub(super) head: CellSet,
    pub(super) free: CellSet,
}

impl Position {
    /// At the start of a maze, or `None` if it has no path.
    #[inline]
    pub(super) fn first(start: CellSet, open: CellSet) -> Option<(Self, CellSet)> {
        let free = (open - start).joined_to_exit();
        let ways = start.neighbours() & free;
        (!(open & start).is_empty() && !ways.is_empty())
            .then_some((Self { head: start, free }, ways))
    }

    /// Moves to `next`, which is not the exit, and returns the neighbours that lead to the exit.
    #[inline(always)]
    pub(super) fn enter(&mut self, next: CellSet) -> CellSet {
        self.head = next;
        self.free = self.free - next;
        let ways = next.neighbours() & self.free;
        // Where endings are replayed, the flood is worth doing even if it cuts nothing off, for the sake of the
        // step below.
        if ways.has_several() && (cfg!(roomy) || !ways.are_joined_by(self.free)) {
            self.free = self.free.joined_to_exit();
            // Not needed for the invariant, but it lets far more positions compare equal.
            #[cfg(roomy)]
            for _ in 0..3 {
                self.free = self.free.without_dead_ends(next);
            }
        }
        next.neighbours() & self.free
    }
}

#[derive(Clone, Copy, Debug)]
struct Fork {
    free: CellSet,
    /// The neighbours left to try, which are free, and the head, which is not.
    cells: CellSet,
    moves: u8,
}

#[derive(Clone, Debug)]
pub(super) struct SmallSearch {
    forks: ArrayVec<Fork, MAX_FORKS>,
    /// The moves so far and, at the exit, a NUL.
    pub(super) path: ArrayVec<u8, { MAX_MOVES + 1 }>,
}

impl SmallSearch {
    /// A search with nothing left to find.
    #[inline]
    pub(super) const fn finished() -> Self {
        Self {
            forks: ArrayVec::new_const(),
            path: ArrayVec::new_const(),
        }
    }

    /// Gives a finished search a maze to work on.
    #[inline(always)]
    pub(super) fn begin(&mut self, start: CellSet, open: CellSet) {
        if let Some((position, untried)) = Position::first(start, open) {
            let _ = self.forks.try_push(Fork {
                free: position.free,
                cells: untried | start,
                moves: 0,
            });
        }
    }

    /// Goes back to the last fork and on to the exit, or to a fork whose endings are `known`.
    /// Gives the number of moves kept from before, or `None` when no fork is left.
    #[inline(always)]
    pub(super) fn advance(
        &mut self,
        mut known: impl FnMut(Position, usize) -> bool,
    ) -> Option<usize> {
        let Fork { free, cells, moves } = self.forks.pop()?;
        let (mut position, mut ways) = (
            Position {
                head: cells - free,
                free,
            },
            cells & free,
        );
        let kept = usize::from(moves);
        self.path.truncate(kept);
        // The pushes cannot fail (see the capacities); `try_push` keeps panics out of firmware.
        loop {
            let next = ways.first();
            if ways.has_several() {
                let moves = self.path.len() as u8;
                let _ = self.forks.try_push(Fork {
                    free: position.free,
                    cells: (ways - next) | position.head,
                    moves,
                });
            }
            let _ = self.path.try_push(LETTERS[position.head.move_to(next)]);
            if next == CellSet::EXIT {
                let _ = self.path.try_push(0);
                return Some(kept);
            }
            ways = position.enter(next);
            if ways.has_several() && known(position, self.path.len()) {
                return Some(kept);
            }
        }
    }
}
