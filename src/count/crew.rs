//! Hands jobs to the caller's threads, where that is worth the wait for them.

use core::ops::Range;
use core::sync::atomic::{AtomicBool, Ordering};

use super::threads::Threads;

/// A question does this much work, in nanoseconds, before it asks for threads. Smaller tasks are never shared.
const SMALL_QUESTION: usize = if cfg!(test) { 0 } else { 2_000_000 };
const SMALL_TASK: usize = if cfg!(test) { 0 } else { 30_000 };
/// The work in one round of jobs, and the least and the most jobs in a round. Progress is reported between rounds.
const A_ROUND: usize = 100_000_000;
const FEWEST_JOBS: usize = 64;
const MOST_JOBS: usize = 2048;

#[derive(Default)]
pub(crate) struct Crew<'t> {
    threads: Option<&'t dyn Threads>,
    /// The work that has been offered so far.
    work: usize,
}

impl<'t> Crew<'t> {
    pub(crate) fn new(threads: Option<&'t dyn Threads>) -> Self {
        Self { threads, work: 0 }
    }

    /// How many of the `jobs` of a task to run in one round. `None` if they are to stay on this thread.
    pub(crate) fn round_for(&mut self, jobs: usize, nanoseconds: usize) -> Option<usize> {
        self.work = self.work.saturating_add(nanoseconds);
        let is_worth_it = self.work > SMALL_QUESTION && nanoseconds > SMALL_TASK && jobs > 1;
        self.threads.filter(|_| is_worth_it)?;
        let rounds = nanoseconds.div_ceil(A_ROUND);
        Some(jobs.div_ceil(rounds).clamp(FEWEST_JOBS, MOST_JOBS))
    }

    /// Runs each job of a round exactly once. Memory safety rests on that, and not on the caller's threads:
    /// a job that they repeat is ignored, and one that they leave out is run here.
    pub(crate) fn run(&self, round: Range<usize>, job: &(dyn Fn(usize) + Sync)) {
        let begun = &[const { AtomicBool::new(false) }; MOST_JOBS][..round.len()];
        let once = |index: usize| {
            let claim = |flag: &AtomicBool| !flag.swap(true, Ordering::Relaxed);
            if begun.get(index).is_some_and(claim) {
                job(round.start + index);
            }
        };
        if let Some(threads) = self.threads {
            threads.run(begun.len(), &once);
        }
        let is_left_out = |&index: &usize| !begun[index].load(Ordering::Relaxed);
        (0..begun.len()).filter(is_left_out).for_each(once);
    }
}
