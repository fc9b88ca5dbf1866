//! Drawings in box-drawing characters, with or without a line of cells between two lines of posts.
//!
//! ```text
//! ┌───┬───────┐     ┌─┬───┐
//! │ S │       │     │ ╵ ╷ │
//! │   ╵   ╷   │     └───┴─┘
//! │       │ G │
//! └───────┴───┘
//! ```
//!
//! A post in the middle of a wall looks like the wall. So the size of a cell is the largest that puts
//! every corner, junction and end on a post.

use super::canvas::{Canvas, Sides};
use super::error::{Cause, Fault};
use super::legend::Legend;
use super::lines::{all_lines, indent_of, lines, offset_in};

/// A cell that seems wider or taller than this is more likely several.
const WIDEST: usize = 5;
const TALLEST: usize = 2;
const LONE_POST: char = '·';

fn is_box(symbol: char) -> bool {
    ('\u{2500}'..='\u{257F}').contains(&symbol)
}

fn is_across(symbol: char) -> bool {
    matches!(symbol, '─' | '━' | '═')
}

fn is_upright(symbol: char) -> bool {
    matches!(symbol, '│' | '┃' | '║')
}

fn goes_down(symbol: char) -> bool {
    is_upright(symbol)
        || matches!(symbol, '┌'..='┓' | '├'..='┳' | '┼'..='╋' | '╒'..='╗' | '╞'..='╦' | '╪'..='╮' | '╷' | '╻')
}

fn goes_up(symbol: char) -> bool {
    is_upright(symbol)
        || matches!(symbol, '└'..='┫' | '┴'..='╋' | '╘'..='╣' | '╧'..='╬' | '╯' | '╰' | '╵' | '╹')
}

/// Whether `body` begins with such a drawing.
pub(super) fn applies(body: &str) -> bool {
    let first = lines(body).next().unwrap_or("");
    first.contains(is_across)
        && first
            .chars()
            .all(|symbol| is_box(symbol) || symbol.is_whitespace())
}

fn common_divisor(one: usize, other: usize) -> usize {
    let mut pair = (one, other);
    while pair.1 != 0 {
        pair = (pair.1, pair.0 % pair.1);
    }
    pair.0
}

/// A line, from some column on. Past its end it is spaces.
#[derive(Clone, Copy)]
struct Strip<'t>(&'t str);

impl<'t> Strip<'t> {
    fn first(self) -> char {
        self.0.chars().next().unwrap_or(' ')
    }

    /// Takes the next character, which must fit.
    fn take(&mut self, fits: impl Fn(char) -> bool) -> Result<char, Fault<'t>> {
        let (symbol, at) = (self.first(), self.0);
        self.0 = at.get(symbol.len_utf8()..).unwrap_or(at);
        fits(symbol).then_some(symbol).ok_or(Fault::unexpected(at))
    }

    /// Takes a post and what lies between it and the next, and returns whether that is a wall.
    fn take_wall(&mut self, width: usize) -> Result<bool, Fault<'t>> {
        self.take(|post| is_box(post) || post == ' ' || post == LONE_POST)?;
        let is_wall = is_across(self.first());
        for _ in 1..width {
            self.take(|symbol| {
                if is_wall {
                    is_across(symbol)
                } else {
                    symbol == ' '
                }
            })?;
        }
        Ok(is_wall)
    }
}

