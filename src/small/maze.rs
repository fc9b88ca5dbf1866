//! A small maze, and the three ways to take its paths.

use core::ops::ControlFlow;

use super::cells::CellSet;
use super::path::Path;
use super::search::SmallSearch;
use crate::{Error, Fill, Moves};

/// The paths through `grid`, where 1 is open and 0 a wall, in alphabetical order.
///
/// ```
/// let grid = [[1, 1, 0, 0], [0, 1, 1, 0], [1, 1, 1, 0], [1, 0, 1, 1]];
/// assert!(ratmaze::find_paths(&grid)?.eq(["RDDRDR", "RDRDDR"]));
/// # Ok::<(), ratmaze::Error>(())
/// ```
///
/// # Errors
///
/// As [`Maze::new`].
pub fn find_paths<const N: usize>(grid: &[[u8; N]; N]) -> Result<Paths, Error> {
    Maze::new(grid).map(Maze::paths)
}

/// A checked n x n maze, in eight bytes.
///
/// ```
/// let maze = ratmaze::small::Maze::from_cells(&[1, 1, 1, 1], 2)?;
/// assert!(maze.paths().eq(["DR", "RD"]));
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(super) start: CellSet,
    pub(super) open: CellSet,
}

impl Maze {
    /// Reads a nested array, where 1 is open and 0 a wall.
    ///
    /// # Errors
    ///
    /// [`Error::BadSize`] unless `N` is 2 to 5; [`Error::BadCell`] for any other value in a cell.
    pub const fn new<const N: usize>(grid: &[[u8; N]; N]) -> Result<Self, Error> {
        Self::from_cells(grid.as_flattened(), N)
    }

    /// Reads `n * n` cells, row by row.
    ///
    /// # Errors
    ///
    /// As [`Maze::new`], and [`Error::BadSize`] for another number of cells.
    #[inline]
    pub const fn from_cells(cells: &[u8], n: usize) -> Result<Self, Error> {
        match CellSet::read(cells, n) {
            Ok((start, open)) => Ok(Self { start, open }),
            Err(error) => Err(error),
        }
    }

    /// An iterator over the paths.
    #[inline]
    pub fn paths(self) -> Paths {
        let mut search = SmallSearch::finished();
        search.begin(self.start, self.open);
        Paths(search)
    }

    /// Calls `on_path` with each path until it breaks.
    ///
    /// On a host, as opposed to a microcontroller, this is several times faster than the iterator,
    /// because it copies endings found before. That takes 40 KiB of stack, and paths arrive in
    /// bursts, with the work for at most 64 paths and one run of copies between them.
    ///
    /// ```
    /// use core::ops::ControlFlow::{Break, Continue};
    ///
    /// let maze = ratmaze::small::Maze::new(&[[1; 5]; 5])?;
    /// let long = maze.for_each(|path| if path.len() > 22 { Break(path.len()) } else { Continue(()) });
    /// assert_eq!(long, Break(24));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    #[inline]
    pub fn for_each<B>(
        self,
        mut on_path: impl FnMut(Moves<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let mut search = SmallSearch::finished();
        search.begin(self.start, self.open);
        #[cfg(roomy)]
        if super::replay::pays(self.open) {
            return super::replay::for_each(&mut search, on_path);
        }
        while search.advance(|_, _| false).is_some() {
            on_path(Moves::new(&search.path))?;
        }
        ControlFlow::Continue(())
    }

    /// Writes NUL-terminated paths back to back, as many of the first as fit whole, and reports
    /// what all of them need. The rest of `out` is untouched.
    ///
    /// ```
    /// let mut out = [0; 4];
    /// let fill = ratmaze::small::Maze::new(&[[1; 2]; 2])?.fill(&mut out);
    /// assert_eq!(&out[..fill.bytes], b"DR\0");
    /// assert!(fill.overflowed());
    /// assert_eq!(fill.bytes_needed, 6);
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    pub fn fill(self, out: &mut [u8]) -> Fill {
        let mut fill = Fill::default();
        let _ = self.for_each::<()>(|path| {
            fill.offer(path, out);
            ControlFlow::Continue(())
        });
        fill
    }
}

/// The iterator of [`find_paths`] and [`Maze::paths`]. It holds the whole state of the search.
///
/// ```
/// let mut paths = ratmaze::find_paths(&[[1; 3]; 3])?;
/// assert_eq!(paths.next_path().unwrap(), "DDRR");
/// assert_eq!(paths.count(), 11);
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Paths(SmallSearch);

impl Paths {
    /// The next path, lent rather than copied.
    #[inline]
    pub fn next_path(&mut self) -> Option<Moves<'_>> {
        self.0
            .advance(|_, _| false)
            .map(|_| Moves::new(&self.0.path))
    }
}

impl Iterator for Paths {
    type Item = Path;

    #[inline]
    fn next(&mut self) -> Option<Path> {
        self.next_path()
            .map(|path| Path::from_letters(path.as_bytes().iter().copied()))
    }
}

impl core::iter::FusedIterator for Paths {}
