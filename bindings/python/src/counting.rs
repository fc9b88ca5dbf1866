//! The questions that are answered without listing. Big numbers cross as decimal text.

use std::ops::ControlFlow::Continue;

use pyo3::prelude::*;
use ratmaze::count::{Pool, Progress, Seed};
use ratmaze::method::Explanation;
use ratmaze::{Error, owned};

use crate::maze::Maze;
use crate::status::raise;
use crate::watch::Watch;

#[pyclass]
pub struct Counter {
    maze: Py<Maze>,
    memory: usize,
    threads: Pool,
    on_progress: Py<PyAny>,
    /// Of the last question.
    explanation: Explanation,
}

#[pyclass(frozen)]
pub struct Heat {
    maze: Py<Maze>,
    heat: owned::Heat,
}

#[pymethods]
impl Heat {
    /// Whether there is any path.
    fn __bool__(&self) -> bool {
        *self.heat.total() != 0
    }

    fn total(&self) -> String {
        self.heat.total().to_string()
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let rows = self.heat.borrowed().rows();
        rows.map(|row| row.map(|count| count.to_string()).collect())
            .collect()
    }

    fn svg(&self) -> String {
        self.maze.get().maze.heat_svg(&self.heat)
    }
}

#[pymethods]
impl Counter {
    #[new]
    fn new(maze: Py<Maze>, memory: usize, threads: usize, on_progress: Py<PyAny>) -> Self {
        Self {
            maze,
            memory,
            threads: Pool::new(threads),
            on_progress,
            explanation: Explanation::new(),
        }
    }

    #[getter]
    fn explanation(&self) -> String {
        self.explanation.to_string()
    }

    fn count(&mut self, py: Python<'_>) -> PyResult<String> {
        self.ask(py, |counter| Ok(counter.count()?.to_string()))
    }

    fn count_modulo(&mut self, py: Python<'_>, modulus: u64) -> PyResult<u64> {
        self.ask(py, |counter| counter.count_modulo(modulus))
    }

    fn moduli(&mut self, py: Python<'_>) -> PyResult<Vec<u64>> {
        self.ask(py, |counter| counter.moduli())
    }

    fn count_by_length(&mut self, py: Python<'_>) -> PyResult<Vec<(usize, String)>> {
        self.ask(py, |counter| {
            let lengths = counter.count_by_length()?.into_iter();
            Ok(lengths
                .map(|(moves, count)| (moves, count.to_string()))
                .collect())
        })
    }

    fn longest(&mut self, py: Python<'_>) -> PyResult<Option<String>> {
        self.ask(py, |counter| Ok(counter.longest()?.map(String::from)))
    }

    fn find(&mut self, py: Python<'_>, seed: u64) -> PyResult<Option<String>> {
        self.ask(py, |counter| Ok(counter.find(seed)?.map(String::from)))
    }

    fn heat(&mut self, py: Python<'_>) -> PyResult<Heat> {
        Ok(Heat {
            heat: self.ask(py, |counter| counter.heat())?,
            maze: self.maze.clone_ref(py),
        })
    }

    fn nth(&mut self, py: Python<'_>, index: &str) -> PyResult<String> {
        self.ask(py, |counter| counter.nth(index).map(String::from))
    }

    fn index(&mut self, py: Python<'_>, path: &str) -> PyResult<String> {
        self.ask(py, |counter| Ok(counter.index_of(path)?.to_string()))
    }

    fn sample(&mut self, py: Python<'_>, draws: usize, seed: u64) -> PyResult<Vec<String>> {
        let mut paths = Vec::new();
        let keep = |path: owned::Path| {
            paths.push(path.into());
            Continue(())
        };
        self.ask(py, |counter| counter.sample(draws, &mut Seed(seed), keep))?;
        Ok(paths)
    }
}

impl Counter {
    fn ask<T: Send>(
        &mut self,
        py: Python<'_>,
        question: impl FnOnce(&mut owned::Counter<'_>) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let Maze { maze, rules } = self.maze.get();
        let answer = Watch::during(py, |watch| {
            let listener = |Progress { done, total, .. }| {
                watch.look(|py| self.on_progress.call1(py, (done, total)).map(drop))
            };
            let counter = maze.counter().rules(rules.borrowed()).memory(self.memory);
            let mut counter = counter.threads(&self.threads).on_progress(listener);
            let answer = question(&mut counter);
            self.explanation = *counter.explanation();
            answer
        });
        let notes = self.maze.get().notes();
        answer?.map_err(|error| raise(error, notes.refusal_after(error, &self.explanation)))
    }
}
