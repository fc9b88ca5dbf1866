//! Picks the options that an error names as the way forward.

use super::error::Cause;
use super::legend::arrow;
use super::lines::beginning;
use super::numbers::{Number, number};
use super::options::{Choice, Options};
use super::punctuation::{CLOSERS, OPENERS, fields};
use super::signs::{GOALS, STARTS};

/// The option that may help with a `cause`, and that for a second reading.
pub(super) fn ways_forward(text: &str, cause: Cause, options: Options<'_>) -> [Option<Choice>; 2] {
    let is_drawing = || {
        ["---", "+-", "─"]
            .iter()
            .any(|wall| beginning(text).contains(wall))
    };
    let is_letter_of =
        |marks: &[char], symbol: char| symbol.is_alphabetic() && marks.contains(&symbol);
    let end = |is_start| {
        if is_start {
            Choice::START
        } else {
            Choice::GOALS
        }
    };
    let takes_any_cell = options.open.is_some() || options.has_numbered_cells();
    let first = match cause {
        Cause::LoneMark { mark, is_start } => {
            return [
                Some(end(is_start).with(mark)),
                Some(end(is_start).as_cell()),
            ];
        }
        Cause::SpacesBetweenCells | Cause::DoubleWidth => {
            return ['2', '1'].map(|width| Some(Choice::CELL_WIDTH.with(Some(width))));
        }
        Cause::StatedEnd { is_start } => return [Some(end(is_start).as_cell()), None],
        Cause::FlatSquare | Cause::SizeOrRow => return [Some(Choice::COLUMNS), None],
        Cause::Tiled => return [Some(Choice::OPEN), None],
        Cause::Table | Cause::TitleOrRow if takes_any_cell => Some(Choice::COLUMNS),
        Cause::SecondStart if !options.has_clues() => Some(Choice::START.as_cell()),
        Cause::MissingCell | Cause::EmptyEdge if !options.costs => {
            Some(Choice::OPEN.with(Some(' ')))
        }
        Cause::FramedDigits | Cause::UnlistedNumbers | Cause::Letters => Some(Choice::OPEN),
        Cause::Unexpected(symbol) if is_letter_of(&STARTS, symbol) => {
            Some(Choice::START.with(Some(symbol)))
        }
        Cause::Unexpected(symbol)
            if is_letter_of(&GOALS, symbol) || symbol.is_alphanumeric() && is_drawing() =>
        {
            Some(Choice::GOALS.with(Some(symbol)))
        }
        _ if options.open.is_some() => None,
        Cause::Unexpected(symbol)
            if arrow(symbol.encode_utf8(&mut [0; 4])).is_some() && !options.arrows =>
        {
            Some(Choice::ARROWS)
        }
        Cause::Unexpected(_) | Cause::MixedSymbols if !options.costs => Some(Choice::OPEN),
        _ => None,
    };
    let is_about_numbers = matches!(
        cause,
        Cause::Unexpected('0'..='9' | '-')
            | Cause::MixedSpacing
            | Cause::MixedSymbols
            | Cause::Table
            | Cause::WallBytes
            | Cause::SeveralMazes
            | Cause::WrongSize { .. }
    );
    [
        first,
        (is_about_numbers && !takes_any_cell && has_numbers(text)).then_some(Choice::COSTS),
    ]
}

/// Whether a text has a number above 1 among its first fields, and those are mostly numbers.
fn has_numbers(text: &str) -> bool {
    let values = || {
        beginning(text)
            .split(|symbol| OPENERS.contains(&symbol) || CLOSERS.contains(&symbol))
            .flat_map(fields)
            .map(number)
    };
    let is_digit_above_one = |symbol| matches!(symbol, '2'..='9');
    let has_high = beginning(text).contains(is_digit_above_one)
        || values().any(|value| value == Some(Number::Whole(10)));
    has_high && 4 * values().flatten().count() >= values().count()
}
