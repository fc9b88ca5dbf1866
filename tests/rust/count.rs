//! Counting, the k-th path and a path's index.

use std::ops::ControlFlow;

use crate::common::sample::{Sample, with_junk};
use crate::common::times_plus;
use fastrand::Rng;
use ratmaze::count::{Counter, Progress};
use ratmaze::method::Method;
use ratmaze::{Cell, Error, Layout, Maze, WallBits};

fn count_in(maze: Maze, bytes: usize) -> Result<String, Error> {
    Counter::new(&maze, &mut vec![0; bytes])
        .count()
        .map(|count| count.to_string())
}

fn count(maze: Maze) -> String {
    count_in(maze, 32 << 20).unwrap()
}

/// A chain of 2x2 rooms down the diagonal, each with two ways through.
fn rooms(side: usize) -> Sample {
    let mut sample = Sample::open(side, side);
    for (index, byte) in sample.bytes.iter_mut().enumerate() {
        *byte = u8::from((index / side).abs_diff(index % side) <= 1);
    }
    sample
}

#[test]
fn agrees_with_the_reference() {
    let mut rng = Rng::with_seed(7);
    let mut workspace = vec![0; 100_000];
    for _ in 0..10_000 {
        rng.fill(&mut workspace[..2000]);
        let (sample, workspace) = (Sample::random(&mut rng), &mut workspace[rng.usize(..8)..]);
        let (maze, paths) = (sample.maze(), sample.paths());
        assert_eq!(
            Counter::new(&maze, workspace).count().unwrap().to_u64(),
            Ok(paths.len() as u64),
            "{sample:?}"
        );
        assert_eq!(
            Counter::new(&maze, workspace).nth(paths.len().to_string()),
            Err(Error::NoSuchPath),
            "{sample:?}"
        );
        if let Some(index) = rng.choice(0..paths.len()) {
            assert_eq!(
                Counter::new(&maze, workspace)
                    .nth(index.to_string())
                    .unwrap(),
                &*paths[index],
                "{sample:?}"
            );
            let found = Counter::new(&maze, workspace)
                .index_of(&paths[index])
                .unwrap();
            assert_eq!(found.to_string(), index.to_string(), "{sample:?}");
        }
    }
}

#[test]
fn is_the_same_transposed_mirrored_and_reversed() {
    let mut rng = Rng::with_seed(8);
    for round in 0..150 {
        let (rows, columns, chance) = (rng.usize(5..11), rng.usize(5..16), rng.f64() * 0.3);
        let mut sample = Sample::walled(&mut rng, rows, columns, chance, round % 2 == 0);
        sample.goals = vec![Cell::new(rows - 1, columns - 1)];
        if round % 3 > 0 {
            sample.scatter_ends(&mut rng);
            sample
                .goals
                .push(Cell::new(rng.usize(..rows), rng.usize(..columns)));
        }
        let want = count(sample.maze());
        let seen_as = |layout, cell: &dyn Fn(Cell) -> Cell, walls: fn(WallBits) -> WallBits| {
            let (start, goals) = (
                cell(sample.start),
                sample.goals.iter().copied().map(cell).collect(),
            );
            count(
                Sample {
                    layout,
                    start,
                    goals,
                    walls: sample.walls.map(walls),
                    ..sample.clone()
                }
                .maze(),
            )
        };
        let transposed = Layout {
            rows: columns,
            columns: rows,
            offset: 0,
            row_stride: 1,
            column_stride: columns as isize,
        };
        let turn = |w: WallBits| WallBits {
            down: w.right,
            right: w.down,
            up: w.left,
            left: w.up,
        };
        assert_eq!(
            seen_as(transposed, &|cell| Cell::new(cell.column, cell.row), turn),
            want,
            "{sample:?}"
        );
        let mirrored = Layout {
            offset: columns - 1,
            column_stride: -1,
            ..sample.layout
        };
        let flip = |w: WallBits| WallBits {
            left: w.right,
            right: w.left,
            ..w
        };
        assert_eq!(
            seen_as(
                mirrored,
                &|cell| Cell::new(cell.row, columns - 1 - cell.column),
                flip
            ),
            want,
            "{sample:?}"
        );
        if let [goal] = sample.goals[..] {
            assert_eq!(
                count(
                    Sample {
                        start: goal,
                        goals: vec![sample.start],
                        ..sample.clone()
                    }
                    .maze()
                ),
                want
            );
        }
    }
}

