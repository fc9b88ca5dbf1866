//! Conditions on paths.

#![forbid(unsafe_code)]

mod places;
mod range;
mod set;

pub use places::{Passage, Via};
pub(crate) use range::MoveRange;
pub use set::Rule;
pub(crate) use set::RuleSet;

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
    pub(crate) in_use: RuleSet,
    pub(crate) moves: MoveRange,
    pub(crate) visit: &'a [Cell],
    pub(crate) via: &'a [Via],
    pub(crate) cross: &'a [Passage],
    pub(crate) one_way: &'a [Passage],
}

impl Default for Rules<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Rules<'a> {
    /// No conditions.
    #[inline(always)]
    pub const fn new() -> Self {
        Self {
            in_use: RuleSet::NONE,
            moves: MoveRange::ANY,
            visit: &[],
            via: &[],
            cross: &[],
            one_way: &[],
        }
    }

    #[inline(always)]
    pub(crate) const fn with(mut self, rule: Rule, is_in_use: bool) -> Self {
        self.in_use = self.in_use.with(rule, is_in_use);
        self
    }

    #[inline(always)]
    pub(crate) const fn with_moves(mut self, moves: MoveRange) -> Self {
        self.moves = moves;
        self.in_use = self.in_use.with_bounds(moves);
        self
    }

    /// Whether a rule is in use.
    pub const fn has(&self, rule: Rule) -> bool {
        self.in_use.has(rule)
    }

    /// Whether a path ends on one of the maze's goals.
    pub(crate) const fn need_a_goal(&self) -> bool {
        !self.in_use.has(Rule::Loop) && !self.in_use.has(Rule::EndAnywhere)
    }

    /// The cells that a path must visit, in any order.
    #[inline]
    pub const fn visit(mut self, cells: &'a [Cell]) -> Self {
        self.visit = cells;
        self.with(Rule::Visit, !cells.is_empty())
    }

    /// Whether a path must visit every open cell. Where walls lie between the cells, that is all.
    #[inline]
    pub const fn every_cell(self, required: bool) -> Self {
        self.with(Rule::EveryCell, required)
    }

    /// Leaves out shorter paths. It must not be above the most.
    #[inline]
    pub const fn min_moves(self, moves: usize) -> Self {
        self.with_moves(MoveRange {
            least: moves,
            ..self.moves
        })
    }

    /// Leaves out longer paths.
    #[inline]
    pub const fn max_moves(self, moves: usize) -> Self {
        self.with_moves(MoveRange {
            most: moves,
            ..self.moves
        })
    }

    /// Whether a path may go on past a goal. It still ends on one, and comes before the paths that
    /// continue it.
    #[inline]
    pub const fn pass_goals(self, allowed: bool) -> Self {
        self.with(Rule::PassGoals, allowed)
    }

    /// Whether every open cell is a goal that may be passed. The empty path then counts.
    #[inline]
    pub const fn end_anywhere(self, allowed: bool) -> Self {
        self.with(Rule::EndAnywhere, allowed)
    }

    /// Whether any open cell may be the start. A path and its reverse are then two. The text of a path
    /// begins with its [start](crate::Moves::start), as in `2,0 RRU`, and paths come in the order of
    /// their starts, row by row.
    #[inline]
    pub const fn start_anywhere(self, allowed: bool) -> Self {
        self.with(Rule::StartAnywhere, allowed)
    }

    /// Whether the paths are loops: the last of at least four moves returns to the start, and goals are
    /// plain cells. A loop comes once, in its alphabetically first direction. With any
    /// [`via`](Self::via) or [`one_way`](Self::one_way), each direction is a path of its own.
    ///
    /// If it may [start anywhere](Self::start_anywhere), it starts on its first cell, row by row, and
    /// there must be no `via`. It does not combine with the other two rules of ends.
    #[inline]
    pub const fn loops(self, required: bool) -> Self {
        self.with(Rule::Loop, required)
    }

    /// The cells that a path must visit in this order.
    #[inline]
    pub const fn via(mut self, cells: &'a [Via]) -> Self {
        self.via = cells;
        self.with(Rule::Via, !cells.is_empty())
    }

    /// The passages that a path must use, in either direction.
    #[inline]
    pub const fn cross(mut self, passages: &'a [Passage]) -> Self {
        self.cross = passages;
        self.with(Rule::Cross, !passages.is_empty())
    }

    /// The passages that a path may use only in the direction given. Both directions make a wall.
    #[inline]
    pub const fn one_way(mut self, passages: &'a [Passage]) -> Self {
        self.one_way = passages;
        self.with(Rule::OneWay, !passages.is_empty())
    }

    /// Whether to keep only the shortest of the paths that keep the other rules. In a maze with
    /// [costs](crate::Maze::from_costs) those are the cheapest, and the only other rule may be [`one_way`](Self::one_way).
    ///
    /// ```
    /// # use ratmaze::{Maze, Rules, count::Counter};
    /// let (maze, workspace) = (Maze::from_grid(&[[1; 5]; 5])?, &mut [0; 4000]);
    /// assert_eq!(Counter::new(&maze, workspace).rules(Rules::new().shortest(true)).count()?.to_u64()?, 70);
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    #[inline]
    pub const fn shortest(self, only: bool) -> Self {
        self.with(Rule::Shortest, only)
    }
}
