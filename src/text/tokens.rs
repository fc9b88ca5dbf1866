//! Splits a grid into fields and rows by its punctuation: separators, quotes, brackets and comments.

use super::array::comment_length;
use super::error::{Cause, Fault};
use super::glyphs::is_one_character;
use super::legend::Legend;
use super::lines::{LINE_ENDS, lines};
use super::numbers::{is_number, number, spelt_digit};
use super::punctuation::{CLOSERS, OPENERS, QUOTES, fields, is_filler};

/// No maze needs more levels of brackets.
const MOST_DEPTH: usize = 16;

/// Each has the text that it stands for, or the place where it is.
pub(super) enum Token<'t> {
    Field(&'t str),
    /// A comma or its like. Spaces make none.
    Separator(&'t str),
    /// The row may be empty.
    EndOfRow(&'t str),
}

/// What the characters mean that grids use in different ways.
#[derive(Clone, Copy, Debug)]
pub(super) struct Dialect {
    /// A bit for each ASCII character that is no part of a field.
    punctuation: u128,
    /// As in MATLAB.
    semicolons_end_rows: bool,
    /// If not, they only pad the fields.
    tabs_separate: bool,
    /// Whether a space in quotes is a cell.
    pub(super) has_quoted_spaces: bool,
}

impl Dialect {
    pub(super) fn of(body: &str, legend: &Legend<'_>) -> Self {
        let is_punctuation = |symbol: char| match symbol {
            _ if OPENERS.contains(&symbol)
                || CLOSERS.contains(&symbol)
                || LINE_ENDS.contains(&symbol)
                || symbol == ' ' =>
            {
                true
            }
            _ if !is_filler(symbol) && symbol != '|'
                || legend.is_named(symbol.encode_utf8(&mut [0; 4])) =>
            {
                false
            }
            ',' => !has_decimal_commas(body),
            '|' => has_bars(body),
            _ => true,
        };
        // In `[1;1\n0;1]`, the lines are the rows.
        let first = lines(body).next().unwrap_or("");
        let has_only_semicolons = first.split(';').all(|cell| fields(cell).nth(1).is_none());
        Self {
            punctuation: (0..128u8).fold(0, |bits, byte| {
                bits | u128::from(is_punctuation(byte.into())) << byte
            }),
            semicolons_end_rows: !(has_only_semicolons
                && fields(first).nth(1).is_some()
                && lines(body).nth(1).is_some()),
            tabs_separate: !(body.contains(';') || body.contains(',') && is_punctuation(',')),
            has_quoted_spaces: false,
        }
    }

    #[inline]
    fn is_in_field(&self, symbol: char, is_quoted: bool) -> bool {
        match symbol {
            ' ' => is_quoted && self.has_quoted_spaces,
            _ if symbol.is_ascii() => self.punctuation >> symbol as u32 & 1 == 0,
            _ => !symbol.is_whitespace(),
        }
    }

    pub(super) fn split<'t>(
        &self,
        body: &'t str,
        legend: &Legend<'_>,
        mut take: impl FnMut(Token<'t>) -> Result<(), Fault<'t>>,
    ) -> Result<(), Fault<'t>> {
        let (mut rest, mut depth, mut is_quoted) = (body, 0, false);
        // The brackets that have closed since the last field, and whether the row has a field yet.
        let (mut closed, mut is_in_row) = (0, false);
        let mut first_field = None::<&str>;
        while let Some(symbol) = rest.chars().next() {
            let (at, is_code) = (rest, depth > 0 && !is_quoted);
            if is_code
                && let Some(length) = comment_length(
                    at,
                    symbol == '#' && is_hash_a_comment(at, first_field, legend),
                )
            {
                rest = &at[length..];
                continue;
            }
            rest = &at[symbol.len_utf8()..];
            let mut ends_row = true;
            if self.is_in_field(symbol, is_quoted) {
                rest = rest.trim_start_matches(|next| {
                    self.is_in_field(next, is_quoted) && !(is_code && next == '/')
                });
                let field = &at[..at.len() - rest.len()];
                if closed > 1 && first_field.is_some() {
                    return Err(Fault(at, Cause::SeveralMazes));
                }
                take(Token::Field(field))?;
                first_field.get_or_insert(field);
                closed = 0;
                is_in_row = true;
                ends_row =
                    is_quoted && rest.starts_with(QUOTES) && is_quoted_row(field, depth, legend);
            } else if OPENERS.contains(&symbol) && depth < MOST_DEPTH {
                depth += 1;
            } else if CLOSERS.contains(&symbol) && depth > 0 {
                depth -= 1;
                closed += 1;
            } else if OPENERS.contains(&symbol) || CLOSERS.contains(&symbol) {
                return Err(Fault::unexpected(at));
            } else if LINE_ENDS.contains(&symbol) {
                is_quoted = false;
                // A row in brackets of its own may run over several lines.
                ends_row = depth < 2;
            } else if symbol != ';' || depth != 1 || !self.semicolons_end_rows {
                ends_row = false;
                is_quoted ^= QUOTES.contains(&symbol);
                // Within brackets a tab only indents, and a comma may stand between rows.
                if matches!(symbol, ',' | ';' | '|') && (is_in_row || depth == 0)
                    || symbol == '\t' && depth == 0 && self.tabs_separate
                {
                    take(Token::Separator(&at[..0]))?;
                }
            }
            if ends_row {
                take(Token::EndOfRow(&at[..0]))?;
                is_in_row = false;
            }
        }
        let end = &body[body.trim_end().len()..];
        if depth > 0 {
            Err(Fault(end, Cause::Unfinished))
        } else {
            take(Token::EndOfRow(&end[..0]))
        }
    }
}

/// Whether a field in quotes is a row, such as `"1101"`. A spreadsheet may quote numbers, and has no brackets.
fn is_quoted_row(field: &str, depth: usize, legend: &Legend<'_>) -> bool {
    let may_be_number =
        depth != 1 && (legend.options.open.is_some() || legend.options.has_numbered_cells());
    !(is_one_character(field) || spelt_digit(field).is_some() || may_be_number && is_number(field))
}

/// Among digits, `#` is no cell. Among costs or clues it is a wall, unless words follow.
fn is_hash_a_comment(at: &str, first_field: Option<&str>, legend: &Legend<'_>) -> bool {
    match legend.options.has_numbered_cells() {
        true => at[1..]
            .trim_start_matches(' ')
            .starts_with(char::is_alphabetic),
        false => first_field.is_some_and(|field| number(field).is_some()),
    }
}

/// Whether a row is like `1,0;0,0`.
fn has_decimal_commas(body: &str) -> bool {
    let is_such = |row: &str| {
        let mut cells = row
            .trim()
            .split_terminator([';', '\t'])
            .filter(|cell| !cell.is_empty());
        cells.clone().any(|cell| cell.contains(','))
            && cells.clone().nth(1).is_some()
            && cells.all(|cell| {
                (number(cell).is_some() || is_one_character(cell)) && !cell.ends_with(',')
            })
    };
    (body.contains(';') || body.contains('\t')) && body.contains(',') && lines(body).any(is_such)
}

/// Whether each row is like `0|1|0`. If those bars were walls, no path could cross the maze.
fn has_bars(body: &str) -> bool {
    let is_cell = |cell: &str| is_one_character(cell) || is_number(cell);
    lines(body).all(|row| {
        let inside = row.trim().trim_matches('|');
        inside.contains('|') && inside.split('|').map(str::trim).all(is_cell)
    })
}
