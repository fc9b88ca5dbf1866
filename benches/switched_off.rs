//! What each method earns: a job that it answers, with the method and without. `cargo bench --bench switched_off`.

#[allow(dead_code)] // This needs only the jobs.
#[path = "../tests/rust/common/mod.rs"]
mod common;

use std::time::{Duration, Instant};

fn main() {
    let workspace = &mut vec![0; 1 << 30];
    for job in common::jobs::jobs() {
        let mut time = |with_its_method| -> Duration {
            let round = |_| {
                let start = Instant::now();
                job.run(with_its_method, workspace).unwrap();
                start.elapsed()
            };
            (0..5).map(round).min().unwrap()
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
