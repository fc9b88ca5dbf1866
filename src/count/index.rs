//! Between a path and its place in alphabetical order.
//!
//! The paths before a given one are those that share a beginning with it and then make an earlier
//! move. Their number is a count from that move, with the beginning's cells walled off.

use super::chain::Bench;
use super::meter::Progress;
use super::number::Natural;
use crate::grid::marks::GOAL;
use crate::grid::{Board, Ways};
use crate::{Error, Move};

/// A beginning of a path, and the maze that it leaves.
pub(super) struct Walk<'w> {
    pub(super) board: Board<'w>,
    /// For each count to use up.
    pub(super) spare: Board<'w>,
    pub(super) head: usize,
}

/// Walls off `head`, and gives the moves that were possible from it.
fn leave(board: &mut Board<'_>, head: usize, allowed: Ways) -> Ways {
    let ways = board.passages(head);
    ways.for_each(|direction| board.close(head, direction));
    if board.is(head, GOAL) {
        Ways::NONE
    } else {
        ways.and(allowed)
    }
}

impl Walk<'_> {
    /// Counts the paths that go on with `direction`, into `bench.total`.
    #[inline(always)] // One frame fewer on the deepest stack.
    fn count_after(&mut self, direction: Move, bench: &mut Bench<'_, '_>) -> Result<(), Error> {
        self.spare.copy_from(&self.board);
        bench.count(&mut self.spare, self.board.after(self.head, direction))
    }

    /// Writes the path with `index` paths before it and a NUL, and gives its length.
    pub(super) fn nth(
        &mut self,
        index: &mut Natural<'_>,
        letters: &mut [u8],
        bench: &mut Bench<'_, '_>,
    ) -> Result<usize, Error> {
        let mut moves = 0;
        while !self.board.is(self.head, GOAL) {
            bench.meter.moves = Some(Progress {
                done: moves,
                total: letters.len() - 1,
            });
            let mut ways = leave(&mut self.board, self.head, bench.allowed);
            let direction = loop {
                let direction = ways.next().ok_or(Error::NoSuchPath)?;
                // After the first move the path is known to exist, so the last way needs no count.
                if moves > 0 && ways == Ways::NONE {
                    break direction;
                }
                self.count_after(direction, bench)?;
                if !index.try_subtract(&bench.total) {
                    break direction;
                }
            };
            letters[moves] = direction.letter();
            (self.head, moves) = (self.board.after(self.head, direction), moves + 1);
        }
        letters[moves] = 0;
        if index.limbs().is_empty() {
            Ok(moves)
        } else {
            Err(Error::NoSuchPath)
        }
    }

    /// Adds the number of paths before `path` to `index`.
    pub(super) fn index_of(
        &mut self,
        path: &[u8],
        index: &mut Natural<'_>,
        bench: &mut Bench<'_, '_>,
    ) -> Result<(), Error> {
        self.check(path, bench.allowed)?;
        for (moves, &letter) in path.iter().enumerate() {
            bench.meter.moves = Some(Progress {
                done: moves,
                total: path.len(),
            });
            let taken = Move::from_own_letter(letter);
            for direction in leave(&mut self.board, self.head, bench.allowed) {
                if direction < taken {
                    self.count_after(direction, bench)?;
                    index.add(bench.total.limbs());
                }
            }
            self.head = self.board.after(self.head, taken);
        }
        Ok(())
    }

    /// Refuses a wrong path before any counting.
    fn check(&mut self, path: &[u8], allowed: Ways) -> Result<(), Error> {
        self.spare.copy_from(&self.board);
        let mut head = self.head;
        for &letter in path {
            let ways = leave(&mut self.spare, head, allowed);
            let direction = Move::from_letter(letter)
                .filter(|&way| ways.has(way))
                .ok_or(Error::NotAPath)?;
            head = self.spare.after(head, direction);
        }
        if self.spare.is(head, GOAL) {
            Ok(())
        } else {
            Err(Error::NotAPath)
        }
    }
}
