//! Alphabetical order for a maze of at most 64 cells, with sets of cells as the bits of a `u64`.
//!
//! These are the mazes whose paths can all be listed even when they are open, and a flood fill at
//! each fork finds their dead ends faster than walking into them does. Invariant: every one of
//! `ways` leads to a goal. Rows go from the bottom up, so that a cell's neighbours have rising bits
//! in the order down, left, right, up.

use core::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::Halt;
use super::trail::{Budget, Sink, Trail};
use crate::Moves;
use crate::grid::Ways;
use crate::grid::marks::{GOAL, USED};
use crate::moves::LETTERS;
use crate::{Cell, Move};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bitboard {
    columns: u32,
    /// The cells with a passage to the right, and those with one up.
    right: u64,
    up: u64,
    goals: u64,
    free: u64,
    head: u64,
    /// The neighbours of the head that are left to try.
    ways: u64,
    /// A bit for each length at which an earlier call left a way untried.
    forks: u64,
    /// Below this length a fork is only a guess, as the caller's first path was not searched for.
    guessed: usize,
}

const fn has_several(cells: u64) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

impl Bitboard {
    /// Takes over a trail that is at the start or on a goal, if the maze suits.
    pub(super) fn of(trail: &Trail<'_>) -> Option<Self> {
        let (board, moves) = (&trail.board, trail.head.moves);
        let (rows, columns) = (board.rows(), board.columns);
        if rows * columns > 64 || rows.min(columns) < 2 || trail.allowed != Ways::ALL {
            return None;
        }
        let mut this = Self {
            columns: columns as u32,
            forks: (1 << moves) - 1,
            guessed: moves,
            ..Self::default()
        };
        for bit in 0..rows * columns {
            let at = board.at(Cell::new(rows - 1 - bit / columns, bit % columns));
            this.right |= u64::from(board.passages(at).has(Move::Right)) << bit;
            this.up |= u64::from(board.passages(at).has(Move::Up)) << bit;
            this.goals |= u64::from(board.is(at, GOAL)) << bit;
            this.free |= u64::from(!board.is(at, USED)) << bit;
            this.head |= u64::from(at == trail.head.at) << bit;
        }
        if this.head & this.goals == 0 {
            this.ways = this.leading_to_goals(this.neighbours(this.head) & this.free);
        }
        Some(this)
    }

    #[inline(always)]
    fn neighbours(&self, cells: u64) -> u64 {
        let Self {
            right, up, columns, ..
        } = *self;
        (cells >> 1 & right)
            | (cells & right) << 1
            | (cells >> columns & up)
            | (cells & up) << columns
    }

    /// Floods the free cells from the goals until all of `ways` are reached, or nothing more is.
    #[inline(always)]
    fn leading_to_goals(&self, ways: u64) -> u64 {
        let free = self.free;
        let open = Self {
            right: self.right & free & free >> 1,
            up: self.up & free & free >> self.columns,
            ..*self
        };
        let mut reached = self.goals;
        loop {
            let before = reached | open.neighbours(reached);
            reached = before | open.neighbours(before);
            if reached == before || ways & !reached == 0 {
                return ways & reached;
            }
        }
    }

    /// Goes back, letter by letter, to the last fork of an earlier call.
    #[inline(always)]
    fn retreat(&mut self, letters: &[u8], moves: &mut usize) {
        let fork = self.forks.ilog2() as usize;
        self.forks ^= 1 << fork;
        let back = [self.columns, 1, 63, 64 - self.columns];
        let mut tried = 0;
        for &letter in letters[fork..*moves].iter().rev() {
            (tried, self.free) = (self.head, self.free | self.head);
            self.head = self.head.rotate_left(back[Move::index_of_letter(letter)]);
        }
        *moves = fork;
        self.ways = self.neighbours(self.head) & self.free & (tried.wrapping_neg() ^ tried);
        if has_several(self.ways) || fork < self.guessed {
            self.guessed = self.guessed.min(fork);
            self.ways = self.leading_to_goals(self.ways);
        }
    }

    /// Hands the paths of at least `min_moves` to `sink`.
    #[inline(never)]
    pub(super) fn run(
        &mut self,
        trail: &mut Trail<'_>,
        mut budget: Budget,
        min_moves: usize,
        sink: Sink<'_>,
    ) -> Halt {
        // Copies that the compiler can keep in registers.
        let (mut this, mut moves, letters) = (*self, trail.head.moves, &mut *trail.letters);
        // The forks met in this call, to return to in one jump.
        let mut recent = ArrayVec::<(u64, u64, u64, usize), 64>::new();
        let halt = loop {
            if !budget.spend() {
                break Halt::Paused;
            }
            if this.ways == 0 {
                if let Some(fork) = recent.pop() {
                    (this.free, this.head, this.ways, moves) = fork;
                } else if this.forks == 0 {
                    break Halt::Done;
                } else {
                    this.retreat(letters, &mut moves);
                    continue;
                }
            }
            let (head, next) = (this.head, this.ways & this.ways.wrapping_neg());
            if next != this.ways {
                recent.push((this.free, head, this.ways ^ next, moves));
            }
            let direction = usize::from(next > head >> this.columns)
                + usize::from(next > head)
                + usize::from(next >> 1 > head);
            letters[moves] = LETTERS[direction];
            (this.head, this.free, moves) = (next, this.free ^ next, moves + 1);

            if next & this.goals == 0 {
                this.ways = this.neighbours(next) & this.free;
                if has_several(this.ways) {
                    this.ways = this.leading_to_goals(this.ways);
                }
            } else {
                this.ways = 0;
                if moves >= min_moves
                    && let ControlFlow::Break(halt) = sink(Moves::close(letters, moves))
                {
                    break halt;
                }
            }
        };
        recent
            .iter()
            .for_each(|&(.., moves)| this.forks |= 1 << moves);
        (*self, trail.head.moves) = (this, moves);
        halt
    }
}
