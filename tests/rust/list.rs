//! Listing any maze, against the reference.

use crate::common::listing::{list_erratically, longest_wait};
use crate::common::sample::Sample;
use fastrand::Rng;
use ratmaze::list::{Lister, Options, Step};
use ratmaze::{Cell, Error, Layout, Maze, Move, WallBits, small};

fn workspace(maze: Maze, options: Options) -> Vec<u8> {
    vec![0xA5; options.workspace_size(maze.rows(), maze.columns()).unwrap()]
}

fn list(maze: Maze, options: Options) -> Result<Vec<String>, Error> {
    let (mut workspace, mut paths) = (workspace(maze, options), Vec::new());
    let mut lister = Lister::new(&maze, options, &mut workspace)?;
    while let Some(path) = lister.next_path()? {
        paths.push(path.to_string());
    }
    Ok(paths)
}

#[test]
fn all_options_agree_with_the_reference() {
    let mut rng = Rng::with_seed(3);
    let mut total = 0;
    for _ in 0..8000 {
        let sample = Sample::random(&mut rng);
        let (min, shortest_first) = (if rng.bool() { 0 } else { rng.usize(..14) }, rng.bool());
        let max = rng.bool().then(|| min + rng.usize(..20));
        let mut options = Options::new().min_moves(min).shortest_first(shortest_first);
        if let Some(max) = max {
            options = options.max_moves(max);
        }
        let mut want = sample.paths();
        want.retain(|path| (min..=max.unwrap_or(usize::MAX)).contains(&path.len()));
        if shortest_first {
            want.sort_by_key(String::len);
        }
        total += want.len();
        let maze = sample.maze();
        assert_eq!(list(maze, options).unwrap(), want, "{sample:?} {options:?}");
        assert_eq!(
            list_erratically(&mut rng, maze, options, 0),
            want,
            "{sample:?} {options:?}"
        );

        let spare = rng.usize(..20_000);
        assert_eq!(
            list_erratically(&mut rng, maze, options, spare),
            want,
            "{sample:?} {options:?}"
        );

        if let Some(first) = rng.choice(0..want.len()) {
            let spare = if rng.bool() { 0 } else { spare };
            let options = options.first_path(&want[first]);
            assert_eq!(
                list_erratically(&mut rng, maze, options, spare),
                want[first..],
                "{sample:?} {options:?}"
            );
        }
    }
    assert!(total > 30_000, "the samples have only {total} paths");
}

#[test]
fn agrees_with_the_small_solver() {
    let mut rng = Rng::with_seed(4);
    for round in 0..400 {
        let n = 2 + round % 4;
        let sample = Sample::walled(&mut rng, n, n, 0.1, false);
        let paths = list(sample.maze(), Options::new()).unwrap();
        let small = small::Maze::from_cells(&sample.bytes, n).unwrap();
        assert!(
            small.paths().eq(paths.iter().map(String::as_str)),
            "{sample:?}"
        );
    }
}

#[test]
fn a_single_step_of_the_maze_agrees_with_the_reference() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..3000 {
        let sample = Sample::random(&mut rng);
        let (from, letter) = (sample.start, rng.choice(*b"DLRU").unwrap());
        let to = sample.maze().step(from, Move::from_letter(letter).unwrap());
        assert_eq!(
            to.map(|to| (to.row, to.column)),
            sample.step((from.row, from.column), letter.into())
        );
    }
    assert_eq!((0..=255).filter_map(Move::from_letter).count(), 4);
}

#[test]
fn waits_are_linear_in_the_cells() {
    let mut rng = Rng::with_seed(6);
    for round in 0..60 {
        let mut sample = Sample::walled(&mut rng, 30, 30, 0.3, round % 2 == 0);
        sample.scatter_ends(&mut rng);
        sample.down_right = round % 5 == 0;
        assert!(longest_wait(sample.maze(), Options::new(), 0, 500).1 < 6 * 900);
        assert!(longest_wait(sample.maze(), Options::new().shortest_first(true), 0, 1).1 < 6 * 900);
    }
}

