//! A whole sweep, kept so that any path can be read off it by its number.
//!
//! Each stop is a *layer*. For each frontier before it, the layer has the *arcs* to the frontiers
//! that it becomes, and the number of ways to finish a path from it. The sweep writes the arcs, and
//! a pass back over the layers adds up the numbers. A path is then one arc of each layer.
//!
//! A diagram grows from the end of its words, so a place in it is told by its *depth*:
//!
//! ```text
//! | the sweep's table ->     <- numbers | arcs, layer | ... | arcs, layer |
//! ```

use core::mem;

use super::{Link, Spread, Tally};
use crate::Error;
use crate::count::meter::Meter;
use crate::count::number::{Count, Natural, add_limbs, add_products};
use crate::count::stop::{ENDS_HERE, Stop};
use crate::problem::Ways;
use crate::workspace::{take, take_last};

/// An arc is the next frontier's number above a *note* of so many bits: the moves that it makes, and
/// perhaps the ends of the path on its cell.
pub(crate) const WITH_WAYS: u32 = 4;
pub(crate) const WITH_ENDS: u32 = 6;
const NO_ARC: u32 = u32::MAX;
const LAYER_WORDS: usize = 7;

#[derive(Clone, Copy)]
struct Layer {
    /// Of its first word. That is not stored.
    depth: usize,
    at: usize,
    /// The last layer has no stop and no fan. Its one frontier is that of the finished paths.
    spread: Spread,
    /// The arcs of the layer before.
    arcs_before: usize,
    /// The depth of the numbers, and the limbs of each.
    numbers: usize,
    limbs: usize,
}

impl Layer {
    fn read(words: &[u32], depth: usize) -> Self {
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

    fn next(&self, words: &[u32]) -> Self {
        Self::read(words, self.depth + self.arcs() + LAYER_WORDS)
    }

    /// The arcs of a frontier, among `words` that end where the diagram does.
    fn arcs_of<'w>(
        &self,
        words: &'w [u32],
        frontier: usize,
    ) -> impl Iterator<Item = u32> + use<'w> {
        let first = words.len() - self.depth - self.arcs() + frontier * self.spread.fan;
        let arcs = words[first..][..self.spread.fan].iter().copied();
        arcs.take_while(|&arc| arc != NO_ARC)
    }

    fn number_of<'w>(&self, words: &'w [u32], frontier: u32) -> &'w [u32] {
        &words[words.len() - self.numbers + frontier as usize * self.limbs..][..self.limbs]
    }

    /// Writes this layer's numbers on top of the next one's, and tells whether they fit its limbs.
    fn add_up<const NOTE: u32>(&mut self, next: &Self, words: &mut [u32]) -> Result<bool, Error> {
        let (free, done) = words.split_at_mut(words.len() - next.numbers);
        let size = self.spread.frontiers.saturating_mul(self.limbs);
        let numbers = take_last(&mut &mut *free, size)?;
        self.numbers = next.numbers + size;
        numbers.fill(0);
        for (frontier, number) in numbers.chunks_exact_mut(self.limbs).enumerate() {
            for arc in self.arcs_of(done, frontier) {
                if add_limbs(number, next.number_of(done, arc >> NOTE)) {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}

/// Writes the layers and their arcs, and keeps nothing in the table.
#[derive(Default)]
pub(crate) struct Arcs<'w, const NOTE: u32> {
    /// The words of the layers so far.
    size: usize,
    /// Those of the current layer.
    arcs: &'w mut [u32],
    fan: usize,
}

impl<'w, const NOTE: u32> Arcs<'w, NOTE> {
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
        if spread.frontiers > (NO_ARC >> NOTE) as usize / spread.fan.max(1) {
            return Err(Error::WorkspaceTooSmall);
        }
        layer.write(take_last(free, LAYER_WORDS)?);
        (self.arcs, self.fan) = (take_last(free, layer.arcs())?, spread.fan);
        self.arcs.fill(NO_ARC);
        self.size += LAYER_WORDS + layer.arcs();
        Ok(())
    }

    /// Adds the last layer, for so many `finished` frontiers. Gives the words of all the layers.
    pub(crate) fn end(mut self, finished: usize, mut free: &'w mut [u32]) -> Result<usize, Error> {
        let spread = Spread {
            frontiers: finished,
            fan: 0,
        };
        self.push(0, spread, &mut free)?;
        Ok(self.size)
    }
}

impl<'w, const NOTE: u32> Tally<'w> for Arcs<'w, NOTE> {
    const NEEDS_EVERY_STOP: bool = NOTE == WITH_ENDS;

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
        let ends = if NOTE == WITH_ENDS {
            link.taken & !(ENDS_HERE - 1)
        } else {
            0
        };
        let free = arcs.find(|arc| **arc == NO_ARC);
        *free.expect("the fan holds every successor") =
            (link.target as u32) << NOTE | u32::from(stop.ways_of(link.taken) | ends);
    }
}

