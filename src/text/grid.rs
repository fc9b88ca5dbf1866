//! Grids of cells, with or without separators, quotes and brackets.

use super::array::comment_length;
use super::canvas::Canvas;
use super::error::{Cause, Fault};
use super::glyphs::glyph_length;
use super::legend::{Ground, Legend, spelt_digit};
use super::lines::LINE_ENDS;
use super::numbers::number;
use super::punctuation::{CLOSERS, OPENERS, is_filler};

/// Stores `value` in `first` if that is empty, and returns whether the two are equal.
fn same_as_first<T: Copy + PartialEq>(first: &mut Option<T>, value: T) -> bool {
    *first.get_or_insert(value) == value
}

pub(super) fn read<'t>(
    body: &'t str,
    legend: Legend<'_>,
    canvas: &mut Canvas<'_>,
) -> Result<(), Fault<'t>> {
    let (mut reader, mut rest) = (Reader::default(), body);
    reader.has_decimal_commas = super::lines::lines(body)
        .next()
        .is_some_and(has_decimal_commas);
    while let Some(symbol) = rest.chars().next() {
        rest = &rest[reader.read(symbol, rest, legend, canvas)?..];
    }
    let end = &body[body.trim_end().len()..];
    if reader.open_brackets > 0 {
        Err(Fault(end, Cause::Unfinished))
    } else {
        canvas.end_row(end)
    }
}

/// Whether a row is like `1,0;0,0`.
fn has_decimal_commas(row: &str) -> bool {
    let is_number = |field: &str| {
        field.contains(',') && spelt_digit(field, ',').is_some_and(|spelt| spelt.1 == field.len())
    };
    let mut fields = row.trim().split_terminator([';', '\t']);
    fields.clone().nth(1).is_some() && fields.all(|field| is_number(field) && !field.ends_with(','))
}

#[derive(Default)]
struct Reader {
    has_decimal_commas: bool,
    open_brackets: usize,
    /// The brackets that have closed since the last cell. After two, a maze is over.
    closed_brackets: usize,
    is_quoted: bool,
    /// Commas and their like since the last cell, or since the row began.
    separators: usize,
    /// Whether one of those is a semicolon.
    has_semicolon: bool,
    /// Whether the last symbol was a cell.
    after_cell: bool,
    /// The separators before a row. The first row settles that.
    indent: Option<usize>,
    /// Whether this row's cells touch, and whether semicolons part them. Its first two settle that.
    packed: Option<bool>,
    semicolons: Option<bool>,
}

impl Reader {
    /// Takes in what the text `at` begins with, which is `symbol`, and returns its length.
    fn read<'t>(
        &mut self,
        symbol: char,
        at: &'t str,
        legend: Legend<'_>,
        canvas: &mut Canvas<'_>,
    ) -> Result<usize, Fault<'t>> {
        if self.open_brackets > 0 && !self.is_quoted {
            let hash_is_no_cell = canvas.outline.digits == Some(true);
            if let Some(length) = comment_length(at, hash_is_no_cell) {
                self.after_cell = false;
                return Ok(length);
            }
        }
        let point = if self.has_decimal_commas { ',' } else { '.' };
        let spelt = spelt_digit(at, point).filter(|_| !self.after_cell);
        let has_numbers =
            matches!(legend.ground, Ground::Numbers(_)) && !self.after_cell && spelt.is_none();
        let number = has_numbers.then(|| number(at)).flatten();
        let (symbol, length) =
            spelt.unwrap_or((symbol, number.map_or_else(|| glyph_length(at), str::len)));
        let meaning = number.map_or_else(
            || legend.meaning(symbol),
            |number| legend.meaning_of_number(number),
        );
        let is_layout = OPENERS.contains(&symbol)
            || CLOSERS.contains(&symbol)
            || LINE_ENDS.contains(&symbol)
            || (symbol == ' ' && !self.is_quoted);
        match meaning.filter(|_| !is_layout) {
            Some(meaning) => {
                self.check_cell(symbol, legend, canvas)
                    .map_err(|cause| Fault(at, cause))?;
                canvas.put_symbol(meaning, &at[..length])?;
                canvas.outline.is_spelt |= spelt.is_some();
                self.separators = 0;
                self.has_semicolon = false;
                self.after_cell = true;
                self.closed_brackets = 0;
            }
            None => {
                if self.ends_row(symbol).ok_or(Fault::unexpected(at))? {
                    canvas.end_row(at)?;
                    self.separators = 0;
                    self.packed = None;
                    self.semicolons = None;
                }
                self.after_cell = false;
            }
        }
        Ok(length)
    }

    /// Takes in a symbol that is no cell, if it belongs here.
    fn ends_row(&mut self, symbol: char) -> Option<bool> {
        Some(match symbol {
            _ if OPENERS.contains(&symbol) => {
                self.open_brackets += 1;
                true
            }
            _ if CLOSERS.contains(&symbol) => {
                self.open_brackets = self.open_brackets.checked_sub(1)?;
                self.closed_brackets += 1;
                true
            }
            // A row in brackets of its own may run over several lines.
            _ if LINE_ENDS.contains(&symbol) => {
                self.is_quoted = false;
                self.open_brackets < 2
            }
            // A row such as "1101" ends with its closing quote.
            '"' | '\'' => {
                self.is_quoted = !self.is_quoted;
                self.after_cell && self.packed == Some(true)
            }
            // As in MATLAB.
            ';' if self.open_brackets == 1 && self.semicolons == Some(false) => true,
            _ if is_filler(symbol) => {
                // Within brackets a tab only indents.
                let is_tab = symbol == '\t' && self.open_brackets == 0;
                self.separators += usize::from(matches!(symbol, ',' | ';') || is_tab);
                self.has_semicolon |= symbol == ';';
                false
            }
            _ => return None,
        })
    }

    /// Checks that a cell is written, and set off, as the cells before it are.
    fn check_cell(
        &mut self,
        symbol: char,
        legend: Legend<'_>,
        canvas: &mut Canvas<'_>,
    ) -> Result<(), Cause> {
        let is_first = canvas.column == 0;
        let follows_a_gap = if is_first {
            self.open_brackets == 0 && !same_as_first(&mut self.indent, self.separators)
        } else {
            self.separators > 1
        };
        let is_same_kind = legend.is_mark(symbol)
            || same_as_first(&mut canvas.outline.digits, symbol.is_ascii_digit())
            || legend.names_open_cells();
        if self.closed_brackets > 1 && canvas.outline.rows > 0 {
            Err(Cause::SeveralMazes)
        } else if follows_a_gap {
            Err(Cause::MissingCell)
        } else if !is_same_kind {
            Err(Cause::MixedSymbols)
        } else if !is_first && !same_as_first(&mut self.packed, self.after_cell)
            || self.after_cell && matches!(legend.ground, Ground::Numbers(_))
        {
            Err(Cause::MixedSpacing)
        } else {
            if !is_first {
                self.semicolons.get_or_insert(self.has_semicolon);
            }
            Ok(())
        }
    }
}
