//! Leaves out of a finished route each loop that saves nothing. Costs alone cannot tell such a route
//! from the one without the loop.

use super::costs::Tables;
use super::{CELLS_A_STEP, DiagonalStage, FastestDiagonal};
use crate::Move;
use crate::route::motions::Motions;

impl FastestDiagonal<'_> {
    /// Follows a few moves, and marks their cells, unless one comes back to a cell.
    #[inline(never)]
    pub(super) fn untangle(&mut self, tables: &Tables<'_>) {
        let (mut ahead, passed) = ([0; CELLS_A_STEP], self.grid.words.most());
        let (done, count) = (self.done, CELLS_A_STEP.min(self.moves - self.done));
        ahead[..count].copy_from_slice(&self.letters()[done..][..count]);
        if count == 0 {
            self.stage = DiagonalStage::Found;
        }
        for &letter in &ahead[..count] {
            self.grid.words.set(self.head.at, passed);
            self.head.at = self.grid.after(self.head.at, Move::from_own_letter(letter));
            self.done += 1;
            if self.grid.words.get(self.head.at) == passed {
                return self.cut_loop(tables);
            }
        }
    }

    /// Leaves out the loop that ends with the moves that are done, unless it saves something.
    #[inline(always)]
    fn cut_loop(&mut self, tables: &Tables<'_>) {
        let moves = self.moves;
        let (strides, rates, heading) = (self.grid.strides, &self.search.rates, self.heading);
        let letters = &mut self
            .grid
            .words
            .bytes(self.search.blocks.free, self.search.blocks.end)[..moves];
        let mut away = 0;
        let Some(begin) = letters[..self.done].iter().rposition(|&letter| {
            away = strides.after(away, Move::from_own_letter(letter));
            away == 0
        }) else {
            return;
        };
        let mut motions = Motions::joining(&letters[..begin], &letters[self.done..], heading);
        let mut left = Some(self.cost);
        while let Some(motion) = motions.try_next().transpose()
            && let Some(cost) = left
        {
            left = motion
                .ok()
                .and_then(|motion| cost.checked_sub(rates.motion(tables, motion)));
        }
        if left.is_some() {
            letters.copy_within(self.done.., begin);
            self.moves = moves - (self.done - begin);
            self.done = begin;
        }
    }
}
