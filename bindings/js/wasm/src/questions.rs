//! Each question, as a call to the library.

use alloc::string::{String, ToString};
use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use ratmaze::count::Seed;
use ratmaze::list::{Options, Step, UNLIMITED};
use ratmaze::owned::{Counter, Maze};
use ratmaze::picture::Picture;
use ratmaze::route::{Costs, DiagonalCosts, Motions};
use ratmaze::{Error, Rules};

use crate::reply::{Answer, Reply};
use crate::request::{Look, Pair, Question, Robot, Task, way};
use crate::{heap, progress};

/// Once a batch has paths, it ends at a wait of so many steps, or when it has so many letters.
const PATIENCE: u32 = 1 << 14;
const MOST_LETTERS: usize = 4 << 20;
/// Progress is reported after so many random paths.
const DRAWS_A_REPORT: usize = 256;

pub fn answer(task: &Task, bytes: &[u8]) -> Answer {
    let maze = &task.plan.maze(bytes)?;
    // A picture's byte for each cell is no workspace to the user.
    let symbols = &mut vec![0; bytes.len()];
    let picture = Picture::new(&maze.borrowed(), symbols)?;
    heap::limit_workspaces(task.memory);
    task.rules.with(|rules| ask(task, maze, rules, picture))
}

fn ask(task: &Task, maze: &Maze, rules: Rules<'_>, picture: Picture<'_>) -> Answer {
    let counter = maze.counter().rules(rules).memory(task.memory);
    let mut counter = counter.on_progress(|at| {
        progress(at.done, at.total);
        ControlFlow::Continue(())
    });
    Ok(match &task.question {
        Question::Check => Reply::of(()),
        Question::Paths {
            shortest_first,
            first,
            most,
        } => {
            let options = Options::new().shortest_first(*shortest_first).rules(rules);
            Reply::of(batch(maze, options, first.as_deref(), *most)?)
        }
        Question::Count => Reply::of(counter.count()?.to_string()),
        Question::Modulo(modulus) => Reply::of(counter.count_modulo(word(modulus))?.to_string()),
        Question::Bits => Reply::of(counter.count_bits()?),
        Question::Lengths => {
            let lengths = counter.count_by_length()?.into_iter();
            let lengths = lengths.map(|(moves, count)| (moves, count.to_string()));
            Reply::of(Vec::from_iter(lengths))
        }
        Question::Nth(index) => Reply::of(String::from(counter.nth(index.as_str())?)),
        Question::Index(path) => Reply::of(counter.index_of(path)?.to_string()),
        Question::Find(seed) => Reply::of(counter.find(word(seed))?.map(String::from)),
        Question::Longest => Reply::of(counter.longest()?.map(String::from)),
        Question::Sample { draws, seed } => Reply::of(sample(counter, *draws, Seed(word(seed)))?),
        Question::Heat { svg } => {
            let heat = counter.heat()?;
            let rows = heat.borrowed().rows();
            let rows = rows.map(|row| Vec::from_iter(row.map(|count| count.to_string())));
            let svg = svg.then(|| picture.heat_svg(heat.borrowed()).to_string());
            Reply::of((heat.total().to_string(), Vec::from_iter(rows), svg))
        }
        Question::Obstacle => Reply::of(counter.obstacle()?.map(|why| why.to_string())),
        Question::Route(robot) => route(maze, robot)?,
        Question::Distances => Reply::of(maze.distances()?),
        Question::Look {
            path,
            diagonals,
            form,
        } => {
            let has_goal = !task.plan.goals.is_empty();
            let picture = if has_goal {
                picture
            } else {
                picture.without_goals()
            };
            let picture = match diagonals {
                true => picture.with_rules(rules).with_diagonal_path(path)?,
                false => picture.with_rules(rules).with_path(path)?,
            };
            match form {
                Look::Cells => Reply::of(Vec::from_iter(picture.path().map(Pair::from))),
                Look::Text => Reply::of(picture.to_string()),
                Look::Svg => Reply::of(picture.svg().to_string()),
            }
        }
    })
}

fn word(digits: &str) -> u64 {
    digits.parse().expect("the package has checked it")
}

/// The paths as lines, and whether they are the last. The next batch begins at the last of these, so
/// it waits for two: that one again, and a new one.
fn batch(
    maze: &Maze,
    options: Options<'_>,
    first: Option<&str>,
    most: usize,
) -> Result<(String, bool), Error> {
    let mut paths = maze.list(first.map_or(options, |path| options.first_path(path)))?;
    let (mut lines, sure) = (String::new(), 1 + usize::from(first.is_some()));
    for found in 0..most {
        if found >= sure && lines.len() > MOST_LETTERS {
            break;
        }
        match paths.poll(if found < sure { UNLIMITED } else { PATIENCE }) {
            Step::Path(path) => lines.extend([path.as_str(), "\n"]),
            Step::Paused => break,
            Step::Done => return Ok((lines, true)),
        }
    }
    Ok((lines, false))
}

fn sample(mut counter: Counter<'_>, draws: usize, mut seed: Seed) -> Result<Vec<String>, Error> {
    let mut paths = Vec::new();
    if draws == 0 {
        // This checks the rules, and takes no sweep.
        return counter.count_bits().map(|_| paths);
    }
    let mut sampler = counter.sampler()?;
    while paths.len() < draws
        && let Some(path) = sampler.draw(&mut seed)?
    {
        paths.push(path.into());
        if paths.len() % DRAWS_A_REPORT == 0 {
            progress(paths.len(), draws);
        }
    }
    Ok(paths)
}

fn route(maze: &Maze, robot: &Robot) -> Answer {
    let (heading, straights) = (robot.heading.map(way), &robot.straights);
    let found = match &robot.smooth {
        Some((diagonals, bends)) => {
            let costs = DiagonalCosts::new(straights, diagonals, (*bends).into(), robot.turn)?;
            maze.diagonal_route(costs, heading)?
        }
        None => maze.route(Costs::new(straights, robot.turn)?, heading)?,
    };
    let Some((path, cost)) = found else {
        return Ok(Reply::of(()));
    };
    let motions = Motions::new(&path, heading)?;
    let motions = motions.map(|motion| (motion.kind.name(), motion.degrees, motion.length));
    Ok(Reply::of((path.as_str(), cost, Vec::from_iter(motions))))
}
