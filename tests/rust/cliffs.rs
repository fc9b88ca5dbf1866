//! Questions that are easy, however large their maze. None of these would end if it went the general way.

use crate::common::listing::list_erratically;
use crate::common::sample::Sample;
use crate::common::times_plus;
use fastrand::Rng;
use ratmaze::count::{Counter, Seed};
use ratmaze::list::{Lister, Options, Step};
use ratmaze::{Cell, Error, Rules};

fn binomial(n: u128, k: u128) -> u128 {
    (0..k).fold(1, |product, index| product * (n - index) / (index + 1))
}

/// Whether a path of the maze has these moves.
fn is_path(sample: &Sample, path: &str) -> bool {
    let cells = sample.cells_of(path);
    let is_new = |(index, cell): (usize, &Cell)| !cells[..index].contains(cell);
    cells.iter().enumerate().all(is_new)
        && sample
            .maze()
            .goals()
            .any(|goal| Some(&goal) == cells.last())
}

#[test]
fn a_tight_bound_answers_every_question_in_a_wide_maze() {
    let (sample, workspace) = (Sample::open(60, 60), &mut vec![0xA5; 16 << 20]);
    let (maze, shortest, near) = (
        sample.maze(),
        Rules::new().max_moves(118),
        Rules::new().max_moves(120),
    );
    let total = binomial(118, 59);
    assert_eq!(
        Counter::new(&maze, workspace)
            .rules(shortest)
            .count()
            .unwrap()
            .to_u128(),
        Ok(total)
    );
    let heat = Counter::new(&maze, workspace)
        .rules(shortest)
        .heat()
        .unwrap();
    assert_eq!(
        heat.get(Cell::new(20, 30)).to_u128(),
        Ok(binomial(50, 20) * binomial(68, 39))
    );
    let through = [Cell::new(20, 30)];
    let count = Counter::new(&maze, workspace)
        .rules(shortest.visit(&through))
        .count()
        .unwrap();
    assert_eq!(count.to_u128(), Ok(binomial(50, 20) * binomial(68, 39)));
    let last = Counter::new(&maze, workspace)
        .rules(shortest)
        .nth(total - 1)
        .unwrap();
    assert_eq!(last.to_string(), "R".repeat(59) + &"D".repeat(59));

    let longest = Counter::new(&maze, workspace)
        .rules(near)
        .longest()
        .unwrap()
        .unwrap()
        .to_string();
    assert!(longest.len() == 120 && is_path(&sample, &longest));
    let mut sampler = Counter::new(&maze, workspace)
        .rules(near)
        .sampler()
        .unwrap();
    let drawn = sampler.draw(&mut Seed(1)).unwrap().unwrap().to_string();
    assert!(drawn.len() <= 120 && is_path(&sample, &drawn));
    let index = Counter::new(&maze, workspace)
        .rules(near)
        .index_of(&drawn)
        .unwrap()
        .to_string();
    assert_eq!(
        Counter::new(&maze, workspace)
            .rules(near)
            .nth(index)
            .unwrap(),
        drawn.as_str()
    );
}

#[test]
fn a_hall_of_pillars_has_the_paths_of_its_junctions() {
    let mut hall = Sample::open(37, 37);
    for at in (0..37 * 37).filter(|at| at / 37 % 3 != 0 && at % 37 % 3 != 0) {
        hall.bytes[at] = 0;
    }
    // No hashed sweep fits this.
    let (grid, workspace) = (Sample::open(13, 13), &mut vec![0xA5; 1 << 20]);
    let want = Counter::new(&grid.maze(), workspace)
        .count()
        .unwrap()
        .to_string();
    assert_eq!(
        Counter::new(&hall.maze(), workspace)
            .count()
            .unwrap()
            .to_string(),
        want
    );
}

