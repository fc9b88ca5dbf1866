//! The general sweep: it takes the stops of an order, and keeps the frontiers that occur in a hash
//! table. The specs say what each becomes, and a tally what is kept for it.

use core::hint::black_box;

use super::shards::Shards;
use super::stepper::{Old, Stepper};
use super::table::{Collector, Table};
use crate::Error;
use crate::count::plan::order::{Plan, Stops};
use crate::count::spec::frontier::Frontier;
use crate::count::spec::path::{CellStep, Role, pass_on};
use crate::count::spec::rule::{Demands, Spec};
use crate::count::spec::words::Words;
use crate::count::spec::{self, RULE_WORDS};
use crate::count::stop::{FRONTIER_WORDS, PLACES_A_WORD, Stop};
use crate::count::tally::{Link, Spread, Tally};
use crate::count::workspace::Workspace;
use crate::problem::Region;
use crate::workspace::{take_words, words};

const NO_ROOM: Error = Error::WorkspaceTooSmall;
/// Records between two progress reports.
const REPORT_EVERY: usize = 1 << 14;

/// Sweeps a plain problem by a plan.
#[inline(always)]
pub(crate) fn sweep<'w, T: Tally<'w>>(
    plan: &Plan<'_>,
    tally: &mut T,
    work: Workspace<'w, '_>,
) -> Result<Table<'w>, Error> {
    sweep_by(plan, tally, work, |places, bytes| {
        Ok(Paths {
            rules: spec::rules(&plan.region, plan.measure, bytes)?,
            step: CellStep::new(Role::Plain),
            places,
        })
    })
}

/// Sweeps with a stepper, which is made for the words of a frontier. At the end only the empty frontier
/// is left, so the table has one record if there is a path or, by length, one for each length. The key
/// of those ends with the moves.
#[inline(always)]
pub(crate) fn sweep_by<'w, T: Tally<'w>, S: Stepper>(
    plan: &Plan<'_>,
    tally: &mut T,
    Workspace { mut bytes, context }: Workspace<'w, '_>,
    stepper: impl FnOnce(usize, &mut &'w mut [u8]) -> Result<S, Error>,
) -> Result<Table<'w>, Error> {
    let (region, places) = (&plan.region, plan.estimate.width.div_ceil(PLACES_A_WORD));
    let mut stops = Stops::new(&plan.order, plan.order.take_rim(&mut bytes)?);
    let stepper = &mut stepper(places, &mut bytes)?;
    let scratch = take_words(&mut bytes, stepper.scratch_words())?;
    let mut shards = Shards::default();
    let mut table = Table::new(words(bytes), stepper.key_words()).ok_or(NO_ROOM)?;
    context.swept = 0;

    while let Some(stop) = stops.next(region) {
        context.swept += region.cells / plan.estimate.stops;
        if !stepper.move_to(stop, region) && !tally.needs_every_stop() {
            continue;
        }
        let (frontiers, fan) = (table.records, stepper.fan());
        tally.move_to(stop, Spread { frontiers, fan }, &mut table.words)?;
        if shards.sweep(&mut table, &*stepper, stop, tally, context)? {
            continue;
        }
        loop {
            let (key, size) = (table.key, table.key + table.value);
            let (mut words, mut new) = table.split(fan, tally.words()).ok_or(NO_ROOM)?;
            let mut first = 0;
            while !words.is_empty() {
                context.report()?;
                let some;
                (some, words) = words.split_at(words.len().min(size.saturating_mul(REPORT_EVERY)));
                let old = Old {
                    words: some,
                    first,
                    key,
                    size,
                };
                stepper
                    .collect(old, stop, &mut new, scratch, tally)
                    .ok_or(NO_ROOM)?;
                first += REPORT_EVERY;
            }
            let (slots, records) = (new.slots.len(), new.records);
            if !tally.has_grown() {
                break table.replace(slots, records, tally.words());
            }
        }
    }
    shards.gather(&mut table);
    Ok(table)
}

