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
//!
//! A few cells are swept at a time. Masks that differ outside that *window* have nothing to do with each other
//! there, in either array, so each such *outside* is a job.

#![allow(unsafe_code)]

use core::ops::Range;

use super::arithmetic::Arithmetic;
use super::atlas::Atlas;
use super::levels::Levels;
use crate::Error;
use crate::count::context::Context;
use crate::count::plan::ranked::course::{Course, Line};
use crate::count::plan::ranked::masks::{below, ends_in, nth_subset, subsets, without_place};
use crate::workspace::Shared;

/// How many cells are swept together, so that the counts of one job stay in the large cache. Each such window is
/// cut again in the same way for the small cache.
const WINDOW: usize = 9;
const INNER_WINDOW: usize = 3;

/// Cuts some `cells` into windows of nearly equal size.
fn windows(cells: Range<usize>, most: usize) -> impl Iterator<Item = Range<usize>> {
    let parts = cells.len().div_ceil(most);
    let edge = move |part: usize| cells.start + cells.len() * part / parts;
    (0..parts).map(move |part| edge(part)..edge(part + 1))
}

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

/// What a line does to lengths.
#[derive(Clone, Copy, Default)]
pub(super) struct Detours {
    /// The places of the terminals behind. Two in one place cancel.
    pub(super) terminals: usize,
    /// The levels that can have counts by the end of the line, and those that are wanted at all.
    pub(super) reached: usize,
    pub(super) wanted: usize,
    /// Whether ends go on to a next line.
    pub(super) goes_down: bool,
}

pub(super) struct Pass<'p, A, const BY_LENGTH: bool> {
    pub(super) atlas: &'p Atlas<'p>,
    pub(super) course: &'p Course,
    pub(super) arithmetic: A,
    pub(super) line: Line,
    pub(super) detours: Detours,
    pub(super) main: Shared<'p, u64>,
    pub(super) waiting: Shared<'p, u64>,
}

impl<A: Arithmetic, const BY_LENGTH: bool> Pass<'_, A, BY_LENGTH> {
    pub(super) fn sweep(&mut self, context: &mut Context<'_>) -> Result<(), Error> {
        let (line, last_cell) = (self.line, self.course.length - 1);
        // Detours down are added with the last cell.
        let has_work =
            |cells: &Range<usize>| !line.is_idle() || BY_LENGTH && cells.end == last_cell;
        for cells in windows(0..last_cell, WINDOW).filter(has_work) {
            let outsides = line.around(cells.start, cells.end);
            // Each place that is walled up leaves about a third of the frontiers.
            let walled = last_cell - cells.len() - ends_in(outsides);
            let words = self.main.len().unbounded_shr(3 * walled as u32 / 2);
            context.share(
                1 << ends_in(outsides),
                words.saturating_mul(cells.len()) / 2,
                &|job| {
                    // The masks with the most ends take longest, so they come first.
                    let far = outsides ^ nth_subset(outsides, job);
                    for near in windows(cells.clone(), INNER_WINDOW).filter(has_work) {
                        for between in subsets(line.around(near.start, near.end) & !outsides) {
                            let (pass, outside) = (&*self, far | between);
                            Job { pass, outside }.sweep(near.clone());
                        }
                    }
                },
            )?;
        }
        Ok(())
    }

    /// The words of a mask's counts.
    #[inline(always)]
    fn words(&self, mask: usize) -> Range<usize> {
        let (slots, width) = (self.atlas.of(mask), self.arithmetic.width());
        slots.start * width..slots.end * width
    }

    /// The detours of a move from `a` to `b`, by the pieces of a mask. They have crossed between
    /// those columns an odd number of times if an odd number of their ends lie on the left.
    #[inline(always)]
    fn moving(&self, mask: usize, pair: Pair) -> usize {
        ends_in((mask ^ self.detours.terminals) & (pair.b - 1)) % 2 * pair.moves
    }

    /// For a mask of which the ends in `done` are sure to go down. Every second of those is a detour to come.
    #[inline(always)]
    fn levels(&self, mask: usize, done: usize) -> Levels<'_, A, BY_LENGTH> {
        let Detours {
            reached,
            wanted,
            goes_down,
            ..
        } = self.detours;
        let to_come = usize::from(goes_down) * (ends_in(done) / 2);
        Levels {
            each: self.arithmetic,
            grading: self
                .atlas
                .grading(if BY_LENGTH { ends_in(mask) } else { 0 }),
            live: reached.min(wanted.saturating_sub(to_come)),
        }
    }
}

