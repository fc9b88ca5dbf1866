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
    let mut depth = 0usize;
    // Since the last cell, or the start of the line.
    let (mut separators, mut adjacent) = (0usize, false);
    // What the first cell, the first row and this row's first gap settle for the others.
    let (mut digits, mut indent, mut bare) = (None, None, None);

    for (index, symbol) in body.char_indices() {
        let at = &body[index..];
        let mut ends_row = true;
        match symbol {
            '[' | '{' => depth += 1,
            ']' | '}' if depth > 0 => depth -= 1,
            // A row in brackets of its own may run over several lines.
            _ if LINE_ENDS.contains(&symbol) => ends_row = depth < 2,
            '"' | '\'' if adjacent && bare == Some(true) => {}
            _ if is_filler(symbol) => {
                separators += usize::from(matches!((symbol, depth), (',' | ';', _) | ('\t', 0)));
                ends_row = false;
            }
            _ if is_cell(symbol) => {
                let first = canvas.column == 0;
                if if first {
                    depth == 0 && !same_as_first(&mut indent, separators)
                } else {
                    separators > 1
                } {
                    return Err(Fault(at, Cause::MissingCell));
                }
                if !is_mark(symbol) && !same_as_first(&mut digits, symbol.is_ascii_digit()) {
                    return Err(Fault(at, Cause::MixedSymbols));
                }
                if !first && !same_as_first(&mut bare, adjacent) {
                    return Err(Fault(at, Cause::MixedSpacing));
                }
                canvas.put(u8::from(!matches!(symbol, '0' | '#')), at)?;
                (separators, ends_row) = (0, false);
            }
            _ => return Err(Fault::unexpected(at)),
        }
        adjacent = is_cell(symbol);
        if ends_row {
            canvas.end_row(at)?;
            (separators, bare) = (0, None);
        }
    }
    let end = &body[body.trim_end().len()..];
    if depth > 0 {
        Err(Fault(end, Cause::Unfinished))
    } else {
        canvas.end_row(end)
    }
}
