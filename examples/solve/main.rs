//! Lists, counts and draws the paths through a maze in a text file: `solve --help`.

mod arguments;
mod draw;

use std::io::{self, BufWriter, Read, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;

use arguments::{Command, CountFlags, ListFlags, MazeFlags, RouteFlags, SweepFlags};
use clap::Parser;
use indicatif::{ProgressBar, ProgressFinish};
use memmap2::MmapMut;
use ratmaze::count::{Counter, Progress, Seed};
use ratmaze::list::{Halt, Lister, Options};
use ratmaze::route::{Costs, Route, Router, UNLIMITED};
use ratmaze::text::Text;
use ratmaze::{Cell, Error, Maze};

/// Well above any spelling of a 1024x1024 maze.
const MAX_FILE_BYTES: u64 = 64 << 20;

/// What a listing gets beyond the least that it needs, to be quick: so much, and more by the cell.
const SPARE_BYTES: usize = 6 << 20;
const SPARE_BYTES_A_CELL: usize = 160;

enum Failure {
    BadInput(String),
    Memory(String),
    Output(io::Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::WorkspaceTooSmall => {
                Self::Memory(format!("{error}; give it more with --memory"))
            }
            Error::FrontierTooWide => {
                Self::Memory(format!("{error}, too many to count in any memory"))
            }
            _ => Self::BadInput(error.to_string()),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

fn main() -> ExitCode {
    let (status, message) = match run(&Command::parse()) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Output(error)) => (1, format!("cannot write the result: {error}")),
        Err(Failure::BadInput(message)) => (2, message),
        Err(Failure::Memory(message)) => (3, message),
    };
    note(&message);
    ExitCode::from(status)
}

fn note(message: &str) {
    let _ = writeln!(io::stderr(), "solve: {message}");
}

fn run(command: &Command) -> Result<(), Failure> {
    let flags = command.maze();
    let in_file = |error: &dyn std::fmt::Display| {
        Failure::BadInput(format!("{}: {error}", flags.file.display()))
    };
    let bytes = read(&flags.file).map_err(|error| in_file(&error))?;
    let (source, ..) = encoding_rs::UTF_8.decode(&bytes);
    let text = Text::parse(&source).map_err(|error| in_file(&error))?;
    let (mut cells, mut marks) = (
        vec![0; text.cell_count()],
        vec![Cell::default(); text.goal_count()],
    );
    let maze = apply(
        flags,
        text.to_maze(&mut cells, &mut marks)?,
        text.goal_count(),
    )?;

    let mut out = BufWriter::new(io::stdout().lock());
    match command {
        Command::List { flags, .. } => list(maze, flags, &mut out)?,
        Command::Count { sweep, flags, .. } => count(maze, sweep, flags, &mut out)?,
        Command::Nth { index, sweep, .. } => {
            let workspace = &mut reserve(sweep.memory)?;
            let path = ask(maze, sweep, workspace, |counter| counter.nth(index))?;
            writeln!(out, "{path}")?;
        }
        Command::Longest { sweep, .. } => {
            let workspace = &mut reserve(sweep.memory)?;
            match ask(maze, sweep, workspace, |counter| counter.longest())? {
                Some(path) => writeln!(out, "{path}")?,
                None => note("there is no path"),
            }
        }
        Command::Sample {
            draws, sweep, seed, ..
        } => {
            let workspace = &mut reserve(sweep.memory)?;
            let mut sampler = ask(maze, sweep, workspace, |counter| counter.sampler())?;
            let mut seed = Seed(seed.unwrap_or_else(|| fastrand::u64(..)));
            for _ in 0..*draws {
                let Some(path) = sampler.draw(&mut seed)? else {
                    note("there is no path");
                    break;
                };
                writeln!(out, "{path}")?;
            }
        }
        Command::Route { flags, .. } => route(maze, flags, &mut out)?,
        Command::Draw { path, svg, .. } => {
            let picture = draw::Picture::new(maze, path).map_err(Failure::BadInput)?;
            if *svg {
                picture.svg(&mut out)
            } else {
                picture.text(&mut out)
            }?;
        }
    }
    Ok(out.flush()?)
}

fn read(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if file == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(std::fs::File::open(file)?)
    };
    let mut bytes = Vec::new();
    if source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other(format!(
            "a maze file has at most {} MiB",
            MAX_FILE_BYTES >> 20
        )));
    }
    Ok(bytes)
}