/// One job has sole use of the counts of all masks that agree with its `outside`. Its methods take only such masks.
struct Job<'j, A, const BY_LENGTH: bool> {
    pass: &'j Pass<'j, A, BY_LENGTH>,
    outside: usize,
}

impl<A: Arithmetic, const BY_LENGTH: bool> Job<'_, A, BY_LENGTH> {
    /// Sweeps the cells after the first of the `window`, up to and with its end.
    fn sweep(&mut self, window: Range<usize>) {
        let (first, last) = (window.start, window.end);
        let (pass, outside) = (self.pass, self.outside);
        let (line, course) = (pass.line, pass.course);
        let inside = below(last + 1) - below(first);
        let masks = |places: usize| subsets(places & inside).map(move |mask| mask | outside);
        if first == 0 && (line.forks(0) || line.required & 1 != 0) {
            masks(line.around(0, 0)).for_each(|others| self.begin_line(others));
        }
        for cell in (first + 1..=last).filter(|_| !line.is_idle()) {
            let pair = Pair::new(line, cell, course);
            if course.counts_loops && outside == 0 {
                self.close_loop(pair);
            }
            self.sweep_cell(pair, masks(line.around(cell - 1, cell)));
        }
        if last + 1 == course.length && line.down >> last == 0 {
            masks(line.around(last, last)).for_each(|others| self.end_line(others));
        }
        if last + 1 == course.length && BY_LENGTH && pass.detours.goes_down {
            masks(line.down).for_each(|mask| self.go_down(mask));
        }
    }

    /// The counts of a mask of the main array.
    #[inline(always)]
    fn main(&mut self, mask: usize) -> &mut [u64] {
        debug_assert!(self.pass.atlas.has(mask));
        // SAFETY: no other job has this mask, and the result borrows this one.
        unsafe { self.pass.main.part(self.pass.words(mask)) }
    }

    /// The counts of two masks of the main array, and of one of the waiting array.
    #[inline(always)]
    fn counts(&mut self, low: usize, high: usize, waiting: usize) -> [&mut [u64]; 3] {
        let pass = self.pass;
        let (low, high, waiting) = (pass.words(low), pass.words(high), pass.words(waiting));
        assert!(low.end <= high.start);
        // SAFETY: as in `main`, and the two are apart. A waiting mask lacks one place of the window, so its
        // outside has moved in the same way for all jobs.
        unsafe {
            let high = pass.main.part(high);
            [pass.main.part(low), high, pass.waiting.part(waiting)]
        }
    }

    /// The first cell starts a new piece where no end comes down to it, or is left out.
    fn begin_line(&mut self, others: usize) {
        let pass = self.pass;
        if pass.atlas.has(others) {
            // SAFETY: as in `counts`.
            let waiting = unsafe { pass.waiting.part(pass.words(others >> 1)) };
            let (levels, main) = (pass.levels(others, 0), self.main(others));
            levels.live(waiting).copy_from_slice(levels.live(main));
            if pass.line.required & 1 != 0 {
                main.fill(0);
            }
        }
    }

    /// Before a cell is swept: counts the loops that close on it, and lets the cell before begin one.
    fn close_loop(&mut self, pair: Pair) {
        let arithmetic = self.pass.arithmetic;
        let [closed, both, waiting] = self.counts(0, pair.a | pair.b, 0);
        if pair.a_goes_right && pair.b_from_above {
            arithmetic.add(closed, both);
        }
        waiting.fill(0);
        waiting[0] = 1;
    }

    /// The last cell's end has no way down.
    fn end_line(&mut self, others: usize) {
        if !self.pass.atlas.has(others) {
            self.main(others | 1 << (self.pass.course.length - 1))
                .fill(0);
        }
    }

    /// Adds the detours down to the next line.
    fn go_down(&mut self, mask: usize) {
        if self.pass.atlas.has(mask) {
            let levels = self.pass.levels(mask, 0);
            levels.lengthen(levels.live(self.main(mask)), ends_in(mask) / 2);
        }
    }

    /// Applies the rules to each mask of the places other than this cell's and the one before.
    #[inline(never)]
    fn sweep_cell(&mut self, pair: Pair, masks: impl Iterator<Item = usize>) {
        for others in masks {
            if self.pass.atlas.has(others) {
                self.open_or_join(pair, others);
            } else {
                self.move_one_end(pair, others);
            }
        }
    }

    /// The rules for `[x 0]` and `[0 x]`.
    #[inline(always)]
    fn move_one_end(&mut self, pair: Pair, others: usize) {
        let (pass, Pair { a, b, .. }) = (self.pass, pair);
        let levels = pass.levels(others | a, others & (a - 1));
        // The waiting counts came from `[0 x]`.
        let (from_a, from_waiting) = (pass.moving(others | a, pair), pass.moving(others | b, pair));
        let [at_a, at_b, waiting] =
            self.counts(others | a, others | b, without_place(others, a) | a);
        if pair.is_open && !BY_LENGTH {
            let (each, width) = (levels.each, levels.each.width());
            let others = at_b
                .chunks_exact_mut(width)
                .zip(waiting.chunks_exact_mut(width));
            for (at_a, (at_b, waiting)) in at_a.chunks_exact_mut(width).zip(others) {
                each.add(at_b, at_a);
                each.trade(at_a, waiting);
            }
            return;
        }
        if pair.a_goes_right && !pair.b_is_terminal {
            levels.add(levels.live(at_b), at_a, from_a);
        }
        if !pair.a_goes_down {
            return at_a.fill(0);
        }
        let (at_a, waiting) = (levels.live(at_a), levels.live(waiting));
        let piece_joins = pair.a_forks && pair.b_from_above;
        if pair.b_is_required {
            // The end at `a` stays only where the piece's end gets to `b`.
            if !piece_joins {
                waiting.fill(0);
            }
            at_a.swap_with_slice(waiting);
            levels.lengthen(at_a, from_waiting);
        } else if piece_joins && pair.b_forks {
            levels.trade(at_a, waiting, from_waiting);
        } else if piece_joins {
            levels.add(at_a, waiting, from_waiting);
        } else if pair.b_forks {
            waiting.copy_from_slice(at_a);
        }
    }

    /// The rules for `[0 0]` and `[x y]`.
    #[inline(always)]
    fn open_or_join(&mut self, pair: Pair, others: usize) {
        let (pass, Pair { a, b, .. }) = (self.pass, pair);
        let (done, with_both) = (others & (a - 1), others | a | b);
        let (short, long) = (pass.levels(others, done), pass.levels(with_both, done));
        let links = pass.atlas.links(ends_in(others), ends_in(done));
        let [neither, both, waiting] = self.counts(others, with_both, without_place(others, a));
        let (neither, waiting) = (short.live(neither), short.live(waiting));
        if pair.is_open && !BY_LENGTH && !links.pieces.is_empty() {
            let (each, width) = (short.each, short.each.width());
            let counts = waiting
                .chunks_exact_mut(width)
                .zip(neither.chunks_exact(width));
            for (&long, (count, next)) in links.pieces.iter().zip(counts) {
                each.add(
                    each.at_mut(both, long as usize)
                        .expect("a word of the mask"),
                    count,
                );
                count.copy_from_slice(next);
            }
        } else {
            if pair.a_forks && !pair.b_is_terminal {
                let pieces = links.pieces.iter().map(|&long| long as usize).enumerate();
                short.add_by_links(long, both, waiting, pieces, pass.moving(others, pair));
            }
            if pair.b_forks {
                waiting.copy_from_slice(neither);
            }
        }
        if pair.b_is_required {
            neither.fill(0);
        }
        if pair.a_goes_right && pair.b_from_above {
            let joins = links
                .joins
                .iter()
                .map(|&[long, short]| (long as usize, short as usize));
            long.add_by_links(short, neither, both, joins, pass.moving(with_both, pair));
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
    moves: usize,
    a_goes_right: bool,
    a_goes_down: bool,
    b_from_above: bool,
    b_is_required: bool,
    b_is_terminal: bool,
    /// Whether each can start a new piece.
    a_forks: bool,
    b_forks: bool,
    /// Whether no wall or rule is in the way, so that the rules can share loops. Filling `waiting` does no harm if
    /// `b` cannot fork.
    is_open: bool,
}

impl Pair {
    #[inline(always)]
    fn new(line: Line, cell: usize, course: &Course) -> Self {
        let (a, b) = (1 << (cell - 1), 1 << cell);
        Self {
            a,
            b,
            moves: course.distance(cell - 1, cell),
            a_goes_right: line.right & a != 0,
            a_goes_down: line.down & a != 0,
            b_from_above: line.above() & b != 0,
            b_is_terminal: line.terminals() & b != 0,
            b_is_required: line.required & b != 0,
            a_forks: line.forks(cell - 1),
            b_forks: line.forks(cell),
            is_open: line.forks(cell - 1) && line.up & !(line.terminals() | line.required) & b != 0,
        }
    }
}
