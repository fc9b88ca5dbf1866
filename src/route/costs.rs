//! What straights and turns cost, and which tables make the cheapest walk a path.
//!
//! Count a turn for every straight, so that each costs more than nothing. If a walk meets itself,
//! cutting out the loop drops at least one straight and shortens others, which by rule 2 of
//! [`Costs`] makes it cheaper. So a cheapest walk is simple. By rule 3 it gains nothing from
//! splitting a straight, so a search need not know which way a robot faces in a cell.

use crate::{Error, MAX_SIDE, Maze};

/// What a route costs: the sum for its longest possible straights, and for its quarter turns.
///
/// The fastest route is a simple path, and is found exactly, if the costs keep three rules:
///
/// 1. A straight of one move and a turn together cost more than nothing.
/// 2. A longer straight never costs less.
/// 3. A straight never costs more than two that add up to it, and one turn.
///
/// ```
/// use ratmaze::Error;
/// use ratmaze::route::Costs;
///
/// assert!(Costs::new(&[100, 170, 228], 50).is_ok());
/// // Two single moves and a turn would beat a straight of two.
/// assert_eq!(Costs::new(&[10, 50], 20).unwrap_err(), Error::BadCosts);
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Costs<'a> {
    pub(crate) table: &'a [u32],
    pub(crate) rates: Rates,
    /// Whether the caller has given the table.
    has_straights: bool,
}

/// The part of the costs that is not borrowed.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct Rates {
    pub(super) turn: u32,
    /// A straight of one move, and a turn. No move adds more to a route.
    pub(super) most_a_move: u32,
    /// The least that a move adds to a straight, and what each adds past the table.
    pub(super) least_increase: u32,
    last_increase: u32,
}

/// [Free turns](Costs::of_turns), so that the fastest route is a shortest path, or a cheapest one.
impl Default for Costs<'_> {
    fn default() -> Self {
        Self::of_turns(0)
    }
}

impl<'a> Costs<'a> {
    /// Each quarter turn costs `turn`, and each move the [cost of the cell](crate::Maze::cost) that it enters. That is 1
    /// in a maze without costs.
    #[inline(always)]
    pub const fn of_turns(turn: u32) -> Self {
        Self::linear(&[1], turn)
    }

    #[inline(always)]
    const fn linear(table: &'a [u32; 1], turn: u32) -> Self {
        let rates = Rates {
            turn,
            most_a_move: table[0].saturating_add(turn),
            least_increase: table[0],
            last_increase: table[0],
        };
        Self {
            table,
            rates,
            has_straights: false,
        }
    }

    /// As [`Self::new`], but the straights may be `[0]` if the cells of the `maze` have costs.
    #[cfg(any(feature = "alloc", feature = "ffi"))]
    #[inline(always)]
    pub(crate) fn for_maze(
        maze: &Maze<'_>,
        straights: &'a [u32],
        turn: u32,
    ) -> Result<Self, Error> {
        match Self::new(straights, turn) {
            Err(_) if maze.has_costs() && matches!(straights, [0]) => Ok(Self::linear(&[0], turn)),
            costs => costs,
        }
    }

    /// The costs for a `maze`. If its cells have costs, straights are free unless the caller has given them.
    #[inline(always)]
    pub(super) const fn in_maze(self, maze: &Maze<'_>) -> Self {
        match maze.has_costs() && !self.has_straights {
            true => Self::linear(&[0], self.rates.turn),
            false => self,
        }
    }

    /// `straights` holds the costs of 1, 2, 3 and more moves, in up to [`MAX_SIDE`] entries. Past
    /// its end each move adds its last increase, where the first entry rises from 0.
    ///
    /// # Errors
    ///
    /// [`Error::BadCosts`] if a rule is broken, or the table is empty or too long.
    #[inline(always)]
    pub const fn new(straights: &'a [u32], turn: u32) -> Result<Self, Error> {
        let Some(Rise {
            first,
            least_increase,
            last_increase,
            ..
        }) = Rise::of(straights)
        else {
            return Err(Error::BadCosts);
        };
        let rates = Rates {
            turn,
            most_a_move: first.saturating_add(turn),
            least_increase,
            last_increase,
        };
        if rates.most_a_move == 0 {
            return Err(Error::BadCosts);
        }

        // Past the table both sides of rule 3 rise alike, so its own entries settle it.
        let mut from_one = rates.straights(straights);
        while !from_one.entries.is_empty() {
            let one = from_one.next_cost();
            let (mut whole, mut others) = (from_one, straights);
            while let [other, ref longer @ ..] = *others {
                if whole.next_cost() - one > other.saturating_add(turn) {
                    return Err(Error::BadCosts);
                }
                others = longer;
            }
        }
        Ok(Self {
            table: straights,
            rates,
            has_straights: true,
        })
    }
}

