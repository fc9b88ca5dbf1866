//! The tables that are all that the search by faces reads of the maze.
//!
//! A *stance* is a cell and a heading, numbered four times the cell plus the heading. Headings go
//! clockwise from up. Each stance has a face at each of the two corners ahead:
//!
//! ```text
//!   left +---+ right
//!        | ^ |
//!        +-|-+
//! ```

use core::cell::Cell;

use crate::Move;
use crate::workspace::{recast, words};

pub(super) const CLOCKWISE: [Move; 4] = [Move::Up, Move::Right, Move::Down, Move::Left];

/// A stance is a `u16`, and a stride an `i16`.
const MOST_CELLS: usize = i16::MAX as usize / 4;

/// The sides of the path, and that of a face which the path has not come by.
pub(super) const LEFT: u8 = 0;
pub(super) const RIGHT: u8 = 1;
pub(super) const UNDECIDED: u8 = 2;
/// Added to a face's side while the other side is yet to be tried. It drops out of a sum of sides modulo 4.
pub(super) const FIRST_TRY: u8 = 4;

/// The number at each corner of the goal, and at a corner that has not been traced yet.
pub(super) const NO_FACE: u8 = 0;
/// The halves of the face that the start and the goal lie on.
pub(super) const LEFT_HALF: u8 = 1;
pub(super) const RIGHT_HALF: u8 = 2;
/// The outside of a piece of the maze, unless that is the two halves. A path stays in one piece, so all pieces
/// share this number. Each higher number is the inside of a loop.
pub(super) const OUTSIDE: u8 = 3;

/// A face's number is a `u8`.
const MOST_FACES: usize = 256;
const FIRST_LOOP: usize = OUTSIDE as usize + 1;

/// A move's letter, and what it adds to the stance as an `i16`.
pub(super) type Turn = [u16; 2];
/// The stance at which a face was given a side, and the moves up to there.
pub(super) type Place = [u16; 2];

/// A stance's right corner is the left corner of the next heading. If the tables are `PAIRED` they have both for each
/// stance even so, which is quicker.
///
/// `sides` and `decided` have an entry for any `u8`, so that no lookup needs a bounds check. To save RAM, the next
/// table lies over the entries that are never used.
pub(super) struct Tables<'w, const PAIRED: bool> {
    /// By face.
    sides: &'w [Cell<u8>; MOST_FACES],
    /// The stack of the faces that have been given a side, and where each was.
    pub(super) decided: &'w [Cell<u8>; MOST_FACES],
    pub(super) places: &'w mut [Place],
    corners: &'w [Cell<u8>],
    /// By how many of the two corners ahead are on the right, and by the heading.
    pub(super) turns: &'w mut [Turn; 16],
}

impl<'w, const PAIRED: bool> Tables<'w, PAIRED> {
    const BYTES_A_CELL: usize = if PAIRED { 8 } else { 4 };

    /// The bytes for a maze with at most this many `loops`. One may be lost at each end to the alignment.
    pub(super) const fn size(cells: usize, loops: usize) -> usize {
        let corners = Self::BYTES_A_CELL * cells;
        let last = if corners > MOST_FACES {
            corners
        } else {
            MOST_FACES
        };
        size_of::<[Turn; 16]>() + (size_of::<Place>() + 2) * (FIRST_LOOP + loops) + last + 2
    }

    #[inline(always)]
    pub(super) fn take(spare: &'w mut [u8], cells: usize, loops: usize) -> Option<Self> {
        if cells > MOST_CELLS {
            return None;
        }
        let faces = (FIRST_LOOP + loops).min(MOST_FACES);
        let (turns, rest) = words::<u16>(spare).split_first_chunk_mut::<32>()?;
        let (places, rest) = rest.split_at_mut_checked(2 * faces)?;
        let bytes = Cell::from_mut(recast::<u16, u8>(rest)).as_slice_of_cells();
        Some(Self {
            sides: bytes.first_chunk()?,
            decided: bytes.get(faces..)?.first_chunk()?,
            places: places.as_chunks_mut().0,
            corners: bytes.get(2 * faces..2 * faces + Self::BYTES_A_CELL * cells)?,
            turns: turns.as_chunks_mut().0.first_chunk_mut()?,
        })
    }

    #[inline(always)]
    pub(super) fn side(&self, face: u8) -> &'w Cell<u8> {
        &self.sides[usize::from(face)]
    }

    /// The faces at the left and the right corner of a stance, if there is such a stance.
    #[inline(always)]
    pub(super) fn ahead(&self, stance: usize) -> Option<(&'w Cell<u8>, &'w Cell<u8>)> {
        if PAIRED {
            let [left, right] = self.corners.as_chunks().0.get(stance)?;
            Some((left, right))
        } else {
            let corners: &[_; 4] = self.corners.as_chunks().0.get(stance / 4)?;
            Some((&corners[stance % 4], &corners[(stance + 1) % 4]))
        }
    }

    /// Sets the face at the left corner of a stance.
    #[inline(always)]
    pub(super) fn set_corner(&self, stance: usize, face: u8) {
        if PAIRED {
            self.corners[2 * stance].set(face);
            self.corners[2 * turned(stance, 3) + 1].set(face);
        } else {
            self.corners[stance].set(face);
        }
    }
}

/// The stance on the same cell, after this many quarter turns clockwise.
#[inline(always)]
pub(super) fn turned(stance: usize, quarters: usize) -> usize {
    stance / 4 * 4 + (stance + quarters) % 4
}
