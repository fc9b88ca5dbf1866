//! The two searches that rest on a maze lying in a plane: by faces, and for tours.

use std::ops::ControlFlow::{Break, Continue};

use crate::common::listing::{list_erratically, longest_wait};
use crate::common::sample::Sample;
use fastrand::Rng;
use ratmaze::list::{Halt, Lister, Options, UNLIMITED};
use ratmaze::{Cell, Rules};

/// The spare bytes that docs/listing.md asks for, which are too few for the junctions.
fn room_for_faces(sample: &Sample, loops: usize) -> usize {
    (8 * sample.layout.rows * sample.layout.columns).max(256) + 8 * loops + 90
}

fn on_the_rim(rng: &mut Rng, sample: &Sample) -> Cell {
    let (last_row, last_column) = (sample.layout.rows - 1, sample.layout.columns - 1);
    let (row, column) = (rng.usize(..=last_row), rng.usize(..=last_column));
    let sides = [
        (0, column),
        (last_row, column),
        (row, 0),
        (row, last_column),
    ];
    let (row, column) = rng.choice(sides).unwrap();
    Cell::new(row, column)
}

/// At most `limit` paths, in calls of at most `budget` steps, and how many calls that took.
fn first_paths(sample: &Sample, spare: usize, budget: u32, limit: usize) -> (Vec<String>, usize) {
    let mut workspace = vec![0xA5; 2 * sample.bytes.len() + spare];
    let mut lister = Lister::new(&sample.maze(), Options::new(), &mut workspace).unwrap();
    let mut paths = Vec::new();
    let calls = (1..).find(|_| {
        let halt = lister.for_each(budget, |path| {
            paths.push(path.to_string());
            if paths.len() < limit {
                Continue(())
            } else {
                Break(())
            }
        });
        halt.unwrap() != Halt::Paused
    });
    (paths, calls.unwrap())
}

#[test]
fn the_faces_agree_with_the_reference_for_any_ends() {
    let mut rng = Rng::with_seed(1);
    let mut total = 0;
    for round in 0..6000 {
        let mut sample = Sample::random(&mut rng);
        sample.down_right = false;
        sample.goals.truncate(1);
        if round % 2 == 0 {
            sample.start = on_the_rim(&mut rng, &sample);
            sample.goals = vec![on_the_rim(&mut rng, &sample)];
        }
        // Some have too little room, at any point of the way.
        let spare = room_for_faces(&sample, 0) - 30 + rng.usize(..200);
        let want = sample.paths();
        total += want.len();
        let got = list_erratically(&mut rng, sample.maze(), Options::new(), spare);
        assert_eq!(got, want, "{spare} {sample:?}");
    }
    assert!(total > 50_000, "the samples have only {total} paths");
}

#[test]
fn between_ends_on_the_rim_a_path_takes_a_few_steps() {
    let mut rng = Rng::with_seed(2);
    for (side, loops) in [(6, 25), (12, 60), (16, 225), (30, 252)] {
        for _ in 0..5 {
            let mut sample = Sample::braided(&mut rng, side, side, loops);
            sample.start = Cell::new(0, rng.usize(..side));
            sample.goals = vec![Cell::new(rng.usize(1..side), side - 1)];
            let (want, without) = first_paths(&sample, 0, 100, 20_000);
            let (got, with) = first_paths(&sample, room_for_faces(&sample, loops), 100, 20_000);
            assert!(got == want && got.len() == 20_000, "{sample:?}");
            assert!(2 * with < without, "{side} {loops}: {with} {without}");
        }
    }
}

#[test]
fn one_face_too_many_changes_no_path() {
    let sample = Sample::braided(&mut Rng::with_seed(3), 30, 30, 253);
    let with_room = first_paths(&sample, room_for_faces(&sample, 300), 100, 3000);
    assert_eq!(with_room.0, first_paths(&sample, 0, 100, 3000).0);
}

