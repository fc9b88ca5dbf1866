//! The command: read a maze, answer one question, and say what the answer does not.

mod arguments;
mod failure;
mod input;
mod memory;
mod notes;
mod questions;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Command, Question};
use clap::{CommandFactory, Parser};
use failure::{Failure, NAME};
use input::{Input, Store};
use questions::{Answered, Paths};
use ratmaze::Error;
use ratmaze::picture::Picture;

pub fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let done = match Command::parse() {
        Command::Ask(question) => run(&question, &mut out),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Command::command(), NAME, &mut script);
            out.write_all(&script).map_err(Failure::Output)
        }
    };
    let done = done.and_then(|()| Ok(out.flush()?));
    done.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(question: &Question, out: &mut impl Write) -> Result<(), Failure> {
    let (bytes, store) = (input::read(&question.maze().file)?, &mut Store::default());
    let input = Input::new(question.maze(), &bytes, store)?;
    if input.lacks_goal() && !matches!(question, Question::Draw { .. }) {
        let hint = input.ends_at_gaps();
        let hint = hint.as_deref().filter(|hint| hint.contains("--goal"));
        return Err(Failure::BadInput(format!(
            "the drawing marks no goal; {}",
            hint.unwrap_or("give one with --goal R,C")
        )));
    }
    input.note_doubts();
    let paths = answer(question, &input, out)?;
    out.flush()?;
    if paths != Paths::Some {
        input.note_no_path(question.rules(), paths == Paths::None)?;
    }
    match question {
        Question::Nth { .. } if paths == Paths::None => Err(Error::NoSuchPath.into()),
        _ => Ok(()),
    }
}

fn answer(question: &Question, input: &Input<'_>, out: &mut impl Write) -> Answered {
    let maze = input.maze;
    match question {
        Question::List { flags, .. } => questions::list(maze, flags, out),
        Question::Count { sweep, flags, .. } => questions::count(maze, sweep, flags, out),
        Question::Nth { index, sweep, .. } => questions::nth(maze, sweep, index, out),
        Question::Longest { sweep, .. } => questions::longest(maze, sweep, out),
        Question::Sample {
            draws, sweep, seed, ..
        } => questions::sample(maze, sweep, *draws, *seed, out),
        Question::Route { flags, .. } => questions::route(maze, flags, out),
        Question::Draw { path, svg, .. } => {
            let path = read_path(path, &input.flags.file)?;
            let workspace = &mut vec![0; maze.rows() * maze.columns()];
            let mut picture = Picture::new(&maze, workspace)?;
            if input.lacks_goal() {
                picture = picture.without_goals();
            }
            let picture = picture.with_path(path.trim());
            match picture.map_err(|bad| Failure::BadInput(bad.to_string()))? {
                picture if *svg => write!(out, "{}", picture.svg())?,
                picture => write!(out, "{picture}")?,
            }
            Ok(if input.lacks_goal() {
                Paths::Some
            } else {
                Paths::Unknown
            })
        }
    }
}

/// The moves of `--path`, which may be a line that another question has printed.
fn read_path(argument: &str, maze_file: &Path) -> Result<String, Failure> {
    let refuse = |why: &str| Err(Failure::BadInput(why.into()));
    let text = match argument {
        "-" if maze_file == Path::new("-") => {
            return refuse("the maze and --path cannot both be standard input");
        }
        "-" => String::from_utf8_lossy(&input::read(Path::new("-"))?).into_owned(),
        moves => moves.to_owned(),
    };
    if text.trim().lines().count() > 1 {
        return refuse("--path takes one path, and this is several");
    }
    // `route` prints a cost first.
    Ok(match text.trim_start().split_once(' ') {
        Some((cost, moves)) if cost.parse::<u32>().is_ok() => moves.to_owned(),
        _ => text,
    })
}
