//! Threads change no answer. The unit tests share the work of tiny mazes too.

use std::ops::ControlFlow::{Break, Continue};
use std::thread;

use crate::common::sample::Sample;
use crate::common::threads::Shuffled;
use fastrand::Rng;
use ratmaze::count::{Counter, Pool, Progress, Seed, Threads};
use ratmaze::{Cell, Error, Rules};

const OPEN_13: &str = "64528039343270018963357185158482118";

fn count(sample: &Sample, threads: &dyn Threads) -> String {
    let (maze, workspace) = (sample.maze(), &mut vec![0xA5; 16 << 20]);
    Counter::new(&maze, workspace)
        .threads(threads)
        .count()
        .unwrap()
        .to_string()
}

#[test]
fn every_question_has_one_answer_in_any_order_of_the_jobs_and_on_a_pool() {
    type Question = fn(Counter) -> String;
    let count: Question = |counter| counter.count().unwrap().to_string();
    let lengths: Question =
        |counter| format!("{:?}", Vec::from_iter(counter.count_by_length().unwrap()));
    let longest: Question = |counter| counter.longest().unwrap().unwrap().to_string();
    let residue: Question = |counter| counter.count_modulo(1 << 61).unwrap().to_string();
    let middle: Question = |counter| counter.nth(10u128.pow(28)).unwrap().to_string();
    let drawn: Question = |counter| {
        counter
            .sampler()
            .unwrap()
            .draw(&mut Seed(1))
            .unwrap()
            .unwrap()
            .to_string()
    };
    let inside = Sample {
        start: Cell::new(5, 4),
        goals: vec![Cell::new(6, 7), Cell::new(9, 2)],
        ..Sample::open(11, 11)
    };
    let (open, winding) = (
        Sample::open,
        Sample::braided(&mut Rng::with_seed(1), 11, 11, 100).stretched(3),
    );
    let (rules, workspace) = (Rules::new(), &mut vec![0xA5; 64 << 20]);
    for (sample, rules, question, is_shared) in [
        (&inside, rules, count, true),
        (&open(11, 11), rules, lengths, true),
        (&open(12, 12), rules, middle, true),
        (&winding, rules, count, true),
        (&winding, rules, residue, true),
        (&winding, rules, longest, true),
        (&open(10, 10), rules.end_anywhere(true), count, true),
        (&open(10, 10), rules, drawn, false),
    ] {
        let maze = sample.maze();
        let alone = question(Counter::new(&maze, workspace).rules(rules));
        let (one, other) = (Shuffled::new(1), Shuffled::new(2));
        for threads in [&one as &dyn Threads, &other, &Pool::new(3)] {
            assert_eq!(
                question(Counter::new(&maze, workspace).rules(rules).threads(threads)),
                alone
            );
        }
        assert_eq!(one.rounds.get() > 0, is_shared, "{alone}");
    }
}

#[test]
fn a_small_question_asks_for_no_thread() {
    let threads = &Shuffled::new(1);
    assert_eq!(
        count(&Sample::open(10, 10), threads),
        "41044208702632496804"
    );
    assert_eq!(threads.rounds.get(), 0);
}

#[test]
fn jobs_that_are_repeated_left_out_or_made_up_do_no_harm() {
    struct Careless;
    impl Threads for Careless {
        fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
            (0..jobs + 9)
                .step_by(2)
                .chain([0, usize::MAX])
                .for_each(job);
        }
    }
    assert_eq!(count(&Sample::open(13, 13), &Careless), OPEN_13);
}

#[test]
fn a_pool_of_any_size_counts() {
    for threads in [0, 1, 2, 7] {
        assert_eq!(count(&Sample::open(13, 13), &Pool::new(threads)), OPEN_13);
    }
}

#[test]
fn progress_and_cancelling_stay_on_the_callers_thread() {
    let (sample, pool, caller) = (Sample::open(14, 14), Pool::new(2), thread::current().id());
    let (maze, workspace, mut reports) = (sample.maze(), &mut vec![0; 32 << 20], Vec::new());
    let listener = &mut |at: Progress| {
        assert_eq!(thread::current().id(), caller);
        reports.push(at.done);
        if 4 * at.done < 3 * at.total {
            Continue(())
        } else {
            Break(())
        }
    };
    let counter = Counter::new(&maze, workspace)
        .on_progress(listener)
        .threads(&pool);
    assert_eq!(counter.count(), Err(Error::Stopped));
    assert!(reports.is_sorted() && reports.len() > 14);
}
