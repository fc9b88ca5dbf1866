//! Cells that are numbers of several digits, such as the 0 and 255 of an image.

use super::punctuation::{CLOSERS, OPENERS, fields, is_filler};

fn is_between(symbol: char) -> bool {
    is_filler(symbol) || OPENERS.contains(&symbol) || CLOSERS.contains(&symbol)
}

/// The field that `text` begins with, if it is a number of several characters. `0010` is a row of cells.
pub(super) fn number(text: &str) -> Option<&str> {
    let field = text.split(is_between).next()?;
    let digits = field.strip_prefix('-').unwrap_or(field).as_bytes();
    let is_number = matches!(digits, [b'1'..=b'9', ..] | [b'0', b'.', ..])
        && digits.iter().all(|byte| b"0123456789.eE+-".contains(byte));
    (is_number && field.len() > 1).then_some(field)
}

/// `255.0` is `255`.
fn plain(number: &str) -> &str {
    match number.split_once('.') {
        Some((whole, zeros)) if !whole.is_empty() && zeros.bytes().all(|digit| digit == b'0') => {
            whole
        }
        _ => number,
    }
}

/// Whether open cells are a list such as `0,255`, whose commas are no cells.
pub(super) fn is_list(open: &str) -> bool {
    let is_number =
        |entry: &str| number(entry).is_some() || matches!(entry.as_bytes(), [b'0'..=b'9']);
    open.contains(',') && open.split(',').map(str::trim).all(is_number)
}

/// Whether a list of cells has this one.
pub(super) fn is_listed(list: &str, cell: &str) -> bool {
    fields(list).any(|entry| plain(entry) == plain(cell))
}

/// Whether each longer entry of a list is a cell of `text`. Otherwise it may be meant as several characters.
pub(super) fn has_all(text: &str, list: &str) -> bool {
    let is_there = |entry| {
        text.split(is_between)
            .any(|cell| plain(cell) == plain(entry))
    };
    fields(list).all(|entry| entry.chars().nth(1).is_none() || is_there(entry))
}
