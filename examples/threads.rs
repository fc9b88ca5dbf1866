//! Splits the paths of the open 6x6 into equal ranges and lists each on a thread of its own.

use std::thread;

use ratmaze::count::Counter;
use ratmaze::list::{Lister, Options};
use ratmaze::{Error, Maze};

const THREADS: u64 = 4;

/// The moves in all of the paths from index `first` up to `end`.
fn moves_in_range(maze: &Maze, first: u64, end: u64) -> Result<usize, Error> {
    let mut workspace = vec![0; 4 << 20];
    let path = Counter::new(maze, &mut workspace).nth(first)?.to_string();
    let mut lister = Lister::new(maze, Options::new().first_path(&path), &mut workspace)?;
    (first..end)
        .map(|_| Ok(lister.next_path()?.ok_or(Error::NoSuchPath)?.len()))
        .sum()
}

fn main() -> Result<(), Error> {
    let maze = &Maze::from_grid(&[[1; 6]; 6])?;
    let paths = Counter::new(maze, &mut [0; 1 << 16]).count()?.to_u64()?;
    let moves = thread::scope(|scope| {
        let share = |part| {
            scope.spawn(move || {
                moves_in_range(maze, paths * part / THREADS, paths * (part + 1) / THREADS)
            })
        };
        let threads: Vec<_> = (0..THREADS).map(share).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().expect("no thread panics"))
            .sum::<Result<usize, _>>()
    })?;
    println!("{paths} paths, {moves} moves");
    Ok(())
}
