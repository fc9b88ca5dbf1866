//! The command: read a maze, answer one question, and say what the answer does not.

mod arguments;
mod failure;
mod input;
mod memory;
mod notes;
// The example `solve` is built without the feature that has this.
#[path = "../../../count/pool.rs"]
mod pool;
mod questions;
mod rules;
mod values;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use arguments::{Command, Question};
use clap::error::ContextValue;
use clap::{CommandFactory, Parser};
use failure::{Escaped, Failure, NAME};
use input::{Input, Store};
use pool::Pool;
use questions::{Answered, Paths, Task};
use ratmaze::count::Threads;
use ratmaze::picture::Picture;
use ratmaze::{Error, Rules};
use rules::EndFlags;

pub fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let done = match Command::try_parse().unwrap_or_else(|error| escaped(error).exit()) {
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
    let (bytes, store) = (input::read(&question.maze().file)?, &mut Store::default());
    let input = Input::new(question.maze(), question.ends(), &bytes, store)?;
    let needs_a_goal = question.ends().is_none_or(EndFlags::need_a_goal);
    if input.lacks_goal() && needs_a_goal && !matches!(question, Question::Draw { .. }) {
        let hint = input.ends_at_gaps();
        let hint = hint.as_deref().filter(|hint| hint.contains("--goal"));
        return Err(Failure::BadInput(format!(
            "the drawing marks no goal; {}",
            hint.unwrap_or("give one with --goal R,C")
        )));
    }
    let (flags, one_way) = (question.rules(), &mut input.slopes.clone());
    flags.map_or(Ok(()), |flags| flags.check(&input.maze))?;
    let task = Task {
        maze: input.maze,
        rules: flags.map_or(Rules::new(), |flags| flags.rules(one_way)),
        threads: &Pool::new(
            question
                .sweep()
                .and_then(|sweep| sweep.threads)
                .map_or(0, usize::from),
        ),
    };
    input.note_doubts(flags.is_some_and(|flags| flags.start_anywhere));
    let paths = answer(question, &input, task, out)?;
    out.flush()?;
    if paths != Paths::Some && (needs_a_goal || flags.is_some()) {
        input.note_no_path(flags, task.rules, paths == Paths::None)?;
    }
    match question {
        Question::Nth { .. } if paths == Paths::None => Err(Error::NoSuchPath.into()),
        _ => Ok(()),
    }
}

fn answer(
    question: &Question,
    input: &Input<'_>,
    task: Task<'_>,
    out: &mut impl Write,
) -> Answered {
    let maze = input.maze;
    match question {
        Question::List { flags, .. } => questions::list(task, flags, out),
        Question::Count { sweep, flags, .. } => questions::count(task, sweep, flags, out),
        Question::Nth { index, sweep, .. } => questions::nth(task, sweep, index, out),
        Question::Longest { sweep, .. } => {
            questions::one_path(task, sweep, |counter| counter.longest(), out)
        }
        Question::Find { sweep, seed, .. } => {
            questions::one_path(task, sweep, |counter| counter.find(*seed), out)
        }
        Question::Heat { sweep, svg, .. } => questions::heat(task, sweep, *svg, out),
        Question::Sample {
            draws, sweep, seed, ..
        } => questions::sample(task, sweep, *draws, *seed, out),
        Question::Route { flags, .. } => questions::route(maze, flags, out),
        Question::Draw {
            path,
            svg,
            ends,
            diagonals,
            ..
        } => {
            let path = read_path(path, &input.flags.file)?;
            let workspace = &mut vec![0; maze.rows() * maze.columns()];
            let mut picture = Picture::new(&maze, workspace)?.with_rules(ends.rules());
            if input.lacks_goal() {
                picture = picture.without_goals();
            }
            let picture = match diagonals {
                true => picture.with_diagonal_path(path.trim()),
                false => picture.with_path(path.trim()),
            };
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
