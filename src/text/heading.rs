//! What may stand above a maze: titles, comments, a size, and the left side of an assignment.
//!
//! Nothing here is passed over unchecked. A size must match the maze, and a title must not hold a
//! row's worth of cells.

use super::body::Body;
use super::canvas::TextOutline;
use super::error::{Cause, Fault};
use super::glyphs::glyphs;
use super::legend::Legend;
use super::lines::{LINE_ENDS, lines, offset_in};
use super::punctuation::{OPENERS, fields, is_filler};
use super::signs::Signs;
use super::title::{
    could_be_mistyped_row, could_be_row, is_comment, is_fence, is_title, longest_run,
};

/// A text with more lines than this before its first row is no maze.
const MOST_LINES: usize = 1000;

#[derive(Clone, Copy)]
pub(super) struct Heading<'t> {
    titles: &'t str,
    /// The text of the maze.
    rest: &'t str,
    /// Any comments below that.
    comments: &'t str,
    /// A size line, and the rows and columns that it gives.
    size: Option<(&'t str, [usize; 2])>,
}

/// The text from a header on, if only titles stand above that.
pub(super) fn from_header(text: &str, is_header: fn(&str) -> bool) -> Option<&str> {
    let is_passed = |line: &str| {
        line.chars().all(is_filler) || is_fence(line) || is_title(line, &Legend::USUAL)
    };
    let line = lines(text)
        .take(MOST_LINES)
        .find(|line| is_header(line) || !is_passed(line))?;
    is_header(line).then(|| &text[offset_in(text, line)..])
}

/// The `rest` of a text, up to a closing fence if one has opened above it. Only titles may follow that.
pub(super) fn within_fence<'t>(text: &'t str, rest: &'t str) -> Result<&'t str, Fault<'t>> {
    let is_fenced = lines(&text[..offset_in(text, rest)]).any(is_fence);
    let Some(fence) = lines(rest)
        .take_while(|_| is_fenced)
        .find(|line| is_fence(line))
    else {
        return Ok(rest);
    };
    let (within, after) = rest.split_at(offset_in(rest, fence));
    match lines(after)
        .take(MOST_LINES)
        .find(|line| !is_fence(line) && !is_title(line, &Legend::USUAL))
    {
        Some(line) => Err(Fault(line, Cause::SeveralMazes)),
        None => Ok(within),
    }
}

impl<'t> Heading<'t> {
    pub(super) fn none(text: &'t str) -> Self {
        Self {
            titles: "",
            rest: text,
            comments: "",
            size: None,
        }
    }

    pub(super) fn with_size(self, line: &'t str, size: [usize; 2]) -> Self {
        Self {
            size: Some((line, size)),
            ..self
        }
    }

    pub(super) const fn has_size(&self) -> bool {
        self.size.is_some()
    }

    pub(super) fn of(text: &'t str, legend: &Legend<'t>) -> Result<Self, Fault<'t>> {
        // Empty rows may be floor, so those after the heading go with the rest.
        let mut this = Self::none(text);
        for _ in 0..MOST_LINES {
            let Some((line, below)) = next_line(this.rest) else {
                break;
            };
            if let Some((name, _)) = line.split_once('=')
                && let value = &text[offset_in(text, line) + name.len() + 1..]
                && name.trim_start().starts_with(char::is_alphabetic)
                && value.trim_start().starts_with(OPENERS)
            {
                // `int maze[4][4] =` states a size.
                let mut sides = name.split(['[', ']']).filter_map(|side| side.parse().ok());
                if let (Some(rows), Some(columns), None) = (sides.next(), sides.next(), this.size) {
                    this.size = Some((name, [rows, columns]));
                }
                this.rest = value;
                break;
            } else if this.size.is_none()
                && !is_comment(line)
                && let Some((size, below)) = size_above(line, below, legend)?
            {
                this.size = Some((line, size));
                this.rest = below;
            } else if is_title(line, legend) || is_fence(line) || is_comment(line) {
                this.rest = below;
                this.titles = &text[..offset_in(text, below)];
            } else {
                break;
            }
        }
        this.rest = within_fence(text, this.rest)?;
        let with_comments = this.rest;
        // A Sokoban level may have its comment below it.
        while let Some((above, last)) = this.rest.trim_end().rsplit_once(LINE_ENDS)
            && is_comment(last)
        {
            this.rest = above;
        }
        this.comments = &with_comments[this.rest.len()..];
        Ok(this)
    }

    pub(super) fn body(&self, legend: Legend<'t>) -> Body<'t> {
        Body::drawn(self.rest, legend, self.size.map(|size| size.1))
    }

    /// Checks the heading against the maze below it.
    pub(super) fn check(
        &self,
        body: &Body<'_>,
        outline: &TextOutline,
        signs: &Signs<'_>,
    ) -> Result<(), Fault<'t>> {
        let TextOutline { rows, columns, .. } = *outline;
        let is_doubtful = |line: &&str| match is_comment(line) {
            true => could_be_mistyped_row(line.trim(), columns, signs),
            false => {
                is_title(line, &body.legend)
                    && (longest_run(line) >= columns
                        || could_be_row(line.trim(), &body.legend, columns, signs))
            }
        };
        let is_size = |line: &&str| {
            self.size
                .is_some_and(|size| size.0.as_ptr() == line.as_ptr())
        };
        match (
            lines(self.titles)
                .chain(lines(self.comments))
                .filter(|line| !is_size(line))
                .find(is_doubtful),
            self.size,
        ) {
            (Some(title), _) => Err(Fault(title, Cause::TitleOrRow)),
            (_, Some((line, size))) if size != [rows, columns] => {
                Err(Fault(line, Cause::WrongSize { rows, columns }))
            }
            _ => Ok(()),
        }
    }
}

