//! Kinds of file that people have and we do not read, so that each is refused by its name and with a way forward.

use super::error::{Cause, Fault};
use super::glyphs::{glyphs, is_one_character};
use super::legend::Legend;
use super::lines::{beginning, line_at, lines, offset_in};
use super::options::Options;
use super::punctuation::{OPENERS, fields};
use super::signs::{GOALS, STARTS};
use crate::moves::ARROWS;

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

/// A table with a header of letters or of numbers, or whose index numbers at least this many rows.
fn table(text: &str, least_rows: usize) -> Option<Fault<'_>> {
    let header = lines(text).next()?;
    let index = lines(text).skip(1).filter_map(|line| fields(line).next());
    let is_table =
        are_letters(fields(header)) || count_up(fields(header), 3) || count_up(index, least_rows);
    is_table.then_some(Fault(header, Cause::Table))
}

/// A table whose header or index would pass for cells, because the `legend` takes any number.
pub(super) fn table_of_cells<'t>(text: &'t str, legend: &Legend<'_>) -> Option<Fault<'t>> {
    let (options, header) = (legend.options, lines(text).next()?);
    let has_mark = fields(header).any(|field| legend.names(field).contains(&true));
    match options.has_numbered_cells() {
        _ if options.columns.is_some() || has_mark => None,
        true => (fields(header).next() == Some("0") && count_up(fields(header), 3))
            .then_some(Fault(header, Cause::Table)),
        false => options.open.and_then(|_| table(text, 4)),
    }
}

/// A file that is known by its beginning, whatever the options are.
pub(super) fn other_file(text: &str) -> Option<Fault<'_>> {
    let kind = beginning(text).split_whitespace().next()?;
    let cause = if kind.starts_with('<') && beginning(text).contains("<map ")
        || kind.starts_with('{') && text.contains("\"tilewidth\"")
    {
        Cause::Tiled
    } else if matches!(kind, "<svg" | "<?xml") || kind.starts_with("%PDF") {
        Cause::NotText
    } else {
        return None;
    };
    Some(Fault(text, cause))
}

/// Whether a text begins with rows of equal length that are all letters.
fn has_letters(text: &str) -> bool {
    let is_row = |line: &str| fields(line).count() == 1 || fields(line).all(is_one_character);
    let width = |line: &str| fields(line).flat_map(glyphs).count();
    let rows = || lines(text).take(ROWS_TO_TELL);
    rows().nth(1).is_some()
        && rows().all(|row| is_row(row) && Some(width(row)) == rows().next().map(width))
        && rows()
            .flat_map(fields)
            .flat_map(str::chars)
            .all(char::is_alphabetic)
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
    has_control || matches!(text.split_whitespace().next(), Some("P1" | "P2" | "P3"))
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
pub(super) fn explain<'t>(whole: &'t str, fault: Fault<'t>, options: Options<'_>) -> Fault<'t> {
    use Cause::*;
    let (text, before) = (beginning(whole), &whole[..offset_in(whole, fault.0)]);
    let line = line_at(whole, before.len());
    let is_stray = matches!(fault.1, Unexpected('2'..='9'));
    let is_vague = matches!(
        fault.1,
        NoMaze
            | Unexpected(_)
            | MixedSymbols
            | MixedSpacing
            | MissingCell
            | Ragged { .. }
            | WrongSize { .. }
            | TitleOrRow
            | UnlistedNumbers
            | LoneMark { .. }
    );
    if !is_vague {
        fault
    } else if is_picture(text) {
        Fault(whole, NotText)
    } else if options.has_numbered_cells() {
        let has_index = lines(text)
            .next()
            .is_some_and(|header| are_letters(fields(header)) || header.starts_with(','));
        let may_be_meant = |symbol| {
            STARTS.contains(&symbol)
                || GOALS.contains(&symbol)
                || ARROWS.map(char::from).contains(&symbol)
        };
        table(text, 3)
            .filter(|_| has_index)
            .unwrap_or(match fault.1 {
                Unexpected(symbol) if !may_be_meant(symbol) => Fault(fault.0, NotANumber),
                _ => fault,
            })
    } else if has_wall_bytes(text) {
        Fault(fault.0, WallBytes)
    } else if let Some(table) = table(text, 3) {
        table
    } else if has_wall_digits(text) {
        Fault(fault.0, WallDigits)
    } else if lines(text).all(|line| line.contains(',')) && has_wall_numbers(text) {
        Fault(fault.0, WallBytes)
    } else if options.open.is_none() && has_letters(text) {
        Fault(whole, Letters)
    } else if fault.1 == MixedSymbols
        && lines(beginning(before)).any(is_frame)
        && line.trim().starts_with('#')
    {
        Fault(fault.0, FramedDigits)
    } else if is_stray
        && is_size(line)
        && lines(&whole[offset_in(whole, line)..])
            .nth(1)
            .is_some_and(|row| row.len() > line.len())
    {
        Fault(line, SeveralMazes)
    } else {
        fault
    }
}
