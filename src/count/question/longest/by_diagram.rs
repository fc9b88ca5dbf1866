//! The longest way through a region of many stops, from its diagram.
//!
//! The tally of a longest path has a bit for each passage so far, and copying those at each stop is quadratic.

use crate::Error;
use crate::count::context::Context;
use crate::count::loaded::ProblemKind;
use crate::count::plan::order::{Plan, Stride};
use crate::count::tally::diagram::{Diagram, Numbering, WITH_ENDS};
use crate::count::workspace::Workspace;
use crate::problem::Ways;
use crate::workspace::words;

/// With fewer stops the tally is as quick, and takes far less room.
pub(super) fn pays(plan: &Plan<'_>) -> bool {
    plan.estimate.stops >= if cfg!(test) { 50 } else { 700 }
}

/// The most moves that finish a path, plus one. 0 if there is no way.
#[derive(Clone, Copy)]
struct Farthest<'p> {
    plan: &'p Plan<'p>,
    /// The moves along each passage of the current stop.
    moves: [u32; 4],
}

impl<'p> Farthest<'p> {
    fn new(plan: &'p Plan<'p>) -> Self {
        Self {
            plan,
            moves: [1; 4],
        }
    }

    fn by(&self, note: u8, next: &[u32]) -> u32 {
        let moves = Ways::from_bits(note).map(|way| self.moves[way as usize]);
        if next[0] == 0 {
            0
        } else {
            next[0] + moves.sum::<u32>()
        }
    }
}

impl Numbering for Farthest<'_> {
    fn move_to(&mut self, at: usize) {
        let region = &self.plan.region;
        if self.plan.order.stride() == Stride::Junction {
            for way in region.passages(at) {
                self.moves[way as usize] = region.corridor(at, way).moves;
            }
        }
    }

    #[inline(always)]
    fn set<'n>(
        &self,
        number: &mut [u32],
        onward: impl Iterator<Item = (u8, &'n [u32])> + Clone,
    ) -> bool {
        number[0] = onward.fold(0, |most, (note, next)| self.by(note, next).max(most));
        true
    }
}

/// Leaves a numbered diagram at the end of the workspace.
pub(super) fn sweep(
    kind: ProblemKind<'_>,
    plan: &Plan<'_>,
    bytes: &mut [u8],
    context: &mut Context<'_>,
) -> Result<(), Error> {
    let size = kind.lay_out(WITH_ENDS, plan, Workspace { bytes, context })?;
    Diagram::<WITH_ENDS>::complete(words(bytes), size, Farthest::new(plan), context).map(drop)
}

/// Calls `draw` with each stop of a longest way and the moves ahead that it makes there. Returns false if there is no way.
pub(super) fn read(
    diagram: &Diagram<'_, WITH_ENDS>,
    plan: &Plan<'_>,
    mut draw: impl FnMut(usize, Ways),
) -> bool {
    let (words, mut farthest) = (diagram.words, Farthest::new(plan));
    let (mut layer, mut frontier) = (diagram.first, 0);
    while let Some(next) = layer.next(words) {
        farthest.move_to(layer.at);
        let length =
            |&(target, note): &(usize, u8)| farthest.by(note, next.number_of(words, target));
        let best = layer
            .arcs_of::<WITH_ENDS>(words, frontier)
            .max_by_key(length);
        let Some((target, note)) = best.filter(|arc| length(arc) > 0) else {
            return false;
        };
        draw(layer.at, Ways::from_bits(note));
        layer = next;
        frontier = target;
    }
    true
}
