//! A maze with a path on it, as text or SVG.
//!
//! ```
//! use ratmaze::{Maze, picture::Picture};
//!
//! let (maze, workspace) = (Maze::from_grid(&[[1, 1, 0], [0, 1, 1]])?, &mut [0; 6]);
//! let picture = Picture::new(&maze, workspace)?.with_path("RDR")?;
//! assert_eq!(picture.to_string(), "Sv#\n#>G\n");
//! assert!(picture.svg().to_string().starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![forbid(unsafe_code)]

use core::{fmt, iter};

use crate::workspace::take;
use crate::{Cell, Error, Maze, Move};

/// By `Move`.
const ARROWS: [u8; 4] = *b"v<>^";
const GOAL: u8 = b'G';

/// It displays as text. With no path on it, that is a maze that [`text`](crate::text) reads.
#[derive(Debug)]
pub struct Picture<'a> {
    maze: Maze<'a>,
    /// For each cell: `GOAL`, the arrow of the move that leaves it, or 0.
    symbols: &'a mut [u8],
}

/// The move at which a path goes wrong. It displays which that is, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadMove {
    number: usize,
    letter: char,
    why: &'static str,
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, letter) = (self.number, self.letter);
        write!(f, "move {number} of the path, {letter:?}, {}", self.why)
    }
}

impl core::error::Error for BadMove {}

impl<'a> Picture<'a> {
    /// A maze, its start and its goals. Fails with [`Error::WorkspaceTooSmall`] unless the workspace
    /// has a byte for each cell.
    pub fn new(maze: &Maze<'a>, mut workspace: &'a mut [u8]) -> Result<Self, Error> {
        let symbols = take(&mut workspace, maze.rows() * maze.columns())?;
        symbols.fill(0);
        for goal in maze.goals() {
            symbols[goal.row * maze.columns() + goal.column] = GOAL;
        }
        let maze = *maze;
        Ok(Self { maze, symbols })
    }

    /// Leaves the goals out, so that a path may go on through them.
    #[must_use]
    pub fn without_goals(self) -> Self {
        let goals = self.symbols.iter_mut().filter(|symbol| **symbol == GOAL);
        goals.for_each(|goal| *goal = 0);
        self
    }

    /// Adds the moves of a `path` to those so far. It may stop short of a goal.
    pub fn with_path(self, path: &str) -> Result<Self, BadMove> {
        let mut head = self.path().last().unwrap_or(self.maze.start());
        for (number, letter) in (1..).zip(path.chars()) {
            let bad = |why| BadMove {
                number,
                letter,
                why,
            };
            let way = u8::try_from(letter).ok().and_then(Move::from_letter);
            let way = way.ok_or(bad("is not D, L, R or U"))?;
            let next = self.maze.step(head, way).ok_or(bad("is blocked"))?;
            if self.symbols[self.at(head)] == GOAL {
                return Err(bad("goes on past a goal"));
            } else if ARROWS.contains(&self.symbols[self.at(next)]) {
                return Err(bad("repeats a cell"));
            }
            self.symbols[self.at(head)] = ARROWS[way as usize];
            head = next;
        }
        Ok(self)
    }

    /// The cells of the path, from the start on.
    pub fn path(&self) -> impl Iterator<Item = Cell> {
        iter::successors(Some(self.maze.start()), |&cell| {
            let leaves = |way: &Move| ARROWS[*way as usize] == self.symbols[self.at(cell)];
            cell.after(Move::ALL.into_iter().find(leaves)?)
        })
    }

    /// The same as an SVG image.
    pub fn svg(&self) -> impl fmt::Display {
        Svg(self)
    }

    fn at(&self, cell: Cell) -> usize {
        cell.row * self.maze.columns() + cell.column
    }

    fn symbol(&self, cell: Cell) -> char {
        match self.symbols[self.at(cell)] {
            _ if !self.maze.is_open(cell) => '#',
            _ if cell == self.maze.start() => 'S',
            0 if self.maze.has_wall_bits() => ' ',
            0 => '.',
            symbol => symbol.into(),
        }
    }

