//! Whether the passages that some cover uses hang together. If they do not, each cover has several pieces.
//!
//! Any cover comes from another by swapping round cycles of passages that are in turn chosen and not. Let
//! one colour leave its cells by the first kind, and the other by the second. A passage that is not chosen
//! is then of use just if its cells are strongly connected (Régin). Pearce's algorithm finds those
//! components with one number for each cell, and a flood does the rest. It notes on its way the chosen
//! passages between components, which every cover has.

use super::bytes::{CAME_BY, CERTAIN, Cover, End, Floor, GIVES_ONE_UP, SEEN};
use super::mender::Mender;
use crate::Move;
use crate::budget::Budget;
use crate::problem::colours::colour_of;
use crate::problem::ways::Ways;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum JoinStage {
    Clear,
    /// Looking for a cell that has no number, to go down from.
    Seek,
    Descend,
    /// Giving the cells of a component their number.
    Close,
    Flood,
    Tidy,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Joiner {
    stage: JoinStage,
    /// Whether this is the first search. If that is from a free end, the end could be on any cell it reaches.
    is_first_search: bool,
    pub(super) ends: [End; 2],
    /// Where the first search and the flood begin.
    first: End,
    /// The next cell to clear or to search from, and where the search is.
    next: u32,
    at: u32,
    /// The next number for a cell, and the next for a component. Component numbers are above all cell numbers.
    number: u32,
    component: u32,
    /// The cells of the stack, or of the flood's queue.
    length: u32,
    /// The cells of the floor that the flood has not come to.
    unreached: u32,
}

impl Joiner {
    /// For the cover that a mender has made.
    pub(super) fn after(mender: &Mender) -> Self {
        Self {
            // Where both ends are free, no cell is ruled out.
            stage: match mender.given {
                [End::FREE, End::FREE] => JoinStage::Tidy,
                _ => JoinStage::Clear,
            },
            is_first_search: true,
            ends: mender.given,
            first: mender.placed(),
            next: 0,
            at: 0,
            number: 1,
            component: 0,
            length: 0,
            unreached: 0,
        }
    }

    /// As [`TourTest::run`](super::TourTest::run).
    pub(super) fn run(
        &mut self,
        cover: &mut Cover<'_>,
        floor: &Floor<'_>,
        budget: &mut Budget,
    ) -> Option<bool> {
        loop {
            let next = self.next as usize;
            match self.stage {
                JoinStage::Clear if next < floor.board.end() => {
                    cover.numbers.set(next, 0);
                    if cover.chosen(next) != Ways::NONE {
                        self.unreached += 1;
                        self.first = self.first.or(End::at(next));
                    }
                    self.next += 1;
                }
                JoinStage::Clear if self.unreached == 0 => return Some(true),
                JoinStage::Clear => {
                    self.component = self.next + 1;
                    self.next = 0;
                    self.begin(self.first.cell(), cover, floor);
                }
                JoinStage::Seek if next == floor.board.end() => {
                    self.stage = JoinStage::Flood;
                    self.next = 0;
                    self.reach(self.first.cell(), cover);
                }
                JoinStage::Seek
                    if cover.chosen(next) == Ways::NONE || cover.numbers.get(next) > 0 =>
                {
                    self.next += 1
                }
                JoinStage::Seek => self.begin(next, cover, floor),
                JoinStage::Descend => self.descend(cover, floor),
                JoinStage::Close => self.close(cover, floor),
                JoinStage::Flood if self.next < self.length => self.flood(cover, floor),
                JoinStage::Flood => self.stage = JoinStage::Tidy,
                JoinStage::Tidy if self.length == 0 => return Some(self.unreached == 0),
                JoinStage::Tidy => {
                    self.length -= 1;
                    cover.unmark(cover.queue.cells.get(self.length as usize));
                }
            }
            if !budget.spend() {
                return None;
            }
        }
    }

    fn begin(&mut self, root: usize, cover: &mut Cover<'_>, floor: &Floor<'_>) {
        let colour = |at| colour_of(floor.board.cell(at));
        let role = GIVES_ONE_UP * u8::from(colour(root) != colour(self.first.cell()));
        self.stage = JoinStage::Descend;
        self.enter(root, role, cover);
    }

    fn enter(&mut self, at: usize, bits: u8, cover: &mut Cover<'_>) {
        cover.bytes[at] |= bits;
        cover.numbers.set(at, self.number as usize);
        self.at = at as u32;
        self.number += 1;
    }

    /// Goes on to a cell that has no number, or finishes this one.
    #[inline(always)]
    fn descend(&mut self, cover: &mut Cover<'_>, floor: &Floor<'_>) {
        let at = self.at as usize;
        let (ways, role) = cover.ways_on(at);
        let own = cover.numbers.get(at);
        let mut low = if self.is_first_search && self.ends.contains(&End::FREE) {
            1
        } else {
            own
        };
        for way in ways {
            let next = floor.board.after(at, way);
            match cover.numbers.get(next) {
                0 if cover.chosen(next) == Ways::NONE => {}
                0 => return self.enter(next, role | (way as u8) << CAME_BY, cover),
                number => low = low.min(number),
            }
        }
        if low == own {
            return self.stage = JoinStage::Close;
        }
        cover.numbers.set(at, low);
        cover.queue.cells.set(self.length as usize, at);
        self.length += 1;
        self.go_back(cover, floor);
    }

    /// Moves one cell from the stack to the component that ends here, or else this one.
    #[inline(always)]
    fn close(&mut self, cover: &mut Cover<'_>, floor: &Floor<'_>) {
        let at = self.at as usize;
        let top = self
            .length
            .checked_sub(1)
            .map(|top| cover.queue.cells.get(top as usize));
        let member = top.filter(|&top| cover.numbers.get(top) >= cover.numbers.get(at));
        cover
            .numbers
            .set(member.unwrap_or(at), self.component as usize);
        self.number -= 1;
        if member.is_some() {
            self.length -= 1;
        } else {
            self.component -= 1;
            self.go_back(cover, floor);
        }
    }

    #[inline(always)]
    fn go_back(&mut self, cover: &mut Cover<'_>, floor: &Floor<'_>) {
        let at = self.at as usize;
        let back = Move::from_index(cover.bytes[at] >> CAME_BY).reverse();
        cover.unmark(at);
        let root = if self.is_first_search {
            self.first
        } else {
            End(self.next)
        };
        if End::at(at) == root {
            self.stage = JoinStage::Seek;
            self.is_first_search = false;
        } else {
            self.stage = JoinStage::Descend;
            self.at = floor.board.after(at, back) as u32;
        }
    }

    fn reach(&mut self, at: usize, cover: &mut Cover<'_>) {
        cover.bytes[at] |= SEEN;
        cover.queue.cells.set(self.length as usize, at);
        self.length += 1;
        self.unreached -= 1;
    }

    #[inline(always)]
    fn flood(&mut self, cover: &mut Cover<'_>, floor: &Floor<'_>) {
        let at = cover.queue.cells.get(self.next as usize);
        self.next += 1;
        cover.open[at] = cover.unpinned(at).bits();
        for way in cover.unpinned(at) {
            let next = floor.board.after(at, way);
            let is_in_a_cycle = cover.numbers.get(next) == cover.numbers.get(at);
            let is_certain = cover.chosen(at).has(way) && !is_in_a_cycle;
            cover.open[at] |= u8::from(is_certain) << CERTAIN << way as u8;
            if (is_in_a_cycle || is_certain) && cover.bytes[next] & SEEN == 0 {
                self.reach(next, cover);
            }
        }
    }
}