#[test]
fn a_call_without_a_budget_can_stop_at_any_path() {
    let sample = Sample::open(4, 4);
    let want = sample.paths();
    for stop in 1..=want.len() {
        let mut workspace = [0xA5; 32];
        let mut lister = Lister::new(&sample.maze(), Options::new(), &mut workspace).unwrap();
        let mut paths = Vec::new();
        for ending in [Halt::Stopped, Halt::Done] {
            let halt = lister.for_each(UNLIMITED, |path| {
                paths.push(path.to_string());
                if paths.len() == stop {
                    Break(())
                } else {
                    Continue(())
                }
            });
            assert_eq!(halt, Ok(ending));
        }
        assert_eq!(paths, want, "{stop}");
    }
}

/// Only the cells of one random path are open, so there is a tour.
fn with_a_tour(rng: &mut Rng, side: usize, length: usize) -> Sample {
    let mut path = vec![rng.usize(..side * side)];
    while path.len() < length {
        if rng.bool() {
            path.reverse();
        }
        let (head, step) = (path[path.len() - 1], rng.choice([1, side]).unwrap());
        let next = if rng.bool() {
            head + step
        } else {
            head.wrapping_sub(step)
        };
        if next >= side * side || step == 1 && next / side != head / side {
            continue;
        }
        match path.iter().position(|&at| at == next) {
            Some(index) => path[index + 1..].reverse(),
            None => path.push(next),
        }
    }
    let cell = |at: usize| Cell::new(at / side, at % side);
    Sample {
        bytes: (0..side * side)
            .map(|at| path.contains(&at).into())
            .collect(),
        start: cell(path[0]),
        goals: vec![cell(path[length - 1])],
        ..Sample::open(side, side)
    }
}

const TOURS: Options = Options::new().rules(Rules::new().every_cell(true));

#[test]
fn tours_are_whole_in_order_and_as_many_as_the_count() {
    let mut rng = Rng::with_seed(4);
    let (mut total, workspace) = (0, &mut vec![0; 1 << 20]);
    for _ in 0..300 {
        let side = rng.usize(3..=8);
        let length = (side * side - rng.usize(..side)).min(52);
        let sample = with_a_tour(&mut rng, side, length);
        let tours = list_erratically(&mut rng, sample.maze(), TOURS, 0);
        let maze = sample.maze();
        let counter =
            ratmaze::count::Counter::new(&maze, workspace).rules(Rules::new().every_cell(true));
        assert_eq!(
            counter.count().unwrap().to_u64(),
            Ok(tours.len() as u64),
            "{sample:?}"
        );
        assert!(tours.is_sorted_by(|a, b| a < b), "{sample:?}");
        for tour in &tours {
            let mut cells = sample.cells_of(tour);
            cells.sort_by_key(|cell| (cell.row, cell.column));
            assert_eq!(cells, sample.open_cells(), "{tour} {sample:?}");
        }
        total += tours.len();
    }
    assert!(total > 10_000, "the samples have only {total} tours");
}

#[test]
fn a_first_tour_of_an_open_floor_takes_a_few_steps_a_cell() {
    for side in [10, 16, 100] {
        let floor = Sample {
            goals: vec![Cell::new(0, side - 1)],
            ..Sample::open(side, side)
        };
        let (tours, wait) = longest_wait(floor.maze(), TOURS, 0, 1);
        assert!(tours == 1 && wait < 8 * side * side, "{side}: {wait}");
    }
}

#[test]
fn a_floor_with_a_lasting_fault_is_given_up() {
    for side in [10, 30] {
        // Each keeps the colours in balance: a shut closet, a blind alley and a wall from side to side.
        let closet = [
            (4, 4),
            (4, 5),
            (5, 3),
            (5, 6),
            (6, 3),
            (6, 6),
            (7, 4),
            (7, 5),
        ];
        let alley = [(side - 2, side - 2), (side - 1, side - 2)];
        let across = Vec::from_iter((0..side).map(|row| (row, 5)));
        for walls in [&closet[..], &alley, &across] {
            let mut floor = Sample {
                goals: vec![Cell::new(0, side - 1)],
                ..Sample::open(side, side)
            };
            for (row, column) in walls {
                floor.bytes[row * side + column] = 0;
            }
            let mut workspace = vec![0; 3 * side * side];
            let mut lister = Lister::new(&floor.maze(), TOURS, &mut workspace).unwrap();
            let halt = lister.for_each(100_000, |_| Break(()));
            assert_eq!(halt, Ok(Halt::Done), "{side} {walls:?}");
        }
    }
}
