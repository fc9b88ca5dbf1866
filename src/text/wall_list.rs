//! The two formats with a line for each cell, in any order.
//!
//! ```text
//! 0 0 0 1 1 1            the .num file of mms: X, Y from the bottom, and 1 for a wall N, E, S and W
//! "(1, 1)",0,0,0,1       pyamaze's table: row and column from 1, and 1 for an open side E, W, N and S
//! ```

use super::canvas::{Canvas, Found};
use super::error::{Cause, Fault};
use super::legend::Symbol;
use super::lines::lines;
use super::punctuation::fields;
use super::repeats::first_repeat;
use crate::{Cell, MAX_SIDE, WallBits};

const BITS: WallBits = WallBits::NESW;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WallList {
    Num,
    Pyamaze,
}

/// Whether a line is the header of pyamaze's table. Also with other sides, which `read` refuses.
pub(super) fn is_pyamaze_header(line: &str) -> bool {
    let mut names = fields(line);
    names
        .next()
        .is_some_and(|first| first.eq_ignore_ascii_case("cell"))
        && names.map(str::len).eq([1; 4])
}

/// Whether a text begins as a `.num` file does. Its first five lines name different cells, so one has a 2 or more, which
/// a grid of 1 and 0 cannot. One line or two may still be a grid with other digits.
pub(super) fn is_num(text: &str) -> bool {
    let places = || {
        lines(text)
            .take(5)
            .map(|line| Some(WallList::Num.entry(line)?.0))
    };
    let differs = |(index, place)| !places().take(index).any(|other| other == place);
    places().count() > 2
        && places().all(|place| place.is_some())
        && places().enumerate().all(differs)
        && places()
            .flatten()
            .any(|place| place.row.max(place.column) > 1)
}

impl WallList {
    /// A line's cell and its wall bits. The rows of a `.num` file count from the bottom.
    fn entry(self, line: &str) -> Option<(Cell, u8)> {
        let mut fields = fields(line);
        let (first, second) = (fields.next()?, fields.next()?);
        let (cell, sides, wall) = match self {
            Self::Num if line.contains([',', ';']) => return None,
            Self::Num => (
                Cell::new(second.parse().ok()?, first.parse().ok()?),
                [BITS.up, BITS.right, BITS.down, BITS.left],
                "1",
            ),
            Self::Pyamaze => {
                let from_one = |digits: &str| digits.parse::<usize>().ok()?.checked_sub(1);
                let cell = Cell::new(
                    from_one(first.strip_prefix('(')?)?,
                    from_one(second.strip_suffix(')')?)?,
                );
                (cell, [BITS.right, BITS.left, BITS.up, BITS.down], "0")
            }
        };
        let mut walls = 0;
        for side in sides {
            walls |=
                side * u8::from(fields.next().filter(|&bit| bit == "0" || bit == "1")? == wall);
        }
        fields.next().is_none().then_some((cell, walls))
    }

    /// Pyamaze's table begins with its header.
    pub(super) fn read<'t>(
        self,
        text: &'t str,
        canvas: &mut Canvas<'_, 't>,
    ) -> Result<(), Fault<'t>> {
        let is_num = self == Self::Num;
        let wrong = |line| {
            Fault(
                line,
                if is_num {
                    Cause::WrongEntry
                } else {
                    Cause::WrongCell
                },
            )
        };
        let mut sides = fields(text).skip(1).zip(["E", "W", "N", "S"]);
        if !is_num && !sides.all(|(side, usual)| side.eq_ignore_ascii_case(usual)) {
            return Err(wrong(text));
        }
        let entries = || {
            lines(text)
                .skip(usize::from(!is_num))
                .filter(|line| fields(line).next().is_some())
        };
        let (mut last, mut last_walls, mut count) = (Cell::default(), 0, 0);
        for line in entries() {
            let (cell, walls) = self.entry(line).ok_or(wrong(line))?;
            count += 1;
            if cell.row.max(cell.column) >= MAX_SIDE || count > MAX_SIDE * MAX_SIDE {
                return Err(Fault(line, Cause::TooLarge));
            }
            last = Cell::new(last.row.max(cell.row), last.column.max(cell.column));
            last_walls = if cell == last { walls } else { last_walls };
        }
        let (rows, columns) = (last.row + 1, last.column + 1);
        let cells = || entries().filter_map(|line| Some((self.entry(line)?, line)));
        let each = |see: &mut dyn FnMut(usize, &'t str)| {
            cells().for_each(|((cell, _), line)| see(cell.row * columns + cell.column, line))
        };
        // The last cell is where two outer walls meet.
        let corner = BITS.right | if is_num { BITS.up } else { BITS.down };
        if let Some(line) = first_repeat(rows * columns, each) {
            return Err(wrong(line));
        } else if count != rows * columns || last_walls & corner != corner {
            return Err(Fault(&text[text.trim_end().len()..], Cause::Unfinished));
        }
        canvas.outline.rows = rows;
        canvas.outline.columns = columns;
        cells().try_for_each(|((Cell { row, column }, walls), text)| {
            let cell = Cell::new(if is_num { last.row - row } else { row }, column);
            (canvas.on_cell)(
                cell,
                Found {
                    text,
                    symbol: Symbol::Floor,
                    number: walls.into(),
                },
            )
        })
    }
}
