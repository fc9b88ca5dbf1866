//! The fastest route: a shortest-path search whose edges are whole straights.
//!
//! Each cell gets the least cost from there to a goal, with a turn before every straight. The search
//! works back from the goals: a cell whose cost has fallen waits in a queue, and then offers it to
//! all cells in line with it (Bellman and Ford). `costs` says why one cost a cell is enough. Then
//! the route is read off from the start, a straight at a time. Two things save work:
//!
//! 1. A cell passes its cost on only at right angles to the straight that gave it. That straight
//!    has served its own line at least as well.
//! 2. A straight ends at a cell that is already too cheap to lose to it anywhere further on.
//!
//! The start keeps the cost 0, as the goals do, so that no straight crosses either.

use super::costs::Rates;
use crate::budget::{Budget, UNLIMITED};
use crate::problem::Ways;
use crate::problem::reading::{Reading, for_each_goal, passages_back};
use crate::workspace::{record, take, words};
use crate::{Error, Maze, Move, Moves};

/// What [`Router::poll`](super::Router::poll) found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route<'a> {
    /// No path costs less. Which of several it is, is the same on every target.
    Found {
        /// From the start to a goal.
        path: Moves<'a>,
        /// With the turns that it takes to leave the start.
        cost: u32,
    },
    /// No goal can be reached.
    NoPath,
    /// The budget is spent. Poll again to go on.
    Paused,
}

/// The cost of a cell from which no way is known.
const FAR: u32 = u32::MAX;
const NO_CELL: usize = usize::MAX;

record! {
    struct Place {
        cost: u32,
        /// Its passages in bits 0 to 3, and in 4 to 7 those along which it has yet to offer its
        /// cost. With any of those it waits, and the other bits are the next cell in the queue.
        marks: u32,
    }
}

const PENDING: u32 = 4;
const LINK: u32 = 8;

impl Place {
    #[inline(always)]
    fn ways(&self) -> Ways {
        Ways::from_bits(self.marks as u8)
    }

    #[inline(always)]
    fn pending(&self) -> Ways {
        Ways::from_bits(self.marks as u8 >> PENDING)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Reading,
    Searching,
    Tracing,
    Found,
    NoPath,
}

#[repr(C)]
pub(crate) struct Fastest<'w> {
    stage: Stage,
    heading: Option<Move>,
    pub(super) reading: Reading,
    places: &'w mut [Place],
    letters: &'w mut [u8],
    rates: Rates,
    /// The ends of the queue.
    first: usize,
    last: usize,
    start: usize,
    /// The end of the route so far, its moves, and the cost of the whole.
    head: usize,
    moves: usize,
    cost: u32,
}

impl<'w> Fastest<'w> {
    /// At any alignment.
    pub(super) const fn bytes(cells: usize) -> usize {
        (size_of::<Place>() + 1) * cells + 3
    }

    #[inline(always)]
    pub(crate) fn new(
        maze: &Maze<'_>,
        rates: Rates,
        heading: Option<Move>,
        mut workspace: &'w mut [u8],
    ) -> Result<Self, Error> {
        let reading = Reading::new(maze);
        if times(times(rates.most_a_move, maze.rows()), maze.columns()) == FAR {
            return Err(Error::CostsTooLarge);
        }
        let room = take(&mut workspace, Self::bytes(reading.cells))?;
        let (letters, places) = room.split_at_mut(reading.cells);
        let start = reading.number(maze.start());
        Ok(Self {
            stage: Stage::Reading,
            heading,
            reading,
            places: words(places),
            letters,
            rates,
            first: NO_CELL,
            last: NO_CELL,
            start,
            head: start,
            moves: 0,
            cost: 0,
        })
    }

