//! Telling a title from a row. In doubt a line is a row, so that a typo is an error and no loss.

use super::glyphs::glyphs;
use super::legend::Legend;
use super::numbers::{number, spelt_digit};
use super::punctuation::{OPENERS, fields, is_filler};
use super::signs::Signs;

const FENCE: &str = "```";
/// In bytes. A longer line is not worth a look.
const LONGEST_TITLE: usize = 1 << 15;

pub(super) fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with(FENCE)
}

/// Whether a line is like `; Level 4`, and so is no row of a spreadsheet.
pub(super) fn is_comment(line: &str) -> bool {
    let words = line
        .trim_start()
        .strip_prefix(';')
        .filter(|words| !words.contains(';'));
    words.is_some_and(|words| {
        words.starts_with(' ') && words.contains(char::is_alphanumeric)
            || has_word(words) && !is_usual_row(words)
    })
}

/// Whether a `comment` would be a row of so many `columns`, if its semicolon were a cell.
pub(super) fn could_be_mistyped_row(comment: &str, columns: usize, signs: &Signs<'_>) -> bool {
    longest_run(comment) >= 1.max(columns - 1)
        || glyphs(comment).count() == columns && is_usual_row(comment)
        || signs.is_spelt && has_spelt_cell(comment)
}

fn has_spelt_cell(line: &str) -> bool {
    ["true", "false"].iter().any(|word| {
        let mut pieces = line.as_bytes().windows(word.len());
        pieces.any(|piece| piece.eq_ignore_ascii_case(word.as_bytes()))
    })
}

/// Whether a symbol is one of the commonest cells. No word is made of those.
fn is_cell(symbol: char) -> bool {
    matches!(symbol, '1' | '0' | '.' | '#' | 'S' | 'A' | 'G' | 'B')
}

fn has_word(line: &str) -> bool {
    let looks_like_cell = |letter| "SAGBlIOo".contains(letter);
    let mut pairs = line.chars().zip(line.chars().skip(1));
    pairs.any(|(a, b)| {
        a.is_alphabetic()
            && b.is_alphabetic()
            && a != b
            && !(looks_like_cell(a) && looks_like_cell(b))
    })
}

fn symbols(line: &str) -> impl Iterator<Item = &str> + Clone {
    fields(line).flat_map(glyphs)
}

fn has_named_mark(line: &str, legend: &Legend<'_>) -> bool {
    symbols(line).any(|symbol| legend.names(symbol).contains(&true))
}

/// Whether a line is all usual cells, and is no title such as "Base", "TEST" or "STAGE 1".
fn is_usual_row(line: &str) -> bool {
    let (usual, width) = (&Legend::USUAL, symbols(line).count());
    let is_telling =
        |symbol: &str| !symbol.starts_with(char::is_alphabetic) || symbol.eq_ignore_ascii_case("x");
    let is_numbered_word =
        line.contains(['0', '1']) && fields(line).nth(1).is_some() && line.contains('T');
    symbols(line).all(|symbol| usual.has(symbol))
        && !is_numbered_word
        && (symbols(line).any(is_telling) || width <= 2 || 2 * line.matches('T').count() > width)
}

/// Whether a line that has been taken for a title could as well be a row of the grid below it.
pub(super) fn could_be_row(
    title: &str,
    legend: &Legend<'_>,
    columns: usize,
    signs: &Signs<'_>,
) -> bool {
    let usual = &Legend::USUAL;
    let is_spaced = fields(title).all(|field| glyphs(field).nth(1).is_none());
    let fits = (is_spaced || !title.contains(is_filler)) && symbols(title).count() == columns;
    if signs.is_spelt && has_spelt_cell(title) || fits && has_named_mark(title, legend) {
        true
    } else if legend.options.has_numbered_cells() {
        false
    } else if legend.options.open.is_some() {
        // Any letter can be a wall.
        fits && !title.contains(|symbol: char| symbol.is_ascii_digit())
    } else {
        let strays = symbols(title).filter(|symbol| !usual.has(symbol));
        let ground = symbols(title).filter(|symbol| usual.has(symbol) && !usual.is_mark(symbol));
        signs.has_letters && strays.count() <= 1 && ground.count() >= if fits { 2 } else { 3 }
    }
}

/// A title has a word in it, is not mostly cells, and does not begin as a row does. Anything else
/// is a row, however mistyped.
pub(super) fn is_title(line: &str, legend: &Legend<'_>) -> bool {
    let options = legend.options;
    if line.len() > LONGEST_TITLE || !has_word(line) {
        return false;
    }
    let is_packed = fields(line).count() == 1;
    let is_row = match options.open {
        _ if options.columns == Some(symbols(line).count())
            && symbols(line).all(|symbol| legend.has(symbol)) =>
        {
            true
        }
        Some(_) if is_packed && symbols(line).any(|symbol| legend.is_open(symbol)) => true,
        None if has_named_mark(line, legend) => symbols(line).all(|symbol| legend.has(symbol)),
        _ => is_usual_row(line),
    };
    let line = line.strip_prefix("# ").unwrap_or(line);
    let is_numbered = |field: &str| options.has_numbered_cells() && legend.has(field);
    let (cells, all) = match is_packed {
        true => (line.matches(is_cell).count(), symbols(line).count()),
        false => (
            fields(line)
                .filter(|field| field.chars().all(is_cell) || is_numbered(field))
                .count(),
            fields(line).count(),
        ),
    };
    let opens_with_cell = |entry: &str| {
        fields(entry).next().is_some_and(|first| {
            matches!(first, "0" | "1") || is_numbered(first) && number(first).is_some()
        })
    };
    let begins_as_row =
        line.trim_start().starts_with(OPENERS) || line.split([',', ';', '\t']).any(opens_with_cell);
    let spelt = fields(line).filter_map(spelt_digit).count();
    !is_row && 2 * cells <= all && 2 * spelt <= fields(line).count() && !begins_as_row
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
