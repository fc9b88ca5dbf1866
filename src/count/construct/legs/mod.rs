//! Builds a path from short *legs*.
//!
//! 1. `waypoints` puts the cells that the path must visit in some order.
//! 2. Each leg between two of them takes a shortest way round the other legs. If there is none, it runs over some,
//!    and those are routed again. A cell that has been fought over costs more from then on.
//! 3. The path is bent until its length fits: a part of a leg is replaced by another way between the same two cells.
//!
//! ```text
//!                          +---+
//!   a---+---+---b   =>   a-+   +---b
//! ```

mod sketch;
mod waypoints;

use core::ops::Range;

use super::{Effort, Site};
use crate::Error;
use crate::count::context::Context;
use crate::count::random::Seed;
use crate::problem::Board;
use crate::rules::MoveRange;
use sketch::{Reach, Sketch};
use waypoints::{Leg, Waypoint};

/// Even a small maze gets enough steps for several tries.
pub(super) const LEAST_STEPS: usize = 1 << 14;

/// The passages of a path. `None` if this try has failed.
pub(super) fn path<'w>(
    site: &Site<'_>,
    effort: &mut Effort,
    random: &mut Seed,
    mut scratch: &'w mut [u8],
    context: &mut Context<'_>,
) -> Result<Option<Board<'w>>, Error> {
    let Some(waypoints) = waypoints::choose(site, effort, random, &mut scratch)? else {
        return Ok(None);
    };
    let mut builder = LegBuilder {
        sketch: Sketch::new(site, waypoints, scratch)?,
        waypoints,
        effort,
        random,
    };
    let is_built =
        builder.route_legs(context)? && builder.fit_lengths(site.puzzle.moves, context)?;
    Ok(is_built.then(|| builder.sketch.into_passages()))
}

struct LegBuilder<'b, 'w> {
    sketch: Sketch<'b, 'w>,
    /// Leg `n` runs from waypoint `n` to the next.
    waypoints: &'b mut [Waypoint],
    effort: &'b mut Effort,
    random: &'b mut Seed,
}

impl LegBuilder<'_, '_> {
    fn ends_of(&self, leg: usize) -> [usize; 2] {
        [self.waypoints[leg].at(), self.waypoints[leg + 1].at()]
    }

    /// Routes every leg, so that no two share a cell. Returns false if that has failed.
    fn route_legs(&mut self, context: &mut Context<'_>) -> Result<bool, Error> {
        let legs = self.waypoints.len() - 1;
        for _ in 0..16 + 6 * legs {
            let first = self.random.below(legs);
            let is_open = |&leg: &usize| self.waypoints[leg].leg() == Leg::Open;
            let Some(leg) = (first..legs).chain(0..first).find(is_open) else {
                return Ok(true);
            };
            context.report()?;
            let ends = self.ends_of(leg);
            if self
                .sketch
                .search(ends, Reach::OverOtherLegs, self.effort, self.random)
                .is_none()
            {
                return Ok(false);
            }
            while let Some(other) = self.sketch.collision(ends) {
                self.sketch.erase(self.ends_of(other));
                self.waypoints[other].set_leg(Leg::Open);
            }
            self.sketch.draw(ends, leg);
            self.waypoints[leg].set_leg(Leg::Routed);
        }
        Ok(false)
    }

    /// Bends the legs up to each timed waypoint, and then the rest, so that the whole has this many `moves`.
    fn fit_lengths(&mut self, moves: MoveRange, context: &mut Context<'_>) -> Result<bool, Error> {
        let (mut first_leg, mut before) = (0, 0);
        for index in 0..self.waypoints.len() {
            if let Some(due) = self.waypoints[index].due() {
                if !self.fit(first_leg..index, before, MoveRange::exactly(due), context)? {
                    return Ok(false);
                }
                first_leg = index;
                before = due;
            }
        }
        self.fit(first_leg..self.waypoints.len() - 1, before, moves, context)
    }

    /// Bends some `legs` until they and the moves `before` them have a length in the `range`. It also bends them a
    /// little where they fit already, so that even a straight path differs from seed to seed.
    fn fit(
        &mut self,
        legs: Range<usize>,
        before: usize,
        range: MoveRange,
        context: &mut Context<'_>,
    ) -> Result<bool, Error> {
        let mut moves = before
            + legs
                .clone()
                .map(|leg| self.sketch.length(self.ends_of(leg)))
                .sum::<usize>();
        let mut extra_bends = self.random.below(4 + (moves - before).isqrt());
        // A bend's size is a power of two. Where small ones do not help, as in corridors, it tries larger ones.
        let mut scale = 0;
        while moves <= range.most && 1 << scale <= self.sketch.cells() && self.effort.spend(moves) {
            context.report()?;
            let wanted = range.least.saturating_sub(moves) / 2 + extra_bends;
            if wanted == 0 && moves >= range.least {
                break;
            }
            let (moves_before, bends_before) = (moves, extra_bends);
            // A leg that must grow manifold bends at every cell, also at those of its new bends.
            let is_hurried = wanted > 4 * (moves - before);
            let one_in = if is_hurried {
                1
            } else {
                ((moves - before) / (2 * wanted + 2)).max(2)
            };
            for leg in legs
                .clone()
                .filter(|&leg| self.waypoints[leg].leg() == Leg::Routed)
            {
                let [mut at, last] = self.ends_of(leg);
                while at != last && (moves < range.least || extra_bends > 0) {
                    let next = self.sketch.after(at);
                    if !self.sketch.has_room_beside(at) || self.random.below(one_in) > 0 {
                        at = next;
                        continue;
                    }
                    let size = 1 + self.random.below(2 << scale);
                    let (end, old) = self.sketch.end_of_bend(at, last, size..8 << scale);
                    let reach = Reach::Nearby(16 << scale);
                    let new = self
                        .sketch
                        .search([at, end], reach, self.effort, self.random);
                    let fits =
                        |&total: &usize| total <= range.most && total >= range.least.min(moves);
                    let Some(total) = new.map(|new| moves + new - old).filter(fits) else {
                        at = next;
                        continue;
                    };
                    self.sketch.erase([at, end]);
                    self.sketch.draw([at, end], leg);
                    extra_bends -= usize::from(moves >= range.least);
                    moves = total;
                    at = if is_hurried || self.random.below(2) == 0 {
                        self.sketch.after(at)
                    } else {
                        end
                    };
                }
            }
            // A pass that tried only a few cells says little about the scale.
            let is_stuck = (moves, extra_bends) == (moves_before, bends_before);
            scale += usize::from(is_stuck && (moves >= range.least || self.random.below(3) == 0));
        }
        Ok(range.contains(moves))
    }
}
