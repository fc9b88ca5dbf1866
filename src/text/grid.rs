//! Grids of cells: one symbol a cell, with or without separators and brackets.

use super::LINE_ENDS;
use super::canvas::{Canvas, is_mark};
use super::error::{Cause, Fault};

pub(super) fn is_cell(symbol: char) -> bool {
    matches!(symbol, '1' | '0' | '.' | '#') || is_mark(symbol)
}

/// Anything that may stand between cells.
pub(super) fn is_filler(symbol: char) -> bool {
    symbol.is_whitespace() || ",;\"'".contains(symbol)
}

/// Whether `value` is what `first` was given first.
fn same_as_first<T: Copy + PartialEq>(first: &mut Option<T>, value: T) -> bool {
    *first.get_or_insert(value) == value
}

pub(super) fn read<'t>(body: &'t str, canvas: &mut Canvas<'_>) -> Result<(), Fault<'t>> {
    let mut reader = Reader::default();
    for (index, symbol) in body.char_indices() {
        reader.read(symbol, &body[index..], canvas)?;
    }
    let end = &body[body.trim_end().len()..];
    if reader.open_brackets > 0 {
        Err(Fault(end, Cause::Unfinished))
    } else {
        canvas.end_row(end)
    }
}

#[derive(Default)]
struct Reader {
    open_brackets: usize,
    /// Commas and their like since the last cell, or since the row began.
    separators: usize,
    /// Whether the last symbol was a cell.
    after_cell: bool,
    /// Whether cells are `1`/`0` and not `.`/`#`. The first one settles that.
    digits: Option<bool>,
    /// The separators before a row. The first row settles that.
    indent: Option<usize>,
    /// Whether this row's cells touch each other. Its first two settle that.
    packed: Option<bool>,
}

impl Reader {
    /// Takes in `symbol`, with which the text `at` begins.
    fn read<'t>(
        &mut self,
        symbol: char,
        at: &'t str,
        canvas: &mut Canvas<'_>,
    ) -> Result<(), Fault<'t>> {
        let ends_row = match symbol {
            '[' | '{' => {
                self.open_brackets += 1;
                true
            }
            ']' | '}' if self.open_brackets > 0 => {
                self.open_brackets -= 1;
                true
            }
            // A row in brackets of its own may run over several lines.
            _ if LINE_ENDS.contains(&symbol) => self.open_brackets < 2,
            // The closing quote of a row such as "1101".
            '"' | '\'' if self.after_cell && self.packed == Some(true) => true,
            _ if is_filler(symbol) => {
                self.separators += usize::from(self.is_separator(symbol));
                false
            }
            _ if is_cell(symbol) => {
                self.check_cell(symbol, canvas.column)
                    .map_err(|cause| Fault(at, cause))?;
                canvas.put(u8::from(!matches!(symbol, '0' | '#')), at)?;
                self.separators = 0;
                false
            }
            _ => return Err(Fault::unexpected(at)),
        };
        self.after_cell = is_cell(symbol);
        if ends_row {
            canvas.end_row(at)?;
            self.separators = 0;
            self.packed = None;
        }
        Ok(())
    }

    /// Within brackets a tab only indents.
    fn is_separator(&self, symbol: char) -> bool {
        matches!(symbol, ',' | ';') || (symbol == '\t' && self.open_brackets == 0)
    }

    /// Checks that a cell is written, and set off, as the cells before it are.
    fn check_cell(&mut self, symbol: char, column: usize) -> Result<(), Cause> {
        let follows_a_gap = if column > 0 {
            self.separators > 1
        } else {
            self.open_brackets == 0 && !same_as_first(&mut self.indent, self.separators)
        };
        if follows_a_gap {
            Err(Cause::MissingCell)
        } else if !is_mark(symbol) && !same_as_first(&mut self.digits, symbol.is_ascii_digit()) {
            Err(Cause::MixedSymbols)
        } else if column > 0 && !same_as_first(&mut self.packed, self.after_cell) {
            Err(Cause::MixedSpacing)
        } else {
            Ok(())
        }
    }
}
