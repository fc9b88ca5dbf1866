//! Order, time and one-way passages: what a piece of path knows of its place in the whole.
//!
//! A piece learns its direction from a one-way passage, a clue or an end of the path. From the last two
//! it also learns its *legs*: how many clues come before each of its ends. Until it has the start or a
//! clue with fixed moves in it, it knows its length, and from then on the *time* at each end.
//!
//! ```text
//!        +--- clue 2 @ 9 ---+
//!        |                  |
//!   in, leg 2, time 6   out, leg 3, time 12
//! ```
//!
//! Two pieces can be joined if they agree where they meet. Nothing is guessed before it must be, so
//! a puzzle with few clues has few more frontiers than a plain count.

use crate::problem::puzzle::{Clue, Puzzle};

/// The time after the last clue that has one, where it no longer matters.
const LATE: u32 = u32::MAX;

/// The two lowest bits of a label's order say which way the path goes through its end.
const IN: u32 = 1;
const OUT: u32 = 2;

/// What is known of one end. One word has its direction in the low bits, and its leg plus one above. The other has
/// a time or a length, and a low bit that says which. Zero means unknown.
#[derive(Clone, Copy, Default)]
pub(super) struct Label {
    order: u32,
    clock: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Clock {
    Length(u32),
    Times([u32; 2]),
}

/// A piece of path in the direction that is being tried. Arrays have its first end first.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub(super) is_directed: bool,
    legs: Option<[u32; 2]>,
    clock: Clock,
}

impl Stretch {
    /// A passage or a corridor; or with no moves, a plain cell.
    pub(super) const fn of_moves(moves: u32, is_directed: bool) -> Self {
        Self {
            is_directed,
            legs: None,
            clock: Clock::Length(moves),
        }
    }

    /// The piece that has a `near` end and, unless that is an anchor, a `far` one. `None` unless the path
    /// can go through the near end in this direction.
    #[inline(always)]
    pub(super) fn between(near: Label, far: Option<Label>, goes_out: bool) -> Option<Self> {
        let far = far.unwrap_or(near);
        let (ends, wrong) = if goes_out {
            ([far, near], IN)
        } else {
            ([near, far], OUT)
        };
        (near.order & wrong == 0).then(|| Self {
            is_directed: near.order != 0,
            legs: (near.order >> 2 != 0).then(|| ends.map(|end| (end.order >> 2) - 1)),
            clock: match near.clock & 1 {
                0 => Clock::Length(near.clock >> 1),
                _ => Clock::Times(ends.map(|end| (end.clock >> 1).wrapping_sub(1))),
            },
        })
    }

    /// This piece and then the `next`, if they agree.
    #[inline(always)]
    pub(super) fn then(self, next: Self) -> Option<Self> {
        let legs = match (self.legs, next.legs) {
            (Some([first, one]), Some([other, last])) => {
                Some((one == other).then_some([first, last])?)
            }
            (one, other) => one.or(other),
        };
        let clock = match (self.clock, next.clock) {
            (Clock::Length(one), Clock::Length(other)) => Clock::Length(one + other),
            (Clock::Times([first, last]), Clock::Length(more)) => {
                Clock::Times([first, last.saturating_add(more)])
            }
            (Clock::Length(_), times @ Clock::Times([LATE, _])) => times,
            (Clock::Length(more), Clock::Times([first, last])) => {
                Clock::Times([first.checked_sub(more)?, last])
            }
            // Only where a loop ends is a time late, and the legs tell whether that is right.
            (Clock::Times([first, one]), Clock::Times([other, last])) => {
                (one == other || other == LATE).then_some(Clock::Times([first, last]))?
            }
        };
        Some(Self {
            is_directed: self.is_directed | next.is_directed,
            legs,
            clock,
        })
    }
}

/// How a puzzle's labels are made, and where they lie in a key: the orders of a frontier's ends back to
/// back, and then their clocks.
pub(super) struct Labels<'p> {
    puzzle: &'p Puzzle<'p>,
    orders: Row,
    clocks: Row,
    /// A piece of this length or more fits between no two clues with fixed moves.
    too_long: u32,
}

impl<'p> Labels<'p> {
    pub(super) fn new(puzzle: &'p Puzzle<'p>, most_ends: usize) -> Self {
        let (mut latest, mut last, mut too_long) = (0, 0, 0);
        for moves in puzzle.clues.iter().filter_map(|clue| clue.moves()) {
            too_long = too_long.max(moves.saturating_sub(last) + 1);
            latest = latest.max(moves);
            last = moves;
        }
        let most_order = match puzzle.clues.len() {
            0 => OUT * u32::from(puzzle.is_directed),
            clues => (clues as u32 + 1) << 2 | OUT,
        };
        let most_clock = if too_long > 0 { 2 * latest + 3 } else { 0 };
        let orders = Row::new(0, most_order, most_ends);
        Self {
            puzzle,
            clocks: Row::new(orders.end, most_clock, most_ends),
            orders,
            too_long,
        }
    }

    pub(super) fn words(&self) -> usize {
        self.clocks.end
    }

    pub(super) fn has_clocks(&self) -> bool {
        self.too_long > 0
    }

    #[inline(always)]
    pub(super) fn get(&self, words: &[u32], end: usize) -> Label {
        Label {
            order: self.orders.get(words, end),
            clock: self.clocks.get(words, end),
        }
    }

    /// Adds a label to words that began as zeros.
    #[inline(always)]
    pub(super) fn put(&self, words: &mut [u32], end: usize, label: Label) {
        self.orders.put(words, end, label.order);
        self.clocks.put(words, end, label.clock);
    }

