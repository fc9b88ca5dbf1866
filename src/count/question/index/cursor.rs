//! One sweep for the counts at all the forks of a path.
//!
//! The paths with a given beginning are those of the sweep's diagram that take its passages. To count those
//! that also take one more, multiply the ways to each frontier before that passage's layer by the ways on from
//! the frontier after it:
//!
//! ```text
//! ways to a frontier ->    | the head's layer |    <- ways to finish
//! ```
//!
//! A move changes only its own layer, and the next fork is near. So both sides stay right up to the head, and
//! a fork costs a few layers instead of a sweep.

use super::plain::{self, ForkCounts, Head, Recounts};
use super::side::Side;
use crate::count::context::Context;
use crate::count::loaded::ProblemKind;
use crate::count::measure::Measure;
use crate::count::number::{Count, Natural, add_products, limbs_for};
use crate::count::plan::choice::planner::Planner;
use crate::count::plan::order::{Demand, Plan, Stride};
use crate::count::prefix::IndexQuery;
use crate::count::question::bits;
use crate::count::tally::diagram::{Layer, WITH_ENDS};
use crate::count::workspace::Workspace;
use crate::method::{Method, Verdict};
use crate::problem::{Corridor, Outline, Problem, Region, Ways};
use crate::workspace::{Table, take, take_words, words};
use crate::{Error, Move};

struct Cursor<'c> {
    region: Region<'c>,
    stride: Stride,
    diagram: &'c [u32],
    /// For each layer, its depth, and the moves that the path so far makes there.
    depths: &'c [usize],
    taken: &'c mut [u8],
    /// For each cell, the number of its layer plus one, or 0 if it is no stop.
    layers: Table<'c>,
    moves: usize,
    sides: [Side<'c>; 2],
    sum: &'c mut [u32],
}

/// Answers a query on a pruned board: with a cursor if that pays and there is room, and otherwise by recounting.
pub(super) fn descend(
    query: &mut IndexQuery<'_, '_>,
    letters: &mut [u8],
    problem: &mut Problem<'_>,
    work: &mut Workspace<'_, '_>,
) -> Result<usize, Error> {
    const METHOD: Method = Method::IndexByDiagram;
    // To find a path, it is enough to know that a count is above the index.
    let most_limbs = query
        .path
        .map_or(query.index.limbs().len() + 1, |_| usize::MAX);
    let Workspace { mut bytes, context } = work.reborrow();
    if context
        .explanation
        .accepts(METHOD, problem.conditions.rules)
        && let Ok(cells) = take(&mut bytes, problem.board.end())
    {
        let (copy, whole) = (
            &mut problem.copy_to(cells),
            &mut Outline::whole(problem.conditions.start),
        );
        let mut cursor = context.offer(METHOD, Verdict::Slower, |context| {
            Cursor::new(copy, whole, most_limbs, bytes, context)
        })?;
        if let Some(cursor) = &mut cursor {
            let work = &mut Workspace {
                bytes: &mut [],
                context,
            };
            return plain::descend(query, letters, problem, cursor, work);
        }
    }
    plain::descend(query, letters, problem, &mut Recounts, work)
}

impl<'c> Cursor<'c> {
    fn new(
        problem: &'c mut Problem<'_>,
        whole: &'c mut Outline,
        most_limbs: usize,
        bytes: &'c mut [u8],
        context: &mut Context<'_>,
    ) -> Result<Option<Self>, Error> {
        if !problem.prune(whole, bytes)? || whole.cells <= 2 {
            return Ok(None);
        }
        let region = whole.on(&problem.board);
        let Some((stride, size)) = sweep(region, problem, Workspace { bytes, context })? else {
            return Ok(None);
        };
        let free = Workspace { bytes, context }
            .without_last_words(size)
            .bytes
            .len();
        let (mut bytes, diagram) = bytes.split_at_mut(free);
        let diagram = words(diagram);
        let all = || Layer::all(diagram);

        if all().any(|layer| layer.spread.frontiers == 0) {
            return Err(Error::NoSuchPath);
        }

        let (depths, cells) = (take_words(&mut bytes, all().count())?, region.board.end());
        let (taken, mut layers) = (
            take(&mut bytes, depths.len())?,
            Table::take(&mut bytes, cells)?,
        );
        taken.fill(0);
        (0..cells).for_each(|at| layers.set(at, 0));
        for (number, (layer, depth)) in all().zip(&mut *depths).enumerate() {
            *depth = layer.depth;
            if layer.at < cells && layer.spread.fan > 0 {
                layers.set(layer.at, number + 1);
            }
        }
        let frontiers = all().map(|layer| layer.spread.frontiers).max().unwrap_or(0);
        let limbs = most_limbs.min(limbs_for(bits::of_pruned(&region, &problem.conditions)) + 1);
        let mut side = || Side::take(depths.len(), frontiers, limbs, &mut bytes);
        Ok(Some(Self {
            sides: [side()?, side()?],
            sum: take_words(&mut bytes, limbs + 1)?,
            region,
            stride,
            diagram,
            depths,
            taken,
            layers,
            moves: 0,
        }))
    }