/// The first line that has more than punctuation, and the text after it.
fn next_line(text: &str) -> Option<(&str, &str)> {
    let line = lines(text).find(|line| !line.chars().all(is_filler))?;
    Some((line, &text[offset_in(text, line) + line.len()..]))
}

/// One number, or rows and columns.
fn sides_in(line: &str) -> Option<(usize, Option<usize>)> {
    let sides = line.trim_matches(is_filler);
    let sides = match sides.split_once('=') {
        Some((name, side)) if matches!(name.trim(), "n" | "N") => side.trim(),
        _ => sides,
    };
    let number = |side: &str| side.trim().parse().ok();
    Some(
        match sides.split_once(['x', '×']).or(sides.split_once(is_filler)) {
            Some((rows, columns)) => (number(rows)?, Some(number(columns)?)),
            None => (number(sides)?, None),
        },
    )
}

/// The size that a `line` begins, and the text below that. It may go on in the next line. A line such as `10` or `1 1`
/// also reads as a row: it is a size only if it is that of the maze `below`, and cannot be a row of that maze.
fn size_above<'t>(
    line: &'t str,
    below: &'t str,
    legend: &Legend<'t>,
) -> Result<Option<([usize; 2], &'t str)>, Fault<'t>> {
    let Some((rows, columns)) = sides_in(line) else {
        return Ok(None);
    };
    let cells = match fields(line).count() {
        1 => fields(line).flat_map(glyphs).count(),
        count => count,
    };
    let on_one_line = ([rows, columns.unwrap_or(rows)], below);
    let on_two_lines =
        next_line(below).and_then(|(second, below)| match (columns, sides_in(second)?) {
            (None, (columns, None)) => Some(([rows, columns], below)),
            _ => None,
        });
    let are_cells = |line| fields(line).flat_map(glyphs).all(|glyph| legend.has(glyph));
    let may_be_row = are_cells(line);
    if !may_be_row
        && on_two_lines.is_none_or(|(_, rest)| !are_cells(&below[..offset_in(below, rest)]))
    {
        return Ok(on_two_lines.or(Some(on_one_line)));
    }
    for (size, below) in [on_one_line].into_iter().chain(on_two_lines) {
        let Ok(maze @ TextOutline { rows: 1.., .. }) =
            Body::drawn(below, *legend, Some(size)).read(&mut |_, _| Ok(()))
        else {
            continue;
        };
        if may_be_row && cells == maze.columns {
            if size == [maze.rows, maze.columns] && cells > 1 && legend.options.columns.is_none() {
                return Err(Fault(line, Cause::SizeOrRow));
            }
        } else if [[maze.rows, maze.columns], [maze.columns, maze.rows]].contains(&size) {
            return Ok(Some((size, below)));
        }
    }
    Ok((!may_be_row).then_some(on_one_line))
}
