//! Finds a cover, or shows that there is none.
//!
//! Passages join cells of different colours, so a cover is a matching. It is found a passage at a time: from
//! a cell that lacks one, a breadth-first search goes in turn along passages that are not chosen and ones
//! that are, until it meets another cell that lacks one. Swapping the two kinds on that way serves both.

use super::bytes::{CAME_BY, Cover, End, Floor, SEEN};
use crate::Move;
use crate::budget::Budget;
use crate::problem::board::Board;
use crate::problem::colours::colour_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MendStage {
    /// Removing all passages of each cell.
    Clear,
    /// Removing the passages of each cell that has too many.
    Sift,
    /// Looking for a cell that lacks a passage.
    Seek,
    Spread,
    /// Going back from the cell that the search has met.
    Swap,
    /// Taking the search's marks off, and then going on or giving up.
    Tidy,
    GiveUp,
}

/// How far the mending of a cover has got. It has no references, so a listing can keep it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mender {
    stage: MendStage,
    /// Whether only one cell lacks a passage.
    is_local: bool,
    /// Its ends as they were given.
    pub(super) given: [End; 2],
    /// The cell that is next, and in a search the one that lacks a passage.
    at: u32,
    /// The cells of the queue that have been dealt with, or the cell that swapping has come to.
    reached: u32,
    queued: u32,
    /// The tour's ends. Two on one cell make a loop.
    ends: [End; 2],
    /// A cell of the search that could be left short instead.
    spare: End,
    /// Varies the order in which each cell tries its passages.
    salt: u32,
}

impl Mender {
    /// Builds a cover from nothing, in bytes of any content.
    pub(crate) const fn new(ends: [End; 2], salt: u32) -> Self {
        Self {
            stage: MendStage::Clear,
            is_local: false,
            given: ends,
            at: 0,
            reached: 0,
            queued: 0,
            ends,
            spare: End::NONE,
            salt,
        }
    }

    /// Repairs what an earlier mender has left. The cells and the ends may have changed since.
    pub(super) const fn again(ends: [End; 2]) -> Self {
        Self {
            stage: MendStage::Sift,
            ..Self::new(ends, 0)
        }
    }

    /// Repairs a cover of the same cells that has lost some passages.
    pub(super) const fn of_gaps(ends: [End; 2]) -> Self {
        Self {
            stage: MendStage::Seek,
            ..Self::new(ends, 0)
        }
    }

    /// Repairs the cover that this mender has made, after one cell and one other have each lost a passage.
    pub(crate) fn around(&self, at: usize, salt: u32) -> Self {
        let fixed = |end: End| if end.0 == End::FREE.0 { End::NONE } else { end };
        Self {
            stage: MendStage::Seek,
            is_local: true,
            at: at as u32,
            ..Self::new([fixed(self.ends[0]), fixed(self.ends[1])], salt)
        }
    }

    /// Takes only the steps that clear the cover.
    pub(crate) fn clear(&mut self, cover: &mut Cover<'_>, floor: &Floor<'_>) {
        while self.stage == MendStage::Clear {
            self.step(cover, floor);
        }
    }

    /// Goes over the cells from this one on, and keeps the cover so far.
    pub(crate) fn go_on_from(&mut self, at: usize) {
        self.stage = MendStage::Seek;
        self.at = at as u32;
    }

    /// After a failure, goes on with the next cell.
    pub(crate) fn skip(&mut self) {
        self.go_on_from(self.at as usize + 1);
    }

    /// After a failure, the cells that compete for too few neighbours. No cover has them all.
    pub(crate) fn rivals(
        &self,
        cover: &Cover<'_>,
        board: &Board<'_>,
    ) -> impl Iterator<Item = usize> {
        let colour = |at| colour_of(board.cell(at));
        let met = (0..self.reached as usize).map(|index| cover.queue.cells.get(index));
        met.filter(move |&at| colour(at) == colour(self.at as usize))
    }

    pub(crate) fn is_end(&self, at: usize) -> bool {
        self.ends.contains(&End::at(at))
    }

    /// Where a free end has been put, if one has.
    pub(super) fn placed(&self) -> End {
        let index = (0..2).find(|&index| self.ends[index] != self.given[index]);
        index.map_or(End::NONE, |index| self.ends[index])
    }

    /// The passages that a cell has in a cover.
    #[inline]
    pub(super) fn need(&self, at: usize, floor: &Floor<'_>) -> usize {
        match self.ends.map(|end| usize::from(end == End::at(at))) {
            [0, 0] => 2 * usize::from(floor.board.fits(at, floor.cells)),
            [one, other] => one + other,
        }
    }

