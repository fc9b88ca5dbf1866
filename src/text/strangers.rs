//! Kinds of file that people have and we do not read, so that each is refused by its name.

use super::error::{Cause, Fault};
use super::legend::{OPENERS, fields};
use super::lines::{LINE_ENDS, lines, offset_in};

/// Whether there are at least so many `fields`, and they count up from 0 or 1.
fn count_up<'t>(fields: impl Iterator<Item = &'t str>, least: usize) -> bool {
    let mut numbers = fields.map(|field| field.parse::<usize>().ok());
    let Some(Some(first @ (0 | 1))) = numbers.next() else {
        return false;
    };
    let last = numbers.try_fold(first, |last, next| next.filter(|&next| next == last + 1));
    last.is_some_and(|last| last + 1 - first >= least)
}

/// A table whose header, or whose index, numbers at least so many columns or rows.
pub(super) fn numbered_table(text: &str, least: usize) -> Option<Fault<'_>> {
    let header = lines(text).next()?;
    let index = lines(text).skip(1).filter_map(|line| fields(line).next());
    let is_table = count_up(fields(header), least) || count_up(index, least);
    is_table.then_some(Fault(header, Cause::Table))
}

fn is_picture(text: &str) -> bool {
    let has_control = text.contains(|symbol: char| symbol.is_control() && !symbol.is_whitespace());
    let kind = text.split_whitespace().next().unwrap_or("");
    has_control || matches!(kind, "P1" | "P2" | "P3" | "<svg" | "<?xml") || kind.starts_with("%PDF")
}

/// Whether an array has half of the 16 numbers that four wall bits can make.
pub(super) fn has_wall_bytes(text: &str) -> bool {
    let array = text.find(OPENERS).map_or("", |start| &text[start..]);
    let numbers = array.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let bit_of = |number: &str| {
        let value = match number.strip_prefix("0x").or(number.strip_prefix("0X")) {
            Some(digits) => u8::from_str_radix(digits, 16),
            None => number.parse(),
        };
        value
            .ok()
            .and_then(|value| 1u16.checked_shl(value.into()))
            .unwrap_or(0)
    };
    numbers
        .fold(0, |seen, number| seen | bit_of(number))
        .count_ones()
        >= 8
}

fn is_size(line: &str) -> bool {
    (1..=2).contains(&fields(line).count())
        && fields(line)
            .all(|side| side.len() < 4 && side.parse::<usize>().is_ok_and(|side| side > 1))
}

/// Gives a better cause for a text that could not be read, if it is of a known kind.
pub(super) fn explain<'t>(text: &'t str, fault: Fault<'t>) -> Fault<'t> {
    let before = &text[..offset_in(text, fault.0)];
    let from_its_line = &text[before.rfind(LINE_ENDS).map_or(0, |end| end + 1)..];
    let line = from_its_line
        .split(LINE_ENDS)
        .next()
        .unwrap_or(from_its_line);
    let is_stray = matches!(fault.1, Cause::Unexpected('2'..='9'));
    if matches!(fault.1, Cause::WrongEntry { .. }) {
        fault
    } else if is_picture(text) {
        Fault(text, Cause::NotText)
    } else if has_wall_bytes(text) {
        Fault(fault.0, Cause::WallBytes)
    } else if let Some(table) = numbered_table(text, 3) {
        table
    } else if is_stray
        && is_size(line)
        && lines(from_its_line)
            .nth(1)
            .is_some_and(|row| row.len() > line.len())
    {
        Fault(line, Cause::SeveralMazes)
    } else {
        fault
    }
}
