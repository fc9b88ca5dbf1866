//! Signs that a text, though it holds a maze, may have been meant as another.

use core::fmt;

use arrayvec::ArrayVec;

use super::legend::{Legend, Symbol};
use super::numbers::number;
use super::options::Choice;
use crate::Cell;

/// Why the maze that was read may not be the one that was meant. It displays as a plain sentence.
///
/// ```
/// use ratmaze::text::{Doubt, Options, Text};
///
/// let text = Text::parse_with("S.#\n#.F", Options::new().open("."))?;
/// assert!(text.doubts().eq([Doubt::LikelyGoal('F')]));
/// # Ok::<(), ratmaze::text::TextError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Doubt {
    /// No start is marked, and this character, which stands once, was taken for a wall.
    LikelyStart(char),
    /// The same for a goal.
    LikelyGoal(char),
    /// The columns come in equal pairs, as when each cell is drawn two characters wide.
    DoubleWidth,
    /// The grid has no floor, unless the spaces or empty fields that were passed over are.
    NoFloor,
    /// A first or last row, or a spreadsheet's first or last column, is empty and was taken for floor.
    EmptyEdge,
}

impl Doubt {
    /// The option that would read the text the other way.
    pub const fn choice(self) -> Option<Choice> {
        match self {
            Self::LikelyStart(mark) => Some(Choice::START.with(mark)),
            Self::LikelyGoal(mark) => Some(Choice::GOALS.with(mark)),
            Self::NoFloor => Some(Choice::OPEN.with(' ')),
            Self::DoubleWidth | Self::EmptyEdge => None,
        }
    }

    /// Without the character.
    pub(crate) const fn message(self) -> &'static str {
        match self {
            Self::LikelyStart(_) => {
                "a character that stands once was taken for a wall; if it is the start, name it"
            }
            Self::LikelyGoal(_) => {
                "a character that stands once was taken for a wall; if it is the goal, name it"
            }
            Self::DoubleWidth => {
                "the columns come in equal pairs; if each cell is drawn two characters wide, this is a wider maze \
                 with more paths, so remove every second column"
            }
            Self::NoFloor => {
                "the grid has no floor; if its spaces or empty cells are floor, name a space as open"
            }
            Self::EmptyEdge => {
                "an empty row or column at the edge was taken for floor; if it is only a margin, remove it"
            }
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

/// More kinds of wall than this are a landscape, in which a rare one tells nothing.
const KINDS_OF_WALL: usize = 6;
/// The characters that other programs often use for a start, and for a goal.
pub(super) const STARTS: [char; 3] = ['P', 'p', '2'];
pub(super) const GOALS: [char; 4] = ['F', 'f', '3', '.'];

/// What the cells of a grid show, as they come.
#[derive(Default)]
pub(super) struct Signs {
    /// Each character that is a wall, and whether it stands more than once.
    kinds: ArrayVec<(char, bool), KINDS_OF_WALL>,
    is_landscape: bool,
    walls: usize,
    was_wall: bool,
    has_unequal_pair: bool,
    /// The least and the greatest row and column of the cells that are not empty.
    written: Option<[Cell; 2]>,
}

impl Signs {
    /// The cell is written where `at` begins.
    pub(super) fn see(&mut self, cell: Cell, meaning: Symbol, at: &str) {
        let (is_wall, symbol) = (meaning == Symbol::Wall, at.chars().next().unwrap_or(' '));
        self.has_unequal_pair |= cell.column % 2 == 1 && is_wall != self.was_wall;
        self.walls += usize::from(is_wall);
        self.was_wall = is_wall;
        if symbol != ' ' {
            let [least, most] = self.written.get_or_insert([cell; 2]);
            least.column = least.column.min(cell.column);
            *most = Cell::new(cell.row, most.column.max(cell.column));
        }
        // A number of several digits cannot be named as a mark, so it counts as the usual wall.
        let symbol = if number(at) == Some(at) { '#' } else { symbol };
        if let Some(kind) = self
            .kinds
            .iter_mut()
            .find(|kind| is_wall && kind.0 == symbol)
        {
            kind.1 = true;
        } else if is_wall {
            self.is_landscape |= self.kinds.try_push((symbol, false)).is_err();
        }
    }

    /// The walls that may be the start and the goal, where those are not marked.
    pub(super) fn likely_marks(&self, needs_start: bool, needs_goal: bool) -> [Option<Doubt>; 2] {
        let has_common_wall = self.kinds.iter().any(|kind| kind.1);
        let rare = self
            .kinds
            .iter()
            .filter(|kind| !kind.1 && !self.is_landscape);
        let rare = rare.map(|kind| kind.0);
        let [start, goal] =
            [&STARTS[..], &GOALS].map(|usual| rare.clone().find(|mark| usual.contains(mark)));
        let is_odd =
            |mark: &char| !Legend::USUAL.has(*mark) && ![start, goal].contains(&Some(*mark));
        let mut others = rare.filter(|mark| has_common_wall && is_odd(mark));
        let start = needs_start
            .then(|| start.or_else(|| others.next()))
            .flatten();
        let goal = needs_goal.then(|| goal.or_else(|| others.next())).flatten();
        [start.map(Doubt::LikelyStart), goal.map(Doubt::LikelyGoal)]
    }

    /// Whether the columns come in equal pairs. In a small grid or an open room that is likely to be chance, and
    /// does not count.
    pub(super) fn is_double_width(&self, rows: usize, columns: usize) -> bool {
        let (cells, is_large) = (rows * columns, rows >= 3 && columns >= 6);
        is_large
            && columns.is_multiple_of(2)
            && !self.has_unequal_pair
            && (cells.div_ceil(4)..cells).contains(&self.walls)
    }

    pub(super) fn has_empty_edge(&self, rows: usize, columns: usize) -> bool {
        self.written != Some([Cell::new(0, 0), Cell::new(rows - 1, columns - 1)])
    }
}
