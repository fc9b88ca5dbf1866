//! Micromouse drawings: lines of posts, with a line of cells between each two.
//!
//! ```text
//! o---o---o
//! | S | G |
//! o   o   o
//! ```

use super::canvas::{Canvas, is_mark};
use super::error::{Cause, Fault};
use crate::WallBits;

const POSTS: [char; 2] = ['o', '+'];

/// Where the first line puts the posts. All three are in bytes, and a valid line is ASCII.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    indent: usize,
    pitch: usize,
    width: usize,
}

impl Frame {
    /// The frame of the drawing that `body` begins with, if it is one.
    pub(super) fn of(body: &str) -> Option<Self> {
        let line = super::lines(body).next()?.trim_end();
        let posts = line.trim_start_matches([' ', '\t']);
        let after_first = posts.strip_prefix(POSTS)?;
        let wall = after_first.len() - after_first.trim_start_matches(['-', ' ']).len();
        let pitch = wall + 1;
        (wall >= 2).then(|| Self {
            indent: line.len() - posts.len(),
            pitch,
            width: (posts.len() - 1).next_multiple_of(pitch) + 1,
        })
    }

    /// Checks a line, and gives it without indent and trailing space.
    fn check(self, line: &str, has_posts: bool) -> Result<&str, Fault<'_>> {
        let line = line.trim_end();
        let blank = line.len() - line.trim_start_matches([' ', '\t']).len();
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
                (false, _) => symbol == ' ' || is_mark(symbol) && since_post().trim().is_empty(),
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

    /// Each cell records the walls above it and on its left. The outer walls are taken as read.
    pub(super) fn read<'t>(self, body: &'t str, canvas: &mut Canvas<'_>) -> Result<(), Fault<'t>> {
        let mut lines = super::lines(body);
        let mut above = self.check(lines.next().unwrap_or(body), true)?;
        while let Some(line) = lines.next() {
            let line = self.check(line, false)?;
            for x in (0..self.width - 1).step_by(self.pitch) {
                let cell = &line[x.min(line.len())..(x + self.pitch).min(line.len())];
                let up = u8::from(above[x + 1..].starts_with('-')) * WallBits::NESW.up;
                let left = u8::from(cell.starts_with('|')) * WallBits::NESW.left;
                canvas.put(up | left, cell.trim_start_matches(['|', ' ']))?;
            }
            let end = &line[line.len()..];
            canvas.end_row(end)?;
            above = self.check(lines.next().ok_or(Fault(end, Cause::Unfinished))?, true)?;
        }
        Ok(())
    }
}
