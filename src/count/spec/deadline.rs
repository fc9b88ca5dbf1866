//! Tells which frontiers can no longer finish within a bound on the moves.
//!
//! The rest of a path joins the frontier's ends in pairs, and one each to the start and to a goal if
//! those lie ahead. Give each cell a *level* that one move changes by at most one. A pair is then at
//! least the difference of its levels apart, and the sum of those is least if neighbours in the
//! order of levels are paired:
//!
//! ```text
//! level   2   5  6      10  12
//!         +---+  |      +---+
//!                +-- to the goal
//! ```

use arrayvec::ArrayVec;

use super::frontier::Frontier;
use crate::Error;
use crate::count::stop::{MAX_FRONTIER, Stop, bits};
use crate::problem::detours::Detours;
use crate::problem::{Board, Region};

/// The cell that a place leads to.
#[derive(Clone, Copy)]
struct Ahead {
    place: u8,
    level: i32,
    from_start: i32,
    to_goal: i32,
}

pub(super) struct Deadline<'w> {
    detours: Detours<'w>,
    most_moves: i32,
    start: usize,
    start_is_ahead: bool,
    /// The cell that each place leads to.
    cells: ArrayVec<usize, MAX_FRONTIER>,
    /// The same by rising level, and where each place comes in that order.
    sorted: ArrayVec<Ahead, MAX_FRONTIER>,
    ranks: [u8; MAX_FRONTIER],
    /// With no more moves than these so far, every frontier is in time.
    safe_moves: i32,
}

impl<'w> Deadline<'w> {
    /// `None` unless a path through the region could have too many moves.
    pub(super) fn new(
        region: &Region<'_>,
        most_moves: usize,
        start: usize,
        is_passable_goal: impl Fn(usize) -> bool,
        scratch: &mut &'w mut [u8],
    ) -> Result<Option<Self>, Error> {
        if most_moves >= region.cells - 1 {
            return Ok(None);
        }
        Ok(Some(Self {
            start,
            detours: Detours::measure(region.board, start, is_passable_goal, scratch)?,
            most_moves: most_moves as i32,
            start_is_ahead: true,
            cells: ArrayVec::new(),
            sorted: ArrayVec::new(),
            ranks: [0; MAX_FRONTIER],
            safe_moves: 0,
        }))
    }

    /// Moves on to the frontier after the next stop of a sweep.
    pub(super) fn move_to(&mut self, stop: &Stop, region: &Region<'_>) {
        self.start_is_ahead &= stop.at() != self.start;
        self.cells.rotate_left(stop.rotation.into());
        let place = usize::from(stop.place);
        self.cells.drain(place..place + usize::from(stop.behind));
        for index in 0..usize::from(stop.ahead) {
            let cell = match stop.moves[index] {
                1 => region.board.after(stop.at(), stop.way(index)),
                _ => region.corridor(stop.at(), stop.way(index)).end,
            };
            self.cells.insert(place + index, cell);
        }
        self.sort(region.board);
    }

    /// Sorts the places by the kind of level that spreads them most.
    fn sort(&mut self, board: &Board<'_>) {
        let Detours {
            from_start,
            to_goal,
        } = &self.detours;
        let levels = |at: usize| {
            let (row, column) = (board.cell(at).row as i32, board.cell(at).column as i32);
            [row + column, row - column, to_goal.get(at) as i32]
        };
        let spread = |kind: usize| {
            let all = || self.cells.iter().map(|&at| levels(at)[kind]);
            all().max().unwrap_or(0) - all().min().unwrap_or(0)
        };
        let kind = (0..3).max_by_key(|&kind| spread(kind)).unwrap_or(0);

        self.sorted.clear();
        let mut longest_legs = 0;
        for (place, &at) in self.cells.iter().enumerate() {
            let ahead = Ahead {
                place: place as u8,
                level: levels(at)[kind],
                from_start: from_start.get(at) as i32,
                to_goal: to_goal.get(at) as i32,
            };
            let rank = self
                .sorted
                .partition_point(|other| other.level <= ahead.level);
            self.sorted.insert(rank, ahead);
            let to_start = i32::from(self.start_is_ahead) * ahead.from_start;
            longest_legs = longest_legs.max(2 * to_start.max(ahead.to_goal));
        }
        for (rank, ahead) in self.sorted.iter().enumerate() {
            self.ranks[usize::from(ahead.place)] = rank as u8;
        }
        self.safe_moves = self.most_moves - spread(kind) - longest_legs;
    }

