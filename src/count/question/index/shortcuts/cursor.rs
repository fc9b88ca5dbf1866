//! One sweep for all the counts of a walk.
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

use super::side::Side;
use crate::count::driver::{Kind, Plain};
use crate::count::measure::Measure;
use crate::count::meter::Meter;
use crate::count::number::{Count, add_products, limbs_for};
use crate::count::plan::choice::planner::Planner;
use crate::count::plan::order::{Limits, Plan, Stride};
use crate::count::question::bits;
use crate::count::question::index::walk::{Errand, Shortcut, Walk};
use crate::count::tally::diagram::{Layer, WITH_ENDS};
use crate::count::workspace::Workspace;
use crate::problem::{Corridor, Outline, Problem, Region, Ways};
use crate::workspace::{Table, take, take_words, words};
use crate::{Error, Move};

/// Where the ranked method applies, it is quicker to count afresh unless there are so many lines for each place.
const LONG: usize = 3;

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

/// Runs the errand of a walk that has not begun, by a cursor if that pays and there is room.
pub(super) fn run(
    walk: &mut Walk<'_, '_, '_, '_>,
    errand: &mut Errand<'_>,
) -> Result<usize, Error> {
    // To find a path, it is enough to know of a count that it is above the index.
    let most_limbs = match errand {
        Errand::Find(..) => walk.index.limbs().len() + 1,
        Errand::Place(_) => usize::MAX,
    };
    let (bytes, spare) = (
        core::mem::take(&mut walk.work.bytes),
        core::mem::take(&mut walk.spare),
    );
    let (problem, whole) = (
        &mut walk.problem.copy_to(spare),
        &mut Outline::whole(walk.head.at),
    );
    let moves = match Cursor::new(problem, whole, most_limbs, bytes, walk.work.meter) {
        Ok(Some(mut cursor)) => Some(walk.run(errand, Some(&mut cursor))),
        Ok(None) | Err(Error::WorkspaceTooSmall | Error::FrontierTooWide) => None,
        Err(error) => Some(Err(error)),
    };
    (walk.work.bytes, walk.spare) = (bytes, spare);
    moves.unwrap_or_else(|| walk.run(errand, None))
}

impl<'c> Cursor<'c> {
    fn new(
        problem: &'c mut Problem<'_>,
        whole: &'c mut Outline,
        most_limbs: usize,
        bytes: &'c mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Error> {
        if !problem.prune(whole, bytes)? || whole.cells <= 2 {
            return Ok(None);
        }
        let region = whole.on(&problem.board);
        let Some((stride, size)) = sweep(region, problem, Workspace { bytes, meter })? else {
            return Ok(None);
        };
        let free = Workspace { bytes, meter }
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
        let limbs = most_limbs.min(limbs_for(bits::of_whole(&region, &problem.conditions)) + 1);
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

    /// The layer that decides on a move from the head, and the move that stands for it there.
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

/// Leaves the diagram at the end of the workspace, and gives its stride and its words.
fn sweep(
    region: Region<'_>,
    problem: &Problem<'_>,
    mut work: Workspace<'_, '_>,
) -> Result<Option<(Stride, usize)>, Error> {
    let limits = Limits {
        has_rules: problem.conditions.has_rules(),
        ..Limits::default()
    };
    for is_sum in [true, false] {
        let measure = &Measure {
            is_sum,
            ..Measure::of(problem.conditions.moves)
        };
        let (plan, mut work) = (&mut Plan::new(region, measure), work.reborrow());
        Planner::new(limits).make(plan, &mut work)?;
        match plan.ranked {
            Some(ranked) if ranked.course.lines.lines < LONG * ranked.course.length => break,
            Some(_) => continue,
            None => {}
        }
        let size = Plain.lay_out::<WITH_ENDS>(plan, work)?;
        return Ok(Some((plan.order.stride(), size)));
    }
    Ok(None)
}

impl Shortcut for Cursor<'_> {
    fn count_after(&mut self, way: Move, walk: &mut Walk<'_, '_, '_, '_>) -> Result<(), Error> {
        walk.total.set(&[]);
        if !self.region.passages(walk.head.at).has(way) {
            return Ok(());
        }
        let (number, ways) = self.layer_of(walk.head.at, way);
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
        let to = forward.at(number, walk.work.meter, frontiers, |step, add| {
            arcs(step - 1, Ways::NONE, add)
        })?;
        let from = backward.at(
            last - number - 1,
            walk.work.meter,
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
        walk.total.set(Count::new(sum).limbs());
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
