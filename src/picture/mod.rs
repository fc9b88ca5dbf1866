//! A maze with a path on it, as text or SVG; or with its heat map, as SVG.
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

mod heat;
mod svg;

use core::{fmt, iter};

use crate::count::Heat;
use crate::moves::{ARROWS, cells_along, moves_in, split_start};
use crate::workspace::take;
use crate::{Cell, Error, Maze, Move, Rule, Rules};
use heat::HeatSvg;
use svg::{Frame, has_wall};

const GOAL: u8 = b'G';

/// It displays as text. With no path on it, that is a maze that [`text`](crate::text) reads. Costs are
/// numbers there, each after any mark or arrow. In SVG they are shades.
#[derive(Debug)]
pub struct Picture<'a> {
    maze: Maze<'a>,
    /// For each cell: `GOAL`, the arrow of the move that leaves it, or 0.
    symbols: &'a mut [u8],
    moves: usize,
    /// The letters of a path that is drawn with diagonals. It may repeat a cell, so arrows do not hold it.
    smooth: Option<&'a [u8]>,
    passes_goals: bool,
    is_loop: bool,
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
        Ok(Self {
            maze: *maze,
            symbols,
            moves: 0,
            smooth: None,
            passes_goals: false,
            is_loop: false,
        })
    }

    /// Leaves the goals out, so that a path may go on through them.
    #[must_use]
    pub fn without_goals(self) -> Self {
        let goals = self.symbols.iter_mut().filter(|symbol| **symbol == GOAL);
        goals.for_each(|goal| *goal = 0);
        self
    }

    /// Lets a path go past goals, or back to its start, if the rules of ends do.
    #[must_use]
    pub fn with_rules(mut self, rules: Rules<'_>) -> Self {
        self.passes_goals = rules.in_use.has(Rule::PassGoals);
        self.is_loop = rules.in_use.has(Rule::Loop);
        if rules.need_a_goal() {
            self
        } else {
            self.without_goals()
        }
    }

    /// Adds the moves of a `path` to those so far. It may stop short of a goal. The first may begin with
    /// [its own start](crate::Rules::start_anywhere).
    pub fn with_path(self, path: &str) -> Result<Self, BadMove> {
        if self.smooth.is_some()
            && let Some(letter) = path.chars().next()
        {
            let why = "cannot be added to a path with diagonals";
            return Err(BadMove {
                number: 1,
                letter,
                why,
            });
        }
        self.with_moves(path)
    }

    /// Puts a [route with diagonals](crate::route::DiagonalRouter) in place of any path so far. It may
    /// cross a cell twice. In text, the cells of its diagonals are `/` and `\`.
    ///
    /// ```
    /// use ratmaze::{Maze, picture::Picture};
    ///
    /// let (maze, workspace) = (Maze::from_grid(&[[1; 4]; 3])?, &mut [0; 12]);
    /// let picture = Picture::new(&maze, workspace)?.with_diagonal_path("RDRDR")?;
    /// assert_eq!(picture.to_string(), "S\\..\n.\\\\.\n..\\G\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_diagonal_path(mut self, path: &'a str) -> Result<Self, BadMove> {
        let marks = self.symbols.iter_mut().filter(|symbol| **symbol != GOAL);
        marks.for_each(|mark| *mark = 0);
        self.moves = 0;
        self.smooth = Some(&[][..]);
        let mut picture = self.with_moves(path)?;
        let letters = split_start(path.as_bytes()).1;
        picture.smooth = Some(letters);
        for (index, cell) in cells_along(picture.maze.start(), letters).enumerate() {
            if let Some(slant) = slant(letters, index) {
                picture.symbols[picture.at(cell)] = slant;
            }
        }
        Ok(picture)
    }

    fn with_moves(mut self, mut path: &str) -> Result<Self, BadMove> {
        if let (Some(start), letters) = split_start(path.as_bytes())
            && self.moves == 0
        {
            let (letter, why) = (
                path.as_bytes()[0].into(),
                "begins a start that is not an open cell",
            );
            let maze = self
                .maze
                .with_start(start)
                .ok()
                .filter(|maze| maze.is_open(start));
            self.maze = maze.ok_or(BadMove {
                number: 1,
                letter,
                why,
            })?;
            path = &path[path.len() - letters.len()..];
        }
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
            let closes = self.is_loop && self.moves >= 3 && next == self.maze.start();
            let is_used =
                |cell| self.smooth.is_none() && ARROWS.contains(&self.symbols[self.at(cell)]);
            if self.symbols[self.at(head)] == GOAL && !self.passes_goals {
                return Err(bad("goes on past a goal"));
            } else if is_used(head) || is_used(next) && !closes {
                return Err(bad("repeats a cell"));
            }
            self.symbols[self.at(head)] = ARROWS[way as usize];
            head = next;
            self.moves += 1;
        }
        Ok(self)
    }

    /// The cells of the path, from the start on.
    pub fn path(&self) -> impl Iterator<Item = Cell> {
        let mut letters = self.smooth.map(moves_in);
        iter::successors(Some(self.maze.start()), move |&cell| {
            if let Some(letters) = &mut letters {
                return cell.after(letters.next()?);
            }
            let leaves = |way: &Move| ARROWS[*way as usize] == self.symbols[self.at(cell)];
            cell.after(Move::ALL.into_iter().find(leaves)?)
        })
        .take(self.moves + 1)
    }

    /// The same as an SVG image.
    pub fn svg(&self) -> impl fmt::Display {
        Svg(self)
    }

    /// The maze as an SVG image with a legend, and each cell shaded by its share of the paths. The cells'
    /// titles have the exact numbers.
    pub fn heat_svg<'h>(&'h self, heat: Heat<'h>) -> impl fmt::Display {
        let maze = &self.maze;
        HeatSvg { maze, heat }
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

    fn write_costs(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = |cost: u16| cost.ilog10() as usize + 1;
        let width = 1 + digits(Frame(&self.maze).cost_range()[1]);
        for row in 0..self.maze.rows() {
            for cell in self.row(row) {
                let (cost, symbol) = (self.maze.cost(cell), self.symbol(cell));
                let before = width - cost.map_or(0, digits) + usize::from(cell.column > 0);
                write!(f, "{:>before$}", if symbol == '.' { ' ' } else { symbol })?;
                cost.map_or(Ok(()), |cost| write!(f, "{cost}"))?;
            }
            // Without a separator, each digit would be a cell.
            writeln!(f, "{}", if self.maze.columns() == 1 { "," } else { "" })?;
        }
        Ok(())
    }

    fn row(&self, row: usize) -> impl Iterator<Item = Cell> {
        (0..self.maze.columns()).map(move |column| Cell::new(row, column))
    }
}

