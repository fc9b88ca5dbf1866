//! What the plans are, and that each of them gives the same count.

use fastrand::Rng;

use super::sketch::{Sample, braided, hashed_counts, in_lines, measure, require_some};
use crate::Error;
use crate::count::context::Context;
use crate::count::measure::Measure;
use crate::count::plan::choice::hopeless::{self, least_bytes};
use crate::count::plan::choice::planner::Planner;
use crate::count::plan::choice::{beam, by_moves, wavefront};
use crate::count::plan::order::{Demand, Order, Plan, Stops};
use crate::count::plan::ranked::family::Family;
use crate::count::workspace::Workspace;
use crate::method::Method;

impl Sample {
    /// The method for a count in this many bytes, and the width of the best hashed order.
    fn plan(&self, most_moves: Option<usize>, bytes: usize) -> (Method, usize) {
        self.with_plan(&measure(most_moves), bytes, |method, plan| {
            (method, plan.estimate.width)
        })
    }

    fn with_plan<T>(
        &self,
        measure: &Measure,
        bytes: usize,
        look: impl Fn(Method, &Plan<'_>) -> T,
    ) -> T {
        let (board, outline) = self.gathered();
        let (bytes, context) = (&mut vec![0; bytes][..], &mut Context::default());
        let plan = &mut Plan::new(outline.on(&board), measure);
        let mut planner = Planner::new(measure, Demand::Any, &mut context.explanation);
        planner
            .make(plan, &mut Workspace { bytes, context })
            .unwrap();
        look(planner.method, plan)
    }
}

fn frontiers(length: usize) -> u64 {
    Family::SIDE_TO_SIDE.frontiers(length)
}

#[test]
fn every_order_gives_the_same_counts_and_a_bound_drops_only_what_is_too_long() {
    let (mut rng, scratch) = (Rng::with_seed(1), &mut vec![0; 1 << 24]);
    let (mut rotations, mut cut_short, mut moved) = (0, 0, 0);
    for _ in 0..900 {
        let (rows, columns, share) = (rng.usize(2..8), rng.usize(2..8), rng.f64() * 1.2);
        let mut sketch = braided(&mut rng, rows, columns, share);
        sketch.spread_ends(&mut rng);
        let (mut board, outline) = sketch.gathered();
        require_some(&mut rng, &mut board, &outline);
        let region = &outline.on(&board);
        let total = hashed_counts(region, &in_lines(region), None, scratch);
        let all = hashed_counts(region, &in_lines(region), Some(region.cells), scratch).unwrap();
        let most = rng.choice(Vec::from_iter(all.keys())).unwrap_or(&3) + rng.usize(..2);
        let mut short = all.clone();
        short.retain(|&moves, _| moves <= most);
        cut_short += usize::from(short.len() < all.len());

        if by_moves::plan(region, most, scratch).is_some() {
            let counts = hashed_counts(region, &Order::Moves(most), Some(most), scratch);
            assert_eq!(counts.as_ref(), Ok(&short));
            moved += usize::from(short.len() > 3);
        }

        let junctions = Vec::from_iter(region.junctions());
        let mut grown = vec![(*rng.choice(&junctions).unwrap(), Vec::new())];
        wavefront::plan(region, most.min(region.cells - 2), scratch).unwrap();
        grown.push((region.entry, scratch[..junctions.len() - 1].to_vec()));
        for slots in [4, 32] {
            let (bytes, context) = (&mut scratch[..], &mut Context::default());
            let work = Workspace { bytes, context };
            let first = beam::search(region, junctions.len(), slots, u64::MAX, work).unwrap();
            grown.push((first.unwrap(), scratch[..junctions.len() - 1].to_vec()));
        }
        let grown = grown
            .iter()
            .map(|&(first, ref places)| Order::Grown { first, places });
        for order in grown.chain([in_lines(region)]) {
            let mut stops = Stops::new(&order, order.take_rim(&mut &mut scratch[..]).unwrap());
            while let Some(stop) = stops.next(region) {
                rotations += usize::from(stop.rotation > 0);
            }
            // With no bound, a wavefront can have too many frontiers.
            if order.estimate(region, scratch).unwrap().width < 12 {
                assert_eq!(hashed_counts(region, &order, None, scratch), total);
            }
            let counts = hashed_counts(region, &order, Some(most), scratch);
            assert_eq!(counts.as_ref(), Ok(&short), "{order:?}");
        }
    }
    assert!(
        rotations > 300 && cut_short > 250 && moved > 50,
        "{rotations} {cut_short} {moved}"
    );
}

#[test]
fn a_tight_bound_is_swept_by_moves_or_as_a_wavefront_and_a_loose_one_is_ranked() {
    let method = |most_moves| Sample::open(16, 16).plan(Some(most_moves), 1 << 30).0;
    assert_eq!(
        [36, 44, 56].map(method),
        [Method::ByMoves, Method::Wavefront, Method::Ranked]
    );
}

#[test]
fn open_grids_are_ranked_if_that_fits() {
    for (rows, columns) in [(8, 8), (14, 14), (6, 300), (300, 9)] {
        let plan = Sample::open(rows, columns).plan(None, 1 << 24);
        assert!(matches!(plan.0, Method::Ranked), "{plan:?}");
    }
    let mut rng = Rng::with_seed(5);
    for _ in 0..50 {
        let mut sketch = Sample::open(12, 12);
        sketch.spread_ends(&mut rng);
        let plan = sketch.plan(None, 1 << 26);
        assert!(matches!(plan.0, Method::Ranked), "{plan:?}");
    }
    let plan = Sample::open(12, 12).plan(None, 1 << 16);
    assert!(!matches!(plan.0, Method::Ranked), "{plan:?}");
    assert_eq!(plan.1, 13);
}

#[test]
fn mazes_are_swept_by_their_junctions_however_much_room_there_is() {
    let mut rng = Rng::with_seed(2);
    for (rows, columns, chance, widest) in [
        (20, 1024, 0.04, 12),
        (16, 100, 0.2, 16),
        (100, 100, 0.03, 16),
    ] {
        let plan = braided(&mut rng, rows, columns, chance).plan(None, 1 << 30);
        assert!(matches!(plan.0, Method::Greedy | Method::Beam), "{plan:?}");
        assert!(plan.1 <= widest, "{plan:?}");
    }
}

#[test]
fn what_is_called_hopeless_needs_far_more_than_its_workspace() {
    // The margins hold at sizes that can be tried, and grow with the width.
    let mut rng = Rng::with_seed(3);
    for n in 7..11 {
        let sketch = Sample::open(n, n);
        let (board, outline) = sketch.gathered();
        let region = outline.on(&board);
        let scratch = &mut vec![0; 2 * (hopeless::BYTES_A_FRONTIER * frontiers(n)) as usize];
        let counted = hashed_counts(&region, &in_lines(&region), None, scratch);
        assert_eq!(counted, Err(Error::WorkspaceTooSmall));

        let sketch = braided(&mut rng, 3 * n, 3 * n, 0.25);
        let hashed = &Measure {
            is_sum: false,
            ..measure(None)
        };
        let counted = sketch.with_plan(hashed, 1 << 24, |_, plan| {
            let scratch = &mut vec![0; 4 << plan.estimate.width];
            hashed_counts(&plan.region, &plan.order, None, scratch)
        });
        assert_eq!(counted, Err(Error::WorkspaceTooSmall));
    }
}

#[test]
fn hopeless_begins_at_those_margins() {
    let least = |maze: &Sample, measure: &Measure, width, narrowest| {
        let (board, outline) = maze.gathered();
        let mut plan = Plan::new(outline.on(&board), measure);
        plan.estimate.width = width;
        least_bytes(&plan, narrowest)
    };
    let (open, plain) = (&Sample::open(18, 18), &measure(None));
    for places in [14, 16, 18] {
        assert_eq!(
            least(open, plain, places + 1, false),
            12 * frontiers(places)
        );
    }
    assert_eq!(
        (least(open, plain, 14, false), least(open, plain, 23, false)),
        (0, 12 * frontiers(18))
    );
    // A tight bound leaves few frontiers at any width.
    assert_eq!(least(open, &measure(Some(60)), 19, false), 0);
    assert_eq!(
        least(open, &measure(Some(200)), 19, false),
        12 * frontiers(18) / 16
    );

    for (chance, narrowest, doubles) in [(0.5, false, true), (0.2, true, true), (0.2, false, false)]
    {
        let maze = &braided(&mut Rng::with_seed(4), 40, 40, chance);
        assert_eq!(
            least(maze, plain, 24, narrowest),
            if doubles { 1 << 24 } else { 0 }
        );
        assert_eq!(least(maze, plain, 23, narrowest), 0);
    }
}
