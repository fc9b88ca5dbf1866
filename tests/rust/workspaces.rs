//! A workspace that is enough stays enough when it grows, whichever method that brings in.

use crate::common::sample::Sample;
use fastrand::Rng;
use ratmaze::count::{Counter, Seed};
use ratmaze::list::{Lister, Options};
use ratmaze::{Cell, Error, Maze, Rules};

/// Gives the part of an answer that may not depend on the workspace. It gets one of the paths.
type Question = fn(Counter<'_, '_>, &str) -> Result<String, Error>;

const QUESTIONS: [Question; 9] = [
    |counter, _| {
        Ok(format!(
            "{:?}",
            Vec::from_iter(counter.heat()?.rows().flatten())
        ))
    },
    |counter, _| Ok(counter.count()?.to_string()),
    |counter, _| Ok(counter.count_modulo(1_000_000_000_039)?.to_string()),
    |counter, _| Ok(counter.count_bits()?.to_string()),
    |counter, _| Ok(format!("{:?}", Vec::from_iter(counter.count_by_length()?))),
    |counter, _| Ok(format!("{:?}", counter.longest()?.map(|path| path.len()))),
    |counter, _| Ok(counter.sampler()?.draw(&mut Seed(1))?.is_some().to_string()),
    |counter, _| Ok(counter.nth(3)?.to_string()),
    |counter, path| Ok(counter.index_of(path)?.to_string()),
];

fn case(rng: &mut Rng, visit: &mut [Cell; 1]) -> Sample {
    let (rows, columns, loops) = (rng.usize(4..10), rng.usize(4..10), rng.usize(..9));
    let mut sample = match rng.bool() {
        true => Sample::braided(rng, rows, columns, loops),
        false => Sample::random(rng),
    };
    sample.scatter_ends(rng);
    visit[0] = Cell::new(
        rng.usize(..sample.layout.rows),
        rng.usize(..sample.layout.columns),
    );
    sample
}

/// Tries every size from nothing up, to well past the first that is enough.
fn stays_enough(bytes: &mut [u8], ask: impl Fn(&mut [u8]) -> Result<String, Error>, about: &str) {
    let (answer, mut enough) = (ask(bytes), None);
    assert_ne!(answer, Err(Error::WorkspaceTooSmall), "{about}");
    for size in 0..bytes.len() {
        match (ask(&mut bytes[..size]), enough) {
            (Err(Error::WorkspaceTooSmall), None) => {}
            (_, Some(least)) if size > least + 700 => break,
            (got, _) => {
                assert_eq!(got, answer, "{size} bytes after {enough:?}: {about}");
                enough.get_or_insert(size);
            }
        }
    }
}

fn first_paths(maze: &Maze<'_>, rules: Rules<'_>, bytes: &mut [u8]) -> Result<String, Error> {
    let (mut lister, mut paths) = (
        Lister::new(maze, Options::new().rules(rules), bytes)?,
        String::new(),
    );
    while paths.len() < 200
        && let Some(path) = lister.next_path()?
    {
        paths += &format!("{path} ");
    }
    Ok(paths)
}

#[test]
fn once_enough_always_enough() {
    let (mut rng, bytes) = (Rng::with_seed(1), &mut vec![0xA5; 1 << 20]);
    for round in 0..40 {
        let visit = &mut [Cell::default()];
        let sample = case(&mut rng, visit);
        let (maze, cells) = (&sample.maze(), sample.layout.rows * sample.layout.columns);
        let rules = match round % 8 {
            0 => Rules::new().visit(visit),
            1 => Rules::new().max_moves(cells / 2),
            2 => Rules::new().min_moves(cells / 3),
            _ => Rules::new(),
        };
        let bytes = &mut bytes[rng.usize(..8)..];
        let paths = first_paths(maze, rules, bytes).unwrap();
        let path = paths.split_whitespace().last().unwrap_or("");
        for (index, question) in QUESTIONS.iter().enumerate() {
            let ask = |bytes: &mut [u8]| question(Counter::new(maze, bytes).rules(rules), path);
            stays_enough(
                bytes,
                ask,
                &format!("question {index}, {rules:?}, {sample:?}"),
            );
        }
        let list = |bytes: &mut [u8]| first_paths(maze, rules, bytes);
        stays_enough(bytes, list, &format!("listing, {rules:?}, {sample:?}"));
    }
}

#[test]
fn heat_is_right_where_the_first_plan_runs_out_of_room() {
    let maze = Maze::from_grid(&[[1; 12]; 4]).unwrap();
    let (start, goals) = (Cell::new(3, 10), &[Cell::new(2, 8)]);
    let maze = maze.with_start(start).unwrap().with_goals(goals).unwrap();
    let heats = (7000..12_000).step_by(4).filter_map(|size| {
        Some(
            Counter::new(&maze, &mut vec![0; size])
                .heat()
                .ok()?
                .get(start)
                .to_u64(),
        )
    });
    let heats = Vec::from_iter(heats);
    assert!(heats.len() > 500 && heats.iter().all(|&heat| heat == Ok(36_578_841)));
}
