//! A robot's fastest route, and its motions.

use pyo3::prelude::*;
use ratmaze::owned::{Maze, RouteCosts};
use ratmaze::route::Motions;
use ratmaze::{Error, Move, Passage};

use crate::status::raise;
use crate::watch::Watch;

/// The `Robot` of `_route.py`.
#[derive(FromPyObject)]
pub struct Robot {
    heading: Option<u8>,
    turn: u32,
    straights: Option<Vec<u32>>,
    smooth: Option<(Vec<u32>, [u32; 5])>,
}

/// The outer error is what a signal handler has raised.
pub fn fastest(
    py: Python<'_>,
    maze: &Maze,
    one_way: &[Passage],
    robot: &Robot,
) -> PyResult<Result<Option<(String, u32)>, Error>> {
    let smooth = robot
        .smooth
        .as_ref()
        .map(|(diagonals, bends)| (&diagonals[..], (*bends).into()));
    let heading = robot.heading.and_then(Move::from_letter);
    Watch::during(py, |watch| {
        let costs = RouteCosts::new(maze, robot.straights.as_deref(), robot.turn, smooth)?;
        let found = maze.route_by(costs, heading, one_way, || watch.look(|_| Ok(())))?;
        Ok(found.map(|(path, cost)| (path.into(), cost)))
    })
}

/// The kind, the degrees and the length of each motion.
#[pyfunction]
pub fn motions(path: &str, heading: Option<u8>) -> PyResult<Vec<(&'static str, i16, usize)>> {
    let motions = Motions::new(path, heading.and_then(Move::from_letter))
        .map_err(|error| raise(error, error.to_string()))?;
    Ok(motions
        .map(|motion| (motion.kind.name(), motion.degrees, motion.length))
        .collect())
}
