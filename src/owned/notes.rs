//! The [notes](crate::notes) as strings.

use alloc::string::String;
use alloc::vec::Vec;

use super::Maze;
use crate::method::Explanation;
use crate::notes::{Blame, Spelling, Subject, Writer};
use crate::text::{Options, Text};
use crate::workspace::reserve;
use crate::{Error, Rules};

/// What there is to say about a maze and some rules, from [`Maze::notes`].
///
/// ```
/// use ratmaze::{Rules, notes::Spelling, owned::Maze};
///
/// let maze: Maze = "000\n100".parse()?;
/// let why = maze.notes(Rules::new(), Spelling::Command).why_no_path()?.unwrap();
/// assert!(why.contains("the start, 0,0, is a wall") && why.ends_with("if 0 is open, add --open 0"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Notes<'a> {
    maze: &'a Maze,
    rules: Rules<'a>,
    spelling: Spelling,
}

impl Maze {
    /// Sentences for the user about this maze under these `rules`.
    pub fn notes<'a>(&'a self, rules: Rules<'a>, spelling: Spelling) -> Notes<'a> {
        Notes {
            maze: self,
            rules,
            spelling,
        }
    }

    /// Reads a text for a user. Unlike with [`Maze::from`], naming any goals, even `""`, leaves out the usual ones.
    ///
    /// # Errors
    ///
    /// What is wrong with the text and where, with the option that may help.
    pub fn read(text: &str, options: Options<'_>, spelling: Spelling) -> Result<Self, String> {
        let parsed = Text::parse_with(text, options).map_err(|error| {
            let mut fault = String::new();
            error
                .write_fault(&mut fault)
                .expect("a string takes any text");
            fault + &written(spelling, |writer| writer.advice(&error)).0
        })?;
        let mut maze = Self::from(parsed);
        if options.goals.is_some() && !parsed.has_goal_marks() {
            maze.goals = Some(Vec::new());
        }
        Ok(maze)
    }
}

fn written<T>(spelling: Spelling, write: impl FnOnce(&mut Writer<'_>) -> T) -> (String, T) {
    let mut text = String::new();
    let result = write(&mut Writer {
        spelling,
        out: &mut |piece| text.push_str(piece),
    });
    (text, result)
}

impl Notes<'_> {
    /// The signs that the maze is not the one that was meant. They change no answer.
    pub fn doubts(&self) -> Vec<String> {
        self.write(|subject, writer| subject.doubts(writer))
            .0
            .lines()
            .map(String::from)
            .collect()
    }

    /// Why there is no path, if that shows without a search. `None` does not mean that there is a path.
    pub fn why_no_path(&self) -> Result<Option<String>, Error> {
        self.blame(Blame::Obstacle)
    }

    /// The same, but only if the maze's own walls and ends are the reason. That often means that it was misread.
    pub fn why_no_way(&self) -> Result<Option<String>, Error> {
        self.blame(Blame::Maze)
    }

    /// The same for a question that has found no path. If no other reason shows, it blames the rules.
    pub fn why_none_was_found(&self) -> Result<String, Error> {
        self.blame(Blame::Rules).map(Option::unwrap_or_default)
    }

    /// An `error` of a question in words, with the cell or the option that is at fault.
    pub fn refusal(&self, error: Error) -> String {
        self.refusal_after(error, &Explanation::new())
    }

    /// The same, with the memory that would do if the question's `explanation` tells that.
    pub fn refusal_after(&self, error: Error, explanation: &Explanation) -> String {
        self.write(|subject, writer| subject.refusal(error, explanation.mebibytes_needed(), writer))
            .0
    }

    fn blame(&self, blame: Blame) -> Result<Option<String>, Error> {
        self.maze.check_goal(&self.rules)?;
        // As `count::Counter::find` documents it.
        let size = 28 * self.maze.cell_count()
            + 16 * (self.rules.via.len() + self.maze.clues().len())
            + 256;
        let workspace = &mut reserve(size, 0)?;
        let (text, is_found) =
            self.write(|subject, writer| subject.why_no_path(blame, workspace, writer));
        Ok(is_found?.then_some(text))
    }

    fn write<T>(&self, write: impl FnOnce(&Subject<'_>, &mut Writer<'_>) -> T) -> (String, T) {
        let Self {
            maze,
            rules,
            spelling,
        } = *self;
        maze.with_own_rules(rules, |rules| {
            let subject = &Subject {
                maze: maze.borrowed(),
                rules,
                slopes: maze.slopes().len(),
                has_clues: maze.clues.is_some(),
                origin: maze.origin,
            };
            written(spelling, |writer| write(subject, writer))
        })
    }
}
