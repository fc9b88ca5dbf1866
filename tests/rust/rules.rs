//! Every question under mixed rules, against the reference.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};

use crate::common::assert_even;
use crate::common::listing::{list_erratically, longest_wait};
use crate::common::sample::{Sample, with_junk};
use fastrand::Rng;
use ratmaze::count::{Counter, MAX_MODULUS, Seed};
use ratmaze::list::{Halt, Lister, Options};
use ratmaze::{Cell, Error, Maze, Moves, Rules};

/// A maze, rules for it, and its paths that keep them and that break them.
#[derive(Debug)]
struct Case {
    sample: Sample,
    visit: Vec<Cell>,
    every_cell: bool,
    moves: (usize, Option<usize>),
    paths: Vec<String>,
    refused: Vec<String>,
}

impl Case {
    /// The rules are mostly those of one of the paths, so that some keep them.
    fn around(rng: &mut Rng, sample: Sample) -> Self {
        let (maze, all) = (sample.maze(), sample.paths());
        let model = rng.choice(&all).cloned().unwrap_or_default();
        let cell = |rng: &mut Rng| match rng.u8(..6) {
            0 => Cell::new(rng.usize(..maze.rows()), rng.usize(..maze.columns())),
            _ => rng.choice(sample.cells_of(&model)).unwrap(),
        };
        let visit: Vec<_> = (0..rng.usize(..5) * rng.usize(..2))
            .map(|_| cell(rng))
            .collect();
        let every_cell = rng.u8(..if model.len() + 4 > sample.open_cells().len() {
            3
        } else {
            30
        }) == 0;
        let least = (model.len() + 1).saturating_sub(rng.usize(..5)) * rng.usize(..2);
        let most = (rng.u8(..3) == 0).then(|| least.max(model.len()) + rng.usize(..4));

        let required = if every_cell {
            sample.open_cells()
        } else {
            Vec::new()
        };
        let (paths, refused) = all.into_iter().partition(|path| {
            let cells = sample.cells_of(path);
            (least..=most.unwrap_or(usize::MAX)).contains(&path.len())
                && visit
                    .iter()
                    .chain(&required)
                    .all(|cell| cells.contains(cell))
        });
        Self {
            sample,
            visit,
            every_cell,
            moves: (least, most),
            paths,
            refused,
        }
    }

    fn random(rng: &mut Rng) -> Self {
        let sample = match rng.u8(..4) {
            0 => {
                let (rows, columns, loops) = (rng.usize(5..12), rng.usize(5..12), rng.usize(..10));
                let mut sample = Sample::braided(rng, rows, columns, loops);
                sample.scatter_ends(rng);
                sample
            }
            1 => {
                let mut sample = Sample::open(rng.usize(1..=4), rng.usize(1..=5));
                sample.scatter_ends(rng);
                sample.down_right = rng.u8(..4) == 0;
                sample
            }
            _ => Sample::random(rng),
        };
        Self::around(rng, sample)
    }

