//! What a robot asks.

use pyo3::prelude::*;
use ratmaze::Move;
use ratmaze::route::{Costs, DiagonalCosts, DiagonalRouter, Motions, Route, Router};

use crate::maze::Plan;
use crate::status::raise;

/// The steps between two looks at the signals.
const STEPS: u32 = 1 << 20;

/// `heading` is a move's letter, and `smooth` has the costs of diagonals and of bends.
#[pyfunction]
pub fn route(
    py: Python<'_>,
    plan: Plan,
    straights: Vec<u32>,
    turn: u32,
    heading: Option<u8>,
    smooth: Option<(Vec<u32>, [u32; 5])>,
) -> PyResult<Option<(String, u32)>> {
    let maze = plan.maze()?;
    let (maze, heading) = (&maze.borrowed(), heading.and_then(Move::from_letter));
    let (rows, columns) = (maze.rows(), maze.columns());
    // The two routers have `poll` in common, but no trait.
    macro_rules! finish {
        ($router:ident, $costs:expr) => {{
            let workspace =
                &mut vec![0; $router::workspace_size(rows, columns).unwrap_or_default()];
            let mut router =
                $router::new(maze, $costs.map_err(raise)?, heading, workspace).map_err(raise)?;
            loop {
                match py.detach(|| router.poll(maze, STEPS)).map_err(raise)? {
                    Route::Found { path, cost } => return Ok(Some((path.to_string(), cost))),
                    Route::NoPath => return Ok(None),
                    Route::Paused => py.check_signals()?,
                }
            }
        }};
    }
    match &smooth {
        Some((diagonals, bends)) => finish!(
            DiagonalRouter,
            DiagonalCosts::new(&straights, diagonals, (*bends).into(), turn)
        ),
        None => finish!(Router, Costs::new(&straights, turn)),
    }
}

/// The kind, the degrees and the length of each.
#[pyfunction]
pub fn motions(path: &str, heading: Option<u8>) -> PyResult<Vec<(&'static str, i16, usize)>> {
    let motions = Motions::new(path, heading.and_then(Move::from_letter)).map_err(raise)?;
    Ok(motions
        .map(|motion| (motion.kind.name(), motion.degrees, motion.length))
        .collect())
}

#[pyfunction]
pub fn distances(py: Python<'_>, plan: Plan) -> PyResult<Vec<Vec<Option<usize>>>> {
    let maze = plan.maze()?;
    py.detach(|| maze.distances()).map_err(raise)
}
