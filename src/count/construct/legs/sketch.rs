//! The legs that have been drawn so far, and an A* search for one more.

use core::ops::Range;

use super::waypoints::{Leg, Waypoint};
use crate::count::construct::{Effort, Site};
use crate::count::random::Seed;
use crate::problem::{Board, Queue, Span, Ways};
use crate::workspace::{Table, take, take_words, words};
use crate::{Error, Move, heap};

/// The owner of a cell that no leg has, and of a waypoint. That of leg `n` is `FIRST_LEG + n`.
const FREE: usize = 0;
const WAYPOINT: usize = 1;
const FIRST_LEG: usize = 2;

/// What each fight over a cell adds to its cost. A move costs 1.
const A_FIGHT: u32 = 4;
/// A cell of the search takes about as long as this many steps of a listing.
const STEPS_A_CELL: usize = 4;

/// A heap entry packs, from the high bits down: the least cost through a cell, the moves left, a random number that
/// breaks ties, and the cell.
const MOST_COST: u32 = (1 << 24) - 1;
const LEFT_BITS: u32 = 12;
const TIE_BITS: u32 = 8;
const CELL_BITS: u32 = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// The way may run over other legs, at a high cost.
    OverOtherLegs,
    /// The way must have free cells, and at least one. The search meets at most this many.
    Nearby(usize),
}

pub(super) struct Sketch<'s, 'w> {
    site: &'s Site<'s>,
    /// Each cell's only exit is the move by which the path leaves it.
    moves: Board<'w>,
    owners: Table<'w>,
    fights: &'w mut [u8],
    /// For each cell that the last search has met: the cost of the way to it plus one, above two bits for its last move.
    ways: &'w mut [u32],
    met: Queue<'w>,
    heap: &'w mut [u64],
}

impl<'s, 'w> Sketch<'s, 'w> {
    /// Has only the waypoints, and the passages to cross.
    pub(super) fn new(
        site: &'s Site<'s>,
        waypoints: &[Waypoint],
        mut scratch: &'w mut [u8],
    ) -> Result<Self, Error> {
        let cells = site.ground.end();
        let mut this = Self {
            site,
            moves: Board::new(take(&mut scratch, cells)?, site.ground.columns),
            owners: Table::take(&mut scratch, cells)?,
            fights: take(&mut scratch, cells)?,
            met: Queue::take(&mut scratch, cells)?,
            ways: take_words(&mut scratch, cells)?,
            heap: words(scratch),
        };
        this.moves.cells.fill(0);
        this.fights.fill(0);
        this.ways.fill(0);
        (0..cells).for_each(|at| this.owners.set(at, FREE));
        for waypoint in waypoints {
            this.owners.set(waypoint.at(), WAYPOINT);
            if let Leg::Crossing(way) = waypoint.leg() {
                this.moves.add_exit(waypoint.at(), way);
            }
        }
        Ok(this)
    }

    pub(super) fn cells(&self) -> usize {
        self.moves.end()
    }

    /// The next cell of the path.
    pub(super) fn after(&self, at: usize) -> usize {
        self.moves
            .exits(at)
            .fold(at, |at, way| self.moves.after(at, way))
    }

    /// The moves of the path between two of its cells.
    pub(super) fn length(&self, [first, last]: [usize; 2]) -> usize {
        core::iter::successors(Some(first), |&at| Some(self.after(at)))
            .take_while(|&at| at != last)
            .count()
    }

    pub(super) fn has_room_beside(&self, at: usize) -> bool {
        let ground = &self.site.ground;
        ground
            .exits(at)
            .any(|way| self.owners.get(ground.after(at, way)) == FREE)
    }

    /// The first cell with room beside it that is some of these `sizes` on, and how many moves that is. It goes no
    /// further than the `last` cell, or than the largest size.
    pub(super) fn end_of_bend(
        &self,
        mut at: usize,
        last: usize,
        sizes: Range<usize>,
    ) -> (usize, usize) {
        let mut moves = 0;
        while at != last && moves < sizes.end && (moves < sizes.start || !self.has_room_beside(at))
        {
            at = self.after(at);
            moves += 1;
        }
        (at, moves)
    }

