//! A checked maze with its rules: its notes, its pictures, and what a robot asks.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use ratmaze::notes::Spelling;
use ratmaze::owned::{self, Notes, Parts};
use ratmaze::picture::Picture;
use ratmaze::{Error, Rule};

use crate::routes::{self, Robot};
use crate::status::raise;

type Pair = (usize, usize);

#[pyclass(frozen)]
pub struct Maze {
    pub maze: owned::Maze,
    pub rules: owned::Rules,
}

#[pymethods]
impl Maze {
    #[new]
    fn new(plan: &Bound<'_, PyAny>, rules: Vec<(String, String)>) -> PyResult<Self> {
        let cells: PyBackedBytes = plan.getattr("cells")?.extract()?;
        let parts = Parts {
            rows: plan.getattr("rows")?.extract()?,
            columns: plan.getattr("columns")?.extract()?,
            wall_bits: plan.getattr("wall_bits")?.extract()?,
            cost_bytes: plan.getattr("cost_bytes")?.extract()?,
            start: plan.getattr("start")?.extract()?,
            goals: plan.getattr("goals")?.extract()?,
            down_right: plan.getattr("down_right")?.extract()?,
            slopes: plan.getattr("slopes")?.extract()?,
            clues: plan.getattr("clues")?.extract()?,
            origin: plan.getattr("origin")?.extract()?,
        };
        Ok(Self {
            maze: parts
                .to_maze(&cells)
                .map_err(|(error, words)| raise(error, words))?,
            rules: owned::Rules::from_entries(&rules).map_err(bad_value)?,
        })
    }

    fn doubts(&self) -> Vec<String> {
        self.notes().doubts()
    }

    fn why_no_path(&self, py: Python<'_>) -> PyResult<Option<String>> {
        self.worded(py.detach(|| self.notes().why_no_path()))
    }

    fn why_no_way(&self, py: Python<'_>) -> PyResult<Option<String>> {
        self.worded(py.detach(|| self.notes().why_no_way()))
    }

    /// Checks `path`, and returns the maze with it as text or as SVG.
    fn picture(&self, path: &str, diagonals: bool, svg: bool) -> PyResult<String> {
        self.look(path, diagonals, |picture| {
            if svg {
                picture.svg().to_string()
            } else {
                picture.to_string()
            }
        })
    }

    fn cells(&self, path: &str, diagonals: bool) -> PyResult<Vec<Pair>> {
        self.look(path, diagonals, |picture| {
            picture.path().map(Pair::from).collect()
        })
    }

    fn route(&self, py: Python<'_>, robot: Robot) -> PyResult<Option<(String, u32)>> {
        self.worded(routes::fastest(
            py,
            &self.maze,
            self.rules.one_way(),
            &robot,
        )?)
    }

    fn distances(&self, py: Python<'_>) -> PyResult<Vec<Vec<Option<usize>>>> {
        self.worded(py.detach(|| self.maze.distances_by(self.rules.one_way())))
    }

    fn cost(&self, path: &str) -> PyResult<u64> {
        self.worded(self.maze.cost_of(path))
    }
}

impl Maze {
    /// Turns an error into an exception that names the cell or the keyword at fault.
    pub fn worded<T>(&self, answer: Result<T, Error>) -> PyResult<T> {
        answer.map_err(|error| raise(error, self.notes().refusal(error)))
    }

    pub fn notes(&self) -> Notes<'_> {
        self.maze.notes(self.rules.borrowed(), Spelling::Python)
    }

    fn look<T>(
        &self,
        path: &str,
        diagonals: bool,
        look: impl FnOnce(Picture<'_>) -> T,
    ) -> PyResult<T> {
        self.maze
            .picture(path, self.rules.borrowed(), diagonals, look)
            .map_err(bad_value)
    }
}

pub fn bad_value(message: impl Display) -> PyErr {
    PyValueError::new_err(message.to_string())
}

/// The name of each rule of paths, and the form of its value.
#[pyfunction]
pub fn rule_forms() -> Vec<(&'static str, &'static str)> {
    let with_form = |rule: Rule| Some((rule.name(), owned::Rules::form(rule)?));
    Rule::all().filter_map(with_form).collect()
}
