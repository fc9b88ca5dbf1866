//! Conditions on paths.

#![forbid(unsafe_code)]

mod plain;
mod puzzle;

pub(crate) use plain::{MoveRange, PlainRules};
pub(crate) use puzzle::PuzzleRules;
pub use puzzle::{Passage, Via};

use crate::Cell;

/// Conditions that a path must meet. They combine, and mean the same for
/// [listing](crate::list::Options::rules) and for every question to a
/// [`Counter`](crate::count::Counter::rules).
///
/// A rule that no path can keep, such as a required cell that is a wall, means no paths. A question
/// fails with an [`Error`](crate::Error) only if rules contradict each other or name something outside
/// its maze.
///
/// ```
/// use ratmaze::count::Counter;
/// use ratmaze::{Cell, Maze, Rules, Via};
///
/// let (maze, workspace) = (Maze::from_grid(&[[1; 3]; 3])?, &mut [0; 4000]);
/// let centre = [Cell::new(1, 1)];
/// let rules = Rules::new().visit(&centre).max_moves(4);
/// assert_eq!(Counter::new(&maze, workspace).rules(rules).count()?.to_u64()?, 4);
///
/// let key_then_door = [Via::new(Cell::new(2, 0)), Via::new(Cell::new(0, 2))];
/// let rules = Rules::new().via(&key_then_door);
/// assert_eq!(Counter::new(&maze, workspace).rules(rules).nth(0)?, "DDRUURDD");
/// # Ok::<(), ratmaze::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Rules<'a> {
    pub(crate) plain: PlainRules<'a>,
    pub(crate) puzzle: PuzzleRules<'a>,
}

impl Default for Rules<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Rules<'a> {
    /// No conditions.
    pub const fn new() -> Self {
        Self {
            plain: PlainRules::new(),
            puzzle: PuzzleRules::NONE,
        }
    }

    /// The cells that a path must visit, in any order.
    pub const fn visit(mut self, cells: &'a [Cell]) -> Self {
        self.plain.visit = cells;
        self
    }

    /// Whether a path must visit every open cell. Where walls lie between the cells, that is all.
    pub const fn every_cell(mut self, required: bool) -> Self {
        self.plain.every_cell = required;
        self
    }

    /// Leaves out shorter paths. It must not be above the most.
    pub const fn min_moves(mut self, moves: usize) -> Self {
        self.plain.moves.least = moves;
        self
    }

    /// Leaves out longer paths.
    pub const fn max_moves(mut self, moves: usize) -> Self {
        self.plain.moves.most = moves;
        self
    }

    /// Whether a path may go on past a goal. It still ends on one, and comes before the paths that
    /// continue it.
    pub const fn pass_goals(mut self, allowed: bool) -> Self {
        self.puzzle.pass_goals = allowed;
        self
    }

    /// Whether every open cell is a goal that may be passed. The empty path then counts.
    pub const fn end_anywhere(mut self, allowed: bool) -> Self {
        self.puzzle.end_anywhere = allowed;
        self
    }

    /// Whether any open cell may be the start. A path and its reverse are then two. The text of a path
    /// begins with its [start](crate::Moves::start), as in `2,0 RRU`, and paths come in the order of
    /// their starts, row by row.
    pub const fn start_anywhere(mut self, allowed: bool) -> Self {
        self.puzzle.start_anywhere = allowed;
        self
    }

    /// Whether the paths are loops: the last of at least four moves returns to the start, and goals are
    /// plain cells. A loop comes once, in its alphabetically first direction. With any
    /// [`via`](Self::via) or [`one_way`](Self::one_way), each direction is a path of its own.
    ///
    /// If it may [start anywhere](Self::start_anywhere), it starts on its first cell, row by row, and
    /// there must be no `via`. It does not combine with the other two rules of ends.
    pub const fn loops(mut self, required: bool) -> Self {
        self.puzzle.is_loop = required;
        self
    }

    /// The cells that a path must visit in this order.
    pub const fn via(mut self, cells: &'a [Via]) -> Self {
        self.puzzle.via = cells;
        self
    }

    /// The passages that a path must use, in either direction.
    pub const fn cross(mut self, passages: &'a [Passage]) -> Self {
        self.puzzle.cross = passages;
        self
    }

    /// The passages that a path may use only in the direction given. Both directions make a wall.
    pub const fn one_way(mut self, passages: &'a [Passage]) -> Self {
        self.puzzle.one_way = passages;
        self
    }
}
