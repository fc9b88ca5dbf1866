//! Work that is cut into jobs, which run in any order, and on the caller's threads if there are any.
//!
//! Each task comes with a guess at its `nanoseconds` on one thread.

#![allow(unsafe_code)]

use core::ops::Range;

use super::context::Context;
use crate::Error;
use crate::workspace::Shared;

impl Context<'_> {
    /// Calls `job` once with each number below `jobs`, and reports progress in between.
    pub(crate) fn share(
        &mut self,
        jobs: usize,
        nanoseconds: usize,
        job: &(dyn Fn(usize) + Sync),
    ) -> Result<(), Error> {
        let round = self.crew.round_for(jobs, nanoseconds);
        for first in (0..jobs).step_by(round.unwrap_or(1)) {
            self.report()?;
            match round {
                Some(round) => self.crew.run(first..jobs.min(first + round), job),
                None => job(first),
            }
        }
        Ok(())
    }

    /// Cuts `items` into chunks of this `size`, and calls `job` with the number and the items of each.
    pub(crate) fn share_chunks<T: Send>(
        &mut self,
        items: &mut [T],
        size: usize,
        nanoseconds: usize,
        job: impl Fn(usize, &mut [T]) + Sync,
    ) -> Result<(), Error> {
        let (length, items) = (items.len(), Shared::new(items));
        self.share(length.div_ceil(size), nanoseconds, &|index| {
            // SAFETY: chunks do not overlap, and each job runs once.
            job(index, unsafe {
                items.part(index * size..length.min((index + 1) * size))
            });
        })
    }

    /// The same for the `parts`, which must be in rising order.
    pub(crate) fn share_parts<T: Send>(
        &mut self,
        items: &mut [T],
        parts: &[Range<usize>],
        nanoseconds: usize,
        job: impl Fn(usize, &mut [T]) + Sync,
    ) -> Result<(), Error> {
        assert!(
            parts
                .iter()
                .flat_map(|part| [part.start, part.end])
                .is_sorted()
        );
        let items = Shared::new(items);
        self.share(parts.len(), nanoseconds, &|index| {
            // SAFETY: as just asserted, the parts do not overlap. Each job runs once.
            job(index, unsafe { items.part(parts[index].clone()) });
        })
    }
}