#[test]
fn a_long_hall_gives_paths_by_index_and_at_random() {
    let (sample, workspace) = (Sample::open(5, 600), &mut vec![0xA5; 24 << 20]);
    let maze = sample.maze();
    let mut sampler = Counter::new(&maze, &mut workspace[..4 << 20])
        .sampler()
        .unwrap();
    let drawn = sampler.draw(&mut Seed(2)).unwrap().unwrap().to_string();
    assert!(is_path(&sample, &drawn));
    let index = Counter::new(&maze, workspace)
        .index_of(&drawn)
        .unwrap()
        .to_string();
    assert_eq!(
        Counter::new(&maze, workspace).nth(&index).unwrap(),
        drawn.as_str()
    );

    // A listing tells what comes next, after a random path and after the first.
    let first = "D".repeat(4) + &"R".repeat(599);
    for (index, path) in [(index.as_str(), &drawn), ("0", &first)] {
        let want = {
            let mut lister =
                Lister::new(&maze, Options::new().first_path(path), workspace).unwrap();
            (0..4)
                .map(|_| lister.next_path().unwrap().unwrap().to_string())
                .last()
                .unwrap()
        };
        assert_eq!(
            Counter::new(&maze, workspace)
                .nth(times_plus(index, 1, 3))
                .unwrap(),
            want.as_str()
        );
    }
}

#[test]
fn an_index_far_past_the_last_path_takes_no_count() {
    // No count fits this.
    let (sample, workspace) = (Sample::open(30, 30), &mut vec![0xA5; 1 << 16]);
    for rules in [Rules::new(), Rules::new().loops(true)] {
        let maze = sample.maze();
        let found = Counter::new(&maze, workspace)
            .rules(rules)
            .nth("9".repeat(265));
        assert_eq!(found, Err(Error::NoSuchPath));
    }
}

#[test]
fn a_sole_required_cell_is_listed_exactly_in_every_order() {
    let (mut rng, mut with_paths) = (Rng::with_seed(1), 0);
    for _ in 0..1500 {
        let sample = Sample::random(&mut rng);
        let (maze, mut want) = (sample.maze(), sample.paths());
        let visit = [Cell::new(
            rng.usize(..maze.rows()),
            rng.usize(..maze.columns()),
        )];
        let (most, shortest_first) = (rng.bool().then(|| rng.usize(..20)), rng.bool());
        want.retain(|path| {
            sample.cells_of(path).contains(&visit[0]) && most.is_none_or(|most| path.len() <= most)
        });
        want.sort_by_key(|path| path.len() * usize::from(shortest_first));
        let rules = most
            .into_iter()
            .fold(Rules::new().visit(&visit), Rules::max_moves);
        let options = Options::new().rules(rules).shortest_first(shortest_first);
        let spare = 100 * maze.rows() * maze.columns();
        assert_eq!(
            list_erratically(&mut rng, maze, options, spare),
            want,
            "{sample:?} {options:?}"
        );
        with_paths += usize::from(want.len() > 1);
    }
    assert!(with_paths > 200, "{with_paths}");
}

#[test]
fn the_first_path_through_a_cell_takes_a_few_steps_for_each_cell() {
    let (mut rng, workspace) = (Rng::with_seed(2), &mut vec![0xA5; 2 << 20]);
    let down_right = Sample {
        down_right: true,
        ..Sample::open(100, 100)
    };
    let braided = (0..6)
        .map(|_| Sample::braided(&mut rng, 100, 100, 5000))
        .collect::<Vec<_>>();
    for sample in braided.iter().chain([&Sample::open(100, 100), &down_right]) {
        for shortest_first in [false, !sample.down_right] {
            let (maze, visit) = (
                sample.maze(),
                [Cell::new(rng.usize(40..60), rng.usize(40..60))],
            );
            let options = Options::new()
                .rules(Rules::new().visit(&visit))
                .shortest_first(shortest_first);
            match Lister::new(&maze, options, workspace)
                .unwrap()
                .poll(60 * 100 * 100)
                .unwrap()
            {
                Step::Path(path) => assert!(sample.cells_of(path.as_str()).contains(&visit[0])),
                // The cell may be in a dead end.
                step => assert!(
                    step == Step::Done && sample.walls.is_some(),
                    "{step:?} {options:?}"
                ),
            }
        }
    }
}