    /// The layer whose arcs decide on a move from the head, and the move in that layer's notes which stands for it.
    fn layer_of(&self, at: usize, way: Move) -> (usize, Ways) {
        let follow = |at, way| match self.stride {
            Stride::Junction => self.region.corridor(at, way),
            _ => Corridor::of_one_move(self.region.board, at, way),
        };
        if self.stride == Stride::Move {
            return (self.moves, Ways::only(way));
        }
        let there = follow(at, way);
        let layer_at = |corridor: &Corridor| self.layers.get(corridor.end) - 1;
        let earlier = core::cmp::min_by_key(there, follow(there.end, there.back), layer_at);
        (layer_at(&earlier), Ways::only(earlier.back))
    }
}

/// Leaves the diagram at the end of the workspace, and returns its stride and its words.
fn sweep(
    region: Region<'_>,
    problem: &Problem<'_>,
    mut work: Workspace<'_, '_>,
) -> Result<Option<(Stride, usize)>, Error> {
    for is_sum in [true, false] {
        let measure = &Measure {
            is_sum,
            ..Measure::of(&problem.conditions)
        };
        let (plan, mut work) = (&mut Plan::new(region, measure), work.reborrow());
        let mut planner = Planner::new(measure, Demand::Any, &mut work.context.explanation);
        planner.make(plan, &mut work)?;
        // Where the ranked method applies, it is quicker to count afresh unless the region is long.
        match plan.ranked {
            Some(ranked) if !ranked.is_long() => break,
            Some(_) => continue,
            None => {}
        }
        let size = ProblemKind::PLAIN.lay_out(WITH_ENDS, plan, work.reborrow())?;
        planner.record_answer(plan, &mut work.context.explanation);
        return Ok(Some((plan.order.stride(), size)));
    }
    Ok(None)
}

impl ForkCounts for Cursor<'_> {
    fn count_after(
        &mut self,
        _: &Problem<'_>,
        head: Head,
        way: Move,
        count: &mut Natural<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<(), Error> {
        count.set(&[]);
        if !self.region.passages(head.at).has(way) {
            return Ok(());
        }
        let (number, ways) = self.layer_of(head.at, way);
        let (diagram, last) = (self.diagram, self.depths.len() - 1);
        // Gives each arc of a layer that makes the moves so far, and `more`.
        let arcs = |number: usize, more: Ways, on_arc: &mut dyn FnMut(usize, usize)| {
            let (layer, due) = (
                Layer::read(diagram, self.depths[number]),
                self.taken[number] | more.bits(),
            );
            for source in 0..layer.spread.frontiers {
                let arcs = layer.arcs_of::<WITH_ENDS>(diagram, source);
                arcs.filter(|(_, note)| note & due == due)
                    .for_each(|(target, _)| on_arc(source, target));
            }
        };
        let frontiers = |number: usize| Layer::read(diagram, self.depths[number]).spread.frontiers;
        let [forward, backward] = &mut self.sides;
        let to = forward.at(number, work.context, frontiers, |step, add| {
            arcs(step - 1, Ways::NONE, add)
        })?;
        let from = backward.at(
            last - number - 1,
            work.context,
            |step| frontiers(last - step),
            |step, add| {
                arcs(last - step, Ways::NONE, &mut |source, target| {
                    add(target, source)
                })
            },
        )?;

        let (most_limbs, sum) = (self.sum.len() - 1, &mut *self.sum);
        sum.fill(0);
        arcs(number, ways, &mut |source, target| {
            let (one, other) = (to(source), from(target));
            match (one.limbs().len(), other.limbs().len()) {
                (0, _) | (_, 0) => {}
                (limbs, more) if limbs + more > most_limbs => sum[most_limbs - 1] = 1,
                _ => add_products(sum, one, other),
            }
        });
        count.set(Count::new(sum).limbs());
        Ok(())
    }

    fn go(&mut self, at: usize, way: Move) {
        if self.stride == Stride::Move || self.layers.get(at) > 0 {
            let (number, ways) = self.layer_of(at, way);
            self.taken[number] |= ways.bits();
            self.sides[0].forget_after(number);
            self.sides[1].forget_after(self.depths.len() - number - 2);
        }
        self.moves += 1;
    }
}
