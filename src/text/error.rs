//! What is wrong with a text, and where.

use core::fmt;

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
    /// A line of a `.num` file that is not the next cell's.
    WrongEntry {
        /// The next cell's column.
        x: usize,
        /// Its row, counted from the bottom.
        y: usize,
    },
    /// A picture, or some other file that is not text.
    NotText,
    /// A table with a header or an index.
    Table,
    /// An array of wall bits, whose layout cannot be known.
    WallBytes,
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoMaze => f.write_str("there is no maze"),
            Self::Unexpected(found) => write!(
                f,
                "{found:?} does not belong here; floor is 1 . or spaces, walls are 0 # * X @ T █ or \
                 drawn, the start is S or A, and goals are G, B or E"
            ),
            Self::MixedSymbols => f.write_str("cells are either 1 and 0, or symbols such as . and #, not both"),
            Self::MixedSpacing => f.write_str("separate all cells of a row, or none"),
            Self::MissingCell => f.write_str("a cell is missing between separators"),
            Self::Ragged { expected, found } => {
                write!(f, "this row has {found} cells and the first has {expected}")
            }
            Self::WrongSize { rows, columns } => {
                write!(
                    f,
                    "this is neither a row nor the size of the maze, which has {rows} rows and {columns} columns"
                )
            }
            Self::TitleOrRow => {
                f.write_str("this could be a title or a row; remove its words or its cells")
            }
            Self::SecondStart => f.write_str("there is already a start"),
            Self::Unfinished => f.write_str("the maze is cut short"),
            Self::SeveralMazes => f.write_str(
                "this looks like a second maze or test case; keep one maze, with at most its size above it",
            ),
            Self::BlankRow => {
                f.write_str("this blank line could be a row of floor; remove it, or fill it with spaces")
            }
            Self::WrongEntry { x, y } => write!(
                f,
                "a .num file goes on with \"{x} {y}\" here, and 0 or 1 for each of N, E, S and W"
            ),
            Self::NotText => f.write_str(
                "this is a picture or some other binary file; write the maze as UTF-8 text, with a character for each cell",
            ),
            Self::Table => f.write_str(
                "this is a table with a header or an index; save the cells alone (in pandas, with header=False, index=False)",
            ),
            Self::WallBytes => f.write_str(
                "this is an array of wall bytes, which does not say their layout; use its .maz file or a drawing",
            ),
            Self::TooLarge => write!(f, "a maze has at most {} rows and columns", crate::MAX_SIDE),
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
/// assert_eq!(error.to_string(), "line 2, column 2: there is already a start");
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
}

impl fmt::Display for TextError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "line {}, column {}: {}",
            self.line, self.column, self.cause
        )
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

    pub(super) fn locate(self, text: &str) -> TextError {
        let before = &text[..super::lines::offset_in(text, self.0)];
        let breaks =
            before.matches(super::lines::LINE_ENDS).count() - before.matches("\r\n").count();
        let column = before
            .chars()
            .rev()
            .take_while(|c| !super::lines::LINE_ENDS.contains(c))
            .count();
        TextError {
            line: breaks + 1,
            column: column + 1,
            cause: self.1,
        }
    }
}