    /// Finds a cheapest way between two cells, and returns its moves.
    pub(super) fn search(
        &mut self,
        [first, last]: [usize; 2],
        reach: Reach,
        effort: &mut Effort,
        random: &mut Seed,
    ) -> Option<usize> {
        while let Some(at) = self.met.pop() {
            self.ways[at] = 0;
        }
        self.met.span = Span::default();
        let Site { puzzle, ground, .. } = self.site;
        let (mut at, mut waiting) = (first, 0);
        self.ways[first] = 1 << 2;
        self.met.push(first);
        while at != last {
            if !effort.spend(STEPS_A_CELL)
                || matches!(reach, Reach::Nearby(most) if self.met.span.length > most)
            {
                return None;
            }
            for way in puzzle.board.exits(at) & ground.exits(at) {
                let next = ground.after(at, way);
                // A loop must not come back by the passage that it left by.
                let is_refused = at == first
                    && (reach != Reach::OverOtherLegs || self.moves.exits(last).has(way.reverse()));
                let price = match next == last {
                    true => (!is_refused).then_some(1),
                    false => self.price(next, reach),
                };
                let Some(cost) = price.map(|price| (self.cost(at) + price).min(MOST_COST)) else {
                    continue;
                };
                if self.ways[next] == 0 {
                    self.met.push(next);
                } else if self.cost(next) <= cost {
                    continue;
                }
                self.ways[next] = (cost + 1) << 2 | way as u32;
                let left = puzzle.apart(next, last);
                let rank = u64::from((cost + left).min(MOST_COST)) << LEFT_BITS | u64::from(left);
                let entry = (rank << TIE_BITS | random.below(1 << TIE_BITS) as u64) << CELL_BITS
                    | next as u64;
                if waiting as usize == self.heap.len() {
                    return None;
                }
                heap::push(self.heap, &mut waiting, entry);
            }
            at = (heap::pop(self.heap, &mut waiting)? % (1 << CELL_BITS)) as usize;
        }
        Some(self.way_back([first, last]).count())
    }

    fn cost(&self, at: usize) -> u32 {
        (self.ways[at] >> 2) - 1
    }

    /// The cost of entering a cell on the way to another. `None` if that is not allowed.
    fn price(&self, at: usize, reach: Reach) -> Option<u32> {
        let fights = A_FIGHT * u32::from(self.fights[at]);
        match (self.owners.get(at), reach) {
            _ if self.site.puzzle.stops_at(at) => None,
            (FREE, Reach::Nearby(_)) => Some(1),
            (FREE, Reach::OverOtherLegs) => Some(1 + fights),
            (WAYPOINT, _) | (_, Reach::Nearby(_)) => None,
            // That is more than any way round in an open room.
            _ => Some(2 * (self.moves.rows() + self.moves.columns) as u32 + fights),
        }
    }

    /// The cell before this one on the way that the last search has found, and the move from there.
    fn before(&self, at: usize) -> (usize, Move) {
        let way = Move::from_index(self.ways[at] as u8);
        (self.moves.after(at, way.reverse()), way)
    }

    /// The cells of that way, from the last back to the one after the first.
    fn way_back(&self, [first, last]: [usize; 2]) -> impl Iterator<Item = usize> {
        core::iter::successors(Some(last), |&at| Some(self.before(at).0))
            .take_while(move |&at| at != first)
    }

    /// A leg that this way runs over. It notes a fight over that cell.
    pub(super) fn collision(&mut self, ends: [usize; 2]) -> Option<usize> {
        let at = self
            .way_back(ends)
            .find(|&at| self.owners.get(at) >= FIRST_LEG)?;
        self.fights[at] = self.fights[at].saturating_add(1);
        Some(self.owners.get(at) - FIRST_LEG)
    }

    /// Makes that way a part of a `leg`.
    pub(super) fn draw(&mut self, [first, mut at]: [usize; 2], leg: usize) {
        loop {
            let (before, way) = self.before(at);
            self.moves.add_exit(before, way);
            if before == first {
                return;
            }
            self.owners.set(before, FIRST_LEG + leg);
            at = before;
        }
    }

    /// Erases the path between two of its cells.
    pub(super) fn erase(&mut self, [mut at, last]: [usize; 2]) {
        loop {
            let next = self.after(at);
            self.moves.keep_exits(at, Ways::NONE);
            if next == last {
                return;
            }
            self.owners.set(next, FREE);
            at = next;
        }
    }

    /// The path as passages that go both ways.
    pub(super) fn into_passages(mut self) -> Board<'w> {
        for at in 0..self.cells() {
            self.moves
                .exits(at)
                .for_each(|way| self.moves.open(at, way));
        }
        self.moves
    }
}
