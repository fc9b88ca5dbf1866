//! Easy questions are answered without a search or a wide sweep, whichever rules they are asked with.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::ControlFlow::{Break, Continue};

use fastrand::Rng;
use ratmaze::count::{Counter, Obstacle, Seed};
use ratmaze::list::{Lister, Options, Step};
use ratmaze::method::{Explanation, Method, Verdict};
use ratmaze::notes::Spelling;
use ratmaze::{Cell, Error, Move, Passage, Rules, Via, owned};

use crate::common::assert_even;
use crate::common::listing::list_erratically;
use crate::common::puzzle::{Puzzle, RULES, Rule, Walked, combine};
use crate::common::sample::Sample;

/// Puzzles on boards that are just large enough for the quick methods to be chosen.
fn for_each_puzzle(seed: u64, rounds: usize, mut test: impl FnMut(&mut Rng, &Puzzle, &[Walked])) {
    let rng = &mut Rng::with_seed(seed);
    for _ in 0..rounds {
        let kinds = loop {
            let kinds = Vec::from_iter((0..rng.usize(1..4)).filter_map(|_| rng.choice(RULES)));
            if combine(&kinds) {
                break kinds;
            }
        };
        let is_tight = rng.u8(..4) == 0;
        let mut sample = match kinds.contains(&Rule::StartAnywhere) && !is_tight {
            true => Sample::open(4, 4),
            false => Sample::walled(rng, 5, 5, 0.08, true),
        };
        sample.scatter_ends(rng);
        sample.down_right = is_tight;
        let puzzle = Puzzle::around(rng, sample, &kinds);
        test(rng, &puzzle, &puzzle.paths());
    }
}

#[test]
fn the_quick_methods_agree_with_brute_force() {
    let (workspace, mut answers) = (&mut vec![0xA5; 1 << 23], HashMap::new());
    for_each_puzzle(1, 250, |rng, puzzle, paths| {
        let (maze, explanation) = (puzzle.sample.maze(), &mut Explanation::new());
        // A bound that is short enough for the walks.
        let most = if rng.u8(..4) == 0 {
            rng.usize(2..7)
        } else {
            usize::MAX
        };
        let is_bounded = !puzzle.has(Rule::MinMoves) && !puzzle.has(Rule::MaxMoves);
        let rules = if is_bounded {
            puzzle.rules().max_moves(most)
        } else {
            puzzle.rules()
        };
        let paths = Vec::from_iter(
            paths
                .iter()
                .filter(|path| !is_bounded || path.moves() <= most),
        );
        let is_one = |text: &str| paths.iter().any(|path| path.text == text);
        macro_rules! ask {
            ($($question:tt)*) => {{
                let answer = Counter::new(&maze, workspace).rules(rules).explain(explanation).$($question)*;
                for &method in Method::ALL {
                    *answers.entry(method).or_insert(0) += usize::from(explanation.verdict(method) == Some(Verdict::Answered));
                }
                answer
            }};
        }
        let (mut lengths, mut heat) = (BTreeMap::new(), vec![0; maze.rows() * maze.columns()]);
        for path in &paths {
            *lengths.entry(path.moves()).or_insert(0) += 1;
            for cell in &path.cells[usize::from(puzzle.has(Rule::Loop))..] {
                heat[cell.row * maze.columns() + cell.column] += 1;
            }
        }
        let about = format!("{most} {puzzle:?}");
        assert_eq!(
            ask!(count()).unwrap().to_u64(),
            Ok(paths.len() as u64),
            "{about}"
        );
        let by_length = ask!(count_by_length()).unwrap();
        assert!(
            by_length
                .map(|(moves, count)| (moves, count.to_u64().unwrap()))
                .eq(lengths.clone()),
            "{about}"
        );
        assert!(
            ask!(heat())
                .unwrap()
                .rows()
                .flatten()
                .map(|count| count.to_u64().unwrap())
                .eq(heat),
            "{about}"
        );
        let longest = ask!(longest()).unwrap();
        assert_eq!(
            longest.map(|path| path.len()),
            lengths.keys().last().copied(),
            "{about}"
        );
        assert!(longest.is_none_or(|path| is_one(path.as_str())), "{about}");
        assert!(
            ask!(find(rng.u64(..)))
                .unwrap()
                .map_or(paths.is_empty(), |path| is_one(path.as_str())),
            "{about}"
        );
        let index = rng.usize(..20);
        let expected = paths
            .get(index)
            .map(|path| &*path.text)
            .ok_or(Error::NoSuchPath);
        assert_eq!(
            ask!(nth(index)).map(|path| path.as_str()),
            expected,
            "{about}"
        );
    });
    use Method::*;
    for method in [Acyclic, Walks, IndexByListing, Weave, Legs] {
        assert!(answers[&method] >= 2, "{method:?}: {answers:?}");
    }
}

