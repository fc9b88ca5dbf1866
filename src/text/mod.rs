//! Reading a maze from text: a grid of `1`/`0` or `.`/`#` cells, or a micromouse drawing.
//!
//! ```
//! use ratmaze::{Cell, text::Text};
//!
//! let text = Text::parse("Level 1\n\n#S.\n#.G\n")?;
//! let (mut cells, mut goals) = ([0; 16 * 16], [Cell::default(); 4]);
//! let maze = text.to_maze(&mut cells, &mut goals)?;
//! assert_eq!((maze.rows(), maze.columns(), maze.start()), (2, 3, Cell::new(0, 1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The grammar is in `docs/text.md`.

#![forbid(unsafe_code)]

mod canvas;
mod drawing;
mod error;
mod grid;
mod heading;

pub use error::{Cause, TextError};

use crate::{Cell, Error, Layout, Maze, WallBits};
use canvas::{Canvas, Outline};
use drawing::Frame;
use error::Fault;
use heading::Heading;

const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// A text that has been checked to hold a maze.
#[derive(Clone, Copy, Debug)]
pub struct Text<'t> {
    body: &'t str,
    outline: Outline,
}

impl<'t> Text<'t> {
    /// Checks and measures the maze in `text`.
    ///
    /// # Errors
    ///
    /// The line, column and cause of the first fault.
    pub fn parse(text: &'t str) -> Result<Self, TextError> {
        let text = text.trim_start_matches('\u{FEFF}');
        let heading = Heading::of(text);
        measure(heading.body)
            .and_then(|outline| {
                heading.check(outline).map(|()| Self {
                    body: heading.body,
                    outline,
                })
            })
            .map_err(|fault| fault.locate(text))
    }

    /// The number of cells, rows times columns.
    pub const fn cell_count(&self) -> usize {
        self.outline.rows * self.outline.columns
    }

    /// The number of `G` and `B` marks.
    pub const fn goal_count(&self) -> usize {
        self.outline.goals
    }

    /// Builds the maze in [`Text::cell_count`] bytes and [`Text::goal_count`] goals.
    ///
    /// Without marks a grid starts at the top left and a drawing at the bottom left, and the goal
    /// is the bottom right. A drawing gives a maze that [`has_wall_bits`](Maze::has_wall_bits).
    ///
    /// # Errors
    ///
    /// [`Error::BufferTooSmall`], before anything is written.
    pub fn to_maze<'m>(
        &self,
        cells: &'m mut [u8],
        goals: &'m mut [Cell],
    ) -> Result<Maze<'m>, Error> {
        let cells = cells
            .get_mut(..self.cell_count())
            .ok_or(Error::BufferTooSmall)?;
        let goals = goals
            .get_mut(..self.goal_count())
            .ok_or(Error::BufferTooSmall)?;
        let read = read(self.body, &mut Canvas::storing(cells, goals));
        debug_assert!(read.is_ok(), "`parse` has read the same text");

        let Outline {
            rows,
            columns,
            start,
            ..
        } = self.outline;
        let layout = Layout::by_rows(rows, columns);
        let (maze, start_row) = match Frame::of(self.body) {
            Some(_) => (Maze::from_walls(cells, layout, WallBits::NESW)?, rows - 1),
            None => (Maze::from_cells(cells, layout)?, 0),
        };
        maze.with_start(start.unwrap_or(Cell::new(start_row, 0)))?
            .with_goals(goals)
    }
}

fn read<'t>(body: &'t str, canvas: &mut Canvas<'_>) -> Result<(), Fault<'t>> {
    match Frame::of(body) {
        Some(frame) => frame.read(body, canvas),
        None => grid::read(body, canvas),
    }
}

fn measure(body: &str) -> Result<Outline, Fault<'_>> {
    let mut canvas = Canvas::default();
    read(body, &mut canvas).map(|()| canvas.outline)
}

/// The lines that are not blank.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(LINE_ENDS).filter(|line| !line.trim().is_empty())
}

/// Where `part`, a slice of `text`, begins.
fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}
