//! How a route with diagonals can go on from a cell: along its run, or through a bend into the next.
//!
//! A *run* is a straight or a diagonal. The cost of a route is the same in both directions, so the
//! search from the goals and the trace from the start take the same steps.
//!
//! With `F` for a cell that it goes straight through, and `L` and `R` for turns, these are the bends
//! that begin to the left. A bar stands before the first cell of the next run.
//!
//! | After | 45 | 90 | 135 | 180 | V90 |
//! | --- | --- | --- | --- | --- | --- |
//! | a straight, `F` | `\|LR` | `L\|F` | `L\|LR` | `LL\|F` | |
//! | a diagonal, `RL` | `\|F` | | `L\|F` | | `\|LR` |

use crate::Move;
use crate::problem::Ways;

/// A cell, and the moves by which a route comes into it and leaves it.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub(super) at: usize,
    /// Two bits for each move. With these in one word, a pose is passed in registers.
    moves: usize,
}

/// A cell has a *line* for each pair of its sides.
pub(super) const LINES: usize = 6;

impl Pose {
    #[inline(always)]
    pub(super) const fn new(at: usize, entry: Move, exit: Move) -> Self {
        let moves = 4 * entry as usize + exit as usize;
        Self { at, moves }
    }

    #[inline(always)]
    pub(super) const fn entry(self) -> Move {
        Move::from_index((self.moves / 4) as u8)
    }

    #[inline(always)]
    pub(super) const fn exit(self) -> Move {
        Move::from_index(self.moves as u8)
    }

    #[inline(always)]
    pub(super) fn is_diagonal(self) -> bool {
        self.entry() != self.exit()
    }

    /// The same run in the `next` cell.
    #[inline(always)]
    pub(super) fn onwards(self, next: usize) -> Self {
        Self::new(next, self.exit(), self.entry())
    }

    #[inline(always)]
    pub(super) fn reversed(self) -> Self {
        Self::new(self.at, self.exit().reverse(), self.entry().reverse())
    }

    /// The exits of the next cell by which the run can end in a bend.
    #[inline(always)]
    pub(super) fn bending_exits(self) -> Ways {
        Ways::ALL - (Ways::only(self.entry()) | Ways::only(self.exit().reverse()))
    }

    /// Its number among a cell's twelve: twice that of its line, and 1 for one of the two directions.
    /// The three lines among any three sides differ in their remainders by 3.
    #[inline(always)]
    pub(super) fn number(self) -> usize {
        const NUMBERS: [u8; 16] = {
            let (mut numbers, mut number) = ([0; 16], 0);
            while number < 2 * LINES {
                numbers[Pose::with_number(0, number).moves] = number as u8;
                number += 1;
            }
            numbers
        };
        NUMBERS[self.moves % 16].into()
    }

    #[inline(always)]
    pub(super) const fn with_number(at: usize, number: usize) -> Self {
        use Move::{Down as D, Left as L, Right as R, Up as U};
        const SIDES: [Move; 2 * LINES] = [D, L, D, R, D, U, R, U, L, U, L, R];
        Self::new(at, SIDES[number ^ 1].reverse(), SIDES[number])
    }
}

/// A set of poses, whatever their cells.
#[derive(Clone, Copy)]
pub(super) struct Poses(u16);

impl Poses {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(u16::MAX);

    #[inline(always)]
    pub(super) fn has(self, pose: Pose) -> bool {
        self.0 >> (pose.moves % 16) & 1 != 0
    }

    /// Adds all poses of the runs that are parallel to one.
    pub(super) fn add_parallel(&mut self, pose: Pose) {
        for pose in [pose, pose.reversed()] {
            self.0 |= 1 << pose.moves | 1 << pose.onwards(0).moves;
        }
    }
}

/// In the order of their costs in [`Bends`](super::Bends).
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bend {
    By45,
    By90,
    By135,
    By180,
    V90,
}

/// What goes through the bends after a run.
pub(super) trait Walker {
    /// The cell that a move leads to, and its exits.
    fn look(&self, at: usize, direction: Move) -> (usize, Ways);

    /// Whether a straight can begin in a cell with these `exits`.
    fn can_go_straight(&self, exits: Ways, direction: Move) -> bool;

    /// Gets a bend, and the `first` pose of the run after it.
    fn take(&mut self, bend: Bend, first: Pose);

    /// Takes each bend that can follow the `last` pose of a run.
    #[inline(always)]
    fn take_bends(&mut self, last: Pose) {
        let ahead = last.exit();
        let (next, exits) = self.look(last.at, ahead);
        let mut sides = exits & last.bending_exits();
        if last.is_diagonal() {
            if self.can_go_straight(exits, ahead) {
                self.take(Bend::By45, Pose::new(next, ahead, ahead));
            }
            sides = sides - Ways::only(ahead);
        }
        for side in sides {
            self.turn(last.is_diagonal(), Pose::new(next, ahead, side));
        }
    }

    /// Takes each bend that begins with this `turn`.
    #[inline(never)]
    fn turn(&mut self, is_after_diagonal: bool, turn: Pose) {
        let (side, back) = (turn.exit(), turn.entry().reverse());
        let (beside, exits) = self.look(turn.at, side);
        if self.can_go_straight(exits, side) {
            let bend = if is_after_diagonal {
                Bend::By135
            } else {
                Bend::By90
            };
            self.take(bend, Pose::new(beside, side, side));
        }
        if exits.has(turn.entry()) {
            self.take(
                if is_after_diagonal {
                    Bend::V90
                } else {
                    Bend::By45
                },
                turn,
            );
        }
        if !is_after_diagonal && exits.has(back) {
            let (behind, exits) = self.look(beside, back);
            if self.can_go_straight(exits, back) {
                self.take(Bend::By180, Pose::new(behind, back, back));
            }
            if exits.has(side) {
                self.take(Bend::By135, Pose::new(beside, side, back));
            }
        }
    }
}
