//! What one line of the maze does to the counts of one layer.
//!
//! Words such as down and right assume a sweep by rows. The frontier has a place for each column.
//! The place of the cell swept last holds that cell's end *before* it has chosen to go down or
//! right: both choices have the same count, so they share a slot. If that cell started a new piece
//! instead, with an end each way, its place is left out and the count waits in a second, smaller
//! array. Sweeping the next cell then touches the places `a` and `b` of the two cells only:
//!
//! ```text
//! main[0 x] += main[x 0]          the end goes right
//! main[0 0] += main[x y]          it goes right and joins the end from above
//! main[( )] += waiting[0]         the new piece's right end is this cell's to pass on
//! main[x 0] += waiting[x]         it joins the end from above, which so comes out below
//! waiting[a] = main[a 0]          as it was: this cell starts a new piece
//! ```
//!
//! Each addition is one move to the right. A required cell also drops `main[a 0]` as it was, in
//! which the cell is left out. A terminal has been given its anchor as an end from above, and
//! without that it is a wall.
//!
//! Where loops are counted, the slot of the empty frontier has those that have closed. The one way to have
//! begun nothing is then put in by hand.

use super::arithmetic::Arithmetic;
use super::atlas::Atlas;
use crate::Error;
use crate::count::meter::Meter;
use crate::count::plan::ranked::course::Line;
use crate::count::plan::ranked::masks::{below, ends_in, subsets, without_place};

/// Cells swept together over the masks that agree elsewhere, which then stay in the cache.
const WINDOW: usize = 6;

impl Line {
    /// The places that can carry an end before the line is swept.
    pub(super) fn above(self) -> usize {
        self.up | self.terminals()
    }

    /// The places that can carry an end while the cells from `first` to `last` are being swept,
    /// without those cells' own. Counts with an end anywhere else are zero, and are skipped.
    fn around(self, first: usize, last: usize) -> usize {
        self.down & below(first) | self.above() & !below(last + 1)
    }

    /// Whether the cell at `place` can start a new piece.
    fn forks(self, place: usize) -> bool {
        (self.down & self.right & !self.terminals()) >> place & 1 != 0
    }
}

pub(super) struct Pass<'p, A> {
    pub(super) atlas: &'p Atlas<'p>,
    pub(super) arithmetic: A,
    pub(super) line: Line,
    pub(super) counts_loops: bool,
    /// Where lengths matter, the places of the terminals behind. Two in one place cancel.
    pub(super) terminals: usize,
    pub(super) main: &'p mut [u64],
    pub(super) waiting: &'p mut [u64],
}

