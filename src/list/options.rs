//! What a caller asks of a listing.

use super::cheapest::Cheapest;
use super::faces::ByFaces;
use crate::method::{Explanation, Method};
use crate::problem::cover::Cover;
use crate::problem::puzzle::Puzzle;
use crate::rules::RuleSet;
use crate::workspace::Table;
use crate::{Maze, Rule, Rules};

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
    /// Its set also has the rules of order.
    pub(crate) rules: Rules<'a>,
    /// Bytes, because C's strings need not be UTF-8.
    pub(crate) first_path: Option<&'a [u8]>,
    /// Has the methods that are switched off.
    pub(crate) explanation: Explanation,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> Options<'a> {
    /// The defaults.
    #[inline(always)]
    pub const fn new() -> Self {
        Self {
            rules: Rules::new(),
            first_path: None,
            explanation: Explanation::new(),
        }
    }

    /// Orders by length, or in a maze with [costs](Maze::from_costs) by cost, and ties alphabetically. No path is stored, so the wait for the next one
    /// grows with the number already given.
    pub const fn shortest_first(mut self, enable: bool) -> Self {
        self.rules = self.rules.with(Rule::ShortestFirst, enable);
        self
    }

    /// Leaves out shorter paths, as [`Rules::min_moves`] does.
    pub const fn min_moves(mut self, moves: usize) -> Self {
        self.rules = self.rules.min_moves(moves);
        self
    }

    /// Leaves out longer paths, as [`Rules::max_moves`] does.
    pub const fn max_moves(mut self, moves: usize) -> Self {
        self.rules = self.rules.max_moves(moves);
        self
    }

    /// Lists only the paths that keep `rules`, and any bounds on the moves that are already set.
    /// The search gives a path up as soon as it sees that it cannot keep them, but under required
    /// cells or least moves a wait can be exponential. The rules need not outlive [`Lister::new`](super::Lister::new).
    pub const fn rules(mut self, rules: Rules<'a>) -> Self {
        let before = self.rules;
        self.rules = rules
            .with_moves(rules.moves.within(before.moves))
            .with(Rule::ShortestFirst, before.in_use.has(Rule::ShortestFirst))
            .with(Rule::FirstPath, self.first_path.is_some());
        self
    }

    /// Begins at `path`, which must be one of the listing's paths, and goes on from there.
    pub const fn first_path(self, path: &'a str) -> Self {
        self.with_first_path(Some(path.as_bytes()))
    }

    #[inline(always)]
    pub(crate) const fn with_first_path(mut self, path: Option<&'a [u8]>) -> Self {
        self.first_path = path;
        self.rules = self.rules.with(Rule::FirstPath, path.is_some());
        self
    }

    /// Switches a method off, as [`Counter::without`](crate::count::Counter::without) does. The listing may then need
    /// a larger workspace.
    pub const fn without(mut self, method: Method) -> Self {
        self.explanation.switch_off(method);
        self
    }

    /// The workspace to give a listing on a microcontroller, or `None` for a size that no maze can have. Without
    /// rules, it lists about ten times as fast in this as in the least workspace. A host gains more from a megabyte.
    pub const fn quick_workspace_size(&self, rows: usize, columns: usize) -> Option<usize> {
        match self.workspace_size(rows, columns) {
            Some(least) if self.explanation.allows(Method::Faces, self.rules.in_use) => {
                Some(least + ByFaces::size(rows, columns))
            }
            least => least,
        }
    }

    /// The bytes of workspace for a listing that is shortest first, or has the rule [`shortest`](Rules::shortest), in a maze
    /// with costs. `None` for a size that no maze can have.
    pub const fn cost_workspace_size(rows: usize, columns: usize) -> Option<usize> {
        match crate::maze::check_size(rows, columns) {
            Ok(()) => Some(Cheapest::size(rows * columns)),
            Err(_) => None,
        }
    }

    /// Whether the paths' costs decide which are listed, or in what order.
    #[inline(always)]
    pub(crate) const fn is_by_cost(&self, maze: &Maze<'_>) -> bool {
        self.rules.has(Rule::Shortest) || self.rules.has(Rule::ShortestFirst) && maze.has_costs()
    }

    /// The least bytes of workspace that a listing needs, or `None` for a size that no maze can have. Where the costs
    /// of cells decide, it needs [more](Self::cost_workspace_size).
    pub const fn workspace_size(&self, rows: usize, columns: usize) -> Option<usize> {
        match crate::maze::check_size(rows, columns) {
            Ok(()) if self.is_plain() => Some(self.plain_bytes(rows * columns)),
            Ok(()) => Some(self.puzzle_bytes(rows * columns)),
            Err(_) => None,
        }
    }

    /// Whether a search of a plain board takes the rules, with or without moves down and right. Where the rules are
    /// constants this is one too, so the linker drops the search for puzzles.
    #[inline(always)]
    pub(crate) const fn is_plain(&self) -> bool {
        self.takes_as_plain(self.rules.in_use)
    }

    /// The same for any `rules`.
    #[inline(always)]
    pub(super) const fn takes_as_plain(&self, rules: RuleSet) -> bool {
        let rules = rules.with(Rule::DownRight, true);
        self.explanation.allows(Method::Blocking, rules)
            | self.explanation.allows(Method::Bounded, rules)
    }

    /// Whether a plain search under these `rules` is the bounded one, which has two tables.
    #[inline(always)]
    pub(super) const fn is_bounded(&self, rules: RuleSet) -> bool {
        !self.explanation.allows(Method::Blocking, rules)
    }

    /// The letters, the board and any tables. The macros of `ratmaze.h` have these sums too.
    pub(crate) const fn plain_bytes(&self, cells: usize) -> usize {
        2 * cells
            + if self.is_bounded(self.rules.in_use) {
                2 * Table::size(cells)
            } else {
                0
            }
    }

    pub(super) const fn puzzle_bytes(&self, cells: usize) -> usize {
        Puzzle::size(cells, self.rules.via.len()).saturating_add(Cover::size(cells))
    }
}
