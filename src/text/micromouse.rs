//! The two lists of walls that micromouse tools write. Both go column by column from the bottom left.

use super::canvas::TextOutline;
use super::error::{Cause, Fault};
use super::lines::lines;
use crate::{Cell, Layout, MAX_SIDE, Maze, WallBits};

/// The maze in the bytes of a `.maz` file, read in place, or `None` if they are anything else.
///
/// Such a file is a square with a byte of [`WallBits::NESW`] for each cell, and a wall all round.
/// The maze starts at the bottom left. The file names no goal, so the maze has no path until you give it
/// [some](Maze::with_goals), such as its [centre](Maze::centre).
///
/// ```
/// let maze = ratmaze::text::from_maz(&[0x0E, 0x09, 0x0E, 0x03]).unwrap();
/// assert_eq!((maze.rows(), maze.start().row), (2, 1));
/// assert!(ratmaze::text::from_maz(b"11\n1").is_none());
/// ```
pub fn from_maz(bytes: &[u8]) -> Option<Maze<'_>> {
    let (side, walls) = (bytes.len().isqrt(), WallBits::NESW);
    let is_enclosed = |at: usize| {
        bytes[at] & walls.left != 0
            && bytes[bytes.len() - 1 - at] & walls.right != 0
            && bytes[at * side] & walls.down != 0
            && bytes[at * side + side - 1] & walls.up != 0
    };
    let is_maz = side * side == bytes.len() && bytes.iter().all(|&byte| byte < 16);
    if !is_maz || !(0..side).all(is_enclosed) {
        return None;
    }
    let maze = Maze::from_walls(bytes, Layout::by_columns_from_bottom(side, side), walls);
    maze.ok()?
        .with_start(Cell::new(side - 1, 0))
        .ok()?
        .with_goals(&[])
        .ok()
}

/// Stores as much of a `.maz` file as fits `cells`.
pub(super) fn read_maz(bytes: &[u8], cells: &mut [u8]) -> TextOutline {
    let side = bytes.len().isqrt();
    for (at, cell) in cells.iter_mut().take(bytes.len()).enumerate() {
        *cell = bytes[at % side * side + side - 1 - at / side];
    }
    TextOutline {
        rows: side,
        columns: side,
        ..TextOutline::default()
    }
}

/// The column, the row from the bottom, and the wall bits of a `.num` line: `X Y N E S W`.
fn entry(line: &str) -> Option<(usize, usize, u8)> {
    let mut fields = line.split_whitespace();
    let (x, y) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let mut walls = 0;
    for side in 0..4 {
        walls |= u8::from(fields.next().filter(|&bit| bit == "0" || bit == "1")? == "1") << side;
    }
    fields.next().is_none().then_some((x, y, walls))
}

/// Whether a text begins as a `.num` file does, and has a place that a grid cannot.
pub(super) fn is_num(text: &str) -> bool {
    let mut entries = lines(text).map_while(entry);
    matches!(entries.next(), Some((0, 0, _))) && entries.take(4).any(|(x, y, _)| x > 1 || y > 1)
}

/// Measures a `.num` file, and stores as much of it as fits `cells`.
pub(super) fn read_num<'t>(text: &'t str, cells: &mut [u8]) -> Result<TextOutline, Fault<'t>> {
    let rows = lines(text)
        .map_while(entry)
        .take_while(|entry| entry.0 == 0)
        .count();
    let (columns, mut count) = (lines(text).count() / rows, 0);
    for line in lines(text) {
        let (x, y) = (count / rows, count % rows);
        let (.., walls) = entry(line)
            .filter(|entry| (entry.0, entry.1) == (x, y))
            .ok_or(Fault(line, Cause::WrongEntry { x, y }))?;
        if x == MAX_SIDE || y == MAX_SIDE {
            return Err(Fault(line, Cause::TooLarge));
        } else if let Some(cell) = cells.get_mut((rows - 1 - y) * columns + x) {
            *cell = walls;
        }
        count += 1;
    }
    // The last column's last cell is where the two outer walls meet.
    let corner = WallBits::NESW.up | WallBits::NESW.right;
    let last = lines(text).last().and_then(entry);
    if count % rows != 0 || last.is_none_or(|last| last.2 & corner != corner) {
        return Err(Fault(&text[text.trim_end().len()..], Cause::Unfinished));
    }
    Ok(TextOutline {
        rows,
        columns,
        ..TextOutline::default()
    })
}
