//! Lists, counts and draws the paths through a maze in a file: `ratmaze --help`.

mod arguments;
mod failure;
mod input;
mod memory;
mod questions;
mod rules;
mod values;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use arguments::{Command, Question};
use clap::error::ContextValue;
use clap::{CommandFactory, Parser};
use failure::{Escaped, Failure, note};
use questions::Paths;
use ratmaze::notes::Spelling;
use ratmaze::owned::{Maze, Notes};
use ratmaze::{Error, Rules};

fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let done = match Command::try_parse().unwrap_or_else(|error| escaped(error).exit()) {
        Command::Ask(question) => run(&question, &mut out),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), "ratmaze", &mut script);
            out.write_all(&script).map_err(Failure::Output)
        }
    };
    let done = done.and_then(|()| Ok(out.flush()?));
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Clap quotes the argument that it refuses, which may be the name of a file.
fn escaped(mut error: clap::Error) -> clap::Error {
    for (kind, value) in Vec::from_iter(error.context().map(|(kind, value)| (kind, value.clone())))
    {
        match value {
            ContextValue::String(text) => {
                error.insert(kind, ContextValue::String(Escaped(&text).to_string()))
            }
            ContextValue::StyledStrs(_)
                if std::env::args_os().any(|word| is_escaped(&word.to_string_lossy())) =>
            {
                error.remove(kind)
            }
            _ => None,
        };
    }
    error
}

fn is_escaped(text: &str) -> bool {
    Escaped(text).to_string() != text
}

fn run(question: &Question, out: &mut impl Write) -> Result<(), Failure> {
    let (maze, rules) = (&input::maze(question.maze())?, question.rules());
    let notes = maze.notes(rules, Spelling::Command);
    notes.doubts().iter().for_each(|doubt| note(doubt));
    answer(question, maze, rules, notes, out).map_err(|failure| failure.worded_by(notes))
}

/// Writes the answer, and says why there is no path if there is none.
fn answer(
    question: &Question,
    maze: &Maze,
    rules: Rules<'_>,
    notes: Notes<'_>,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let paths = questions::answer(question, maze, rules, out)?;
    out.flush()?;
    match paths {
        Paths::Some => {}
        Paths::Unknown => notes.why_no_way()?.iter().for_each(|why| note(why)),
        Paths::None => note(&notes.why_none_was_found()?),
    }
    match question {
        Question::Nth { .. } if paths == Paths::None => Err(Error::NoSuchPath.into()),
        _ => Ok(()),
    }
}
