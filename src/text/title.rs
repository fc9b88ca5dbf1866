//! Telling a title from a row. In doubt a line is a row, so that a typo is an error and no loss.

use super::canvas::TextOutline;
use super::glyphs::{glyphs, is_among};
use super::legend::{Ground, Legend, spelt_digit};
use super::punctuation::{OPENERS, fields, is_filler};

const FENCE: &str = "```";
/// In bytes. A longer line is not worth a look.
const LONGEST_TITLE: usize = 1 << 15;

pub(super) fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with(FENCE)
}

fn is_cell(symbol: char) -> bool {
    Legend::PLAIN.has(symbol)
}

/// Whether a symbol is a usual cell that words seldom have.
fn is_telling(symbol: char) -> bool {
    Legend::USUAL.has(symbol) && (symbol == 'X' || !symbol.is_alphabetic())
}

fn mentions(line: &str, word: &str) -> bool {
    let mut pieces = line.as_bytes().windows(word.len());
    pieces.any(|piece| piece.eq_ignore_ascii_case(word.as_bytes()))
}

fn symbols(line: &str) -> impl Iterator<Item = char> {
    glyphs(line)
        .map(|glyph| glyph.0)
        .filter(|&symbol| !is_filler(symbol))
}

fn has_named_mark(line: &str, legend: Legend<'_>) -> bool {
    symbols(line).any(|symbol| legend.names(symbol).contains(&true))
}

/// Whether a line is all usual cells, and is no word such as "Base" or "TEST".
fn is_usual_row(line: &str) -> bool {
    let width = symbols(line).count();
    symbols(line).all(|symbol| Legend::USUAL.has(symbol))
        && (line.contains(is_telling) || width <= 2 || 2 * line.matches('T').count() > width)
}

/// Whether a line that has been taken for a title could as well be a row of the grid below it.
pub(super) fn could_be_row(title: &str, legend: Legend<'_>, outline: &TextOutline) -> bool {
    let is_spaced = title
        .split(is_filler)
        .all(|field| glyphs(field).nth(1).is_none());
    let is_packed = !title.contains(is_filler);
    let fits = (is_packed || is_spaced) && symbols(title).count() == outline.columns;
    let has_digit = title.contains(|symbol: char| symbol.is_ascii_digit());
    let strays = symbols(title).filter(|&symbol| !Legend::USUAL.has(symbol));
    match legend.ground {
        _ if is_fence(title) || !title.contains(char::is_alphabetic) => false,
        _ if outline.is_spelt && (mentions(title, "true") || mentions(title, "false")) => true,
        _ if fits && has_named_mark(title, legend) => true,
        Ground::Plain => fits && is_usual_row(title) && outline.digits == Some(has_digit),
        Ground::Usual | Ground::Spaces => {
            let is_ground =
                |&symbol: &char| Legend::USUAL.has(symbol) && !Legend::USUAL.is_mark(symbol);
            strays.count() <= 1
                && symbols(title).filter(is_ground).count() >= if fits { 2 } else { 3 }
        }
        // Any letter can be a wall.
        Ground::Open(_) | Ground::Numbers(_) => fits && !has_digit,
    }
}

/// A title has a word in it, is not mostly cells, and does not begin as a row does. Anything else
/// is a row, however mistyped.
pub(super) fn is_title(line: &str, legend: Legend<'_>) -> bool {
    let is_row = match legend.ground {
        _ if line.len() > LONGEST_TITLE => true,
        _ if !legend.names_open_cells() && has_named_mark(line, legend) => {
            symbols(line).all(|symbol| legend.has(symbol))
        }
        Ground::Plain => false,
        Ground::Open(open)
            if fields(line).count() == 1 && symbols(line).any(|symbol| is_among(open, symbol)) =>
        {
            true
        }
        _ => is_usual_row(line),
    };
    if is_row {
        return false;
    }
    let line = line.strip_prefix("# ").unwrap_or(line);
    let looks_like_cell = |letter| Legend::PLAIN.is_mark(letter) || "lIOo".contains(letter);
    let has_word = line.chars().zip(line.chars().skip(1)).any(|(a, b)| {
        a.is_alphabetic()
            && b.is_alphabetic()
            && a != b
            && !(looks_like_cell(a) && looks_like_cell(b))
    });
    let (cells, all) = match fields(line).count() {
        1 => (
            line.matches(is_cell).count(),
            fields(line).flat_map(str::chars).count(),
        ),
        all => (
            fields(line)
                .filter(|field| field.chars().all(is_cell))
                .count(),
            all,
        ),
    };
    let opens_with_cell = |entry: &str| {
        matches!(
            entry.split(is_filler).find(|field| !field.is_empty()),
            Some("0" | "1")
        )
    };
    let begins_as_row =
        line.trim_start().starts_with(OPENERS) || line.split([',', ';', '\t']).any(opens_with_cell);
    let spelt = fields(line)
        .filter_map(|field| spelt_digit(field, '.'))
        .count();
    has_word && 2 * cells <= all && 2 * spelt <= fields(line).count() && !begins_as_row
}

/// The most cells in a title that stand as in a row: side by side, or singly between separators.
pub(super) fn longest_run(title: &str) -> usize {
    let (mut run, mut longest) = (0, 0);
    let is_break = |c: char| !c.is_alphanumeric() && !is_cell(c);
    for piece in title.split_inclusive(is_break) {
        let field = piece.trim_end_matches(is_break);
        let cells = if field.chars().all(is_cell) {
            field.len()
        } else {
            0
        };
        run += usize::from(cells == 1);
        longest = longest.max(run).max(cells);
        if cells != field.len().min(1) || !piece.ends_with(is_filler) {
            run = 0;
        }
    }
    longest
}