    #[inline(always)]
    pub(crate) fn poll(
        &mut self,
        maze: &Maze<'_>,
        table: &[u32],
        budget: u32,
    ) -> Result<Route<'_>, Error> {
        let (is_limited, mut budget) = (budget != UNLIMITED, Budget::new(budget));
        loop {
            match self.stage {
                Stage::Found => {
                    let (path, cost) = (Moves::close(self.letters, self.moves), self.cost);
                    return Ok(Route::Found { path, cost });
                }
                Stage::NoPath => return Ok(Route::NoPath),
                _ if is_limited && !budget.spend() => return Ok(Route::Paused),
                Stage::Reading => self.read(maze)?,
                Stage::Searching => self.search(table),
                Stage::Tracing => self.trace(table),
            }
        }
    }

    /// Reads the next cell or, after the last, the goals.
    #[inline(never)]
    fn read(&mut self, maze: &Maze<'_>) -> Result<(), Error> {
        if let Some(cell) = self.reading.next_cell() {
            let (at, ways) = (self.reading.done, passages_back(maze, cell)?);
            self.places[at] = Place {
                cost: FAR,
                marks: ways.bits().into(),
            };
            if ways.has(Move::Left) {
                self.places[at - 1].marks |= u32::from(Ways::only(Move::Right).bits());
            }
            if ways.has(Move::Up) {
                let above = &mut self.places[at - self.reading.columns()];
                above.marks |= u32::from(Ways::only(Move::Down).bits());
            }
            self.reading.advance();
            return Ok(());
        }
        for_each_goal(maze, |at| self.lower(at, 0, Ways::ALL))?;
        self.stage = match core::mem::replace(&mut self.places[self.start].cost, 0) {
            _ if maze.is_wall(maze.start()) => Stage::NoPath,
            0 => Stage::Found,
            _ => Stage::Searching,
        };
        Ok(())
    }

    /// Gives a cell a lower cost, and queues it to offer that along any of `onwards`.
    fn lower(&mut self, at: usize, cost: u32, onwards: Ways) {
        let place = &mut self.places[at];
        let waits = place.pending();
        let pending = place.ways() & onwards & self.reading.backward;
        place.cost = cost;
        place.marks |= u32::from(pending.bits()) << PENDING;
        if pending != Ways::NONE && waits == Ways::NONE {
            let last = core::mem::replace(&mut self.last, at);
            if self.first == NO_CELL {
                self.first = at;
            } else {
                self.places[last].marks |= (at as u32) << LINK;
            }
        }
    }

    /// Offers the cost of one cell that waits.
    #[inline(always)]
    fn search(&mut self, table: &[u32]) {
        let from = self.first;
        let Some(place) = self.places.get_mut(from) else {
            self.stage = Stage::Tracing;
            return;
        };
        let (pending, next) = (place.pending(), (place.marks >> LINK) as usize);
        place.marks = place.ways().bits().into();
        self.first = if from == self.last { NO_CELL } else { next };
        for direction in pending {
            self.offer(table, from, direction);
        }
    }

    /// Offers a cell's cost to each cell on one straight from it. There is at least one.
    #[inline(never)]
    fn offer(&mut self, table: &[u32], mut at: usize, direction: Move) {
        let mut too_cheap = self.places[at].cost;
        let after_turn = too_cheap.saturating_add(self.rates.turn);
        let mut straights = self.rates.straights(table);
        loop {
            at = self.reading.after(at, direction);
            too_cheap = too_cheap.wrapping_add(self.rates.least_increase);
            let place = self.places[at];
            if place.cost <= too_cheap {
                return;
            }
            let cost = after_turn.saturating_add(straights.next_cost());
            if cost < place.cost {
                self.lower(at, cost, Ways::across(direction));
            }
            if !place.ways().has(direction) {
                return;
            }
        }
    }

    /// Adds the best straight to the route.
    #[inline(never)]
    fn trace(&mut self, table: &[u32]) {
        let (from, before, mut least, mut letter) = (self.head, self.moves, FAR, 0);
        for direction in self.places[from].ways() & self.reading.forward {
            // The cost of the rest has a turn for each later straight.
            let turns = direction.quarter_turns_from(self.heading);
            let turning = self.rates.turn * u32::from(turns);
            let (mut at, mut straights) = (from, self.rates.straights(table));
            // A route grows past the cells only if a C caller has changed the table.
            for moves in before + 1..self.reading.cells {
                at = self.reading.after(at, direction);
                let place = self.places[at];
                let cost = straights.next_cost().saturating_add(turning);
                let cost = cost.saturating_add(place.cost);
                if cost < least && at != self.start {
                    (least, letter) = (cost, direction.letter());
                    (self.head, self.moves) = (at, moves);
                }
                if place.cost == 0 || !place.ways().has(direction) {
                    break;
                }
            }
        }
        for moves in before..self.moves {
            self.letters[moves] = letter;
        }
        if before == 0 {
            (self.cost, self.heading) = (least, None);
        }
        if least == FAR {
            self.stage = Stage::NoPath;
        } else if self.places[self.head].cost == 0 {
            self.stage = Stage::Found;
        }
    }
}

/// A product that saturates. Adding spares small cores a long multiplication.
fn times(cost: u32, count: usize) -> u32 {
    (0..count).fold(0, |sum, _| sum.saturating_add(cost))
}
