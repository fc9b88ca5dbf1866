//! What may stand above a maze: titles, a size, and the left side of an assignment.
//!
//! Nothing here is passed over unchecked. A size must match the maze, and a title must not hold a
//! row's worth of cells.

use super::canvas::{Outline, is_mark};
use super::error::{Cause, Fault};
use super::grid::{is_cell, is_filler};
use super::{lines, measure, offset_in};

pub(super) struct Heading<'t> {
    /// The text after the heading.
    pub(super) body: &'t str,
    /// A size line, and the rows and columns that it gives.
    size: Option<(&'t str, [usize; 2])>,
    /// The title with the longest run of cells, and that length.
    title: (&'t str, usize),
}

impl<'t> Heading<'t> {
    pub(super) fn of(text: &'t str) -> Self {
        let end = &text[text.len()..];
        let mut heading = Self {
            body: end,
            size: None,
            title: (end, 0),
        };
        for line in lines(text).filter(|line| !line.chars().all(is_filler)) {
            let from_here = &text[offset_in(text, line)..];
            if let Some((name, _)) = line.split_once('=')
                && let value = &from_here[name.len() + 1..]
                && name.trim_start().starts_with(char::is_alphabetic)
                && value.trim_start().starts_with(['[', '{'])
            {
                // `int maze[4][4] =` states a size.
                let mut sides = name.split(['[', ']']).filter_map(|side| side.parse().ok());
                if let (Some(rows), Some(columns), None) =
                    (sides.next(), sides.next(), heading.size)
                {
                    heading.size = Some((name, [rows, columns]));
                }
                heading.body = value;
                break;
            } else if heading.size.is_none()
                && let Some(size) = size_line(line, &from_here[line.len()..])
            {
                heading.size = Some((line, size));
            } else if is_title(line) {
                let cells = longest_run(line);
                if cells > heading.title.1 {
                    heading.title = (line, cells);
                }
            } else {
                heading.body = from_here;
                break;
            }
        }
        heading
    }

    /// Checks the heading against the maze below it.
    pub(super) fn check(&self, Outline { rows, columns, .. }: Outline) -> Result<(), Fault<'t>> {
        match self.size {
            _ if rows == 0 => Err(Fault(self.body, Cause::NoMaze)),
            _ if self.title.1 >= columns => Err(Fault(self.title.0, Cause::TitleOrRow)),
            Some((line, size)) if size != [rows, columns] => {
                Err(Fault(line, Cause::WrongSize { rows, columns }))
            }
            _ => Ok(()),
        }
    }
}

/// One number, or rows and columns. A line such as `10` or `1 1` also reads as a row: it is a size
/// only if it cannot be a row of the maze `below` and is that maze's size.
fn size_line(line: &str, below: &str) -> Option<[usize; 2]> {
    let sides = line.trim_matches(is_filler);
    let (rows, columns) = sides
        .split_once(['x', '×'])
        .or(sides.split_once(is_filler))
        .unwrap_or((sides, sides));
    let number = |side: &str| side.trim().parse().ok();
    let size = [number(rows)?, number(columns)?];
    let fits_below = |row: Outline| {
        measure(below).is_ok_and(|maze| {
            [maze.rows, maze.columns] == size && ![0, row.columns].contains(&maze.columns)
        })
    };
    measure(line).ok().is_none_or(fits_below).then_some(size)
}

/// A title has a word in it, is not mostly cells, and does not begin as a row does. Anything else
/// is a row, however mistyped.
fn is_title(line: &str) -> bool {
    let line = line.strip_prefix("# ").unwrap_or(line);
    let looks_like_cell = |letter| is_mark(letter) || "lIOo".contains(letter);
    let has_word = line.chars().zip(line.chars().skip(1)).any(|(a, b)| {
        a.is_alphabetic()
            && b.is_alphabetic()
            && a != b
            && !(looks_like_cell(a) && looks_like_cell(b))
    });
    let fields = || line.split(is_filler).filter(|field| !field.is_empty());
    let (cells, all) = match fields().count() {
        1 => (
            line.matches(is_cell).count(),
            fields().flat_map(str::chars).count(),
        ),
        all => (
            fields().filter(|field| field.chars().all(is_cell)).count(),
            all,
        ),
    };
    let opens_with_cell = |entry: &str| {
        matches!(
            entry.split(is_filler).find(|field| !field.is_empty()),
            Some("0" | "1")
        )
    };
    let begins_as_row = line.trim_start().starts_with(['[', '{'])
        || line.split([',', ';', '\t']).any(opens_with_cell);
    has_word && 2 * cells <= all && !begins_as_row
}

/// The most cells in a title that stand as in a row: side by side, or singly between separators.
fn longest_run(title: &str) -> usize {
    let (mut run, mut longest) = (0, 0);
    let is_break = |c: char| !c.is_alphanumeric() && !is_cell(c);
    for piece in title.split_inclusive(is_break) {
        let field = piece.trim_end_matches(is_break);
        let cells = if field.chars().all(is_cell) {
            field.len()
        } else {
            0
        };
        run += usize::from(cells == 1);
        longest = longest.max(run).max(cells);
        if cells != field.len().min(1) || !piece.ends_with(is_filler) {
            run = 0;
        }
    }
    longest
}
