//! What each method earns: a job that it answers, with the method and without. `cargo bench --bench switched_off [METHOD]`.

#[allow(dead_code)] // This needs only the jobs.
#[path = "../tests/rust/common/mod.rs"]
mod common;

use std::time::{Duration, Instant};

fn main() {
    let workspace = &mut vec![0; 1 << 30];
    for job in common::jobs::jobs().into_iter().filter(|job| {
        std::env::args()
            .skip(1)
            .all(|word| word.starts_with('-') || word == job.method.name())
    }) {
        let mut time = |with_its_method| -> Duration {
            let round = |_| {
                let start = Instant::now();
                job.run(with_its_method, workspace).expect(job.about);
                start.elapsed()
            };
            (0..3).map(round).min().unwrap()
        };
        let (with, without) = (time(true), time(false));
        let gain = without.div_duration_f64(with);
        println!(
            "{:<20}{with:>10.2?}{without:>10.2?}{gain:>9.1}x  {:?}: {}",
            job.method.name(),
            job.question,
            job.about
        );
    }
}
