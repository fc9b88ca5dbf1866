//! Sweeping a region's bounding box in straight lines. It needs no memory, and suits open rooms.

use super::order::{Order, Stop};
use crate::grid::{Board, Region, Ways};
use crate::{Cell, Move};

/// Line by line, cell by cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::count) struct Lines {
    origin: usize,
    /// From a line to the next.
    pub(in crate::count) across: Move,
    /// From a cell to the next in its line.
    pub(in crate::count) along: Move,
    pub(in crate::count) lines: usize,
    pub(in crate::count) length: usize,
}

impl Lines {
    pub(in crate::count) fn new(
        board: &Board<'_>,
        region: &Region,
        across: Move,
        along: Move,
    ) -> Self {
        let (lines, length) = if across == Move::Down {
            (region.rows(), region.columns())
        } else {
            (region.columns(), region.rows())
        };
        let origin = match along {
            Move::Left => Cell::new(region.first.row, region.last.column),
            Move::Up => Cell::new(region.last.row, region.first.column),
            Move::Down | Move::Right => region.first,
        };
        Self {
            origin: board.at(origin),
            across,
            along,
            lines,
            length,
        }
    }

    /// The same lines, from the last to the first.
    #[cfg(roomy)]
    pub(in crate::count) fn reversed(self, board: &Board<'_>) -> Self {
        Self {
            origin: self.at(board, self.lines - 1, 0),
            across: self.across.reverse(),
            ..self
        }
    }

    /// The cell at `index` in a line.
    #[cfg_attr(not(roomy), inline(never))]
    pub(in crate::count) fn at(&self, board: &Board<'_>, line: usize, index: usize) -> usize {
        let step = |direction| board.after(0, direction);
        let away = line
            .wrapping_mul(step(self.across))
            .wrapping_add(index.wrapping_mul(step(self.along)));
        self.origin.wrapping_add(away)
    }

    pub(in crate::count) fn walk<'w>(self) -> Order<'w> {
        let walk = LineWalk {
            lines: self,
            line: 0,
            index: 0,
            place: 0,
            width: 0,
        };
        Order::Lines(walk, core::marker::PhantomData)
    }
}

/// How far a sweep in lines has come.
pub(in crate::count) struct LineWalk {
    lines: Lines,
    line: usize,
    index: usize,
    /// The next cell's first place in the frontier.
    place: u8,
    width: u8,
}

impl LineWalk {
    pub(super) fn next(&mut self, board: &Board<'_>) -> Option<Stop> {
        let (at, ways) = self.next_cell(board)?;
        let mut stop = Stop::new(at, self.width.into(), self.place.into());
        for &way in &[self.lines.across, self.lines.along] {
            stop.behind += u8::from(ways.has(way.reverse()));
            if ways.has(way) {
                stop.add_way(way, 1, false);
            }
        }
        self.place += u8::from(ways.has(self.lines.across));
        self.width = stop.width_after() as u8;
        #[cfg(roomy)]
        if ways.has(self.lines.along) {
            let next = Region::passages(board, board.after(at, self.lines.along));
            let is_twin = next.has(self.lines.across.reverse());
            stop.twins = u64::from(is_twin).unbounded_shl(self.place.into());
        }
        Some(stop)
    }

    /// The next cell of the region, and its passages.
    #[inline(always)]
    fn next_cell(&mut self, board: &Board<'_>) -> Option<(usize, Ways)> {
        loop {
            if self.index == self.lines.length {
                self.line += 1;
                (self.index, self.place) = (0, 0);
            }
            if self.line == self.lines.lines {
                return None;
            }
            let at = self.lines.at(board, self.line, self.index);
            self.index += 1;
            let ways = Region::passages(board, at);
            if ways != Ways::NONE {
                return Some((at, ways));
            }
        }
    }
}
