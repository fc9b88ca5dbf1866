//! One function for each question. Each writes its results, and returns whether there are paths.

use std::cell::Cell;
use std::io::{self, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use ratmaze::count::{Pool, Seed};
use ratmaze::list::{Halt, Options};
use ratmaze::method::Explanation;
use ratmaze::owned::{Counter, Maze, Path, RouteCosts};
use ratmaze::route::Motions;
use ratmaze::{Error, Passage, Rule, Rules};

use super::arguments::{CountFlags, ListFlags, Question, RouteFlags, SweepFlags};
use super::failure::{Failure, note};
use super::input;

/// The steps of a listing between two flushes of its output.
const STEPS: u32 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paths {
    Some,
    None,
    /// The answer does not show it.
    Unknown,
}

impl Paths {
    fn if_any(any: bool) -> Self {
        if any { Self::Some } else { Self::None }
    }
}

type Answered = Result<Paths, Failure>;

pub fn answer(
    question: &Question,
    maze: &Maze,
    rules: Rules<'_>,
    out: &mut impl Write,
) -> Answered {
    match question {
        Question::List { flags, .. } => list(maze, rules, flags, out),
        Question::Count { sweep, flags, .. } => {
            with_counter(maze, rules, sweep, |counter| count(counter, flags, out))
        }
        Question::Nth { index, sweep, .. } => {
            with_counter(maze, rules, sweep, |counter| nth(counter, index, out))
        }
        Question::Longest { sweep, .. } => with_counter(maze, rules, sweep, |counter| {
            one_path(counter.ask(Counter::longest)?, out)
        }),
        Question::Find { sweep, seed, .. } => with_counter(maze, rules, sweep, |counter| {
            one_path(counter.ask(|counter| counter.find(*seed))?, out)
        }),
        Question::Heat { sweep, svg, .. } => {
            with_counter(maze, rules, sweep, |counter| heat(counter, maze, *svg, out))
        }
        Question::Sample {
            draws, sweep, seed, ..
        } => with_counter(maze, rules, sweep, |counter| {
            sample(counter, *draws, *seed, out)
        }),
        Question::Route { flags, rules, .. } => route(maze, flags, rules.0.one_way(), out),
        Question::Distances { rules, .. } => distances(maze, rules.0.one_way(), out),
        Question::Cost { path, maze: flags } => costs(maze, &input::paths(path, &flags.file)?, out),
        Question::Draw {
            path,
            svg,
            diagonals,
            maze: flags,
            ..
        } => {
            let paths = input::paths(path, &flags.file)?;
            if paths.len() > 1 {
                return Err(Failure::BadInput(
                    "--path takes one path, and this is several".into(),
                ));
            }
            let written = maze.picture(
                paths.first().map_or("", String::as_str),
                rules,
                *diagonals,
                |picture| match svg {
                    true => write!(out, "{}", picture.svg()),
                    false => write!(out, "{picture}"),
                },
            );
            written.map_err(|bad| Failure::BadInput(bad.to_string()))??;
            Ok(if maze.lacks_goal() {
                Paths::Some
            } else {
                Paths::Unknown
            })
        }
    }
}

/// A counter, and the progress bar that it shows if standard error is a terminal.
struct Watched<'a> {
    counter: Counter<'a>,
    bar: ProgressBar,
    /// If this is set, a question stops then.
    deadline: &'a Cell<Option<Instant>>,
}