    /// Runs to the end, and returns whether every cell has the passages that it needs.
    pub(crate) fn mend(&mut self, cover: &mut Cover<'_>, floor: &Floor<'_>) -> bool {
        Budget::until_done(|budget| self.run(cover, floor, budget))
    }

    /// Takes one step, which the caller has charged to the budget, and as many more as the budget allows. After the
    /// last step it returns what [`mend`](Self::mend) does.
    pub(super) fn run(
        &mut self,
        cover: &mut Cover<'_>,
        floor: &Floor<'_>,
        budget: &mut Budget,
    ) -> Option<bool> {
        loop {
            match self.step(cover, floor) {
                None if budget.spend() => {}
                is_whole => return is_whole,
            }
        }
    }

    /// Deals with one cell.
    #[inline(always)]
    fn step(&mut self, cover: &mut Cover<'_>, floor: &Floor<'_>) -> Option<bool> {
        let (at, board) = (self.at as usize, floor.board);
        match self.stage {
            MendStage::Seek if at == board.end() => return Some(true),
            MendStage::Clear | MendStage::Sift if at == board.end() => {
                (self.stage, self.at) = (MendStage::Seek, 0)
            }
            MendStage::Clear | MendStage::Sift => {
                cover.open[at] = board.passages(at).bits();
                if self.stage == MendStage::Clear {
                    cover.bytes[at] = 0;
                } else if cover.chosen(at).len() > self.need(at, floor) {
                    cover
                        .chosen(at)
                        .for_each(|way| cover.toggle(board, at, way));
                }
                self.at += 1;
            }
            MendStage::Seek if cover.chosen(at).len() < self.need(at, floor) => {
                self.stage = MendStage::Spread;
                self.reached = 0;
                self.spare = End::NONE;
                self.meet(cover, at, 0);
            }
            MendStage::Seek if self.is_local => return Some(true),
            MendStage::Seek => self.at += 1,
            MendStage::Spread if self.reached < self.queued => self.spread(cover, floor),
            MendStage::Spread => match self.ends.iter_mut().find(|end| **end == End::FREE) {
                Some(end) if self.spare != End::NONE => {
                    *end = self.spare;
                    self.stage = MendStage::Swap;
                    self.reached = self.spare.0;
                }
                _ => self.stage = MendStage::GiveUp,
            },
            MendStage::Swap if self.reached == self.at => self.stage = MendStage::Tidy,
            MendStage::Swap => {
                let here = self.reached as usize;
                let back = Move::from_index(cover.bytes[here] >> CAME_BY).reverse();
                cover.toggle(board, here, back);
                self.reached = board.after(here, back) as u32;
            }
            MendStage::Tidy | MendStage::GiveUp if self.queued > 0 => {
                self.queued -= 1;
                cover.unmark(cover.queue.cells.get(self.queued as usize));
            }
            MendStage::Tidy => self.stage = MendStage::Seek,
            MendStage::GiveUp => return Some(false),
        }
        None
    }

    fn meet(&mut self, cover: &mut Cover<'_>, at: usize, bits: u8) {
        cover.bytes[at] |= SEEN | bits;
        cover.queue.cells.set(self.queued as usize, at);
        self.queued += 1;
    }

    /// Bits that depend on a cell and the salt, and are all zeros without salt.
    fn scatter(&self, at: u32) -> u32 {
        let bits = at.wrapping_add(self.salt).wrapping_mul(self.salt);
        (bits ^ bits >> 15).wrapping_mul(0x9E37_79B1)
    }

    /// Goes on from the oldest cell that waits.
    fn spread(&mut self, cover: &mut Cover<'_>, floor: &Floor<'_>) {
        let at = cover.queue.cells.get(self.reached as usize);
        self.reached += 1;
        let (ways, role) = cover.ways_on(at);
        let gives_one_up = role == 0;
        let bits = self.scatter(at as u32);
        if !gives_one_up
            && !self.is_end(at)
            && (self.spare == End::NONE || bits < self.scatter(self.spare.0))
        {
            self.spare = End::at(at);
        }
        for way in (0..4).map(|index| Move::from_index(index ^ (bits >> 20) as u8)) {
            let next = floor.board.after(at, way);
            if ways.has(way) && cover.bytes[next] & SEEN == 0 {
                self.meet(cover, next, role | (way as u8) << CAME_BY);
                if !gives_one_up && cover.chosen(next).len() < self.need(next, floor) {
                    self.stage = MendStage::Swap;
                    self.reached = next as u32;
                    return;
                }
            }
        }
    }
}
