//! What is wrong with a text, and where.

use core::fmt;

use super::glyphs::essence;
use super::lines::{LINE_ENDS, offset_in};
use super::options::Choice;

/// What is wrong with a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Cause {
    /// There are no cells.
    NoMaze,
    /// A character that has no meaning here.
    Unexpected(char),
    /// `0`/`1` cells and `.`/`#` cells in one grid.
    MixedSymbols,
    /// A row with separators between some of its cells but not all.
    MixedSpacing,
    /// Separators with no cell between them.
    MissingCell,
    /// A row that is not as long as the first.
    Ragged {
        /// Cells in the first row.
        expected: usize,
        /// Cells in this one.
        found: usize,
    },
    /// A size that is not that of the maze below it.
    WrongSize {
        /// The maze's rows.
        rows: usize,
        /// The maze's columns.
        columns: usize,
    },
    /// A line above the maze with both words and enough cells for a row.
    TitleOrRow,
    /// A second start mark.
    SecondStart,
    /// A bracket that is not closed, or a drawing that does not end on a full line of posts.
    Unfinished,
    /// More than [`MAX_SIDE`](crate::MAX_SIDE) rows or columns.
    TooLarge,
    /// A second maze, or the size of another test case.
    SeveralMazes,
    /// A blank line among rows whose floor is spaces.
    BlankRow,
    /// A line of a `.num` file that is not a cell's, or that repeats a cell.
    WrongEntry,
    /// A picture, or some other file that is not text.
    NotText,
    /// A table with a header or an index.
    Table,
    /// An array of wall bits, whose layout cannot be known.
    WallBytes,
    /// A hexadecimal digit of wall bits for each cell, whose layout cannot be known.
    WallDigits,
    /// `0`/`1` cells inside a frame of `#`.
    FramedDigits,
    /// Cells that are numbers of several digits, with open cells that do not name them.
    UnlistedNumbers,
    /// A box drawing that does not show how large its cells are.
    UnclearCells,
    /// A spreadsheet whose first or last row or column is empty, which may be floor or a margin.
    EmptyEdge,
    /// A line of pyamaze's table that is not its header or a cell's, or that repeats a cell.
    WrongCell,
    /// No cell holds this character, which was named as the start or a goal.
    NoSuchMark(char),
    /// An option is only for a grid, and the walls lie between the cells.
    WallsBetweenCells,
    /// An option is 0, or contradicts another.
    BadOption,
    /// A wall that stands once, and may be the start or a goal.
    LoneMark {
        /// The wall, unless it takes several characters to write.
        mark: Option<char>,
        /// Whether it is more likely the start.
        is_start: bool,
    },
    /// Code or prose that states a start or an end beside the maze.
    StatedEnd {
        /// Whether that is the start.
        is_start: bool,
    },
    /// Every second column is spaces, which may be floor or only stand between the cells.
    SpacesBetweenCells,
    /// The columns come in equal pairs, as when each cell is drawn two characters wide.
    DoubleWidth,
    /// A cell of several characters that do not agree.
    MixedCell,
    /// An array with no rows, whose length is a square number.
    FlatSquare,
    /// A line that is both the size of the maze below it and as long as a row.
    SizeOrRow,
    /// A map of the editor Tiled.
    Tiled,
    /// A grid of letters, with nothing to say which are open.
    Letters,
    /// A cost or a clue that is not a whole number.
    Fraction,
    /// A cell that is no number, among costs or clues.
    NotANumber,
    /// A cost above 65,535.
    CostTooLarge,
    /// A clue that stands twice.
    ClueTwice(u32),
    /// A clue above the number of open cells.
    ClueTooHigh(u32),
    /// A Zip without a 1, or without a higher number.
    NoEnds,
}

const USUAL_CELLS: &str = "floor is 1 . or spaces, walls are 0 # * X x @ T █ or drawn, the start is S or A, and goals are G, B or E";