/// Flags replace the marks in the file.
fn apply<'a>(
    flags: &'a MazeFlags,
    mut maze: Maze<'a>,
    marked_goals: usize,
) -> Result<Maze<'a>, Failure> {
    let (row, column) = (maze.rows() - 1, maze.columns() - 1);
    let outside = |error| {
        Failure::BadInput(format!(
            "{error}, whose cells run from 0,0 to {row},{column}"
        ))
    };
    if let Some(start) = flags.start {
        maze = maze.with_start(start).map_err(outside)?;
    }
    if !flags.goals.is_empty() {
        maze = maze.with_goals(&flags.goals).map_err(outside)?;
    } else if maze.has_wall_bits() && marked_goals == 0 {
        return Err(Failure::BadInput(
            "the drawing marks no goal; give one with --goal R,C".into(),
        ));
    }
    Ok(maze.with_down_right(flags.down_right))
}

fn list(maze: Maze, flags: &ListFlags, out: &mut impl Write) -> Result<(), Failure> {
    let options = Options::new()
        .shortest_first(flags.shortest_first)
        .rules(flags.rules.rules());
    let least = options
        .workspace_size(maze.rows(), maze.columns())
        .ok_or(Error::BadSize)?;
    let spare = SPARE_BYTES + SPARE_BYTES_A_CELL * maze.rows() * maze.columns();
    let mut workspace = reserve(least + spare)?;
    let mut lister = Lister::new(&maze, options, &mut workspace)?;
    let mut listed = 0;
    loop {
        // Going by budgets shows the paths so far while a slow one is being looked for.
        let mut failure = Ok(());
        let mut cut = false;
        let halt = lister.for_each(1 << 20, |path| {
            cut = flags.limit == Some(listed);
            if !cut {
                failure = out
                    .write_all(path.as_bytes())
                    .and_then(|()| out.write_all(b"\n"));
                listed += 1;
            }
            if cut || failure.is_err() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        })?;
        failure?;
        out.flush()?;
        if cut {
            note(&format!("--limit cut the list after {listed} paths"));
        } else if halt == Halt::Paused && flags.limit == Some(listed) && flags.rules.can_be_slow() {
            // Whether one more path keeps the rules could take for ever to find out.
            note(&format!(
                "--limit ended the search after {listed} paths; there may be more"
            ));
        } else if halt == Halt::Paused {
            continue;
        }
        return Ok(());
    }
}

fn count(
    maze: Maze,
    sweep: &SweepFlags,
    flags: &CountFlags,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let workspace = &mut reserve(sweep.memory)?;
    if flags.by_length {
        for (moves, count) in ask(maze, sweep, workspace, |counter| counter.count_by_length())? {
            match flags.modulo {
                Some(modulus) => writeln!(out, "{moves} {}", count.modulo(modulus)?)?,
                None => writeln!(out, "{moves} {count}")?,
            }
        }
        return Ok(());
    }
    let answer = ask(maze, sweep, workspace, |counter| {
        Ok(match flags.modulo {
            Some(modulus) => counter.count_modulo(modulus)?.to_string(),
            None if flags.bits => counter.count_bits()?.to_string(),
            None => counter.count()?.to_string(),
        })
    })?;
    Ok(writeln!(out, "{answer}")?)
}

fn route(maze: Maze, flags: &RouteFlags, out: &mut impl Write) -> Result<(), Failure> {
    let costs = Costs::new(&flags.straights, flags.turn)?;
    let size = Router::workspace_size(maze.rows(), maze.columns()).ok_or(Error::BadSize)?;
    let workspace = &mut reserve(size)?;
    match Router::new(&maze, costs, flags.heading, workspace)?.poll(&maze, UNLIMITED)? {
        Route::Found { path, cost } => writeln!(out, "{cost} {path}")?,
        _ => note("there is no path"),
    }
    Ok(())
}

/// A workspace. Pages that the library does not touch cost nothing.
fn reserve(bytes: usize) -> Result<MmapMut, Failure> {
    MmapMut::map_anon(bytes)
        .map_err(|error| Failure::Memory(format!("cannot reserve {bytes} bytes: {error}")))
}

/// Puts a question to a counter, with a progress bar if standard error is a terminal.
fn ask<'w, T>(
    maze: Maze,
    flags: &SweepFlags,
    workspace: &'w mut [u8],
    question: impl FnOnce(Counter<'_, 'w>) -> Result<T, Error>,
) -> Result<T, Error> {
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    let mut show = |progress: Progress| {
        if bar.length().is_none() {
            bar.set_length(progress.total as u64);
        }
        bar.set_position(progress.done as u64);
        ControlFlow::Continue(())
    };
    let counter = Counter::new(&maze, workspace).rules(flags.rules.rules());
    question(counter.on_progress(&mut show))
}
