//! Finds a number that a text has twice, with no memory for all of them.

/// The numbers that one pass over the text can check.
const WINDOW: usize = if cfg!(roomy) { 1 << 15 } else { 1 << 10 };

/// The first item whose number has come before. `each` gives all the items with their numbers, which are below `end`.
pub(super) fn first_repeat<T>(end: usize, each: impl Fn(&mut dyn FnMut(usize, T))) -> Option<T> {
    (0..end).step_by(WINDOW).find_map(|first| {
        let (mut seen, mut repeat) = ([0u8; WINDOW / 8], None);
        each(&mut |number, item| {
            let (at, bit) = (number.wrapping_sub(first) / 8, 1 << (number % 8));
            match seen.get_mut(at) {
                Some(byte) if *byte & bit == 0 => *byte |= bit,
                Some(_) if repeat.is_none() => repeat = Some(item),
                _ => {}
            }
        });
        repeat
    })
}
