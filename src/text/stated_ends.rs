//! A start or an end that code or prose states beside a maze, as in `"start": [1, 0]` or `end_row = 2`.
//!
//! Such a statement does not say whether it gives the row or the column first, or whether it counts from 0. So it is
//! never taken. It only shows whether the text may mean other ends than those that were read.

use super::Text;
use super::error::{Cause, Fault};
use super::formats::Reading;
use super::lines::{LINE_ENDS, offset_in};
use super::punctuation::QUOTES;
use crate::Cell;

const START_WORDS: [&str; 6] = ["start", "source", "src", "begin", "entrance", "entry"];
const GOAL_WORDS: [&str; 9] = [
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

impl<'t> Text<'t> {
    /// Refuses a text that states other ends beside its maze than those that were read, unless the caller gives those.
    pub(super) fn check_stated_ends(self, text: &'t str) -> Result<Self, Fault<'t>> {
        let (Reading { body, outline, .. }, options) = (self.0, self.options());
        let (before, rest) = text.split_at(offset_in(text, body.text));
        let goal = self.usual_goals().next().filter(|_| self.goal_count() <= 1);
        let ends = [
            (
                true,
                options.start.is_none() && outline.start.is_none(),
                &START_WORDS[..],
                Some(self.first_cell()),
            ),
            (
                false,
                options.goals.is_none() && outline.goals == 0 && !options.has_clues(),
                &GOAL_WORDS,
                goal,
            ),
        ];
        for (is_start, is_open, words, known) in ends {
            let mut beside = [before, &rest[body.text.len()..]]
                .into_iter()
                .filter(|_| is_open);
            if let Some(name) = beside.find_map(|part| other_place(part, words, known)) {
                return Err(Fault(name, Cause::StatedEnd { is_start }));
            }
        }
        Ok(self)
    }
}

/// The first statement in `text` that begins with one of these `words`, and gives a place that is not the `known` one.
fn other_place<'t>(text: &'t str, words: &[&str], known: Option<Cell>) -> Option<&'t str> {
    let mut names = text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_');
    names.find(|&name| {
        let is_such = words.iter().any(|word| {
            let (head, tail) = name.split_at(word.len().min(name.len()));
            head.eq_ignore_ascii_case(word)
                && !tail.starts_with(|letter: char| letter.is_ascii_lowercase())
        });
        is_such && {
            let after = &text[offset_in(text, name) + name.len()..];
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
