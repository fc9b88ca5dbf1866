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
use crate::count::tally::any::AnyTally;
use crate::count::tally::{Link, Tally};
use crate::count::workspace::Workspace;
use crate::problem::Region;
use crate::problem::puzzle::Puzzle;

struct Steps<'p, 'm, 'w> {
    step: PuzzleStep<'p, 'm, 'w>,
    places: usize,
}

pub(crate) fn sweep<'w>(
    puzzle: &Puzzle<'_>,
    plan: &Plan<'_>,
    tally: &mut AnyTally<'_, 'w>,
    work: Workspace<'w, '_>,
) -> Result<Table<'w>, Error> {
    hashed::sweep_by(plan, tally, work, |places, bytes| {
        let step = PuzzleStep::new(
            puzzle,
            &plan.region,
            plan.measure,
            plan.estimate.width,
            bytes,
        )?;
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
        new: &mut Collector<'_>,
        new_key: &mut [u32],
        tally: &mut T,
    ) -> Option<()> {
        match self.places {
            1 | 2 if cfg!(roomy) => self.collect_as::<u64, T>(old, stop, new, new_key, tally),
            _ => self.collect_as::<Words, T>(old, stop, new, new_key, tally),
        }
    }
}

impl Steps<'_, '_, '_> {
    #[inline(never)]
    fn collect_as<'w, F: Frontier, T: Tally<'w>>(
        &self,
        old: Old<'_>,
        stop: &Stop,
        new: &mut Collector<'_>,
        new_key: &mut [u32],
        tally: &mut T,
    ) -> Option<()> {
        for (source, record) in (old.first..).zip(old.words.chunks_exact(old.size)) {
            let (key, value) = record.split_at(old.key);
            // On a small core, values that the compiler hoists out of the loop would only fill the stack.
            let step = if cfg!(roomy) {
                &self.step
            } else {
                black_box(&self.step)
            };
            step.successors::<F>(stop, key, new_key, &mut |key, taken| {
                let (target, into) = new.find_or_add(key)?;
                tally.pass_on(
                    value,
                    into,
                    stop,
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
