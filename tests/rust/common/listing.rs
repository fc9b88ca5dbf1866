//! Ways of driving a listing.

use std::ops::ControlFlow;

use fastrand::Rng;
use ratmaze::list::{Halt, Lister, Options, Step, UNLIMITED};
use ratmaze::{Error, Maze};

use super::sample::with_junk;

/// Lists in junk of the stated size and `spare` bytes, with a random call and budget each time.
pub fn list_erratically(rng: &mut Rng, maze: Maze, options: Options, spare: usize) -> Vec<String> {
    let size = options.workspace_size(maze.rows(), maze.columns()).unwrap();
    with_junk(&mut rng.fork(), size + spare, |workspace| {
        let short = Lister::new(&maze, options, &mut workspace[spare + 1..]);
        assert_eq!(short.err(), Some(Error::WorkspaceTooSmall));
        let mut lister = Lister::new(&maze, options, workspace).unwrap();
        let mut paths = Vec::new();
        loop {
            let budget = rng.choice([0, 1, 1, 2, 7, 50, UNLIMITED]).unwrap();
            let halt = match rng.u8(..3) {
                0 => match lister.poll(budget).unwrap() {
                    Step::Path(path) => {
                        paths.push(path.to_string());
                        Halt::Stopped
                    }
                    Step::Paused => Halt::Paused,
                    Step::Done => Halt::Done,
                },
                1 => lister
                    .for_each(budget, |path| {
                        paths.push(path.to_string());
                        if rng.bool() {
                            ControlFlow::Break(())
                        } else {
                            ControlFlow::Continue(())
                        }
                    })
                    .unwrap(),
                _ => {
                    let mut out = vec![b'?'; rng.usize(..size)];
                    let (fill, halt) = match lister.fill(budget, &mut out) {
                        Err(Error::BufferTooSmall) => continue,
                        result => result.unwrap(),
                    };
                    let (written, rest) = str::from_utf8(&out).unwrap().split_at(fill.bytes);
                    assert!(rest.bytes().all(|byte| byte == b'?'));
                    assert_eq!(fill.bytes_needed > out.len(), halt == Halt::Full);
                    paths.extend(written.split_terminator('\0').map(String::from));
                    halt
                }
            };
            if halt == Halt::Done {
                assert_eq!(lister.poll(1), Ok(Step::Done));
                return paths;
            }
        }
    })
}

/// The most steps between two of the first `limit` paths, or before the first, or after the last.
pub fn longest_wait(maze: Maze, options: Options, spare: usize, limit: usize) -> (usize, usize) {
    let mut workspace =
        vec![0xA5; options.workspace_size(maze.rows(), maze.columns()).unwrap() + spare];
    let mut lister = Lister::new(&maze, options, &mut workspace).unwrap();
    let (mut paths, mut wait, mut longest) = (0, 0, 0);
    while paths < limit {
        wait += 1;
        longest = wait.max(longest);
        match lister.poll(1).unwrap() {
            Step::Path(_) => (paths, wait) = (paths + 1, 0),
            Step::Paused => assert!(
                wait < 100 * maze.rows() * maze.columns(),
                "{options:?} hangs"
            ),
            Step::Done => break,
        }
    }
    (paths, longest)
}
