//! Counts that are too large for the reference, held against each other.

use crate::common::sample::Sample;
use fastrand::Rng;
use ratmaze::count::{Counter, MAX_MODULUS};
use ratmaze::{Cell, Rules};

/// The residue of a sum of decimal numbers.
fn residue<'n>(numbers: impl IntoIterator<Item = &'n String>, modulus: u64) -> u64 {
    let modulus = u128::from(modulus);
    let append = |high, digit: u8| (high * 10 + u128::from(digit - b'0')) % modulus;
    let residues = numbers.into_iter().map(|n| n.bytes().fold(0, append));
    (residues.sum::<u128>() % modulus) as u64
}

#[test]
fn counts_residues_and_the_longest_path_follow_from_the_lengths() {
    let mut rng = Rng::with_seed(1);
    let (workspace, mut digits) = (&mut vec![0; 1 << 24], Vec::new());
    for round in 0..24 {
        // Open strips are ranked, and winding mazes are hashed.
        let mut sample = match round % 2 {
            0 => Sample::open(4, 10 + 4 * round),
            _ => Sample::braided(&mut rng, 5, 40 + round, 70 + round),
        };
        if round % 3 == 0 {
            sample.start = Cell::new(2, 1);
        }
        let maze = sample.maze();
        macro_rules! ask {
            ($rules:expr) => {
                Counter::new(&maze, workspace).rules($rules)
            };
        }
        let lengths = ask!(Rules::new()).count_by_length().unwrap();
        let (moves, counts): (Vec<_>, Vec<_>) = lengths
            .map(|(moves, count)| (moves, count.to_string()))
            .unzip();
        assert!(moves.is_sorted(), "{round}");
        digits.extend(counts.iter().map(String::len).max());

        let (first, last) = (rng.usize(..moves.len() / 2), moves.len() - 1);
        for (first, last) in [(0, last), (first, last), (first, rng.usize(first..last))] {
            let rules = Rules::new().min_moves(moves[first]).max_moves(moves[last]);
            let count = ask!(rules).count().unwrap().to_string();
            for modulus in [1000, rng.u64(1 << 40..MAX_MODULUS), MAX_MODULUS] {
                let want = residue(&counts[first..=last], modulus);
                assert_eq!(residue([&count], modulus), want, "{round} {rules:?}");
                assert_eq!(ask!(rules).count_modulo(modulus), Ok(want), "{round}");
            }
        }

        let longest = ask!(Rules::new()).longest().unwrap().unwrap().to_string();
        assert_eq!(sample.cells_of(&longest).len(), moves[moves.len() - 1] + 1);
        for (least, found) in [(longest.len(), true), (longest.len() + 1, false)] {
            let path = ask!(Rules::new().min_moves(least)).longest().unwrap();
            assert_eq!(path.is_some(), found, "{round}");
        }
    }
    // Some hashed counts pass 32 bits, and some ranked ones 128.
    assert!(digits[23] > 12 && digits[22] > 40, "{digits:?}");
}

#[test]
fn a_sum_of_lengths_may_need_a_limb_more_than_any_of_them() {
    // A ladder with 31 rungs has 2^30 paths, just over a limb of 10^9. Only one takes every rung.
    let (sample, workspace) = (Sample::open(2, 31).stretched(3), &mut vec![0; 1 << 20]);
    let maze = sample.maze();
    let lengths = Counter::new(&maze, workspace).count_by_length().unwrap();
    let lengths: Vec<_> = lengths
        .map(|(moves, count)| (moves, count.to_u64().unwrap()))
        .collect();
    let rules = Rules::new().max_moves(lengths[lengths.len() - 2].0);
    let count = Counter::new(&maze, workspace).rules(rules).count().unwrap();
    assert_eq!(count.to_u64(), Ok((1 << 30) - 1));
}

#[test]
fn the_bits_hold_the_count_and_are_not_far_above_it() {
    let workspace = &mut vec![0; 1 << 24];
    let mut bits = |sample: &Sample, rules| {
        let maze = sample.maze();
        let count = Counter::new(&maze, workspace).rules(rules).count();
        let needed = count.unwrap().to_u128().unwrap().ilog2() as usize + 1;
        let bound = Counter::new(&maze, workspace)
            .rules(rules)
            .count_bits()
            .unwrap();
        assert!(bound >= needed, "{bound} {needed}");
        bound
    };
    // Each loop gives a ladder a bit, so there the bound is exact.
    assert_eq!(bits(&Sample::open(2, 100), Rules::new()), 100);
    assert_eq!(bits(&Sample::open(10, 10), Rules::new()), 82);
    let down_right = Sample {
        down_right: true,
        ..Sample::open(40, 30)
    };
    assert_eq!(bits(&down_right, Rules::new()), 69);
    // With every cell of a wide ring a goal, the moves are the better bound.
    let cells = Sample::open(21, 21).open_cells().into_iter();
    let ring = Sample {
        start: Cell::new(10, 10),
        goals: cells
            .filter(|cell| cell.row.abs_diff(10) + cell.column.abs_diff(10) == 6)
            .collect(),
        ..Sample::open(21, 21)
    };
    assert_eq!(bits(&ring, Rules::new().max_moves(10)), 19);
}

/// The sizes are those of docs/counting.md, and the counts are from OEIS A007764.
#[test]
fn open_grids_fit_their_stated_workspaces() {
    for (side, bytes, want) in [
        (7, 4 << 10, 575_780_564),
        (10, 64 << 10, 41_044_208_702_632_496_804),
        (13, 1 << 20, 64_528_039_343_270_018_963_357_185_158_482_118),
    ] {
        let (sample, workspace) = (Sample::open(side, side), &mut vec![0; bytes]);
        let count = Counter::new(&sample.maze(), workspace).count();
        assert_eq!(count.and_then(u128::try_from), Ok(want));
    }
}

/// Memory stands in for time here: both follow the number of frontiers. Each size is about a tenth
/// above the least.
#[test]
fn good_orders_and_pruning_keep_the_frontiers_few() {
    let mut rng = Rng::with_seed(2);
    let inside = Sample {
        start: Cell::new(9, 8),
        goals: vec![Cell::new(3, 5)],
        ..Sample::open(14, 14)
    };
    let any = Rules::new();
    for (sample, rules, bytes) in [
        (Sample::braided(&mut rng, 16, 16, 100), any, 230_000),
        (Sample::braided(&mut rng, 40, 40, 200), any, 950_000),
        (Sample::open(8, 8).stretched(3), any, 36_000),
        (Sample::open(16, 16), any.max_moves(36), 55_000),
        (inside, any.max_moves(17), 24_000),
    ] {
        let (maze, workspace) = (sample.maze(), &mut vec![0; bytes]);
        let count = Counter::new(&maze, workspace).rules(rules).count();
        assert_eq!(count.err(), None, "{bytes}");
    }
}