impl<A: Arithmetic> Pass<'_, A> {
    pub(super) fn sweep(&mut self, meter: &mut Meter<'_>) -> Result<(), Error> {
        let (line, last_cell) = (self.line, self.atlas.length - 1);
        let windows = last_cell.div_ceil(WINDOW);
        for window in 0..windows {
            let first = last_cell * window / windows;
            let last = last_cell * (window + 1) / windows;
            let inside = below(last + 1) - below(first);
            for outside in subsets(line.around(first, last)) {
                meter.report()?;
                let masks = |from, to| {
                    subsets(line.around(from, to) & inside).map(move |mask| mask | outside)
                };
                if first == 0 && (line.forks(0) || line.required & 1 != 0) {
                    masks(0, 0).for_each(|others| self.begin_line(others));
                }
                for cell in first + 1..=last {
                    if self.counts_loops && outside == 0 {
                        self.close_loop(Pair::new(line, cell));
                    }
                    self.sweep_cell(cell, masks(cell - 1, cell));
                }
                if last == last_cell && line.down >> last == 0 {
                    masks(last, last).for_each(|others| self.end_line(others));
                }
            }
        }
        Ok(())
    }

    /// Where lengths matter, adds the detours down to the next line.
    pub(super) fn go_down(&mut self, meter: &mut Meter<'_>) -> Result<(), Error> {
        for mask in subsets(self.line.down).filter(|&mask| self.atlas.has(mask)) {
            meter.report()?;
            let words = self.words(mask);
            let moves = self.arithmetic.with_detours(ends_in(mask) / 2);
            self.main[words]
                .chunks_exact_mut(moves.width())
                .for_each(|count| moves.lengthen(count));
        }
        Ok(())
    }

    /// The arithmetic for a move from `a` to `b`, by the pieces of a mask. They have crossed between
    /// those columns an odd number of times if an odd number of their ends lie on the left.
    #[inline(always)]
    fn moving(&self, mask: usize, pair: Pair) -> A {
        let on_the_left = (mask ^ self.terminals) & (pair.b - 1);
        self.arithmetic.with_detours(ends_in(on_the_left) % 2)
    }

    /// The words of a mask's counts.
    #[inline(always)]
    fn words(&self, mask: usize) -> core::ops::Range<usize> {
        let (slots, width) = (self.atlas.of(mask), self.arithmetic.width());
        slots.start * width..slots.end * width
    }

    /// The first cell starts a new piece where no end comes down to it, or is left out.
    fn begin_line(&mut self, others: usize) {
        if self.atlas.has(others) {
            let (from, to) = (self.words(others), self.words(others >> 1));
            self.waiting[to].copy_from_slice(&self.main[from.clone()]);
            if self.line.required & 1 != 0 {
                self.main[from].fill(0);
            }
        }
    }

    /// Before a cell is swept: counts the loops that close on it, and lets the cell before begin one.
    fn close_loop(&mut self, pair: Pair) {
        let arithmetic = self.arithmetic;
        let [closed, both, waiting] = self.counts(0, pair.a | pair.b, 0);
        if pair.a_goes_right && pair.b_from_above {
            arithmetic.add(closed, both);
        }
        waiting.fill(0);
        waiting[0] = 1;
    }

    /// The last cell's end has no way down.
    fn end_line(&mut self, others: usize) {
        if !self.atlas.has(others) {
            let stuck = self.words(others | 1 << (self.atlas.length - 1));
            self.main[stuck].fill(0);
        }
    }

    /// Applies the rules to each mask of the places other than this cell's and the one before.
    #[inline(never)]
    fn sweep_cell(&mut self, cell: usize, masks: impl Iterator<Item = usize>) {
        let pair = Pair::new(self.line, cell);
        for others in masks {
            if self.atlas.has(others) {
                self.open_or_join(pair, others);
            } else {
                self.move_one_end(pair, others);
            }
        }
    }

    /// The counts of two masks of the main array, and of one of the waiting array.
    #[inline(always)]
    fn counts(&mut self, low: usize, high: usize, waiting: usize) -> [&mut [u64]; 3] {
        let (low, high, waiting) = (self.words(low), self.words(high), self.words(waiting));
        let (front, back) = self.main.split_at_mut(high.start);
        [
            &mut front[low],
            &mut back[..high.len()],
            &mut self.waiting[waiting],
        ]
    }

    /// The rules for `[x 0]` and `[0 x]`.
    #[inline(always)]
    fn move_one_end(&mut self, pair: Pair, others: usize) {
        let Pair { a, b, .. } = pair;
        // What waits came from `[0 x]`.
        let (from_a, from_waiting) = (self.moving(others | a, pair), self.moving(others | b, pair));
        let [at_a, at_b, waiting] =
            self.counts(others | a, others | b, without_place(others, a) | a);
        if pair.a_goes_right && !pair.b_is_terminal {
            add_all(from_a, at_b, at_a);
        }
        let piece_joins = pair.a_forks && pair.b_from_above;
        if !pair.a_goes_down {
            at_a.fill(0);
        } else if pair.b_is_required {
            // The end at `a` stays only where the piece's end gets to `b`.
            if !piece_joins {
                waiting.fill(0);
            }
            at_a.swap_with_slice(waiting);
            at_a.chunks_exact_mut(from_waiting.width())
                .for_each(|count| from_waiting.lengthen(count));
        } else if piece_joins && pair.b_forks {
            trade(from_waiting, at_a, waiting);
        } else if piece_joins {
            add_all(from_waiting, at_a, waiting);
        } else if pair.b_forks {
            waiting.copy_from_slice(at_a);
        }
    }

    /// The rules for `[0 0]` and `[x y]`.
    #[inline(always)]
    fn open_or_join(&mut self, pair: Pair, others: usize) {
        let (width, Pair { a, b, .. }) = (self.arithmetic.width(), pair);
        let (from_waiting, from_both) =
            (self.moving(others, pair), self.moving(others | a | b, pair));
        let words_of = |rank: u32| rank as usize * width..(rank as usize + 1) * width;
        let links = self.atlas.links(ends_in(others), ends_in(others & (a - 1)));
        let [neither, both, waiting] =
            self.counts(others, others | a | b, without_place(others, a));
        if pair.a_forks && !pair.b_is_terminal && !links.pieces.is_empty() {
            // Refilling `waiting` on the way is quicker than a copy, and harmless if `b` cannot fork.
            let counts = waiting
                .chunks_exact_mut(width)
                .zip(neither.chunks_exact(width));
            for (&long, (count, next)) in links.pieces.iter().zip(counts) {
                from_waiting.add_moved(&mut both[words_of(long)], count);
                count.copy_from_slice(next);
            }
        } else if pair.b_forks {
            waiting.copy_from_slice(neither);
        }
        if pair.b_is_required {
            neither.fill(0);
        }
        if pair.a_goes_right && pair.b_from_above {
            for &[long, short] in links.joins {
                from_both.add_moved(&mut neither[words_of(short)], &both[words_of(long)]);
            }
        }
        if !pair.a_goes_down && pair.b_from_above {
            both.fill(0);
        }
    }
}

/// The cell swept last, `a`, and the one being swept, `b`.
#[derive(Clone, Copy)]
struct Pair {
    /// The bits of their places.
    a: usize,
    b: usize,
    a_goes_right: bool,
    a_goes_down: bool,
    b_from_above: bool,
    b_is_required: bool,
    b_is_terminal: bool,
    /// Whether each can start a new piece.
    a_forks: bool,
    b_forks: bool,
}

impl Pair {
    #[inline(always)]
    fn new(line: Line, cell: usize) -> Self {
        let (a, b) = (1 << (cell - 1), 1 << cell);
        Self {
            a,
            b,
            a_goes_right: line.right & a != 0,
            a_goes_down: line.down & a != 0,
            b_from_above: line.above() & b != 0,
            b_is_terminal: line.terminals() & b != 0,
            b_is_required: line.required & b != 0,
            a_forks: line.forks(cell - 1),
            b_forks: line.forks(cell),
        }
    }
}

#[inline(always)]
fn add_all(arithmetic: impl Arithmetic, sums: &mut [u64], others: &[u64]) {
    let width = arithmetic.width();
    sums.chunks_exact_mut(width)
        .zip(others.chunks_exact(width))
        .for_each(|(sum, other)| arithmetic.add_moved(sum, other));
}

/// Adds `others` to `sums`, and leaves in `others` what `sums` were.
#[inline(always)]
fn trade(arithmetic: impl Arithmetic, sums: &mut [u64], others: &mut [u64]) {
    let width = arithmetic.width();
    for (sum, other) in sums
        .chunks_exact_mut(width)
        .zip(others.chunks_exact_mut(width))
    {
        sum.swap_with_slice(other);
        arithmetic.lengthen(sum);
        arithmetic.add(sum, other);
    }
}
