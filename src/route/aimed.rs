//! A host's quicker search for the fastest route: A*, back from the goals, with straights as its edges.
//!
//! As in `fastest`, a cell has one cost, with a turn before every straight. Its key in the [`Field`] is that cost plus
//! a lower bound for the way to the start, so the search is aimed there.
//!
//! A straight grows by one move at a time, as a *ray*. A ray that lowers a cell's key stays in that cell, and goes on when
//! the cell's turn comes. A ray that does not, or that is pushed out by a cheaper one, goes on at once, but only while it
//! could still win further along by saving a turn. So no ray runs far ahead of the search.

use super::cost_map::Shape;
use super::costs::Rates;
use super::fastest::Route;
use crate::budget::{Budget, UNLIMITED};
use crate::problem::Ways;
use crate::problem::field::{FAR, Field, Place};
use crate::workspace::{recast, take_words};
use crate::{Cell, Error, Maze, Move, Moves, Passage};

/// A straight that is growing, away from the goals.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Ray {
    side: Move,
    /// Its moves so far, up to the length of the table. Beyond that all straights grow alike.
    moves: usize,
}

impl Ray {
    fn packed(self) -> u16 {
        (self.moves as u16) << 2 | self.side as u16
    }

    fn unpacked(word: u16) -> Self {
        Self {
            side: Move::from_index(word as u8),
            moves: (word >> 2).into(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AimedStage {
    Searching,
    Tracing,
    Found,
    NoPath,
}

pub(crate) struct Aimed<'w> {
    stage: AimedStage,
    heading: Option<Move>,
    rates: Rates,
    /// No move adds less to a route.
    least_a_move: u32,
    start: Place,
    pub(super) shape: Shape,
    field: Field<'w>,
    /// The ray in each cell that has a key and is no goal. After the search, the letters of the route.
    rays: &'w mut [u16],
    /// The end of the route so far, its moves, and the cost of the whole.
    head: Cell,
    moves: usize,
    cost: u32,
}

impl<'w> Aimed<'w> {
    /// The bytes of workspace, at any alignment.
    pub(super) const fn bytes(cells: usize) -> usize {
        Field::size(cells) + 2 * cells + 1
    }

    pub(crate) fn new(
        maze: &Maze<'_>,
        one_way: &[Passage],
        rates: Rates,
        heading: Option<Move>,
        mut workspace: &'w mut [u8],
    ) -> Result<Self, Error> {
        let cells = maze.rows() * maze.columns();
        let start = Place::of(maze, maze.start());
        let least_a_move = rates
            .least_increase
            .saturating_add(maze.has_costs().into())
            .min(MOST_AIM);
        let mut field = Field::new(maze, one_way, &mut workspace)?;
        field.add_goals(maze, |goal| aim(least_a_move, goal, start))?;
        let stage = match field.is_goal(start.at) {
            _ if maze.is_wall(start.cell) => AimedStage::NoPath,
            true => AimedStage::Found,
            false => AimedStage::Searching,
        };
        Ok(Self {
            stage,
            heading,
            rates,
            least_a_move,
            start,
            shape: Shape::of(maze),
            field,
            rays: take_words(&mut workspace, cells)?,
            head: start.cell,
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
                AimedStage::Found => {
                    let (path, cost) = (Moves::close(recast(self.rays), self.moves), self.cost);
                    return Ok(Route::Found { path, cost });
                }
                AimedStage::NoPath if self.field.has_overflowed => {
                    return Err(Error::CostsTooLarge);
                }
                AimedStage::NoPath => return Ok(Route::NoPath),
                _ if is_limited && !budget.spend() => return Ok(Route::Paused),
                AimedStage::Searching if self.rates.turn == 0 && table.len() == 1 => {
                    maze.specialised(
                        #[inline(always)]
                        |maze| self.search_without_rays(maze, &mut budget),
                    )?;
                }
                AimedStage::Searching => self.search(maze, table)?,
                AimedStage::Tracing => self.trace(maze, table)?,
            }
        }
    }

    /// What a cell adds to a route. Without costs, the straights are all that a move costs.
    #[inline(always)]
    fn entering(maze: &Maze<'_>, place: Place) -> u32 {
        if maze.has_costs() {
            place.cost(maze)
        } else {
            0
        }
    }

    /// The key of the neighbour on one `side` of a `place` with this `key`, if the move between them has this `cost`.
    #[inline(always)]
    fn key_beside(
        start: Place,
        least_a_move: u32,
        place: Place,
        side: Move,
        key: u32,
        cost: u32,
    ) -> u32 {
        let (Cell { row, column }, start) = (place.cell, start.cell);
        let is_towards_start = [
            row < start.row,
            column > start.column,
            column < start.column,
            row > start.row,
        ];
        key.saturating_add(match is_towards_start[side as usize] {
            true => cost.saturating_sub(least_a_move),
            false => cost.saturating_add(least_a_move),
        })
    }

    /// Passes on the cost of one cell, or takes a step of the queue.
    #[inline(always)]
    fn search(&mut self, maze: &Maze<'_>, table: &[u32]) -> Result<(), Error> {
        let Some(at) = self.field.queue.step() else {
            // The start's key has one turn, where a heading may need none or two.
            let for_heading = self
                .heading
                .map_or(0, |_| self.rates.turn.saturating_mul(2));
            let last_key = self.field.key(self.start.at).saturating_add(for_heading);
            if self.field.queue.floor() > last_key.min(FAR - 1) {
                self.stage = AimedStage::Tracing;
            }
            return Ok(());
        };
        // No straight may cross the start, since it could turn about there for the price of one turn.
        if at == self.start.at {
            return Ok(());
        }
        let (place, key) = (Place::numbered(maze, at), self.field.queue.floor());
        let mut sides = Ways::ALL;
        if !self.field.is_goal(at) {
            let ray = Ray::unpacked(self.rays[at]);
            self.shoot(maze, table, place, ray, key)?;
            sides = Ways::across(ray.side);
        }
        for side in sides {
            self.shoot(maze, table, place, Ray { side, moves: 0 }, key)?;
        }
        Ok(())
    }

    /// A quicker form of `search` for free turns and one cost for each move. No ray can then win further along.
    #[inline(always)]
    fn search_without_rays(&mut self, maze: &Maze<'_>, budget: &mut Budget) -> Result<(), Error> {
        let (start, least, a_move) = (self.start, self.least_a_move, self.rates.most_a_move);
        let mut left = *budget;
        let is_over = self.field.locally(
            #[inline(always)]
            |field| loop {
                if let Some(at) = field.queue.step() {
                    let (place, key) = (Place::numbered(maze, at), field.queue.floor());
                    let cost = Self::entering(maze, place).saturating_add(a_move);
                    field.spread(
                        maze,
                        place,
                        #[inline(always)]
                        |side| Self::key_beside(start, least, place, side, key, cost),
                    )?;
                } else if field.queue.floor() > field.key(start.at).min(FAR - 1) {
                    return Ok(true);
                }
                if !left.spend() {
                    return Ok(false);
                }
            },
        )?;
        *budget = left;
        if is_over {
            self.stage = AimedStage::Tracing;
        }
        Ok(())
    }

    /// Moves a ray with this `key` on from a `place`, until it stays in a cell or is beaten.
    #[inline(never)]
    fn shoot(
        &mut self,
        maze: &Maze<'_>,
        table: &[u32],
        mut place: Place,
        mut ray: Ray,
        mut key: u32,
    ) -> Result<(), Error> {
        while let Some(next) = self.field.entrance(maze, place, ray.side)? {
            let cost =
                Self::entering(maze, place).saturating_add(self.rates.next_move(table, ray.moves));
            key = Self::key_beside(self.start, self.least_a_move, place, ray.side, key, cost);
            ray.moves = table.len().min(ray.moves + 1);
            place = next;
            let old = self.field.offer(place.at, key);
            if self.field.is_goal(place.at) {
                break;
            }
            let (mut winner, mut lead) = (ray, old.wrapping_sub(key));
            if key < old {
                let loser = core::mem::replace(&mut self.rays[place.at], ray.packed());
                if old == FAR {
                    break;
                }
                ray = Ray::unpacked(loser);
                key = old;
            } else if key == FAR {
                break;
            } else {
                winner = Ray::unpacked(self.rays[place.at]);
                lead = key - old;
            }
            if ray == winner
                || lead >= self.rates.most_saved(table, ray.moves)
                || place.at == self.start.at
            {
                break;
            }
        }
        Ok(())
    }

    /// The cost from a cell to a goal, with a turn before every straight.
    #[inline(never)]
    fn rest(&self, place: Place) -> u32 {
        match self.field.key(place.at) {
            FAR => FAR,
            key => key.wrapping_sub(aim(self.least_a_move, place.cell, self.start)),
        }
    }

    /// Adds the best straight to the route. Ties fall as in `fastest`.
    #[inline(never)]
    fn trace(&mut self, maze: &Maze<'_>, table: &[u32]) -> Result<(), Error> {
        let (from, before, turn) = (Place::of(maze, self.head), self.moves, self.rates.turn);
        let (with_one_turn, mut least, mut letter) = (self.rest(from), FAR, 0);
        for way in Ways::ALL {
            let turning = turn.saturating_mul(way.quarter_turns_from(self.heading).into());
            let (mut place, mut straights, mut cells, mut at_least) =
                (from, self.rates.straights(table), 0u32, 0u32);
            // A route grows past the cells only if a C caller has changed the maze or the table.
            for moves in before + 1..self.rays.len() {
                let next = self.field.exit(maze, place, way)?;
                let is_settled = least.saturating_add(turn) <= with_one_turn;
                let Some(next) = next.filter(|next| next.at != self.start.at && !is_settled) else {
                    break;
                };
                place = next;
                cells = cells.saturating_add(Self::entering(maze, place));
                at_least = at_least.saturating_add(self.rates.least_increase);
                let onward = cells.saturating_add(self.rest(place));
                let cost = onward
                    .saturating_add(turning)
                    .saturating_add(straights.next_cost());
                if cost < least {
                    least = cost;
                    letter = way.letter();
                    self.head = place.cell;
                    self.moves = moves;
                }
                // Stopping on the best straight costs at most a turn more, and a heading at most another.
                let is_astray = onward
                    .saturating_add(at_least)
                    .saturating_sub(turn.saturating_mul(2))
                    > with_one_turn;
                if is_astray || self.field.is_goal(place.at) {
                    break;
                }
            }
        }
        if before == 0 {
            self.cost = least;
            self.heading = None;
        }
        recast(self.rays)[before..self.moves].fill(letter);
        if least == FAR {
            self.field.has_overflowed |= with_one_turn != FAR;
            self.stage = AimedStage::NoPath;
        } else if self.field.is_goal(Place::of(maze, self.head).at) {
            self.stage = AimedStage::Found;
        }
        Ok(())
    }
}

/// A bound that is lower than it could be is still right, and with this one [`aim`] cannot overflow.
const MOST_AIM: u32 = 1 << 20;

/// A lower bound for the way between the `start` and a `cell`.
#[inline(always)]
fn aim(least_a_move: u32, cell: Cell, start: Place) -> u32 {
    least_a_move * cell.moves_from(start.cell) as u32
}
