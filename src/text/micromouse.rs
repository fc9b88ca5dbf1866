//! The `.maz` file of micromouse tools, which goes column by column from the bottom left.

use super::canvas::{Canvas, Found};
use super::error::Fault;
use super::legend::Symbol;
use crate::{Cell, Layout, Maze, WallBits};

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

pub(super) fn read_maz<'t>(text: &'t str, canvas: &mut Canvas<'_, 't>) -> Result<(), Fault<'t>> {
    let side = text.len().isqrt();
    for row in 0..side {
        for column in 0..side {
            let number = text.as_bytes()[column * side + side - 1 - row].into();
            canvas.put(Found {
                text: &text[..0],
                symbol: Symbol::Floor,
                number,
            })?;
        }
        canvas.end_row(text)?;
    }
    Ok(())
}
