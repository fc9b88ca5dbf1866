//! Ends, order and passages, with each other rule and for every question, against brute force.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};

use crate::common::assert_even;
use crate::common::listing::list_erratically;
use crate::common::puzzle::{Puzzle, RULES, Rule, Walked, combine};
use crate::common::sample::{Sample, with_junk};
use fastrand::Rng;
use ratmaze::count::{Counter, Progress, Seed};
use ratmaze::list::{Lister, Options};
use ratmaze::method::Method;
use ratmaze::{Cell, Error, Maze, Move, Moves, Passage, Rules, Via};

fn maze_for(rng: &mut Rng, kinds: &[Rule]) -> Sample {
    let most = if kinds.contains(&Rule::StartAnywhere) {
        3
    } else {
        4
    };
    let mut sample = match rng.u8(..if kinds.contains(&Rule::EveryCell) {
        12
    } else {
        6
    }) {
        0 | 1 => {
            let (rows, columns, loops) = (
                rng.usize(4..most + 4),
                rng.usize(4..most + 4),
                rng.usize(..7),
            );
            Sample::braided(rng, rows, columns, loops)
        }
        2 | 3 => {
            let (rows, columns, wall_bits) =
                (rng.usize(1..=most + 1), rng.usize(1..=5), rng.bool());
            Sample::walled(rng, rows, columns, 0.22, wall_bits)
        }
        _ => Sample::open(rng.usize(1..=most), rng.usize(2..=4)),
    };
    sample.scatter_ends(rng);
    sample.down_right = rng.u8(..12) == 0;
    sample
}

/// So many puzzles for each pair of rules, some with more rules besides.
fn for_each_pair(
    seed: u64,
    rounds: usize,
    mut test: impl FnMut(&mut Rng, &Puzzle, &[Walked], &[String]),
) {
    let rng = &mut Rng::with_seed(seed);
    for (index, &first) in RULES.iter().enumerate() {
        for &second in RULES[index..]
            .iter()
            .filter(|&&second| combine(&[first, second]))
        {
            let mut with_paths = 0;
            for round in 0..rounds {
                let mut kinds = vec![first, second];
                kinds.extend((0..round % 4).filter_map(|_| rng.choice(RULES)));
                kinds.truncate(if combine(&kinds) { kinds.len() } else { 2 });
                let sample = maze_for(rng, &kinds);
                let puzzle = Puzzle::around(rng, sample, &kinds);
                let paths = puzzle.paths();
                test(rng, &puzzle, &paths, &puzzle.refused(&paths));
                with_paths += usize::from(!paths.is_empty());
            }
            assert!(with_paths > 0 || rounds < 20, "{first:?} {second:?}");
        }
    }
}

/// Asks each question but a listing, and tells for each whether the answer is right.
fn ask_all(
    rng: &mut Rng,
    puzzle: &Puzzle,
    paths: &[Walked],
    refused: &[String],
    switched_off: Option<Method>,
    workspace: &mut [u8],
) -> Vec<Result<bool, Error>> {
    let (maze, count) = (puzzle.sample.maze(), paths.len() as u64);
    macro_rules! ask {
        () => {
            switched_off.into_iter().fold(
                Counter::new(&maze, workspace).rules(puzzle.rules()),
                Counter::without,
            )
        };
    }
    let refusal = |error, want| if error == want { Ok(true) } else { Err(error) };
    let is_one = |found: Option<Moves>| {
        let is_same = |path: &Walked| {
            found.is_some_and(|found| {
                found == &*path.text && found.cells(maze.start()).eq(path.cells.clone())
            })
        };
        paths.iter().any(is_same) || paths.is_empty() && found.is_none()
    };
    let (mut lengths, mut heat) = (BTreeMap::new(), vec![0; maze.rows() * maze.columns()]);
    for path in paths {
        *lengths.entry(path.moves()).or_insert(0) += 1;
        for cell in &path.cells[usize::from(puzzle.has(Rule::Loop))..] {
            heat[cell.row * maze.columns() + cell.column] += 1;
        }
    }
    let mut answers = vec![
        ask!().count().map(|found| found.to_u64() == Ok(count)),
        ask!().count_modulo(7).map(|residue| residue == count % 7),
        ask!()
            .count_bits()
            .map(|bits| count.unbounded_shr(bits as u32) == 0),
        ask!().count_by_length().map(|found| {
            found
                .map(|(moves, count)| (moves, count.to_u64().unwrap()))
                .eq(lengths.clone())
        }),
        ask!().heat().map(|found| {
            found.total().to_u64() == Ok(count)
                && found
                    .rows()
                    .flatten()
                    .map(|count| count.to_u64().unwrap())
                    .eq(heat)
        }),
        ask!()
            .longest()
            .map(|path| is_one(path) && path.map(Moves::len) == lengths.keys().last().copied()),
        ask!().find(rng.u64(..)).map(is_one),
        ask!()
            .obstacle()
            .map(|obstacle| obstacle.is_none() || count == 0),
        ask!().sampler().and_then(|mut sampler| {
            (0..5).try_fold(true, |all, seed| {
                Ok(all && is_one(sampler.draw(&mut Seed(seed))?))
            })
        }),
        ask!()
            .nth(count)
            .map(|_| false)
            .or_else(|error| refusal(error, Error::NoSuchPath)),
    ];
    if let Some(index) = rng.choice(0..paths.len()) {
        let text = &*paths[index].text;
        answers.push(ask!().nth(index).map(|path| path == text));
        answers.push(
            ask!()
                .index_of(text)
                .map(|found| found.to_u64() == Ok(index as u64)),
        );
    }
    if let Some(path) = rng.choice(refused) {
        answers.push(
            ask!()
                .index_of(path)
                .map(|_| false)
                .or_else(|error| refusal(error, Error::NotAPath)),
        );
    }
    answers
}

