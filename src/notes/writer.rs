//! Puts a sentence together, with each option as the user's language spells it.

use crate::text::{Choice, TextError};
use crate::{Cell, Passage};

/// How a sentence spells an option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spelling {
    /// `open = "0"`, for C and Rust.
    #[default]
    Plain,
    /// `--open 0`
    Command,
    /// `open='0'`
    Python,
    /// `` `open`: '0' ``
    JavaScript,
}

/// What fills a `{}` in a sentence.
#[derive(Clone, Copy)]
pub(crate) enum Word {
    Text(&'static str),
    Number(usize),
    Cell(Cell),
    Passage(Passage),
    /// The name of an option or a rule.
    Name(&'static str),
    /// An option with a cell, or with a placeholder for one.
    WithCell(&'static str, Option<Cell>),
    WithCharacter(&'static str, char),
}

pub(crate) struct Writer<'w> {
    pub(crate) spelling: Spelling,
    /// Gets the text piece by piece.
    pub(crate) out: &'w mut dyn FnMut(&str),
}

impl Writer<'_> {
    /// Writes a `template`, with one of the `words` in place of each `{}`.
    pub(crate) fn say(&mut self, mut template: &str, words: &[Word]) {
        for &word in words {
            let (before, after) = template.split_once("{}").expect("a place for each word");
            (self.out)(before);
            self.word(word);
            template = after;
        }
        (self.out)(template);
    }

    /// Adds what to do about a bad text.
    pub(crate) fn advice(&mut self, error: &TextError) {
        for (advice, choice) in error.advice() {
            self.say(advice, &[]);
            self.choice(choice);
        }
    }

    /// Adds the option that a sentence is about, if there is one.
    pub(crate) fn choice(&mut self, choice: Option<Choice>) {
        let Some(Choice {
            name,
            value,
            is_cell,
        }) = choice
        else {
            return;
        };
        (self.out)(" (");
        match (name, value) {
            ("cell_width", Some(digit)) => {
                self.assign(name);
                self.character(digit);
            }
            _ if is_cell && self.spelling != Spelling::Plain => {
                self.word(Word::WithCell(name, None))
            }
            ("arrows" | "costs" | "zip" | "numbrix", _) if self.spelling == Spelling::Python => {
                self.say("{}True", &[Word::Name(name)])
            }
            (_, Some(value)) => self.word(Word::WithCharacter(name, value)),
            (_, None) => self.name(name),
        }
        (self.out)(")");
    }

    /// What stands between two options.
    pub(crate) fn separator(&self) -> Word {
        Word::Text(if self.spelling == Spelling::Command {
            " "
        } else {
            ", "
        })
    }

    fn word(&mut self, word: Word) {
        match word {
            Word::Text(text) => (self.out)(text),
            Word::Number(number) => {
                for power in (0..=number.checked_ilog10().unwrap_or(0)).rev() {
                    self.character(char::from(b'0' + (number / 10usize.pow(power) % 10) as u8));
                }
            }
            Word::Cell(Cell { row, column }) => {
                self.say("{},{}", &[Word::Number(row), Word::Number(column)])
            }
            Word::Passage(passage) => {
                self.say("{},", &[Word::Cell(passage.cell())]);
                self.character(passage.direction().letter().into());
            }
            Word::Name(name) => self.name(name),
            Word::WithCell(name, cell) => {
                self.assign(name);
                let template = match (self.spelling, name) {
                    (Spelling::Command, _) => "{},{}",
                    (Spelling::JavaScript, "goals") => "[[{}, {}]]",
                    (Spelling::JavaScript, _) => "[{}, {}]",
                    (_, "goals") => "[({}, {})]",
                    _ => "({}, {})",
                };
                let placeholders = [Word::Text("R"), Word::Text("C")];
                self.say(
                    template,
                    &cell.map_or(placeholders, |cell| {
                        [cell.row, cell.column].map(Word::Number)
                    }),
                );
            }
            Word::WithCharacter(name, value) => {
                self.assign(name);
                let quote = match self.spelling {
                    Spelling::Command if value.is_alphanumeric() || value == '.' => "",
                    Spelling::Plain => "\"",
                    _ if value == '\'' => "\"",
                    _ => "'",
                };
                (self.out)(quote);
                if value == '\\' && self.spelling != Spelling::Command
                    || value == '"' && quote == "\""
                {
                    (self.out)("\\");
                }
                self.character(value);
                (self.out)(quote);
            }
        }
    }

    fn character(&mut self, character: char) {
        (self.out)(character.encode_utf8(&mut [0; 4]));
    }

    fn assign(&mut self, name: &str) {
        self.name(name);
        (self.out)(match self.spelling {
            Spelling::Plain => " = ",
            Spelling::Command => " ",
            Spelling::Python => "",
            Spelling::JavaScript => ": ",
        });
    }

    /// The `name` is given as Rust and Python spell it.
    fn name(&mut self, name: &str) {
        match self.spelling {
            Spelling::Plain => (self.out)(name),
            Spelling::Python => {
                (self.out)(name);
                (self.out)("=");
            }
            Spelling::Command => {
                (self.out)("--");
                let name = if name == "goals" { "goal" } else { name };
                name.chars()
                    .for_each(|letter| self.character(if letter == '_' { '-' } else { letter }));
            }
            Spelling::JavaScript => {
                (self.out)("`");
                let mut previous = ' ';
                for letter in name.chars() {
                    match (previous, letter) {
                        (_, '_') => {}
                        ('_', _) => self.character(letter.to_ascii_uppercase()),
                        _ => self.character(letter),
                    }
                    previous = letter;
                }
                (self.out)("`");
            }
        }
    }
}
