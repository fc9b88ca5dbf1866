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

mod advice;
mod array;
mod body;
mod boxes;
mod canvas;
mod clues;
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
mod repeats;
mod signs;
mod stated_ends;
mod terrain;
mod title;
mod tokens;
mod unsupported;
mod wall_list;

pub use error::{Cause, TextError};
pub use glyphs::is_one_character;
pub use micromouse::from_maz;
pub use options::{Choice, Options};

use core::fmt;

use crate::cell::centre_of;
use crate::{Cell, Error, Layout, Maze, Move, Passage, WallBits};
use body::Reader;
use canvas::{Found, TextOutline};
use error::Fault;
use formats::Reading;
use glyphs::{first_glyph, glyphs, is_among};
use legend::{Symbol, arrow, in_ascii};
use wall_list::WallList;

const BOM: char = '\u{FEFF}';

/// How a text writes its maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Form {
    /// A grid of `1` and `0`, or of other numbers.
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

/// Why a text that has been read as the manual says may have been meant otherwise. It displays as a plain sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Doubt {
    /// A grid of `.` and `#` always has a character for each cell, but the columns of this one come in equal pairs.
    DoubleWidth,
}

impl Doubt {
    /// The option that would read the text the other way.
    pub const fn choice(self) -> Option<Choice> {
        Some(Choice::CELL_WIDTH.with(Some('2')))
    }

    pub(crate) const fn message(self) -> &'static str {
        "each character was read as a cell, but the columns come in equal pairs; if a cell is two characters wide, say so"
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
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
pub struct Text<'t>(Reading<'t>);

impl<'t> Text<'t> {
    /// Checks and measures the maze in `text`.
    ///
    /// # Errors
    ///
    /// The line, column and cause of the first fault.
    pub fn parse(text: &'t str) -> Result<Self, TextError> {
        Self::parse_with(text, Options::new())
    }

