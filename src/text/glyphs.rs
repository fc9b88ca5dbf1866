//! What a reader sees as one character, such as an emoji with its variation selector.

const JOINER: char = '\u{200D}';

/// Whether a character only changes the one before it: an accent, a keycap, a variation or a skin tone.
fn is_modifier(symbol: char) -> bool {
    matches!(
        symbol,
        '\u{300}'..='\u{36F}' | '\u{20E3}' | '\u{FE00}'..='\u{FE0F}' | '\u{1F3FB}'..='\u{1F3FF}'
    )
}

/// The bytes of the glyph that `text` begins with.
pub(super) fn glyph_length(text: &str) -> usize {
    if let [0..128] | [0..128, 0..128, ..] = text.as_bytes() {
        return 1;
    }
    let mut before = JOINER;
    let end = text.char_indices().find(|&(_, symbol)| {
        let is_joined =
            core::mem::replace(&mut before, symbol) == JOINER && !symbol.is_whitespace();
        !(is_joined || symbol == JOINER || is_modifier(symbol))
    });
    match end {
        // A space or a line end is a glyph by itself.
        Some((0, symbol)) => symbol.len_utf8(),
        Some((length, _)) => length,
        None => text.len(),
    }
}

/// Whether the reader takes `text` for a single character, as it does an emoji with its modifiers.
pub fn is_one_character(text: &str) -> bool {
    !text.is_empty() && glyph_length(text) == text.len()
}

/// Each glyph, as the character that stands for it and the text that begins with it.
pub(super) fn glyphs(mut text: &str) -> impl Iterator<Item = (char, &str)> + Clone {
    core::iter::from_fn(move || {
        let (symbol, at) = (text.chars().next()?, text);
        text = &text[glyph_length(text)..];
        Some((symbol, at))
    })
}

/// Whether `symbol` stands for one of the glyphs of `set`.
pub(super) fn is_among(set: &str, symbol: char) -> bool {
    glyphs(set).any(|glyph| glyph.0 == symbol)
}
