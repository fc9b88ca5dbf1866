//! The passages that every cover has form chains. One that joins the two ends of a chain would close a
//! cycle, so no tour has it.

use super::bytes::{CERTAIN, Cover, End, Floor};
use crate::Move;
use crate::budget::Budget;
use crate::problem::ways::Ways;

#[derive(Clone, Copy, Debug)]
pub(super) struct Chains {
    pub(super) ends: [End; 2],
    /// The next cell that may begin a chain. Then, while following a chain, the current cell and the way back.
    first: u32,
    at: u32,
    back: Ways,
    has_ruled_out: bool,
}

impl Chains {
    /// For a cover whose pieces a joiner has found to hang together.
    pub(super) const fn new(ends: [End; 2]) -> Self {
        Self {
            ends,
            first: 0,
            at: 0,
            back: Ways::NONE,
            has_ruled_out: false,
        }
    }

    /// Removes such passages from the cover for good, and returns whether there were any. Takes one step, which the
    /// caller has charged to the budget, and as many more as the budget allows. Returns `None` if it has not
    /// finished.
    pub(super) fn run(
        &mut self,
        cover: &mut Cover<'_>,
        floor: &Floor<'_>,
        budget: &mut Budget,
    ) -> Option<bool> {
        while (self.first as usize) < floor.board.end() {
            let (first, at) = (self.first as usize, self.at as usize);
            let certain = Ways::from_bits(cover.open[at] >> CERTAIN);
            let mut onward = certain - self.back;
            match onward.next().filter(|_| onward == Ways::NONE) {
                Some(way) => {
                    (self.at, self.back) =
                        (floor.board.after(at, way) as u32, Ways::only(way.reverse()))
                }
                None => {
                    let closes = |&way: &Move| floor.board.after(at, way) == first;
                    if let Some(way) = (cover.unpinned(at) - certain).find(closes)
                        && cover.numbers.get(at) == cover.numbers.get(first)
                    {
                        self.rule_out(at, way, cover, floor);
                    }
                    self.at = self.first + 1;
                    self.first += 1;
                    self.back = Ways::NONE;
                }
            }
            if !budget.spend() {
                return None;
            }
        }
        Some(self.has_ruled_out)
    }

    fn rule_out(&mut self, at: usize, way: Move, cover: &mut Cover<'_>, floor: &Floor<'_>) {
        if cover.chosen(at).has(way) {
            cover.toggle(floor.board, at, way);
        }
        cover.toggle_pin(floor.board, at, way);
        self.has_ruled_out = true;
    }
}
