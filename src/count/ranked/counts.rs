//! The array of counts, and what one line of the maze does to it.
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
//! A required cell also drops `main[a 0]` as it was, in which the cell is left out.

use super::arithmetic::Arithmetic;
use super::atlas::{Atlas, Link};
use crate::Error;
use crate::count::meter::Meter;

/// Cells swept together over the masks that agree elsewhere, which then stay in the cache.
const WINDOW: usize = 6;

/// A bit for each cell of a line that has a passage this way.
#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) up: usize,
    pub(super) down: usize,
    pub(super) right: usize,
    /// And one for each cell that must not be left out.
    pub(super) required: usize,
}

impl Line {
    /// The places that can carry an end while the cells from `first` to `last` are being swept,
    /// without those cells' own. Counts with an end anywhere else are zero, and are skipped.
    fn around(self, first: usize, last: usize) -> usize {
        self.down & below(first) | self.up & !below(last + 1)
    }

    /// Whether the cell at `place` can start a new piece.
    fn forks(self, place: usize) -> bool {
        (self.down & self.right) >> place & 1 != 0
    }
}

const fn below(place: usize) -> usize {
    (1 << place) - 1
}

/// The mask with the place whose bit is `place` left out, and the later ones moved up.
const fn without_place(mask: usize, place: usize) -> usize {
    mask & (place - 1) | mask >> 1 & !(place - 1)
}

/// Every subset of `set`, in rising order.
fn subsets(set: usize) -> impl Iterator<Item = usize> {
    core::iter::successors(Some(0usize), move |&last| {
        (last != set).then(|| last.wrapping_sub(set) & set)
    })
}

pub(super) struct Counts<'w> {
    atlas: &'w Atlas<'w>,
    room: &'w mut [u64],
    width: usize,
}

impl<'w> Counts<'w> {
    /// One way to have a single end at the place with the bit `end`, in one word a count.
    pub(super) fn new(
        atlas: &'w Atlas<'w>,
        room: &'w mut [u64],
        end: usize,
    ) -> Result<Self, Error> {
        room.get_mut(..atlas.main_slots())
            .ok_or(Error::WorkspaceTooSmall)?
            .fill(0);
        room[atlas.of(end).start] = 1;
        Ok(Self {
            atlas,
            room,
            width: 1,
        })
    }

    pub(super) fn width(&self) -> usize {
        self.width
    }

    pub(super) fn of_single_end(&self, end: usize) -> &[u64] {
        &self.room[self.atlas.of(end).start * self.width..][..self.width]
    }

    /// Between lines, a bound on the bits in the sum of all counts.
    pub(super) fn bits_of_sum(&self) -> usize {
        let counts = self.room[..self.atlas.main_slots() * self.width].chunks_exact(self.width);
        let sum: u128 = counts
            .map(|count| u128::from(count[self.width - 1]) + 1)
            .sum();
        64 * (self.width - 1) + sum.ilog2() as usize + 1
    }

    /// Between lines, when nothing waits, adds a limb to each count.
    pub(super) fn widen(&mut self) -> Result<(), Error> {
        let (narrow, wide) = (self.width, self.width + 1);
        let room = self
            .room
            .get_mut(..self.atlas.slots() * wide)
            .ok_or(Error::WorkspaceTooSmall)?;
        for slot in (0..self.atlas.main_slots()).rev() {
            room[slot * wide + narrow] = 0;
            for limb in (0..narrow).rev() {
                room[slot * wide + limb] = room[slot * narrow + limb];
            }
        }
        self.width = wide;
        Ok(())
    }

