//! A whole sweep, kept so that paths can be read off it.
//!
//! Each stop is a *layer*. For each frontier before it, the layer has the *arcs* to the frontiers
//! that it becomes. A path is one arc of each layer. The sweep writes the arcs, and a pass back over the
//! layers can then give each frontier a *number*, such as that of the ways to finish a path from it.
//!
//! A diagram grows from the end of its words, so a place in it is told by its *depth*:
//!
//! ```text
//! | the sweep's table ->     <- numbers | arcs, layer | ... | arcs, layer |
//! ```

use core::mem;

use super::{Link, Spread, Tally};
use crate::Error;
use crate::count::context::Context;
use crate::count::stop::{ENDS_HERE, Stop};
use crate::workspace::take_last;

/// An arc is the next frontier's number above a *note* of this many bits: the moves that it makes, and
/// perhaps the ends of the path on its cell.
pub(crate) const WITH_WAYS: u32 = 4;
pub(crate) const WITH_ENDS: u32 = 6;
const NO_ARC: u32 = u32::MAX;
const LAYER_WORDS: usize = 7;

#[derive(Clone, Copy)]
pub(crate) struct Layer {
    /// The depth of the layer's first word. It is not stored in the diagram.
    pub(crate) depth: usize,
    pub(crate) at: usize,
    /// The last layer has no stop and no fan. Its one frontier is that of the finished paths.
    pub(crate) spread: Spread,
    /// The arcs of the layer before.
    arcs_before: usize,
    /// The depth of the numbers, and the limbs of each.
    numbers: usize,
    limbs: usize,
}

/// A number for each frontier, which a backward pass over a diagram works out. The frontier of the finished paths
/// has 1.
pub(crate) trait Numbering {
    /// Moves on to the layer of the stop at a cell.
    fn move_to(&mut self, _at: usize) {}

    /// Sets `number`, which begins as zeros, from each arc's note and the number of its target. Returns false if
    /// the result needs more words.
    fn set<'n>(
        &self,
        number: &mut [u32],
        onward: impl Iterator<Item = (u8, &'n [u32])> + Clone,
    ) -> bool;
}

impl Layer {
    pub(crate) fn first(words: &[u32]) -> Self {
        Self::read(words, LAYER_WORDS)
    }

    /// The layers of the diagram at the end of `words`, in the order of the sweep.
    pub(crate) fn all(words: &[u32]) -> impl Iterator<Item = Self> {
        core::iter::successors(Some(Self::first(words)), |layer| layer.next(words))
    }

    pub(crate) fn read(words: &[u32], depth: usize) -> Self {
        let word = |index: usize| words[words.len() - depth + index] as usize;
        Self {
            depth,
            at: word(0),
            spread: Spread {
                frontiers: word(1),
                fan: word(2),
            },
            arcs_before: word(3),
            limbs: word(4),
            numbers: (word(5) as u64 | (word(6) as u64) << u32::BITS) as usize,
        }
    }

    fn write(&self, words: &mut [u32]) {
        let Spread { frontiers, fan } = self.spread;
        let high = (self.numbers as u64 >> u32::BITS) as usize;
        let fields = [
            self.at,
            frontiers,
            fan,
            self.arcs_before,
            self.limbs,
            self.numbers,
            high,
        ];
        for (word, field) in words.iter_mut().zip(fields) {
            *word = field as u32;
        }
    }

    fn arcs(&self) -> usize {
        self.spread.frontiers * self.spread.fan
    }

    pub(crate) fn next(&self, words: &[u32]) -> Option<Self> {
        (self.spread.fan > 0).then(|| Self::read(words, self.depth + self.arcs() + LAYER_WORDS))
    }

    /// The target and the note of each arc of a frontier, among `words` that end where the diagram does.
    pub(crate) fn arcs_of<'w, const NOTE: u32>(
        &self,
        words: &'w [u32],
        frontier: usize,
    ) -> impl Iterator<Item = (usize, u8)> + Clone + use<'w, NOTE> {
        let first = words.len() - self.depth - self.arcs() + frontier * self.spread.fan;
        let arcs = words[first..][..self.spread.fan].iter();
        arcs.map_while(|&arc| {
            (arc != NO_ARC).then_some(((arc >> NOTE) as usize, (arc % (1 << NOTE)) as u8))
        })
    }

    pub(crate) fn number_of<'w>(&self, words: &'w [u32], frontier: usize) -> &'w [u32] {
        &words[words.len() - self.numbers + frontier * self.limbs..][..self.limbs]
    }

    /// Writes this layer's numbers on top of the next one's, and returns whether they fit its limbs.
    fn number<const NOTE: u32>(
        &mut self,
        next: &Self,
        numbering: &impl Numbering,
        words: &mut [u32],
    ) -> Result<bool, Error> {
        let (free, done) = words.split_at_mut(words.len() - next.numbers);
        let size = self.spread.frontiers.saturating_mul(self.limbs);
        let numbers = take_last(&mut &mut *free, size)?;
        self.numbers = next.numbers + size;
        numbers.fill(0);
        Ok(numbers
            .chunks_exact_mut(self.limbs)
            .enumerate()
            .all(|(frontier, number)| {
                let arcs = self.arcs_of::<NOTE>(done, frontier);
                numbering.set(
                    number,
                    arcs.map(|(target, note)| (note, next.number_of(done, target))),
                )
            }))
    }
}