impl Cause {
    /// Without its characters and numbers.
    pub(crate) const fn message(self) -> &'static str {
        match self {
            Self::NoMaze => {
                "there is no maze; write one as rows of equal length, such as S.# and #.G, or 110 and 011"
            }
            Self::Unexpected(_) => "this character does not belong here",
            Self::MixedSymbols => "cells are either 1 and 0, or symbols such as . and #, not both",
            Self::MixedSpacing => "separate all cells of a row, or none",
            Self::MissingCell => {
                "a cell is missing between separators; if empty cells are floor, name a space as open"
            }
            Self::Ragged { .. } => "this row is not as long as the first",
            Self::WrongSize { .. } => "this is neither a row nor the size of the maze",
            Self::TitleOrRow => "this could be a title or a row; remove its words or its cells",
            Self::SecondStart => "there is already a start",
            Self::Unfinished => "the maze is cut short",
            Self::TooLarge => "the maze has too many rows or columns",
            Self::SeveralMazes => {
                "this looks like a second maze or test case; keep one maze, with at most its size above it"
            }
            Self::BlankRow => {
                "this blank line could be a row of floor; remove it, or fill it with spaces"
            }
            Self::WrongEntry => {
                "a .num file has one line for each cell, with X, Y, and 0 or 1 for each of N, E, S and W"
            }
            Self::NotText => {
                "this is a picture or some other binary file; write the maze as UTF-8 text, with a character for each cell"
            }
            Self::Table => {
                "this is a table with a header or an index; save the cells alone (in pandas, with header=False, index=False)"
            }
            Self::WallBytes => {
                "this is an array of wall bytes, which does not say their layout; use its .maz file or a drawing, \
                 or give the numbers and their wall bits to the library"
            }
            Self::WallDigits => {
                "this is a hexadecimal digit of wall bits for each cell, which does not say which bit is which side; \
                 use a drawing, or give the numbers and their wall bits to the library"
            }
            Self::FramedDigits => {
                "these are digits inside a frame of #; name the digit that is open"
            }
            Self::UnlistedNumbers => {
                "some cells here have several characters; if they are numbers, list the open ones with commas between them"
            }
            Self::UnclearCells => {
                "this drawing does not show how large its cells are; draw them 1 to 4 characters wide and all one line \
                 tall, with ┼ for a post that has no wall"
            }
            Self::EmptyEdge => {
                "an empty row or column at the edge could be floor or a margin; remove it, or name a space as open"
            }
            Self::WrongCell => {
                "pyamaze's table has the header cell,E,W,N,S, and then each (row, column) once, with 0 or 1 for those sides"
            }
            Self::NoSuchMark(_) => "no cell holds a character that was named as a mark",
            Self::WallsBetweenCells => {
                "the walls lie between the cells, so this option does not apply"
            }
            Self::BadOption => "this option is 0, or cannot be used with the others",
            Self::LoneMark { .. } => "this character stands once, so it may be a mark or a wall",
            Self::StatedEnd { .. } => {
                "this states an end of the path, but not how it counts rows and columns; give that cell yourself"
            }
            Self::SpacesBetweenCells => {
                "every second column is spaces, which may be floor or only stand between the cells"
            }
            Self::DoubleWidth => {
                "the columns come in equal pairs, as when each cell is drawn two characters wide"
            }
            Self::MixedCell => "this character differs from the rest of its cell",
            Self::FlatSquare => "this array may be one row or a square; give the size of a row",
            Self::SizeOrRow => {
                "this could be the size of the maze or its first row; remove it if it is the size, and else give the size of a row"
            }
            Self::Tiled => {
                "this is a Tiled map; export its layer of walls as CSV, and name the open tiles"
            }
            Self::Letters => "this is a grid of letters; name the letters that are open",
            Self::Fraction => {
                "this is not a whole number; multiply all costs by 10 or 100, and round them"
            }
            Self::NotANumber => "this cell must be a whole number, or # for a wall",
            Self::CostTooLarge => {
                "a cost is at most 65,535; divide all costs by 10 or 100, and round them"
            }
            Self::ClueTwice(_) => "this clue stands twice",
            Self::ClueTooHigh(_) => "a clue is higher than the number of open cells",
            Self::NoEnds => "a Zip needs the clue 1 and a higher one",
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = self.message();
        match self {
            Self::Unexpected(found) => write!(f, "{found:?} does not belong here; {USUAL_CELLS}"),
            Self::Ragged { expected, found } => {
                write!(f, "this row has {found} cells and the first has {expected}")
            }
            Self::WrongSize { rows, columns } => {
                write!(f, "{message}, which has {rows} rows and {columns} columns")
            }
            Self::LoneMark {
                mark: Some(mark), ..
            } => write!(f, "{mark:?} stands once, so it may be a mark or a wall"),
            Self::ClueTwice(clue) => write!(f, "the clue {clue} stands twice"),
            Self::ClueTooHigh(clue) => {
                write!(f, "the clue {clue} is higher than the number of open cells")
            }
            Self::TooLarge => write!(f, "a maze has at most {} rows and columns", crate::MAX_SIDE),
            Self::NoSuchMark(mark) => write!(f, "no cell holds just {mark:?}"),
            _ => f.write_str(message),
        }
    }
}

