//! The Rust API's methods beside petgraph's `all_simple_paths`: `cargo bench`.

use std::hash::RandomState;
use std::hint::black_box;
use std::ops::ControlFlow::Continue;
use std::time::{Duration, Instant};

use petgraph::algo::all_simple_paths;
use petgraph::graph::{NodeIndex, UnGraph};
use ratmaze::list::{Lister, Options, UNLIMITED};
use ratmaze::small;

/// The best time of several rounds, each of which must find `paths` paths.
fn best(paths: usize, mut count: impl FnMut() -> usize) -> Duration {
    let round = |_| {
        let start = Instant::now();
        assert_eq!(count(), paths);
        start.elapsed()
    };
    (0..(1_000_000 / paths).max(3)).map(round).min().unwrap()
}

fn petgraph(n: u32, paths: usize) -> Duration {
    let right = (0..n * n)
        .filter(|cell| cell % n + 1 < n)
        .map(|cell| (cell, cell + 1));
    let graph = UnGraph::<(), ()>::from_edges(right.chain((n..n * n).map(|cell| (cell - n, cell))));
    let (start, goal) = (NodeIndex::from(0), NodeIndex::from(n * n - 1));
    best(paths, || {
        all_simple_paths::<Vec<_>, _, RandomState>(&graph, start, goal, 0, None)
            .map(black_box)
            .count()
    })
}

fn report(name: &str, ours: Duration, theirs: Duration) {
    println!(
        "{name:<28} {ours:>9.2?}  petgraph {theirs:>9.2?}  {:.0}x",
        theirs.div_duration_f64(ours)
    );
}

fn main() {
    let (maze, theirs) = (
        black_box(small::Maze::new(&[[1; 5]; 5]).unwrap()),
        petgraph(5, 8512),
    );
    let mut out = vec![0; small::MAX_BYTES];
    let mut queue = heapless::Deque::<_, { small::MAX_QUEUE }>::new();
    report(
        "open 5x5, buffer",
        best(8512, || maze.fill(&mut out).paths),
        theirs,
    );
    report(
        "open 5x5, iterator",
        best(8512, || maze.paths().map(black_box).count()),
        theirs,
    );
    report(
        "open 5x5, breadth first",
        best(8512, || {
            maze.breadth_first(&mut queue).map(black_box).count()
        }),
        theirs,
    );

    let maze = ratmaze::Maze::from_grid(black_box(&[[1; 6]; 6])).unwrap();
    let mut workspace = vec![0; 16 << 20];
    let ours = best(1_262_816, || {
        let mut paths = 0;
        let mut lister = Lister::new(&maze, Options::new(), &mut workspace).unwrap();
        let halt = lister.for_each(UNLIMITED, |path| {
            black_box(path);
            paths += 1;
            Continue(())
        });
        halt.map(|_| paths).unwrap()
    });
    report("open 6x6, callback", ours, petgraph(6, 1_262_816));
}