#[test]
fn on_a_larger_board_they_agree_with_the_sweeps() {
    type Question = fn(Counter<'_, '_>) -> Result<String, Error>;
    let questions: [(Method, usize, Question); 3] = [
        (Method::LongestByBound, usize::MAX, |counter| {
            Ok(format!("{:?}", counter.longest()?.map(|path| path.len())))
        }),
        (Method::Walks, 6, |counter| {
            Ok(format!("{:?}", Vec::from_iter(counter.count_by_length()?)))
        }),
        (Method::Walks, 6, |counter| {
            Ok(format!(
                "{:?}",
                Vec::from_iter(counter.heat()?.rows().flatten())
            ))
        }),
    ];
    let (workspace, mut answers) = (&mut vec![0xA5; 1 << 26], [0; 3]);
    for_each_puzzle(3, 300, |rng, puzzle, _| {
        let has_wall_bits = rng.bool();
        let mut sample = Sample::walled(rng, 7, 7, 0.04, has_wall_bits);
        sample.scatter_ends(rng);
        for (&(method, most, question), answers) in questions.iter().zip(&mut answers) {
            let (maze, explanation) = (sample.maze(), &mut Explanation::new());
            let rules = if most < usize::MAX {
                puzzle.rules().min_moves(2).max_moves(most)
            } else {
                puzzle.rules()
            };
            let answer = question(
                Counter::new(&maze, workspace)
                    .rules(rules)
                    .explain(explanation),
            );
            if explanation.verdict(method) == Some(Verdict::Answered) {
                assert_eq!(
                    answer,
                    question(Counter::new(&maze, workspace).rules(rules).without(method)),
                    "{rules:?} {sample:?}"
                );
                *answers += 1;
            }
        }
    });
    assert!(answers.iter().all(|&answers| answers >= 8), "{answers:?}");
}

#[test]
fn listings_that_owe_cells_or_ask_a_sweep_agree_with_brute_force() {
    let (mut owed, rng) = (0, &mut Rng::with_seed(5));
    for_each_puzzle(2, 150, |rng, puzzle, paths| {
        let (mut paths, shortest_first) = (paths.to_vec(), rng.bool());
        if shortest_first {
            paths.sort_by_key(Walked::moves);
        }
        let paths = Vec::from_iter(paths.into_iter().map(|path| path.text));
        let (maze, options) = (
            puzzle.sample.maze(),
            Options::new()
                .shortest_first(shortest_first)
                .rules(puzzle.rules()),
        );
        let first = rng.choice(0..paths.len()).filter(|_| rng.bool());
        let options = first.map_or(options, |first| options.first_path(&paths[first]));
        let expected = &paths[first.unwrap_or(0)..];
        if expected.len() < 3000 {
            assert_eq!(
                list_erratically(rng, maze, options, 1 << 17),
                expected,
                "{options:?} {puzzle:?}"
            );
        }
        let mut listing = owned::Maze::try_from(maze).unwrap().list(options).unwrap();
        assert!(
            listing
                .by_ref()
                .map(String::from)
                .eq(expected.iter().cloned()),
            "{options:?} {puzzle:?}"
        );
        owed += usize::from(listing.explanation().verdict(Method::Owed) == Some(Verdict::Answered));
    });
    assert!(owed > 30, "{owed}");

    // A listing stalls only on a board that is too large for brute force. `nth` gets the same paths from counts.
    let (maze, mut cuts) = (owned::Maze::new([[1; 7]; 7]).unwrap(), 0);
    for round in 0..40 {
        let via = [(); 3].map(|()| Via::new(Cell::new(rng.usize(1..6), rng.usize(1..6))));
        let rules = Rules::new()
            .via(&via)
            .loops(round % 4 == 0)
            .max_moves(if round % 3 == 0 { 32 } else { 99 });
        let mut listing = maze.list(Options::new().rules(rules)).unwrap();
        for index in 0..2 {
            let counter = Counter::new(&maze.borrowed(), &mut vec![0; 1 << 22])
                .rules(rules)
                .without(Method::IndexByListing)
                .nth(index)
                .map(|path| path.to_string());
            assert_eq!(listing.next().map(String::from), counter.ok(), "{rules:?}");
        }
        cuts += usize::from(
            listing.explanation().verdict(Method::SweepAtStall) == Some(Verdict::Answered),
        );
    }
    assert!(cuts >= 5, "{cuts}");
}

