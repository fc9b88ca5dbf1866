//! Positions in a maze.

/// The most rows, and the most columns, of a [`Maze`](crate::Maze): 1024, or 32 on a 16-bit target.
pub const MAX_SIDE: usize = if usize::BITS == 16 { 32 } else { 1024 };

/// A position, counted from zero at the top left.
///
/// ```
/// assert_eq!(ratmaze::Cell::new(2, 5), (2, 5).into());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
pub struct Cell {
    /// Counted downwards.
    pub row: usize,
    /// Counted to the right.
    pub column: usize,
}

impl Cell {
    /// The cell at `row`, `column`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The moves from an `other` cell in a maze without walls.
    pub(crate) const fn moves_from(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl From<(usize, usize)> for Cell {
    fn from((row, column): (usize, usize)) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for (usize, usize) {
    fn from(cell: Cell) -> Self {
        (cell.row, cell.column)
    }
}

/// The one, two or four cells in the middle of a maze.
pub(crate) fn centre_of(rows: usize, columns: usize) -> impl Iterator<Item = Cell> {
    let middle = |cells: usize| (cells - 1) / 2..=cells / 2;
    middle(rows).flat_map(move |row| middle(columns).map(move |column| Cell::new(row, column)))
}
