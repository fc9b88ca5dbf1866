//! Winding mazes, which are listed and counted by their junctions.

use std::ops::ControlFlow::{Break, Continue};

use crate::common::listing::{list_erratically, longest_wait};
use crate::common::sample::{Sample, with_junk};
use fastrand::Rng;
use ratmaze::count::Counter;
use ratmaze::list::{Halt, Lister, Options, UNLIMITED};
use ratmaze::{Cell, Error};

/// A maze with its ends anywhere, and at least a few paths.
fn winding(rng: &mut Rng, rows: usize, columns: usize, loops: usize) -> (Sample, Vec<String>) {
    loop {
        let mut sample = Sample::braided(rng, rows, columns, loops);
        sample.scatter_ends(rng);
        let paths = sample.paths();
        if paths.len() > loops {
            return (sample, paths);
        }
    }
}

#[test]
fn counts_and_indices_agree_with_the_reference() {
    let mut rng = Rng::with_seed(1);
    let workspace = &mut vec![0; 1 << 20];
    for round in 0..200 {
        // From 4096 cells on, an index is found block by block.
        let side = if round % 8 == 0 { 64..72 } else { 4..24 };
        let (rows, columns, loops) = (rng.usize(side.clone()), rng.usize(side), rng.usize(..9));
        let (sample, paths) = winding(&mut rng, rows, columns, loops);
        let maze = sample.maze();
        let count = Counter::new(&maze, workspace).count().unwrap();
        assert_eq!(count.to_u64(), Ok(paths.len() as u64), "{sample:?}");
        let past_the_end = Counter::new(&maze, workspace).nth(paths.len().to_string());
        assert_eq!(past_the_end, Err(Error::NoSuchPath), "{sample:?}");
        for index in [0, rng.usize(..paths.len()), paths.len() - 1] {
            let path = Counter::new(&maze, workspace)
                .nth(index.to_string())
                .unwrap();
            assert_eq!(path, &*paths[index], "{sample:?}");
            let found = Counter::new(&maze, workspace)
                .index_of(&paths[index])
                .unwrap();
            assert_eq!(found.to_u64(), Ok(index as u64), "{sample:?}");
        }
    }
}

#[test]
fn a_workspace_that_is_enough_stays_enough_when_it_grows() {
    let mut rng = Rng::with_seed(2);
    // Small targets sweep in straight lines, which cross a large maze's loops too often.
    let large = (64, if cfg!(roomy) { 7 } else { 0 }, 397, 90_000);
    for (side, loops, step, most) in [(9, 14, 5, 4000), (14, 16, 11, 9000), large] {
        let (sample, paths) = winding(&mut rng, side, side, loops);
        let (maze, last) = (sample.maze(), paths.len() - 1);
        let mut answered = [false; 3];
        for size in (0..most).step_by(step) {
            let answers = with_junk(&mut rng, size, |workspace| {
                let count = Counter::new(&maze, workspace).count();
                let count = count.map(|count| count.to_u64() == Ok(last as u64 + 1));
                let path = Counter::new(&maze, workspace).nth(last.to_string());
                let path = path.map(|path| path == &*paths[last]);
                let index = Counter::new(&maze, workspace).index_of(&paths[last]);
                [
                    count,
                    path,
                    index.map(|index| index.to_u64() == Ok(last as u64)),
                ]
            });
            for (answer, answered) in answers.into_iter().zip(&mut answered) {
                *answered |= answer.is_ok();
                let want = answered.then_some(true).ok_or(Error::WorkspaceTooSmall);
                assert_eq!(answer, want, "{size}: {sample:?}");
            }
        }
        assert_eq!(answered, [true; 3]);
    }
}

#[test]
#[cfg_attr(not(roomy), ignore = "needs the sweep by junctions")]
fn a_lattice_of_winding_corridors_has_the_paths_of_its_grid() {
    // Any straight line crosses far more than 64 passages.
    let sample = Sample::open(7, 7).stretched(41);
    let workspace = &mut vec![0; 1 << 20];
    let count = Counter::new(&sample.maze(), workspace).count().unwrap();
    assert_eq!(count.to_u64(), Ok(575_780_564));

    // A path passes the same junctions as the grid's path with its index, as each corridor begins
    // and ends with the move that it stands for.
    for index in ["0", "123456789", "575780563"] {
        let (grid, maze) = (Sample::open(7, 7), sample.maze());
        let path = Counter::new(&maze, workspace)
            .nth(index)
            .unwrap()
            .to_string();
        let mut junctions = sample.cells_of(&path);
        junctions.retain(|cell| cell.row % 41 == 0 && cell.column % 41 == 0);
        let short = Counter::new(&grid.maze(), workspace)
            .nth(index)
            .unwrap()
            .to_string();
        assert!(
            junctions
                .iter()
                .map(|cell| Cell::new(cell.row / 41, cell.column / 41))
                .eq(grid.cells_of(&short))
        );
        assert_eq!(
            Counter::new(&maze, workspace)
                .index_of(path)
                .unwrap()
                .to_string(),
            index
        );
    }
}

