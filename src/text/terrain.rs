//! The header of a map of the Moving AI benchmarks. Its letters are kinds of ground, and none is a mark.
//!
//! ```text
//! type octile
//! height 2
//! width 4
//! map
//! .GS@
//! WWOT
//! ```

use super::lines::{lines, offset_in};
use super::punctuation::fields;

pub(super) fn is_header(line: &str) -> bool {
    fields(line).eq(["type", "octile"])
}

/// The rows and columns that the header at the front of `map` gives, and the text below it.
pub(super) fn size_and_cells(map: &str) -> Option<([usize; 2], &str)> {
    let side = |name: &str| {
        let line = lines(map)
            .take(3)
            .find(|line| fields(line).next() == Some(name))?;
        fields(line).nth(1)?.parse().ok()
    };
    let last = lines(map).nth(3).filter(|line| fields(line).eq(["map"]))?;
    let cells = &map[offset_in(map, last) + last.len()..];
    Some(([side("height")?, side("width")?], cells))
}
