//! What stands between and round the cells of a grid.

pub(super) const OPENERS: [char; 2] = ['[', '{'];
pub(super) const CLOSERS: [char; 2] = [']', '}'];
pub(super) const QUOTES: [char; 2] = ['"', '\''];

/// Anything that may stand between cells.
pub(super) fn is_filler(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"' | '\'')
}

pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_filler).filter(|field| !field.is_empty())
}