    fn rules(&self) -> Rules<'_> {
        let rules = Rules::new()
            .visit(&self.visit)
            .every_cell(self.every_cell)
            .min_moves(self.moves.0);
        self.moves.1.map_or(rules, |most| rules.max_moves(most))
    }

    /// Asks each question that a sweep answers, and tells for each whether the answer is right.
    fn ask_all(&self, rng: &mut Rng, workspace: &mut [u8]) -> Vec<Result<bool, Error>> {
        let (maze, paths) = (self.sample.maze(), &self.paths);
        macro_rules! ask {
            () => {
                Counter::new(&maze, workspace).rules(self.rules())
            };
        }
        let refusal = |error, want| if error == want { Ok(true) } else { Err(error) };
        let mut lengths = BTreeMap::new();
        paths
            .iter()
            .for_each(|path| *lengths.entry(path.len()).or_insert(0) += 1);
        let is_one = |path: &str| {
            paths
                .binary_search_by(|other| other.as_str().cmp(path))
                .is_ok()
        };

        let modulus = [2, rng.u64(2..50), MAX_MODULUS][rng.usize(..3)];
        let mut answers = vec![
            ask!()
                .count_modulo(modulus)
                .map(|residue| residue == paths.len() as u64 % modulus),
            ask!()
                .count_bits()
                .map(|bits| bits >= 64 || (paths.len() as u64) >> bits == 0),
            ask!()
                .count()
                .map(|count| count.to_u64() == Ok(paths.len() as u64)),
            ask!().count_by_length().map(|found| {
                found
                    .map(|(moves, count)| (moves, count.to_u64().unwrap()))
                    .eq(lengths.clone())
            }),
            ask!().longest().map(|path| {
                path.map(|path| path.len()) == lengths.keys().last().copied()
                    && path.is_none_or(|path| is_one(path.as_str()))
            }),
            ask!().sampler().and_then(|mut sampler| {
                (0..5).try_fold(true, |all, seed| {
                    let path = sampler.draw(&mut Seed(seed))?;
                    Ok(all && path.map_or(paths.is_empty(), |path| is_one(path.as_str())))
                })
            }),
            ask!()
                .nth(paths.len().to_string())
                .map(|_| false)
                .or_else(|error| refusal(error, Error::NoSuchPath)),
        ];
        if let Some(index) = rng.choice(0..paths.len()) {
            answers.push(
                ask!()
                    .nth(index.to_string())
                    .map(|path| path == &*paths[index]),
            );
            answers.push(
                ask!()
                    .index_of(&paths[index])
                    .map(|found| found.to_u64() == Ok(index as u64)),
            );
        }
        if let Some(path) = rng.choice(&self.refused) {
            answers.push(
                ask!()
                    .index_of(path)
                    .map(|_| false)
                    .or_else(|error| refusal(error, Error::NotAPath)),
            );
        }
        answers
    }
}

#[test]
fn every_sweep_agrees_with_the_reference() {
    let mut rng = Rng::with_seed(1);
    let (workspace, mut narrowed, mut tours) = (&mut vec![0; 1 << 21], 0, 0);
    for round in 0..6000 {
        // From 4096 cells on, an index is found block by block.
        let case = if cfg!(roomy) && round % 200 == 0 {
            let sample = Sample::braided(&mut rng, 64, 64, 7);
            Case::around(&mut rng, sample)
        } else {
            Case::random(&mut rng)
        };
        rng.fill(&mut workspace[..4000]);
        let shift = rng.usize(..8);
        let answers = case.ask_all(&mut rng, &mut workspace[shift..]);
        assert!(
            answers.iter().all(|&answer| answer == Ok(true)),
            "{answers:?} {case:?}"
        );
        narrowed += usize::from(!case.paths.is_empty() && !case.refused.is_empty());
        tours += usize::from(case.every_cell && case.paths.len() > 1);
    }
    assert!(narrowed > 1500 && tours > 10, "{narrowed} {tours}");
}

#[test]
fn a_short_workspace_gives_a_status_and_never_a_wrong_answer() {
    let mut rng = Rng::with_seed(2);
    let cases = std::iter::repeat_with(|| Case::random(&mut rng))
        .filter(|case| (4..200).contains(&case.paths.len()));
    for (number, case) in cases.take(24).enumerate() {
        let mut rng = Rng::with_seed(3);
        for size in (number..3000)
            .step_by(12)
            .chain((3000..30_000).step_by(331))
        {
            let answers = with_junk(&mut rng.fork(), size, |workspace| {
                case.ask_all(&mut rng, workspace)
            });
            let is_fine = |answer: &_| matches!(answer, Ok(true) | Err(Error::WorkspaceTooSmall));
            assert!(answers.iter().all(is_fine), "{size}: {answers:?} {case:?}");
        }
    }
}