    fn row(&self, row: usize) -> impl Iterator<Item = Cell> {
        (0..self.maze.columns()).map(move |column| Cell::new(row, column))
    }

    fn has_wall(&self, cell: Cell, side: Move) -> bool {
        self.maze.has_wall_bits() && self.maze.with_down_right(false).step(cell, side).is_none()
    }
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, has_wall_bits) = (self.maze.rows(), self.maze.has_wall_bits());
        for row in 0..rows {
            if !has_wall_bits {
                self.row(row)
                    .try_for_each(|cell| write!(f, "{}", self.symbol(cell)))?;
                writeln!(f)?;
                continue;
            }
            for cell in self.row(row) {
                let is_walled = self.has_wall(cell, Move::Up);
                f.write_str(if is_walled { "o---" } else { "o   " })?;
            }
            writeln!(f, "o")?;
            for cell in self.row(row) {
                let is_walled = self.has_wall(cell, Move::Left);
                let wall = if is_walled { '|' } else { ' ' };
                write!(f, "{wall} {} ", self.symbol(cell))?;
            }
            writeln!(f, "|")?;
        }
        if has_wall_bits {
            self.row(rows).try_for_each(|_| f.write_str("o---"))?;
            writeln!(f, "o")?;
        }
        Ok(())
    }
}

struct Svg<'p>(&'p Picture<'p>);

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SIDE: usize = 24;
        const WALLS: &str =
            r##"fill="#333" stroke="#333" stroke-width="2" stroke-linecap="square""##;
        const PATH: &str = r##"fill="none" stroke="#d9480f" stroke-width="5" stroke-linejoin="round" stroke-linecap="round""##;
        const FLOOR: &str = r##"fill="#fff" stroke="#333" stroke-width="3""##;
        const LETTER: &str =
            r##"dy="4" fill="#fff" font-family="sans-serif" font-size="12" text-anchor="middle""##;

        let (picture, maze) = (self.0, &self.0.maze);
        let (width, height) = (SIDE * maze.columns(), SIDE * maze.rows());
        let centre = |cell: Cell| (SIDE * cell.column + SIDE / 2, SIDE * cell.row + SIDE / 2);
        let cells = || (0..maze.rows()).flat_map(|row| picture.row(row));

        let (wide, high) = (width + 4, height + 4);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" "#)?;
        writeln!(
            f,
            r#"width="{wide}" height="{high}" viewBox="-2 -2 {wide} {high}">"#
        )?;
        writeln!(f, r#"<rect width="{width}" height="{height}" {FLOOR}/>"#)?;
        write!(f, r#"<path {WALLS} d=""#)?;
        for cell in cells() {
            let (x, y) = (SIDE * cell.column, SIDE * cell.row);
            if !maze.is_open(cell) {
                write!(f, "M{x} {y}h{SIDE}v{SIDE}h-{SIDE}z")?;
            }
            for (side, line) in [(Move::Up, 'h'), (Move::Left, 'v')] {
                if picture.has_wall(cell, side) {
                    write!(f, "M{x} {y}{line}{SIDE}")?;
                }
            }
        }
        write!(f, "\"/>\n<polyline {PATH} points=\"")?;
        for (x, y) in picture.path().map(centre) {
            write!(f, "{x},{y} ")?;
        }
        writeln!(f, r#""/>"#)?;
        for cell in cells() {
            if let (mark @ ('S' | 'G'), (x, y)) = (picture.symbol(cell), centre(cell)) {
                writeln!(f, r##"<circle cx="{x}" cy="{y}" r="9" fill="#1864ab"/>"##)?;
                writeln!(f, r#"<text x="{x}" y="{y}" {LETTER}>{mark}</text>"#)?;
            }
        }
        writeln!(f, "</svg>")
    }
}
