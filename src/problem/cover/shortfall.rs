//! How many cells of each colour every path must miss.
//!
//! Even the largest matching may leave some cells short of passages. Each such cell has *rivals* of its own colour,
//! which compete with it for too few neighbours. A path that visits a cell gives it two passages. So of a group of
//! rivals that lacks `n` passages in all, a path misses at least `n / 2` cells, rounded up.

use super::bytes::{Cover, End, Floor};
use super::mender::Mender;
use crate::problem::colours::colour_of;
use crate::problem::distances::Span;

/// The values of `Cover::numbers`: a cell that is no rival and no neighbour of one, one that is, and one whose group
/// has been counted.
const UNCONTESTED: usize = 0;
const CONTESTED: usize = 1;
const COUNTED: usize = 2;

/// A lower bound for each colour. It is one too high for the colour of a free end, since that may lie on a cell that
/// lacks one passage. It gives up and returns zeros if `may_go_on`, which it calls once for each cell
/// that is short, returns false.
pub(crate) fn missed_cells(
    ends: [End; 2],
    cover: &mut Cover<'_>,
    floor: &Floor<'_>,
    mut may_go_on: impl FnMut() -> bool,
) -> [usize; 2] {
    let mut mender = Mender::new(
        ends.map(|end| if end == End::FREE { End::NONE } else { end }),
        0,
    );
    while !mender.mend(cover, floor) {
        if !may_go_on() {
            return [0; 2];
        }
        mender.skip();
    }
    [0, 1].map(|colour| of_colour(colour, &mender, cover, floor))
}

fn of_colour(colour: usize, mender: &Mender, cover: &mut Cover<'_>, floor: &Floor<'_>) -> usize {
    let board = floor.board;
    let has_colour = |at| colour_of(board.cell(at)) == colour;
    let lacking = |cover: &Cover<'_>, at| match has_colour(at) {
        true => mender.need(at, floor) - cover.chosen(at).len(),
        false => 0,
    };
    let meet = |cover: &mut Cover<'_>, at, was, becomes| {
        if cover.numbers.get(at) == was {
            cover.numbers.set(at, becomes);
            cover.queue.push(at);
        }
    };

    cover.queue.span = Span::default();
    for at in 0..board.end() {
        cover.numbers.set(at, UNCONTESTED);
        if lacking(cover, at) > 0 {
            meet(cover, at, UNCONTESTED, CONTESTED);
        }
    }
    while let Some(at) = cover.queue.pop() {
        let ways = if has_colour(at) {
            board.passages(at) - cover.chosen(at)
        } else {
            cover.chosen(at)
        };
        ways.for_each(|way| meet(cover, board.after(at, way), UNCONTESTED, CONTESTED));
    }

    cover.queue.span = Span::default();
    let mut missed = 0;
    for first in 0..board.end() {
        meet(cover, first, CONTESTED, COUNTED);
        let mut lacks = 0;
        while let Some(at) = cover.queue.pop() {
            lacks += lacking(cover, at);
            board
                .passages(at)
                .for_each(|way| meet(cover, board.after(at, way), CONTESTED, COUNTED));
        }
        missed += lacks.div_ceil(2);
    }
    missed
}
