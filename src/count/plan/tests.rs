//! What the plans are, and that each of them gives the same count.

extern crate std;

use std::vec;
use std::vec::Vec;

use fastrand::Rng;

use super::hopeless::is_hopeless;
use super::*;
use crate::count::measure::Measure;
use crate::count::meter::Meter;
use crate::count::number::Natural;
use crate::count::sketch::{Sketch, hashed_counts, require_some};
use crate::count::{hashed, ranked};
use crate::rules::MoveRange;

impl Sketch {
    fn plan(&mut self, bytes: usize) -> Result<Plan, Error> {
        let (board, region) = self.gathered();
        let scratch = &mut vec![0; bytes];
        let choices = Choices::all(&board, &region, Measure::default(), false, scratch);
        Plan::choose(&board, &region, choices, scratch, &mut Meter::default())
    }
}

fn count(
    board: &Board<'_>,
    region: &Region,
    plan: &Plan,
    scratch: &mut [u8],
) -> Result<Vec<u32>, Error> {
    let room = &mut [0; 999];
    let mut number = Natural::take(&mut &mut room[..], 6000)?;
    number.set(hashed::count(
        board,
        region,
        plan,
        MoveRange::ANY,
        scratch,
        &mut Meter::default(),
    )?);
    Ok(number.limbs().to_vec())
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
        let (board, region) = sketch.gathered();
        let want = count(&board, &region, &Plan::in_lines(&board, &region), scratch);

        let junctions = region.junctions(&board).count();
        for slots in [0, 4, 32] {
            let method = if slots == 0 {
                let first = rng
                    .choice(region.junctions(&board).collect::<Vec<_>>())
                    .unwrap();
                Method::Grown { first, places: 0 }
            } else {
                let (places, rest) = scratch.split_at_mut(junctions - 1);
                let meter = &mut Meter::default();
                let first = beam::search(&board, &region, slots, u64::MAX, places, rest, meter);
                Method::Grown {
                    first: first.unwrap().unwrap(),
                    places: junctions - 1,
                }
            };
            let mut plan = Plan {
                method,
                estimate: Estimate::TOO_WIDE,
            };
            plan.estimate = plan
                .order(&board, &region, &mut &mut scratch[..])
                .unwrap()
                .estimate(&board, &region);
            assert_eq!(plan.estimate.stops, junctions);
            let mut order = plan.order(&board, &region, &mut &mut scratch[..]).unwrap();
            rotations += core::iter::from_fn(|| order.next(&board, &region))
                .filter(|stop| stop.rotation > 0)
                .count();
            assert_eq!(count(&board, &region, &plan, scratch), want);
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
        let (mut board, region) = sketch.gathered();
        require_some(&mut rng, &mut board, &region);
        let lines = Plan::in_lines(&board, &region);
        let all = hashed_counts(&board, &region, &lines, Some(region.cells), scratch);
        let most = rng.choice(all.keys().collect::<Vec<_>>()).unwrap_or(&3) + rng.usize(..2);
        let mut want = all.clone();
        want.retain(|&moves, _| moves <= most);
        cut_short += usize::from(want.len() < all.len());

        let junctions: Vec<_> = region.junctions(&board).collect();
        let mut grown = Plan {
            method: Method::Grown {
                first: rng.choice(junctions).unwrap(),
                places: 0,
            },
            ..lines
        };
        grown.estimate = grown
            .order(&board, &region, &mut &mut scratch[..])
            .unwrap()
            .estimate(&board, &region);
        // The wavefront comes first, because its order is in the scratch.
        let wavefront = Plan::wavefront(&board, &region, most, scratch).unwrap();
        for plan in [wavefront, grown, lines] {
            assert_eq!(
                hashed_counts(&board, &region, &plan, Some(most), scratch),
                want,
                "{plan:?}"
            );
        }
    }
    assert!(cut_short > 250, "{cut_short}");
}