#[test]
fn every_workspace_size_gives_the_answer_or_the_status() {
    let mut rng = Rng::with_seed(9);
    let mut samples = vec![
        Sample::open(5, 5),
        Sample {
            down_right: true,
            ..Sample::open(4, 5)
        },
    ];
    samples.extend(
        std::iter::repeat_with(|| Sample::random(&mut rng))
            .filter(|s| s.paths().len() > 9)
            .take(6),
    );
    for sample in samples {
        let (maze, paths) = (sample.maze(), sample.paths());
        let mut answered = 0;
        for size in 0..3000 {
            with_junk(&mut rng, size, |workspace| {
                for right in [
                    Counter::new(&maze, workspace)
                        .count()
                        .map(|count| count.to_u64() == Ok(paths.len() as u64)),
                    Counter::new(&maze, workspace)
                        .nth("7")
                        .map(|path| path == &*paths[7]),
                    Counter::new(&maze, workspace)
                        .index_of(&paths[7])
                        .map(|index| index.to_u64() == Ok(7)),
                ] {
                    assert!(
                        matches!(right, Ok(true) | Err(Error::WorkspaceTooSmall)),
                        "{size}: {sample:?}"
                    );
                    answered += usize::from(right.is_ok());
                }
            });
        }
        assert!(answered > 0, "{sample:?}");
    }
}

/// The values are from OEIS A007764.
#[test]
fn open_grids_around_64_bits() {
    let mut workspace = vec![0; 1 << 20];
    let nine = Counter::new(&Sample::open(9, 9).maze(), &mut workspace)
        .count()
        .unwrap();
    assert_eq!(nine.to_u64(), Ok(3_266_598_486_981_642));
    assert_eq!(
        format!("{nine:>18}|{nine:.<17}"),
        "  3266598486981642|3266598486981642."
    );
    let ten = Counter::new(&Sample::open(10, 10).maze(), &mut workspace)
        .count()
        .unwrap();
    assert_eq!(
        (ten.to_u64(), &*ten.to_string()),
        (Err(Error::CountTooLarge), "41044208702632496804")
    );
}

#[test]
fn the_bits_of_a_count_are_found_in_the_stated_workspace() {
    let mut rng = Rng::with_seed(11);
    let large = [
        Sample::open(1, 1),
        Sample::open(1, 300),
        Sample::open(260, 260),
    ];
    for sample in (0..300).map(|_| Sample::random(&mut rng)).chain(large) {
        let maze = sample.maze();
        let workspace = &mut vec![0xA5; 1 + 16 * maze.rows() * maze.columns() + 64];
        let bits = Counter::new(&maze, &mut workspace[1..]).count_bits();
        assert!(bits.is_ok(), "{sample:?}");
    }
}

#[test]
fn a_count_is_formatted_as_an_integer_is() {
    let (sample, workspace) = (Sample::open(4, 4), &mut [0; 4096]);
    let count = Counter::new(&sample.maze(), workspace).count().unwrap();
    macro_rules! same {
        ($($format:literal)*) => { $(assert_eq!(format!($format, count), format!($format, 184));)* };
    }
    same!("{}" "{:2}" "{:5}" "{:05}" "{:<05}" "{:+}" "{:+06}" "{:*^+7}" "{:^8}" "{:_<6}" "{:06?}");
}

#[test]
#[cfg_attr(not(roomy), ignore = "needs the ranked method")]
fn an_open_grid_with_room_for_all_limbs_or_for_one_modulus() {
    for bytes in [8 << 20, 3 << 20] {
        assert_eq!(
            count_in(Sample::open(14, 14).maze(), bytes).unwrap(),
            "69450664761521361664274701548907358996488"
        );
    }
}

#[test]
fn a_large_index_goes_there_and_back() {
    let (sample, workspace) = (Sample::open(7, 20), &mut vec![0; 1 << 20]);
    let index = "123456789012345678901234";
    let path = Counter::new(&sample.maze(), workspace)
        .nth(format!("{index:0>200}"))
        .unwrap()
        .to_string();
    assert_eq!(
        Counter::new(&sample.maze(), workspace)
            .index_of(path)
            .unwrap()
            .to_string(),
        index
    );
}

#[test]
fn down_and_right_on_the_largest_maze() {
    // The count is 2046! / (1023! 1023!).
    let sample = Sample {
        down_right: true,
        ..Sample::open(1024, 1024)
    };
    let product = |first, factors: std::ops::RangeInclusive<u64>| {
        factors.fold(first, |n: String, f| times_plus(&n, f, 0))
    };
    assert_eq!(
        product(count(sample.maze()), 1..=1023),
        product("1".into(), 1024..=2046)
    );
}