/// The spec of a path, and those of the plain rules.
struct Paths<S> {
    rules: S,
    step: CellStep,
    places: usize,
}

impl<S: Spec> Stepper for Paths<S> {
    #[inline(always)]
    fn key_words(&self) -> usize {
        self.places + self.rules.words()
    }

    #[inline(always)]
    fn move_to(&mut self, stop: &Stop, region: &Region<'_>) -> bool {
        let mut demands = Demands::default();
        self.rules.move_to(stop, region, &mut demands);
        self.step.move_to(stop, region, demands);
        !self.step.is_idle(stop) || self.rules.words() > 0
    }

    #[inline(always)]
    fn fan(&self) -> usize {
        self.step.fan()
    }

    #[inline(always)]
    fn collect<'w, T: Tally<'w>>(
        &self,
        old: Old<'_>,
        stop: &Stop,
        new: &mut Collector<'_>,
        _: &mut [u32],
        tally: &mut T,
    ) -> Option<()> {
        // The usual keys get loops of their own, as far as there is room for the code.
        let collect = match (self.places, self.rules.words(), self.step.is_plain(stop)) {
            (1, 0, true) => collect::<_, T, u32, 1, 0, true>,
            _ if !cfg!(roomy) => collect::<_, T, Words, 0, 0, false>,
            (1, 0, _) => collect::<_, T, u32, 1, 0, false>,
            (2, 0, _) => collect::<_, T, u64, 2, 0, false>,
            (1, 1, _) => collect::<_, T, u32, 1, 1, false>,
            (2, 1, _) => collect::<_, T, u64, 2, 1, false>,
            (3, 1, _) => collect::<_, T, u128, 3, 1, false>,
            (4, 1, _) => collect::<_, T, u128, 4, 1, false>,
            _ => collect::<_, T, u128, 0, 0, false>,
        };
        collect(old, stop, &self.step, new, &self.rules, tally)
    }
}

/// [`Stepper::collect`] for one size of key. Unless they are 0 and 0, `PLACES` and `RULES` are the words of a key's parts.
#[inline(never)]
fn collect<
    'w,
    S: Spec,
    T: Tally<'w>,
    F: Frontier,
    const PLACES: usize,
    const RULES: usize,
    const IS_PLAIN: bool,
>(
    old: Old<'_>,
    mut stop: &Stop,
    mut step: &CellStep,
    mut new: &mut Collector<'_>,
    rules: &S,
    tally: &mut T,
) -> Option<()> {
    let (places, key_words) = match PLACES {
        0 => (old.key - rules.words(), old.key),
        _ => (PLACES, PLACES + RULES),
    };
    let mut key = [0; FRONTIER_WORDS + RULE_WORDS];
    let key = key.get_mut(..key_words)?;
    let twins = F::unpack(&stop.twins[..places]);
    let (mut words, mut source) = (old.words, old.first);
    while let Some((record, later)) = words.split_at_checked(old.size) {
        if PLACES == 0 && usize::BITS < u64::BITS {
            // This stops the compiler from precomputing values before the loop, which would only fill a small
            // core's stack.
            (stop, step, new) = black_box((stop, step, new));
        }
        let (old_key, value) = record.split_at_checked(key_words)?;
        let mut rest = F::unpack(old_key.get(..places)?);
        let (choices, end) = step.take_in(stop, IS_PLAIN, &mut rest);
        for taken in choices {
            let mut frontier = rest;
            if !pass_on(stop, taken, end, &twins, &mut frontier) {
                continue;
            }
            let (ends, memory) = key.split_at_mut_checked(places)?;
            frontier.pack(ends);
            if !memory.is_empty() {
                memory.copy_from_slice(&old_key[places..]);
                if !rules.pass_on(memory, stop, taken, &frontier) {
                    continue;
                }
            }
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
        }
        words = later;
        source += 1;
    }
    Some(())
}
