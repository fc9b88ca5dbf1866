//! A *cover* gives each cell of a tour its two passages, and each end its one, but does not ask that
//! they make one piece. It is a path and some cycles:
//!
//! ```text
//!   S---o   o---o
//!       |   |   |
//!   G---o   o---o
//! ```
//!
//! Passages join cells of different colours, so a cover is a matching. It is found, or shown not to
//! exist, a passage at a time: from a cell that lacks one, a breadth-first search goes in turn along
//! passages that are not chosen and ones that are, until it meets another cell that lacks one. Swapping
//! the two kinds on that way serves both. Where there is no cover, there is no tour.

use super::board::Board;
use super::distances::Queue;
use super::marks::Pattern;
use super::ways::Ways;
use crate::budget::{Budget, UNLIMITED};
use crate::workspace::{Table, take};
use crate::{Error, Move};

/// In a cell's byte, above its chosen passages: the move by which the search has come to it,
const CAME_BY: u8 = 4;
/// that it has, and that it must go on along a chosen passage.
const SEEN: u8 = 1 << 6;
const GIVES_ONE_UP: u8 = 1 << 7;

/// An end of a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct End(u32);

impl End {
    pub(crate) const NONE: Self = Self(u32::MAX);
    /// It goes on a cell that would otherwise be left short, if there is one.
    pub(crate) const FREE: Self = Self(u32::MAX - 1);

    pub(crate) const fn at(cell: usize) -> Self {
        Self(cell as u32)
    }
}

/// The cells that are to be covered, besides the ends.
#[derive(Clone, Copy)]
pub(crate) struct Floor<'f> {
    board: &'f Board<'f>,
    cells: Pattern,
    /// The two cells of a chosen passage that must stay so.
    pub(crate) pinned: Option<[usize; 2]>,
}

impl<'f> Floor<'f> {
    pub(crate) fn new(board: &'f Board<'f>, cells: Pattern) -> Self {
        let pinned = None;
        Self {
            board,
            cells,
            pinned,
        }
    }
}

pub(crate) struct Cover<'w> {
    bytes: &'w mut [u8],
    pub(crate) queue: Queue<'w>,
}

impl<'w> Cover<'w> {
    pub(crate) const fn size(cells: usize) -> usize {
        cells + Table::size(cells)
    }

    pub(crate) fn take(scratch: &mut &'w mut [u8], cells: usize) -> Result<Self, Error> {
        Ok(Self {
            bytes: take(scratch, cells)?,
            queue: Queue::take(scratch, cells)?,
        })
    }

    pub(crate) fn chosen(&self, at: usize) -> Ways {
        Ways::from_bits(self.bytes[at])
    }

    /// Chooses a passage, or takes the choice back.
    pub(crate) fn toggle(&mut self, board: &Board<'_>, at: usize, way: Move) {
        self.bytes[at] ^= Ways::only(way).bits();
        self.bytes[board.after(at, way)] ^= Ways::only(way.reverse()).bits();
    }

    /// Runs a mender to its end, and tells whether it has left no cell short.
    pub(crate) fn mend(&mut self, floor: &Floor<'_>, mender: &mut Mender) -> bool {
        loop {
            if let Some(is_whole) = mender.run(self, floor, &mut Budget::new(UNLIMITED)) {
                return is_whole;
            }
        }
    }

    /// The chosen passages as a board.
    pub(crate) fn into_board(self, columns: usize) -> Board<'w> {
        Board::new(self.bytes, columns)
    }
}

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
            at: 0,
            reached: 0,
            queued: 0,
            ends,
            spare: End::NONE,
            salt,
        }
    }

    /// For what a mender has left, of a floor that may have had other cells and other ends.
    pub(crate) const fn again(ends: [End; 2]) -> Self {
        Self {
            task: Task::Sift,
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

    /// The passages that a cell has in a cover.
    #[inline]
    fn need(&self, at: usize, floor: &Floor<'_>) -> usize {
        match self.ends.map(|end| usize::from(end == End::at(at))) {
            [0, 0] => 2 * usize::from(floor.board.fits(at, floor.cells)),
            [one, other] => one + other,
        }
    }

    /// Takes a step that is paid for, and as many more as the budget allows. After the last, it gives what
    /// [`Cover::mend`] does.
    pub(crate) fn run(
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
            Task::Clear => (cover.bytes[at], self.at) = (0, self.at + 1),
            Task::Sift => {
                if cover.chosen(at).len() > self.need(at, floor) {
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
                let met = cover.queue.cells.get(self.queued as usize);
                cover.bytes[met] = cover.chosen(met).bits();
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
        let gives_one_up = cover.bytes[at] & GIVES_ONE_UP != 0;
        let (ways, role) = match gives_one_up {
            true => (cover.chosen(at), 0),
            false => (floor.board.passages(at) - cover.chosen(at), GIVES_ONE_UP),
        };
        let bits = self.scatter(at as u32);
        if !gives_one_up
            && !self.ends.contains(&End::at(at))
            && (self.spare == End::NONE || bits < self.scatter(self.spare.0))
        {
            self.spare = End::at(at);
        }
        for way in (0..4).map(|index| Move::from_index(index ^ (bits >> 20) as u8)) {
            let next = floor.board.after(at, way);
            let is_pinned =
                |[one, other]: [usize; 2]| [one, other] == [at, next] || [other, one] == [at, next];
            if ways.has(way)
                && cover.bytes[next] & SEEN == 0
                && !floor.pinned.is_some_and(is_pinned)
            {
                self.meet(cover, next, role | (way as u8) << CAME_BY);
                if !gives_one_up && cover.chosen(next).len() < self.need(next, floor) {
                    (self.task, self.reached) = (Task::Swap, next as u32);
                    return;
                }
            }
        }
    }
}
