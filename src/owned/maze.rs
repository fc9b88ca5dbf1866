//! A maze that owns its cells and goals.

use alloc::vec;
use alloc::vec::Vec;
use core::str::FromStr;

use crate::maze::check_size;
use crate::notes::Origin;
use crate::storage::Storage;
use crate::text::{Text, TextError};
use crate::{Cell, Error, Layout, Passage, Rule, Rules, Via, WallBits};

/// A maze with its start and goals. It runs from top left to bottom right unless told otherwise.
///
/// Make one from rows, by parsing [text](crate::text), or from a [borrowed maze](crate::Maze).
///
/// ```
/// use ratmaze::{Layout, WallBits, owned::Maze};
///
/// let maze = Maze::new([[1, 1, 1], [1, 0, 1]])?.with_start((1, 0))?.with_goals([(1, 2)])?;
/// assert_eq!(maze, "...\nS#G".parse()?);
///
/// let walls = ratmaze::Maze::from_walls(&[2, 0, 0, 0], Layout::by_rows(2, 2), WallBits::NESW)?;
/// assert!(Maze::try_from(walls)?.paths().eq(["DR"]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Maze {
    /// Row by row. Unless they are wall bits or costs, each is 0 or 1.
    pub(super) bytes: Vec<u8>,
    /// Plain, or the narrowest that holds the costs.
    pub(super) storage: Storage,
    layout: Layout,
    pub(super) walls: WallBits,
    start: Cell,
    /// `None` if it is a drawing that marks no goal, and the caller has not said what that means.
    pub(super) goals: Option<Vec<Cell>>,
    pub(super) down_right: bool,
    /// The one-way passages of a text's arrows.
    pub(super) slopes: Vec<Passage>,
    pub(super) clues: Option<Clues>,
    pub(super) origin: Origin,
}

/// The rules of a Zip or a Numbrix, whose path also visits every cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Clues {
    pub(super) via: Vec<Via>,
    pub(super) starts_anywhere: bool,
    pub(super) ends_anywhere: bool,
}

/// How a maze came about makes no difference.
impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        (self.layout, self.walls, self.storage) == (other.layout, other.walls, other.storage)
            && (self.start, self.down_right) == (other.start, other.down_right)
            && (&self.bytes, &self.goals, &self.slopes, &self.clues)
                == (&other.bytes, &other.goals, &other.slopes, &other.clues)
    }
}

