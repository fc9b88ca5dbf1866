//! What a robot asks.

use pyo3::prelude::*;
use ratmaze::route::{Advice, Costs, DistanceMap, Route, Router, UNLIMITED};
use ratmaze::{Cell, Error, Move};

use crate::maze::Plan;
use crate::status::raise;

/// The steps between two looks at the signals.
const STEPS: u32 = 1 << 20;

/// `heading` is a move's letter.
#[pyfunction]
pub fn route(
    py: Python<'_>,
    plan: Plan,
    straights: Vec<u32>,
    turn: u32,
    heading: Option<u8>,
) -> PyResult<Option<(String, u32)>> {
    let maze = plan.maze()?;
    let maze = &maze.borrowed();
    let costs = Costs::new(&straights, turn).map_err(raise)?;
    let heading = heading.and_then(Move::from_letter);
    let size = Router::workspace_size(maze.rows(), maze.columns());
    let workspace = &mut vec![0; size.unwrap_or_default()];
    let mut router = Router::new(maze, costs, heading, workspace).map_err(raise)?;
    loop {
        match py.detach(|| router.poll(maze, STEPS)).map_err(raise)? {
            Route::Found { path, cost } => return Ok(Some((path.to_string(), cost))),
            Route::NoPath => return Ok(None),
            Route::Paused => py.check_signals()?,
        }
    }
}

#[pyfunction]
pub fn distances(py: Python<'_>, plan: Plan) -> PyResult<Vec<Vec<Option<usize>>>> {
    let maze = plan.maze()?;
    py.detach(|| measure(&maze.borrowed())).map_err(raise)
}

fn measure(maze: &ratmaze::Maze<'_>) -> Result<Vec<Vec<Option<usize>>>, Error> {
    let size = DistanceMap::workspace_size(maze.rows(), maze.columns());
    let workspace = &mut vec![0; size.unwrap_or_default()];
    let mut map = DistanceMap::new(maze, workspace)?;
    let mut distance = |cell| {
        Ok(match map.advise(maze, cell, None, UNLIMITED)? {
            Advice::Go { distance, .. } => Some(distance),
            Advice::Arrived => Some(0),
            Advice::NoPath | Advice::Paused => None,
        })
    };
    let row = |row| {
        (0..maze.columns())
            .map(|column| distance(Cell::new(row, column)))
            .collect()
    };
    (0..maze.rows()).map(row).collect()
}
