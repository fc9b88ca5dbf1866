//! The table that pyamaze saves: a line for each cell, counted from 1, with a 1 for each open side.
//!
//! ```text
//!   cell  ,E,W,N,S
//! "(1, 1)",0,0,0,1
//! ```

use super::canvas::TextOutline;
use super::error::{Cause, Fault};
use super::lines::lines;
use super::punctuation::fields;
use crate::{Cell, MAX_SIDE, WallBits};

/// Also with other sides, which `read` refuses.
pub(super) fn is_header(line: &str) -> bool {
    let has_sides = fields(line).count() == 5 && fields(line).skip(1).all(|side| side.len() == 1);
    has_sides
        && fields(line)
            .next()
            .is_some_and(|first| first.eq_ignore_ascii_case("cell"))
}

/// A line's cell and its wall bits.
fn entry(line: &str) -> Option<(Cell, u8)> {
    let mut fields = fields(line);
    let row: usize = fields.next()?.strip_prefix('(')?.parse().ok()?;
    let column: usize = fields.next()?.strip_suffix(')')?.parse().ok()?;
    let (bits, mut walls) = (WallBits::NESW, 0);
    for side in [bits.right, bits.left, bits.up, bits.down] {
        walls |= side * u8::from(fields.next().filter(|&open| open == "0" || open == "1")? == "0");
    }
    let cell = Cell::new(row.checked_sub(1)?, column.checked_sub(1)?);
    fields.next().is_none().then_some((cell, walls))
}

/// Measures a table that begins with its header, and stores as much of it as fits `cells`. The cells come
/// column by column, or row by row.
pub(super) fn read<'t>(table: &'t str, cells: &mut [u8]) -> Result<TextOutline, Fault<'t>> {
    let mut sides = fields(table).skip(1).zip(["E", "W", "N", "S"]);
    if !sides.all(|(side, usual)| side.eq_ignore_ascii_case(usual)) {
        return Err(Fault(table, Cause::WrongCell));
    }
    let entries = || {
        lines(table)
            .skip(1)
            .filter(|line| fields(line).next().is_some())
    };
    let (mut rows, mut columns, mut last_walls) = (0, 0, 0);
    for line in entries() {
        let (cell, walls) = entry(line).ok_or(Fault(line, Cause::WrongCell))?;
        if cell.row.max(cell.column) >= MAX_SIDE {
            return Err(Fault(line, Cause::TooLarge));
        }
        rows = rows.max(cell.row + 1);
        columns = columns.max(cell.column + 1);
        last_walls = walls;
    }
    let by_rows = entries()
        .nth(1)
        .and_then(entry)
        .is_some_and(|second| second.0.row == 0);
    for (index, line) in entries().enumerate() {
        let next = match by_rows {
            true => Cell::new(index / columns, index % columns),
            false => Cell::new(index % rows, index / rows),
        };
        let (_, walls) = entry(line)
            .filter(|entry| entry.0 == next)
            .ok_or(Fault(line, Cause::WrongCell))?;
        if let Some(cell) = cells.get_mut(next.row * columns + next.column) {
            *cell = walls;
        }
    }
    // The last cell is where two outer walls meet.
    let corner = WallBits::NESW.down | WallBits::NESW.right;
    if entries().count() != rows * columns || last_walls & corner != corner {
        return Err(Fault(&table[table.trim_end().len()..], Cause::Unfinished));
    }
    Ok(TextOutline {
        rows,
        columns,
        ..TextOutline::default()
    })
}