    /// Whether a frontier with this many `moves` behind it may still finish in time.
    #[inline(always)]
    pub(super) fn allows(&self, frontier: &impl Frontier, moves: u32) -> bool {
        let moves = moves as i32;
        moves <= self.safe_moves || moves + self.fewest_moves(frontier) <= self.most_moves
    }

    /// A lower bound on the moves that are still to come.
    #[inline(always)]
    fn fewest_moves(&self, frontier: &impl Frontier) -> i32 {
        const NEVER: i32 = i32::MAX / 2;
        if frontier.is_empty() {
            return 0;
        }
        let with = |ranks, place: usize| ranks | 1 << self.ranks[place];
        let ranks = frontier.places().fold(0, with);
        // The least sum so far for each set of legs that have an end. A pair adds its second level and subtracts
        // its first, so each leg flips the sign of the ends after it.
        let (mut neither, mut goal, mut start, mut both) = (0, NEVER, NEVER, NEVER);
        let mut sign = -1;
        for ahead in bits(ranks).map(|rank| self.sorted[rank]) {
            let level = sign * ahead.level;
            let by_leg = (goal + ahead.from_start).min(start + ahead.to_goal);
            both = (both + level).min(by_leg);
            goal = (goal - level).min(neither + ahead.to_goal);
            start = (start - level).min(neither + ahead.from_start);
            neither += level;
            sign = -sign;
        }
        match (self.start_is_ahead, frontier.anchors()) {
            (true, 0) => both,
            (true, 1) => start,
            (false, 1) => goal,
            _ => neither,
        }
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::count::spec::frontier::End;
    use crate::count::tests::sketch::Sample;

    type Leg = fn(&Ahead) -> i32;

    /// Tries every way to give each leg an end, and to pair up the rest.
    fn cheapest(ends: &[Ahead], legs: &[Leg]) -> i32 {
        let without = |ends: &[Ahead], index: usize| [&ends[..index], &ends[index + 1..]].concat();
        let sums: Vec<_> = match (legs, ends) {
            ([], []) => return 0,
            ([leg, legs @ ..], _) => (0..ends.len())
                .map(|index| leg(&ends[index]) + cheapest(&without(ends, index), legs))
                .collect(),
            ([], [first, ends @ ..]) => (0..ends.len())
                .map(|index| {
                    (first.level - ends[index].level).abs() + cheapest(&without(ends, index), &[])
                })
                .collect(),
        };
        sums.into_iter().min().unwrap()
    }

    #[test]
    fn the_bound_is_that_of_the_cheapest_pairing() {
        let (mut rng, scratch) = (Rng::with_seed(1), &mut [0; 4000]);
        let to_start: Leg = |end| end.from_start;
        let to_goal: Leg = |end| end.to_goal;
        for round in 0..400 {
            let mut sketch = Sample::open(9, 9);
            sketch.spread_ends(&mut rng);
            let (board, outline) = sketch.gathered();
            let region = outline.on(&board);
            let Ok(Some(mut deadline)) =
                Deadline::new(&region, 60, region.entry, |_| false, &mut &mut scratch[..])
            else {
                panic!("{round}: the bound is too loose");
            };
            let (anchors, legs): (_, &[_]) = match round % 4 {
                0 => (0, &[to_start, to_goal]),
                1 => (1, &[to_start]),
                2 => (1, &[to_goal]),
                _ => (2, &[]),
            };
            deadline.start_is_ahead = round % 4 < 2;
            let cells: Vec<_> = region.all_cells().collect();
            deadline
                .cells
                .extend((0..9).filter_map(|_| rng.choice(&cells).copied()));
            deadline.sort(&board);

            let (mut frontier, mut ends) = (0u32, deadline.sorted.to_vec());
            rng.shuffle(&mut ends);
            ends.truncate(anchors + 2 * rng.usize(1..3));
            for (index, end) in ends.iter().enumerate() {
                let kind = if index < anchors {
                    End::Anchor
                } else {
                    End::Open
                };
                frontier.flip(end.place.into(), kind as u32);
            }
            let last_in_time = 60 - cheapest(&ends, legs) as u32;
            assert!(deadline.allows(&frontier, last_in_time), "{round}");
            assert!(!deadline.allows(&frontier, last_in_time + 1), "{round}");
        }
    }
}
