//! Sweeping a region's bounding box in straight lines. It needs no memory, and suits open rooms.

use super::estimate::Estimate;
use crate::count::stop::Stop;
use crate::problem::{Corridor, Region, Ways};
use crate::{Cell, Move};

/// Line by line, cell by cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lines {
    origin: usize,
    /// From a line to the next, and from a cell to the next in its line.
    pub(crate) across: Move,
    pub(crate) along: Move,
    pub(crate) lines: usize,
    pub(crate) length: usize,
}

impl Lines {
    pub(super) fn new(region: &Region<'_>, across: Move, along: Move) -> Self {
        let (lines, length) = match across {
            Move::Down | Move::Up => (region.rows(), region.columns()),
            Move::Left | Move::Right => (region.columns(), region.rows()),
        };
        let ways = Ways::only(across) | Ways::only(along);
        let corner = |back| {
            if ways.has(back) {
                region.last
            } else {
                region.first
            }
        };
        let origin = Cell::new(corner(Move::Up).row, corner(Move::Left).column);
        Self {
            origin: region.board.at(origin),
            across,
            along,
            lines,
            length,
        }
    }

    /// The cheapest of four directions. The other four are their reverses, which meet the same frontiers.
    pub(crate) fn cheapest(region: &Region<'_>) -> (Self, Estimate) {
        use Move::{Down, Left, Right, Up};
        let (mut best, mut least) = (Self::new(region, Down, Right), Estimate::TOO_WIDE);
        for &(across, along) in &[(Down, Right), (Down, Left), (Right, Down), (Right, Up)] {
            let lines = Self::new(region, across, along);
            let estimate = lines.estimate(region);
            if estimate.beats(&least) {
                best = lines;
                least = estimate;
            }
        }
        (best, least)
    }

    fn estimate(&self, region: &Region<'_>) -> Estimate {
        let (mut walk, mut estimate, mut width) = (LineWalk::default(), Estimate::default(), 0);
        let ahead = Ways::only(self.across) | Ways::only(self.along);
        while let Some((_, ways)) = walk.next_cell(self, region) {
            width = width + (ways & ahead).len() - (ways - ahead).len();
            if !estimate.add_likely(width) {
                break;
            }
        }
        estimate
    }

    /// The cell at `index` in a line.
    pub(crate) fn at(&self, region: &Region<'_>, line: usize, index: usize) -> usize {
        let stride = |direction| region.board.after(0, direction);
        let away = line.wrapping_mul(stride(self.across));
        let away = away.wrapping_add(index.wrapping_mul(stride(self.along)));
        self.origin.wrapping_add(away)
    }
}

/// How far a sweep in lines has come.
#[derive(Default)]
pub(super) struct LineWalk {
    line: usize,
    index: usize,
    /// The next cell's first place in the frontier.
    place: usize,
}

impl LineWalk {
    /// Moves `stop` on to the next cell, if there is one.
    pub(super) fn advance(
        &mut self,
        lines: &Lines,
        region: &Region<'_>,
        stop: &mut Stop,
    ) -> Option<()> {
        let (at, ways) = self.next_cell(lines, region)?;
        let Lines { across, along, .. } = *lines;
        let behind = ways - (Ways::only(across) | Ways::only(along));
        stop.move_to(at, stop.width_after(), self.place, behind.len());
        if ways.has(across) {
            stop.add_way(across, &Corridor::of_one_move(region.board, at, across));
            self.place += 1;
        }
        if ways.has(along) {
            let next = Corridor::of_one_move(region.board, at, along);
            stop.add_way(along, &next);
            if region.passages(next.end).has(across.reverse()) {
                stop.add_twin(self.place);
            }
        }
        Some(())
    }

    /// The next cell of the region, and its passages.
    fn next_cell(&mut self, lines: &Lines, region: &Region<'_>) -> Option<(usize, Ways)> {
        loop {
            if self.index == lines.length {
                self.line += 1;
                self.index = 0;
                self.place = 0;
            }
            if self.line == lines.lines {
                return None;
            }
            let at = lines.at(region, self.line, self.index);
            self.index += 1;
            let ways = region.passages(at);
            if ways != Ways::NONE {
                return Some((at, ways));
            }
        }
    }
}