#[test]
fn a_tight_bound_is_swept_as_a_wavefront_and_a_loose_one_is_ranked() {
    let mut sketch = Sketch::open(16, 16);
    let (board, region) = sketch.gathered();
    let scratch = &mut vec![0; 1 << 30];
    let mut method = |most_moves| {
        let measure = Measure {
            most_moves: Some(most_moves),
            modulus: None,
        };
        let choices = Choices::all(&board, &region, measure, true, scratch);
        Plan::choose(&board, &region, choices, scratch, &mut Meter::default())
            .unwrap()
            .method
    };
    assert!(matches!(method(40), Method::Wavefront { .. }));
    assert!(matches!(method(56), Method::Ranked(sweep) if sweep.terms == 14));
}

#[test]
fn open_grids_are_ranked_if_that_fits() {
    for (rows, columns) in [(8, 8), (14, 14), (6, 300), (300, 9)] {
        let plan = Sketch::open(rows, columns).plan(1 << 24).unwrap();
        assert!(matches!(plan.method, Method::Ranked(_)), "{plan:?}");
    }
    let mut rng = Rng::with_seed(5);
    for _ in 0..50 {
        let mut sketch = Sketch::open(12, 12);
        sketch.scatter_ends(&mut rng);
        let plan = sketch.plan(1 << 26).unwrap();
        assert!(matches!(plan.method, Method::Ranked(_)), "{plan:?}");
    }
    let plan = Sketch::open(12, 12).plan(1 << 16).unwrap();
    assert!(!matches!(plan.method, Method::Ranked(_)), "{plan:?}");
    assert_eq!(plan.estimate.width, 13);
}

#[test]
fn mazes_are_swept_by_their_junctions_however_much_room_there_is() {
    let mut rng = Rng::with_seed(2);
    for (rows, columns, chance, widest) in [
        (20, 1024, 0.04, 12),
        (16, 100, 0.2, 16),
        (100, 100, 0.03, 16),
    ] {
        let plan = Sketch::braided(&mut rng, rows, columns, chance)
            .plan(1 << 30)
            .unwrap();
        assert!(matches!(plan.method, Method::Grown { .. }), "{plan:?}");
        assert!(plan.estimate.width <= widest, "{plan:?}");
    }
}

#[test]
fn what_is_called_hopeless_needs_far_more_than_its_workspace() {
    // The margins hold at sizes that can be tried, and grow with the width.
    let mut rng = Rng::with_seed(3);
    for n in 7..11 {
        let mut sketch = Sketch::open(n, n);
        let (board, region) = sketch.gathered();
        let scratch =
            &mut vec![0; 2 * (hopeless::BYTES_A_FRONTIER * ranked::frontiers(n)) as usize];
        let counted = count(&board, &region, &Plan::in_lines(&board, &region), scratch);
        assert_eq!(counted, Err(Error::WorkspaceTooSmall));

        let mut sketch = Sketch::braided(&mut rng, 3 * n, 3 * n, 0.25);
        let (board, region) = sketch.gathered();
        let scratch = &mut vec![0; 1 << 24];
        let plan = Plan::choose(
            &board,
            &region,
            Choices::hashed(false, None),
            scratch,
            &mut Meter::default(),
        )
        .unwrap();
        let counted = count(
            &board,
            &region,
            &plan,
            &mut scratch[..4 << plan.estimate.width],
        );
        assert_eq!(counted, Err(Error::WorkspaceTooSmall));
    }
}

#[test]
fn hopeless_begins_at_those_margins() {
    let mut open = Sketch::open(18, 18);
    let (board, region) = open.gathered();
    let hopeless = |width, bytes| is_hopeless(&board, &region, width, false, bytes);
    for places in [16, 18] {
        let bytes = 12 * ranked::frontiers(places) as usize;
        assert!(hopeless(places + 1, bytes - 1) && !hopeless(places + 1, bytes));
    }
    assert!(!hopeless(16, 1) && !hopeless(23, 12 * ranked::frontiers(18) as usize));

    for (chance, narrowest, doubles) in [(0.5, false, true), (0.2, true, true), (0.2, false, false)]
    {
        let mut maze = Sketch::braided(&mut Rng::with_seed(4), 40, 40, chance);
        let (board, region) = maze.gathered();
        let hopeless = |width, bytes| is_hopeless(&board, &region, width, narrowest, bytes);
        assert_eq!(hopeless(24, (1 << 24) - 1), doubles);
        assert!(!hopeless(24, 1 << 24) && !hopeless(23, 1));
    }
}