/// Why a text is not a maze.
///
/// ```
/// use ratmaze::text::{Cause, Text};
///
/// let error = Text::parse("S..\n.S.").unwrap_err();
/// assert_eq!(error.cause, Cause::SecondStart);
/// assert!(error.to_string().starts_with("line 2, column 2: there is already a start"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct TextError {
    /// Counted from 1.
    pub line: usize,
    /// In characters, counted from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: Cause,
    /// The option that may read the text, or that is at fault.
    pub choice: Option<Choice>,
    /// The option for a second reading.
    pub other_choice: Option<Choice>,
    /// Whether a `char` in the cause is only the first part of a character, as a cat is of a black cat.
    has_part: bool,
}

impl TextError {
    /// Says which whole character the cause is about.
    pub(super) fn about(mut self, glyph: &str) -> Self {
        self.has_part = essence(glyph).nth(1).is_some();
        self
    }

    /// The place and the cause, without the advice. It never shows a part of a character.
    pub(crate) fn write_fault(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        write!(out, "line {}, column {}: ", self.line, self.column)?;
        match self.cause {
            Cause::Unexpected(_) | Cause::NoSuchMark(_) if self.has_part => {
                out.write_str(self.cause.message())
            }
            cause => write!(out, "{cause}"),
        }
    }

    /// For `bytes` that are not UTF-8.
    #[cfg(feature = "ffi")]
    pub(crate) fn not_utf8(bytes: &[u8]) -> Self {
        let before = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        Fault(&before[before.len()..], Cause::NotText).locate(before, [None; 2])
    }

    /// Each choice, after what to do with it. The cause may have said that already.
    pub(crate) fn advice(&self) -> [(&'static str, Option<Choice>); 2] {
        let first = match (self.cause, self.choice.map(|choice| choice.name)) {
            (Cause::SecondStart, _) => {
                "; it cannot stand twice, so keep one, or give the start's row and column"
            }
            (Cause::Unexpected(_) | Cause::MixedSymbols, Some("open")) => {
                "; for any other grid, name its open characters"
            }
            (Cause::Unexpected(_), Some("arrows")) => {
                "; arrows can be read as slopes, or named as open characters"
            }
            (Cause::Unexpected(_) | Cause::LoneMark { .. }, Some(_)) => {
                "; if it marks the start or a goal, name it"
            }
            (Cause::SpacesBetweenCells | Cause::DoubleWidth, _) => {
                "; say how many characters make a cell"
            }
            (Cause::Table | Cause::TitleOrRow, Some(_)) => {
                "; if all of it is cells, give the size of a row"
            }
            _ => "",
        };
        let second = match self.other_choice.map(|choice| choice.name) {
            Some("costs") => {
                "; if the numbers are costs, or the clues of a Zip or a Numbrix, say so"
            }
            Some("cell_width") => ", or that each character is one",
            Some(_) => "; if it is a wall, give that end's row and column",
            None => "",
        };
        [(first, self.choice), (second, self.other_choice)]
    }
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [(first, _), (second, _)] = self.advice();
        self.write_fault(f)?;
        write!(f, "{first}{second}")
    }
}

impl core::error::Error for TextError {}

/// A cause, and a slice of the text that begins where it applies.
#[derive(Clone, Copy)]
pub(super) struct Fault<'t>(pub(super) &'t str, pub(super) Cause);

impl<'t> Fault<'t> {
    /// Blames the first character of `at`, or its absence.
    pub(super) fn unexpected(at: &'t str) -> Self {
        Self(
            at,
            at.chars()
                .next()
                .map_or(Cause::Unfinished, Cause::Unexpected),
        )
    }

    pub(super) fn locate(
        self,
        text: &str,
        [choice, other_choice]: [Option<Choice>; 2],
    ) -> TextError {
        let before = &text[..offset_in(text, self.0)];
        let breaks = before.matches(LINE_ENDS).count() - before.matches("\r\n").count();
        let column = before
            .chars()
            .rev()
            .take_while(|c| !LINE_ENDS.contains(c))
            .count();
        TextError {
            line: breaks + 1,
            column: column + 1,
            cause: self.1,
            choice,
            other_choice,
            has_part: false,
        }
    }
}
