//! A path as a robot with smooth turns drives it.
//!
//! Each cell of the path is `L` or `R` if it turns there, and else `F`. A run of `F`s is a straight,
//! and one of turns to either side by turns is a diagonal.

use core::fmt;
use core::iter::FusedIterator;

use super::straights::quarter_turns;
use crate::{Error, Move};

/// What a [`Motion`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum MotionKind {
    /// A turn on the spot, which only the first motion can be.
    Pivot = 1,
    /// Along a row or a column.
    Straight,
    /// Through the middles of the cells' sides.
    Diagonal,
    /// From a straight into a straight.
    Turn90,
    /// From a straight into a straight, around a post.
    Turn180,
    /// From a straight into a diagonal.
    In45,
    /// From a straight into a diagonal, around a post.
    In135,
    /// From a diagonal into a straight.
    Out45,
    /// From a diagonal into a straight, around a post.
    Out135,
    /// From a diagonal into a diagonal, around a post.
    V90,
}

impl MotionKind {
    /// In lower case, as in `in45`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pivot => "pivot",
            Self::Straight => "straight",
            Self::Diagonal => "diagonal",
            Self::Turn90 => "turn90",
            Self::Turn180 => "turn180",
            Self::In45 => "in45",
            Self::In135 => "in135",
            Self::Out45 => "out45",
            Self::Out135 => "out135",
            Self::V90 => "v90",
        }
    }
}

/// One order to a motion controller. It displays as `straight 3`, `in45 left` or `pivot back`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Motion {
    /// A run, or a kind of turn.
    pub kind: MotionKind,
    /// How far it turns to the right, so that a turn to the left is negative. 0 for a run.
    pub degrees: i16,
    /// A run's entry in its table of costs, and 0 for a turn. For a straight, the cells in which the
    /// path does not turn, with the start and the goal. For a diagonal, one less than its cells.
    pub length: usize,
}

impl fmt::Display for Motion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.kind.name();
        match (self.kind, self.degrees) {
            (_, 0) => write!(f, "{name} {}", self.length),
            (MotionKind::Pivot, 180) => write!(f, "{name} back"),
            (_, ..0) => write!(f, "{name} left"),
            _ => write!(f, "{name} right"),
        }
    }
}

/// The motions of a path: straights, diagonals and the smooth turns between them.
///
/// ```
/// use ratmaze::route::Motions;
///
/// let motions = Vec::from_iter(Motions::new("UURURR", None)?.map(|motion| motion.to_string()));
/// assert_eq!(motions, ["straight 2", "in45 right", "diagonal 2", "out45 right", "straight 2"]);
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Motions<'a> {
    /// The letters, in two parts.
    head: &'a [u8],
    tail: &'a [u8],
    heading: Option<Move>,
    /// The cells that the motions so far have passed, and the last of those motions.
    pub(crate) cells: usize,
    pub(crate) last: Option<MotionKind>,
}

impl<'a> Motions<'a> {
    /// `path` is a route, or any moves as text. With no `heading` there is no pivot.
    ///
    /// # Errors
    ///
    /// [`Error::NotAPath`] if it has other letters than D, L, R and U, turns back, or turns the same
    /// way three times running.
    pub fn new(
        path: &'a (impl AsRef<[u8]> + ?Sized),
        heading: Option<Move>,
    ) -> Result<Self, Error> {
        let motions = Self::joining(path.as_ref(), &[], heading);
        let mut rest = motions.clone();
        while rest.try_next()?.is_some() {}
        Ok(motions)
    }

    pub(crate) fn joining(head: &'a [u8], tail: &'a [u8], heading: Option<Move>) -> Self {
        Self {
            head,
            tail,
            heading,
            cells: 0,
            last: None,
        }
    }

    /// The move with this index, if the path is so long.
    #[inline(never)]
    fn direction(&self, index: usize) -> Result<Option<Move>, Error> {
        let letter = self
            .head
            .get(index)
            .or_else(|| self.tail.get(index - self.head.len()));
        letter
            .map(|&letter| Move::from_letter(letter).ok_or(Error::NotAPath))
            .transpose()
    }

    /// 1 if the path turns right in the cell this many past those that are done, -1 if left, and else 0.
    #[inline(never)]
    fn turn(&self, ahead: isize) -> Result<i8, Error> {
        let cell = self.cells.wrapping_add_signed(ahead);
        let before = self.direction(cell.wrapping_sub(1))?;
        match self
            .direction(cell)?
            .map_or(0, |after| quarter_turns(before, after))
        {
            2 => Err(Error::NotAPath),
            turn => Ok(turn),
        }
    }

    pub(crate) fn try_next(&mut self) -> Result<Option<Motion>, Error> {
        use MotionKind::*;
        let cells = self.head.len() + self.tail.len() + 1;
        let Some(first) = self.direction(0)?.filter(|_| self.cells < cells) else {
            return Ok(None);
        };
        let (pivot, turn) = (quarter_turns(self.heading, first), self.turn(0)?);
        // Its kind, its eighths of a circle, and the cells that it passes.
        let (kind, eighths, passed) = match self.last {
            None if pivot != 0 => (Pivot, 2 * pivot, 0),
            Some(Diagonal) if turn == 0 => (Out45, self.turn(-1)?, 0),
            Some(Diagonal) => match self.turn(1)? * turn {
                0 => (Out135, 3 * turn, 1),
                -1 => (V90, 2 * turn, 0),
                _ => return Err(Error::NotAPath),
            },
            Some(Straight) => match (self.turn(1)? * turn, self.turn(2)? * turn) {
                (0, _) => (Turn90, 2 * turn, 1),
                (-1, _) => (In45, turn, 0),
                (_, 0) => (Turn180, 4 * turn, 2),
                (_, -1) => (In135, 3 * turn, 1),
                _ => return Err(Error::NotAPath),
            },
            _ => {
                let (mut passed, mut expected) = (1, -turn);
                while self.cells + passed < cells && self.turn(passed as isize)? == expected {
                    passed += 1;
                    expected = -expected;
                }
                (if turn == 0 { Straight } else { Diagonal }, 0, passed)
            }
        };
        self.cells += passed;
        self.last = Some(kind);
        Ok(Some(Motion {
            kind,
            degrees: 45 * i16::from(eighths),
            length: if eighths == 0 {
                passed - usize::from(kind == Diagonal)
            } else {
                0
            },
        }))
    }
}

impl Iterator for Motions<'_> {
    type Item = Motion;

    fn next(&mut self) -> Option<Motion> {
        self.try_next().ok()?
    }
}

impl FusedIterator for Motions<'_> {}