    /// What comes before the start.
    pub(super) fn start(&self) -> Stretch {
        self.fixed([0, 0], Some([0, 0]))
    }

    /// What comes after the last cell.
    pub(super) fn end(&self) -> Stretch {
        self.fixed([self.puzzle.clues.len(); 2], None)
    }

    /// A cell by itself. `None` if no path can visit it.
    pub(super) fn cell(&self, at: usize) -> Option<Stretch> {
        let (puzzle, mut stretch) = (self.puzzle, Stretch::of_moves(0, false));
        if puzzle.is_loop && at == puzzle.start {
            stretch = self.fixed([puzzle.clues.len(), 0], Some([LATE, 0]));
        }
        let is_here = |clue: &Clue| clue.at() == at;
        match puzzle
            .is_clue(at)
            .then(|| puzzle.clues.iter().position(is_here))
            .flatten()
        {
            Some(leg) => {
                let times = puzzle.clues[leg].moves().map(|moves| [moves; 2]);
                stretch.then(self.fixed([leg, leg + 1], times))
            }
            None => Some(stretch),
        }
    }

    fn fixed(&self, legs: [usize; 2], times: Option<[u32; 2]>) -> Stretch {
        Stretch {
            is_directed: true,
            legs: (!self.puzzle.clues.is_empty()).then_some(legs.map(|leg| leg as u32)),
            clock: times
                .filter(|_| self.has_clocks())
                .map_or(Clock::Length(0), Clock::Times),
        }
    }

    /// Whether a piece's two ends agree, so that it can close into a loop.
    pub(super) fn closes(&self, stretch: Stretch) -> bool {
        stretch.legs.is_none_or(|[first, last]| first == last)
            && !matches!(stretch.clock, Clock::Times([first, last]) if first != last && first != LATE)
    }

    /// The labels of a piece's ends. `None` if it is too late for a clue after it, or too early for one
    /// before it.
    #[inline(always)]
    pub(super) fn of(&self, stretch: Stretch) -> Option<[Label; 2]> {
        let legs = stretch
            .legs
            .map_or([0; 2], |legs| legs.map(|leg| (leg + 1) << 2));
        let clocks = match (stretch.clock, stretch.legs) {
            _ if !self.has_clocks() => [0; 2],
            (Clock::Times([first, last]), Some([first_leg, last_leg])) => {
                let last = match self.next_time(last_leg) {
                    Some((_, due)) => (last <= due).then_some(last)?,
                    None => LATE,
                };
                let is_early = self
                    .last_time(first_leg)
                    .is_some_and(|(_, due)| first < due);
                (!is_early).then_some([first, last].map(|time| time.wrapping_add(1) << 1 | 1))?
            }
            (_, Some([leg, _])) if self.next_time(leg).is_none() => [0; 2],
            (Clock::Length(moves), _) => [moves.min(self.too_long) << 1; 2],
            (Clock::Times(_), None) => return None,
        };
        let ways = [IN, OUT].map(|way| way * u32::from(stretch.is_directed));
        Some([0, 1].map(|end| Label {
            order: legs[end] | ways[end],
            clock: clocks[end],
        }))
    }

    /// Whether an end that leads to a cell is near enough to the clue with a time that it must reach.
    pub(super) fn is_in_reach(&self, label: Label, at: usize) -> bool {
        if label.clock <= 1 || label.clock & 1 == 0 {
            return true;
        }
        let (leg, time) = ((label.order >> 2) - 1, (label.clock >> 1) - 1);
        let clue = match label.order & OUT {
            0 => self.last_time(leg),
            _ => self.next_time(leg),
        };
        clue.is_none_or(|(clue, due)| {
            let spare = due.abs_diff(time).checked_sub(self.puzzle.apart(at, clue));
            spare.is_some_and(|spare| spare % 2 == 0)
        })
    }

    /// The cell and the moves of the first clue after a leg that has them fixed.
    fn next_time(&self, leg: u32) -> Option<(usize, u32)> {
        let mut later = self.puzzle.clues[leg as usize..].iter();
        later.find_map(|clue| Some((clue.at(), clue.moves()?)))
    }

    /// The cell and the moves of the last clue before a leg that has them fixed.
    fn last_time(&self, leg: u32) -> Option<(usize, u32)> {
        let mut earlier = self.puzzle.clues[..leg as usize].iter().rev();
        earlier.find_map(|clue| Some((clue.at(), clue.moves()?)))
    }
}

/// Numbers in some of a key's words. Each has this many `bits`, a power of two or none.
#[derive(Clone, Copy)]
struct Row {
    first: usize,
    end: usize,
    bits: usize,
}

impl Row {
    fn new(first: usize, most: u32, numbers: usize) -> Self {
        let bits = most
            .checked_ilog2()
            .map_or(0, |top| (top as usize + 1).next_power_of_two());
        let end = first + (numbers * bits).div_ceil(32);
        Self { first, end, bits }
    }

    #[inline(always)]
    fn get(self, words: &[u32], index: usize) -> u32 {
        match (index * self.bits, self.bits) {
            (_, 0) => 0,
            (bit, bits) => words[self.first + bit / 32] >> (bit % 32) & u32::MAX >> (32 - bits),
        }
    }

    #[inline(always)]
    fn put(self, words: &mut [u32], index: usize, number: u32) {
        if self.bits > 0 {
            words[self.first + index * self.bits / 32] |= number << (index * self.bits % 32);
        }
    }
}
