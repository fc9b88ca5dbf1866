//! The two loops that fill a distance map: a wave of the flood, and cutting the flood back.
//!
//! Each is compiled for both widths of word, and touches nothing but the words.

use core::ops::Range;

use super::levels::{Entry, Stack};
use super::words::Width;
use crate::Move;
use crate::problem::Ways;

/// Cells that are all due at one level, and the stack for those one move further.
pub(super) struct Wave {
    pub(super) due: Stack,
    pub(super) beyond: Stack,
    pub(super) level: usize,
    pub(super) columns: usize,
    pub(super) backward: Ways,
}

impl Wave {
    /// Settles at most so many of its cells, and gives the steps that are left.
    #[inline(never)]
    pub(super) fn run<W: Width>(&mut self, words: &mut [W], mut steps: usize) -> usize {
        let (mut due, mut beyond, cells) = (self.due, self.beyond, words.len());
        while let Some(word) = words.get_mut(due.top)
            && steps > 0
        {
            let (at, entry) = (due.top, Entry::of(*word));
            *word = W::cut(entry.far().with_level(self.level).word());
            due.pop(entry, cells);
            steps -= 1;

            let ways = entry.ways() & self.backward;
            macro_rules! reach {
                ($direction:ident, $next:expr) => {
                    if ways.has(Move::$direction)
                        && let Some(word) = words.get_mut($next)
                        && Entry::of(*word).is_far()
                    {
                        *word = W::cut(beyond.push($next, Entry::of(*word), cells).word());
                    }
                };
            }
            reach!(Down, at + self.columns);
            reach!(Left, at - 1);
            reach!(Right, at + 1);
            reach!(Up, at - self.columns);
        }
        (self.due, self.beyond) = (due, beyond);
        steps
    }
}

/// Within a `range` of cells, puts those at `level` on the `rim`, and makes all beyond it far. A level
/// of `None` lies before the goals.
#[inline(never)]
pub(super) fn cut_back<W: Width>(
    words: &mut [W],
    range: Range<usize>,
    level: Option<usize>,
    rim: &mut Stack,
) {
    let least = level.map_or(0, |level| Entry::of(0u32).with_level(level).word());
    let (cells, first) = (words.len(), range.start);
    for (at, word) in words[range].iter_mut().enumerate() {
        if let Some(over) = (*word).into().checked_sub(least) {
            let mut entry = Entry::of(over).far();
            if Entry::of(over).is_far() && least != 0 {
                entry = rim.push(first + at, entry, cells);
            }
            *word = W::cut(entry.word());
        }
    }
}
