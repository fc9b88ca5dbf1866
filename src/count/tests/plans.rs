//! What the plans are, and that each of them gives the same count.

extern crate std;

use std::vec;
use std::vec::Vec;

use fastrand::Rng;

use super::sketch::{Sketch, hashed_counts, in_lines, measure, require_some};
use crate::Error;
use crate::count::measure::Measure;
use crate::count::meter::Meter;
use crate::count::plan::choice::hopeless::{self, is_hopeless};
use crate::count::plan::choice::planner::{Method, Planner};
use crate::count::plan::choice::{beam, wavefront};
use crate::count::plan::order::{Limits, Order, Plan, Stops};
use crate::count::plan::ranked::family::Family;
use crate::count::workspace::Workspace;

impl Sketch {
    /// The method for a count in so many bytes, and the width of the best hashed order.
    fn plan(&mut self, most_moves: Option<usize>, bytes: usize) -> (Method, usize) {
        self.with_plan(&measure(most_moves), bytes, |method, plan| {
            (method, plan.estimate.width)
        })
    }

    fn with_plan<T>(
        &mut self,
        measure: &Measure,
        bytes: usize,
        look: impl Fn(Method, &Plan<'_>) -> T,
    ) -> T {
        let (board, outline) = self.gathered();
        let (bytes, meter) = (&mut vec![0; bytes][..], &mut Meter::default());
        let plan = &mut Plan::new(outline.on(&board), measure);
        let mut planner = Planner::new(Limits::default());
        planner.make(plan, &mut Workspace { bytes, meter }).unwrap();
        look(planner.method, plan)
    }
}

fn frontiers(length: usize) -> u64 {
    Family::SIDE_TO_SIDE.frontiers(length)
}

#[test]
fn every_order_gives_the_same_count() {
    let mut rng = Rng::with_seed(1);
    let (scratch, mut rotations) = (&mut vec![0; 1 << 24], 0);
    for _ in 0..900 {
        let (rows, columns, chance) = (rng.usize(2..9), rng.usize(2..9), rng.f64() * 0.6);
        let mut sketch = Sketch::braided(&mut rng, rows, columns, chance);
        let mut ends: Vec<_> = (0..rows * columns).collect();
        rng.shuffle(&mut ends);
        (sketch.start, sketch.goals) = (ends[0], ends[1..rng.usize(2..5)].to_vec());
        let (board, outline) = sketch.gathered();
        let region = outline.on(&board);
        let want = hashed_counts(&region, &in_lines(&region), None, scratch);

        let junctions: Vec<_> = region.junctions().collect();
        for slots in [0, 4, 32] {
            let (bytes, meter) = (&mut scratch[..], &mut Meter::default());
            let first = match slots {
                0 => rng.choice(&junctions).copied(),
                _ => beam::search(
                    &region,
                    junctions.len(),
                    slots,
                    u64::MAX,
                    Workspace { bytes, meter },
                )
                .unwrap(),
            };
            let places = &scratch[..(junctions.len() - 1) * slots.min(1)].to_vec();
            let order = Order::Grown {
                first: first.unwrap(),
                places,
            };
            assert_eq!(
                order.estimate(&region, scratch).unwrap().stops,
                junctions.len()
            );
            let mut stops = Stops::new(order, order.take_rim(&mut &mut scratch[..]).unwrap());
            while let Some(stop) = stops.next(&region) {
                rotations += usize::from(stop.rotation > 0);
            }
            assert_eq!(hashed_counts(&region, &order, None, scratch), want);
        }
    }
    assert!(rotations > 300, "{rotations}");
}

#[test]
fn in_every_order_a_bound_drops_only_what_is_too_long() {
    let mut rng = Rng::with_seed(8);
    let (scratch, mut cut_short) = (&mut vec![0; 1 << 24], 0);
    for _ in 0..700 {
        let (rows, columns, chance) = (rng.usize(2..8), rng.usize(2..8), rng.f64() * 1.5);
        let mut sketch = Sketch::braided(&mut rng, rows, columns, chance);
        sketch.scatter_ends(&mut rng);
        let (mut board, outline) = sketch.gathered();
        require_some(&mut rng, &mut board, &outline);
        let region = outline.on(&board);
        let lines = in_lines(&region);
        let all = hashed_counts(&region, &lines, Some(region.cells), scratch).unwrap();
        let most = rng.choice(all.keys().collect::<Vec<_>>()).unwrap_or(&3) + rng.usize(..2);
        let mut want = all.clone();
        want.retain(|&moves, _| moves <= most);
        cut_short += usize::from(want.len() < all.len());

        let junctions: Vec<_> = region.junctions().collect();
        let grown = Order::Grown {
            first: *rng.choice(&junctions).unwrap(),
            places: &[],
        };
        wavefront::plan(&region, most.min(region.cells - 2), scratch).unwrap();
        let places = scratch[..junctions.len() - 1].to_vec();
        let wavefront = Order::Grown {
            first: region.entry,
            places: &places,
        };
        for order in [wavefront, grown, lines] {
            let counts = hashed_counts(&region, &order, Some(most), scratch);
            assert_eq!(counts.as_ref(), Ok(&want), "{order:?}");
        }
    }
    assert!(cut_short > 250, "{cut_short}");
}

#[test]
fn a_tight_bound_is_swept_as_a_wavefront_and_a_loose_one_is_ranked() {
    let method = |most_moves| Sketch::open(16, 16).plan(Some(most_moves), 1 << 30).0;
    assert_eq!(
        (method(40), method(56)),
        (Method::Wavefront, Method::Ranked)
    );
}

#[test]
fn open_grids_are_ranked_if_that_fits() {
    for (rows, columns) in [(8, 8), (14, 14), (6, 300), (300, 9)] {
        let plan = Sketch::open(rows, columns).plan(None, 1 << 24);
        assert!(matches!(plan.0, Method::Ranked), "{plan:?}");
    }
    let mut rng = Rng::with_seed(5);
    for _ in 0..50 {
        let mut sketch = Sketch::open(12, 12);
        sketch.scatter_ends(&mut rng);
        let plan = sketch.plan(None, 1 << 26);
        assert!(matches!(plan.0, Method::Ranked), "{plan:?}");
    }
    let plan = Sketch::open(12, 12).plan(None, 1 << 16);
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
        let plan = Sketch::braided(&mut rng, rows, columns, chance).plan(None, 1 << 30);
        assert!(
            matches!(plan.0, Method::Greedy | Method::Searched),
            "{plan:?}"
        );
        assert!(plan.1 <= widest, "{plan:?}");
    }
}