/// The diagram at the end of some words.
pub(crate) struct Diagram<'w, const NOTE: u32> {
    words: &'w [u32],
    first: Layer,
}

impl<'w, const NOTE: u32> Diagram<'w, NOTE> {
    /// Gives numbers to the layers that have `size` words.
    pub(crate) fn complete(
        words: &'w mut [u32],
        size: usize,
        meter: &mut Meter<'_>,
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
            meter.report()?;
            let before = Layer::read(words, layer.depth - LAYER_WORDS - layer.arcs_before);
            let next = mem::replace(&mut layer, before);
            layer.limbs = next.limbs;
            while !layer.add_up::<NOTE>(&next, words)? {
                layer.limbs += 1;
            }
        }
    }

    pub(crate) fn open(words: &'w [u32]) -> Self {
        let first = Layer::read(words, LAYER_WORDS);
        Self { words, first }
    }

    /// The words that it takes.
    pub(crate) fn size(&self) -> usize {
        self.first.numbers
    }

    /// The number of paths.
    pub(crate) fn count(&self) -> Count<'w> {
        Count::new(self.first.number_of(self.words, 0))
    }

    /// Gives `on_arcs` each stop, each note of its arcs, and the number of paths that take those.
    pub(crate) fn weigh(
        &self,
        mut free: &mut [u32],
        meter: &mut Meter<'_>,
        on_arcs: &mut dyn FnMut(usize, u8, Count<'_>),
    ) -> Result<(), Error> {
        // Only the frontiers that lead to a path are reached, so no number is above the count.
        let (words, limbs) = (self.words, self.count().limbs().len() + 1);
        let sums = take(&mut free, limbs << NOTE)?;
        let (mut before, mut after) = free.split_at_mut(free.len() / 2);
        take(&mut &mut *before, limbs)?.fill(0);
        before[0] = 1;
        let mut layer = self.first;
        while layer.spread.fan > 0 {
            meter.report()?;
            let next = layer.next(words);
            take(
                &mut &mut *after,
                next.spread.frontiers.saturating_mul(limbs),
            )?
            .fill(0);
            sums.fill(0);
            for (frontier, ways) in before
                .chunks_exact(limbs)
                .take(layer.spread.frontiers)
                .enumerate()
            {
                let ways = Count::new(ways);
                for arc in layer
                    .arcs_of(words, frontier)
                    .take_while(|_| !ways.is_zero())
                {
                    let (target, note) = (arc >> NOTE, (arc % (1 << NOTE)) as usize);
                    let onward = Count::new(next.number_of(words, target));
                    if !onward.is_zero() {
                        add_limbs(&mut after[target as usize * limbs..][..limbs], ways.limbs());
                    }
                    if note != 0 {
                        add_products(&mut sums[note * limbs..][..limbs], ways, onward);
                    }
                }
            }
            for (note, sum) in sums.chunks_exact(limbs).map(Count::new).enumerate() {
                if !sum.is_zero() {
                    on_arcs(layer.at, note as u8, sum);
                }
            }
            (layer, before, after) = (next, after, before);
        }
        Ok(())
    }

    /// Gives `draw` each stop of the path with this `number`, which is below the count, and the
    /// moves ahead that the path makes there.
    pub(crate) fn read(&self, number: &mut Natural<'_>, mut draw: impl FnMut(usize, Ways)) {
        let (words, mut layer, mut frontier) = (self.words, self.first, 0);
        while layer.spread.fan > 0 {
            let next = layer.next(words);
            let paths = |arc: u32| Count::new(next.number_of(words, arc >> NOTE));
            let mut arcs = layer.arcs_of(words, frontier);
            let arc = arcs.find(|&arc| !number.try_subtract(paths(arc)));
            let arc = arc.expect("the number is below the count");
            draw(layer.at, Ways::from_bits(arc as u8));
            (layer, frontier) = (next, (arc >> NOTE) as usize);
        }
    }
}