    pub(super) fn sweep(
        &mut self,
        arithmetic: impl Arithmetic,
        line: Line,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error> {
        let (atlas, last_cell) = (self.atlas, self.atlas.length - 1);
        let (main, waiting) = self.room.split_at_mut(atlas.main_slots() * self.width);
        let mut pass = Pass {
            atlas,
            arithmetic,
            line,
            main,
            waiting,
        };

        let windows = last_cell.div_ceil(WINDOW);
        for window in 0..windows {
            let (first, last) = (
                last_cell * window / windows,
                last_cell * (window + 1) / windows,
            );
            let inside = below(last + 1) - below(first);
            for (block, outside) in subsets(line.around(first, last)).enumerate() {
                if block % 64 == 0 {
                    meter.report()?;
                }
                let masks = |from, to| {
                    subsets(line.around(from, to) & inside).map(move |mask| mask | outside)
                };
                if first == 0 && (line.forks(0) || line.required & 1 != 0) {
                    masks(0, 0).for_each(|others| pass.begin_line(others));
                }
                for cell in first + 1..=last {
                    pass.sweep_cell(cell, masks(cell - 1, cell));
                }
                if last == last_cell && line.down >> last == 0 {
                    masks(last, last).for_each(|others| pass.end_line(others));
                }
            }
        }
        Ok(())
    }
}

struct Pass<'p, A> {
    atlas: &'p Atlas<'p>,
    arithmetic: A,
    line: Line,
    main: &'p mut [u64],
    waiting: &'p mut [u64],
}

impl<A: Arithmetic> Pass<'_, A> {
    /// The words of a mask's counts.
    #[inline(always)]
    fn words(&self, mask: usize) -> core::ops::Range<usize> {
        let (slots, width) = (self.atlas.of(mask), self.arithmetic.width());
        slots.start * width..slots.end * width
    }

    /// The first cell starts a new piece where no end comes down to it, or is left out.
    fn begin_line(&mut self, others: usize) {
        if others.count_ones() % 2 == 1 {
            let (from, to) = (self.words(others), self.words(others >> 1));
            self.waiting[to].copy_from_slice(&self.main[from.clone()]);
            if self.line.required & 1 != 0 {
                self.main[from].fill(0);
            }
        }
    }

    /// The last cell's end has no way down.
    fn end_line(&mut self, others: usize) {
        if others.count_ones().is_multiple_of(2) {
            let stuck = self.words(others | 1 << (self.atlas.length - 1));
            self.main[stuck].fill(0);
        }
    }

    /// Applies the rules to each mask of the places other than this cell's and the one before.
    #[inline(never)]
    fn sweep_cell(&mut self, cell: usize, masks: impl Iterator<Item = usize>) {
        let pair = Pair::new(self.line, cell);
        for others in masks {
            // The whole mask has an odd number of ends.
            if others.count_ones().is_multiple_of(2) {
                self.move_one_end(pair, others);
            } else {
                self.open_or_join(pair, others);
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
        let (arithmetic, Pair { a, b, .. }) = (self.arithmetic, pair);
        let [at_a, at_b, waiting] =
            self.counts(others | a, others | b, without_place(others, a) | a);
        if pair.a_goes_right {
            add_all(arithmetic, at_b, at_a);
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
        } else if piece_joins && pair.b_forks {
            trade(arithmetic, at_a, waiting);
        } else if piece_joins {
            add_all(arithmetic, at_a, waiting);
        } else if pair.b_forks {
            waiting.copy_from_slice(at_a);
        }
    }

    /// The rules for `[0 0]` and `[x y]`.
    #[inline(always)]
    fn open_or_join(&mut self, pair: Pair, others: usize) {
        let (arithmetic, width, Pair { a, b, .. }) =
            (self.arithmetic, self.arithmetic.width(), pair);
        let on_the_left = (others & (a - 1)).count_ones() as usize;
        let (pieces, joins) = self.atlas.links(others.count_ones() as usize, on_the_left);
        let [neither, both, waiting] =
            self.counts(others, others | a | b, without_place(others, a));
        if pair.a_forks {
            for (&link, count) in pieces.iter().zip(waiting.chunks_exact(width)) {
                arithmetic.add(&mut both[Link(link).long() * width..], count);
            }
        }
        if pair.b_forks {
            waiting.copy_from_slice(neither);
        }
        if pair.b_is_required {
            neither.fill(0);
        }
        if pair.a_goes_right && pair.b_from_above {
            for link in joins.iter().copied().map(Link) {
                arithmetic.add(
                    &mut neither[link.short() * width..],
                    &both[link.long() * width..],
                );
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
            b_from_above: line.up & b != 0,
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
        .for_each(|(sum, other)| arithmetic.add(sum, other));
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
        arithmetic.add(sum, other);
    }
}
