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
use super::reading::{Reading, passages_back};
use super::router::Route;
use crate::budget::Budget;
use crate::grid::Ways;
use crate::workspace::{take, take_words, words};
use crate::{Error, Maze, Move, Moves};

/// The cost of a cell from which no way is known.
const FAR: u32 = u32::MAX;
/// A cell's byte holds its passages, and so many bits above them those with a cost to pass on.
const PENDING: u8 = 4;
const NO_CELL: usize = usize::MAX;

/// The workspace, laid out.
struct Room<'w> {
    costs: &'w mut [u32],
    /// For each cell that waits, the next. Later, the letters of the route.
    links: &'w mut [u8],
    ways: &'w mut [u8],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Reading,
    Searching,
    Tracing,
    Found,
    NoPath,
}

/// It holds no references, so that a C caller can keep it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fastest {
    stage: Stage,
    heading: Option<Move>,
    rates: Rates,
    start: usize,
    /// The ends of the queue.
    first: usize,
    last: usize,
    /// The end of the route so far, its moves, and the cost of the whole.
    head: usize,
    moves: usize,
    cost: u32,
    grid: Reading,
}

impl Fastest {
    /// At any alignment.
    pub(super) const fn bytes(cells: usize) -> usize {
        9 * cells + 3
    }

    #[inline(always)]
    pub(crate) fn admit(maze: &Maze<'_>, rates: &Rates, workspace: usize) -> Result<(), Error> {
        let cells = maze.rows() * maze.columns();
        if u64::from(rates.most_a_move) * cells as u64 >= FAR.into() {
            Err(Error::CostsTooLarge)
        } else if workspace < Self::bytes(cells) {
            Err(Error::WorkspaceTooSmall)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    pub(crate) fn new(maze: &Maze<'_>, rates: Rates, heading: Option<Move>) -> Self {
        let grid = Reading::new(maze);
        let start = grid.number(maze.start());
        Self {
            stage: Stage::Reading,
            heading,
            rates,
            start,
            first: NO_CELL,
            last: NO_CELL,
            head: start,
            moves: 0,
            cost: 0,
            grid,
        }
    }

    pub(super) fn check(&self, maze: &Maze<'_>) -> Result<(), Error> {
        self.grid.check(maze)
    }

    #[inline(always)]
    pub(crate) fn poll<'w>(
        &mut self,
        maze: &Maze<'_>,
        table: &[u32],
        mut workspace: &'w mut [u8],
        budget: u32,
    ) -> Result<Route<'w>, Error> {
        let (cells, mut budget) = (self.grid.cells, Budget::new(budget));
        let mut room = Room {
            costs: take_words(&mut workspace, cells)?,
            links: take(&mut workspace, 4 * cells)?,
            ways: take(&mut workspace, cells)?,
        };
        loop {
            match self.stage {
                Stage::Found => {
                    let (path, cost) = (Moves::close(room.links, self.moves), self.cost);
                    return Ok(Route::Found { path, cost });
                }
                Stage::NoPath => return Ok(Route::NoPath),
                _ if !budget.spend() => return Ok(Route::Paused),
                Stage::Reading => self.read(maze, &mut room)?,
                Stage::Searching => self.search(table, &mut room),
                Stage::Tracing => self.trace(table, &mut room),
            }
        }
    }

    /// Reads the next cell or, after the last, the goals.
    #[inline(always)]
    fn read(&mut self, maze: &Maze<'_>, room: &mut Room<'_>) -> Result<(), Error> {
        if let Some(cell) = self.grid.next_cell() {
            let (at, ways) = (self.grid.done, passages_back(maze, cell)?);
            (room.costs[at], room.ways[at]) = (FAR, ways.bits());
            if ways.has(Move::Left) {
                room.ways[at - 1] |= Ways::only(Move::Right).bits();
            }
            if ways.has(Move::Up) {
                room.ways[at - self.grid.columns()] |= Ways::only(Move::Down).bits();
            }
            self.grid.advance();
            return Ok(());
        }
        let grid = self.grid;
        grid.for_each_goal(maze, |at| self.lower(room, at, 0, Ways::ALL))?;
        self.stage = match core::mem::replace(&mut room.costs[self.start], 0) {
            _ if maze.is_wall(maze.start()) => Stage::NoPath,
            0 => Stage::Found,
            _ => Stage::Searching,
        };
        Ok(())
    }

