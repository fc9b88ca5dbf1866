//! Finding the one array of rows among code or prose.

use super::error::{Cause, Fault};
use super::legend::Legend;
use super::lines::LINE_ENDS;
use super::punctuation::{CLOSERS, OPENERS, QUOTES, is_filler};

/// No code around a maze has more open brackets than this.
const MOST_CODE_DEPTH: usize = 1000;

/// The length of the comment that `at` begins with. One may begin with `#` if that is no cell.
pub(super) fn comment_length(at: &str, with_hash: bool) -> Option<usize> {
    match at.as_bytes() {
        [b'/', b'*', ..] => Some(at[2..].find("*/").map_or(at.len(), |end| end + 4)),
        [b'/', b'/', ..] => Some(at.find(LINE_ENDS).unwrap_or(at.len())),
        [b'#', ..] if with_hash => Some(at.find(LINE_ENDS).unwrap_or(at.len())),
        _ => None,
    }
}

/// Each symbol outside comments and spaces, as the text that begins with it.
fn symbols(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    core::iter::from_fn(move || {
        loop {
            let at = text.trim_start();
            let comment = comment_length(at, false);
            text = &at[comment.unwrap_or(at.chars().next()?.len_utf8())..];
            if comment.is_none() {
                return Some(at);
            }
        }
    })
}

fn is_bracket(at: &&str) -> bool {
    at.starts_with(OPENERS) || at.starts_with(CLOSERS)
}

fn depth_after(at: &str, depth: usize) -> usize {
    (depth + usize::from(at.starts_with(OPENERS))).saturating_sub(at.starts_with(CLOSERS).into())
}

/// Whether these symbols, after an opening bracket, begin with a row in brackets of its own.
fn has_bracketed_row<'t>(mut rest: impl Iterator<Item = &'t str>) -> bool {
    rest.next().is_some_and(|at| at.starts_with(OPENERS))
        && rest.find(is_bracket).is_some_and(|at| at.starts_with(CLOSERS))
        // Code such as `[[0] * n for ...]` is no maze.
        && rest.find(|at| !at.starts_with(',')).is_none_or(|at| is_bracket(&at) || at.starts_with('#'))
}

/// Whether they begin with a row in quotes. A word such as "base" is none.
fn has_quoted_row<'t>(mut rest: impl Iterator<Item = &'t str>) -> bool {
    let row = rest.next().and_then(|at| at.strip_prefix(QUOTES));
    row.is_some_and(|row| {
        let after = row.trim_start_matches(|symbol: char| {
            symbol.is_ascii_digit() || Legend::USUAL.has(symbol.encode_utf8(&mut [0; 4]))
        });
        let cells = &row[..row.len() - after.len()];
        after.starts_with(QUOTES)
            && cells.chars().nth(1).is_some()
            && cells.contains(|symbol: char| symbol == 'X' || !symbol.is_alphabetic())
    })
}

/// The first array of rows in `text`, and what follows it.
fn first(text: &str) -> Option<(&str, &str)> {
    // Most grids have no bracket, and this finds that out quickly.
    if !OPENERS.iter().any(|&opener| text.contains(opener)) {
        return None;
    }
    let (mut rest, mut depth) = (symbols(text), 0);
    let array = loop {
        let at = rest.next().filter(|_| depth <= MOST_CODE_DEPTH)?;
        depth = depth_after(at, depth);
        if at.starts_with(OPENERS)
            && (has_bracketed_row(rest.clone()) || has_quoted_row(rest.clone()))
        {
            break at;
        }
    };
    depth = 1;
    let last = rest.find(|at| {
        depth = depth_after(at, depth);
        depth == 0
    });
    Some(array.split_at(last.map_or(array.len(), |last| array.len() - last.len() + 1)))
}

/// The only array of rows in `text`, or `None` if there is none.
pub(super) fn find(text: &str) -> Option<Result<&str, Fault<'_>>> {
    let (array, after) = first(text)?;
    let before = &text[..text.len() - array.len() - after.len()];
    if let Some((second, _)) = first(after) {
        return Some(Err(Fault(second, Cause::SeveralMazes)));
    }

    // A bracket too many or too few must not cost a row.
    let last = before.trim_end().strip_suffix(',');
    let next = symbols(after).find(|at| !at.starts_with(is_filler));
    let is_inside = before.matches(OPENERS).count() > before.matches(CLOSERS).count();
    let stray = if last.is_some_and(|row| row.ends_with(CLOSERS)) {
        Some(array)
    } else if array.starts_with('[') == array.ends_with('}') && array.ends_with(CLOSERS) {
        Some(&array[array.len() - 1..])
    } else {
        let closer = symbols(after)
            .find(is_bracket)
            .filter(|at| at.starts_with(CLOSERS));
        next.filter(|at| at.starts_with(OPENERS))
            .or(closer.filter(|_| !is_inside))
    };
    Some(stray.map_or(Ok(array), |at| Err(Fault::unexpected(at))))
}