#[test]
fn looks_that_thin_out_lose_no_path() {
    // On a board of over 256 cells the search skips looks. Most of this one is corridors, so it has few paths.
    let rng = &mut Rng::with_seed(6);
    for _ in 0..60 {
        let kinds = [
            rng.choice(RULES).unwrap(),
            rng.choice([Rule::PassGoals, Rule::Cross, Rule::Via])
                .unwrap(),
        ];
        if combine(&kinds) && kinds[0] != Rule::StartAnywhere {
            let mut sample = Sample::braided(rng, 17, 16, 4);
            sample.scatter_ends(rng);
            let puzzle = Puzzle::around(rng, sample, &kinds);
            let listed = list_erratically(
                rng,
                puzzle.sample.maze(),
                Options::new().rules(puzzle.rules()),
                1 << 17,
            );
            assert!(
                listed
                    .into_iter()
                    .eq(puzzle.paths().into_iter().map(|path| path.text)),
                "{puzzle:?}"
            );
        }
    }
}

#[test]
fn equal_questions_use_the_same_rules() -> Result<(), Error> {
    use ratmaze::Rule::*;
    let (maze, via) = (
        owned::Maze::new([[1; 4]; 5])?,
        [ratmaze::Via::new(Cell::new(1, 2))],
    );
    let right = [Passage::new(Cell::new(1, 1), Move::Right)];
    let cases: [(Rules, bool, &[ratmaze::Rule]); 7] = [
        (Rules::new().via(&via), false, &[Visit]),
        (Rules::new().via(&via).loops(true), false, &[Loop, Via]),
        (Rules::new().pass_goals(true).min_moves(7), false, &[]),
        (Rules::new().min_moves(8), false, &[MinMoves]),
        (
            Rules::new().every_cell(true).loops(true).max_moves(19),
            false,
            &[EveryCell, MaxMoves, Loop],
        ),
        (Rules::new().one_way(&right), true, &[DownRight]),
        (Rules::new().one_way(&right), false, &[OneWay]),
    ];
    for (rules, down_right, in_use) in cases {
        let maze = maze.clone().with_down_right(down_right);
        let mut counter = maze.counter().rules(rules);
        counter.count()?;
        assert_eq!(Vec::from_iter(counter.explanation().rules()), in_use);
    }
    let twice = [via[0], ratmaze::Via::new(Cell::new(3, 0)), via[0]];
    assert_eq!(
        maze.counter().rules(Rules::new().via(&twice)).obstacle()?,
        Some(Obstacle::Twice(via[0].cell()))
    );
    Ok(())
}