    /// Gives a cell a lower cost, and queues it to pass that on along any of `onwards`.
    #[inline(always)]
    fn lower(&mut self, room: &mut Room<'_>, at: usize, cost: u32, onwards: Ways) {
        room.costs[at] = cost;
        let byte = room.ways[at];
        let pending = Ways::from_bits(byte).and(onwards).and(self.grid.backward);
        room.ways[at] = byte | pending.bits() << PENDING;
        if pending != Ways::NONE && byte >> PENDING == 0 {
            self.push(room, at);
        }
    }

    fn push(&mut self, room: &mut Room<'_>, at: usize) {
        if self.first == NO_CELL {
            self.first = at;
        } else {
            words::<u32>(room.links)[self.last] = at as u32;
        }
        self.last = at;
    }

    /// Passes on the cost of one cell that waits.
    #[inline(always)]
    fn search(&mut self, table: &[u32], room: &mut Room<'_>) {
        let from = self.first;
        if from == NO_CELL {
            self.stage = Stage::Tracing;
            return;
        }
        self.first = if from == self.last {
            NO_CELL
        } else {
            words::<u32>(room.links)[from] as usize
        };
        let byte = room.ways[from];
        room.ways[from] = Ways::from_bits(byte).bits();
        for direction in Ways::from_bits(byte >> PENDING) {
            self.offer(table, room, from, direction);
        }
    }

    /// Offers a cell's cost to each cell on one straight from it.
    #[inline(never)]
    fn offer(&mut self, table: &[u32], room: &mut Room<'_>, from: usize, direction: Move) {
        let (stride, across) = (
            self.grid.strides[direction as usize],
            Ways::across(direction),
        );
        let (mut at, mut too_cheap) = (from, room.costs[from]);
        let after_turn = too_cheap.saturating_add(self.rates.turn);
        let mut straights = self.rates.straights(table);
        while Ways::from_bits(room.ways[at]).has(direction) {
            at = at.wrapping_add(stride);
            too_cheap = too_cheap.saturating_add(self.rates.least_increase);
            let old = room.costs[at];
            if old <= too_cheap {
                break;
            }
            let cost = after_turn.saturating_add(straights.next_cost());
            if cost < old {
                self.lower(room, at, cost, across);
            }
        }
    }

    /// Adds the best straight to the route.
    #[inline(always)]
    fn trace(&mut self, table: &[u32], room: &mut Room<'_>) {
        let (mut least, mut best) = (FAR, None);
        for direction in Ways::from_bits(room.ways[self.head]).and(self.grid.forward) {
            // Any later straight has one turn, so that makes no difference.
            let turns = direction.quarter_turns_from(self.heading);
            let turning = self.rates.turn.saturating_mul(turns.into());
            let (mut at, mut moves) = (self.head, self.moves);
            let mut straights = self.rates.straights(table);
            while Ways::from_bits(room.ways[at]).has(direction) {
                at = at.wrapping_add(self.grid.strides[direction as usize]);
                moves += 1;
                let (straight, rest) = (straights.next_cost(), room.costs[at]);
                let cost = turning.saturating_add(straight).saturating_add(rest);
                if cost < least && at != self.start {
                    (least, best) = (cost, Some((direction, moves, at)));
                }
                if rest == 0 {
                    break;
                }
            }
        }
        // A route grows past the cells only if a C caller has changed the table.
        let Some((direction, moves, at)) = best.filter(|best| best.1 < self.grid.cells) else {
            self.stage = Stage::NoPath;
            return;
        };
        if self.moves == 0 {
            self.cost = least;
        }
        room.links[self.moves..moves].fill(direction.letter());
        (self.head, self.moves, self.heading) = (at, moves, None);
        if room.costs[at] == 0 {
            self.stage = Stage::Found;
        }
    }
}
