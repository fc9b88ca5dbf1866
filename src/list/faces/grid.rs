//! Rat in a Maze on a grid of up to 16x16: the search by faces, and nothing else.
//!
//! The corners of a grid lie on its outside, and it has few enough loops, so that search always suits it.

use core::ops::ControlFlow::{self, Continue};

use super::build::{Builder, Built};
use super::search::FaceSearch;
use super::tables::Tables;
use crate::problem::marks::GOAL;
use crate::problem::{Board, Ways, join};
use crate::{Error, Move, Moves};

/// Tables without pairs are a little slower, but take half the RAM.
type GridTables<'w> = Tables<'w, false>;

const MAX_GRID_SIDE: usize = 16;

/// The bytes of workspace that [`grid_paths`] needs, or `None` for a size that it does not take.
pub const fn grid_workspace_size(rows: usize, columns: usize) -> Option<usize> {
    match (rows, columns) {
        (1..=MAX_GRID_SIDE, 1..=MAX_GRID_SIDE) => {
            Some(rows * columns + GridTables::size(rows * columns, (rows - 1) * (columns - 1)))
        }
        _ => None,
    }
}

/// Calls `on_path` with each path from top left to bottom right, in alphabetical order, until it breaks.
/// The `cells` lie row by row, with 1 for open and 0 for a wall.
///
/// ```
/// use core::ops::ControlFlow::Break;
///
/// let (cells, mut workspace) = ([1; 8 * 8], [0; ratmaze::grid_workspace_size(8, 8).unwrap()]);
/// let first = ratmaze::grid_paths(&cells, 8, 8, &mut workspace, |path| Break(path.to_string()))?;
/// assert_eq!(first, Break("DDDDDDDRRRRRRR".into()));
/// # Ok::<(), ratmaze::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::BadSize`] unless there are 1 to 16 `rows` and `columns` and a byte for each cell,
/// [`Error::WorkspaceTooSmall`] or [`Error::BadCell`]. Each comes before any path.
#[inline(always)]
pub fn grid_paths<B>(
    cells: &[u8],
    rows: usize,
    columns: usize,
    workspace: &mut [u8],
    on_path: impl FnMut(Moves<'_>) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Error> {
    let size = grid_workspace_size(rows, columns).filter(|_| cells.len() == rows * columns);
    if workspace.len() < size.ok_or(Error::BadSize)? {
        return Err(Error::WorkspaceTooSmall);
    }
    // These bytes are the board until the tables are built, and then the path.
    let (letters, spare) = workspace.split_at_mut(cells.len());
    let loops = (rows - 1) * (columns - 1);
    let Some(tables) = &mut GridTables::take(spare, cells.len(), loops) else {
        return Err(Error::WorkspaceTooSmall);
    };
    Ok(match build(cells, Board::new(letters, columns), tables)? {
        Some(first) => search(first, tables, letters, on_path),
        None => Continue(()),
    })
}

#[inline(never)]
fn search<B>(
    first: usize,
    tables: &mut GridTables<'_>,
    letters: &mut [u8],
    on_path: impl FnMut(Moves<'_>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    FaceSearch::new(first, false).run(tables, letters, || true, on_path)?;
    Continue(())
}

/// Fills the `tables`. Returns the first stance, or `None` if there is no path.
#[inline(never)]
fn build(
    cells: &[u8],
    board: Board<'_>,
    tables: &mut GridTables<'_>,
) -> Result<Option<usize>, Error> {
    let mut column = 0;
    for (at, &cell) in cells.iter().enumerate() {
        if cell > 1 {
            return Err(Error::BadCell);
        }
        let mut exits = Ways::ALL.bits() * cell;
        if column == 0 {
            exits &= !Ways::only(Move::Left).bits();
        }
        exits = join(board.cells.get_mut(at.wrapping_sub(1)), Move::Left, exits);
        exits = join(
            board.cells.get_mut(at.wrapping_sub(board.columns)),
            Move::Up,
            exits,
        );
        if at + board.columns >= cells.len() {
            exits &= !Ways::only(Move::Down).bits();
        }
        if at + 1 == cells.len() {
            exits = exits & Ways::LEFT_UP.bits() | GOAL.bits();
        }
        board.cells[at] = exits;
        column = if column + 1 < board.columns {
            column + 1
        } else {
            0
        };
    }
    if cells[0] & cells[cells.len() - 1] == 0 {
        return Ok(None);
    }
    let mut builder = Builder::new(0);
    loop {
        match builder.step(&board, tables) {
            Built::Partly => {}
            Built::Wholly => return Ok(Some(builder.first)),
            Built::Never => return Ok(None),
            Built::NoRoom => return Err(Error::WorkspaceTooSmall),
        }
    }
}
