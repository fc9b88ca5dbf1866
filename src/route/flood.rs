//! The two loops that fill a distance map: the flood, and cutting it back.
//!
//! Each is compiled for both widths of word. What they keep is in `Cell`s, which a compiler must leave
//! in memory: with the seven registers of a Cortex-M0 that is quicker than shuffling it through them.

use core::cell::Cell;

use super::levels::{Entry, Stack};
use super::words::Width;
use crate::Move;
use crate::problem::Ways;

/// A wave of cells that are all due at one level, and the stack for those one move further.
#[repr(C)]
pub(super) struct Flood {
    pub(super) backward: Ways,
    pub(super) due: Cell<Stack>,
    pub(super) beyond: Cell<Stack>,
    /// An entry with the level of the wave.
    pub(super) settled: Cell<Entry>,
    /// The cells that it may yet settle.
    pub(super) steps: Cell<usize>,
    pub(super) robot: usize,
    pub(super) columns: usize,
}

#[inline(always)]
fn entry_in<W: Width>(word: &Cell<W>) -> Entry {
    Entry::of(word.get())
}

#[inline(always)]
fn push<W: Width>(stack: &Cell<Stack>, at: usize, word: &Cell<W>, far: Entry, cells: usize) {
    let mut pushed = stack.get();
    word.set(W::cut(pushed.push(at, far, cells).word()));
    stack.set(pushed);
}

impl Flood {
    /// Goes on until a wave has settled the robot's cell, the next has no cell, or no step is left.
    #[inline(never)]
    pub(super) fn run<W: Width>(&self, words: &[Cell<W>]) {
        let cells = words.len();
        loop {
            let at = self.due.get().top;
            let Some(word) = words.get(at) else {
                let is_wanted = words
                    .get(self.robot)
                    .is_some_and(|word| entry_in(word).level() >= cells);
                if !is_wanted || self.beyond.get().is_empty(cells) {
                    return;
                }
                self.due.set(self.beyond.replace(Stack::empty(cells)));
                self.settled
                    .set(Entry::FAR.with_level(self.settled.get().level() + 1));
                continue;
            };
            match self.steps.get().checked_sub(1) {
                Some(left) => self.steps.set(left),
                None => return,
            }
            let entry = entry_in(word);
            self.due.set(Stack::below(entry, cells));
            word.set(W::cut(entry.far().with_level_of(self.settled.get()).word()));

            let ways = entry.ways() & self.backward;
            macro_rules! reach {
                ($direction:ident, $next:expr) => {
                    if ways.has(Move::$direction)
                        && let Some(word) = words.get($next)
                        && entry_in(word).is_far()
                    {
                        push(&self.beyond, $next, word, entry_in(word), cells);
                    }
                };
            }
            reach!(Left, at - 1);
            reach!(Right, at + 1);
            reach!(Down, at + self.columns);
            reach!(Up, at - self.columns);
        }
    }
}

/// Cuts the flood back to a `level`. The `words` are those of the cells from `first` on. Each cell at that level
/// goes on the `rim`, and each cell beyond it becomes far. `None` makes all of them far.
#[inline(always)]
pub(super) fn cut_back<W: Width>(
    words: &mut [W],
    first: usize,
    level: Option<usize>,
    rim: &mut Stack,
    cells: usize,
) {
    match level {
        None => clear(words),
        Some(level) => {
            let (least, rim) = (Entry::FAR.with_level(level).word(), Cell::from_mut(rim));
            let words = Cell::from_mut(words).as_slice_of_cells();
            clear_beyond(
                words,
                least,
                #[inline(never)]
                |index| {
                    push(
                        rim,
                        first + index,
                        &words[index],
                        entry_in(&words[index]),
                        cells,
                    )
                },
            );
        }
    }
}

#[inline(never)]
fn clear<W: Width>(words: &mut [W]) {
    for word in words {
        *word = W::cut(Entry::of(*word).far().word());
    }
}

/// Makes each cell far whose word is `least` or more, and calls `at_level` for those that had exactly that level.
#[inline(never)]
fn clear_beyond<W: Width>(words: &[Cell<W>], least: u32, at_level: impl Fn(usize)) {
    let mut rest = words.iter();
    while let Some(word) = rest.next() {
        if let Some(over) = word.get().into().checked_sub(least) {
            word.set(W::cut(Entry::of(over).far().word()));
            if Entry::of(over).is_far() {
                at_level(words.len() - rest.len() - 1);
            }
        }
    }
}
