//! The sweep of a problem without cycles. No frontier is needed there, so any width will do: the paths from a cell
//! are those from the cells that it leads to, and one more if it is a goal. The ways to a cell add up likewise.

use core::ops::Range;

use crate::count::context::Context;
use crate::count::loaded::ProblemKind;
use crate::count::number::{Count, Natural, OnCount, limbs_for};
use crate::count::workspace::Workspace;
use crate::method::{Method, Verdict};
use crate::problem::Problem;
use crate::problem::acyclic::Acyclic;
use crate::problem::marks::GOAL;
use crate::rules::RuleSet;
use crate::workspace::take_words;
use crate::{Error, Rule};

/// Without one of these rules a problem has cycles, or else it is as quick to sweep block by block.
const MAY_LEAVE_NO_CYCLE: RuleSet = RuleSet::of(&[
    Rule::MaxMoves,
    Rule::PassGoals,
    Rule::EndAnywhere,
    Rule::OneWay,
]);

/// Calls `run` with the problem, if that has no cycles. Returns `None` if it has, or if there is no room and another
/// method may have. `needs_levels` is as for [`Acyclic::find`].
#[inline(never)] // Keeps its frame off the stack during a sweep.
pub(crate) fn attempt<T>(
    problem: &mut Problem<'_>,
    kind: ProblemKind<'_>,
    needs_levels: bool,
    work: &mut Workspace<'_, '_>,
    run: impl FnOnce(&Acyclic<'_>, Workspace<'_, '_>) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    const METHOD: Method = Method::Acyclic;
    let (rules, is_down_right) = (problem.conditions.rules, problem.conditions.is_down_right());
    let Workspace { mut bytes, context } = work.reborrow();
    if is_down_right {
        // No other method takes such a problem. With this one switched off, it is loaded as a puzzle.
        context.explanation.record(METHOD, Verdict::Answered);
        return run(&Acyclic::by_rows(problem), Workspace { bytes, context }).map(Some);
    }
    if !cfg!(roomy)
        || !context
            .explanation
            .accepts_if(METHOD, rules, || rules.without(MAY_LEAVE_NO_CYCLE) != rules)
    {
        return Ok(None);
    }
    context.offer(METHOD, Verdict::Unsuited, |context| {
        Acyclic::find(problem, kind.puzzle(), needs_levels, &mut bytes)?
            .map(|graph| run(&graph, Workspace { bytes, context }))
            .transpose()
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    /// Finds the ways from a start to each cell.
    Forward,
    /// Finds the ways from each cell to a goal.
    Backward,
}

/// A count for each place, or only for the last few of a sweep.
pub(crate) struct Counts<'w> {
    /// Place `p` has slot `p % slots`.
    slots: usize,
    limbs: usize,
    words: &'w mut [u32],
    sum: Natural<'w>,
}

impl<'w> Counts<'w> {
    /// Takes the memory for the counts, and does not clear it. So it holds the counts of the last sweep there.
    #[inline(always)]
    pub(crate) fn take(
        graph: &Acyclic<'_>,
        keeps_all: bool,
        scratch: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let bits = graph.shape.bits as usize;
        let slots = if keeps_all {
            graph.places()
        } else {
            graph.shape.window as usize
        };
        Ok(Self {
            slots,
            limbs: limbs_for(bits),
            sum: Natural::take(scratch, bits)?,
            words: take_words(scratch, slots.saturating_mul(limbs_for(bits)))?,
        })
    }

    /// Keeps all counts, and sweeps backward.
    #[inline(always)]
    pub(crate) fn of_all(
        graph: &Acyclic<'_>,
        scratch: &mut &'w mut [u8],
        context: &mut Context<'_>,
    ) -> Result<Self, Error> {
        let mut this = Self::take(graph, true, scratch)?;
        this.sweep(
            graph,
            Direction::Backward,
            graph.places(),
            &mut |_, _| {},
            context,
        )?;
        Ok(this)
    }

    #[inline(always)]
    fn slot(&self, place: usize) -> Range<usize> {
        let first = if place < self.slots {
            place
        } else {
            place % self.slots
        } * self.limbs;
        first..first + self.limbs
    }

    /// The count of a cell, if it has been kept.
    pub(crate) fn get(&self, graph: &Acyclic<'_>, at: usize) -> Count<'_> {
        Count::new(&self.words[self.slot(graph.place_of(at))])
    }

    /// Sweeps this many `places`. It calls `on_end` with each cell where a path ends in that `direction`, and with the
    /// cell's count.
    pub(crate) fn sweep(
        &mut self,
        graph: &Acyclic<'_>,
        direction: Direction,
        places: usize,
        on_end: OnCount<'_>,
        context: &mut Context<'_>,
    ) -> Result<(), Error> {
        let board = &graph.board;
        context.begin(places);
        let mut next_report = 0;
        for done in 0..places {
            if done == next_report {
                next_report += board.columns;
                context.swept = done;
                context.report()?;
            }
            let is_forward = direction == Direction::Forward;
            let place = if is_forward {
                done
            } else {
                graph.places() - 1 - done
            };
            let at = graph.cell_at(place);
            let (is_start, is_goal) = (graph.is_start(at), board.is(at, GOAL));
            let (ways, begins, ends) = match is_forward {
                true => (board.entrances(at), is_start, is_goal),
                false => (board.exits(at), is_goal, is_start),
            };
            self.sum.set(&[begins.into()]);
            for way in ways {
                let slot = self.slot(graph.place_of(board.after(at, way)));
                self.sum.add(&self.words[slot]);
            }
            let slot = self.slot(place);
            self.sum.write_to(&mut self.words[slot]);
            if ends {
                on_end(at, self.sum.limbs());
            }
        }
        Ok(())
    }
}

/// Sweeps all places, and keeps only the counts that it still needs. `on_end` is as for [`Counts::sweep`].
#[inline(always)]
pub(crate) fn count(
    graph: &Acyclic<'_>,
    direction: Direction,
    mut work: Workspace<'_, '_>,
    on_end: OnCount<'_>,
) -> Result<(), Error> {
    Counts::take(graph, false, &mut work.bytes)?.sweep(
        graph,
        direction,
        graph.places(),
        on_end,
        work.context,
    )
}