    /// The same for a text with other characters: see [`Options`].
    ///
    /// # Errors
    ///
    /// As for [`Text::parse`]. Also [`Cause::BadOption`], [`Cause::NoSuchMark`] and [`Cause::WallsBetweenCells`].
    pub fn parse_with(text: &'t str, options: Options<'t>) -> Result<Self, TextError> {
        let text = text.trim_start_matches(BOM);
        let refusal = |at, cause, choice| Err(Fault(at, cause).locate(text, [Some(choice), None]));
        if let Some(choice) = options.misfit() {
            return refusal(text, Cause::BadOption, choice);
        }
        let found = formats::find_maze(text, options)
            .map(Self)
            .and_then(|found| found.check_stated_ends(text));
        let found = found.map_err(|fault| {
            let fault = unsupported::explain(text, fault, options);
            let error = fault.locate(text, advice::ways_forward(text, fault.1, options));
            error.about(first_glyph(fault.0))
        })?;
        let first = found.0.body.text.trim_start();
        if let Some(choice) = options.only_for_grids().filter(|_| found.has_wall_bits()) {
            return refusal(first, Cause::WallsBetweenCells, choice);
        }
        for (marks, choice) in [
            (options.start, Choice::START),
            (options.goals, Choice::GOALS),
        ] {
            if let Some(mark) = glyphs(marks.unwrap_or("")).find(|mark| !found.has_mark(mark)) {
                let cause = Cause::NoSuchMark(mark.chars().next().unwrap_or(' '));
                let choice = choice.with(legend::sole_character(mark));
                return refusal(first, cause, choice).map_err(|error| error.about(mark));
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
        let TextOutline { rows, columns, .. } = self.0.outline;
        let is_inside = |cell: &Cell| cell.row < rows && cell.column < columns;
        self.for_each_cell(|cell, found| {
            let (Symbol::Floor, Some(arrow)) = (found.symbol, arrow(found.text)) else {
                return;
            };
            for way in Move::ALL.into_iter().filter(|&way| way != arrow) {
                if let Some(neighbour) = cell.after(way).filter(is_inside) {
                    on_passage(Passage::new(neighbour, way.reverse()));
                }
            }
        });
    }

    /// The signs that another maze was meant, where the manual decides the reading. Show them to whoever wrote the text.
    pub fn doubts(&self) -> impl Iterator<Item = Doubt> + use<> {
        self.0
            .may_be_double_width
            .then_some(Doubt::DoubleWidth)
            .into_iter()
    }

    fn for_each_cell(&self, mut on_cell: impl FnMut(Cell, Found<'t>)) {
        let read = self.0.body.read(&mut |cell, found| {
            on_cell(cell, found);
            Ok(())
        });
        debug_assert!(read.is_ok(), "`parse` has read the same text");
    }

    fn has_mark(&self, mark: &str) -> bool {
        let mut is_there = false;
        self.for_each_cell(|_, Found { text, symbol, .. }| {
            is_there |= matches!(symbol, Symbol::Mark { .. })
                && (is_among(mark, in_ascii(text))
                    || self.options().costs && text.starts_with(mark));
        });
        is_there
    }

    const fn has_wall_bits(&self) -> bool {
        !matches!(self.0.body.reader, Reader::Grid(_))
    }

    const fn has_wide_costs(&self) -> bool {
        self.options().costs && self.0.outline.highest.0 > u8::MAX as u32
    }

    /// The start, marked or not.
    fn first_cell(&self) -> Cell {
        let TextOutline {
            rows,
            columns,
            start,
            ..
        } = self.0.outline;
        start.unwrap_or(match self.form() {
            Form::Digits | Form::Symbols => Cell::new(0, 0),
            Form::Pyamaze => Cell::new(rows - 1, columns - 1),
            _ => Cell::new(rows - 1, 0),
        })
    }

    /// How the maze is written.
    pub fn form(&self) -> Form {
        match self.0.body.reader {
            Reader::Drawing(_) | Reader::Boxes => Form::Drawing,
            Reader::List(WallList::Num) => Form::Num,
            Reader::Maz => Form::Maz,
            Reader::List(WallList::Pyamaze) => Form::Pyamaze,
            Reader::Grid(_) if self.0.has_digits => Form::Digits,
            Reader::Grid(_) => Form::Symbols,
        }
    }

    /// The cell with a start mark, if there is one.
    pub const fn start(&self) -> Option<Cell> {
        self.0.outline.start
    }

    /// The first and the last cell at which a drawing's outer wall has a gap. They may be the same.
    pub const fn gaps(&self) -> Option<[Cell; 2]> {
        self.0.outline.gaps
    }

    /// The number of cells, rows times columns.
    pub const fn cell_count(&self) -> usize {
        self.0.outline.rows * self.0.outline.columns
    }

    /// The bytes that [`Text::to_maze`] needs: one for each cell, or two if a cost is above 255.
    pub const fn byte_count(&self) -> usize {
        self.cell_count() << self.has_wide_costs() as u8
    }

    /// The room for goals that [`Text::to_maze`] needs: the goal marks, a puzzle's last clue, or the centre of a
    /// micromouse's file.
    pub const fn goal_count(&self) -> usize {
        match self.0.body.reader {
            Reader::List(WallList::Num) | Reader::Maz => {
                (2 - self.0.outline.rows % 2) * (2 - self.0.outline.columns % 2)
            }
            _ => self.0.outline.goals + self.last_clue().is_some() as usize,
        }
    }

    /// The goals that go without saying, if the text marks none: the bottom right of a grid, a puzzle's last clue, the centre of a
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
        } = self.0.outline;
        let corner = match self.form() {
            Form::Digits | Form::Symbols if goals == 0 => {
                self.last_clue().or(Some(Cell::new(rows - 1, columns - 1)))
            }
            Form::Pyamaze => Some(Cell::new(0, 0)),
            _ => None,
        };
        let is_micromouse = matches!(self.form(), Form::Num | Form::Maz);
        centre_of(rows, columns)
            .filter(move |_| is_micromouse)
            .chain(corner)
    }

    /// Builds the maze in [`Text::byte_count`] bytes, row by row, and [`Text::goal_count`] goals. The bytes of a
    /// grid are 1 and 0 or its costs, and those of any other form are [`WallBits::NESW`].
    ///
    /// Without marks a grid starts at the top left, pyamaze's table at the bottom right and any other form at the
    /// bottom left, and the goals are the [usual ones](Text::usual_goals). So a drawing may have no goal, and then
    /// has no path. Arrows and clues are not part of this maze: see [`Text::for_each_one_way`] and [`Text::rules`].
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
            .get_mut(..self.byte_count())
            .ok_or(Error::BufferTooSmall)?;
        let goals = goals
            .get_mut(..self.goal_count())
            .ok_or(Error::BufferTooSmall)?;
        let layout = Layout::by_rows(self.0.outline.rows, self.0.outline.columns);
        let (is_wide, has_numbers) = (
            self.has_wide_costs(),
            self.options().costs || self.has_wall_bits(),
        );
        let mut free_goals = goals.iter_mut();
        self.for_each_cell(|cell, Found { symbol, number, .. }| {
            let at = cell.row * layout.columns + cell.column;
            match is_wide {
                true => cells.as_chunks_mut().0[at] = (number as u16).to_ne_bytes(),
                false => {
                    cells[at] = if has_numbers {
                        number as u8
                    } else {
                        (symbol != Symbol::Wall).into()
                    }
                }
            }
            if matches!(symbol, Symbol::Mark { is_goal: true, .. })
                && let Some(goal) = free_goals.next()
            {
                *goal = cell;
            }
        });
        let maze = match self.has_wall_bits() {
            true => Maze::from_walls(cells, layout, WallBits::NESW)?,
            false if has_numbers => Maze::from_cost_bytes(cells, layout, is_wide)?,
            false => Maze::from_cells(cells, layout)?,
        };
        let maze = maze.with_start(self.first_cell())?;
        for (goal, usual) in goals.iter_mut().zip(self.usual_goals()) {
            *goal = usual;
        }
        match self.form() {
            Form::Digits | Form::Symbols if goals.is_empty() => Ok(maze),
            Form::Pyamaze => maze.with_goals(&const { [Cell::new(0, 0)] }),
            _ => maze.with_goals(goals),
        }
    }

    pub(crate) const fn options(&self) -> Options<'t> {
        self.0.body.legend.options
    }

    #[cfg(any(feature = "alloc", feature = "ffi"))]
    pub(crate) const fn has_goal_marks(&self) -> bool {
        self.0.outline.goals > 0 || self.last_clue().is_some()
    }
}
