//! Threads that are none: the jobs run one by one, in any order.

use std::cell::{Cell, RefCell};

use fastrand::Rng;
use ratmaze::count::Threads;

pub struct Shuffled {
    rng: RefCell<Rng>,
    pub rounds: Cell<usize>,
}

impl Shuffled {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed).into(),
            rounds: 0.into(),
        }
    }
}

impl Threads for Shuffled {
    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        let mut numbers = Vec::from_iter(0..jobs);
        self.rng.borrow_mut().shuffle(&mut numbers);
        numbers.into_iter().for_each(job);
        self.rounds.set(self.rounds.get() + 1);
    }
}
