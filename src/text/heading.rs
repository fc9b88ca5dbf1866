//! What may stand above a maze: titles, a size, and the left side of an assignment.
//!
//! Nothing here is passed over unchecked. A size must match the maze, and a title must not hold a
//! row's worth of cells.

use super::body::{Body, Found, Reader};
use super::canvas::TextOutline;
use super::error::{Cause, Fault};
use super::legend::Legend;
use super::lines::{lines, offset_in};
use super::punctuation::{OPENERS, is_filler};
use super::title::{could_be_row, is_fence, is_title, longest_run};

struct Heading<'t> {
    /// The text after the heading.
    rest: &'t str,
    /// A size line, and the rows and columns that it gives.
    size: Option<(&'t str, [usize; 2])>,
    /// The title with the longest run of cells, and that length.
    title: (&'t str, usize),
}

/// Reads a text that is a heading and then a maze.
pub(super) fn read<'t>(text: &'t str, legend: Legend<'t>) -> Found<'t> {
    let heading = Heading::of(text, legend);
    let rest = within_fence(text, heading.rest)?;
    let (body, outline) = measure(rest, legend, heading.size.map(|size| size.1))?;
    heading.check(outline)?;
    let titles = &text[..offset_in(text, heading.rest)];
    match lines(titles).find(|title| could_be_row(title.trim(), legend, &outline)) {
        Some(title) => Err(Fault(title, Cause::TitleOrRow)),
        None => Ok((body, outline)),
    }
}

/// The `rest` of a text, up to a closing fence if one has opened above it. Only titles may follow that.
pub(super) fn within_fence<'t>(text: &'t str, rest: &'t str) -> Result<&'t str, Fault<'t>> {
    let is_fenced = lines(&text[..offset_in(text, rest)]).any(is_fence);
    let Some(fence) = lines(rest).find(|line| is_fenced && is_fence(line)) else {
        return Ok(rest);
    };
    let (within, after) = rest.split_at(offset_in(rest, fence));
    match lines(after).find(|line| !is_fence(line) && !is_title(line, Legend::USUAL)) {
        Some(line) => Err(Fault(line, Cause::SeveralMazes)),
        None => Ok(within),
    }
}

/// Below a `size`, all the cells may stand on one line.
fn measure<'t>(text: &'t str, legend: Legend<'t>, size: Option<[usize; 2]>) -> Found<'t> {
    let body = Body::new(text, legend);
    let flat = size.and_then(|size| {
        let flat = body.wrapped(size[1]);
        let outline = flat.measure().ok()?;
        ([outline.rows, outline.columns] == size).then_some((flat, outline))
    });
    flat.map_or_else(|| Ok((body, body.measure()?)), Ok)
}

impl<'t> Heading<'t> {
    fn of(text: &'t str, legend: Legend<'t>) -> Self {
        let end = &text[text.len()..];
        let mut heading = Self {
            rest: end,
            size: None,
            title: (end, 0),
        };
        // Empty rows may be floor, so those after the heading go with the rest.
        let mut below = text;
        for line in lines(text).filter(|line| !line.chars().all(is_filler)) {
            let from_here = &text[offset_in(text, line)..];
            let after_heading = core::mem::replace(&mut below, &from_here[line.len()..]);
            if let Some((name, _)) = line.split_once('=')
                && let value = &from_here[name.len() + 1..]
                && name.trim_start().starts_with(char::is_alphabetic)
                && value.trim_start().starts_with(OPENERS)
            {
                // `int maze[4][4] =` states a size.
                let mut sides = name.split(['[', ']']).filter_map(|side| side.parse().ok());
                if let (Some(rows), Some(columns), None) =
                    (sides.next(), sides.next(), heading.size)
                {
                    heading.size = Some((name, [rows, columns]));
                }
                heading.rest = value;
                break;
            } else if heading.size.is_none()
                && let Some(size) = size_line(line, &from_here[line.len()..], legend)
            {
                heading.size = Some((line, size));
            } else if is_title(line, legend) || is_fence(line) {
                let cells = longest_run(line);
                if cells > heading.title.1 {
                    heading.title = (line, cells);
                }
            } else {
                heading.rest = match Body::new(from_here, legend).reader {
                    Reader::Sheet(_) => after_heading,
                    Reader::Spaced
                        if after_heading.trim_start().len() == from_here.trim_start().len() =>
                    {
                        after_heading
                    }
                    _ => from_here,
                };
                break;
            }
        }
        heading
    }

    /// Checks the heading against the maze below it.
    fn check(&self, TextOutline { rows, columns, .. }: TextOutline) -> Result<(), Fault<'t>> {
        match self.size {
            _ if rows == 0 => Err(Fault(self.rest, Cause::NoMaze)),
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
fn size_line(line: &str, below: &str, legend: Legend<'_>) -> Option<[usize; 2]> {
    let sides = line.trim_matches(is_filler);
    let sides = match sides.split_once('=') {
        Some((name, side)) if matches!(name.trim(), "n" | "N") => side.trim(),
        _ => sides,
    };
    let (rows, columns) = sides
        .split_once(['x', '×'])
        .or(sides.split_once(is_filler))
        .unwrap_or((sides, sides));
    let number = |side: &str| side.trim().parse().ok();
    let size = [number(rows)?, number(columns)?];
    let fits_below = |row: TextOutline| {
        measure(below, legend, Some(size)).is_ok_and(|(_, maze)| {
            [maze.rows, maze.columns] == size && ![0, row.columns].contains(&maze.columns)
        })
    };
    // A spreadsheet fills the line up with empty cells, so there it is as long as a row.
    let fits_sheet = || {
        let maze = Body::new(below, legend).measure().ok();
        maze.is_some_and(|maze| {
            [[maze.rows, maze.columns], [maze.columns, maze.rows]].contains(&size)
        })
    };
    let as_row = Body::new(line, legend);
    let is_padded = matches!(as_row.reader, Reader::Sheet(_)) && size[0].min(size[1]) > 1;
    (is_padded && fits_sheet() || as_row.measure().ok().is_none_or(fits_below)).then_some(size)
}
