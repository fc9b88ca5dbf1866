//! Whole questions, with the limits that only a unit test has: shards of a few records, jobs however small,
//! and numbers of a few bits.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::common::assert_even;
use super::common::threads::Shuffled;
use super::sketch::{Sample, braided};
use crate::count::{Counter, Seed};
use crate::method::Method;
use crate::{Cell, Rules};

#[test]
fn shards_in_any_order_give_what_one_table_does() {
    let (mut rng, workspace, mut shared) = (Rng::with_seed(1), &mut vec![0xA5; 1 << 22], 0);
    for round in 0..150 {
        let mut sample = braided(&mut rng, 7, 7 + round % 2, 0.75 + 0.05 * (round % 6) as f64);
        sample.spread_ends(&mut rng);
        let rules = match round % 3 {
            0 => Rules::new(),
            1 => Rules::new().pass_goals(true),
            _ => Rules::new().max_moves(30),
        };
        let (maze, threads) = (sample.maze(), &Shuffled::new(round as u64));
        let answers = |counter: Counter| {
            counter
                .without(Method::LongestByBound)
                .longest()
                .unwrap()
                .map(|path| path.to_string())
        };
        // The first has no room for shards.
        let counts = [1 << 19, workspace.len()].map(|size| {
            let counter = Counter::new(&maze, &mut workspace[..size])
                .rules(rules)
                .threads(threads);
            counter.count().unwrap().to_string()
        });
        assert_eq!(counts[0], counts[1]);

        let before = threads.rounds.get();
        let longest = answers(Counter::new(&maze, workspace).rules(rules).threads(threads));
        assert_eq!(
            answers(Counter::new(&maze, workspace).rules(rules)),
            longest
        );
        shared += usize::from(threads.rounds.get() > before);
        let lengths = Counter::new(&maze, workspace)
            .rules(rules)
            .count_by_length()
            .unwrap();
        assert_eq!(
            lengths.last().map(|(moves, _)| moves),
            longest.map(|path| path.len())
        );
    }
    assert!(shared > 80, "{shared}");
}

#[test]
fn draws_from_rough_numbers_are_even() {
    // Two rooms with a door, so that a draw also begins again after a block.
    let mut sample = Sample::open(4, 8);
    [4, 12, 20, 5, 6, 7, 13, 14, 15]
        .into_iter()
        .for_each(|at| sample.bytes[at] = 0);
    sample.goals = vec![Cell::new(2, 7)];
    let (maze, workspace, seed) = (sample.maze(), &mut vec![0xA5; 1 << 16], &mut Seed(1));
    let mut seen = BTreeMap::from_iter(sample.paths().into_iter().map(|path| (path, 0)));
    let mut sampler = Counter::new(&maze, workspace).sampler().unwrap();
    for _ in 0..2000 * seen.len() {
        *seen
            .get_mut(sampler.draw(seed).unwrap().unwrap().as_str())
            .unwrap() += 1;
    }
    assert!(seen.len() > 500);
    assert_even(&Vec::from_iter(seen.into_values()));
}
