//! An attempt that runs out of workspace, at whatever point, leaves nothing in the answer.

use fastrand::Rng;

use super::sketch::{Sample, braided};
use crate::count::{Counter, Seed};
use crate::workspace::faults;
use crate::{Cell, Error, Maze, Rules};

/// Returns the part of an answer that must not depend on the method. It gets one of the paths.
type Question = fn(Counter<'_, '_>, &str) -> Result<String, Error>;

const QUESTIONS: [(&str, Question); 8] = [
    ("count", |counter, _| Ok(counter.count()?.to_string())),
    ("modulo", |counter, _| {
        Ok(counter.count_modulo(1_000_003)?.to_string())
    }),
    ("lengths", |counter, _| {
        Ok(format!("{:?}", Vec::from_iter(counter.count_by_length()?)))
    }),
    ("heat", |counter, _| {
        Ok(format!(
            "{:?}",
            Vec::from_iter(counter.heat()?.rows().flatten())
        ))
    }),
    ("longest", |counter, _| {
        Ok(counter.longest()?.unwrap().to_string())
    }),
    ("sample", |counter, _| {
        Ok(counter.sampler()?.draw(&mut Seed(1))?.unwrap().to_string())
    }),
    ("nth", |counter, _| Ok(counter.nth(2)?.to_string())),
    ("index", |counter, path| {
        Ok(counter.index_of(path)?.to_string())
    }),
];

/// Returns how often each question has had the right answer in spite of a failure.
fn fail_at_each_point(maze: &Maze<'_>, rules: Rules<'_>) -> [usize; QUESTIONS.len()] {
    let (bytes, other) = (&mut vec![0xA5; 1 << 20], &mut vec![0xA5; 1 << 20]);
    let path = Counter::new(maze, bytes)
        .rules(rules)
        .nth(2)
        .unwrap()
        .to_string();
    QUESTIONS.map(|(name, question)| {
        let mut ask = || question(Counter::new(maze, bytes).rules(rules), &path);
        let (expected, mut recoveries) = (ask().unwrap(), 0);
        for (point, answer) in (0..).map_while(|point| Some((point, faults::at(point, &mut ask)?)))
        {
            let about = format!("{name} with a failure at {point}: {rules:?}, {maze:?}");
            match answer {
                Err(error) => assert_eq!(error, Error::WorkspaceTooSmall, "{about}"),
                // Another method may choose another path.
                Ok(path) if ["longest", "sample"].contains(&name) => {
                    assert!(name == "sample" || path.len() == expected.len(), "{about}");
                    assert!(
                        Counter::new(maze, other)
                            .rules(rules)
                            .index_of(&path)
                            .is_ok(),
                        "{about}"
                    );
                    recoveries += 1;
                }
                Ok(answer) => {
                    assert_eq!(answer, expected, "{about}");
                    recoveries += 1;
                }
            }
        }
        recoveries
    })
}

#[test]
fn a_failed_attempt_leaves_nothing_behind() {
    let (rng, middle) = (&mut Rng::with_seed(1), &[Cell::new(2, 2)]);
    let inner_ends = Sample {
        start: Cell::new(3, 6),
        goals: vec![Cell::new(2, 4)],
        ..Sample::open(4, 8)
    };
    let two_goals = Sample {
        goals: vec![Cell::new(5, 5), Cell::new(0, 5)],
        ..Sample::open(6, 6)
    };
    let mut two_rooms = Sample::open(4, 9);
    for row in 1..4 {
        two_rooms.bytes[9 * row + 4] = 0;
    }
    let cases = [
        (inner_ends, Rules::new()),
        (two_goals, Rules::new().min_moves(7).max_moves(21)),
        (two_rooms, Rules::new().visit(middle)),
        (braided(rng, 8, 8, 0.4), Rules::new()),
        (Sample::open(6, 6), Rules::new().max_moves(12)),
        (Sample::open(4, 5), Rules::new().loops(true)),
        (Sample::open(4, 4), Rules::new().end_anywhere(true)),
    ];
    let mut recoveries = [0; QUESTIONS.len()];
    for (sample, rules) in &cases {
        for (sum, more) in recoveries
            .iter_mut()
            .zip(fail_at_each_point(&sample.maze(), *rules))
        {
            *sum += more;
        }
    }
    assert!(recoveries.iter().all(|&count| count > 50), "{recoveries:?}");
}