#[test]
#[cfg_attr(not(roomy), ignore = "needs the index by blocks")]
fn an_index_in_a_long_chain_of_blocks() {
    // Rooms of 2x2 and 3x3 down the diagonal, with 2 and 12 ways through, and one of 8x8.
    let (mut sample, mut corner, mut bases) = (Sample::open(1000, 1000), 0, Vec::new());
    sample.bytes.fill(0);
    for side in (0..600).map(|room| if room == 590 { 8 } else { 2 + room % 2 }) {
        for row in corner..corner + side {
            sample.bytes[row * 1000 + corner..][..side].fill(1);
        }
        corner += side - 1;
        bases.push(Sample::open(side, side));
    }
    sample.goals = vec![Cell::new(corner, corner)];
    let (maze, workspace) = (sample.maze(), &mut vec![0; 1 << 24]);

    // The index of a path is that of its parts, as digits.
    let (mut rng, mut index, mut path) = (Rng::with_seed(3), "0".to_owned(), String::new());
    for room in &bases {
        let base = Counter::new(&room.maze(), workspace)
            .count()
            .unwrap()
            .to_u64()
            .unwrap();
        let digit = rng.u64(..base);
        index = crate::common::times_plus(&index, base, digit);
        path += Counter::new(&room.maze(), workspace)
            .nth(digit.to_string())
            .unwrap()
            .as_str();
    }
    let mut reports = 0;
    let mut listen = |_| {
        reports += 1;
        Continue(())
    };
    let found = Counter::new(&maze, workspace)
        .on_progress(&mut listen)
        .nth(&index);
    assert_eq!(found.unwrap(), &*path);
    assert!((600..100_000).contains(&reports), "{reports}");
    assert_eq!(
        Counter::new(&maze, workspace)
            .index_of(&path)
            .unwrap()
            .to_string(),
        index
    );
}

#[test]
fn a_perfect_maze_costs_one_count_and_can_be_cancelled() {
    let sample = Sample::braided(&mut Rng::with_seed(4), 200, 200, 0);
    let (maze, workspace) = (sample.maze(), &mut vec![0; 1 << 20]);
    let mut reports = 0;
    let mut listen = |_| {
        reports += 1;
        Continue(())
    };
    let path = Counter::new(&maze, workspace)
        .on_progress(&mut listen)
        .nth("0")
        .unwrap()
        .to_string();
    assert!((1..=2).contains(&reports), "{reports}");
    let mut stop = |_| Break(());
    assert_eq!(
        Counter::new(&maze, workspace)
            .on_progress(&mut stop)
            .nth("0"),
        Err(Error::Stopped)
    );
    assert_eq!(
        Counter::new(&maze, workspace)
            .index_of(path)
            .unwrap()
            .to_u64(),
        Ok(0)
    );
}

#[test]
fn any_spare_workspace_lists_the_same_paths() {
    let mut rng = Rng::with_seed(5);
    let mut total = 0;
    for round in 0..300 {
        let (sample, paths) = match round % 3 {
            0 => winding(&mut rng, 6, 6, 15),
            1 => winding(&mut rng, 13, 11, 13),
            // Corridors too long for one step, and endings too long for ready text.
            _ => {
                let sample = winding(&mut rng, 3, 3, 3).0.stretched(3 + round % 11 * 2);
                let paths = sample.paths();
                (sample, paths)
            }
        };
        let first = rng.usize(..paths.len()) * (round % 2);
        let options = Options::new().first_path(&paths[first]);
        // From too little for the junctions, through a memo that keeps filling up, to plenty.
        let spare = rng.usize(..4000 << (round % 8));
        let got = list_erratically(&mut rng, sample.maze(), options, spare);
        assert!(got == paths[first..], "{spare}: {sample:?}");
        total += got.len();
    }
    assert!(total > 30_000, "the samples have only {total} paths");
}

