//! Fills the tables of the search by faces, a stance at a time.

use super::tables::{CLOCKWISE, LEFT, Order, RIGHT, Stance, Tables, Turn, UNDECIDED};
use crate::problem::marks::GOAL;
use crate::problem::{Board, Ways};

/// The halves of the face that the start and the goal lie on.
const LEFT_HALF: usize = 1;
const RIGHT_HALF: usize = 2;

/// Bit masks by heading. They are set where a left turn comes first in the alphabet, and where straight on comes
/// before a right turn. Putting a corner on the right of the path gives the first move of each pair.
const LEFT_TURN_IS_FIRST: usize = 0b1001;
const STRAIGHT_IS_FIRST: usize = 0b1100;

pub(super) enum Built {
    Partly,
    Wholly,
    /// There are more faces than the tables hold.
    NoRoom,
    /// The start and the goal lie on no common face.
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
enum BuildStage {
    Clear,
    /// Going round a face with the left hand on the wall.
    Trace,
    /// Looking for a corner that has no face yet.
    Seek,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::list) struct Builder {
    stage: BuildStage,
    /// The stance on the start that has the halves behind it.
    pub(super) first: usize,
    /// The stance that is next. A step deals with its left corner.
    stance: usize,
    /// Where the face that is being traced begins, and its number.
    origin: usize,
    face: usize,
}

impl Builder {
    #[inline(always)]
    pub(super) const fn new(start: usize) -> Self {
        Self {
            stage: BuildStage::Clear,
            first: 4 * start,
            stance: 0,
            origin: 0,
            face: 0,
        }
    }

    #[inline(never)]
    pub(super) fn step(&mut self, board: &Board<'_>, tables: &mut Tables<'_>) -> Built {
        let stance = self.stance;
        if stance == tables.stances.len() {
            if self.stage == BuildStage::Seek {
                return Built::Wholly;
            }
            let behind = CLOCKWISE[(self.first + 2) % 4];
            if board.exits(self.first / 4).has(behind) {
                return self.try_another_side();
            }
            self.origin = turned(self.first, 3);
            self.stage = BuildStage::Trace;
            self.stance = self.origin;
            self.face = LEFT_HALF;
            tables.fixed.sides[LEFT_HALF] = LEFT as u8;
            tables.fixed.sides[RIGHT_HALF] = RIGHT as u8;
            return Built::Partly;
        }
        let (at, heading) = (stance / 4, stance % 4);
        let (exits, is_goal) = (board.exits(at), board.fits(at, GOAL.present()));
        self.stance += 1;
        match self.stage {
            BuildStage::Clear => {
                tables.stances[stance] = Stance {
                    left: 0,
                    right: 0,
                    left_order: Order::starting(LEFT_TURN_IS_FIRST >> heading & 1),
                    right_order: Order::starting(STRAIGHT_IS_FIRST >> heading & 1),
                };
                if let Some(turn) = tables.fixed.turns.get_mut(stance) {
                    *turn = turn_from(heading, at, board);
                }
            }
            BuildStage::Seek => {
                if tables.stances[stance].left == 0 && exits != Ways::NONE && !is_goal {
                    self.face += 1;
                    if self.face > tables.decisions.len().min(255) {
                        return Built::NoRoom;
                    }
                    tables.fixed.sides[self.face] = UNDECIDED as u8;
                    self.stage = BuildStage::Trace;
                    self.stance = stance;
                    self.origin = stance;
                }
            }
            BuildStage::Trace => {
                if is_goal {
                    self.face = self.face.max(RIGHT_HALF);
                } else {
                    tables.stances[stance].left = self.face as u8;
                    tables.stances[turned(stance, 3)].right = self.face as u8;
                }
                let ahead = CLOCKWISE[heading];
                self.stance = match exits.has(ahead) {
                    true => turned(4 * board.after(at, ahead) + heading, 3),
                    false => turned(stance, 1),
                };
                if self.stance != self.origin {
                    return Built::Partly;
                }
                self.stage = BuildStage::Seek;
                self.stance = self.origin;
                if self.face <= RIGHT_HALF {
                    self.stance = 0;
                }
                if self.face == LEFT_HALF {
                    self.stage = BuildStage::Clear;
                    return self.try_another_side();
                }
            }
        }
        Built::Partly
    }

    /// The start must have a wall behind it, whose face has the goal on it.
    #[inline(always)]
    fn try_another_side(&mut self) -> Built {
        self.first += 1;
        match self.first % 4 {
            0 => Built::Never,
            _ => Built::Partly,
        }
    }
}

/// The stance on the same cell, after this many quarter turns clockwise.
#[inline(always)]
fn turned(stance: usize, quarters: usize) -> usize {
    stance / 4 * 4 + (stance + quarters) % 4
}

/// The turn from a `heading`, with this many of the corners ahead `on_the_right`: with none it is to the
/// right, and with both to the left.
#[inline(always)]
fn turn_from(heading: usize, on_the_right: usize, board: &Board<'_>) -> Turn {
    let new = turned(heading, 5 - on_the_right);
    let stride = board
        .after(0, CLOCKWISE[new])
        .wrapping_mul(4)
        .wrapping_add(new);
    Turn {
        letter: CLOCKWISE[new].letter().into(),
        stride: stride.wrapping_sub(heading) as i16,
    }
}
