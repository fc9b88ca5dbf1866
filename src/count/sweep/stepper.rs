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

    /// Whether a key begins with a frontier, and the same places away from a stop carry an end afterwards.
    fn keeps_other_places(&self) -> bool {
        true
    }

    /// Moves on to the next stop. False if that changes no key.
    fn move_to(&mut self, stop: &Stop, region: &Region<'_>) -> bool;

    /// The most keys that one can become.
    fn fan(&self) -> usize;

    /// Passes the values of `old` records on to the records that they become. None if `new` is full.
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