pub(super) fn read<'t>(
    body: &'t str,
    legend: &Legend<'_>,
    canvas: &mut Canvas<'_, 't>,
) -> Result<(), Fault<'t>> {
    let drawn = || lines(body).filter(|line| line.contains(is_box));
    let (first, last) = (
        drawn().next().unwrap_or(body),
        drawn().last().unwrap_or(body),
    );
    let (drawing, end) = body.split_at(offset_in(body, last) + last.len());
    let drawing = &drawing[offset_in(body, first)..];
    let indent = lines(drawing).map(indent_of).min().unwrap_or(0);
    let strips =
        || all_lines(drawing).map(|line| Strip(line.get(indent..).unwrap_or(line).trim_end()));

    let is_bottom = |line: &&str| line.contains(is_across) && !line.contains(goes_down);
    if let Some(second) = drawn().skip(1).skip_while(|line| !is_bottom(line)).nth(1) {
        return Err(Fault(second, Cause::SeveralMazes));
    } else if !last.contains(is_across) || last.contains(goes_down) && !last.contains('┼') {
        return Err(Fault(end, Cause::Unfinished));
    }

    let (mut width, mut height, mut right) = (0, 0, 0);
    for (y, strip) in strips().enumerate() {
        for (x, symbol) in strip.0.chars().enumerate().filter(|each| is_box(each.1)) {
            width = common_divisor(width, if is_across(symbol) { 0 } else { x });
            height = common_divisor(height, if is_upright(symbol) { 0 } else { y });
            right = right.max(x);
        }
    }
    // A line of posts seldom has only vertical strokes. If every second one does, a line has been lost or added.
    let plain = strips()
        .filter(|strip| {
            !strip
                .0
                .contains(|symbol| is_box(symbol) && !is_upright(symbol))
        })
        .count();
    let is_uneven = height == 1 && plain > 1 && 2 * (plain + 1) >= strips().count();
    if !(2..=WIDEST).contains(&width) || !(1..=TALLEST).contains(&height) || is_uneven {
        return Err(Fault(first, Cause::UnclearCells));
    }

    let mut strips = strips().peekable();
    let mut above = strips.next().unwrap_or(Strip(end));
    while let Some(next) = strips.next() {
        let (middle, below) = match height {
            1 => (None, next),
            _ => (
                Some(next),
                strips.next().ok_or(Fault(end, Cause::Unfinished))?,
            ),
        };
        let is_last = strips.peek().is_none();
        let mut row = Row {
            above,
            middle,
            below,
        };
        for column in 1..=right / width {
            let (sides, mark) = row.take_cell(width, legend)?;
            canvas.put_walled(sides, is_last, column == right / width, legend, mark)?;
        }
        row.finish()?;
        canvas.end_row(below.0)?;
        above = below;
    }
    super::drawing::check_comment(end)
}

/// What is left of the lines round a row of cells.
struct Row<'t> {
    above: Strip<'t>,
    middle: Option<Strip<'t>>,
    below: Strip<'t>,
}

impl<'t> Row<'t> {
    /// Whether a wall runs down from the next post.
    fn has_upright(&self) -> Result<bool, Fault<'t>> {
        let (from_above, from_below) = (goes_down(self.above.first()), goes_up(self.below.first()));
        match self.middle {
            Some(mut middle) => {
                Ok(middle.take(|symbol| is_upright(symbol) || symbol == ' ')? != ' ')
            }
            None if from_above == from_below => Ok(from_above),
            None => Err(Fault::unexpected(self.below.0)),
        }
    }

    /// Returns a cell's walls, and the text from its mark on or else an empty one.
    fn take_cell(
        &mut self,
        width: usize,
        legend: &Legend<'_>,
    ) -> Result<(Sides, &'t str), Fault<'t>> {
        let (left, mut mark) = (self.has_upright()?, &self.below.0[..0]);
        if let Some(middle) = &mut self.middle {
            middle.take(|_| true)?;
            for _ in 1..width {
                let at = middle.0;
                if middle.take(|symbol| {
                    symbol == ' '
                        || legend.is_mark(symbol.encode_utf8(&mut [0; 4])) && mark.is_empty()
                })? != ' '
                {
                    mark = at;
                }
            }
        }
        let (up, down) = (self.above.take_wall(width)?, self.below.take_wall(width)?);
        let right = self.has_upright()?;
        Ok((
            Sides {
                up,
                left,
                down,
                right,
            },
            mark,
        ))
    }

    /// Nothing may follow the last post.
    fn finish(self) -> Result<(), Fault<'t>> {
        for mut strip in [Some(self.above), self.middle, Some(self.below)]
            .into_iter()
            .flatten()
        {
            strip.take(|_| true)?;
            if !strip.0.is_empty() {
                return Err(Fault::unexpected(strip.0.trim_start()));
            }
        }
        Ok(())
    }
}
