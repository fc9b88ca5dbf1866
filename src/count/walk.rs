//! Between a path and its place in alphabetical order.
//!
//! The paths before a given one are those that share a beginning with it and then make an earlier
//! move. To count them, wall up every other way out of that beginning. Dead ends are pruned first,
//! so only forks that lead somewhere cost a count.

use super::chain::Bench;
#[cfg(roomy)]
use super::endings::Endings;
use super::number::Natural;
#[cfg(roomy)]
use super::{hashed, plan::Plan};
use crate::grid::marks::GOAL;
use crate::grid::{Board, Region, Ways, prune};
use crate::rules::MoveRange;
use crate::{Error, Move};

/// A beginning of a path, on a board where it is the only way from the start.
pub(super) struct Walk<'w> {
    pub(super) board: Board<'w>,
    /// For each count to use up.
    spare: Board<'w>,
    pub(super) start: usize,
    head: Head,
    /// Whether the board is a chain of blocks with a path through it.
    pub(super) is_pruned: bool,
    #[cfg(roomy)]
    shortcut: Shortcut<'w>,
}

/// A quicker way to a count than from the board.
#[cfg(roomy)]
enum Shortcut<'w> {
    None,
    /// Going down and right, all the counts at once.
    Endings(Endings<'w>),
    /// Where corridors are long, an order of the junctions in which the beginning is required.
    Saved(Region, Plan),
}

#[derive(Clone, Copy)]
struct Head {
    at: usize,
    /// The way that the path came, unless it is at the start.
    back: Ways,
}

impl Head {
    /// The moves that the path can go on with.
    fn ways(self, board: &Board<'_>, allowed: Ways) -> Ways {
        if board.is(self.at, GOAL) {
            Ways::NONE
        } else {
            board.passages(self.at).without(self.back).and(allowed)
        }
    }

    /// Makes a move, and walls up the others.
    fn go(&mut self, board: &mut Board<'_>, direction: Move) {
        for other in board.passages(self.at).without(self.back.with(direction)) {
            board.close(self.at, other);
        }
        self.at = board.after(self.at, direction);
        self.back = Ways::only(direction.reverse());
    }
}

impl<'w> Walk<'w> {
    pub(super) fn new(board: Board<'w>, spare: Board<'w>, start: usize) -> Self {
        Self {
            board,
            spare,
            start,
            head: Head {
                at: start,
                back: Ways::NONE,
            },
            is_pruned: false,
            #[cfg(roomy)]
            shortcut: Shortcut::None,
        }
    }

    pub(super) fn nowhere() -> Self {
        Self::new(Board::new(&mut [], 1), Board::new(&mut [], 1), 0)
    }

    /// Does what makes the counts fewer or cheaper, as far as there is room. Too little is no error
    /// yet, because the first path's index takes no count at all.
    pub(super) fn prepare(&mut self, bench: &mut Bench<'w, '_>) -> Result<(), Error> {
        if bench.allowed == Ways::ALL && !self.board.is(self.start, GOAL) {
            self.is_pruned = prune(&mut self.board, self.start, bench.scratch) == Ok(true);
        }
        #[cfg(roomy)]
        if bench.allowed != Ways::ALL && Endings::most_words(&self.board) <= bench.scratch.len() / 4
        {
            let mut endings = Endings::carve(&self.board, self.start, &mut bench.scratch)?;
            endings.count(&self.board, &mut bench.meter)?;
            self.shortcut = Shortcut::Endings(endings);
        }
        bench.meter.report()
    }

    /// Counts all the paths from the start, into `bench.total`.
    #[cfg(roomy)]
    pub(super) fn count_all(&mut self, bench: &mut Bench<'_, '_>) -> Result<(), Error> {
        self.spare.copy_from(&self.board);
        bench.count(&mut self.spare, self.start)
    }

    /// For a board that is one block, with no bounds on the moves: saves an order of its junctions
    /// in the scratch, if that is worthwhile. Only this walk may use the scratch from then on.
    #[cfg(roomy)]
    pub(super) fn skip_corridors(&mut self, bench: &mut Bench<'_, '_>) -> Result<(), Error> {
        let mut region = Region::whole(self.start);
        region.gather(&mut self.board, bench.scratch)?;
        let saved = Plan::save(&self.board, &region, bench.scratch, &mut bench.meter);
        region.release(&mut self.board);
        if let Some(plan) = saved? {
            self.shortcut = Shortcut::Saved(region, plan);
        }
        Ok(())
    }

