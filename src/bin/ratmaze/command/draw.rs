//! A maze with a path on it, as text or SVG. The Python package includes this file too.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};

use ratmaze::{Cell, Maze, Move};

pub struct Picture<'a> {
    maze: Maze<'a>,
    goals: HashSet<Cell>,
    /// The path's cells in order, and the move that leaves each.
    pub trail: Vec<Cell>,
    moves: HashMap<Cell, Move>,
}

impl<'a> Picture<'a> {
    /// `path` may stop short of a goal, but must otherwise keep the rules.
    pub fn new(maze: Maze<'a>, has_goals: bool, path: &str) -> Result<Self, String> {
        let goals: HashSet<_> = maze.goals().filter(|_| has_goals).collect();
        let (mut trail, mut moves) = (vec![maze.start()], HashMap::new());
        for (index, letter) in path.trim().chars().enumerate() {
            let wrong = |why| format!("move {} of the path, {letter:?}, {why}", index + 1);
            let head = trail[index];
            let direction = u8::try_from(letter)
                .ok()
                .and_then(Move::from_letter)
                .ok_or_else(|| wrong("is not D, L, R or U"))?;
            let next = maze
                .step(head, direction)
                .ok_or_else(|| wrong("is blocked"))?;
            if goals.contains(&head) {
                return Err(wrong("goes on past a goal"));
            }
            if moves.contains_key(&next) {
                return Err(wrong("repeats a cell"));
            }
            moves.insert(head, direction);
            trail.push(next);
        }
        Ok(Self {
            maze: maze.with_down_right(false),
            goals,
            trail,
            moves,
        })
    }

    fn mark(&self, cell: Cell) -> Option<char> {
        if !self.maze.is_open(cell) {
            None
        } else if cell == self.maze.start() {
            Some('S')
        } else {
            self.goals.contains(&cell).then_some('G')
        }
    }

    fn symbol(&self, cell: Cell) -> Option<char> {
        let arrow = |direction: &Move| match direction {
            Move::Down => 'v',
            Move::Left => '<',
            Move::Right => '>',
            Move::Up => '^',
        };
        self.mark(cell).or(self.moves.get(&cell).map(arrow))
    }

    fn row(&self, row: usize) -> impl Iterator<Item = Cell> {
        (0..self.maze.columns()).map(move |column| Cell::new(row, column))
    }

    fn walled(&self, cell: Cell, side: Move) -> bool {
        self.maze.step(cell, side).is_none()
    }

    /// Without a path this is a text that the command reads.
    pub fn text(&self, out: &mut impl Write) -> io::Result<()> {
        if !self.maze.has_wall_bits() {
            let symbol = |cell| {
                self.symbol(cell)
                    .unwrap_or(if self.maze.is_open(cell) { '.' } else { '#' })
            };
            return (0..self.maze.rows()).try_for_each(|row| {
                writeln!(out, "{}", String::from_iter(self.row(row).map(symbol)))
            });
        }
        for row in 0..self.maze.rows() {
            for cell in self.row(row) {
                write!(
                    out,
                    "o{}",
                    if self.walled(cell, Move::Up) {
                        "---"
                    } else {
                        "   "
                    }
                )?;
            }
            writeln!(out, "o")?;
            for cell in self.row(row) {
                let wall = if self.walled(cell, Move::Left) {
                    '|'
                } else {
                    ' '
                };
                write!(out, "{wall} {} ", self.symbol(cell).unwrap_or(' '))?;
            }
            writeln!(out, "|")?;
        }
        writeln!(out, "{}o", "o---".repeat(self.maze.columns()))
    }

    pub fn svg(&self, out: &mut impl Write) -> io::Result<()> {
        const SIDE: usize = 24;
        let (width, height) = (SIDE * self.maze.columns(), SIDE * self.maze.rows());
        let centre = |cell: Cell| (SIDE * cell.column + SIDE / 2, SIDE * cell.row + SIDE / 2);
        let cells = || (0..self.maze.rows()).flat_map(|row| self.row(row));

        let (wide, high) = (width + 4, height + 4);
        writeln!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{wide}" height="{high}" viewBox="-2 -2 {wide} {high}">"#
        )?;
        writeln!(
            out,
            r##"<rect width="{width}" height="{height}" fill="#fff" stroke="#333" stroke-width="3"/>"##
        )?;
        write!(
            out,
            r##"<path fill="#333" stroke="#333" stroke-width="2" stroke-linecap="square" d=""##
        )?;
        for cell in cells() {
            let (x, y) = (SIDE * cell.column, SIDE * cell.row);
            if !self.maze.is_open(cell) {
                write!(out, "M{x} {y}h{SIDE}v{SIDE}h-{SIDE}z")?;
            }
            for (side, line) in [(Move::Up, 'h'), (Move::Left, 'v')] {
                if self.maze.has_wall_bits() && self.walled(cell, side) {
                    write!(out, "M{x} {y}{line}{SIDE}")?;
                }
            }
        }
        writeln!(out, r#""/>"#)?;
        write!(
            out,
            r##"<polyline fill="none" stroke="#d9480f" stroke-width="5" stroke-linejoin="round" stroke-linecap="round" points=""##
        )?;
        self.trail
            .iter()
            .map(|&cell| centre(cell))
            .try_for_each(|(x, y)| write!(out, "{x},{y} "))?;
        writeln!(out, r#""/>"#)?;
        for (mark, (x, y)) in cells().filter_map(|cell| Some((self.mark(cell)?, centre(cell)))) {
            writeln!(out, r##"<circle cx="{x}" cy="{y}" r="9" fill="#1864ab"/>"##)?;
            writeln!(
                out,
                r##"<text x="{x}" y="{y}" dy="4" fill="#fff" font-family="sans-serif" font-size="12" text-anchor="middle">{mark}</text>"##
            )?;
        }
        writeln!(out, "</svg>")
    }
}
