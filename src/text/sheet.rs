//! A spreadsheet whose empty cells are floor: a line is a row, and a field is a cell.

use super::canvas::Canvas;
use super::error::{Cause, Fault};
use super::glyphs::glyph_length;
use super::legend::{Legend, Symbol};
use super::lines::lines;
use super::numbers::number;

/// What stands between the cells, if `body` is a sheet.
pub(super) fn separator(body: &str, legend: Legend<'_>) -> Option<char> {
    [',', ';', '\t'].into_iter().find(|&separator| {
        // Tabs round a row of digits may only pad it.
        let has_numbers = lines(body).any(|line| line.trim().contains(separator));
        let is_cell = |field: &str| {
            glyph_length(field) == field.len() || has_numbers && number(field).is_some()
        };
        !legend.has(separator)
            && lines(body).any(|line| line.trim_start().contains(separator))
            && rows(body, separator).all(|row| cells(row, separator).all(is_cell))
    })
}

fn rows(body: &str, separator: char) -> impl Iterator<Item = &str> {
    let is_row = move |line: &&str| line.contains(separator) || !line.trim().is_empty();
    super::lines::all_lines(body).filter(is_row)
}

fn cells(row: &str, separator: char) -> impl Iterator<Item = &str> {
    let is_padding = |symbol: char| symbol.is_whitespace() || symbol == '"';
    row.split(separator)
        .map(move |field| field.trim_matches(is_padding))
}

pub(super) fn read<'t>(
    body: &'t str,
    separator: char,
    legend: Legend<'_>,
    canvas: &mut Canvas<'_>,
) -> Result<(), Fault<'t>> {
    for row in rows(body, separator) {
        for cell in cells(row, separator) {
            let meaning = match cell.chars().next() {
                None => Some(Symbol::Floor),
                Some(_) if number(cell).is_some() => legend.meaning_of_number(cell),
                Some(symbol) => legend.meaning(symbol),
            };
            canvas.put_symbol(meaning.ok_or(Fault::unexpected(cell))?, cell)?;
        }
        canvas.end_row(&row[row.len()..])?;
    }
    // A spreadsheet also writes empty cells above, below and beside what it holds.
    let rows = || rows(body, separator);
    let is_blank = |row: &&str| cells(row, separator).all(str::is_empty);
    let blank_row = rows()
        .next()
        .filter(is_blank)
        .or(rows().last().filter(is_blank));
    let blank_column = [0, canvas.outline.columns - 1]
        .into_iter()
        .find(|&column| rows().all(|row| cells(row, separator).nth(column) == Some("")));
    match blank_row.or(blank_column.and(rows().next())) {
        Some(row) if !legend.names_open_cells() => Err(Fault(row, Cause::EmptyEdge)),
        _ => Ok(()),
    }
}