#[test]
fn every_pair_of_rules_agrees_with_brute_force_on_every_question() {
    let workspace = &mut vec![0; 1 << 22];
    for_each_pair(1, 80, |rng, puzzle, paths, refused| {
        rng.fill(&mut workspace[..4000]);
        let shift = rng.usize(..8);
        let answers = ask_all(rng, puzzle, paths, refused, None, &mut workspace[shift..]);
        assert!(
            answers.iter().all(|&answer| answer == Ok(true)),
            "{answers:?} {puzzle:?}"
        );
    });
}

#[test]
fn every_pair_of_rules_is_listed_as_brute_force_does() {
    list_each_pair(2, 80, Options::new());
}

#[test]
#[cfg_attr(not(roomy), ignore = "needs methods that can be switched off")]
fn the_answers_are_the_same_with_each_method_switched_off() {
    let workspace = &mut vec![0; 1 << 22];
    for &method in Method::ALL.iter().filter(|method| !method.is_required()) {
        for_each_pair(1, 5, |rng, puzzle, paths, refused| {
            let answers = ask_all(rng, puzzle, paths, refused, Some(method), workspace);
            assert!(
                answers.iter().all(|&answer| answer == Ok(true)),
                "{method:?} {answers:?} {puzzle:?}"
            );
        });
        list_each_pair(2, 5, Options::new().without(method));
    }
}

fn list_each_pair(seed: u64, rounds: usize, options: Options<'_>) {
    for_each_pair(seed, rounds, |rng, puzzle, paths, refused| {
        let (mut paths, shortest_first) = (paths.to_vec(), rng.u8(..3) == 0);
        if shortest_first {
            paths.sort_by_key(Walked::moves);
        }
        let paths = Vec::from_iter(paths.into_iter().map(|path| path.text));
        let (maze, options) = (
            puzzle.sample.maze(),
            options.shortest_first(shortest_first).rules(puzzle.rules()),
        );
        assert_eq!(
            list_erratically(rng, maze, options, 0),
            paths,
            "{options:?} {puzzle:?}"
        );
        if let Some(first) = rng.choice(0..paths.len()) {
            let later = list_erratically(rng, maze, options.first_path(&paths[first]), 0);
            assert_eq!(later, paths[first..], "{options:?} {puzzle:?}");
        }
        if let Some(path) = rng.choice(refused) {
            let first = Lister::new(&maze, options.first_path(path), &mut [0; 2000])
                .and_then(|mut lister| lister.next_path().map(drop));
            assert_eq!(
                first,
                Err(Error::NotAPath),
                "{path:?} {options:?} {puzzle:?}"
            );
        }
    });
}

#[test]
fn a_short_workspace_gives_a_status_and_one_that_is_enough_stays_so() {
    let rng = &mut Rng::with_seed(3);
    for kind in [
        Rule::PassGoals,
        Rule::StartAnywhere,
        Rule::Loop,
        Rule::TimedVia,
        Rule::OneWay,
        Rule::Visit,
    ]
    .repeat(2)
    {
        let (puzzle, paths) = loop {
            let sample = maze_for(rng, &[kind]);
            let puzzle = Puzzle::around(rng, sample, &[kind]);
            match puzzle.paths() {
                paths if (3..100).contains(&paths.len()) => break (puzzle, paths),
                _ => {}
            }
        };
        let refused = puzzle.refused(&paths);
        let (mut were_answered, workspace) = (Vec::new(), &mut vec![0xA5; 40_000]);
        for size in (0..3000).step_by(13).chain((3000..40_000).step_by(997)) {
            let answers = ask_all(
                &mut Rng::with_seed(4),
                &puzzle,
                &paths,
                &refused,
                None,
                &mut workspace[..size],
            );
            were_answered.resize(answers.len(), false);
            for (answer, was_answered) in answers.iter().zip(&mut were_answered) {
                let is_fine = *answer == Ok(true)
                    || *answer == Err(Error::WorkspaceTooSmall) && !*was_answered;
                assert!(is_fine, "{size}: {answers:?} {puzzle:?}");
                *was_answered = answer.is_ok();
            }
        }
    }
}

