//! What each character means as a cell.

use crate::Move;
use crate::moves::ARROWS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Symbol {
    Floor,
    Wall,
    Start,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Legend<'t> {
    /// `1`, `0`, `.`, `#` and the marks `S`, `A`, `G` and `B`. No other letter can be taken for a cell.
    Plain,
    /// Also the other usual walls, `E`, and marks in lower case.
    Usual,
    /// The same, with spaces as the only floor.
    Spaces,
    /// Those two, with arrows as floor too.
    UsualWithArrows,
    SpacesWithArrows,
    /// These characters are floor, and all others but the marks are walls.
    Open(&'t str),
}

impl Legend<'_> {
    pub(super) fn meaning(self, symbol: char) -> Option<Symbol> {
        match (self, symbol) {
            (Self::UsualWithArrows | Self::SpacesWithArrows, _) if arrow(symbol).is_some() => {
                Some(Symbol::Floor)
            }
            (Self::UsualWithArrows, _) => Self::Usual.meaning(symbol),
            (Self::SpacesWithArrows, _) => Self::Spaces.meaning(symbol),
            (Self::Open(open), _) if open.contains(symbol) => Some(Symbol::Floor),
            (_, 'S' | 'A') => Some(Symbol::Start),
            (_, 'G' | 'B') => Some(Symbol::Goal),
            (Self::Plain | Self::Usual, '1' | '.') | (Self::Spaces, ' ') => Some(Symbol::Floor),
            (Self::Plain | Self::Usual, '0') | (_, '#') => Some(Symbol::Wall),
            (Self::Plain, _) => None,
            (_, 's' | 'a') => Some(Symbol::Start),
            (_, 'g' | 'b' | 'E' | 'e') => Some(Symbol::Goal),
            (_, '*' | 'X' | '@' | 'T' | '█' | '▓' | '■') => Some(Symbol::Wall),
            (Self::Open(_), _) if !is_filler(symbol) && !is_damage(symbol) => Some(Symbol::Wall),
            _ => None,
        }
    }

    pub(super) fn has(self, symbol: char) -> bool {
        self.meaning(symbol).is_some()
    }

    pub(super) fn is_mark(self, symbol: char) -> bool {
        matches!(self.meaning(symbol), Some(Symbol::Start | Symbol::Goal))
    }
}

/// The move that a symbol points to.
pub(super) fn arrow(symbol: char) -> Option<Move> {
    Move::ALL
        .into_iter()
        .find(|&way| symbol == ARROWS[way as usize].into())
}

/// Anything that may stand between cells.
pub(super) fn is_filler(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"' | '\'')
}

pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_filler).filter(|field| !field.is_empty())
}

/// What bytes that are not text come out as.
pub(super) fn is_damage(symbol: char) -> bool {
    symbol == char::REPLACEMENT_CHARACTER || (symbol.is_control() && !symbol.is_whitespace())
}

pub(super) const OPENERS: [char; 2] = ['[', '{'];
pub(super) const CLOSERS: [char; 2] = [']', '}'];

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
