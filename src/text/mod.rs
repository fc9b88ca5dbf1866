//! Reading a maze from text: a grid of cells, an array in code, a drawing, or some program's list of walls.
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
mod boxes;
mod canvas;
mod doubts;
mod drawing;
mod error;
mod formats;
mod glyphs;
mod grid;
mod heading;
mod legend;
mod lines;
mod micromouse;
mod numbers;
mod options;
mod punctuation;
mod pyamaze;
mod sheet;
mod spaced;
mod terrain;
mod title;
mod unsupported;

pub use doubts::Doubt;
pub use error::{Cause, TextError};
pub use glyphs::is_one_character;
pub use micromouse::from_maz;
pub use options::{Choice, Options};

use crate::cell::centre_of;
use crate::{Cell, Error, Layout, Maze, Move, Passage, WallBits};
use body::{Body, Reader};
use canvas::{Canvas, OnCell, TextOutline};
use doubts::Signs;
use error::Fault;
use glyphs::glyphs;
use legend::{Symbol, arrow};

const BOM: char = '\u{FEFF}';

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
    /// The bytes of a [`.maz` file](from_maz), which are valid text.
    Maz,
    /// The table that pyamaze saves.
    Pyamaze,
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
    outline: TextOutline,
    options: Options<'t>,
}

impl<'t> Text<'t> {
    /// Checks and measures the maze in `text`.
    ///
    /// # Errors
    ///
    /// The line, column and cause of the first fault.
    pub fn parse(text: &'t str) -> Result<Self, TextError> {
        Self::find(text, Options::new())
    }

    /// The same for a text with other characters: see [`Options`].
    ///
    /// # Errors
    ///
    /// As for [`Text::parse`]. Also [`Cause::NoSuchMark`] and [`Cause::WallsBetweenCells`].
    pub fn parse_with(text: &'t str, options: Options<'t>) -> Result<Self, TextError> {
        let found = Self::find(text, options)?;
        let refusal = |cause, choice| {
            Err(Fault(found.body.text, cause).locate(text.trim_start_matches(BOM), Some(choice)))
        };
        if found.has_wall_bits() && (options.arrows || options.open.is_some()) {
            let choice = if options.arrows {
                Choice::ARROWS
            } else {
                Choice::OPEN
            };
            return refusal(Cause::WallsBetweenCells, choice);
        }
        for (marks, choice) in [
            (options.start, Choice::START),
            (options.goals, Choice::GOALS),
        ] {
            if let Some((mark, _)) =
                glyphs(marks.unwrap_or("")).find(|glyph| !found.has_mark(glyph.0))
            {
                return refusal(Cause::NoSuchMark(mark), choice.with(mark));
            }
        }
        Ok(found)
    }

    /// Gives `on_passage` the [one-way passages](crate::Rules::one_way) that make a slope of each open cell
    /// that is written as an arrow: a path can leave it only that way.
    ///
    /// ```
    /// # use ratmaze::{Cell, Move, Passage, text::{Options, Text}};
    /// let mut one_way = Vec::new();
    /// Text::parse_with("S>G", Options::new().arrows(true))?.for_each_one_way(|passage| one_way.push(passage));
    /// assert_eq!(one_way, [Passage::new(Cell::new(0, 0), Move::Right)]);
    /// # Ok::<(), ratmaze::text::TextError>(())
    /// ```
    pub fn for_each_one_way(&self, mut on_passage: impl FnMut(Passage)) {
        let is_inside =
            |cell: &Cell| cell.row < self.outline.rows && cell.column < self.outline.columns;
        self.for_each_cell(&mut |cell, symbol, at| {
            let (Symbol::Floor, Some(arrow)) = (symbol, at.chars().next().and_then(arrow)) else {
                return;
            };
            for way in Move::ALL.into_iter().filter(|&way| way != arrow) {
                if let Some(neighbour) = cell.after(way).filter(is_inside) {
                    on_passage(Passage::new(neighbour, way.reverse()));
                }
            }
        });
    }

    /// The signs that another maze was meant. They change nothing, so show them to whoever wrote the text.
    pub fn doubts(&self) -> impl Iterator<Item = Doubt> + use<> {
        let (outline, mut signs) = (self.outline, Signs::default());
        let (rows, columns) = (outline.rows, outline.columns);
        let is_grid = !self.has_wall_bits();
        if is_grid {
            self.for_each_cell(&mut |cell, symbol, at| signs.see(cell, symbol, at));
        }
        let [start, goal] = signs.likely_marks(
            outline.start.is_none() && self.options.start.is_none(),
            outline.goals == 0 && self.options.goals.is_none(),
        );
        let may_have_margin = matches!(self.body.reader, Reader::Spaced | Reader::Sheet(_));
        let others = [
            (is_grid && signs.is_double_width(rows, columns)).then_some(Doubt::DoubleWidth),
            outline.may_have_floor.then_some(Doubt::NoFloor),
            (may_have_margin && signs.has_empty_edge(rows, columns)).then_some(Doubt::EmptyEdge),
        ];
        [start, goal].into_iter().chain(others).flatten()
    }