impl Maze {
    /// Reads rows of 1 (open) and 0 (wall), such as a `Vec<Vec<u8>>` or a nested array.
    ///
    /// # Errors
    ///
    /// [`Error::RaggedRows`], [`Error::BadSize`] or [`Error::BadCell`].
    pub fn new(rows: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<Self, Error> {
        let (cells, layout) = flattened(rows)?;
        crate::Maze::from_cells(&cells, layout)?.try_into()
    }

    /// Reads rows of [costs](crate::Maze::from_costs), in which 0 is a wall.
    ///
    /// ```
    /// let maze = ratmaze::owned::Maze::from_costs([[1, 900], [2, 3]])?;
    /// assert_eq!(maze.distances()?, [[Some(5), Some(3)], [Some(3), Some(0)]]);
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::RaggedRows`] or [`Error::BadSize`].
    pub fn from_costs(rows: impl IntoIterator<Item = impl AsRef<[u16]>>) -> Result<Self, Error> {
        let (costs, layout) = flattened(rows)?;
        crate::Maze::from_wide_costs(&costs, layout)?.try_into()
    }

    /// Starts the paths at `start`.
    ///
    /// # Errors
    ///
    /// [`Error::StartOutside`].
    pub fn with_start(mut self, start: impl Into<Cell>) -> Result<Self, Error> {
        self.start = self.borrowed().with_start(start.into())?.start();
        self.origin.has_start = true;
        if let Some(clues) = &mut self.clues {
            clues.starts_anywhere = false;
        }
        Ok(self)
    }

    /// Ends each path on the first of `goals` that it reaches. With an empty list there is no path.
    ///
    /// # Errors
    ///
    /// [`Error::GoalOutside`].
    pub fn with_goals(
        mut self,
        goals: impl IntoIterator<Item = impl Into<Cell>>,
    ) -> Result<Self, Error> {
        let goals = Vec::from_iter(goals.into_iter().map(Into::into));
        self.borrowed().with_goals(&goals)?;
        self.goals = Some(goals);
        self.origin.has_goal = true;
        if let Some(clues) = &mut self.clues {
            clues.ends_anywhere = false;
        }
        Ok(self)
    }

    /// Whether to allow only moves down and right.
    #[must_use]
    pub fn with_down_right(mut self, only: bool) -> Self {
        self.down_right = only;
        self
    }

    /// The number of rows.
    pub const fn rows(&self) -> usize {
        self.layout.rows
    }

    /// The number of columns.
    pub const fn columns(&self) -> usize {
        self.layout.columns
    }

    pub(super) const fn cell_count(&self) -> usize {
        self.rows() * self.columns()
    }

    /// As [`crate::Maze::cost_of`].
    pub fn cost_of(&self, path: impl AsRef<[u8]>) -> Result<u64, Error> {
        self.borrowed().cost_of(path)
    }

    /// Where the paths start.
    pub const fn start(&self) -> Cell {
        self.start
    }

    /// Where the paths may end.
    pub fn goals(&self) -> &[Cell] {
        self.goals.as_deref().unwrap_or_default()
    }

    /// The one-way passages that the [arrows](crate::text::Options::arrows) of its text make. Every question keeps them.
    pub fn slopes(&self) -> &[Passage] {
        &self.slopes
    }

    /// Whether it is a drawing that marks no goal, and has not been given any.
    pub const fn lacks_goal(&self) -> bool {
        self.goals.is_none()
    }

    pub(super) fn check_goal(&self, rules: &Rules<'_>) -> Result<(), Error> {
        if self.lacks_goal() && rules.need_a_goal() {
            Err(Error::NoGoal)
        } else {
            Ok(())
        }
    }

    /// The cells that the numbers of its [Zip](crate::text::Options::zip) or Numbrix name, in order. Every question about
    /// paths keeps them.
    pub fn clues(&self) -> &[Via] {
        self.clues.as_ref().map_or(&[], |clues| &clues.via)
    }

    /// Calls `ask` with the `rules` and with those of its own text. Its slopes come after the other one-way passages, and
    /// its clues before the other via cells.
    pub(super) fn with_own_rules<T>(
        &self,
        rules: Rules<'_>,
        ask: impl FnOnce(Rules<'_>) -> T,
    ) -> T {
        let (one_way, via) = (
            [rules.one_way, &self.slopes].concat(),
            [self.clues(), rules.via].concat(),
        );
        let mut all = rules.one_way(&one_way).via(&via);
        if let Some(clues) = &self.clues {
            all = all
                .every_cell(true)
                .start_anywhere(clues.starts_anywhere || rules.has(Rule::StartAnywhere))
                .end_anywhere(clues.ends_anywhere || rules.has(Rule::EndAnywhere));
        }
        ask(all)
    }

    /// The maze as the rest of the library takes it, and for a look at its walls. Its [slopes](Self::slopes) and
    /// [clues](Self::clues) are not part of that: give them as [rules](Rules).
    ///
    /// ```
    /// let maze = ratmaze::owned::Maze::new([[1, 0]])?;
    /// assert!(!maze.borrowed().is_open((0, 1).into()));
    /// # Ok::<(), ratmaze::Error>(())
    /// ```
    pub fn borrowed(&self) -> crate::Maze<'_> {
        crate::Maze {
            bytes: &self.bytes,
            goals: self.goals(),
            has_default_goal: false,
            goal_bits: 0,
            layout: self.layout,
            walls: self.walls,
            start: self.start,
            down_right: self.down_right,
            storage: self.storage,
        }
    }
}

