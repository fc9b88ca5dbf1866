//! Mazes from Python and from files, and to pictures.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use ratmaze::picture::Picture;
use ratmaze::text::{Choice, Options, Text};
use ratmaze::{Cell, Error, Layout, WallBits, owned};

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

/// A `Choices` of Python's.
#[derive(FromPyObject)]
pub struct Choices {
    open: Option<String>,
    start: Option<String>,
    goals: Option<String>,
    arrows: bool,
}

/// Also gives the doubts. With any `goals` among the choices, the usual ones do not apply.
#[pyfunction]
pub fn read(py: Python<'_>, bytes: &[u8], choices: Choices) -> PyResult<(Reading, Vec<String>)> {
    py.detach(|| {
        let (source, ..) = encoding_rs::UTF_8.decode(bytes);
        let mut options = Options::new().arrows(choices.arrows);
        options = choices
            .open
            .as_deref()
            .map_or(options, |open| options.open(open));
        options = choices
            .start
            .as_deref()
            .map_or(options, |mark| options.start(mark));
        options = choices
            .goals
            .as_deref()
            .map_or(options, |marks| options.goals(marks));
        let text = Text::parse_with(&source, options)
            .map_err(|error| PyValueError::new_err(with_keyword(error, error.choice)))?;

        let (mut cells, mut goals) = (
            vec![0; text.cell_count()],
            vec![Cell::default(); text.goal_count()],
        );
        let maze = text.to_maze(&mut cells, &mut goals).map_err(raise)?;
        let (rows, columns, start) = (maze.rows(), maze.columns(), maze.start().into());
        let WallBits {
            down,
            left,
            right,
            up,
        } = WallBits::NESW;
        let wall_bits = if maze.has_wall_bits() {
            (down, left, right, up)
        } else {
            (0, 0, 0, 0)
        };
        goals.retain(|_| text.usual_goals().next().is_none());
        goals.extend(text.usual_goals().filter(|_| choices.goals.is_none()));
        let (goals, mut slopes) = (goals.into_iter().map(Pair::from).collect(), Vec::new());
        if choices.arrows {
            text.for_each_one_way(|passage| {
                let (cell, letter) = (passage.cell(), passage.direction().letter());
                slopes.push((cell.row, cell.column, letter.into()));
            });
        }
        let doubts = text
            .doubts()
            .map(|doubt| with_keyword(doubt, doubt.choice()));
        Ok((
            Reading {
                cells,
                rows,
                columns,
                wall_bits,
                start,
                goals,
                slopes,
            },
            doubts.collect(),
        ))
    })
}

/// A message, and after it the keyword that it is about.
fn with_keyword(message: impl Display, choice: Option<Choice>) -> String {
    match choice.map(|choice| (choice.name, choice.value)) {
        Some((name, Some(value))) => format!("{message} ({name}={value:?})"),
        Some(("arrows", None)) => format!("{message} (arrows=True)"),
        Some((name, None)) => format!("{message} ({name}=...)"),
        None => message.to_string(),
    }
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