/// Writes the layers and their arcs, and keeps nothing in the table.
pub(crate) struct Arcs<'w> {
    /// `WITH_WAYS` or `WITH_ENDS`.
    note_bits: u32,
    /// The words of the layers so far.
    size: usize,
    /// The arcs of the current layer.
    arcs: &'w mut [u32],
    fan: usize,
}

impl<'w> Arcs<'w> {
    #[inline(always)]
    pub(crate) fn new(note_bits: u32) -> Self {
        Self {
            note_bits,
            size: 0,
            arcs: &mut [],
            fan: 0,
        }
    }

    fn push(&mut self, at: usize, spread: Spread, free: &mut &'w mut [u32]) -> Result<(), Error> {
        let layer = Layer {
            depth: 0,
            at,
            spread,
            arcs_before: self.arcs.len(),
            numbers: 0,
            limbs: 1,
        };
        // Each frontier of the next layer needs a number that fits an arc.
        if spread.frontiers > (NO_ARC >> self.note_bits) as usize / spread.fan.max(1) {
            return Err(Error::WorkspaceTooSmall);
        }
        layer.write(take_last(free, LAYER_WORDS)?);
        self.arcs = take_last(free, layer.arcs())?;
        self.fan = spread.fan;
        self.arcs.fill(NO_ARC);
        self.size += LAYER_WORDS + layer.arcs();
        Ok(())
    }

    /// Adds the last layer, for this many `finished` frontiers. Returns the words of all the layers.
    pub(crate) fn end(mut self, finished: usize, mut free: &'w mut [u32]) -> Result<usize, Error> {
        let spread = Spread {
            frontiers: finished,
            fan: 0,
        };
        self.push(0, spread, &mut free)?;
        Ok(self.size)
    }
}

impl<'w> Tally<'w> for Arcs<'w> {
    #[inline(always)]
    fn needs_every_stop(&self) -> bool {
        self.note_bits == WITH_ENDS
    }

    fn move_to(
        &mut self,
        stop: &Stop,
        spread: Spread,
        free: &mut &'w mut [u32],
    ) -> Result<(), Error> {
        self.push(stop.at(), spread, free)
    }

    #[inline(always)]
    fn words(&self) -> usize {
        0
    }

    #[inline(always)]
    fn pass_on(&mut self, _: &[u32], _: &mut [u32], stop: &Stop, link: Link) {
        let mut arcs = self.arcs[link.source * self.fan..][..self.fan].iter_mut();
        let ends = if self.note_bits == WITH_ENDS {
            link.taken & !(ENDS_HERE - 1)
        } else {
            0
        };
        let free = arcs.find(|arc| **arc == NO_ARC);
        *free.expect("the fan holds every successor") =
            (link.target as u32) << self.note_bits | u32::from(stop.ways_of(link.taken) | ends);
    }
}

/// The diagram at the end of some words.
pub(crate) struct Diagram<'w, const NOTE: u32> {
    pub(crate) words: &'w [u32],
    pub(crate) first: Layer,
}

impl<'w, const NOTE: u32> Diagram<'w, NOTE> {
    /// Gives numbers to the layers that have `size` words.
    pub(crate) fn complete(
        words: &'w mut [u32],
        size: usize,
        mut numbering: impl Numbering,
        context: &mut Context<'_>,
    ) -> Result<Self, Error> {
        let mut layer = Layer::read(words, size);
        layer.numbers = layer.depth + 1;
        take_last(&mut &mut *words, layer.numbers)?[0] = 1;
        loop {
            let first_word = words.len() - layer.depth;
            layer.write(&mut words[first_word..]);
            if layer.depth == LAYER_WORDS {
                return Ok(Self::open(words));
            }
            context.report()?;
            let before = Layer::read(words, layer.depth - LAYER_WORDS - layer.arcs_before);
            let next = mem::replace(&mut layer, before);
            layer.limbs = next.limbs;
            numbering.move_to(layer.at);
            while !layer.number::<NOTE>(&next, &numbering, words)? {
                layer.limbs += 1;
            }
        }
    }

    pub(crate) fn open(words: &'w [u32]) -> Self {
        let first = Layer::first(words);
        Self { words, first }
    }

    /// The words that it takes.
    pub(crate) fn size(&self) -> usize {
        self.first.numbers
    }

    /// The number of the only frontier before the first stop.
    pub(crate) fn first_number(&self) -> &'w [u32] {
        self.first.number_of(self.words, 0)
    }
}
