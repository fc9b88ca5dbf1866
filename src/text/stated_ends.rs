//! A start or an end that code or prose states beside a maze, as in `"start": [1, 0]` or `end_row = 2`.
//!
//! Such a statement does not say whether it gives the row or the column first, or whether it counts from 0. So it is
//! never taken. It only shows whether the text may mean other ends than those that were read.

use super::lines::LINE_ENDS;
use super::punctuation::QUOTES;
use crate::Cell;

pub(super) const START_WORDS: [&str; 6] = ["start", "source", "src", "begin", "entrance", "entry"];
pub(super) const GOAL_WORDS: [&str; 9] = [
    "end",
    "goal",
    "goals",
    "target",
    "destination",
    "dest",
    "dst",
    "exit",
    "finish",
];
/// In bytes. A place is no longer than this.
const LONGEST_VALUE: usize = 80;

/// The first statement in `text` that begins with one of these `words`, and gives a place that is not the `known` one.
pub(super) fn other_place<'t>(
    text: &'t str,
    words: &[&str],
    known: Option<Cell>,
) -> Option<&'t str> {
    let mut names = text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_');
    names.find(|&name| {
        let is_such = words.iter().any(|word| {
            let (head, tail) = name.split_at(word.len().min(name.len()));
            head.eq_ignore_ascii_case(word)
                && !tail.starts_with(|letter: char| letter.is_ascii_lowercase())
        });
        is_such && {
            let after = &text[super::lines::offset_in(text, name) + name.len()..];
            numbers_after(after).is_some_and(|[first, second]| {
                known != Some(Cell::new(first, second)) || first != second
            })
        }
    })
}

/// The two numbers that a name is given. If it is given one, that counts twice.
fn numbers_after(text: &str) -> Option<[usize; 2]> {
    let text = text.trim_start_matches(QUOTES).trim_start_matches(' ');
    let (is_assigned, value) = match text.as_bytes() {
        [b'=' | b':', next, ..] if !b"=:".contains(next) => (true, &text[1..]),
        [b'(' | b'{', ..] => (false, text),
        _ => return None,
    };
    let (mut numbers, mut count, mut depth, mut was_digit) = ([0usize; 2], 0, 0, false);
    for symbol in value.chars().take(LONGEST_VALUE) {
        match symbol {
            '0'..='9' => {
                count += usize::from(!was_digit);
                if let Some(number) = numbers.get_mut(count - 1) {
                    *number = number
                        .saturating_mul(10)
                        .saturating_add(symbol as usize - '0' as usize);
                }
            }
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 0 || count > 0 => break,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0
                && (symbol == ';'
                    || LINE_ENDS.contains(&symbol)
                    || symbol == ',' && count == 0) =>
            {
                break;
            }
            _ => {}
        }
        was_digit = symbol.is_ascii_digit();
    }
    match count {
        1 if is_assigned => Some([numbers[0]; 2]),
        2.. => Some(numbers),
        _ => None,
    }
}
