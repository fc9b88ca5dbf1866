//! A maze as SVG: what every picture of one has, and its path and marks.

use core::fmt;

use crate::{Cell, Maze, Move};

/// Of a cell.
pub(super) const SIDE: usize = 24;

pub(super) fn has_wall(maze: &Maze<'_>, cell: Cell, side: Move) -> bool {
    maze.has_wall_bits() && maze.with_down_right(false).step(cell, side).is_none()
}

pub(super) struct Frame<'p>(pub(super) &'p Maze<'p>);

impl Frame<'_> {
    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.0.columns();
        (0..self.0.rows())
            .flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
    }

    /// Begins the image with the floor, and leaves room of some height and width `below` that.
    pub(super) fn open(&self, f: &mut fmt::Formatter<'_>, below: (usize, usize)) -> fmt::Result {
        const FLOOR: &str = r##"fill="#fff" stroke="#333" stroke-width="3""##;
        let (width, height) = (SIDE * self.0.columns(), SIDE * self.0.rows());
        let (wide, high) = (width.max(below.1) + 4, height + below.0 + 4);
        write!(f, r#"<svg xmlns="http://www.w3.org/2000/svg" "#)?;
        writeln!(
            f,
            r#"width="{wide}" height="{high}" viewBox="-2 -2 {wide} {high}">"#
        )?;
        writeln!(f, r#"<rect width="{width}" height="{height}" {FLOOR}/>"#)
    }

    /// The least and the highest cost of a cell.
    pub(super) fn cost_range(&self) -> [u16; 2] {
        let costs = || self.cells().filter_map(|cell| self.0.cost(cell));
        [costs().min(), costs().max()].map(|cost| cost.unwrap_or(1))
    }

    /// Shades the floor, from white for the cheapest cells to brown for the dearest. Cells of one shade share an element.
    fn costs(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHADES: u32 = 8;
        let [least, most] = self.cost_range().map(u32::from);
        for shade in (1..=SHADES).filter(|_| least < most) {
            write!(
                f,
                r##"<path fill="#9c6b30" fill-opacity="{}%" d=""##,
                10 * shade
            )?;
            let has_shade =
                |cost: u16| ((u32::from(cost) - least) * SHADES).div_ceil(most - least) == shade;
            for cell in self
                .cells()
                .filter(|&cell| self.0.cost(cell).is_some_and(has_shade))
            {
                write!(
                    f,
                    "M{} {}h{SIDE}v{SIDE}h-{SIDE}z",
                    SIDE * cell.column,
                    SIDE * cell.row
                )?;
            }
            writeln!(f, r#""/>"#)?;
        }
        Ok(())
    }

    pub(super) fn walls(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const WALLS: &str =
            r##"fill="#333" stroke="#333" stroke-width="2" stroke-linecap="square""##;
        write!(f, r#"<path {WALLS} d=""#)?;
        for cell in self.cells() {
            let (x, y) = (SIDE * cell.column, SIDE * cell.row);
            if !self.0.is_open(cell) {
                write!(f, "M{x} {y}h{SIDE}v{SIDE}h-{SIDE}z")?;
            }
            for (side, line) in [(Move::Up, 'h'), (Move::Left, 'v')] {
                if has_wall(self.0, cell, side) {
                    write!(f, "M{x} {y}{line}{SIDE}")?;
                }
            }
        }
        writeln!(f, r#""/>"#)
    }

    /// The whole image of a `path`, with the letters S and G where a cell's `symbol` is one. One
    /// that `is_smooth` goes through the middles of the cells' sides, which makes a staircase a line.
    pub(super) fn with_path(
        &self,
        f: &mut fmt::Formatter<'_>,
        path: impl Iterator<Item = Cell>,
        is_smooth: bool,
        symbol: impl Fn(Cell) -> char,
    ) -> fmt::Result {
        const PATH: &str = r##"fill="none" stroke="#d9480f" stroke-width="5" stroke-linejoin="round" stroke-linecap="round""##;
        const LETTER: &str =
            r##"dy="4" fill="#fff" font-family="sans-serif" font-size="12" text-anchor="middle""##;
        let centre = |cell: Cell| (SIDE * cell.column + SIDE / 2, SIDE * cell.row + SIDE / 2);
        self.open(f, (0, 0))?;
        self.costs(f)?;
        self.walls(f)?;
        write!(f, r#"<polyline {PATH} points=""#)?;
        let (mut centres, mut before) = (path.map(centre).peekable(), None);
        while let Some((x, y)) = centres.next() {
            let before = before.replace((x, y)).filter(|_| is_smooth);
            if let Some((left, top)) = before {
                write!(f, "{},{} ", (left + x) / 2, (top + y) / 2)?;
            }
            if before.is_none() || centres.peek().is_none() {
                write!(f, "{x},{y} ")?;
            }
        }
        writeln!(f, r#""/>"#)?;
        for cell in self.cells() {
            if let (mark @ ('S' | 'G'), (x, y)) = (symbol(cell), centre(cell)) {
                writeln!(f, r##"<circle cx="{x}" cy="{y}" r="9" fill="#1864ab"/>"##)?;
                writeln!(f, r#"<text x="{x}" y="{y}" {LETTER}>{mark}</text>"#)?;
            }
        }
        writeln!(f, "</svg>")
    }
}
