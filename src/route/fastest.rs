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
//!
//! With `HAS_COSTS`, each cell has a third word: the cost of entering it, and the sides from which one-way passages
//! forbid that. A straight then also costs the cells that it enters.

use core::hint::black_box;

use super::costs::Rates;
use super::grid::{Grid, WAYS_BITS, for_each_goal, ways_in};
use super::words::{Width, Words};
use crate::budget::{Budget, UNLIMITED};
use crate::problem::Ways;
use crate::workspace::{recast, take};
use crate::{Error, MAX_SIDE, Maze, Move, Moves, Passage};

/// What a [`Router`](super::Router) or a [`DiagonalRouter`](super::DiagonalRouter) found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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

const NO_CELL: usize = usize::MAX;

// Above its passages, a cell's word has a bit for each axis along which it has yet to offer its cost.
// With either it waits, and the other bits are the next cell in the queue. The costs follow the cells.
const VERTICAL: u32 = 1 << WAYS_BITS;
const HORIZONTAL: u32 = 2 << WAYS_BITS;
const LINK: u32 = WAYS_BITS + 2;
const MOST_NARROW_CELLS: usize = 1 << (u16::BITS - LINK);
/// After the search, word k holds the letter of move k from this bit up, until the words become the text.
const LETTER: u32 = 8;

/// In a cell's third word, the forbidden sides begin at this bit.
const FORBIDDEN: u32 = u16::BITS;

const UP_DOWN: Ways = Ways::from_bits(Ways::only(Move::Up).bits() | Ways::only(Move::Down).bits());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum RouteStage {
    Reading,
    Searching,
    Tracing,
    Spelling,
    Found,
    NoPath,
    TooSmall,
}

type Work = fn(&mut Fastest<'_>, &Maze<'_>, &[u32], u32) -> Result<(), Error>;

