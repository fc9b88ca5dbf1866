//! The part of the ground that one try at weaving is to cover. Wherever no cover is found, it leaves a cell out.

use super::{Effort, Site};
use crate::Error;
use crate::count::context::Context;
use crate::count::random::{Random, Seed};
use crate::problem::Board;
use crate::problem::cover::{Cover, Floor, Mender};
use crate::problem::marks::{INSIDE, REQUIRED};
use crate::problem::puzzle::Puzzle;

pub(super) struct Part<'p> {
    puzzle: &'p Puzzle<'p>,
    pub(super) ground: Board<'p>,
    goal: Option<usize>,
    /// Of a tour of this part.
    moves: usize,
}

impl<'p> Part<'p> {
    pub(super) fn new(
        site: &'p Site<'p>,
        goal: Option<usize>,
        cells: &'p mut [u8],
        random: &mut Seed,
    ) -> Self {
        let puzzle = &site.puzzle;
        cells.copy_from_slice(site.ground.cells);
        let mut this = Self {
            puzzle,
            ground: Board::new(cells, site.ground.columns),
            goal,
            moves: site.whole.cells - usize::from(!puzzle.is_loop),
        };
        // A tour may take a one-way passage in the wrong direction. Every other try does without them.
        let avoids_one_ways = random.below(2) == 0;
        for at in (0..site.ground.end()).filter(|&at| site.ground.is(at, INSIDE)) {
            if avoids_one_ways {
                let one_ways = this.ground.exits(at) - puzzle.board.exits(at);
                this.ground.close(at, one_ways - puzzle.crossings(at));
            }
            if goal.is_some() && puzzle.stops_at(at) && this.is_optional(at) {
                this.leave_out(at);
            }
        }
        this
    }

    fn is_optional(&self, at: usize) -> bool {
        self.ground.is(at, INSIDE)
            && !self.puzzle.board.is(at, REQUIRED)
            && at != self.puzzle.start
            && Some(at) != self.goal
    }

    fn leave_out(&mut self, at: usize) {
        self.ground.isolate(at);
        self.ground.unmark(at, INSIDE);
        self.moves = self.moves.saturating_sub(1);
    }

    /// Leaves cells out until the rest has a cover of a length that fits. Returns false if that fails.
    pub(super) fn cover(
        &mut self,
        mender: &mut Mender,
        cover: &mut Cover<'_>,
        effort: &mut Effort,
        random: &mut Seed,
        context: &mut Context<'_>,
    ) -> Result<bool, Error> {
        let (range, cells) = (self.puzzle.moves, self.ground.end());
        // A corner that lacks passages leaves few cells to choose from. Those go first, since they also change how
        // many cells the whole room has to lose. Among the last cells of a pass such a corner does not show, as the
        // whole room is short by then. So each pass has its first cell, and the most rivals that it deals with.
        let mut passes = [(random.below(cells), cells / 8), (0, cells / 8), (0, cells)]
            .into_iter()
            .peekable();
        mender.clear(cover, &Floor::new(&self.ground, INSIDE.present()));
        while let Some(&(first, most_rivals)) = passes.peek()
            && self.moves >= range.least
            && effort.spend(cells)
        {
            context.report()?;
            let (ground, floor) = (&self.ground, &Floor::new(&self.ground, INSIDE.present()));
            mender.go_on_from(first);
            let mut is_mended = mender.mend(cover, floor);
            while !is_mended
                && mender.rivals(cover, ground).count() > most_rivals
                && effort.spend(cells)
            {
                mender.skip();
                is_mended = mender.mend(cover, floor);
            }
            let left_out = if !is_mended {
                [
                    self.least_missed(mender.rivals(cover, ground), mender, random),
                    None,
                ]
            } else if most_rivals < cells {
                passes.next();
                continue;
            } else if self.moves > range.most {
                // Two neighbours keep the colours in balance.
                let first = self.least_missed(0..cells, mender, random);
                let beside = first
                    .iter()
                    .flat_map(|&at| ground.exits(at).map(move |way| ground.after(at, way)));
                [first, self.least_missed(beside, mender, random)]
            } else {
                return Ok(true);
            };
            if left_out[0].is_none() {
                break;
            }
            for at in left_out.into_iter().flatten() {
                cover
                    .chosen(at)
                    .for_each(|way| cover.toggle(&self.ground, at, way));
                self.leave_out(at);
            }
        }
        Ok(false)
    }

    /// One of some `cells` that may be left out. Without it, as few neighbours as possible become dead ends.
    fn least_missed(
        &self,
        cells: impl Iterator<Item = usize>,
        mender: &Mender,
        random: &mut Seed,
    ) -> Option<usize> {
        let ground = &self.ground;
        cells
            .filter(|&at| self.is_optional(at) && !mender.is_end(at))
            .min_by_key(|&at| {
                let neighbours = ground
                    .exits(at)
                    .map(|way| ground.exits(ground.after(at, way)));
                (
                    neighbours.filter(|ways| ways.len() <= 2).count(),
                    random.next_u32(),
                )
            })
    }
}