#[test]
fn a_wide_maze_with_few_crossings() {
    // A ladder has 2^(rungs - 1) paths between opposite corners.
    let want = (1..1024).fold("1".to_owned(), |number, _| times_plus(&number, 2, 0));
    assert_eq!(count(Sample::open(2, 1024).maze()), want);

    assert_eq!(
        count(rooms(300).maze()),
        (1..300).fold("1".to_owned(), |number, _| times_plus(&number, 2, 0))
    );
}

#[test]
fn nested_rings_are_swept_one_by_one() {
    // Square rings that are joined only by a door on the way in: two ways round each.
    let rings = |count: usize| {
        let n = 4 * count + 1;
        let mut sample = Sample {
            goals: vec![Cell::new(n / 2, n / 2)],
            ..Sample::open(n, n)
        };
        for (index, byte) in sample.bytes.iter_mut().enumerate() {
            let (row, column) = (index / n, index % n);
            let depth = row.min(column).min(n - 1 - row).min(n - 1 - column);
            let door = row == n / 2 && (column < n / 2) == (depth % 4 == 1);
            *byte = u8::from(depth % 2 == 0 || door);
        }
        sample
    };
    assert_eq!(count(rings(60).maze()), (1u64 << 60).to_string());
}

#[test]
fn a_frontier_of_more_than_32_passages() {
    // One loop, folded into a spiral: every line through the middle crosses it 36 times.
    let (turns, n) = (9, 75);
    let mut spine = vec![false; n * n];
    let (mut at, mut side) = (n + 1, n - 3);
    for leg in 0..4 * turns {
        let step = [1, n as isize, -1, -(n as isize)][leg % 4];
        for _ in 0..side {
            spine[at] = true;
            at = at.wrapping_add_signed(step);
        }
        side -= if leg > 0 && leg % 2 == 0 { 4 } else { 0 };
    }
    let mut sample = Sample::open(n, n);
    for (index, byte) in sample.bytes.iter_mut().enumerate() {
        let near = |other: usize| {
            (other / n).abs_diff(index / n) <= 1 && (other % n).abs_diff(index % n) <= 1
        };
        let window = index.saturating_sub(n + 1)..(index + n + 2).min(n * n);
        *byte =
            u8::from(!spine[index] && window.into_iter().any(|other| spine[other] && near(other)));
    }
    assert_eq!(count(sample.maze()), "2");
}

#[test]
#[cfg_attr(not(roomy), ignore = "needs the ranked method")]
fn what_cannot_be_counted_is_refused_at_once() {
    assert_eq!(
        count_in(Sample::open(24, 24).maze(), 1 << 30),
        Err(Error::WorkspaceTooSmall)
    );
    assert_eq!(
        count_in(Sample::open(30, 30).maze(), 1 << 30),
        Err(Error::FrontierTooWide)
    );
    assert_eq!(
        count_in(Sample::open(64, 64).maze(), 1 << 20),
        Err(Error::FrontierTooWide)
    );
    assert_eq!(
        count_in(Sample::open(1024, 1024).maze(), 16 << 20),
        Err(Error::FrontierTooWide)
    );
}

