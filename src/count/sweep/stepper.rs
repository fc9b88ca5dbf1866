//! What the hashed sweep asks of the specs.

use super::table::Collector;
use crate::count::stop::Stop;
use crate::count::tally::Tally;
use crate::problem::Region;

/// The specs of one sweep, as the engine calls them.
pub(crate) trait Stepper: Sync {
    fn key_words(&self) -> usize;

    /// The words that each call of `collect` is to have for itself.
    fn scratch_words(&self) -> usize {
        0
    }

    /// Whether each key begins with a frontier, and a stop never changes which other places carry an end. Shards
    /// need that.
    fn keeps_other_places(&self) -> bool {
        true
    }

    /// Moves on to the next stop. Returns false if that changes no key.
    fn move_to(&mut self, stop: &Stop, region: &Region<'_>) -> bool;

    /// The most keys that one can become.
    fn fan(&self) -> usize;

    /// Adds the value of each of the `old` records to the records that it becomes. Returns `None` if `new` is full.
    fn collect<'w, T: Tally<'w>>(
        &self,
        old: Old<'_>,
        stop: &Stop,
        new: &mut Collector<'_>,
        scratch: &mut [u32],
        tally: &mut T,
    ) -> Option<()>;
}

/// Some of the records before a stop, from the number `first` on.
pub(crate) struct Old<'o> {
    pub(crate) words: &'o [u32],
    pub(crate) first: usize,
    /// The words of a key, and of a whole record.
    pub(crate) key: usize,
    pub(crate) size: usize,
}
