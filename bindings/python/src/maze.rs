//! Mazes from Python and from files, and to pictures.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use ratmaze::picture::Picture;
use ratmaze::text::{Cause, Form, Text, from_maz};
use ratmaze::{Cell, Error, Layout, Move, WallBits, owned};

use crate::rules::{Rules, Triple};
use crate::status::raise;

type Pair = (usize, usize);

/// A `Plan` of Python's: a maze that has not been checked.
#[derive(FromPyObject)]
pub struct Plan {
    cells: PyBackedBytes,
    rows: usize,
    columns: usize,
    wall_bits: (u8, u8, u8, u8),
    start: Pair,
    goals: Vec<Pair>,
    down_right: bool,
}

impl Plan {
    pub fn maze(&self) -> PyResult<owned::Maze> {
        self.checked().map_err(raise)
    }

    fn checked(&self) -> Result<owned::Maze, Error> {
        let layout = Layout::by_rows(self.rows, self.columns);
        let maze = match self.wall_bits {
            (0, 0, 0, 0) => ratmaze::Maze::from_cells(&self.cells, layout),
            (down, left, right, up) => {
                let walls = WallBits {
                    down,
                    left,
                    right,
                    up,
                };
                ratmaze::Maze::from_walls(&self.cells, layout, walls)
            }
        };
        let goals = Vec::from_iter(self.goals.iter().map(|&goal| Cell::from(goal)));
        let maze = maze?.with_start(self.start.into())?.with_goals(&goals)?;
        maze.with_down_right(self.down_right).try_into()
    }
}

/// The fields of a `Plan` that a file gives. It has no goals if it is a drawing that marks none.
#[derive(IntoPyObject)]
pub struct Reading {
    cells: Vec<u8>,
    rows: usize,
    columns: usize,
    wall_bits: (u8, u8, u8, u8),
    start: Pair,
    goals: Vec<Pair>,
    slopes: Vec<Triple>,
}

impl Reading {
    fn new(maze: &ratmaze::Maze<'_>, goals: impl Iterator<Item = Cell>) -> Self {
        let (rows, columns) = (maze.rows(), maze.columns());
        let bit = |side: Move| u8::from(maze.has_wall_bits()) << side as u8;
        let byte = |cell| {
            let walled = |&side: &Move| maze.step(cell, side).is_none();
            if maze.has_wall_bits() {
                Move::ALL.into_iter().filter(walled).map(bit).sum()
            } else {
                u8::from(maze.is_open(cell))
            }
        };
        let cells = (0..rows * columns).map(|at| Cell::new(at / columns, at % columns));
        Self {
            cells: cells.map(byte).collect(),
            rows,
            columns,
            wall_bits: Move::ALL.map(bit).into(),
            start: maze.start().into(),
            goals: goals.map(Pair::from).collect(),
            slopes: Vec::new(),
        }
    }
}

#[pyfunction]
pub fn read(py: Python<'_>, bytes: &[u8], open: Option<&str>, arrows: bool) -> PyResult<Reading> {
    py.detach(|| {
        if let Some(maze) = from_maz(bytes) {
            return Ok(Reading::new(&maze, maze.centre()));
        }
        let (source, ..) = encoding_rs::UTF_8.decode(bytes);
        let text = match open {
            Some(open) => Text::parse_with_open(&source, open),
            None if arrows => Text::parse_with_arrows(&source),
            None => Text::parse(&source),
        };
        let text = text.map_err(|error| {
            let hint = match error.cause {
                Cause::Unexpected('^' | 'v' | '<' | '>') if open.is_none() => {
                    "; arrows=True reads arrows as slopes, and open= names any open characters"
                }
                Cause::Unexpected(_) | Cause::MixedSymbols if open.is_none() => {
                    "; for any other grid, name its open characters with open="
                }
                _ => "",
            };
            PyValueError::new_err(format!("{error}{hint}"))
        })?;
        let maze = owned::Maze::from(text);
        let maze = &maze.borrowed();
        let mut reading = match text.form() {
            Form::Num => Reading::new(maze, maze.centre()),
            Form::Drawing => Reading::new(maze, maze.goals().take(text.goal_count())),
            _ => Reading::new(maze, maze.goals()),
        };
        if arrows {
            text.for_each_one_way(|passage| {
                let (cell, letter) = (passage.cell(), passage.direction().letter());
                reading.slopes.push((cell.row, cell.column, letter.into()));
            });
        }
        Ok(reading)
    })
}

/// Checks `path`, and gives the maze with it as text or as SVG.
#[pyfunction]
pub fn picture(
    plan: Plan,
    rules: Rules,
    path: &str,
    diagonals: bool,
    svg: bool,
) -> PyResult<String> {
    with_picture(&plan, &rules, path, diagonals, |picture| match svg {
        true => picture.svg().to_string(),
        false => picture.to_string(),
    })
}

/// The cells of a path, or of the beginning of one.
#[pyfunction]
pub fn trail(plan: Plan, rules: Rules, path: &str, diagonals: bool) -> PyResult<Vec<Pair>> {
    with_picture(&plan, &rules, path, diagonals, |picture| {
        picture.path().map(Pair::from).collect()
    })
}

fn with_picture<T>(
    plan: &Plan,
    rules: &Rules,
    path: &str,
    diagonals: bool,
    look: impl FnOnce(Picture<'_>) -> T,
) -> PyResult<T> {
    let maze = plan.maze()?;
    let workspace = &mut vec![0; maze.rows() * maze.columns()];
    let picture = Picture::new(&maze.borrowed(), workspace).map_err(raise)?;
    let picture = picture.with_rules(rules.borrowed());
    let picture = match diagonals {
        true => picture.with_diagonal_path(path.trim()),
        false => picture.with_path(path.trim()),
    };
    picture
        .map(look)
        .map_err(|bad| PyValueError::new_err(bad.to_string()))
}