#[test]
fn progress_rises_and_can_cancel() {
    let mut workspace = vec![0; 1 << 20];
    let centre = Sample {
        goals: vec![Cell::new(3, 3)],
        ..Sample::open(6, 6)
    };
    for sample in [
        Sample::open(6, 6),
        centre,
        Sample {
            down_right: true,
            ..Sample::open(6, 6)
        },
    ] {
        for index in [None, Some("100")] {
            let mut ask = |stop_at| {
                let mut heard: Vec<Progress> = Vec::new();
                let mut listen = |progress| {
                    heard.push(progress);
                    if heard.len() == stop_at {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                };
                let maze = sample.maze();
                let counter = Counter::new(&maze, &mut workspace)
                    .without(Method::IndexByListing)
                    .on_progress(&mut listen);
                (
                    if let Some(index) = index {
                        counter.nth(index).err()
                    } else {
                        counter.count().err()
                    },
                    heard,
                )
            };
            let (error, heard) = ask(0);
            assert!(error.is_none() && heard.is_sorted_by_key(|progress| progress.done));
            assert!(heard.iter().all(
                |progress| progress.done <= progress.total && progress.total == heard[0].total
            ));
            assert!(heard[0].done < heard[heard.len() - 1].done);
            for stop_at in [1, heard.len() / 2, heard.len()] {
                assert_eq!(
                    ask(stop_at),
                    (Some(Error::Stopped), heard[..stop_at].to_vec())
                );
            }
        }
    }
}

#[test]
#[cfg_attr(not(roomy), ignore = "needs the ranked method")]
fn progress_covers_the_work_evenly() {
    let down_right = Sample {
        down_right: true,
        ..Sample::open(30, 40)
    };
    let winding = Sample::open(2, 20).stretched(3);
    // The open strip has room for all limbs. The square is swept once for each modulus.
    for (sample, bytes) in [
        (&down_right, 1 << 20),
        (&rooms(40), 1 << 20),
        (&winding, 1 << 20),
        (&Sample::open(40, 6), 1 << 20),
        (&Sample::open(13, 13), 1 << 20),
    ] {
        let (maze, mut tenths) = (sample.maze(), [0; 11]);
        let mut listen = |progress: Progress| {
            tenths[10 * progress.done / progress.total] += 1;
            ControlFlow::Continue(())
        };
        let workspace = &mut vec![0; bytes];
        let count = Counter::new(&maze, workspace)
            .on_progress(&mut listen)
            .count();
        let reports: usize = tenths.iter().sum();
        let is_fair = |&tenth: &usize| (1..reports / 2).contains(&tenth);
        assert!(
            count.is_ok() && tenths[..10].iter().all(is_fair),
            "{tenths:?}"
        );
    }
}

#[test]
fn progress_never_falls_when_a_method_runs_out_of_room_and_another_takes_over() {
    let centre = Sample {
        goals: vec![Cell::new(3, 2)],
        ..Sample::open(6, 6)
    };
    // A ladder gains more bits than is guessed, so its exact sweep can fail late.
    for sample in [centre, Sample::open(2, 600)] {
        let maze = sample.maze();
        for size in (0..8000).step_by(13) {
            let mut heard = Vec::new();
            let mut listen = |progress: Progress| {
                heard.push(progress.done);
                ControlFlow::Continue(())
            };
            let _ = Counter::new(&maze, &mut vec![0; size])
                .on_progress(&mut listen)
                .count();
            assert!(heard.is_sorted(), "{size}: {heard:?}");
        }
    }
}

#[test]
#[cfg_attr(not(roomy), ignore = "needs the ranked method")]
fn a_gate_inside_an_open_grid_does_not_cost_it_the_ranked_method() {
    // The start's only way leads to 1,1, from where no sweep of the block alone is ranked.
    let mut sample = Sample::walled(&mut Rng::with_seed(0), 12, 12, 0.0, true);
    let walls = sample.walls.unwrap();
    sample.start = Cell::new(0, 1);
    sample.bytes[1] |= walls.left | walls.right;
    let want = count(
        Sample {
            start: Cell::new(1, 1),
            ..sample.clone()
        }
        .maze(),
    );
    assert_eq!(count_in(sample.maze(), 400_000), Ok(want));
}

#[test]
fn down_and_right_an_index_goes_there_and_back_in_any_room() {
    let sample = Sample {
        down_right: true,
        start: Cell::new(3, 5),
        ..Sample::open(60, 50)
    };
    let index = "1234567890123456789012345678";
    let answer = |bytes| {
        let workspace = &mut vec![0; bytes];
        let path = Counter::new(&sample.maze(), workspace)
            .nth(index)
            .unwrap()
            .to_string();
        assert_eq!(
            Counter::new(&sample.maze(), workspace)
                .index_of(&path)
                .unwrap()
                .to_string(),
            index
        );
        path
    };
    assert_eq!(answer(12_000), answer(1 << 20));
}

#[test]
fn bad_input_is_refused() {
    let (sample, workspace) = (Sample::open(3, 3), &mut [0; 2000]);
    for index in ["", "-1", "+1", "1 ", "1e1", "１"] {
        assert_eq!(
            Counter::new(&sample.maze(), workspace).nth(index),
            Err(Error::BadNumber),
            "{index}"
        );
    }
    for index in ["9".repeat(500), format!("1{:0500}", 0)] {
        assert_eq!(
            Counter::new(&sample.maze(), workspace).nth(index),
            Err(Error::NoSuchPath)
        );
    }
    for path in ["", "DD", "DDRRU", "DDRRUD", "DUDDRR", "UDDDRR", "ddrr"] {
        assert_eq!(
            Counter::new(&sample.maze(), workspace).index_of(path),
            Err(Error::NotAPath),
            "{path}"
        );
    }
    assert_eq!(
        Counter::new(&sample.maze().with_down_right(true), workspace).index_of("DDRURD"),
        Err(Error::NotAPath)
    );
    assert_eq!(
        count_in(Maze::from_grid(&[[1, 7]]).unwrap(), 999),
        Err(Error::BadCell)
    );
}