/// `/` or `\`, if the cell of a path with this index and one beside it turn to different sides.
fn slant(letters: &[u8], index: usize) -> Option<u8> {
    let before = |moves: usize| letters.get(index.checked_sub(moves)?);
    let (entry, exit) = (before(1)?, letters.get(index)?);
    let is_diagonal =
        entry != exit && (before(2) == Some(exit) || letters.get(index + 1) == Some(entry));
    let is_falling = b"DR".contains(entry) == b"DR".contains(exit);
    is_diagonal.then_some(if is_falling { b'\\' } else { b'/' })
}

impl fmt::Display for Picture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, has_wall_bits) = (self.maze.rows(), self.maze.has_wall_bits());
        if self.maze.has_costs() {
            return self.write_costs(f);
        }
        for row in 0..rows {
            if !has_wall_bits {
                self.row(row)
                    .try_for_each(|cell| write!(f, "{}", self.symbol(cell)))?;
                writeln!(f)?;
                continue;
            }
            for cell in self.row(row) {
                let is_walled = has_wall(&self.maze, cell, Move::Up);
                f.write_str(if is_walled { "o---" } else { "o   " })?;
            }
            writeln!(f, "o")?;
            for cell in self.row(row) {
                let is_walled = has_wall(&self.maze, cell, Move::Left);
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
        Frame(&self.0.maze).with_path(f, self.0.path(), self.0.smooth.is_some(), |cell| {
            self.0.symbol(cell)
        })
    }
}
