//! One function for each question. Each writes its results, and tells whether there are paths.

use std::io::Write;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish};
use ratmaze::count::{Counter, Progress, Seed, Threads};
use ratmaze::list::{Halt, Lister, Options};
use ratmaze::picture::Picture;
use ratmaze::route::{Costs, DiagonalCosts, DiagonalRouter, Motions, Route, Router, UNLIMITED};
use ratmaze::{Error, Maze, Moves, Rules};

use super::arguments::{CountFlags, ListFlags, RouteFlags, SweepFlags};
use super::failure::{Failure, note};
use super::memory::{reserve, reserve_for_sweep, reserve_up_to};

/// What a listing gets beyond the least that it needs, to be quick: so much, and more by the cell.
const SPARE_BYTES: usize = 6 << 20;
const SPARE_BYTES_A_CELL: usize = 160;

const SHORT_WAIT: Duration = Duration::from_millis(500);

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

#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub maze: Maze<'a>,
    pub rules: Rules<'a>,
    pub threads: &'a dyn Threads,
}

impl Task<'_> {
    fn counter<'w>(&self, workspace: &'w mut [u8]) -> Counter<'_, 'w> {
        Counter::new(&self.maze, workspace)
            .rules(self.rules)
            .threads(self.threads)
    }
}

pub type Answered = Result<Paths, Failure>;

pub fn list(task: Task, flags: &ListFlags, out: &mut impl Write) -> Answered {
    let maze = task.maze;
    let options = Options::new()
        .shortest_first(flags.shortest_first)
        .rules(task.rules);
    let least = options.workspace_size(maze.rows(), maze.columns());
    let spare = SPARE_BYTES + SPARE_BYTES_A_CELL * maze.rows() * maze.columns();
    let mut workspace = reserve_up_to(least.ok_or(Error::BadSize)?, spare)?;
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
        return Ok(Paths::if_any(listed > 0 || halt != Halt::Done));
    }
}

pub fn count(task: Task, sweep: &SweepFlags, flags: &CountFlags, out: &mut impl Write) -> Answered {
    let workspace = &mut reserve_for_sweep(sweep.memory)?;
    if flags.by_length {
        let mut paths = Paths::None;
        for (moves, count) in ask(task, workspace, |counter| counter.count_by_length())? {
            match flags.modulo {
                Some(modulus) => writeln!(out, "{moves} {}", count.modulo(modulus)?)?,
                None => writeln!(out, "{moves} {count}")?,
            }
            paths = Paths::Some;
        }
        return Ok(paths);
    }
    let answer = ask(task, workspace, |counter| {
        Ok(match flags.modulo {
            Some(modulus) => counter.count_modulo(modulus)?.to_string(),
            None if flags.bits => counter.count_bits()?.to_string(),
            None => counter.count()?.to_string(),
        })
    })?;
    writeln!(out, "{answer}")?;
    Ok(match answer.as_str() {
        _ if flags.bits => Paths::Unknown,
        "0" if flags.modulo.is_some() => Paths::Unknown,
        count => Paths::if_any(count != "0"),
    })
}

pub fn nth(task: Task, sweep: &SweepFlags, index: &str, out: &mut impl Write) -> Answered {
    let (workspace, began) = (&mut reserve_for_sweep(sweep.memory)?, Instant::now());
    let path = match ask(task, workspace, |counter| counter.nth(index)) {
        Err(Error::NoSuchPath) => {
            // The refusal may have taken no count, and then one is not worth a long wait.
            let patience = 3 * began.elapsed() + SHORT_WAIT;
            let wait = &mut |_| match began.elapsed() < patience {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            };
            let count = match task.counter(workspace).on_progress(wait).count() {
                Ok(count) if count.to_u64() == Ok(0) => return Ok(Paths::None),
                Ok(count) => count.to_string(),
                Err(_) => format!("below 2^{}", task.counter(workspace).count_bits()?),
            };
            return Err(Failure::BadInput(format!(
                "{}, which is {count}",
                Error::NoSuchPath
            )));
        }
        path => path?,
    };
    writeln!(out, "{path}")?;
    Ok(Paths::Some)
}

pub fn heat(task: Task, sweep: &SweepFlags, as_svg: bool, out: &mut impl Write) -> Answered {
    let workspace = &mut reserve_for_sweep(sweep.memory)?;
    let heat = ask(task, workspace, |counter| counter.heat())?;
    if as_svg {
        let symbols = &mut vec![0; task.maze.rows() * task.maze.columns()];
        write!(out, "{}", Picture::new(&task.maze, symbols)?.heat_svg(heat))?;
    } else {
        for row in heat.rows() {
            writeln!(
                out,
                "{}",
                Vec::from_iter(row.map(|count| count.to_string())).join(" ")
            )?;
        }
    }
    Ok(Paths::if_any(heat.total().to_u64() != Ok(0)))
}

pub fn one_path(
    task: Task,
    sweep: &SweepFlags,
    question: impl for<'w> FnOnce(Counter<'_, 'w>) -> Result<Option<Moves<'w>>, Error>,
    out: &mut impl Write,
) -> Answered {
    let workspace = &mut reserve_for_sweep(sweep.memory)?;
    let Some(path) = ask(task, workspace, question)? else {
        return Ok(Paths::None);
    };
    writeln!(out, "{path}")?;
    Ok(Paths::Some)
}

pub fn sample(
    task: Task,
    sweep: &SweepFlags,
    draws: u64,
    seed: Option<u64>,
    out: &mut impl Write,
) -> Answered {
    let workspace = &mut reserve_for_sweep(sweep.memory)?;
    if draws == 0 {
        // This checks the rules, and takes no sweep.
        task.counter(workspace).count_bits()?;
        return Ok(Paths::Some);
    }
    let mut sampler = ask(task, workspace, |counter| counter.sampler())?;
    let mut seed = Seed(seed.unwrap_or_else(|| fastrand::u64(..)));
    for _ in 0..draws {
        let Some(path) = sampler.draw(&mut seed)? else {
            return Ok(Paths::None);
        };
        writeln!(out, "{path}")?;
    }
    Ok(Paths::Some)
}

pub fn route(maze: Maze, flags: &RouteFlags, out: &mut impl Write) -> Answered {
    let (rows, columns) = (maze.rows(), maze.columns());
    let mut print = |route: Route| {
        let Route::Found { path, cost } = route else {
            return Ok(Paths::None);
        };
        writeln!(out, "{cost} {path}")?;
        if flags.motions {
            Motions::new(&path, flags.heading)?.try_for_each(|motion| writeln!(out, "{motion}"))?;
        }
        Ok(Paths::Some)
    };
    if let Some(bends) = flags.bends {
        let costs = DiagonalCosts::new(&flags.straights, &flags.diagonals, bends, flags.turn)?;
        let workspace =
            &mut reserve(DiagonalRouter::workspace_size(rows, columns).ok_or(Error::BadSize)?)?;
        print(DiagonalRouter::new(&maze, costs, flags.heading, workspace)?.poll(&maze, UNLIMITED)?)
    } else {
        let costs = Costs::new(&flags.straights, flags.turn)?;
        let workspace = &mut reserve(Router::workspace_size(rows, columns).ok_or(Error::BadSize)?)?;
        print(Router::new(&maze, costs, flags.heading, workspace)?.poll(&maze, UNLIMITED)?)
    }
}

/// Puts a question to a counter, with a progress bar if standard error is a terminal.
fn ask<'w, T>(
    task: Task,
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
    question(task.counter(workspace).on_progress(&mut show))
}