#[test]
fn the_stated_workspaces_are_enough() {
    for_each_pair(5, 40, |rng, puzzle, _, _| {
        let (maze, rules) = (puzzle.sample.maze(), puzzle.rules());
        let (cells, vias, seed) = (
            maze.rows() * maze.columns(),
            puzzle.via_count(),
            rng.u64(..),
        );
        let for_shortest = usize::from(puzzle.has(Rule::Shortest));
        let size = 20 * cells + 16 * vias + 256 + for_shortest * (8 * cells + 1600);
        let found = with_junk(rng, size, |workspace| {
            Counter::new(&maze, workspace)
                .rules(rules)
                .find(seed)
                .map(drop)
        });
        let bits = with_junk(
            rng,
            [16 * cells + 8 * vias + 128, size][for_shortest],
            |workspace| {
                Counter::new(&maze, workspace)
                    .rules(rules)
                    .count_bits()
                    .map(drop)
            },
        );
        assert_eq!((found, bits), (Ok(()), Ok(())), "{puzzle:?}");
    });
}

#[test]
fn draws_are_even() {
    let workspace = &mut vec![0; 1 << 22];
    for_each_pair(6, 30, |_, puzzle, paths, _| {
        if (2..20).contains(&paths.len()) {
            let maze = puzzle.sample.maze();
            let mut sampler = Counter::new(&maze, workspace)
                .rules(puzzle.rules())
                .sampler()
                .unwrap();
            let (mut seed, mut tally) = (Seed(7), vec![0; paths.len()]);
            for _ in 0..60 * paths.len() {
                let drawn = sampler.draw(&mut seed).unwrap().unwrap();
                tally[paths.iter().position(|path| drawn == &*path.text).unwrap()] += 1;
            }
            assert_even(&tally);
        }
    });
}

#[test]
fn sweeps_agree_with_listings_in_larger_mazes() {
    let (rng, workspace) = (&mut Rng::with_seed(8), &mut vec![0; 1 << 24]);
    for round in 0..120 {
        let mut sample = match round % 3 {
            0 => Sample::braided(rng, 12, 12, 12),
            1 => Sample::open(3, 4).stretched(3),
            _ => Sample::walled(rng, 7, 7, 0.2, true),
        };
        sample.scatter_ends(rng);
        let (maze, open) = (sample.maze(), sample.open_cells());
        let via = [(); 2].map(|()| Via::new(*rng.choice(&open).unwrap()));
        let one_way = [(); 6].map(|()| {
            Passage::new(
                Cell::new(rng.usize(1..6), rng.usize(1..6)),
                Move::ALL[rng.usize(..4)],
            )
        });
        let rules = match round / 3 % 5 {
            0 => Rules::new().loops(true).start_anywhere(true),
            1 => Rules::new()
                .loops(true)
                .start_anywhere(true)
                .one_way(&one_way),
            2 => Rules::new().via(&via).end_anywhere(true),
            3 => Rules::new().pass_goals(true).one_way(&one_way),
            _ => Rules::new().start_anywhere(true).max_moves(14),
        };
        let (mut heat, mut lister) = (
            vec![0; open.len()],
            Lister::new(&maze, Options::new().rules(rules), workspace).unwrap(),
        );
        while let Some(path) = lister.next_path().unwrap() {
            for cell in path
                .cells(maze.start())
                .skip(usize::from(round / 3 % 5 < 2))
            {
                heat[cell.row * maze.columns() + cell.column] += 1;
            }
        }
        let swept = Counter::new(&maze, workspace).rules(rules).heat().unwrap();
        assert!(
            swept
                .rows()
                .flatten()
                .map(|count| count.to_u64().unwrap())
                .eq(heat),
            "{rules:?} {sample:?}"
        );
    }
}

