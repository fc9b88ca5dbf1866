//! From a file's bytes to a maze's plan.

use std::collections::HashMap;

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use ratmaze::Rules;
use ratmaze::notes::Spelling;
use ratmaze::owned::Maze;
use ratmaze::text::{Options, is_one_character};

use crate::maze::bad_value;

/// Returns the fields of a `Plan` in their order, and the doubts.
#[pyfunction]
pub fn read<'py>(
    py: Python<'py>,
    bytes: &[u8],
    choices: HashMap<String, String>,
) -> PyResult<(Bound<'py, PyTuple>, Vec<String>)> {
    let entries = choices
        .iter()
        .map(|(name, value)| (name.as_str(), value.as_str()));
    let options =
        Options::from_entries(entries).ok_or_else(|| bad_value("an option is unknown"))?;
    let maze = py
        .detach(|| {
            Maze::read(
                &encoding_rs::UTF_8.decode(bytes).0,
                options,
                Spelling::Python,
            )
        })
        .map_err(bad_value)?;
    let (bytes, parts) = maze.to_parts();
    let wall_bits = PyTuple::new(py, parts.wall_bits)?;
    let plan = (
        bytes,
        parts.rows,
        parts.columns,
        wall_bits,
        parts.start,
        parts.goals,
        parts.down_right,
        parts.slopes,
        parts.origin,
        parts.cost_bytes,
        parts.clues,
    );
    Ok((
        plan.into_pyobject(py)?,
        maze.notes(Rules::new(), Spelling::Python).doubts(),
    ))
}

#[pyfunction]
pub fn is_character(text: &str) -> bool {
    is_one_character(text)
}
