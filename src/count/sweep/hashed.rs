//! The general sweep: it takes the stops of an order, and keeps the frontiers that occur in a hash
//! table. The specs say what each becomes, and a tally what is kept for it.

use core::ops::Range;

use super::table::{Collector, Table};
use crate::Error;
use crate::count::measure::Measure;
use crate::count::meter::Meter;
use crate::count::plan::order::Stops;
use crate::count::spec::frontier::{Bits, Frontier};
use crate::count::spec::path::Step;
use crate::count::spec::rule::{Demands, Spec};
use crate::count::spec::{self, RULE_WORDS};
use crate::count::stop::{FRONTIER_WORDS, PLACES_A_WORD, Stop};
use crate::count::tally::{Link, Spread, Tally};
use crate::workspace::words;

/// Records between two progress reports.
const REPORT_EVERY: usize = 1 << 14;

/// Sweeps a region. At the end only the empty frontier is left, so the table has one record if there
/// is a path or, by length, one for each length. The key of those ends with the moves.
pub(crate) fn sweep<'w, T: Tally<'w>>(
    stops: &mut Stops<'_>,
    measure: &'w Measure,
    tally: &mut T,
    mut scratch: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<Table<'w>, Error> {
    let (region, estimate) = (stops.region, stops.order.estimate);
    let mut rules = spec::rules(&region, measure, &mut scratch)?;
    let places = estimate.width.div_ceil(PLACES_A_WORD);
    let mut table = Table::new(words(scratch), places + rules.words())?;
    let mut step = Step::default();
    meter.swept = 0;
    let cells_a_stop = region.cells / estimate.stops.max(1);

    while let Some(stop) = stops.next() {
        meter.swept += cells_a_stop;
        let mut demands = Demands::default();
        rules.move_to(stop, &region, &mut demands);
        step.move_to(stop, &region, demands);
        if step.is_idle(stop) && rules.words() == 0 && !T::NEEDS_EVERY_STOP {
            continue;
        }
        let spread = Spread {
            frontiers: table.records,
            fan: step.fan(),
        };
        tally.move_to(stop, spread, &mut table.words)?;
        let mut pass = Pass {
            stop,
            step: &step,
            rules: &rules,
            tally: &mut *tally,
            places,
            old_value: table.value,
        };
        pass.advance(&mut table, meter)?;
    }
    Ok(table)
}

/// What takes the records past one stop.
struct Pass<'p, S, T> {
    stop: &'p Stop,
    step: &'p Step,
    rules: &'p S,
    tally: &'p mut T,
    /// The words of a frontier, and of a value before the stop.
    places: usize,
    old_value: usize,
}

impl<'w, S: Spec, T: Tally<'w>> Pass<'_, S, T> {
    /// Replaces the table's records with those after the stop.
    fn advance(&mut self, table: &mut Table<'_>, meter: &mut Meter<'_>) -> Result<(), Error> {
        loop {
            let (records, value) = (table.records, self.tally.words());
            let (old, mut collector) = table.split(self.step.fan(), value)?;
            let mut first = 0;
            while first < records {
                meter.report()?;
                let some = first..records.min(first.saturating_add(REPORT_EVERY));
                first = some.end;
                self.collect_any(old, some, &mut collector)
                    .ok_or(Error::WorkspaceTooSmall)?;
            }
            if !self.tally.has_grown() {
                let collected = collector.finish();
                table.replace(collected, value);
                return Ok(());
            }
        }
    }

    /// Gives the usual keys loops of their own, as far as there is room for the code.
    #[inline(never)]
    fn collect_any(
        &mut self,
        old: &[u32],
        sources: Range<usize>,
        new: &mut Collector<'_>,
    ) -> Option<()> {
        match (self.places, self.rules.words(), cfg!(roomy)) {
            (1, 0, _) => self.collect::<u32>(1, 0, old, sources, new),
            (2, 0, true) => self.collect::<u64>(2, 0, old, sources, new),
            (1, 1, true) => self.collect::<u32>(1, 1, old, sources, new),
            (2, 1, true) => self.collect::<u64>(2, 1, old, sources, new),
            (places, rules, _) => self.collect::<u128>(places, rules, old, sources, new),
        }
    }

    /// Passes the values of some `old` records on to the records that they become. A key has so many
    /// words for its `places` and its `rules`. None if the collector is full.
    #[inline(always)]
    fn collect<B: Bits>(
        &mut self,
        places: usize,
        rules: usize,
        old: &[u32],
        sources: Range<usize>,
        new: &mut Collector<'_>,
    ) -> Option<()> {
        let (size, new_value) = (places + rules + self.old_value, self.tally.words());
        for source in sources {
            let (old_key, value) = old[source * size..][..size].split_at(places + rules);
            let mut rest = Frontier::<B>::unpack(&old_key[..places]);
            let (choices, end) = self.step.take_in(self.stop, &mut rest);
            for &choice in choices {
                let Some(frontier) = Step::pass_on(self.stop, rest, (choice, end)) else {
                    continue;
                };
                let key = &mut [0; FRONTIER_WORDS + RULE_WORDS][..places + rules];
                let (ends, memory) = key.split_at_mut(places);
                frontier.pack(ends);
                memory.copy_from_slice(&old_key[places..]);
                let taken = choice.taken;
                if rules == 0 || self.rules.pass_on(memory, taken, frontier) {
                    let (target, into) = new.find_or_add(key, new_value)?;
                    let link = Link {
                        source,
                        target,
                        taken,
                    };
                    self.tally.pass_on(value, into, link);
                }
            }
        }
        Some(())
    }
}
