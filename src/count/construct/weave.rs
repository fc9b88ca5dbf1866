//! Builds a tour without a search. A [cover](crate::problem::cover) gives each cell its passages, and
//! its cycles are then joined wherever two of them run side by side:
//!
//! ```text
//!   | |        +-+
//!   | |   =>
//!   | |        +-+
//! ```
//!
//! Where that sticks, a passage between two pieces is forced into the cover. Mending the cover round it
//! changes a small area, and the joining goes on.
//!
//! A host also weaves a long path that need not be a tour. That is a tour of a [`Part`] of the ground.

use super::part::Part;
use super::{Effort, Site};
use crate::count::context::Context;
use crate::count::random::{Random, Seed};
use crate::problem::cover::{Cover, Floor, Mender};
use crate::problem::marks::{GOAL, INSIDE};
use crate::problem::puzzle::Puzzle;
use crate::problem::{Board, Ways};
use crate::workspace::take;
use crate::{Error, Move, Rule};

/// A round takes about as long as this many steps of a listing for each cell.
const STEPS_A_CELL: usize = 2;

/// The passages of a tour of the ground, or of most of it. `None` if this try has failed.
pub(super) fn tour<'w>(
    site: &Site<'_>,
    effort: &mut Effort,
    random: &mut Seed,
    mut scratch: &'w mut [u8],
    context: &mut Context<'_>,
) -> Result<Option<Board<'w>>, Error> {
    let (puzzle, mut ground, cells) = (&site.puzzle, &site.ground, site.ground.end());
    let mut cover = Cover::take(&mut scratch, cells)?;
    // Where a tour cannot end on just any cell, each try has a goal of its own.
    let inside = |at: &usize| site.ground.is(*at, INSIDE);
    let goals = (0..cells).filter(|&at| puzzle.is_goal_on(ground, at));
    let goal = match (0..cells)
        .filter(inside)
        .all(|at| puzzle.board.is(at, GOAL))
    {
        true => None,
        false => random.choose(goals),
    };
    let mender = &mut Mender::new(puzzle.ends_of_tour(goal), random.next_u32() | 1);
    let mut part;
    // A plain tour is woven as on a microcontroller, so that a seed gives the same one everywhere.
    let is_plain_tour = || {
        puzzle.is_tour_of(&site.ground)
            && ![Rule::Via, Rule::Cross, Rule::OneWay]
                .into_iter()
                .any(|rule| site.rules.has(rule))
    };
    let has_cover = if cfg!(roomy) && !is_plain_tour() {
        part = Part::new(site, goal, take(&mut scratch, cells)?, random);
        let has_cover = part.cover(mender, &mut cover, effort, random, context)?;
        ground = &part.ground;
        has_cover
    } else {
        mender.mend(&mut cover, &Floor::new(ground, INSIDE.present()))
    };
    let mut builder = TourBuilder {
        puzzle,
        ground,
        cover,
    };
    while has_cover && effort.spend(STEPS_A_CELL * cells) {
        context.report()?;
        if cfg!(roomy) {
            builder.force_crossings(mender, random);
        }
        let pieces = builder.join_pieces();
        if pieces == 1 {
            // Ends that were free to go anywhere may not have been needed.
            let inside = (0..cells).filter(|&at| ground.is(at, INSIDE));
            if !puzzle.is_loop
                && inside
                    .clone()
                    .all(|at| builder.cover.chosen(at).has_several())
            {
                let at = random.choose(inside).unwrap_or(0);
                builder.drop_one(at, Ways::NONE, random);
            }
            return Ok(Some(builder.cover.into_board(ground.columns)));
        }
        builder.shake(pieces.saturating_sub(1), mender, random);
    }
    Ok(None)
}

struct TourBuilder<'g, 'w> {
    puzzle: &'g Puzzle<'g>,
    ground: &'g Board<'g>,
    /// The cover's numbers serve as a union-find forest of its pieces.
    cover: Cover<'w>,
}