#[test]
fn a_dead_end_room_delays_no_order() {
    // A corridor along the top and right; everything below it is a room with one door.
    let n = 300;
    let mut sample = Sample::open(n, n);
    for i in 1..n - 1 {
        sample.bytes[n + i] = 0;
        sample.bytes[(i + 1) * n + n - 2] = 0;
    }
    for options in [
        Options::new(),
        Options::new().shortest_first(true),
        Options::new().max_moves(9000),
    ] {
        let (paths, wait) = longest_wait(sample.maze(), options, 0, 9);
        assert!(
            paths == 1 && wait < 10 * n * n,
            "{options:?}: {paths} paths, {wait} steps"
        );
    }
}

#[test]
fn a_generous_bound_costs_a_line_a_move_and_not_an_area() {
    let (sample, options) = (Sample::open(200, 200), Options::new().max_moves(20_000));
    let mut workspace = workspace(sample.maze(), options);
    let mut lister =
        Lister::new(&sample.maze(), options.min_moves(19_000), &mut workspace).unwrap();
    assert!(matches!(lister.poll(20_000_000), Ok(Step::Path(_))));
}

#[test]
fn the_largest_maze_works_and_a_larger_is_refused() {
    let sample = Sample::open(1024, 1024);
    let options = Options::new().shortest_first(true);
    let mut workspace = workspace(sample.maze(), options);
    let mut lister = Lister::new(&sample.maze(), options, &mut workspace).unwrap();
    let want = "D".repeat(1023) + &"R".repeat(1023);
    assert_eq!(lister.next_path().unwrap().unwrap(), want.as_str());

    for (rows, columns) in [
        (1025, 1),
        (1, 1025),
        (0, 1),
        (1, 0),
        (usize::MAX, usize::MAX),
    ] {
        assert_eq!(
            Maze::from_cells(&sample.bytes, Layout::by_rows(rows, columns)).err(),
            Some(Error::BadSize)
        );
        assert_eq!(options.workspace_size(rows, columns), None);
    }
}

#[test]
fn a_16x16_workspace_is_small() {
    assert!(Options::new().workspace_size(16, 16).unwrap() <= 1024);
    assert!(
        Options::new()
            .shortest_first(true)
            .workspace_size(16, 16)
            .unwrap()
            <= 2048
    );
}

#[test]
fn bad_input_is_refused() {
    let (bytes, layout) = ([1; 9], Layout::by_rows(3, 3));
    for layout in [
        Layout {
            offset: 1,
            ..layout
        },
        Layout {
            offset: 5,
            row_stride: -3,
            ..layout
        },
        Layout {
            row_stride: isize::MAX,
            column_stride: isize::MAX,
            ..layout
        },
        Layout {
            offset: usize::MAX,
            row_stride: isize::MIN,
            ..layout
        },
    ] {
        assert_eq!(
            Maze::from_cells(&bytes, layout).err(),
            Some(Error::BadLayout),
            "{layout:?}"
        );
    }
    for walls in [
        WallBits {
            up: 6,
            ..WallBits::NESW
        },
        WallBits {
            up: 4,
            ..WallBits::NESW
        },
        WallBits {
            left: 2,
            ..WallBits::NESW
        },
        WallBits {
            down: 0,
            left: 0,
            right: 0,
            up: 0,
        },
    ] {
        assert_eq!(
            Maze::from_walls(&bytes, layout, walls).err(),
            Some(Error::BadWallBits)
        );
    }
    let maze = Maze::from_cells(&bytes, layout).unwrap();
    assert_eq!(
        maze.with_start(Cell::new(0, 3)).err(),
        Some(Error::StartOutside)
    );
    assert_eq!(
        maze.with_goals(&[Cell::new(3, 0)]).err(),
        Some(Error::GoalOutside)
    );
    assert_eq!(
        list(maze, Options::new().min_moves(5).max_moves(4)),
        Err(Error::BadMoveRange)
    );
    assert_eq!(
        list(
            Maze::from_grid(&[[1, 1], [b'0', 1]]).unwrap(),
            Options::new()
        ),
        Err(Error::BadCell)
    );
    for path in [
        "",
        "DD",
        "DDRRU",
        "DDRRUD",
        "DUDDRR",
        "UDDDRR",
        "ddrr",
        "DDR\0",
        "RRDLLDRRR",
    ] {
        for options in [Options::new(), Options::new().shortest_first(true)] {
            assert_eq!(
                list(maze, options.first_path(path)),
                Err(Error::NotAPath),
                "{path}"
            );
        }
    }
}
