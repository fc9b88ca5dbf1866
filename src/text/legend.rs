//! What each character means as a cell.

use super::glyphs::is_among;
use super::numbers::{is_list, is_listed};
use super::options::Options;
use super::punctuation::{CLOSERS, is_filler};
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

/// Which characters are floor, and which are walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground<'t> {
    /// `1`, `0`, `.`, `#` and the marks `S`, `A`, `G` and `B`. No other letter can be taken for a cell.
    Plain,
    /// Also the other usual walls, `E`, and marks in lower case.
    Usual,
    /// The same, with spaces as the only floor.
    Spaces,
    /// These characters are floor, and all others but the marks are walls.
    Open(&'t str),
    /// The same for a list of cells, which may be numbers of several digits.
    Numbers(&'t str),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Legend<'t> {
    pub(super) ground: Ground<'t>,
    options: Options<'t>,
    /// Whether letters are kinds of ground, as in a Moving AI map, and no marks.
    is_terrain: bool,
}

impl<'t> Legend<'t> {
    pub(super) const PLAIN: Self = Self::USUAL.with(Ground::Plain);
    pub(super) const USUAL: Self = Self::of(Options::new());

    pub(super) const fn of(options: Options<'t>) -> Self {
        let ground = match options.open {
            Some(open) => Ground::Open(open),
            None => Ground::Usual,
        };
        Self {
            ground,
            options,
            is_terrain: false,
        }
    }

    pub(super) const fn with(mut self, ground: Ground<'t>) -> Self {
        self.ground = ground;
        self
    }

    pub(super) const fn of_terrain(mut self) -> Self {
        self.is_terrain = true;
        self
    }

    /// A drawing has only marks.
    pub(super) const fn of_drawing(self) -> Self {
        self.with(Ground::Usual)
    }

    pub(super) fn names_open_cells(self) -> bool {
        matches!(self.ground, Ground::Open(_) | Ground::Numbers(_))
    }

    /// Whether the caller has named `symbol` as the start, and as a goal.
    pub(super) fn names(self, symbol: char) -> [bool; 2] {
        [self.options.start, self.options.goals]
            .map(|marks| marks.is_some_and(|marks| is_among(marks, symbol)))
    }

    pub(super) fn meaning(self, symbol: char) -> Option<Symbol> {
        let Options {
            start,
            goals,
            arrows,
            ..
        } = self.options;
        let mark = |is_start, is_goal| Some(Symbol::Mark { is_start, is_goal });
        let [is_start, is_goal] = self.names(symbol);
        let is_named = self.names_open_cells();
        match (self.ground, symbol) {
            _ if is_start || is_goal => mark(is_start, is_goal),
            (Ground::Open(open), _) if !is_list(open) && is_among(open, symbol) => {
                Some(Symbol::Floor)
            }
            (Ground::Open(open) | Ground::Numbers(open), _)
                if is_listed(open, symbol.encode_utf8(&mut [0; 4])) =>
            {
                Some(Symbol::Floor)
            }
            // An East Asian keyboard's digits, which would otherwise be walls.
            (Ground::Open(open) | Ground::Numbers(open), '０'..='９')
                if open.contains(char::from(b'0' + (symbol as u32 - '０' as u32) as u8)) =>
            {
                Some(Symbol::Floor)
            }
            (_, 'G' | 'S') if self.is_terrain && !is_named => Some(Symbol::Floor),
            (_, 'G' | 'S' | 'O' | 'W') if self.is_terrain => Some(Symbol::Wall),
            (_, 'S' | 'A') => mark(start.is_none(), false),
            (_, 'G' | 'B') => mark(false, goals.is_none()),
            (Ground::Plain | Ground::Usual, '1' | '.') | (Ground::Spaces, ' ') => {
                Some(Symbol::Floor)
            }
            (Ground::Plain | Ground::Usual, '0') | (_, '#') => Some(Symbol::Wall),
            (Ground::Plain, _) => None,
            _ if arrows && arrow(symbol).is_some() => Some(Symbol::Floor),
            (_, 's' | 'a') => mark(start.is_none(), false),
            (_, 'g' | 'b' | 'E' | 'e') => mark(false, goals.is_none()),
            (_, '*' | 'X' | '@' | 'T' | '█' | '▓' | '■') => Some(Symbol::Wall),
            _ if is_named && !is_filler(symbol) && !is_damage(symbol) => Some(Symbol::Wall),
            _ => None,
        }
    }

    /// For a number of several digits, which has none unless the caller has named the open cells.
    pub(super) fn meaning_of_number(self, number: &str) -> Option<Symbol> {
        match self.ground {
            Ground::Open(open) | Ground::Numbers(open) if is_listed(open, number) => {
                Some(Symbol::Floor)
            }
            _ => self.names_open_cells().then_some(Symbol::Wall),
        }
    }

    pub(super) fn has(self, symbol: char) -> bool {
        self.meaning(symbol).is_some()
    }

    pub(super) fn is_mark(self, symbol: char) -> bool {
        matches!(self.meaning(symbol), Some(Symbol::Mark { .. }))
    }
}

/// The move that a symbol points to.
pub(super) fn arrow(symbol: char) -> Option<Move> {
    Move::ALL
        .into_iter()
        .find(|&way| symbol == ARROWS[way as usize].into())
}

/// Whether a character is a sign of bytes that are not text.
pub(super) fn is_damage(symbol: char) -> bool {
    symbol == char::REPLACEMENT_CHARACTER || (symbol.is_control() && !symbol.is_whitespace())
}

/// The digit that `text` begins by spelling out, such as `1.0`, `0e+00` or `true`, and its length.
/// A number has this decimal `point`.
pub(super) fn spelt_digit(text: &str, point: char) -> Option<(char, usize)> {
    let starts_as = |word: &str| {
        let start = text.get(..word.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(word))
    };
    let (digit, rest) = match text.chars().next()? {
        digit @ ('0' | '1') => {
            let mut rest = &text[1..];
            if let Some(fraction) = rest.strip_prefix(point) {
                rest = fraction.trim_start_matches('0');
            }
            if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = rest.as_bytes() {
                // Zero is zero at any power.
                let is_harmless =
                    |power: char| power == '0' || (digit == '0' && power.is_ascii_digit());
                rest = rest[2..].trim_start_matches(is_harmless);
            }
            (digit, rest)
        }
        _ if starts_as("true") => ('1', &text[4..]),
        _ if starts_as("false") => ('0', &text[5..]),
        _ => return None,
    };
    let length = text.len() - rest.len();
    let ends = |next| is_filler(next) || CLOSERS.contains(&next);
    (length > 1 && rest.chars().next().is_none_or(ends)).then_some((digit, length))
}