impl<'a> Watched<'a> {
    /// Clears the bar after the question, so that the answer is written on a clean line.
    fn ask<T>(
        &mut self,
        question: impl FnOnce(&mut Counter<'a>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let answer = question(&mut self.counter);
        self.bar.finish_and_clear();
        answer
    }
}

/// Calls `question` with a counter as the flags describe it.
fn with_counter(
    maze: &Maze,
    rules: Rules<'_>,
    flags: &SweepFlags,
    question: impl FnOnce(&mut Watched<'_>) -> Answered,
) -> Answered {
    let (threads, deadline) = (
        &Pool::new(flags.threads.map_or(0, usize::from)),
        &Cell::new(None),
    );
    let bar = ProgressBar::no_length();
    let mut counter = maze
        .counter()
        .rules(rules)
        .threads(threads)
        .on_progress(|progress| {
            if bar.length().is_none() {
                bar.set_length(progress.total as u64);
            }
            bar.set_position(progress.done as u64);
            break_if(
                deadline
                    .get()
                    .is_some_and(|deadline| Instant::now() > deadline),
            )
        });
    if let Some(bytes) = flags.memory {
        counter = counter.memory(bytes);
    }
    let watched = &mut Watched {
        counter,
        bar: bar.clone(),
        deadline,
    };
    let answered = question(watched);
    let explanation = watched.counter.explanation();
    explain(flags.explain, explanation);
    answered.map_err(|failure| failure.after(explanation))
}

fn break_if(condition: bool) -> ControlFlow<()> {
    if condition { Break(()) } else { Continue(()) }
}

fn explain(is_wanted: bool, explanation: &Explanation) {
    if is_wanted {
        explanation.to_string().lines().for_each(note);
    }
}

fn list(maze: &Maze, rules: Rules<'_>, flags: &ListFlags, out: &mut impl Write) -> Answered {
    let mut paths = maze.list(
        Options::new()
            .shortest_first(flags.shortest_first)
            .rules(rules),
    )?;
    // Under these, finding out whether there is one more path could take for ever.
    let can_stall = [
        Rule::Visit,
        Rule::EveryCell,
        Rule::MinMoves,
        Rule::Via,
        Rule::Cross,
    ]
    .iter()
    .any(|&rule| rules.has(rule));
    let (mut listed, mut written) = (0, Ok(()));
    let halt = loop {
        let halt = paths.for_each_within(STEPS, |path| {
            if flags.limit == Some(listed) {
                return Break(());
            }
            written = out
                .write_all(path.as_bytes())
                .and_then(|()| out.write_all(b"\n"));
            listed += 1;
            break_if(written.is_err())
        });
        // This shows the paths so far while a slow one is being looked for.
        std::mem::replace(&mut written, Ok(())).and_then(|()| out.flush())?;
        if halt != Halt::Paused || can_stall && flags.limit == Some(listed) {
            break halt;
        }
    };
    paths.outcome()?;
    match halt {
        Halt::Stopped => note(&format!("--limit cut the list after {listed} paths")),
        Halt::Paused => note(&format!(
            "--limit ended the search after {listed} paths; there may be more"
        )),
        _ => {}
    }
    explain(flags.explain, paths.explanation());
    Ok(Paths::if_any(listed > 0 || halt != Halt::Done))
}

fn count(counter: &mut Watched<'_>, flags: &CountFlags, out: &mut impl Write) -> Answered {
    if flags.by_length {
        let lengths = counter.ask(Counter::count_by_length)?;
        for (moves, count) in &lengths {
            match flags.modulo {
                Some(modulus) => writeln!(out, "{moves} {}", count.modulo(modulus)?)?,
                None => writeln!(out, "{moves} {count}")?,
            }
        }
        return Ok(Paths::if_any(!lengths.is_empty()));
    }
    let answer = match flags.modulo {
        Some(modulus) => counter
            .ask(|counter| counter.count_modulo(modulus))?
            .to_string(),
        None if flags.bits => counter.ask(Counter::count_bits)?.to_string(),
        None => counter.ask(Counter::count)?.to_string(),
    };
    writeln!(out, "{answer}")?;
    Ok(match answer.as_str() {
        _ if flags.bits => Paths::Unknown,
        "0" if flags.modulo.is_some() => Paths::Unknown,
        count => Paths::if_any(count != "0"),
    })
}

fn nth(counter: &mut Watched<'_>, index: &str, out: &mut impl Write) -> Answered {
    let began = Instant::now();
    match counter.ask(|counter| counter.nth(index)) {
        Err(Error::NoSuchPath) => {}
        path => return one_path(Some(path?), out),
    }
    // The error message should say how many paths there are. Finding the error may have been quick, so limit the
    // wait for that.
    counter.deadline.set(Some(
        began + 3 * began.elapsed() + Duration::from_millis(500),
    ));
    let count = match counter.ask(Counter::count) {
        Ok(count) if count == 0 => return Ok(Paths::None),
        Ok(count) => count.to_string(),
        Err(_) => format!("below 2^{}", counter.ask(Counter::count_bits)?),
    };
    Err(Failure::BadInput(format!(
        "{}, which is {count}",
        Error::NoSuchPath
    )))
}

fn heat(counter: &mut Watched<'_>, maze: &Maze, as_svg: bool, out: &mut impl Write) -> Answered {
    let heat = counter.ask(Counter::heat)?;
    if as_svg {
        write!(out, "{}", maze.heat_svg(&heat))?;
    } else {
        for row in heat.borrowed().rows() {
            writeln!(
                out,
                "{}",
                Vec::from_iter(row.map(|count| count.to_string())).join(" ")
            )?;
        }
    }
    Ok(Paths::if_any(*heat.total() != 0))
}

fn one_path(path: Option<Path>, out: &mut impl Write) -> Answered {
    path.iter().try_for_each(|path| writeln!(out, "{path}"))?;
    Ok(Paths::if_any(path.is_some()))
}

fn sample(
    counter: &mut Watched<'_>,
    draws: usize,
    seed: Option<u64>,
    out: &mut impl Write,
) -> Answered {
    let (seed, mut written) = (
        &mut Seed(seed.unwrap_or_else(|| fastrand::u64(..))),
        None::<io::Result<()>>,
    );
    let bar = counter.bar.clone();
    let mut write = |path| {
        if written.is_none() {
            bar.finish_and_clear();
        }
        break_if(written.insert(writeln!(out, "{path}")).is_err())
    };
    let drawn = counter.ask(|counter| counter.sample(draws, seed, &mut write));
    let has_paths = written.transpose()?.is_some();
    drawn?;
    Ok(Paths::if_any(has_paths || draws == 0))
}

fn route(maze: &Maze, flags: &RouteFlags, one_way: &[Passage], out: &mut impl Write) -> Answered {
    let costs = RouteCosts::new(
        maze,
        flags.straights.as_deref(),
        flags.turn,
        flags.bends.map(|bends| (&flags.diagonals[..], bends)),
    )?;
    let Some((path, cost)) = maze.route_by(costs, flags.heading, one_way, || Continue(()))? else {
        return Ok(Paths::None);
    };
    writeln!(out, "{cost} {path}")?;
    if flags.motions {
        Motions::new(&path, flags.heading)?.try_for_each(|motion| writeln!(out, "{motion}"))?;
    }
    Ok(Paths::Some)
}

fn distances(maze: &Maze, one_way: &[Passage], out: &mut impl Write) -> Answered {
    for (row, distances) in maze.distances_by(one_way)?.iter().enumerate() {
        let shown = |(column, distance): (usize, &Option<usize>)| match distance {
            Some(distance) => distance.to_string(),
            None if maze.borrowed().is_open((row, column).into()) => "-".into(),
            None => "#".into(),
        };
        writeln!(
            out,
            "{}",
            Vec::from_iter(distances.iter().enumerate().map(shown)).join(" ")
        )?;
    }
    Ok(Paths::Unknown)
}

fn costs(maze: &Maze, paths: &[String], out: &mut impl Write) -> Answered {
    let costs = paths
        .iter()
        .map(|path| maze.cost_of(path))
        .collect::<Result<Vec<_>, _>>()?;
    for (cost, path) in costs.iter().zip(paths) {
        writeln!(out, "{cost} {path}")?;
    }
    Ok(Paths::Some)
}