#[test]
fn every_listing_agrees_with_the_reference() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..5000 {
        let mut case = Case::random(&mut rng);
        let shortest_first = rng.u8(..3) == 0;
        if shortest_first {
            case.paths.sort_by_key(String::len);
        }
        let (maze, options) = (
            case.sample.maze(),
            Options::new()
                .shortest_first(shortest_first)
                .rules(case.rules()),
        );
        for spare in [0, rng.usize(..40_000)] {
            assert_eq!(
                list_erratically(&mut rng, maze, options, spare),
                case.paths,
                "{spare} {options:?} {case:?}"
            );
            if let Some(first) = rng.choice(0..case.paths.len()) {
                let got = list_erratically(
                    &mut rng,
                    maze,
                    options.first_path(&case.paths[first]),
                    spare,
                );
                assert_eq!(got, case.paths[first..], "{spare} {options:?} {case:?}");
            }
        }
        if let Some(path) = rng.choice(&case.refused) {
            let first = Lister::new(&maze, options.first_path(path), &mut [0; 2000])
                .and_then(|mut lister| lister.next_path().map(drop));
            assert_eq!(first, Err(Error::NotAPath), "{path} {options:?} {case:?}");
        }
    }
}

#[test]
fn a_listing_gives_up_at_once_what_cannot_keep_the_rules() {
    let (open, rules) = (Sample::open(8, 8), Rules::new());
    let two_goals = Sample {
        goals: vec![Cell::new(7, 7), Cell::new(0, 7)],
        ..open.clone()
    };
    let (mut dead_end, mut cut_off) = (open.clone(), open.clone());
    [49, 57].into_iter().for_each(|at| dead_end.bytes[at] = 0);
    [48, 57].into_iter().for_each(|at| cut_off.bytes[at] = 0);
    let down_right = Sample {
        down_right: true,
        ..Sample::open(30, 30)
    };
    let (corner, apart) = ([Cell::new(7, 0)], [Cell::new(28, 27), Cell::new(27, 28)]);
    for (sample, rules) in [
        (&open, rules.min_moves(63)),
        (&open, rules.every_cell(true)),
        (&two_goals, rules.visit(&two_goals.goals)),
        (&dead_end, rules.visit(&corner)),
        (&cut_off, rules.visit(&corner)),
        (
            &Sample {
                goals: vec![Cell::new(0, 7)],
                ..open.clone()
            },
            rules.visit(&corner).max_moves(20),
        ),
    ] {
        for (spare, shortest_first) in [(0, false), (1 << 20, false), (0, true)] {
            let options = Options::new().rules(rules).shortest_first(shortest_first);
            let (paths, wait) = longest_wait(sample.maze(), options, spare, 1);
            assert!(paths == 0 && wait < 8 * 64, "{rules:?}: {wait}");
        }
    }
    // Going down and right, no cell is given up twice.
    assert!(steps_for(&down_right, rules.visit(&apart), 0, 1) < 3 * 900 * 900);
}

/// The steps, to the next thousand, until a listing ends or has given so many paths.
fn steps_for(sample: &Sample, rules: Rules, spare: usize, mut paths: usize) -> usize {
    let (maze, options) = (sample.maze(), Options::new().rules(rules));
    let workspace =
        &mut vec![0; options.workspace_size(maze.rows(), maze.columns()).unwrap() + spare];
    let mut lister = Lister::new(&maze, options, workspace).unwrap();
    let mut take = |_: Moves| {
        paths -= 1;
        if paths == 0 { Break(()) } else { Continue(()) }
    };
    let ends = |_: &_| lister.for_each(1000, &mut take) != Ok(Halt::Paused);
    (1000..50_000_000)
        .step_by(1000)
        .find(ends)
        .expect("the listing is stuck")
}

/// From the top left to the bottom left, as OEIS A000532 counts tours.
fn tour_grid(n: usize) -> Sample {
    Sample {
        goals: vec![Cell::new(n - 1, 0)],
        ..Sample::open(n, n)
    }
}

#[test]
fn a_long_path_is_found_without_a_long_search() {
    for spare in [0, 1 << 22] {
        assert!(steps_for(&tour_grid(12), Rules::new().every_cell(true), spare, 1) < 200_000);
        assert!(
            steps_for(&Sample::open(12, 12), Rules::new().min_moves(142), spare, 1) < 2_000_000
        );
    }
}

