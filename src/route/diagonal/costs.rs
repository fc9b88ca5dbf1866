//! What straights, diagonals and bends cost.

use super::pose::Bend;
use crate::Error;
use crate::route::costs::{Rise, RunCosts, times};
use crate::route::motions::{Motion, MotionKind};

/// What each smooth turn costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Bends {
    /// From a straight into a diagonal, or back.
    pub turn_45: u32,
    /// From a straight into a straight.
    pub turn_90: u32,
    /// From a straight into a diagonal, or back.
    pub turn_135: u32,
    /// From a straight into a straight, around a post.
    pub turn_180: u32,
    /// From a diagonal into a diagonal, around a post.
    pub v90: u32,
}

/// In the order of the fields.
impl From<[u32; 5]> for Bends {
    fn from([turn_45, turn_90, turn_135, turn_180, v90]: [u32; 5]) -> Self {
        Self {
            turn_45,
            turn_90,
            turn_135,
            turn_180,
            v90,
        }
    }
}

/// What a route with diagonals costs: the sum for its [motions](crate::route::Motions).
///
/// ```
/// use ratmaze::route::{Bends, DiagonalCosts};
///
/// let bends = Bends { turn_45: 210, turn_90: 280, turn_135: 400, turn_180: 520, v90: 330 };
/// assert!(DiagonalCosts::new(&[180, 300, 390], &[130, 225], bends, 300).is_ok());
/// assert!(DiagonalCosts::new(&[180, 170], &[130, 225], bends, 300).is_err());
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct DiagonalCosts<'a> {
    pub(crate) tables: Tables<'a>,
    pub(crate) rates: DiagonalRates,
}

/// Of straights, and of diagonals.
pub(crate) type Tables<'a> = [&'a [u32]; 2];

/// The part of the costs that is not borrowed.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct DiagonalRates {
    bends: [u32; 5],
    pub(super) turn: u32,
    pub(super) slopes: [Slope; 2],
}

/// What the search needs of a table's [`Rise`].
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) struct Slope {
    pub(super) first: u32,
    pub(super) last_increase: u32,
    /// The total by which the table's increases fall short of later ones. For a robot that speeds up it is 0, apart
    /// from rounding.
    pub(super) dents: u32,
}

impl Slope {
    /// `None` if the table falls, or a run and the `cheapest` bend can be free.
    const fn of(table: &[u32], cheapest: u32) -> Option<Self> {
        match Rise::of(table) {
            Some(Rise {
                first,
                last_increase,
                dents,
                ..
            }) if first | cheapest != 0 => Some(Self {
                first,
                last_increase,
                dents,
            }),
            _ => None,
        }
    }
}

impl<'a> DiagonalCosts<'a> {
    /// `straights` and `diagonals` hold the costs for the [lengths](Motion::length) 1, 2, 3 and more,
    /// each in up to [`MAX_SIDE`](crate::MAX_SIDE) entries. Past its end each cell adds a table's last increase, where
    /// the first entry rises from 0. `turn` is for each quarter turn on the spot, at the start.
    ///
    /// # Errors
    ///
    /// [`Error::BadDiagonalCosts`] if a table is empty, too long or falls, or if it begins with 0 and
    /// a bend is free too.
    #[inline]
    pub const fn new(
        straights: &'a [u32],
        diagonals: &'a [u32],
        bends: Bends,
        turn: u32,
    ) -> Result<Self, Error> {
        let bends = [
            bends.turn_45,
            bends.turn_90,
            bends.turn_135,
            bends.turn_180,
            bends.v90,
        ];
        let (mut cheapest, mut index) = (u32::MAX, 0);
        while index < bends.len() {
            if bends[index] < cheapest {
                cheapest = bends[index];
            }
            index += 1;
        }
        match (
            Slope::of(straights, cheapest),
            Slope::of(diagonals, cheapest),
        ) {
            (Some(straight), Some(diagonal)) => Ok(Self {
                tables: [straights, diagonals],
                rates: DiagonalRates {
                    bends,
                    turn,
                    slopes: [straight, diagonal],
                },
            }),
            _ => Err(Error::BadDiagonalCosts),
        }
    }
}

impl DiagonalRates {
    #[inline(always)]
    pub(super) fn bend(&self, bend: Bend) -> u32 {
        self.bends[bend as usize]
    }

    #[inline(always)]
    pub(super) fn run<'a>(&self, tables: &Tables<'a>, is_diagonal: bool) -> RunCosts<'a> {
        let kind = usize::from(is_diagonal);
        RunCosts::new(tables[kind], self.slopes[kind].last_increase)
    }

    pub(super) fn pivot(&self, quarter_turns: u8) -> u32 {
        times(self.turn, quarter_turns.into())
    }

    pub(super) fn motion(&self, tables: &Tables<'_>, motion: Motion) -> u32 {
        self.bend(match motion.kind {
            MotionKind::Pivot => return self.pivot(1 + u8::from(motion.degrees == 180)),
            MotionKind::Straight | MotionKind::Diagonal => {
                let mut costs = self.run(tables, motion.kind == MotionKind::Diagonal);
                return (0..motion.length).fold(0, |_, _| costs.next_cost());
            }
            MotionKind::In45 | MotionKind::Out45 => Bend::By45,
            MotionKind::In135 | MotionKind::Out135 => Bend::By135,
            MotionKind::Turn90 => Bend::By90,
            MotionKind::Turn180 => Bend::By180,
            MotionKind::V90 => Bend::V90,
        })
    }
}
