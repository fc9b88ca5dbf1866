//! A maze as plain values, for a language that cannot keep a Rust value between calls.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::maze::{Clues, Maze};
use crate::notes::Origin;
use crate::storage::Storage;
use crate::{Cell, Error, Layout, MAX_SIDE, Move, Passage, Via, WallBits};

type Pair = (usize, usize);

/// What the [notes](Maze::notes) need to know of how a maze came about. The flags say whether the user can name its open cells, whether its
/// walls are beyond doubt, whether the user placed its start, and whether the user placed its goals. The cells are the
/// first and the last gap in a drawing's outer wall.
pub type PlainOrigin = ([bool; 4], Option<[Pair; 2]>);

/// The row, the column and any moves of each [clue](Maze::clues); and whether the path may start, and end, anywhere.
pub type PlainClues = (Vec<(usize, usize, Option<usize>)>, bool, bool);

/// All of a maze but its bytes, which are its cells, their wall bits or their costs, row by row. Nothing in it is checked before [`Parts::to_maze`].
///
/// ```
/// use ratmaze::owned::Maze;
///
/// let maze: Maze = "S.\n#G".parse()?;
/// let (bytes, parts) = maze.to_parts();
/// assert_eq!(parts.to_maze(&bytes).as_ref(), Ok(&maze));
/// # Ok::<(), ratmaze::text::TextError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Parts {
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub columns: usize,
    /// The bits that mean a wall down, left, right and up. All are 0 if the walls are cells. A bit that
    /// all four have blocks a cell.
    pub wall_bits: [u8; 4],
    /// The bytes of a cell's cost: 1, or 2 with the low byte first. 0 if the cells have no costs.
    pub cost_bytes: u8,
    /// A row and a column.
    pub start: Pair,
    /// `None` if the maze [lacks a goal](Maze::lacks_goal).
    pub goals: Option<Vec<Pair>>,
    /// Whether only moves down and right are allowed.
    pub down_right: bool,
    /// The row, the column and the letter of each of the [slopes](Maze::slopes).
    pub slopes: Vec<(usize, usize, char)>,
    /// `None` unless it is a Zip or a Numbrix.
    pub clues: Option<PlainClues>,
    /// How the maze came about.
    pub origin: PlainOrigin,
}

impl Parts {
    /// Puts the maze together.
    ///
    /// # Errors
    ///
    /// [`Error::BadCell`] or any error of a [borrowed maze](crate::Maze), with a sentence for the user.
    pub fn to_maze(&self, bytes: &[u8]) -> Result<Maze, (Error, String)> {
        let Self { rows, columns, .. } = *self;
        let words = |error| match error {
            Error::BadSize => format!(
                "a maze has 1 to {MAX_SIDE} rows and columns, and this one is {rows}x{columns}"
            ),
            Error::StartOutside | Error::GoalOutside => format!(
                "{error}, whose cells run from 0,0 to {},{}",
                rows - 1,
                columns - 1
            ),
            Error::BadCell => format!(
                "{error}; name the open numbers with `open`, or if they are costs, add `costs`"
            ),
            _ => error.to_string(),
        };
        self.checked(bytes).map_err(|error| (error, words(error)))
    }

    fn checked(&self, bytes: &[u8]) -> Result<Maze, Error> {
        let layout = Layout::by_rows(self.rows, self.columns);
        let blocked = self.wall_bits.iter().fold(u8::MAX, |all, side| all & side);
        let native = &swapped_if_big_endian(bytes, self.cost_bytes);
        let mut borrowed = match self.wall_bits.map(|side| side & !blocked) {
            _ if self.cost_bytes != 0 => {
                crate::Maze::from_cost_bytes(native, layout, self.cost_bytes > 1)
            }
            [0, 0, 0, 0] => crate::Maze::from_cells(bytes, layout),
            [down, left, right, up] => crate::Maze::from_walls(
                bytes,
                layout,
                WallBits {
                    down,
                    left,
                    right,
                    up,
                },
            ),
        };
        if blocked != 0 {
            borrowed = borrowed?.with_blocked_bits(blocked);
        }
        let mut maze = Maze::try_from(borrowed?)?
            .with_start(self.start)?
            .with_down_right(self.down_right);
        match &self.goals {
            Some(goals) => maze = maze.with_goals(goals.iter().copied())?,
            None => maze.goals = None,
        }
        for &(row, column, letter) in &self.slopes {
            let way = u8::try_from(letter).ok().and_then(Move::from_letter);
            maze.slopes.push(Passage::new(
                Cell::new(row, column),
                way.ok_or(Error::OneWayOutside)?,
            ));
        }
        let to_via = |&(row, column, moves): &(usize, usize, Option<usize>)| {
            let via = Via::new(Cell::new(row, column));
            moves.map_or(via, |moves| via.after_moves(moves))
        };
        maze.clues = self
            .clues
            .as_ref()
            .map(|&(ref clues, starts_anywhere, ends_anywhere)| Clues {
                via: clues.iter().map(to_via).collect(),
                starts_anywhere,
                ends_anywhere,
            });
        let ([can_name_open, has_legend, has_start, has_goal], gaps) = self.origin;
        let gaps = gaps.map(|gaps| gaps.map(Cell::from));
        maze.origin = Origin {
            can_name_open,
            has_legend,
            has_start,
            has_goal,
            gaps,
            ..Origin::default()
        };
        Ok(maze)
    }
}

impl Maze {
    /// Takes the maze apart: its bytes, and the rest.
    pub fn to_parts(&self) -> (Cow<'_, [u8]>, Parts) {
        let Maze { walls, origin, .. } = *self;
        let parts = Parts {
            rows: self.rows(),
            columns: self.columns(),
            wall_bits: [walls.down, walls.left, walls.right, walls.up],
            cost_bytes: match self.storage {
                Storage::COSTS_16 => 2,
                storage => storage.has(Storage::COSTS).into(),
            },
            start: self.start().into(),
            goals: self
                .goals
                .as_ref()
                .map(|goals| goals.iter().map(|&goal| goal.into()).collect()),
            down_right: self.down_right,
            slopes: self.slopes.iter().map(|&slope| slope.into()).collect(),
            clues: self.clues.as_ref().map(|clues| {
                let via = clues
                    .via
                    .iter()
                    .map(|via| (via.cell.row, via.cell.column, via.moves()));
                (via.collect(), clues.starts_anywhere, clues.ends_anywhere)
            }),
            origin: (
                [
                    origin.can_name_open,
                    origin.has_legend,
                    origin.has_start,
                    origin.has_goal,
                ],
                origin.gaps.map(|gaps| gaps.map(Pair::from)),
            ),
        };
        (swapped_if_big_endian(&self.bytes, parts.cost_bytes), parts)
    }
}

/// Converts costs between the target's byte order and that of [`Parts`].
fn swapped_if_big_endian(bytes: &[u8], cost_bytes: u8) -> Cow<'_, [u8]> {
    match cfg!(target_endian = "big") && cost_bytes > 1 {
        true => bytes
            .as_chunks()
            .0
            .iter()
            .flat_map(|&[one, other]| [other, one])
            .collect(),
        false => bytes.into(),
    }
}
