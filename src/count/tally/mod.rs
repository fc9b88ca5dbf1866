//! What a hashed sweep keeps for each frontier: one [`Tally`] in each file.

pub(crate) mod any;
pub(crate) mod diagram;
pub(crate) mod longest;
pub(crate) mod sums;

use super::stop::{Stop, Taken};
use crate::Error;

/// How one record becomes another.
#[derive(Clone, Copy)]
pub(crate) struct Link {
    /// The numbers of the old record and of the new.
    pub(crate) source: usize,
    pub(crate) target: usize,
    pub(crate) taken: Taken,
}

/// The frontiers before a stop, and the most that each can become.
#[derive(Clone, Copy)]
pub(crate) struct Spread {
    pub(crate) frontiers: usize,
    pub(crate) fan: usize,
}

/// A value of a few words for each frontier. Before the first cell it is the single word 1.
pub(crate) trait Tally<'w>: Sized + Sync {
    /// Whether `move_to` must be called also for a stop that changes no frontier.
    #[inline(always)]
    fn needs_every_stop(&self) -> bool {
        false
    }

    /// Moves on to the next stop. It may take words from the end of those that the table is in.
    fn move_to(&mut self, _: &Stop, _: Spread, _: &mut &'w mut [u32]) -> Result<(), Error> {
        Ok(())
    }

    /// The words of a value after the current cell.
    fn words(&self) -> usize;

    /// Folds the value of a frontier into that of one that it becomes. `into` starts as zeros.
    fn pass_on(&mut self, from: &[u32], into: &mut [u32], stop: &Stop, link: Link);

    /// Whether a value has overflowed. The values are then wider, and the stop must be swept again.
    fn has_grown(&mut self) -> bool {
        false
    }

    /// A tally for one shard of the table. `None` if this one depends on the records' numbers, which shards change.
    fn copy(&self) -> Option<Self> {
        None
    }

    /// Widens the values to match a shard that overflowed.
    fn grow(&mut self) {}
}
