//! Finds a cover, or shows that there is none.
//!
//! Passages join cells of different colours, so a cover is a matching. It is found a passage at a time: from
//! a cell that lacks one, a breadth-first search goes in turn along passages that are not chosen and ones
//! that are, until it meets another cell that lacks one. Swapping the two kinds on that way serves both.

use super::bytes::{CAME_BY, Cover, End, Floor, SEEN};
use crate::Move;
use crate::budget::Budget;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Task {
    /// Taking all of a cell's passages away,
    Clear,
    /// or only if it has too many.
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
    task: Task,
    /// Whether only one cell is to be served.
    is_local: bool,
    /// Its ends as they were given.
    pub(super) given: [End; 2],
    /// The cell that is next, and in a search the one that lacks a passage.
    at: u32,
    /// The cells of the queue that have been dealt with, or the cell that swapping has come to.
    reached: u32,
    queued: u32,
    /// Two on one cell close a loop there.
    ends: [End; 2],
    /// A cell of the search that could be left short instead.
    spare: End,
    /// Varies the order in which each cell tries its passages.
    salt: u32,
}

impl Mender {
    /// For bytes of any content.
    pub(crate) const fn new(ends: [End; 2], salt: u32) -> Self {
        Self {
            task: Task::Clear,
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

    /// For what a mender has left, of a floor that may have had other cells and other ends.
    pub(super) const fn again(ends: [End; 2]) -> Self {
        Self {
            task: Task::Sift,
            ..Self::new(ends, 0)
        }
    }

    /// For a cover of the same floor that has lost some passages.
    pub(super) const fn of_gaps(ends: [End; 2]) -> Self {
        Self {
            task: Task::Seek,
            ..Self::new(ends, 0)
        }
    }

    /// For the cover that this one has made, where a cell and one other have since lost a passage.
    pub(crate) fn around(&self, at: usize, salt: u32) -> Self {
        let fixed = |end: End| if end.0 == End::FREE.0 { End::NONE } else { end };
        Self {
            task: Task::Seek,
            is_local: true,
            at: at as u32,
            ..Self::new([fixed(self.ends[0]), fixed(self.ends[1])], salt)
        }
    }

    /// Where a free end has been put, if one has.
    pub(super) fn placed(&self) -> End {
        let index = (0..2).find(|&index| self.ends[index] != self.given[index]);
        index.map_or(End::NONE, |index| self.ends[index])
    }

    /// The passages that a cell has in a cover.
    #[inline]
    fn need(&self, at: usize, floor: &Floor<'_>) -> usize {
        match self.ends.map(|end| usize::from(end == End::at(at))) {
            [0, 0] => 2 * usize::from(floor.board.fits(at, floor.cells)),
            [one, other] => one + other,
        }
    }

    /// Runs to its end, and tells whether it has left no cell short.
    pub(crate) fn mend(&mut self, cover: &mut Cover<'_>, floor: &Floor<'_>) -> bool {
        Budget::until_done(|budget| self.run(cover, floor, budget))
    }

    /// Takes a step that is paid for, and as many more as the budget allows. After the last, it gives what
    /// [`mend`](Self::mend) does.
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
        match self.task {
            Task::Seek if at == board.end() => return Some(true),
            Task::Clear | Task::Sift if at == board.end() => (self.task, self.at) = (Task::Seek, 0),
            Task::Clear | Task::Sift => {
                cover.open[at] = board.passages(at).bits();
                if self.task == Task::Clear {
                    cover.bytes[at] = 0;
                } else if cover.chosen(at).len() > self.need(at, floor) {
                    cover
                        .chosen(at)
                        .for_each(|way| cover.toggle(board, at, way));
                }
                self.at += 1;
            }
            Task::Seek if cover.chosen(at).len() < self.need(at, floor) => {
                (self.task, self.reached, self.spare) = (Task::Spread, 0, End::NONE);
                self.meet(cover, at, 0);
            }
            Task::Seek if self.is_local => return Some(true),
            Task::Seek => self.at += 1,
            Task::Spread if self.reached < self.queued => self.spread(cover, floor),
            Task::Spread => match self.ends.iter_mut().find(|end| **end == End::FREE) {
                Some(end) if self.spare != End::NONE => {
                    (*end, self.task, self.reached) = (self.spare, Task::Swap, self.spare.0);
                }
                _ => self.task = Task::GiveUp,
            },
            Task::Swap if self.reached == self.at => self.task = Task::Tidy,
            Task::Swap => {
                let here = self.reached as usize;
                let back = Move::from_index(cover.bytes[here] >> CAME_BY).reverse();
                cover.toggle(board, here, back);
                self.reached = board.after(here, back) as u32;
            }
            Task::Tidy | Task::GiveUp if self.queued > 0 => {
                self.queued -= 1;
                cover.unmark(cover.queue.cells.get(self.queued as usize));
            }
            Task::Tidy => self.task = Task::Seek,
            Task::GiveUp => return Some(false),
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
            && !self.ends.contains(&End::at(at))
            && (self.spare == End::NONE || bits < self.scatter(self.spare.0))
        {
            self.spare = End::at(at);
        }
        for way in (0..4).map(|index| Move::from_index(index ^ (bits >> 20) as u8)) {
            let next = floor.board.after(at, way);
            if ways.has(way) && cover.bytes[next] & SEEN == 0 {
                self.meet(cover, next, role | (way as u8) << CAME_BY);
                if !gives_one_up && cover.chosen(next).len() < self.need(next, floor) {
                    (self.task, self.reached) = (Task::Swap, next as u32);
                    return;
                }
            }
        }
    }
}
