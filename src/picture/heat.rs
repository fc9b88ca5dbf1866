//! A heat map as SVG: a shade for each cell, and a legend.

use core::fmt;

use super::svg::{Frame, SIDE};
use crate::count::{Count, Heat};
use crate::{Cell, Maze};

/// The legend's height, and the least width that it needs.
const LEGEND: (usize, usize) = (56, 260);
const WORDS: &str = r##"fill="#333" font-family="sans-serif" font-size="12""##;

pub(super) struct HeatSvg<'p> {
    pub(super) maze: &'p Maze<'p>,
    pub(super) heat: Heat<'p>,
}

/// The colour for a share in thousandths: from white, through orange, to a dark red.
struct Shade(u32);

impl fmt::Display for Shade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const COLOURS: [[u32; 3]; 3] = [[255, 255, 255], [253, 160, 80], [166, 42, 4]];
        let half = usize::from(self.0 > 500);
        let (from, to, part) = (COLOURS[half], COLOURS[half + 1], self.0 - 500 * half as u32);
        f.write_str("#")?;
        (0..3).try_for_each(|index| {
            write!(
                f,
                "{:02x}",
                (from[index] * (500 - part) + to[index] * part) / 500
            )
        })
    }
}

/// A count in few characters.
struct Short<'c>(Count<'c>);

impl fmt::Display for Short<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = self.0.digits().map(char::from);
        match (
            self.0.digits().count(),
            digits.next(),
            digits.next(),
            digits.next(),
        ) {
            (length @ 16.., Some(a), Some(b), Some(c)) => {
                write!(f, "about {a}.{b}{c}e{}", length - 1)
            }
            _ => self.0.fmt(f),
        }
    }
}

impl fmt::Display for HeatSvg<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (frame, total) = (Frame(self.maze), self.heat.total());
        frame.open(f, LEGEND)?;
        for (row, counts) in self.heat.rows().enumerate() {
            for (column, count) in counts
                .enumerate()
                .filter(|cell| self.maze.is_open(Cell::new(row, cell.0)))
            {
                let (x, y, shade) = (
                    SIDE * column,
                    SIDE * row,
                    Shade(count.thousandths_of(total)),
                );
                write!(
                    f,
                    r#"<rect x="{x}" y="{y}" width="{SIDE}" height="{SIDE}" fill="{shade}">"#
                )?;
                writeln!(f, "<title>{row},{column}: {count}</title></rect>")?;
            }
        }
        frame.walls(f)?;
        let top = SIDE * self.maze.rows() + 8;
        writeln!(
            f,
            r#"<text y="{}" {WORDS}>Share of {} paths</text>"#,
            top + 10,
            Short(total)
        )?;
        for step in 0..5 {
            let (x, y, shade) = (50 * step, top + 16, Shade(250 * step));
            write!(
                f,
                r##"<rect x="{x}" y="{y}" width="50" height="14" fill="{shade}" stroke="#333"/>"##
            )?;
            let (x, y, percent) = (x + 25, y + 28, 25 * step);
            writeln!(
                f,
                r#"<text x="{x}" y="{y}" text-anchor="middle" {WORDS}>{percent}%</text>"#
            )?;
        }
        writeln!(f, "</svg>")
    }
}
