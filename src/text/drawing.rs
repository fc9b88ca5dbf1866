//! Micromouse drawings: lines of posts, with a line of cells between each two.
//!
//! ```text
//! o---o---o
//! | S | G |
//! o   o   o
//! ```

use super::canvas::{Canvas, Sides};
use super::error::{Cause, Fault};
use super::legend::Legend;
use super::lines::{indent_of, lines, offset_in};
use super::unsupported::has_wall_bytes;

const POSTS: [char; 2] = ['o', '+'];

/// Where the first line puts the posts. All three are in bytes, and a valid line is ASCII.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    indent: usize,
    pitch: usize,
    width: usize,
}

impl Frame {
    /// The frame of the drawing that `body` begins with, if it is one.
    pub(super) fn of(body: &str) -> Option<Self> {
        let line = lines(body).next()?.trim_end();
        let posts = line.trim_start_matches([' ', '\t']);
        let after_first = posts.strip_prefix(POSTS)?;
        let wall = after_first.len() - after_first.trim_start_matches(['-', ' ']).len();
        let pitch = wall + 1;
        (wall >= 2 || (wall == 1 && posts.contains('-'))).then(|| Self {
            indent: line.len() - posts.len(),
            pitch,
            width: (posts.len() - 1).next_multiple_of(pitch) + 1,
        })
    }

    /// Checks a line, and returns it without indent and trailing space.
    fn check<'t>(
        self,
        line: &'t str,
        has_posts: bool,
        legend: &Legend<'_>,
    ) -> Result<&'t str, Fault<'t>> {
        let line = line.trim_end();
        let blank = indent_of(line);
        if blank < self.indent {
            return Err(Fault::unexpected(&line[blank..]));
        }
        let line = &line[self.indent..];
        for (x, symbol) in line.char_indices() {
            let since_post = || &line[x - x % self.pitch + 1..x];
            let fits = match (has_posts, x % self.pitch) {
                (true, 0) => POSTS.contains(&symbol),
                (true, _) => {
                    matches!(symbol, '-' | ' ')
                        && since_post().chars().next().is_none_or(|c| c == symbol)
                }
                (false, 0) => matches!(symbol, '|' | ' '),
                (false, _) => {
                    symbol == ' '
                        || symbol.is_ascii()
                            && legend.is_mark(symbol.encode_utf8(&mut [0; 4]))
                            && since_post().trim().is_empty()
                }
            };
            if !fits || x >= self.width {
                return Err(Fault::unexpected(&line[x..]));
            }
        }
        if has_posts && line.len() < self.width {
            return Err(Fault(&line[line.len()..], Cause::Unfinished));
        }
        Ok(line)
    }

    pub(super) fn read<'t>(
        self,
        body: &'t str,
        legend: &Legend<'_>,
        canvas: &mut Canvas<'_, 't>,
    ) -> Result<(), Fault<'t>> {
        let mut lines = lines(without_comment(body)).peekable();
        let mut above = self.check(lines.next().unwrap_or(body), true, legend)?;
        while let Some(line) = lines.next() {
            if Self::of(line).is_some() && canvas.outline.rows > 0 {
                return Err(Fault(line, Cause::SeveralMazes));
            }
            let line = self.check(line, false, legend)?;
            let end = &line[line.len()..];
            let below = self.check(
                lines.next().ok_or(Fault(end, Cause::Unfinished))?,
                true,
                legend,
            )?;
            let is_last = lines.peek().is_none();
            for x in (0..self.width - 1).step_by(self.pitch) {
                let cell = &line[x.min(line.len())..(x + self.pitch).min(line.len())];
                let sides = Sides {
                    up: above[x + 1..].starts_with('-'),
                    left: cell.starts_with('|'),
                    down: below[x + 1..].starts_with('-'),
                    right: line.as_bytes().get(x + self.pitch) == Some(&b'|'),
                };
                let is_last_column = x + self.pitch + 1 == self.width;
                canvas.put_walled(
                    sides,
                    is_last,
                    is_last_column,
                    legend,
                    cell.trim_start_matches(['|', ' ']),
                )?;
            }
            canvas.end_row(end)?;
            above = below;
        }
        Ok(())
    }
}

/// Cuts off what follows the last line of posts, if that is words with no wall among them.
fn without_comment(body: &str) -> &str {
    let posts = lines(body).filter(|line| Frame::of(line).is_some()).last();
    let (drawing, rest) = body.split_at(posts.map_or(0, |line| offset_in(body, line) + line.len()));
    if check_comment(rest).is_ok() {
        drawing
    } else {
        body
    }
}

/// What follows a drawing must be nothing, or words with no wall among them.
pub(super) fn check_comment(rest: &str) -> Result<(), Fault<'_>> {
    let is_word = |field: &str| field.matches(char::is_alphabetic).nth(1).is_some();
    let is_comment =
        !rest.contains('|') && !has_wall_bytes(rest) && rest.split_whitespace().any(is_word);
    match rest.trim_start() {
        stray if !is_comment && !stray.is_empty() => Err(Fault::unexpected(stray)),
        _ => Ok(()),
    }
}
