//! The questions that sweep. They run without the GIL, and take it now and then for signals and
//! progress. Big numbers cross as decimal text.

use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use ratmaze::count::{Pool, Progress, Seed};
use ratmaze::picture::Picture;
use ratmaze::{Error, owned};

use crate::maze::Plan;
use crate::rules::Rules;
use crate::status::raise;

/// Taking the GIL can mean a wait of milliseconds, so it is not taken more often than this.
const INTERVAL: Duration = Duration::from_millis(100);

#[pyclass(frozen)]
pub struct Counter {
    maze: owned::Maze,
    rules: Rules,
    memory: usize,
    threads: Pool,
    on_progress: Py<PyAny>,
}

#[pyclass(frozen)]
pub struct Heat {
    maze: owned::Maze,
    heat: owned::Heat,
}

#[pymethods]
impl Heat {
    fn total(&self) -> String {
        self.heat.total().to_string()
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let rows = self.heat.borrowed().rows();
        rows.map(|row| row.map(|count| count.to_string()).collect())
            .collect()
    }

    fn svg(&self) -> PyResult<String> {
        let workspace = &mut vec![0; self.maze.rows() * self.maze.columns()];
        let picture = Picture::new(&self.maze.borrowed(), workspace).map_err(raise)?;
        Ok(picture.heat_svg(self.heat.borrowed()).to_string())
    }
}

#[pymethods]
impl Counter {
    #[new]
    fn new(
        plan: Plan,
        rules: Rules,
        memory: usize,
        threads: usize,
        on_progress: Py<PyAny>,
    ) -> PyResult<Self> {
        Ok(Self {
            maze: plan.maze()?,
            rules,
            memory,
            threads: Pool::new(threads),
            on_progress,
        })
    }

    fn count(&self, py: Python<'_>) -> PyResult<String> {
        self.ask(py, |counter| Ok(counter.count()?.to_string()))
    }

    fn count_modulo(&self, py: Python<'_>, modulus: u64) -> PyResult<u64> {
        self.ask(py, |counter| counter.count_modulo(modulus))
    }

    fn count_bits(&self, py: Python<'_>) -> PyResult<usize> {
        self.ask(py, |counter| counter.count_bits())
    }

    fn count_by_length(&self, py: Python<'_>) -> PyResult<Vec<(usize, String)>> {
        self.ask(py, |counter| {
            let lengths = counter.count_by_length()?.into_iter();
            Ok(lengths
                .map(|(moves, count)| (moves, count.to_string()))
                .collect())
        })
    }

    fn longest(&self, py: Python<'_>) -> PyResult<Option<String>> {
        self.ask(py, |counter| Ok(counter.longest()?.map(String::from)))
    }

    fn find(&self, py: Python<'_>, seed: u64) -> PyResult<Option<String>> {
        self.ask(py, |counter| Ok(counter.find(seed)?.map(String::from)))
    }

    fn heat(&self, py: Python<'_>) -> PyResult<Heat> {
        Ok(Heat {
            heat: self.ask(py, |counter| counter.heat())?,
            maze: self.maze.clone(),
        })
    }

    fn nth(&self, py: Python<'_>, index: &str) -> PyResult<String> {
        self.ask(py, |counter| counter.nth(index).map(String::from))
    }

    fn index(&self, py: Python<'_>, path: &str) -> PyResult<String> {
        self.ask(py, |counter| Ok(counter.index_of(path)?.to_string()))
    }

    fn sample(&self, py: Python<'_>, draws: usize, seed: u64) -> PyResult<Vec<String>> {
        if draws == 0 {
            // This checks the rules, and takes no sweep.
            return self.count_bits(py).map(|_| Vec::new());
        }
        let mut sampler = self.ask(py, |counter| counter.sampler())?;
        let (mut paths, mut seed, mut since) = (Vec::new(), Seed(seed), Instant::now());
        py.detach(|| {
            for done in 0..draws {
                let Some(path) = sampler.draw(&mut seed).map_err(raise)? else {
                    break;
                };
                paths.push(path.into());
                self.report(&mut since, done, draws)?;
            }
            Ok(paths)
        })
    }
}

impl Counter {
    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        question: impl FnOnce(&mut owned::Counter<'_>) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let (raised, mut since) = (OnceLock::new(), Instant::now());
        let answer = py.detach(|| {
            let listener = |Progress { done, total, .. }| match self.report(&mut since, done, total)
            {
                Ok(()) => ControlFlow::Continue(()),
                Err(error) => {
                    raised.get_or_init(|| error);
                    ControlFlow::Break(())
                }
            };
            let counter = self.maze.counter().rules(self.rules.borrowed());
            question(
                &mut counter
                    .memory(self.memory)
                    .threads(&self.threads)
                    .on_progress(listener),
            )
        });
        raised.into_inner().map_or(answer.map_err(raise), Err)
    }

    /// Fails with whatever a signal handler or the callback raises.
    fn report(&self, since: &mut Instant, done: usize, total: usize) -> PyResult<()> {
        if since.elapsed() >= INTERVAL {
            Python::attach(|py| {
                py.check_signals()?;
                self.on_progress.call1(py, (done, total)).map(drop)
            })?;
            *since = Instant::now();
        }
        Ok(())
    }
}
