//! Listing, a batch of paths at a time.

use pyo3::prelude::*;
use ratmaze::list::{Options, Step};
use ratmaze::owned::Paths;

use crate::maze::Maze;
use crate::status::raise;

/// A batch ends after so many polls of so many steps, which take well under a second, or when it
/// has so many letters.
const MOST_POLLS: usize = 4096;
const STEPS: u32 = 1024;
const MOST_LETTERS: usize = 1 << 18;

#[pyclass]
pub struct Listing {
    paths: Paths,
    /// The batches double, so that a caller who wants few paths waits for few.
    polls: usize,
}

#[pymethods]
impl Listing {
    #[new]
    fn new(maze: &Maze, shortest_first: bool, first: Option<&str>) -> PyResult<Self> {
        let options = Options::new()
            .shortest_first(shortest_first)
            .rules(maze.rules.borrowed());
        let options = first.map_or(options, |path| options.first_path(path));
        let paths = maze.worded(maze.maze.list(options))?;
        Ok(Self { paths, polls: 8 })
    }

    fn explanation(&self) -> String {
        self.paths.explanation().to_string()
    }

    /// The next paths, which may be none yet, and whether they are the last.
    fn batch(&mut self, py: Python<'_>) -> PyResult<(Vec<String>, bool)> {
        self.polls = MOST_POLLS.min(2 * self.polls);
        let (batch, is_done) = py.detach(|| {
            let (mut batch, mut letters) = (Vec::new(), 0);
            for _ in 0..self.polls {
                match self.paths.poll(STEPS) {
                    Step::Path(path) => {
                        letters += path.len();
                        batch.push(path.as_str().into());
                    }
                    Step::Paused => {}
                    Step::Done => return (batch, true),
                }
                if letters > MOST_LETTERS {
                    break;
                }
            }
            (batch, false)
        });
        match self.paths.outcome() {
            Err(error) if batch.is_empty() => Err(raise(error, error.to_string())),
            outcome => Ok((batch, is_done && outcome.is_ok())),
        }
    }
}