#[repr(C)]
pub(crate) struct Fastest<'w> {
    stage: RouteStage,
    heading: Option<Move>,
    /// Whether a cost has been too high for a narrow word.
    has_overflowed: bool,
    pub(super) grid: Grid<'w>,
    /// Through a pointer, so that firmware links only the width that it starts.
    work: Work,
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
    /// Two words for each cell, at any alignment.
    pub(super) const fn bytes(cells: usize, is_compact: bool) -> usize {
        match Self::is_wide(cells, is_compact) {
            true => 8 * cells + 3,
            false => 4 * cells + 1,
        }
    }

    const fn is_wide(cells: usize, is_compact: bool) -> bool {
        !is_compact || MAX_SIDE * MAX_SIDE > MOST_NARROW_CELLS && cells > MOST_NARROW_CELLS
    }

    #[inline(always)]
    pub(crate) fn new(
        maze: &Maze<'_>,
        rates: Rates,
        heading: Option<Move>,
        mut workspace: &'w mut [u8],
        is_compact: bool,
    ) -> Result<Self, Error> {
        maze.refuse_costs()?;
        rates.check_total(maze)?;
        let cells = maze.rows() * maze.columns();
        let is_wide = Self::is_wide(cells, is_compact);
        let room = take(&mut workspace, Self::bytes(cells, is_compact))?;
        let work: Work = match is_wide {
            true => |this, maze, table, budget| this.work::<u32, false>(maze, table, budget),
            false => |this, maze, table, budget| this.work::<u16, false>(maze, table, budget),
        };
        Ok(Self::in_words(
            maze,
            rates,
            heading,
            Words::new(room, is_wide),
            work,
        ))
    }

    /// Three words for each cell, at any alignment.
    pub(super) const fn bytes_with_costs(cells: usize) -> usize {
        12 * cells + 3
    }

    /// The caller has checked the total of the `rates`.
    #[inline(always)]
    pub(super) fn with_costs(
        maze: &Maze<'_>,
        one_way: &[Passage],
        rates: Rates,
        heading: Option<Move>,
        mut workspace: &'w mut [u8],
    ) -> Result<Self, Error> {
        let cells = maze.rows() * maze.columns();
        let words = Words::new(take(&mut workspace, Self::bytes_with_costs(cells))?, true);
        let third_words = &mut words.wide[2 * cells..];
        // A plain `fill` would be all that brings `memset` into firmware.
        third_words.iter_mut().for_each(|word| *word = black_box(0));
        for passage in one_way {
            if !passage.is_inside(maze) {
                return Err(Error::OneWayOutside);
            }
            third_words[passage.cell.row * maze.columns() + passage.cell.column] |=
                forbidden(passage.direction());
        }
        let work: Work = |this, maze, table, budget| this.work::<u32, true>(maze, table, budget);
        Ok(Self::in_words(maze, rates, heading, words, work))
    }

    #[inline(always)]
    fn in_words(
        maze: &Maze<'_>,
        rates: Rates,
        heading: Option<Move>,
        words: Words<'w>,
        work: Work,
    ) -> Self {
        let grid = Grid::new(maze, words);
        let start = grid.number(maze.start());
        Self {
            stage: RouteStage::Reading,
            heading,
            has_overflowed: false,
            grid,
            work,
            rates,
            first: NO_CELL,
            last: NO_CELL,
            start,
            head: start,
            moves: 0,
            cost: 0,
        }
    }

    #[inline(always)]
    pub(crate) fn poll(
        &mut self,
        maze: &Maze<'_>,
        table: &[u32],
        budget: u32,
    ) -> Result<Route<'_>, Error> {
        (self.work)(self, maze, table, budget)?;
        match self.stage {
            RouteStage::Found => {
                let (path, cost) = (
                    Moves::close(self.grid.words.bytes(0, self.grid.cells), self.moves),
                    self.cost,
                );
                Ok(Route::Found { path, cost })
            }
            RouteStage::NoPath => Ok(Route::NoPath),
            RouteStage::TooSmall => Err(Error::WorkspaceTooSmall),
            _ => Ok(Route::Paused),
        }
    }

    fn work<W: Width, const HAS_COSTS: bool>(
        &mut self,
        maze: &Maze<'_>,
        table: &[u32],
        budget: u32,
    ) -> Result<(), Error> {
        let (is_limited, mut budget) = (budget != UNLIMITED, Budget::new(budget));
        while !is_limited || budget.spend() {
            match self.stage {
                RouteStage::Reading => self.read::<W, HAS_COSTS>(maze, &mut budget)?,
                RouteStage::Searching => self.search::<W, HAS_COSTS>(table),
                RouteStage::Tracing => self.trace::<W, HAS_COSTS>(table),
                RouteStage::Spelling => self.spell::<W>(&mut budget),
                _ => break,
            }
        }
        match HAS_COSTS && self.stage == RouteStage::TooSmall {
            true => Err(Error::CostsTooLarge),
            false => Ok(()),
        }
    }

    /// What it costs to enter a cell, unless a one-way passage forbids that from this `side`.
    #[inline(always)]
    fn entering(&self, at: usize, side: Move) -> Option<u32> {
        let word = self.grid.words.wide[2 * self.grid.cells + at];
        (word & forbidden(side) == 0).then_some((word as u16).into())
    }

    /// The highest value of a word means that no way is known.
    #[inline(always)]
    fn cost_from<W: Width>(&self, at: usize) -> u32 {
        self.grid.words.get_as::<W>(self.grid.cells + at)
    }

    #[inline(always)]
    fn set_cost<W: Width>(&mut self, at: usize, cost: u32) {
        self.grid.words.set_as::<W>(self.grid.cells + at, cost);
    }

    /// Reads some cells or, after the last, the goals.
    #[inline(never)]
    fn read<W: Width, const HAS_COSTS: bool>(
        &mut self,
        maze: &Maze<'_>,
        budget: &mut Budget,
    ) -> Result<(), Error> {
        if !self.grid.is_read() {
            let (first, mut offset) = (self.grid.done, maze.offset_of(self.grid.next));
            self.grid.read::<W>(maze, budget)?;
            for at in first..self.grid.done {
                self.set_cost::<W>(at, u32::MAX);
                if HAS_COSTS && maze.has_costs() {
                    self.grid.words.wide[2 * self.grid.cells + at] |=
                        u32::from(maze.cost_at(offset));
                    offset = offset.wrapping_add_signed(maze.layout.column_stride);
                }
            }
            return Ok(());
        }
        for_each_goal(maze, |at| self.lower::<W>(at, 0, VERTICAL | HORIZONTAL))?;
        self.stage = match self.cost_from::<W>(self.start) {
            _ if maze.is_wall(maze.start()) => RouteStage::NoPath,
            0 => RouteStage::Found,
            _ => RouteStage::Searching,
        };
        self.set_cost::<W>(self.start, 0);
        Ok(())
    }

    /// The passages along which a cell with this `word` has yet to offer its cost.
    #[inline(always)]
    fn pending(&self, word: u32) -> Ways {
        let along = |axis, ways| if word & axis != 0 { ways } else { Ways::NONE };
        (along(VERTICAL, UP_DOWN) | along(HORIZONTAL, Ways::ALL - UP_DOWN))
            & ways_in(word)
            & self.grid.backward
    }

    /// Gives a cell a lower cost, and queues it to offer that along these `axes`.
    fn lower<W: Width>(&mut self, at: usize, cost: u32, axes: u32) {
        self.set_cost::<W>(at, cost);
        let word = self.grid.words.get_as::<W>(at);
        if self.pending(word | axes) == Ways::NONE {
            return;
        }
        self.grid.words.set_as::<W>(at, word | axes);
        if word & (VERTICAL | HORIZONTAL) == 0 {
            let last = core::mem::replace(&mut self.last, at);
            if self.first == NO_CELL {
                self.first = at;
            } else {
                self.grid.words.set_as::<W>(
                    last,
                    self.grid.words.get_as::<W>(last) | (at as u32) << LINK,
                );
            }
        }
    }

    /// Offers the cost of one cell that waits.
    #[inline(always)]
    fn search<W: Width, const HAS_COSTS: bool>(&mut self, table: &[u32]) {
        let from = self.first;
        if from == NO_CELL {
            self.stage = RouteStage::Tracing;
            return;
        }
        let word = self.grid.words.get_as::<W>(from);
        self.grid
            .words
            .set_as::<W>(from, ways_in(word).bits().into());
        self.first = if from == self.last {
            NO_CELL
        } else {
            (word >> LINK) as usize
        };
        for direction in self.pending(word) {
            self.offer::<W, HAS_COSTS>(table, from, direction);
        }
    }

    /// Offers a cell's cost to each cell on one straight from it. There is at least one.
    #[inline(never)]
    fn offer<W: Width, const HAS_COSTS: bool>(
        &mut self,
        table: &[u32],
        mut at: usize,
        direction: Move,
    ) {
        let mut too_cheap = self.cost_from::<W>(at);
        let mut after_turn = too_cheap.saturating_add(self.rates.turn);
        let mut straights = self.rates.straights(table);
        let across = if UP_DOWN.has(direction) {
            HORIZONTAL
        } else {
            VERTICAL
        };
        loop {
            if HAS_COSTS {
                let Some(cost) = self.entering(at, direction) else {
                    return;
                };
                after_turn = after_turn.saturating_add(cost);
                // A sum that wraps is too low, and so only ends the straight later.
                too_cheap = too_cheap.wrapping_add(cost);
            }
            at = self.grid.after(at, direction);
            too_cheap = too_cheap.wrapping_add(self.rates.least_increase);
            let (old, cost) = (
                self.cost_from::<W>(at),
                after_turn.saturating_add(straights.next_cost()),
            );
            if cost < old {
                self.lower::<W>(at, cost, across);
            } else if old == W::MOST {
                self.has_overflowed = true;
            }
            if old <= too_cheap || !ways_in(self.grid.words.get_as::<W>(at)).has(direction) {
                return;
            }
        }
    }

    /// Adds the best straight to the route.
    #[inline(never)]
    fn trace<W: Width, const HAS_COSTS: bool>(&mut self, table: &[u32]) {
        let far = W::MOST;
        let (from, before, mut least, mut letter) = (self.head, self.moves, far, 0);
        for direction in ways_in(self.grid.words.get_as::<W>(from)) & self.grid.forward {
            // The cost of the rest has a turn for each later straight.
            let turns = direction.quarter_turns_from(self.heading);
            let mut before_straight = self.rates.turn * u32::from(turns);
            let (mut at, mut straights) = (from, self.rates.straights(table));
            // A route grows past the cells only if a C caller has changed the table.
            for moves in before + 1..self.grid.cells {
                at = self.grid.after(at, direction);
                if HAS_COSTS {
                    let Some(cost) = self.entering(at, direction.reverse()) else {
                        break;
                    };
                    before_straight = before_straight.saturating_add(cost);
                }
                let rest = self.cost_from::<W>(at);
                let cost = straights
                    .next_cost()
                    .saturating_add(before_straight)
                    .saturating_add(rest);
                if cost < least && at != self.start {
                    least = cost;
                    letter = direction.letter();
                    self.head = at;
                    self.moves = moves;
                }
                self.has_overflowed |= rest != far && cost >= far;
                if rest == 0 || !ways_in(self.grid.words.get_as::<W>(at)).has(direction) {
                    break;
                }
            }
        }
        if before == 0 {
            self.cost = least;
            self.heading = None;
        }
        let is_too_costly = least == far && self.has_overflowed;
        if is_too_costly {
            self.stage = RouteStage::TooSmall;
            return;
        }
        for moves in before..self.moves {
            let word = self.grid.words.get_as::<W>(moves) | u32::from(letter) << LETTER;
            self.grid.words.set_as::<W>(moves, word);
        }
        if least == far {
            self.stage = RouteStage::NoPath;
        } else if self.cost_from::<W>(self.head) == 0 {
            self.stage = RouteStage::Spelling;
            self.head = 0;
        }
    }

    /// Moves letters to the front, where no word is needed any more.
    #[inline(always)]
    fn spell<W: Width>(&mut self, budget: &mut Budget) {
        let end = self.head + 1 + budget.grant(self.moves - 1 - self.head);
        for at in self.head..end {
            let letter = self.grid.words.get_as::<W>(at) >> LETTER;
            recast::<W, u8>(W::among(&mut self.grid.words))[at] = letter as u8;
        }
        self.head = end;
        if end == self.moves {
            self.stage = RouteStage::Found;
        }
    }
}

#[inline(always)]
fn forbidden(side: Move) -> u32 {
    u32::from(Ways::only(side).bits()) << FORBIDDEN
}