/// Each bound is about a tenth above the steps that the listing takes.
#[test]
#[cfg_attr(not(roomy), ignore = "needs the junction search")]
fn positions_that_fail_are_foreseen_and_remembered() {
    let (open, any) = (Sample::open(6, 6), Rules::new());
    let cells = [Cell::new(0, 5), Cell::new(3, 3)];
    for (sample, rules, most) in [
        (&tour_grid(7), any.every_cell(true), 2_300_000),
        (&tour_grid(6), any.min_moves(35), 160_000),
        (&open, any.min_moves(34), 270_000),
        (&open, any.visit(&cells), 720_000),
        (&open.stretched(3), any.min_moves(220), 125_000),
    ] {
        let steps = steps_for(sample, rules, 1 << 24, usize::MAX);
        assert!(steps < most, "{rules:?}: {steps}");
    }
}

#[test]
fn tours_and_lengths_past_the_reference() {
    let workspace = &mut vec![0; 1 << 24];
    let tours = Counter::new(&tour_grid(10).maze(), workspace)
        .rules(Rules::new().every_cell(true))
        .count();
    assert_eq!(tours.unwrap().to_u64(), Ok(1_013_346_943_033));

    // The lengths sum to the count, which is OEIS A007764, and the shortest paths are 16 choose 8.
    let sample = Sample::open(9, 9);
    let lengths = Counter::new(&sample.maze(), workspace)
        .count_by_length()
        .unwrap();
    let lengths: Vec<_> = lengths
        .map(|(moves, count)| (moves, count.to_u64().unwrap()))
        .collect();
    assert!(
        lengths
            .iter()
            .map(|length| length.0)
            .eq((16..=80).step_by(2))
    );
    assert_eq!(lengths[0].1, 12_870);
    assert_eq!(
        lengths.iter().map(|length| length.1).sum::<u64>(),
        3_266_598_486_981_642
    );
}

#[test]
#[cfg_attr(not(roomy), ignore = "needs bounds that prune")]
fn a_tight_bound_makes_a_wide_grid_cheap() {
    // Across n moves each way, C(2n, n) paths go straight there, and 2n C(2n, n - 2) step back once.
    let choose = |all: u64, some: u64| (0..some).fold(1, |ways, i| ways * (all - i) / (i + 1));
    let (straight, back_once) = (choose(50, 25), 50 * choose(50, 23));
    let (sample, workspace) = (Sample::open(26, 26), &mut vec![0; 1 << 22]);
    let maze = sample.maze();
    macro_rules! within {
        ($moves:expr) => {
            Counter::new(&maze, workspace).rules(Rules::new().max_moves($moves))
        };
    }
    let lengths = within!(57).count_by_length().unwrap();
    let lengths: Vec<_> = lengths
        .map(|(moves, count)| (moves, count.to_u64().unwrap()))
        .collect();
    assert_eq!(lengths[..2], [(50, straight), (52, back_once)]);
    assert_eq!(lengths.len(), 4);
    assert_eq!(
        within!(53).count().unwrap().to_u64(),
        Ok(straight + back_once)
    );
    assert_eq!(within!(55).longest().unwrap().unwrap().len(), 54);
    let mut sampler = within!(52).sampler().unwrap();
    assert!(sampler.draw(&mut Seed(1)).unwrap().unwrap().len() <= 52);

    // Only the cells within reach count, however large the maze is.
    let mut sample = Sample::open(200, 200);
    (sample.start, sample.goals) = (Cell::new(90, 90), vec![Cell::new(95, 95)]);
    let near = Counter::new(&sample.maze(), workspace)
        .rules(Rules::new().max_moves(11))
        .count();
    assert_eq!(near.unwrap().to_u64(), Ok(choose(10, 5)));
}

