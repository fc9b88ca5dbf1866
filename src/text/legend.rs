//! What each cell of a text means.

use super::error::Cause;
use super::glyphs::{essence, first_glyph, is_among, is_one_character};
use super::numbers::{Number, is_number, number, spelt_digit};
use super::options::Options;
use super::punctuation::{fields, is_filler};
use crate::Move;
use crate::moves::ARROWS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Floor,
    Wall,
    /// An open cell. If it is neither, the caller has named other marks.
    Mark {
        is_start: bool,
        is_goal: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Legend<'t> {
    pub(super) options: Options<'t>,
    /// Whether letters are kinds of ground, as in a Moving AI map, and no marks.
    pub(super) is_terrain: bool,
    /// Whether a cell may be a number of several digits.
    pub(super) has_numbers: bool,
}

impl<'t> Legend<'t> {
    pub(super) const USUAL: Self = Self::of(Options::new());

    pub(super) const fn of(options: Options<'t>) -> Self {
        Self {
            options,
            is_terrain: false,
            has_numbers: false,
        }
    }

    /// Whether the caller has named a `glyph` as the start, and as a goal.
    pub(super) fn names(&self, glyph: &str) -> [bool; 2] {
        [self.options.start, self.options.goals]
            .map(|marks| marks.is_some_and(|marks| is_among(marks, glyph)))
    }

    /// Whether the caller has named a `cell` as open or as a mark.
    pub(super) fn is_named(&self, cell: &str) -> bool {
        self.is_open(cell) || self.names(cell).contains(&true)
    }

    pub(super) fn is_open(&self, cell: &str) -> bool {
        let Some(open) = self.options.open else {
            return false;
        };
        let is_listed = |entry| {
            entry == cell
                || number(entry) == number(cell) && matches!(number(cell), Some(Number::Whole(_)))
        };
        let is_list =
            self.has_numbers || open.contains(',') && open.split(',').map(str::trim).all(is_number);
        match is_list {
            true if cell == " " => self.has_numbers && open.contains(' ') && !open.contains(", "),
            true => fields(open).any(is_listed),
            false => is_among(open, cell),
        }
    }

    /// Whether each of the open cells that the caller has named can be a cell. `02` cannot be one among numbers.
    pub(super) fn fits_open_cells(&self) -> bool {
        !self.has_numbers
            || fields(self.options.open.unwrap_or("")).all(|entry| self.is_one_cell(entry))
    }

    /// Whether a field is one cell, and not a row of several.
    pub(super) fn is_one_cell(&self, field: &str) -> bool {
        is_one_character(field)
            || match self.options.has_numbered_cells() {
                true => self.has_numbers,
                false => spelt_digit(field).is_some() || self.has_numbers && is_number(field),
            }
    }

    /// What a cell means, and its cost or its clue, or else 0.
    #[inline]
    pub(super) fn read(&self, cell: &str) -> Result<(Symbol, u32), Cause> {
        let unexpected = || Cause::Unexpected(cell.chars().next().unwrap_or(' '));
        if !self.options.has_numbered_cells() {
            return Ok((self.meaning(cell).ok_or_else(unexpected)?, 0));
        }
        // A mark or an arrow may stand before a cost.
        let (sign, digits) = match number(cell) {
            Some(_) => (cell, cell),
            None if ["inf", "infinity"]
                .iter()
                .any(|word| cell.eq_ignore_ascii_case(word)) =>
            {
                return Ok((Symbol::Wall, 0));
            }
            None => cell.split_at(first_glyph(cell).len()),
        };
        let is_cost = self.options.costs;
        let value = match number(digits) {
            Some(Number::Whole(value)) if is_cost && value > u16::MAX.into() => {
                return Err(Cause::CostTooLarge);
            }
            Some(Number::Whole(value)) => value.min(u32::MAX.into()),
            Some(Number::Fraction) => return Err(Cause::Fraction),
            None if digits.is_empty() => is_cost.into(),
            None => return Err(unexpected()),
        };
        let symbol = match self
            .meaning(sign)
            .filter(|_| sign != digits || self.names(sign).contains(&true))
        {
            _ if value < is_cost.into() => Symbol::Wall,
            None if sign == digits && value == 1 && !is_cost => Symbol::Mark {
                is_start: self.options.start.is_none(),
                is_goal: false,
            },
            None if sign == digits => Symbol::Floor,
            Some(Symbol::Floor) if is_cost && arrow(sign).is_none() => return Err(unexpected()),
            symbol => symbol.ok_or_else(unexpected)?,
        };
        Ok((
            symbol,
            if symbol == Symbol::Wall {
                0
            } else {
                value as u32
            },
        ))
    }

    /// The same for a cell that is neither a cost nor a clue. An empty one is a space.
    #[inline]
    pub(super) fn meaning(&self, cell: &str) -> Option<Symbol> {
        let Options {
            open,
            start,
            goals,
            arrows,
            ..
        } = self.options;
        let (cell, mark) = (in_ascii(cell), |is_start, is_goal| {
            Some(Symbol::Mark { is_start, is_goal })
        });
        let [is_start, is_goal] = self.names(cell);
        let others_are_walls = open.is_some() && !self.options.has_clues();
        match sole_character(cell) {
            _ if is_start || is_goal => mark(is_start, is_goal),
            _ if self.is_open(cell) => Some(Symbol::Floor),
            Some('G' | 'S') if self.is_terrain && open.is_none() => Some(Symbol::Floor),
            Some('G' | 'S' | 'O' | 'W') if self.is_terrain => Some(Symbol::Wall),
            Some('S' | 'A' | 's' | 'a') => mark(start.is_none(), false),
            Some('G' | 'B' | 'E' | 'g' | 'b' | 'e') => mark(false, goals.is_none()),
            _ if arrows && arrow(cell).is_some() => Some(Symbol::Floor),
            Some(symbol)
                if is_damage(symbol)
                    || is_filler(symbol) && (symbol != ' ' || others_are_walls) =>
            {
                None
            }
            _ if others_are_walls => Some(Symbol::Wall),
            Some('1' | '.' | ' ') => Some(Symbol::Floor),
            Some('0' | '#' | '*' | 'X' | 'x' | '@' | 'T' | '█' | '▓' | '■') => {
                Some(Symbol::Wall)
            }
            _ => None,
        }
    }

    pub(super) fn has(&self, cell: &str) -> bool {
        self.read(cell).is_ok()
    }

    pub(super) fn is_mark(&self, cell: &str) -> bool {
        matches!(self.meaning(cell), Some(Symbol::Mark { .. }))
    }
}

/// A cell with any other way to write a space or a digit undone, such as an East Asian keyboard's.
#[inline]
pub(super) fn in_ascii(cell: &str) -> &str {
    match cell.chars().next() {
        _ if cell.len() == 1 => cell,
        None => " ",
        Some(wide @ '０'..='９') => &"0123456789"[wide as usize - '０' as usize..][..1],
        _ => spelt_digit(cell).unwrap_or(cell),
    }
}

#[inline]
pub(super) fn sole_character(cell: &str) -> Option<char> {
    let mut symbols = essence(cell);
    symbols.next().filter(|_| symbols.next().is_none())
}

/// The move that a cell points to.
pub(super) fn arrow(cell: &str) -> Option<Move> {
    Move::ALL
        .into_iter()
        .find(|&way| cell.as_bytes().first() == Some(&ARROWS[way as usize]))
}

/// Whether a character is a sign of bytes that are not text.
fn is_damage(symbol: char) -> bool {
    symbol == char::REPLACEMENT_CHARACTER || (symbol.is_control() && !symbol.is_whitespace())
}
