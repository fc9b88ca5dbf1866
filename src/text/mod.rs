//! Reading a maze from text: a grid of cells, an array in code, or a micromouse's drawing or list.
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

mod array;
mod body;
mod canvas;
mod drawing;
mod error;
mod grid;
mod heading;
mod legend;
mod lines;
mod micromouse;
mod spaced;
mod strangers;
mod title;

pub use error::{Cause, TextError};
pub use micromouse::from_maz;

use crate::{Cell, Error, Layout, Maze, Move, Passage, WallBits};
use body::{Body, Reader};
use canvas::{Canvas, Outline};
use error::Fault;
use legend::Legend;

/// How a text writes its maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Form {
    /// A grid of `1` and `0`.
    Digits,
    /// A grid of other characters.
    Symbols,
    /// Posts, with walls between the cells.
    Drawing,
    /// The `.num` list of the simulator mms.
    Num,
}

/// A text that has been checked to hold a maze.
///
/// ```
/// use ratmaze::text::{Form, Text};
///
/// let text = Text::parse("+--+--+\n|S  G |\n+--+--+")?;
/// assert_eq!((text.form(), text.cell_count(), text.goal_count()), (Form::Drawing, 2, 1));
/// # Ok::<(), ratmaze::text::TextError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Text<'t> {
    body: Body<'t>,
    outline: Outline,
}

impl<'t> Text<'t> {
    /// Checks and measures the maze in `text`.
    ///
    /// # Errors
    ///
    /// The line, column and cause of the first fault.
    pub fn parse(text: &'t str) -> Result<Self, TextError> {
        Self::by_any(text, &[Legend::Plain, Legend::Usual, Legend::Spaces])
    }

    /// The same for a grid whose `open` cells are these characters. Any other cell is a wall, but
    /// for the marks that are not among them.
    ///
    /// ```
    /// # use ratmaze::{Cell, text::Text};
    /// let (text, mut cells) = (Text::parse_with_open("0 1\n0 0", "0")?, [0; 4]);
    /// assert!(!text.to_maze(&mut cells, &mut [])?.is_open(Cell::new(0, 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Text::parse`].
    pub fn parse_with_open(text: &'t str, open: &'t str) -> Result<Self, TextError> {
        Self::by_any(text, &[Legend::Open(open)])
    }

    /// As [`Text::parse`], for a grid in which `^`, `v`, `<` and `>` are open cells too. With
    /// [`Text::parse_with_open`], name them among the open characters.
    ///
    /// # Errors
    ///
    /// As for [`Text::parse`].
    pub fn parse_with_arrows(text: &'t str) -> Result<Self, TextError> {
        Self::by_any(
            text,
            &[
                Legend::Plain,
                Legend::UsualWithArrows,
                Legend::SpacesWithArrows,
            ],
        )
    }

    /// Gives `on_passage` the [one-way passages](crate::Rules::one_way) that make a slope of each open cell
    /// that is written as an arrow: a path can leave it only that way.
    ///
    /// ```
    /// # use ratmaze::{Cell, Move, Passage, text::Text};
    /// let mut one_way = Vec::new();
    /// Text::parse_with_arrows("S>G")?.for_each_one_way(|passage| one_way.push(passage));
    /// assert_eq!(one_way, [Passage::new(Cell::new(0, 0), Move::Right)]);
    /// # Ok::<(), ratmaze::text::TextError>(())
    /// ```
    pub fn for_each_one_way(&self, mut on_passage: impl FnMut(Passage)) {
        let is_inside =
            |cell: &Cell| cell.row < self.outline.rows && cell.column < self.outline.columns;
        let on_arrow = &mut |cell: Cell, arrow: Move| {
            for way in Move::ALL.into_iter().filter(|&way| way != arrow) {
                if let Some(neighbour) = cell.after(way).filter(is_inside) {
                    on_passage(Passage::new(neighbour, way.reverse()));
                }
            }
        };
        let mut canvas = Canvas::default();
        canvas.on_arrow = Some(on_arrow);
        let read = self.body.paint(canvas);
        debug_assert!(read.is_ok(), "`parse` has read the same text");
    }

