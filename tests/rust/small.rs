//! The 2..5 solver, and `grid_paths` on the same mazes, against the reference.

use std::ops::ControlFlow;

use crate::common::reference::square_paths;
use heapless::Deque;
use heapless::deque::DequeView;
use ratmaze::small::{MAX_BYTES, MAX_QUEUE, Maze, Partial};
use ratmaze::{Error, Moves, find_paths, grid_paths, grid_workspace_size};

fn check(n: usize, open: u32, queue: &mut DequeView<Partial>, out: &mut [u8]) {
    let cells: [u8; 25] = std::array::from_fn(|i| (open >> i & 1) as u8);
    let mut want = square_paths(&cells, n);
    let maze = Maze::from_cells(&cells[..n * n], n).unwrap();
    assert!(
        maze.paths().eq(want.iter().map(String::as_str)),
        "iterator: {n} {open:#x}"
    );

    let mut rest = want.iter();
    let _ = maze.for_each::<()>(|path| {
        assert_eq!(
            Some(path.as_str()),
            rest.next().map(String::as_str),
            "callback: {n} {open:#x}"
        );
        ControlFlow::Continue(())
    });
    assert_eq!(rest.next(), None, "callback: {n} {open:#x}");

    let (mut rest, workspace) = (want.iter(), &mut [0; grid_workspace_size(5, 5).unwrap()]);
    let is_next = |path: Moves<'_>| match rest.next().is_some_and(|next| path == next.as_str()) {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    let outcome = grid_paths(&cells[..n * n], n, n, workspace, is_next);
    assert_eq!(
        (outcome, rest.next()),
        (Ok(ControlFlow::Continue(())), None),
        "grid: {n} {open:#x}"
    );

    let fill = maze.fill(out);
    let text = want.iter().flat_map(|path| path.bytes().chain([0]));
    assert!(
        text.eq(out[..fill.bytes].iter().copied()),
        "buffer: {n} {open:#x}"
    );
    assert_eq!((fill.paths, fill.overflowed()), (want.len(), false));

    want.sort_by_key(String::len);
    let shortest_first = maze.breadth_first(queue).map(Result::unwrap);
    assert!(
        shortest_first.eq(want.iter().map(String::as_str)),
        "breadth first: {n} {open:#x}"
    );
}

fn check_all(mazes: impl Iterator<Item = (usize, u32)>) -> usize {
    let mut queue = Box::new(Deque::<Partial, MAX_QUEUE>::new());
    let mut out = vec![0; MAX_BYTES];
    mazes
        .map(|(n, open)| check(n, open, &mut *queue, &mut out))
        .count()
}

fn mazes_up_to(side: usize) -> impl Iterator<Item = (usize, u32)> {
    (2..=side).flat_map(|n| (0..1 << (n * n)).map(move |open| (n, open)))
}

#[test]
fn every_maze_up_to_4x4() {
    assert_eq!(check_all(mazes_up_to(4)), 66_064);
}

#[test]
fn a_sample_of_5x5_mazes() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut maze = |walls| (0..walls).fold(u32::MAX, |open, _| open & !(1 << rng.u32(..25)));
    assert_eq!(check_all((0..1200).map(|i| (5, maze(i % 12)))), 1200);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_maze() {
    assert_eq!(check_all(mazes_up_to(5)), 33_620_496);
}

#[test]
fn the_open_5x5_needs_exactly_the_stated_room() {
    let maze = Maze::new(&[[1; 5]; 5]).unwrap();
    let fill = maze.fill(&mut []);
    assert_eq!((fill.paths_needed, fill.bytes_needed), (8512, MAX_BYTES));

    assert_eq!(size_of::<Partial>(), 6);
    let mut queue = Box::new(Deque::<Partial, { MAX_QUEUE - 1 }>::new());
    let results: Vec<_> = maze.breadth_first(&mut *queue).collect();
    let (last, paths) = results.split_last().unwrap();
    assert_eq!(*last, Err(Error::WorkspaceTooSmall));
    assert!(paths.iter().all(Result::is_ok));
}

#[test]
fn bad_input_is_refused() {
    assert_eq!(find_paths(&[[1]]).err(), Some(Error::BadSize));
    assert_eq!(find_paths(&[[1; 6]; 6]).err(), Some(Error::BadSize));
    assert_eq!(find_paths(&[[1, 1], [2, 1]]).err(), Some(Error::BadCell));
    assert_eq!(Maze::from_cells(&[1; 8], 3), Err(Error::BadSize));
    assert_eq!(Maze::from_cells(&[], usize::MAX), Err(Error::BadSize));
}
