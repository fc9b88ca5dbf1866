//! The lines of a text, whatever ends them.

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];

/// Every line, without its end.
pub(super) fn all_lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text
        .split('\n')
        .map(|line| line.strip_suffix('\r').unwrap_or(line));
    lines.flat_map(|line| line.split('\r'))
}

/// The lines that are not blank.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    core::iter::from_fn(move || {
        // One scan passes over any number of blank lines.
        let line = line_at(text, text.find(|symbol: char| !symbol.is_whitespace())?);
        text = &text[offset_in(text, line) + line.len()..];
        Some(line)
    })
}

/// The line that has the byte at `offset`, without its end.
pub(super) fn line_at(text: &str, offset: usize) -> &str {
    let (before, rest) = text.split_at(offset);
    let start = before.rfind(LINE_ENDS).map_or(0, |end| end + 1);
    &text[start..offset + rest.find(LINE_ENDS).unwrap_or(rest.len())]
}

/// As much of a text as it takes to recognise a kind of file.
pub(super) fn beginning(text: &str) -> &str {
    let end = (0..=text.len().min(1 << 15)).rfind(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

/// Where `part`, a slice of `text`, begins.
pub(super) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// The bytes of the spaces and tabs that a line begins with.
pub(super) fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}