fn flattened<T: Copy>(
    rows: impl IntoIterator<Item = impl AsRef<[T]>>,
) -> Result<(Vec<T>, Layout), Error> {
    let (mut cells, mut layout) = (Vec::new(), Layout::by_rows(0, 0));
    for row in rows {
        let row = row.as_ref();
        if layout.rows > 0 && row.len() != layout.columns {
            return Err(Error::RaggedRows);
        }
        check_size(layout.rows + 1, row.len())?;
        layout = Layout::by_rows(layout.rows + 1, row.len());
        cells.extend_from_slice(row);
    }
    Ok((cells, layout))
}

/// Fails with [`Error::BadCell`].
impl TryFrom<crate::Maze<'_>> for Maze {
    type Error = Error;

    fn try_from(maze: crate::Maze<'_>) -> Result<Self, Error> {
        let (rows, columns) = (maze.rows(), maze.columns());
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |at| Cell::new(row, at)));
        let costs = cells.clone().map(|cell| maze.cost(cell).unwrap_or(0));
        let is_row_by_row = maze.layout == Layout::by_rows(rows, columns);
        let (bytes, walls, storage) = match maze.storage {
            _ if maze.is_read_by_bits() && !maze.has_wall_bits() => (
                costs.map(|open| open as u8).collect(),
                WallBits::NONE,
                Storage::PLAIN,
            ),
            Storage::PLAIN | Storage::COSTS_8 if is_row_by_row => (
                maze.bytes[..rows * columns].to_vec(),
                maze.walls,
                maze.storage,
            ),
            _ if !maze.has_costs() => (
                cells.map(|cell| maze.byte(cell)).collect(),
                maze.walls,
                Storage::PLAIN,
            ),
            _ if costs.clone().all(|cost| cost <= u8::MAX.into()) => (
                costs.map(|cost| cost as u8).collect(),
                maze.walls,
                Storage::COSTS_8,
            ),
            _ => (
                costs.flat_map(u16::to_ne_bytes).collect(),
                maze.walls,
                Storage::COSTS_16,
            ),
        };
        if !maze.is_read_by_bits()
            && !maze.has_costs()
            && bytes.iter().fold(0, |all, byte| all | byte) > 1
        {
            return Err(Error::BadCell);
        }
        Ok(Self {
            bytes,
            storage,
            layout: Layout::by_rows(rows, columns),
            walls,
            start: maze.start,
            goals: Some(maze.goals().collect()),
            down_right: maze.down_right,
            slopes: Vec::new(),
            clues: None,
            origin: Origin::default(),
        })
    }
}

/// The maze has the text's start, goals, arrows and clues. If it is a drawing that marks no goal, a question that needs
/// one fails with [`Error::NoGoal`] until it [has some](Maze::with_goals).
impl From<Text<'_>> for Maze {
    fn from(text: Text<'_>) -> Self {
        let mut cells = vec![0; text.byte_count()];
        let mut goals = vec![Cell::default(); text.goal_count()];
        let maze = text
            .to_maze(&mut cells, &mut goals)
            .and_then(Self::try_from);
        let maze = maze.expect("a text that has been parsed holds a maze");
        let mut slopes = Vec::new();
        if text.options().arrows {
            text.for_each_one_way(|passage| slopes.push(passage));
        }
        let room = &mut vec![Via::new(Cell::default()); text.clue_count()];
        let rules = text.rules(room).expect("there is room for the clues");
        let clues = text.options().has_clues().then(|| Clues {
            via: rules.via.to_vec(),
            starts_anywhere: rules.has(Rule::StartAnywhere),
            ends_anywhere: rules.has(Rule::EndAnywhere),
        });
        let goals = maze.goals.filter(|goals| !goals.is_empty());
        Self {
            goals,
            slopes,
            clues,
            origin: Origin::from(&text),
            ..maze
        }
    }
}

impl FromStr for Maze {
    type Err = TextError;

    fn from_str(text: &str) -> Result<Self, TextError> {
        Text::parse(text).map(Self::from)
    }
}