/// Rules that a person could keep by eye, for a board of this `side`.
fn for_each_easy_rule(side: usize, mut test: impl FnMut(Rules<'_>)) {
    let (near, far, any) = (side / 4, side - 1 - side / 4, Rules::new());
    let cells = [Cell::new(near, far), Cell::new(far, near)];
    let (via, passage) = (cells.map(Via::new), [Passage::new(cells[0], Move::Down)]);
    let timed = [via[0].after_moves(side + 7)];
    for rules in [
        any,
        any.via(&via),
        any.via(&timed),
        any.visit(&cells).max_moves(4 * side + 6),
        any.cross(&passage).one_way(&passage),
        any.loops(true).visit(&cells[..1]),
        any.loops(true).start_anywhere(true),
        any.min_moves(5 * side).max_moves(5 * side),
        any.min_moves(side * side * 3 / 4).end_anywhere(true),
        any.start_anywhere(true).via(&via).max_moves(3 * side),
        any.every_cell(true).loops(true).via(&via).cross(&passage),
    ] {
        test(rules);
    }
}

#[test]
fn find_builds_another_path_for_each_seed_in_the_stated_workspace() {
    for side in [12, 40] {
        let sample = Sample::open(side, side);
        for_each_easy_rule(side, |rules| {
            let (maze, workspace) = (
                sample.maze(),
                &mut vec![0xA5; 20 * side * side + 16 * 2 + 256],
            );
            let paths = BTreeSet::from_iter((0..12).map(|seed| {
                let explanation = &mut Explanation::new();
                let path = Counter::new(&maze, workspace)
                    .rules(rules)
                    .explain(explanation)
                    .find(seed);
                let path = path.unwrap().unwrap().to_string();
                let is_built = [Method::Legs, Method::Weave]
                    .map(|method| explanation.verdict(method))
                    .contains(&Some(Verdict::Answered));
                assert!(is_built, "{side} {rules:?}: {explanation}");
                let options = Options::new().rules(rules).first_path(&path);
                let mut lister = Lister::new(&maze, options, workspace).unwrap();
                assert_eq!(lister.next_path().unwrap().unwrap(), &*path);
                path
            }));
            assert!(paths.len() >= 11, "{side} {rules:?}: {paths:?}");
        });
    }
}

#[test]
fn the_first_paths_come_in_few_steps() -> Result<(), Error> {
    let (sample, cells) = (Sample::open(40, 40), [Cell::new(10, 30), Cell::new(30, 10)]);
    let (via, passage) = (cells.map(Via::new), [Passage::new(cells[0], Move::Right)]);
    let (any, shortest) = (Rules::new(), Options::new().shortest_first(true));
    let goals = [Cell::new(39, 39), Cell::new(20, 39)];
    let two_goals = sample.maze().with_goals(&goals)?;
    for (maze, options, moves) in [
        (sample.maze(), shortest.rules(any.via(&via)), Some(118)),
        (sample.maze(), shortest.rules(any.visit(&cells)), Some(118)),
        (sample.maze(), shortest.rules(any.cross(&passage)), Some(78)),
        (
            sample.maze(),
            shortest.rules(any.loops(true).visit(&cells[..1])),
            Some(80),
        ),
        (
            sample.maze().with_down_right(true),
            shortest.rules(any.min_moves(80)),
            None,
        ),
        (
            two_goals,
            Options::new().rules(any.pass_goals(true)),
            Some(78),
        ),
    ] {
        let workspace = &mut vec![0xA5; 1 << 20];
        let mut lister = Lister::new(&maze, options, workspace)?;
        match lister.poll(1_000_000)? {
            Step::Path(path) => assert_eq!(Some(path.len()), moves, "{options:?}"),
            step => assert_eq!((step, moves), (Step::Done, None), "{options:?}"),
        }
        // After the last goal has been passed, no path is left to look for.
        assert!(
            (0..5).all(|_| lister.poll(3_000_000) != Ok(Step::Paused)),
            "{options:?}"
        );
    }
    Ok(())
}

#[test]
fn a_longest_path_and_an_early_one_need_no_sweep() -> Result<(), Error> {
    let (rng, workspace) = (&mut Rng::with_seed(7), &mut vec![0xA5; 1 << 24]);
    let mut built = 0;
    for _ in 0..30 {
        let (sample, explanation) = (
            Sample::walled(rng, 10, 10, 0.05, false),
            &mut Explanation::new(),
        );
        let maze = sample.maze();
        let moves = Counter::new(&maze, workspace)
            .explain(explanation)
            .longest()?
            .map(|path| path.len());
        let swept = Counter::new(&maze, workspace)
            .without(Method::LongestByBound)
            .longest()?;
        assert_eq!(moves, swept.map(|path| path.len()), "{sample:?}");
        built +=
            usize::from(explanation.verdict(Method::LongestByBound) == Some(Verdict::Answered));
    }
    assert!(built >= 22, "{built}");

    let wide = owned::Maze::new([[1; 70]; 70])?;
    assert_eq!(
        wide.counter().longest()?.map(|path| path.len()),
        Some(70 * 70 - 2)
    );
    assert_eq!(
        wide.counter()
            .rules(Rules::new().max_moves(1001))
            .longest()?
            .map(|path| path.len()),
        Some(1000)
    );
    assert_eq!(wide.nth(500).ok(), wide.paths().nth(500));
    Ok(())
}

#[test]
fn heat_and_random_paths_answer_in_about_the_memory_of_a_count() -> Result<(), Error> {
    let (sample, clues) = (
        Sample::open(5, 5),
        [Cell::new(1, 3), Cell::new(3, 1)].map(Via::new),
    );
    let maze = sample.maze();
    for (rules, bytes) in [
        (Rules::new().min_moves(22), 8000),
        (Rules::new().via(&clues).max_moves(14), 7000),
    ] {
        let (explanation, workspace) = (&mut Explanation::new(), &mut vec![0xA5; bytes]);
        let text =
            |heat: ratmaze::count::Heat| format!("{:?}", Vec::from_iter(heat.rows().flatten()));
        let heat = text(
            Counter::new(&maze, workspace)
                .rules(rules)
                .explain(explanation)
                .heat()?,
        );
        assert_eq!(
            explanation.verdict(Method::ByCounts),
            Some(Verdict::Answered),
            "{rules:?}"
        );
        assert_eq!(
            heat,
            text(
                Counter::new(&maze, &mut vec![0; 1 << 20])
                    .rules(rules)
                    .heat()?
            )
        );

        let paths = owned::Maze::try_from(maze)?.list(Options::new().rules(rules))?;
        let mut seen = BTreeMap::from_iter(paths.map(|path| (String::from(path), 0)));
        let mut sampler = Counter::new(&maze, workspace)
            .rules(rules)
            .explain(explanation)
            .sampler()?;
        let seed = &mut Seed(1);
        for _ in 0..5 * seen.len() {
            *seen.get_mut(sampler.draw(seed)?.unwrap().as_str()).unwrap() += 1;
        }
        assert_even(&Vec::from_iter(seen.into_values()));
        assert_eq!(
            explanation.verdict(Method::ByCounts),
            Some(Verdict::Answered),
            "{rules:?}"
        );
    }

    // Such a draw takes long, so it can be stopped.
    let (maze, mut is_drawing) = (owned::Maze::new([[1; 10]; 10])?, false);
    let mut counter = maze.counter().memory(1 << 17).on_progress(|progress| {
        is_drawing = progress.total == 1;
        if is_drawing { Break(()) } else { Continue(()) }
    });
    assert_eq!(
        counter.sample(1, &mut Seed(1), |_| panic!("it has been stopped")),
        Err(Error::Stopped)
    );
    drop(counter);
    assert!(is_drawing);
    Ok(())
}

#[test]
fn a_refusal_comes_at_once_and_says_what_would_do() -> Result<(), Error> {
    let via = [Cell::new(5, 15), Cell::new(15, 5)].map(Via::new);
    let refusal = |side: usize, rules, memory| {
        let maze = owned::Maze::new(vec![vec![1; side]; side]).unwrap();
        let mut counter = maze.counter().rules(rules).memory(memory);
        let error = counter.count().unwrap_err();
        (
            maze.notes(rules, Spelling::Command)
                .refusal_after(error, counter.explanation()),
            counter.explanation().mebibytes_needed(),
        )
    };
    for rules in [
        Rules::new(),
        Rules::new().via(&via[..1]),
        Rules::new().via(&via),
        Rules::new().loops(true).max_moves(500),
    ] {
        let (message, _) = refusal(30, rules, 1 << 30);
        assert!(
            message.starts_with("the maze is too wide") && message.contains("--max-moves"),
            "{message}"
        );
    }
    let (message, needed) = refusal(22, Rules::new(), 1 << 30);
    assert_eq!(
        (&*message, needed.is_some()),
        (
            "the workspace is too small; give it more with --memory, about 8 GiB",
            true
        )
    );

    let needed = refusal(15, Rules::new(), 1 << 20).1.unwrap() as usize;
    assert!(
        needed < 8
            && owned::Maze::new([[1; 15]; 15])?
                .counter()
                .memory(needed << 20)
                .count()
                .is_ok()
    );
    Ok(())
}
