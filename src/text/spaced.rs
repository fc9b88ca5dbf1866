//! Grids whose floor is spaces: a line is a row, and a character is a cell.
//!
//! Editors indent such text and drop the spaces at the ends of its lines. So the indent that all
//! lines share is passed over, and a short line is filled up with floor.

use super::canvas::Canvas;
use super::error::{Cause, Fault};
use super::glyphs::glyphs;
use super::legend::{Legend, Symbol};
use super::lines::{all_lines, indent_of, lines, offset_in};
use super::punctuation::is_filler;

/// Whether the spaces in `body` could be mere separators: one after each cell.
pub(super) fn could_be_separators(body: &str) -> bool {
    let indent = lines(body).next().map(indent_of);
    let is_even = |line: &str| {
        let gaps = line
            .trim_start_matches(' ')
            .trim_end_matches(' ')
            .chars()
            .map(is_filler);
        Some(indent_of(line)) == indent
            && gaps.enumerate().all(|(at, is_gap)| is_gap == (at % 2 == 1))
    };
    all_lines(body.trim())
        .skip(1)
        .chain(lines(body).take(1))
        .all(|line| line.is_empty() || is_even(line))
}

pub(super) fn read<'t>(
    body: &'t str,
    legend: Legend<'_>,
    canvas: &mut Canvas<'_>,
) -> Result<(), Fault<'t>> {
    let indent = lines(body).map(indent_of).min().unwrap_or(0);
    let widths = lines(body).map(|line| glyphs(line[indent..].trim_end()).count());
    let width = widths.max().unwrap_or(0);
    let inside = offset_in(body, body.trim_start())..body.trim_end().len();
    for line in all_lines(body) {
        let cells = line.get(indent..).unwrap_or("").trim_end();
        let end = &line[line.len()..];
        if cells.is_empty() && !inside.contains(&offset_in(body, line)) {
            // Above and below the other rows, a line of spaces is a row only if it has exactly a row's length.
            if line.len() != indent + width || line.contains('\t') {
                continue;
            }
        } else if cells.is_empty() && line.len() < indent + width {
            return Err(Fault(line, Cause::BlankRow));
        }
        for (symbol, at) in glyphs(cells) {
            canvas.put_symbol(
                legend.meaning(symbol).ok_or(Fault::unexpected(at))?,
                &at[..symbol.len_utf8()],
            )?;
        }
        for _ in glyphs(cells).count()..width {
            canvas.put_symbol(Symbol::Floor, end)?;
        }
        canvas.end_row(end)?;
    }
    Ok(())
}
