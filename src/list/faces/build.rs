//! Fills the tables of the search by faces, a stance at a time.

use super::tables::{
    CLOCKWISE, LEFT, LEFT_HALF, NO_FACE, OUTSIDE, RIGHT, RIGHT_HALF, Tables, Turn, UNDECIDED,
    turned,
};
use crate::Move;
use crate::problem::marks::GOAL;
use crate::problem::{Board, Ways};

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
    face: u8,
    /// The highest number that a face has.
    last_face: u8,
}

impl Builder {
    #[inline(always)]
    pub(super) const fn new(start: usize) -> Self {
        Self {
            stage: BuildStage::Clear,
            first: 4 * start,
            stance: 0,
            origin: 0,
            face: LEFT_HALF,
            last_face: OUTSIDE,
        }
    }

    #[inline(never)]
    pub(super) fn step<const PAIRED: bool>(
        &mut self,
        board: &Board<'_>,
        tables: &mut Tables<'_, PAIRED>,
    ) -> Built {
        let stance = self.stance;
        let (at, heading) = (stance / 4, stance % 4);
        let Some((corner, _)) = tables.ahead(stance) else {
            return match self.stage {
                BuildStage::Seek => Built::Wholly,
                _ => self.begin_halves(board, tables),
            };
        };
        let (exits, is_goal) = (board.exits(at), board.fits(at, GOAL.present()));
        let mut face = NO_FACE;
        self.stance += 1;
        match self.stage {
            BuildStage::Seek if corner.get() == NO_FACE && exits != Ways::NONE => {
                return self.begin_face(stance, tables);
            }
            BuildStage::Seek if !is_goal => return Built::Partly,
            BuildStage::Seek | BuildStage::Clear => {}
            BuildStage::Trace => {
                if is_goal && self.face == LEFT_HALF {
                    self.face = RIGHT_HALF;
                }
                face = self.face;
                let ahead = CLOCKWISE[heading];
                self.stance = match exits.has(ahead) {
                    true => turned(4 * board.after(at, ahead) + heading, 3),
                    false => turned(stance, 1),
                };
            }
        }
        tables.set_corner(stance, face);
        match face != NO_FACE && self.stance == self.origin {
            true => self.end_face(),
            false => Built::Partly,
        }
    }

    /// The start must have a wall behind it, whose face has the goal on it.
    #[inline(always)]
    fn begin_halves<const PAIRED: bool>(
        &mut self,
        board: &Board<'_>,
        tables: &mut Tables<'_, PAIRED>,
    ) -> Built {
        let behind = CLOCKWISE[(self.first + 2) % 4];
        if board.exits(self.first / 4).has(behind) {
            return self.try_another_side();
        }
        for (index, turn) in tables.turns.iter_mut().enumerate() {
            *turn = turn_from(index % 4, index / 4, board);
        }
        tables.side(LEFT_HALF).set(LEFT);
        tables.side(RIGHT_HALF).set(RIGHT);
        tables.side(OUTSIDE).set(UNDECIDED);
        self.begin_trace(turned(self.first, 3))
    }

    /// In the order of the stances, the inside of a loop begins at a cell's bottom right, and an outside at its
    /// top left.
    #[inline(always)]
    fn begin_face<const PAIRED: bool>(
        &mut self,
        stance: usize,
        tables: &mut Tables<'_, PAIRED>,
    ) -> Built {
        self.face = OUTSIDE;
        if CLOCKWISE[stance % 4] == Move::Down {
            if usize::from(self.last_face) + 1 == tables.places.len() {
                return Built::NoRoom;
            }
            self.last_face += 1;
            self.face = self.last_face;
            tables.side(self.face).set(UNDECIDED);
        }
        self.begin_trace(stance)
    }

    #[inline(always)]
    fn begin_trace(&mut self, stance: usize) -> Built {
        self.stage = BuildStage::Trace;
        self.stance = stance;
        self.origin = stance;
        Built::Partly
    }

    #[inline(always)]
    fn end_face(&mut self) -> Built {
        self.stage = BuildStage::Seek;
        if self.face <= RIGHT_HALF {
            self.stance = 0;
        }
        if self.face == LEFT_HALF {
            self.stage = BuildStage::Clear;
            return self.try_another_side();
        }
        Built::Partly
    }

    #[inline(always)]
    fn try_another_side(&mut self) -> Built {
        self.first += 1;
        match self.first % 4 {
            0 => Built::Never,
            _ => Built::Partly,
        }
    }
}

/// The turn from a `heading`, with this many of the corners ahead `on_the_right`: with none it is to the
/// right, and with both to the left.
#[inline(always)]
fn turn_from(heading: usize, on_the_right: usize, board: &Board<'_>) -> Turn {
    let new = turned(heading, 5 - on_the_right);
    let cells = board.after(0, CLOCKWISE[new]) as u16;
    let stride = cells
        .wrapping_mul(4)
        .wrapping_add(new.wrapping_sub(heading) as u16);
    [CLOCKWISE[new].letter().into(), stride]
}