impl Rates {
    /// Refuses rates at which a route through every cell of the `maze` could overflow.
    #[inline(always)]
    pub(super) fn check_total(&self, maze: &Maze<'_>) -> Result<(), Error> {
        match times(times(self.most_a_move, maze.rows()), maze.columns()) {
            u32::MAX => Err(Error::CostsTooLarge),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    pub(super) const fn straights<'a>(&self, table: &'a [u32]) -> RunCosts<'a> {
        RunCosts::new(table, self.last_increase)
    }

    /// What one more move adds to a straight that has this many. The first also pays for a turn.
    #[cfg(roomy)]
    pub(super) fn next_move(&self, table: &[u32], moves: usize) -> u32 {
        match (moves.checked_sub(1), table.get(moves)) {
            (None, _) => self.most_a_move,
            (Some(last), Some(longer)) => longer.saturating_sub(table[last]),
            _ => self.last_increase,
        }
    }

    /// A bound on what going on with a straight of this many `moves` saves, beside turning and beginning a new one.
    #[cfg(roomy)]
    pub(super) fn most_saved(&self, table: &[u32], moves: usize) -> u32 {
        let at_least = self.least_increase.wrapping_mul(moves as u32);
        table[moves - 1]
            .saturating_add(self.turn)
            .saturating_sub(at_least)
    }
}

/// The costs of ever longer straights, or diagonals.
#[derive(Clone, Copy)]
pub(super) struct RunCosts<'a> {
    entries: &'a [u32],
    last: u32,
    increase: u32,
}

impl<'a> RunCosts<'a> {
    #[inline(always)]
    pub(super) const fn new(table: &'a [u32], last_increase: u32) -> Self {
        Self {
            entries: table,
            last: 0,
            increase: last_increase,
        }
    }

    pub(super) const fn next_cost(&mut self) -> u32 {
        match *self.entries {
            [entry, ref longer @ ..] => {
                self.last = entry;
                self.entries = longer;
            }
            [] => self.last = self.last.saturating_add(self.increase),
        }
        self.last
    }
}

/// A product that saturates. Adding spares small cores a long multiplication.
pub(super) fn times(cost: u32, count: usize) -> u32 {
    (0..count).fold(0, |sum, _| sum.saturating_add(cost))
}

/// How a table of costs rises. A table with one entry rises by that entry.
pub(super) struct Rise {
    pub(super) first: u32,
    pub(super) least_increase: u32,
    pub(super) last_increase: u32,
    /// By how much, in all, its increases fall short of later ones.
    pub(super) dents: u32,
}

impl Rise {
    /// `None` if the table is empty, falls anywhere, or is longer than any straight.
    #[inline(always)]
    pub(super) const fn of(table: &[u32]) -> Option<Self> {
        let (first, last_increase) = match *table {
            [] => return None,
            _ if table.len() > MAX_SIDE => return None,
            [only] => (only, only),
            [first, ..] => (
                first,
                table[table.len() - 1].wrapping_sub(table[table.len() - 2]),
            ),
        };
        let mut rise = Self {
            first,
            least_increase: last_increase,
            last_increase,
            dents: 0,
        };
        let mut steepest = 0;
        let mut rest = table;
        while let [.., shorter, longer] = *rest {
            let Some(increase) = longer.checked_sub(shorter) else {
                return None;
            };
            if increase < rise.least_increase {
                rise.least_increase = increase;
            }
            if increase > steepest {
                steepest = increase;
            }
            rise.dents = rise.dents.saturating_add(steepest - increase);
            rest = rest.split_at(rest.len() - 1).0;
        }
        Some(rise)
    }
}