    #[inline(always)]
    fn go(&mut self, direction: Move, bench: &mut Bench<'_, '_>) {
        // Any other move is the only one that the required corridors leave.
        #[cfg(roomy)]
        if let Shortcut::Saved(_, plan) = &self.shortcut
            && self.head.ways(&self.board, Ways::ALL).has_several()
        {
            plan.require(bench.scratch, self.head.at, direction);
        }
        self.head.go(&mut self.board, direction);
        bench.meter.pass_move();
    }

    /// Counts the paths that go on with `direction`, into `bench.total`.
    #[inline(always)] // One frame fewer on the deepest stack.
    fn count_after(&mut self, direction: Move, bench: &mut Bench<'_, '_>) -> Result<(), Error> {
        bench.meter.report()?;
        #[cfg(roomy)]
        match &self.shortcut {
            Shortcut::None => {}
            Shortcut::Endings(endings) => {
                let next = self.board.after(self.head.at, direction);
                bench.total.set(endings.from(self.board.cell(next)));
                return Ok(());
            }
            Shortcut::Saved(region, plan) => {
                let undo = plan.require(bench.scratch, self.head.at, direction);
                let count = hashed::count(
                    &self.board,
                    region,
                    plan,
                    MoveRange::ANY,
                    bench.scratch,
                    &mut bench.meter,
                )?;
                bench.total.set(count);
                plan.undo(bench.scratch, &undo);
                return Ok(());
            }
        }
        self.spare.copy_from(&self.board);
        let mut head = self.head;
        head.go(&mut self.spare, direction);
        // The start keeps the ends where the ranked method can use them. Going down and right,
        // the head leaves less to sweep.
        let is_trivial = self.spare.is(head.at, GOAL) && !bench.has_rules();
        let from = if bench.allowed == Ways::ALL && !is_trivial {
            self.start
        } else {
            head.at
        };
        bench.count(&mut self.spare, from)
    }

    /// Writes the path with `index` paths before it, and gives its length.
    pub(super) fn nth(
        &mut self,
        index: &mut Natural<'_>,
        letters: &mut [u8],
        bench: &mut Bench<'_, '_>,
    ) -> Result<usize, Error> {
        let mut moves = 0;
        while !self.board.is(self.head.at, GOAL) {
            let mut ways = self.head.ways(&self.board, bench.allowed);
            let direction = loop {
                let direction = ways.next().ok_or(Error::NoSuchPath)?;
                // After the first move the path is known to exist, so the last way needs no count.
                if moves > 0 && ways == Ways::NONE {
                    break direction;
                }
                self.count_after(direction, bench)?;
                if !index.try_subtract(bench.total.as_count()) {
                    break direction;
                }
            };
            self.go(direction, bench);
            letters[moves] = direction.letter();
            moves += 1;
        }
        // Only the rules can refuse the empty path.
        if index.limbs().is_empty() && (moves > 0 || self.is_path(&[], bench)?) {
            Ok(moves)
        } else {
            Err(Error::NoSuchPath)
        }
    }

    /// Adds the number of paths before `path`, which has passed [`Walk::is_path`], to `index`.
    pub(super) fn index_of(
        &mut self,
        path: &[u8],
        index: &mut Natural<'_>,
        bench: &mut Bench<'_, '_>,
    ) -> Result<(), Error> {
        for &letter in path {
            let taken = Move::from_own_letter(letter);
            for direction in self.head.ways(&self.board, bench.allowed) {
                if direction < taken {
                    self.count_after(direction, bench)?;
                    index.add(bench.total.limbs());
                }
            }
            self.go(taken, bench);
        }
        Ok(())
    }

    /// Whether `path` leads to a goal, and keeps the rules.
    pub(super) fn is_path(
        &mut self,
        path: &[u8],
        bench: &mut Bench<'_, '_>,
    ) -> Result<bool, Error> {
        self.spare.copy_from(&self.board);
        let mut head = self.head;
        for &letter in path {
            match Move::from_letter(letter) {
                Some(way) if head.ways(&self.spare, bench.allowed).has(way) => {
                    head.go(&mut self.spare, way)
                }
                _ => return Ok(false),
            }
        }
        let arrived = self.spare.is(head.at, GOAL);
        if arrived && bench.has_rules() {
            // No other path is left on the board, so any bound that still matters is broken.
            let found = bench.find_region(&mut self.spare, &mut Region::whole(self.start))?;
            return Ok(found.is_some_and(|moves| moves.most == MoveRange::UNBOUNDED));
        }
        Ok(arrived)
    }
}
