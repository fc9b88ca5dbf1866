//! The number of paths of each length. As polynomials in the length, the blocks' counts multiply.

use core::iter::FusedIterator;
use core::slice::ChunksExact;

use super::terms::Terms;
use crate::count::chooser::{Question, answer};
use crate::count::context::Context;
use crate::count::loaded::{ProblemKind, Task};
use crate::count::measure::Measure;
use crate::count::number::{Count, OnCount, add_limbs, limbs_for, limbs_of};
use crate::count::plan::order::Plan;
use crate::count::sweep::acyclic::{self, Direction};
#[cfg(roomy)]
use crate::count::sweep::ranked;
use crate::count::sweep::walks::Walks;
use crate::count::tally::any::AnyTally;
use crate::count::tally::sums::Exact;
use crate::count::workspace::Workspace;
use crate::problem::Conditions;
use crate::problem::acyclic::Acyclic;
use crate::problem::marks::GOAL;
use crate::workspace::{take_words, words};
use crate::{Error, Move};

/// The result of [`Counter::count_by_length`](crate::count::Counter::count_by_length): each number of
/// moves that a path has, rising, with the number of such paths.
#[derive(Clone, Debug)]
pub struct Lengths<'w> {
    /// Each term is a length, less the moves that all paths share, and then the limbs of its count.
    terms: ChunksExact<'w, u32>,
    shared_moves: usize,
    least_moves: usize,
}

impl<'w> Iterator for Lengths<'w> {
    type Item = (usize, Count<'w>);

    fn next(&mut self) -> Option<Self::Item> {
        self.terms.find_map(|term| {
            let moves = term[0] as usize + self.shared_moves;
            (moves >= self.least_moves).then(|| (moves, Count::new(&term[1..])))
        })
    }
}

impl FusedIterator for Lengths<'_> {}

pub(crate) fn count<'w>(task: &mut Task<'w, '_>) -> Result<Lengths<'w>, Error> {
    let (loaded, bytes, context) = task.split();
    let (problem, kind) = loaded.parts();
    let mut question = ByLength::default();
    let has_path = answer(
        &mut question,
        problem,
        kind,
        &mut Workspace { bytes, context },
    )?;
    let terms = match question.product {
        _ if !has_path => [].chunks_exact(1),
        None => [0, 1].chunks_exact(2),
        Some(product) => {
            let words: &[u32] = words(bytes);
            product.chunks(&words[words.len() - product.words()..])
        }
    };
    Ok(Lengths {
        terms,
        shared_moves: question.bridges,
        least_moves: problem.conditions.moves.least,
    })
}

#[derive(Default)]
struct ByLength {
    bridges: usize,
    /// The product of the polynomials of the regions so far, if there are any.
    product: Option<Terms>,
    /// The polynomial of the region that has just been swept.
    factor: Terms,
}

/// Keeps a term for each length up to `most`, and lets `sweep` add counts of at most 2^`bits`.
fn collect(
    most: usize,
    bits: usize,
    mut work: Workspace<'_, '_>,
    sweep: impl FnOnce(Workspace<'_, '_>, OnCount<'_>) -> Result<(), Error>,
) -> Result<Terms, Error> {
    let (size, mut rest) = (1 + limbs_for(bits), work.reborrow());
    let terms: &mut [u32] = take_words(&mut rest.bytes, (most + 1).saturating_mul(size))?;
    terms.fill(0);
    sweep(rest, &mut |moves, count| {
        let term = &mut terms[moves * size..][..size];
        term[0] = moves as u32;
        add_limbs(&mut term[1..], count);
    })?;
    Ok(Terms::pack(words(work.bytes), most + 1, 1, size - 1))
}

impl Question for ByLength {
    type Part<'p> = Terms;

    fn measure(&self, conditions: &Conditions) -> Measure {
        Measure {
            by_length: true,
            is_sum: true,
            is_by_walks: true,
            ..Measure::of(conditions).with_short_paths()
        }
    }

    fn begin(&mut self) {
        *self = Self::default();
    }

    fn cross(&mut self, _: usize, _: Move) {
        self.bridges += 1;
    }

    fn sweep<'p>(
        &self,
        kind: ProblemKind<'_>,
        plan: &Plan<'_>,
        bytes: &'p mut [u8],
        context: &mut Context<'_>,
    ) -> Result<Self::Part<'p>, Error> {
        let work = Workspace { bytes, context };
        #[cfg(roomy)]
        if let Some(ranked) = &plan.ranked {
            let most = plan.measure.moves.most.min(plan.region.cells - 1);
            return collect(most, plan.region.loops(), work, |work, on_count| {
                ranked::count(ranked, &plan.region, work, on_count)
            });
        }
        let table = kind.sweep(plan, AnyTally::Exact(Exact::default()), work)?;
        Ok(Terms::pack(
            table.words,
            table.records,
            table.key,
            table.value,
        ))
    }

    fn add(&mut self, terms: Terms, _: &Plan<'_>, _: &mut Context<'_>) -> Result<(), Error> {
        self.factor = terms;
        Ok(())
    }

    fn add_walks(&mut self, walks: &Walks<'_>, work: Workspace<'_, '_>) -> Result<(), Error> {
        self.factor = collect(
            walks.by_length.len() - 1,
            u64::BITS as usize,
            work,
            |_, on_count| {
                for (moves, &paths) in walks.by_length.iter().enumerate() {
                    on_count(moves, &limbs_of(paths));
                }
                Ok(())
            },
        )?;
        Ok(())
    }

    /// A goal's level is the length of every path to it.
    fn acyclic(&mut self, graph: &Acyclic<'_>, work: Workspace<'_, '_>) -> Result<(), Error> {
        let goals = (0..graph.places())
            .map(|place| graph.cell_at(place))
            .filter(|&at| graph.board.is(at, GOAL));
        let most = goals.fold(0, |most, at| graph.level(at).max(most));
        self.factor = collect(most, graph.shape.bits as usize, work, |work, on_count| {
            acyclic::count(graph, Direction::Forward, work, &mut |at, count| {
                on_count(graph.level(at), count)
            })
        })?;
        Ok(())
    }

    fn kept(&self) -> usize {
        self.product.map_or(0, Terms::words)
    }

    fn keep(&mut self, work: Workspace<'_, '_>) -> Result<(), Error> {
        self.product = Some(match self.product {
            Some(product) => Terms::multiply(self.factor, product, work)?,
            None => self.factor,
        });
        Ok(())
    }
}
