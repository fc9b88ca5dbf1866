//! What a caller asks of a listing.

use crate::Rules;
use crate::rules::{MoveRange, PlainRules, PuzzleRules};
use crate::workspace::Table;

/// Which paths to list, and in what order. By default: all of them, alphabetically, with O(cells)
/// steps between two.
///
/// ```
/// use ratmaze::list::{Lister, Options};
///
/// let (maze, workspace) = (ratmaze::Maze::from_grid(&[[1; 3]; 3])?, &mut [0; 100]);
/// let options = Options::new().min_moves(6).max_moves(6).first_path("DRURDD");
/// let mut lister = Lister::new(&maze, options, workspace)?;
/// assert_eq!(lister.next_path()?.unwrap(), "DRURDD");
/// assert_eq!(lister.next_path()?.unwrap(), "RDLDRR");
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Options<'a> {
    pub(crate) wanted: Wanted<'a>,
    pub(crate) puzzle: PuzzleRules<'a>,
}

/// The options of a listing that is no puzzle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wanted<'a> {
    pub(crate) shortest_first: bool,
    pub(crate) rules: PlainRules<'a>,
    /// Whether there is a most number of moves, however large.
    pub(crate) is_bounded: bool,
    /// Bytes, because C's strings need not be UTF-8.
    pub(crate) first_path: Option<&'a [u8]>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Options<'a> {
    /// The defaults.
    pub const fn new() -> Self {
        Self {
            wanted: Wanted::new(),
            puzzle: PuzzleRules::NONE,
        }
    }

    /// Orders by length, and ties alphabetically. No path is stored, so the wait for the next one
    /// grows with the number already given.
    pub const fn shortest_first(mut self, enable: bool) -> Self {
        self.wanted.shortest_first = enable;
        self
    }

    /// Leaves out shorter paths, as [`Rules::min_moves`] does.
    pub const fn min_moves(mut self, moves: usize) -> Self {
        self.wanted.rules.moves.least = moves;
        self
    }

    /// Leaves out longer paths, as [`Rules::max_moves`] does.
    pub const fn max_moves(mut self, moves: usize) -> Self {
        self.wanted.rules.moves.most = moves;
        self.wanted.is_bounded = true;
        self
    }

    /// Lists only the paths that keep `rules`, and any bounds on the moves that are already set.
    /// The search gives a path up as soon as it sees that it cannot keep them, but under required
    /// cells or least moves a wait can be exponential. The rules need not outlive [`Lister::new`](super::Lister::new).
    pub const fn rules(mut self, rules: Rules<'a>) -> Self {
        let before = self.wanted.rules.moves;
        (self.wanted.rules, self.puzzle) = (rules.plain, rules.puzzle);
        self.wanted.rules.moves = rules.plain.moves.within(before);
        self
    }

    /// Begins at `path`, which must be one of the listing's paths, and goes on from there.
    pub const fn first_path(mut self, path: &'a str) -> Self {
        self.wanted.first_path = Some(path.as_bytes());
        self
    }

    /// The bytes of workspace that a listing needs, or `None` for a size that no maze can have. More
    /// makes a long alphabetical listing many times faster: on a microcontroller 24 bytes a cell and 340
    /// more, and on a host a megabyte.
    pub const fn workspace_size(&self, rows: usize, columns: usize) -> Option<usize> {
        match crate::maze::check_size(rows, columns) {
            Ok(()) if self.puzzle.are_in_use() => {
                Some(puzzle_bytes(rows * columns, self.puzzle.via.len()))
            }
            Ok(()) => Some(self.wanted.bytes_for(rows * columns)),
            Err(_) => None,
        }
    }
}

/// The workspace of a puzzle with so many `clues`. Callers have this sum compiled in.
pub(crate) const fn puzzle_bytes(cells: usize, clues: usize) -> usize {
    (5 * cells + 2 * Table::size(cells) + 64).saturating_add(clues.saturating_mul(8))
}

impl Wanted<'_> {
    #[inline(always)]
    pub(crate) const fn new() -> Self {
        Self {
            shortest_first: false,
            is_bounded: false,
            rules: PlainRules::new(),
            first_path: None,
        }
    }

    /// The letters and the board, a byte a cell to spare with required cells, and the tables.
    pub(crate) const fn bytes_for(&self, cells: usize) -> usize {
        let is_bounded = self.is_bounded || self.rules.moves.most != MoveRange::UNBOUNDED;
        let tables = if self.shortest_first || is_bounded {
            2 * Table::size(cells)
        } else {
            0
        };
        (2 + self.rules.requires_cells() as usize) * cells + tables
    }
}