#[test]
fn sizes_at_the_edge_of_a_machine_word() {
    let mut rng = Rng::with_seed(6);
    for (rows, columns, loops) in [
        (8, 8, 16),
        (2, 32, 10),
        (32, 2, 10),
        (5, 13, 16),
        (13, 5, 16),
    ] {
        let sample = Sample::braided(&mut rng, rows, columns, loops);
        let paths = sample.paths();
        for spare in (0..12_000).step_by(331).chain([1 << 20]) {
            let got = list_erratically(&mut rng, sample.maze(), Options::new(), spare);
            assert!(got == paths, "{spare}: {sample:?}");
        }
    }
}

#[test]
fn spare_workspace_keeps_the_waits_linear() {
    let mut rng = Rng::with_seed(7);
    for (side, loops) in [(8, 49), (30, 60), (30, 400), (30, 841), (120, 5000)] {
        let sample = Sample::braided(&mut rng, side, side, loops);
        for spare in [200 * side * side, 1 << 24] {
            let (paths, wait) = longest_wait(sample.maze(), Options::new(), spare, 3000);
            assert!(
                paths == 3000 && wait < 16 * side * side,
                "{side} {loops}: {wait}"
            );
        }
    }
}

/// The paths in so many steps.
fn paths_in(sample: &Sample, spare: usize, steps: u32) -> (usize, Halt) {
    let (mut workspace, mut paths) = (vec![0; 2 * sample.bytes.len() + spare], 0);
    let mut lister = Lister::new(&sample.maze(), Options::new(), &mut workspace).unwrap();
    let halt = lister.for_each(steps, |_| {
        paths += 1;
        Continue(())
    });
    (paths, halt.unwrap())
}

#[test]
#[cfg_attr(not(roomy), ignore = "needs the junction search")]
fn spare_workspace_makes_a_path_cost_about_one_step() {
    let open = Sample::open(6, 6);
    assert_eq!(
        paths_in(&open, 16 << 20, 2_000_000),
        (1_262_816, Halt::Done)
    );
    assert_eq!(paths_in(&open, 100_000, UNLIMITED), (1_262_816, Halt::Done));
    let maze = Sample::braided(&mut Rng::with_seed(8), 16, 16, 60);
    // A budget is never overspent, and a memo that fills up is still of use.
    for (spare, least) in [(16 << 20, 500_000), (100_000, 200_000)] {
        let (paths, halt) = paths_in(&maze, spare, 1_000_000);
        assert!(
            (least..1_000_000).contains(&paths) && halt == Halt::Paused,
            "{paths}"
        );
    }
}

/// The steps of a whole listing, taken one at a time.
fn steps_of(sample: &Sample, spare: usize) -> usize {
    let mut workspace = vec![0; 2 * sample.bytes.len() + spare];
    let mut lister = Lister::new(&sample.maze(), Options::new(), &mut workspace).unwrap();
    (1..)
        .find(|_| lister.for_each(1, |_| Continue(())) == Ok(Halt::Done))
        .unwrap()
}

#[test]
#[cfg_attr(not(roomy), ignore = "needs the junction search")]
fn corridors_and_dead_ends_cost_steps_only_once() {
    // There is no room for a junction at each cell, nor at each branch to a dead end.
    let braided = Sample::braided(&mut Rng::with_seed(9), 60, 60, 12);
    for sample in [braided, Sample::open(4, 4).stretched(15)] {
        let (slow, quick) = (steps_of(&sample, 0), steps_of(&sample, 30_000));
        // Reading the maze, the blocking search's share, and three passes to find the junctions.
        assert!(
            (6 * 3600..12 * 3600).contains(&quick) && slow > 2 * quick,
            "{slow} {quick}"
        );
    }
    // A listing that is over quickly never looks for them.
    let perfect = Sample::braided(&mut Rng::with_seed(9), 60, 60, 0);
    assert_eq!(steps_of(&perfect, 1 << 20), steps_of(&perfect, 0));
}

#[test]
fn endings_of_every_length_are_copied_whole() {
    // An open room, and then a corridor of each length.
    for tail in (0..300).step_by(7) {
        let mut sample = Sample::open(4, 4 + tail);
        (0..3).for_each(|row| sample.bytes[row * (4 + tail)..][4..4 + tail].fill(0));
        let (mut workspace, mut paths) = (vec![0; 1 << 20], Vec::new());
        let mut lister = Lister::new(&sample.maze(), Options::new(), &mut workspace).unwrap();
        let halt = lister.for_each(UNLIMITED, |path| {
            paths.push(path.to_string());
            Continue(())
        });
        assert!(halt == Ok(Halt::Done) && paths == sample.paths(), "{tail}");
    }
}
