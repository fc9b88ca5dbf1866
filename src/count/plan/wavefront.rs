//! The order for a tight bound on the moves: the junctions by how far they are along the way.
//!
//! In an open grid its frontiers are the diagonals. They are twice as wide as rows, but a move
//! along one gets a path no nearer to its goal. So all the ends of a frontier lie close together,
//! and the frontiers grow in number with the moves to spare, hardly with the width.

use super::growth::Rim;
use super::order::likely_frontiers;
use super::{Estimate, Method, Plan};
use crate::Error;
use crate::grid::{Board, Distances, Region};
use crate::workspace::{take, take_words};

/// A record of this sweep takes about as long as so many of a plain one.
const SLOWER: u64 = 5;

impl Plan {
    /// Writes the order of a whole region to the front of `scratch`.
    pub(super) fn wavefront(
        board: &Board<'_>,
        region: &Region,
        most_moves: usize,
        mut scratch: &mut [u8],
    ) -> Result<Self, Error> {
        let places = take(&mut scratch, region.junctions(board).count() - 1)?;
        let rim: &mut Rim = &mut take_words(&mut scratch, 1)?[0];
        let Distances {
            from_start,
            to_goal,
        } = Distances::measure(board, region.entry, &mut scratch)?;
        let progress = |at| from_start.get(at) as isize - to_goal.get(at) as isize;
        let detours = most_moves.saturating_sub(to_goal.get(region.entry)) / 2;

        let mut plan = Self {
            method: Method::Wavefront {
                places: places.len(),
            },
            estimate: Estimate::default(),
        };
        // Each place has few frontiers around it. Other plans are weighed by the time for one length.
        let add = |estimate: &mut Estimate, width: usize| {
            let near = likely_frontiers(detours + 2).saturating_mul(width as u64);
            let frontiers = near.min(likely_frontiers(width)).saturating_mul(SLOWER);
            estimate.add_frontiers(width, frontiers.div_ceil(detours as u64 + 1));
        };
        rim.begin(region.entry, board, region);
        add(&mut plan.estimate, rim.width());
        for place in places {
            let run = rim.best_run(board, progress).expect("a junction is left");
            *place = run.place as u8;
            rim.take(run, board, region);
            add(&mut plan.estimate, rim.width());
            if plan.estimate.is_too_wide() {
                plan.estimate = Estimate::TOO_WIDE;
                break;
            }
        }
        Ok(plan)
    }
}