#[test]
fn progress_never_falls_and_can_stop_the_work() {
    let (rng, workspace) = (&mut Rng::with_seed(10), &mut vec![0; 1 << 22]);
    for round in 0..60 {
        let mut sample = Sample::walled(rng, 6, 6, 0.1, true);
        sample.start = Cell::new(2, 2);
        let (maze, mut reports) = (sample.maze(), Vec::new());
        let mut ask = |stops: bool| {
            reports.clear();
            let listener = &mut |progress: Progress| {
                reports.push(progress);
                if stops { Break(()) } else { Continue(()) }
            };
            let counter = Counter::new(&maze, workspace)
                .rules(Rules::new().loops(true))
                .on_progress(listener);
            match round % 4 {
                0 => counter.count().map(drop),
                1 => counter.heat().map(drop),
                2 => counter.nth(5).map(drop),
                _ => counter.find(0).map(drop),
            }
        };
        assert_eq!(
            (ask(true), ask(false)),
            (Err(Error::Stopped), Ok(())),
            "{sample:?}"
        );
        assert!(
            reports.is_sorted_by_key(|at| at.done) && reports.iter().all(|at| at.done <= at.total),
            "{reports:?}"
        );
    }
}

#[test]
fn published_series() {
    let (any, workspace) = (Rules::new(), &mut vec![0; 1 << 26]);
    let (tours, anywhere) = (any.every_cell(true), any.start_anywhere(true));
    for (name, side, rules, count) in [
        ("A003763", 10, tours.loops(true), 467_260_456_608),
        ("A140517", 8, anywhere.loops(true), 603_841_648_931),
        (
            "A096969",
            7,
            anywhere.end_anywhere(true).every_cell(true),
            27_070_560,
        ),
        ("A145157", 8, tours.end_anywhere(true), 180_160_012),
    ] {
        let sample = Sample::open(side, side);
        let found = Counter::new(&sample.maze(), workspace).rules(rules).count();
        assert_eq!(found.unwrap().to_u64(), Ok(count), "{name}");
    }
}

#[test]
fn heat_past_a_word_is_the_count_through_each_cell() {
    let (rng, workspace, other) = (
        &mut Rng::with_seed(9),
        &mut vec![0; 1 << 24],
        &mut vec![0; 1 << 20],
    );
    let mut rooms = Sample::open(4, 60);
    (1..4).for_each(|row| {
        [20, 41]
            .into_iter()
            .for_each(|column| rooms.bytes[60 * row + column] = 0)
    });
    let downhill = Sample {
        down_right: true,
        start: Cell::new(1, 2),
        ..Sample::walled(rng, 70, 60, 0.02, true)
    };
    for sample in [rooms, downhill] {
        let maze = sample.maze();
        let heat = Counter::new(&maze, workspace).heat().unwrap();
        assert_eq!(heat.total().to_u64(), Err(Error::CountTooLarge));
        for cell in sample.open_cells().into_iter().step_by(7).take(200) {
            let through = [cell];
            assert_eq!(
                Counter::new(&maze, other)
                    .rules(Rules::new().visit(&through))
                    .count(),
                Ok(heat.get(cell)),
                "{cell:?}"
            );
        }
    }
}

#[test]
fn rules_that_contradict_each_other_or_leave_the_maze_are_refused() {
    let (maze, workspace) = (Maze::from_grid(&[[1; 3]; 3]).unwrap(), &mut [0; 4000]);
    let (centre, outside) = ([Via::new(Cell::new(1, 1))], [Via::new(Cell::new(3, 0))]);
    let [up, right, inwards] = [
        ((0, 0), Move::Up),
        ((0, 2), Move::Right),
        ((3, 0), Move::Up),
    ]
    .map(|(cell, way)| [Passage::new(cell.into(), way)]);
    let (any, loops) = (Rules::new(), Rules::new().loops(true));
    for (rules, error) in [
        (loops.pass_goals(true), Error::LoopWithGoals),
        (loops.end_anywhere(true), Error::LoopWithGoals),
        (
            loops.start_anywhere(true).via(&centre),
            Error::OrderWithoutStart,
        ),
        (loops.min_moves(5).max_moves(4), Error::BadMoveRange),
        (any.via(&outside), Error::ViaOutside),
        (any.cross(&up), Error::CrossOutside),
        (any.cross(&inwards), Error::CrossOutside),
        (any.one_way(&right), Error::OneWayOutside),
    ] {
        let errors = [
            Lister::new(&maze, Options::new().rules(rules), workspace).err(),
            Counter::new(&maze, workspace).rules(rules).count().err(),
            Counter::new(&maze, &mut []).rules(rules).heat().err(),
            Counter::new(&maze, workspace).rules(rules).find(0).err(),
            Counter::new(&maze, workspace).rules(rules).nth(0).err(),
        ];
        assert_eq!(errors, [Some(error); 5]);
    }
}