#[test]
fn what_is_called_hopeless_needs_far_more_than_its_workspace() {
    // The margins hold at sizes that can be tried, and grow with the width.
    let mut rng = Rng::with_seed(3);
    for n in 7..11 {
        let mut sketch = Sketch::open(n, n);
        let (board, outline) = sketch.gathered();
        let region = outline.on(&board);
        let scratch = &mut vec![0; 2 * (hopeless::BYTES_A_FRONTIER * frontiers(n)) as usize];
        let counted = hashed_counts(&region, &in_lines(&region), None, scratch);
        assert_eq!(counted, Err(Error::WorkspaceTooSmall));

        let mut sketch = Sketch::braided(&mut rng, 3 * n, 3 * n, 0.25);
        let hashed = &Measure::of(measure(None).moves);
        let counted = sketch.with_plan(hashed, 1 << 24, |_, plan| {
            let scratch = &mut vec![0; 4 << plan.estimate.width];
            hashed_counts(&plan.region, &plan.order, None, scratch)
        });
        assert_eq!(counted, Err(Error::WorkspaceTooSmall));
    }
}

#[test]
fn hopeless_begins_at_those_margins() {
    let mut open = Sketch::open(18, 18);
    let (board, outline) = open.gathered();
    let hopeless = |width, bytes| is_hopeless(&outline.on(&board), width, false, bytes);
    for places in [16, 18] {
        let bytes = 12 * frontiers(places) as usize;
        assert!(hopeless(places + 1, bytes - 1) && !hopeless(places + 1, bytes));
    }
    assert!(!hopeless(16, 1) && !hopeless(23, 12 * frontiers(18) as usize));

    for (chance, narrowest, doubles) in [(0.5, false, true), (0.2, true, true), (0.2, false, false)]
    {
        let mut maze = Sketch::braided(&mut Rng::with_seed(4), 40, 40, chance);
        let (board, outline) = maze.gathered();
        let hopeless = |width, bytes| is_hopeless(&outline.on(&board), width, narrowest, bytes);
        assert_eq!(hopeless(24, (1 << 24) - 1), doubles);
        assert!(!hopeless(24, 1 << 24) && !hopeless(23, 1));
    }
}
