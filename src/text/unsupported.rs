//! Kinds of file that people have and we do not read, so that each is refused by its name and with a way forward.

use super::doubts::{GOALS, STARTS};
use super::error::{Cause, Fault};
use super::legend::arrow;
use super::lines::{LINE_ENDS, lines, offset_in};
use super::options::{Choice, Options};
use super::punctuation::{OPENERS, fields};

/// This many rows are enough to recognise a kind of file.
const ROWS_TO_TELL: usize = 3;

/// Whether there are at least this many `fields`, and they count up from 0 or 1.
fn count_up<'t>(fields: impl Iterator<Item = &'t str>, least: usize) -> bool {
    let mut numbers = fields.map(|field| field.parse::<usize>().ok());
    let Some(Some(first @ (0 | 1))) = numbers.next() else {
        return false;
    };
    let last = numbers.try_fold(first, |last, next| next.filter(|&next| next == last + 1));
    last.is_some_and(|last| last + 1 - first >= least)
}

/// Whether the `fields` are the letters of a spreadsheet's columns. `A,B` is a start and a goal.
fn are_letters<'t>(fields: impl Iterator<Item = &'t str> + Clone) -> bool {
    let is_letter = |(field, letter): (&str, u8)| field.as_bytes().eq_ignore_ascii_case(&[letter]);
    fields.clone().nth(2).is_some() && fields.zip(b'A'..=b'Z').all(is_letter)
}

/// A table with a header of letters, or whose header or index numbers at least this many columns or rows.
pub(super) fn table(text: &str, least: usize) -> Option<Fault<'_>> {
    let header = lines(text).next()?;
    let index = lines(text).skip(1).filter_map(|line| fields(line).next());
    let is_table =
        are_letters(fields(header)) || count_up(fields(header), least) || count_up(index, least);
    is_table.then_some(Fault(header, Cause::Table))
}

/// Whether a text begins with rows of hexadecimal digits, most of which are neither 0 nor 1.
fn has_wall_digits(text: &str) -> bool {
    let is_row = |line: &&str| {
        fields(line).all(|field| field.bytes().all(|digit| digit.is_ascii_hexdigit()))
    };
    let rows = || lines(text).take_while(is_row).take(ROWS_TO_TELL);
    let digits = || rows().flat_map(str::bytes).filter(u8::is_ascii_hexdigit);
    rows().nth(1).is_some()
        && digits().any(|digit| digit.is_ascii_alphabetic())
        && digits().any(|digit| digit.is_ascii_digit())
        && 2 * digits()
            .filter(|digit| matches!(digit, b'0' | b'1'))
            .count()
            < digits().count()
}

fn is_picture(text: &str) -> bool {
    let has_control = text.contains(|symbol: char| symbol.is_control() && !symbol.is_whitespace());
    let kind = text.split_whitespace().next().unwrap_or("");
    has_control || matches!(kind, "P1" | "P2" | "P3" | "<svg" | "<?xml") || kind.starts_with("%PDF")
}

/// Whether an array has half of the 16 numbers that four wall bits can make.
pub(super) fn has_wall_bytes(text: &str) -> bool {
    text.find(OPENERS)
        .is_some_and(|start| has_wall_numbers(&text[start..]))
}

fn has_wall_numbers(array: &str) -> bool {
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

fn is_frame(line: &str) -> bool {
    fields(line)
        .flat_map(str::chars)
        .all(|symbol| symbol == '#')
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
    if matches!(fault.1, Cause::WrongEntry { .. } | Cause::WrongCell) {
        fault
    } else if is_picture(text) {
        Fault(text, Cause::NotText)
    } else if has_wall_bytes(text) {
        Fault(fault.0, Cause::WallBytes)
    } else if let Some(table) = table(text, 3) {
        table
    } else if has_wall_digits(text) {
        Fault(fault.0, Cause::WallDigits)
    } else if lines(text).all(|line| line.contains(',')) && has_wall_numbers(text) {
        Fault(fault.0, Cause::WallBytes)
    } else if fault.1 == Cause::MixedSymbols
        && lines(before).any(is_frame)
        && line.trim().starts_with('#')
    {
        Fault(fault.0, Cause::FramedDigits)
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

/// The option that may help with a `cause`.
pub(super) fn way_forward(text: &str, cause: Cause, options: Options<'_>) -> Option<Choice> {
    let is_drawing = || {
        lines(text).any(|line| line.contains("---") || line.contains("+-") || line.contains('─'))
    };
    let is_letter_of =
        |marks: &[char], symbol: char| symbol.is_alphabetic() && marks.contains(&symbol);
    match cause {
        Cause::SecondStart => Some(Choice::START),
        Cause::MissingCell | Cause::EmptyEdge => Some(Choice::OPEN.with(' ')),
        Cause::FramedDigits | Cause::UnlistedNumbers => Some(Choice::OPEN),
        Cause::Unexpected(symbol) if is_letter_of(&STARTS, symbol) => {
            Some(Choice::START.with(symbol))
        }
        Cause::Unexpected(symbol)
            if is_letter_of(&GOALS, symbol) || symbol.is_alphanumeric() && is_drawing() =>
        {
            Some(Choice::GOALS.with(symbol))
        }
        _ if options.open.is_some() => None,
        Cause::Unexpected(symbol) if arrow(symbol).is_some() && !options.arrows => {
            Some(Choice::ARROWS)
        }
        Cause::Unexpected(_) | Cause::MixedSymbols => Some(Choice::OPEN),
        _ => None,
    }
}