    fn by_any(text: &'t str, legends: &[Legend<'t>]) -> Result<Self, TextError> {
        let text = text.trim_start_matches('\u{FEFF}');
        let (body, outline) = find_maze(text, legends)
            .map_err(|fault| strangers::explain(text, fault).locate(text))?;
        Ok(Self { body, outline })
    }

    /// How the maze is written.
    pub fn form(&self) -> Form {
        match self.body.reader {
            Reader::Drawing(_) => Form::Drawing,
            Reader::Num => Form::Num,
            _ if self.outline.digits == Some(true) => Form::Digits,
            _ => Form::Symbols,
        }
    }

    /// The cell with a start mark, if there is one.
    pub const fn start(&self) -> Option<Cell> {
        self.outline.start
    }

    /// The first and the last cell at which a drawing's outer wall has a gap. They may be the same.
    pub const fn gaps(&self) -> Option<[Cell; 2]> {
        self.outline.gaps
    }

    /// The number of cells, rows times columns.
    pub const fn cell_count(&self) -> usize {
        self.outline.rows * self.outline.columns
    }

    /// The number of goal marks.
    pub const fn goal_count(&self) -> usize {
        self.outline.goals
    }

    /// Builds the maze in [`Text::cell_count`] bytes and [`Text::goal_count`] goals.
    ///
    /// Without marks a grid starts at the top left and any other form at the bottom left, and the
    /// goal is the bottom right. Those others give a maze that [`has_wall_bits`](Maze::has_wall_bits).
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
        let read = self.body.read(cells, goals);
        debug_assert!(read.is_ok(), "`parse` has read the same text");

        let Outline {
            rows,
            columns,
            start,
            ..
        } = self.outline;
        let layout = Layout::by_rows(rows, columns);
        let upright = Layout::by_columns_from_bottom(rows, columns);
        let (maze, start_row) = match self.form() {
            Form::Drawing => (Maze::from_walls(cells, layout, WallBits::NESW)?, rows - 1),
            Form::Num => (Maze::from_walls(cells, upright, WallBits::NESW)?, rows - 1),
            _ => (Maze::from_cells(cells, layout)?, 0),
        };
        maze.with_start(start.unwrap_or(Cell::new(start_row, 0)))?
            .with_goals(goals)
    }
}

type Found<'t> = Result<(Body<'t>, Outline), Fault<'t>>;

/// A text is a heading and a maze, or else holds one array, or else is a `.num` list.
fn find_maze<'t>(text: &'t str, legends: &[Legend<'t>]) -> Found<'t> {
    let whole = || by_first(legends, |legend| heading::read(text, legend));
    let in_array = || {
        let array = array::find(text)?;
        Some(by_first(legends, |legend| {
            measured(Body::new(array?, legend))
        }))
    };
    let as_num = || {
        let reader = Reader::Num;
        micromouse::is_num(text).then(|| measured(Body { text, reader }))
    };
    if let [Legend::Open(_)] = legends {
        // Where any character can be a wall, code and numbering must not pass for cells.
        let table = || strangers::numbered_table(text, 4).map(Err);
        in_array()
            .or_else(as_num)
            .or_else(table)
            .unwrap_or_else(whole)
    } else {
        whole().or_else(|fault| in_array().or_else(as_num).unwrap_or(Err(fault)))
    }
}

fn measured(body: Body<'_>) -> Found<'_> {
    match body.measure()? {
        Outline { rows: 0, .. } => Err(Fault(body.text, Cause::NoMaze)),
        outline => Ok((body, outline)),
    }
}

/// Reads by the first legend that can. If none can, the one that got furthest has the fault.
fn by_first<'t>(legends: &[Legend<'t>], read: impl Fn(Legend<'t>) -> Found<'t>) -> Found<'t> {
    let progress = |fault: Fault<'_>| match fault.1 {
        // The heading is checked after the whole maze.
        Cause::TitleOrRow | Cause::WrongSize { .. } => usize::MAX,
        // The next legend knows this character.
        Cause::Unexpected(symbol) if Legend::Usual.has(symbol) => 0,
        _ => fault.0.as_ptr().addr(),
    };
    let mut found = read(legends[0]);
    for &legend in &legends[1..] {
        let Err(fault) = found else { break };
        found = read(legend)
            .map_err(|other| core::cmp::max_by_key(other, fault, |&fault| progress(fault)));
    }
    found
}