#[test]
#[cfg_attr(not(roomy), ignore = "needs the sweep by junctions")]
fn a_longest_path_of_winding_corridors() {
    // A corridor down has 9 moves and one across has 73, so the path takes all 20 across.
    let sample = Sample::open(5, 5).stretched(9);
    let workspace = &mut vec![0; 1 << 20];
    let longest = Counter::new(&sample.maze(), workspace)
        .longest()
        .unwrap()
        .unwrap()
        .to_string();
    assert_eq!(longest.len(), 20 * 73 + 4 * 9);
    assert!(
        Counter::new(&sample.maze(), workspace)
            .index_of(longest)
            .is_ok()
    );
}

#[test]
fn draws_are_even() {
    let mut rng = Rng::with_seed(5);
    let workspace = &mut vec![0; 1 << 21];
    let cases = std::iter::repeat_with(|| Case::random(&mut rng))
        .filter(|case| (3..40).contains(&case.paths.len()));
    for case in cases.take(100) {
        let mut sampler = Counter::new(&case.sample.maze(), workspace)
            .rules(case.rules())
            .sampler()
            .unwrap();
        let (mut seed, mut tally) = (Seed(6), vec![0; case.paths.len()]);
        for _ in 0..100 * tally.len() {
            let path = sampler.draw(&mut seed).unwrap().unwrap().to_string();
            tally[case.paths.binary_search(&path).unwrap()] += 1;
        }
        assert_even(&tally);
    }
}

#[test]
fn draws_are_even_among_more_paths_than_a_word_counts() {
    // A ladder's paths are any choice of rail for each of its 199 squares.
    let (sample, workspace) = (Sample::open(2, 200), &mut vec![0; 1 << 20]);
    let mut sampler = Counter::new(&sample.maze(), workspace).sampler().unwrap();
    let (mut rng, mut tallies) = (Rng::with_seed(7), vec![[0; 8]; 66]);
    for _ in 0..4000 {
        let path = sampler.draw(&mut || rng.u32(..)).unwrap().unwrap();
        let cells = sample.cells_of(path.as_str());
        let rails: Vec<_> = cells
            .windows(2)
            .filter(|pair| pair[0].row == pair[1].row)
            .map(|pair| pair[0].row)
            .collect();
        for (tally, rails) in tallies.iter_mut().zip(rails.chunks(3)) {
            tally[rails[0] + 2 * rails[1] + 4 * rails[2]] += 1;
        }
    }
    tallies.iter().for_each(|tally| assert_even(tally));
    assert_eq!(sampler.draw(&mut || u32::MAX), Err(Error::NotRandom));
    let mut from_seed = |seed| sampler.draw(&mut Seed(seed)).unwrap().unwrap().to_string();
    assert!(from_seed(1) == from_seed(1) && from_seed(1) != from_seed(2));
}

#[test]
fn bad_rules_are_refused_by_every_question() {
    let (outside, workspace) = ([Cell::new(0, 3)], &mut [0; 4000]);
    for down_right in [false, true] {
        let maze = Maze::from_grid(&[[1; 3]; 3])
            .unwrap()
            .with_down_right(down_right);
        for (rules, error) in [
            (Rules::new().visit(&outside), Error::VisitOutside),
            (Rules::new().min_moves(5).max_moves(4), Error::BadMoveRange),
        ] {
            let errors = [
                Lister::new(&maze, Options::new().rules(rules), workspace).err(),
                Counter::new(&maze, workspace).rules(rules).count().err(),
                Counter::new(&maze, workspace)
                    .rules(rules)
                    .count_by_length()
                    .err(),
                Counter::new(&maze, workspace).rules(rules).nth("0").err(),
                Counter::new(&maze, workspace)
                    .rules(rules)
                    .index_of("DDRR")
                    .err(),
                Counter::new(&maze, workspace).rules(rules).longest().err(),
                Counter::new(&maze, workspace).rules(rules).sampler().err(),
            ];
            assert_eq!(errors, [Some(error); 7]);
        }
        // The options' own bounds and the rules' both apply.
        for options in [
            Options::new().max_moves(4).rules(Rules::new().min_moves(5)),
            Options::new().min_moves(5).rules(Rules::new().max_moves(4)),
        ] {
            assert_eq!(
                Lister::new(&maze, options, workspace).err(),
                Some(Error::BadMoveRange)
            );
        }
    }
}
