//! Grids whose floor is spaces: a line is a row, and a character is a cell.
//!
//! Editors indent such text and drop the spaces at the ends of its lines. So the indent that all
//! lines share is passed over, and a short line is filled up with floor.

use super::canvas::Canvas;
use super::error::{Cause, Fault};
use super::legend::{Legend, Symbol};
use super::lines::all_lines;

/// Whether a grid is to be read so, and not by its quotes.
pub(super) fn applies(body: &str, legend: Legend<'_>) -> bool {
    let is_quoted = body.trim_start().starts_with(['[', '{', '"', '\'']);
    // Unless the caller says so, spaces between all cells only set them off.
    let touch = |field: &str| field.chars().nth(1).is_some();
    legend.has(' ')
        && !is_quoted
        && (matches!(legend, Legend::Open(_)) || body.split_whitespace().any(touch))
}

pub(super) fn read<'t>(
    body: &'t str,
    legend: Legend<'_>,
    canvas: &mut Canvas<'_>,
) -> Result<(), Fault<'t>> {
    let indent_of = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let indent = super::lines::lines(body).map(indent_of).min().unwrap_or(0);
    let widths = super::lines::lines(body).map(|line| line[indent..].trim_end().chars().count());
    let width = widths.max().unwrap_or(0);
    for line in all_lines(body.trim_end()) {
        let cells = line.get(indent..).unwrap_or("").trim_end();
        let end = &line[line.len()..];
        if cells.is_empty() && line.len() < indent + width {
            return Err(Fault(line, Cause::BlankRow));
        }
        for (index, symbol) in cells.char_indices() {
            let at = &cells[index..];
            canvas.put_symbol(legend.meaning(symbol).ok_or(Fault::unexpected(at))?, at)?;
        }
        for _ in cells.chars().count()..width {
            canvas.put_symbol(Symbol::Floor, end)?;
        }
        canvas.end_row(end)?;
    }
    Ok(())
}