impl TourBuilder<'_, '_> {
    fn piece_of(&mut self, mut at: usize) -> usize {
        loop {
            let leader = self.cover.numbers.get(self.cover.numbers.get(at));
            if leader == at {
                return at;
            }
            self.cover.numbers.set(at, leader);
            at = leader;
        }
    }

    /// Returns false if the two cells were in one piece already.
    fn unite(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.piece_of(one), self.piece_of(other));
        self.cover.numbers.set(one.max(other), one.min(other));
        one != other
    }

    /// Finds the pieces, and joins those that run side by side. Returns how many are left.
    fn join_pieces(&mut self) -> usize {
        let (ground, mut pieces) = (self.ground, 0);
        for at in 0..ground.end() {
            self.cover.numbers.set(at, at);
            pieces += usize::from(ground.is(at, INSIDE));
            for way in self.cover.chosen(at) & Ways::LEFT_UP {
                pieces -= usize::from(self.unite(at, ground.after(at, way)));
            }
        }
        for at in 0..ground.end() {
            for (along, across) in [(Move::Down, Move::Right), (Move::Right, Move::Down)] {
                let (next, beside) = (ground.after(at, along), ground.after(at, across));
                if (self.cover.chosen(at).has(along) && ground.exits(at).has(across))
                    && (self.cover.chosen(beside).has(along) && ground.exits(next).has(across))
                    && !(cfg!(roomy) && self.must_cross(at, beside, along))
                    && self.unite(at, beside)
                {
                    for (at, way) in [(at, along), (beside, along), (at, across), (next, across)] {
                        self.cover.toggle(ground, at, way);
                    }
                    pieces -= 1;
                }
            }
        }
        pieces
    }

    fn must_cross(&self, one: usize, other: usize, way: Move) -> bool {
        (self.puzzle.crossings(one) | self.puzzle.crossings(other)).has(way)
    }

    /// Forces the passages that a path must cross into the cover.
    fn force_crossings(&mut self, mender: &Mender, random: &mut Seed) {
        for at in 0..self.ground.end() {
            for way in self.puzzle.crossings(at) & self.ground.exits(at) {
                if !self.cover.chosen(at).has(way) {
                    self.force(at, way, mender, random);
                }
            }
        }
    }

    /// Forces about this many of the passages between pieces into the cover.
    fn shake(&mut self, passages: usize, mender: &Mender, random: &mut Seed) {
        let ground = self.ground;
        let all = || {
            (0..ground.end())
                .flat_map(|at| (ground.exits(at) & Ways::DOWN_RIGHT).map(move |way| (at, way)))
        };
        let between = all().filter(|&(at, way)| self.parts(at, way)).count();
        for (at, way) in all() {
            if self.parts(at, way) && random.below(between) < passages {
                self.force(at, way, mender, random);
            }
        }
    }

    /// Whether a passage that is not chosen lies between two pieces.
    fn parts(&mut self, at: usize, way: Move) -> bool {
        !self.cover.chosen(at).has(way)
            && self.piece_of(at) != self.piece_of(self.ground.after(at, way))
    }

    /// Chooses a passage instead of one at each of its cells, if the cover can be mended round that.
    fn force(&mut self, at: usize, way: Move, mender: &Mender, random: &mut Seed) {
        let next = self.ground.after(at, way);
        self.cover.toggle(self.ground, at, way);
        let short = self.drop_one(at, Ways::only(way), random);
        self.drop_one(next, Ways::only(way.reverse()), random);
        // First with the new passage pinned. If that fails, mending puts the old ones back.
        for _ in 0..2 {
            self.cover.toggle_pin(self.ground, at, way);
            let floor = &Floor::new(self.ground, INSIDE.present());
            mender
                .around(short, random.next_u32())
                .mend(&mut self.cover, floor);
        }
    }

    /// Takes one of a cell's passages that is not to be `kept` away, and returns the cell beyond.
    fn drop_one(&mut self, at: usize, kept: Ways, random: &mut Seed) -> usize {
        let way = random
            .choose(self.cover.chosen(at) - kept)
            .expect("a cover leaves no cell out");
        self.cover.toggle(self.ground, at, way);
        self.ground.after(at, way)
    }
}
