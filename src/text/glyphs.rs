//! What a person sees as one character, such as a flag or an emoji with its skin tone.

use unicode_segmentation::UnicodeSegmentation;

/// The glyph that `text` begins with, or nothing if it is empty.
#[inline]
pub(super) fn first_glyph(text: &str) -> &str {
    match text.as_bytes() {
        // The commonest case needs no table.
        [0..128] | [0..128, 0..128, ..] => &text[..1],
        _ => text.graphemes(true).next().unwrap_or(text),
    }
}

/// Whether the reader takes `text` for a single character, as it does an emoji with its modifiers.
pub fn is_one_character(text: &str) -> bool {
    !text.is_empty() && first_glyph(text).len() == text.len()
}

pub(super) fn glyphs(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    core::iter::from_fn(move || {
        let glyph = first_glyph(text);
        text = &text[glyph.len()..];
        Some(glyph).filter(|glyph| !glyph.is_empty())
    })
}

/// The characters of a glyph, without those that only choose how it is drawn.
pub(super) fn essence(glyph: &str) -> impl Iterator<Item = char> {
    let is_style = |symbol: &char| matches!(symbol, '\u{FE0E}' | '\u{FE0F}' | '\u{20E3}');
    glyph.chars().filter(move |symbol| !is_style(symbol))
}

/// Whether a `glyph` is one of those of a `set`.
pub(super) fn is_among(set: &str, glyph: &str) -> bool {
    glyphs(set).any(|other| essence(other).eq(essence(glyph)))
}