    fn find(text: &'t str, options: Options<'t>) -> Result<Self, TextError> {
        let text = text.trim_start_matches(BOM);
        let (body, outline) = formats::find_maze(text, options).map_err(|fault| {
            let fault = unsupported::explain(text, fault);
            fault.locate(text, unsupported::way_forward(text, fault.1, options))
        })?;
        Ok(Self {
            body,
            outline,
            options,
        })
    }

    fn for_each_cell(&self, on_cell: OnCell<'_>) {
        let mut canvas = Canvas::default();
        canvas.on_cell = Some(on_cell);
        let read = self.body.paint(canvas);
        debug_assert!(read.is_ok(), "`parse` has read the same text");
    }

    fn has_mark(&self, mark: char) -> bool {
        let mut is_there = false;
        self.for_each_cell(&mut |_, symbol, at| {
            is_there |= matches!(symbol, Symbol::Mark { .. }) && at.starts_with(mark)
        });
        is_there
    }

    fn has_wall_bits(&self) -> bool {
        !matches!(self.form(), Form::Digits | Form::Symbols)
    }

    /// How the maze is written.
    pub fn form(&self) -> Form {
        match self.body.reader {
            Reader::Drawing(_) | Reader::Boxes => Form::Drawing,
            Reader::Num => Form::Num,
            Reader::Maz => Form::Maz,
            Reader::Pyamaze => Form::Pyamaze,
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

    /// The room for goals that [`Text::to_maze`] needs: the goal marks, or the centre of a micromouse's file.
    pub const fn goal_count(&self) -> usize {
        match self.body.reader {
            Reader::Num | Reader::Maz => {
                (2 - self.outline.rows % 2) * (2 - self.outline.columns % 2)
            }
            _ => self.outline.goals,
        }
    }

    /// The goals that go without saying, if the text marks none: the bottom right of a grid, the centre of a
    /// micromouse's file, and pyamaze's top left. A drawing has none.
    ///
    /// ```
    /// # use ratmaze::{Cell, text::Text};
    /// assert!(Text::parse("..\n..")?.usual_goals().eq([Cell::new(1, 1)]));
    /// assert_eq!(Text::parse("..\nG.")?.usual_goals().count(), 0);
    /// # Ok::<(), ratmaze::text::TextError>(())
    /// ```
    pub fn usual_goals(&self) -> impl Iterator<Item = Cell> + use<> {
        let TextOutline {
            rows,
            columns,
            goals,
            ..
        } = self.outline;
        let corner = match self.form() {
            Form::Digits | Form::Symbols if goals == 0 => Some(Cell::new(rows - 1, columns - 1)),
            Form::Pyamaze => Some(Cell::new(0, 0)),
            _ => None,
        };
        let is_micromouse = matches!(self.form(), Form::Num | Form::Maz);
        centre_of(rows, columns)
            .filter(move |_| is_micromouse)
            .chain(corner)
    }

    /// Builds the maze in [`Text::cell_count`] bytes, row by row, and [`Text::goal_count`] goals. The bytes of a
    /// grid are 1 and 0, and those of any other form are [`WallBits::NESW`].
    ///
    /// Without marks a grid starts at the top left, pyamaze's table at the bottom right and any other form at the
    /// bottom left, and the goals are the [usual ones](Text::usual_goals). So a drawing may have no goal, and then
    /// has no path. Arrows are not part of this maze: see [`Text::for_each_one_way`].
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

        let TextOutline {
            rows,
            columns,
            start,
            ..
        } = self.outline;
        let layout = Layout::by_rows(rows, columns);
        let maze = match self.has_wall_bits() {
            true => Maze::from_walls(cells, layout, WallBits::NESW)?,
            false => Maze::from_cells(cells, layout)?,
        };
        let corner = match self.form() {
            Form::Digits | Form::Symbols => Cell::new(0, 0),
            Form::Pyamaze => Cell::new(rows - 1, columns - 1),
            _ => Cell::new(rows - 1, 0),
        };
        let maze = maze.with_start(start.unwrap_or(corner))?;
        for (goal, usual) in goals.iter_mut().zip(self.usual_goals()) {
            *goal = usual;
        }
        match self.form() {
            Form::Digits | Form::Symbols if goals.is_empty() => Ok(maze),
            Form::Pyamaze => maze.with_goals(&const { [Cell::new(0, 0)] }),
            _ => maze.with_goals(goals),
        }
    }

    #[cfg(any(feature = "alloc", feature = "ffi"))]
    pub(crate) const fn options(&self) -> Options<'t> {
        self.options
    }

    #[cfg(any(feature = "alloc", feature = "ffi"))]
    pub(crate) const fn has_goal_marks(&self) -> bool {
        self.outline.goals > 0
    }
}
