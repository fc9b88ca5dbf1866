//! Runs a puzzle's spec in the hashed sweep.

use core::hint::black_box;

use crate::Error;
use crate::count::plan::order::Plan;
use crate::count::spec::frontier::Frontier;
use crate::count::spec::puzzle::PuzzleStep;
use crate::count::spec::words::Words;
use crate::count::stop::Stop;
use crate::count::sweep::hashed;
use crate::count::sweep::stepper::{Old, Stepper};
use crate::count::sweep::table::{Collector, Table};
use crate::count::tally::{Link, Tally};
use crate::count::workspace::Workspace;
use crate::problem::Region;
use crate::problem::puzzle::Puzzle;

/// A tally's `pass_on` at the current stop.
type PassOn<'t> = &'t mut dyn FnMut(&[u32], &mut [u32], Link);

struct Steps<'p, 'm, 'w> {
    step: PuzzleStep<'p, 'm, 'w>,
    places: usize,
}

pub(super) fn sweep<'w, T: Tally<'w>>(
    puzzle: &Puzzle<'_>,
    plan: &Plan<'_>,
    tally: &mut T,
    work: Workspace<'w, '_>,
) -> Result<Table<'w>, Error> {
    hashed::sweep_by(plan, tally, work, |places, bytes| {
        let (task, size) = ((&plan.region, plan.measure), (plan.estimate.width, places));
        let step = PuzzleStep::new(puzzle, task, size, bytes)?;
        Ok(Steps { step, places })
    })
}

impl Stepper for Steps<'_, '_, '_> {
    fn key_words(&self) -> usize {
        self.step.key_words()
    }

    /// For a new key.
    fn scratch_words(&self) -> usize {
        self.key_words()
    }

    fn move_to(&mut self, stop: &Stop, region: &Region<'_>) -> bool {
        self.step.move_to(stop, region)
    }

    fn fan(&self) -> usize {
        self.step.fan()
    }

    fn collect<'w, T: Tally<'w>>(
        &self,
        old: Old<'_>,
        stop: &Stop,
        new: (&mut Collector<'_>, &mut [u32]),
        tally: &mut T,
    ) -> Option<()> {
        let pass_on =
            &mut |from: &[u32], into: &mut [u32], link| tally.pass_on(from, into, stop, link);
        match self.places {
            1 | 2 if cfg!(roomy) => self.collect_as::<u64>(old, stop, new, pass_on),
            _ => self.collect_as::<Words>(old, stop, new, pass_on),
        }
    }
}

impl Steps<'_, '_, '_> {
    /// One copy of this serves every tally.
    #[inline(never)]
    fn collect_as<F: Frontier>(
        &self,
        old: Old<'_>,
        stop: &Stop,
        (new, new_key): (&mut Collector<'_>, &mut [u32]),
        pass_on: PassOn<'_>,
    ) -> Option<()> {
        for (source, record) in (old.first..).zip(old.words.chunks_exact(old.size)) {
            let (key, value) = record.split_at(old.key);
            // What is worked out of the step ahead of the loop would only fill a small core's stack.
            let step = if cfg!(roomy) {
                &self.step
            } else {
                black_box(&self.step)
            };
            step.successors::<F>(stop, (key, new_key), &mut |key, taken| {
                let (target, into) = new.find_or_add(key)?;
                pass_on(
                    value,
                    into,
                    Link {
                        source,
                        target,
                        taken,
                    },
                );
                Some(())
            })?;
        }
        Some(())
    }
}
