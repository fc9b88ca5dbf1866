//! Each question, as a call to the library.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use ratmaze::count::Seed;
use ratmaze::list::{Options, Step, UNLIMITED};
use ratmaze::notes::Spelling;
use ratmaze::owned::{self, Counter, Maze, Notes, Path, RouteCosts};
use ratmaze::picture::Picture;
use ratmaze::route::Motions;
use ratmaze::{Error, Move, Passage};

use crate::reply::{Answer, Reply};
use crate::request::{Look, Pair, Question, Robot, Task};
use crate::{heap, progress};

/// Once a batch has paths, it ends at a wait of so many steps, or when it has so many letters.
const PATIENCE: u32 = 1 << 14;
const MOST_LETTERS: usize = 4 << 20;

pub fn answer(task: &Task, bytes: &[u8]) -> Answer {
    let maze = &task.plan.0.to_maze(bytes)?;
    let given = &owned::Rules::from_entries(&task.rules).expect("the package has checked them");
    let rules = given.borrowed();
    if let Question::Look {
        path,
        diagonals,
        form,
    } = &task.question
    {
        let reply = maze.picture(path, rules, *diagonals, |picture| look(picture, form));
        return reply.map_err(|bad| (Error::NotAPath, bad.to_string()).into());
    }
    heap::limit_workspaces(task.memory);
    let notes = maze.notes(rules, Spelling::JavaScript);
    let counter = &mut maze
        .counter()
        .rules(rules)
        .memory(task.memory)
        .on_progress(|at| {
            progress(at.done, at.total);
            Continue(())
        });
    ask(&task.question, maze, given, notes, counter)
        .map_err(|error| (error, notes.refusal_after(error, counter.explanation())).into())
}

fn look(picture: Picture<'_>, form: &Look) -> Reply {
    match form {
        Look::Cells => Reply::of(Vec::from_iter(picture.path().map(Pair::from))),
        Look::Text => Reply::of(picture.to_string()),
        Look::Svg => Reply::of(picture.svg().to_string()),
    }
}

fn ask(
    question: &Question,
    maze: &Maze,
    rules: &owned::Rules,
    notes: Notes<'_>,
    counter: &mut Counter<'_>,
) -> Result<Reply, Error> {
    Ok(match question {
        Question::Doubts => Reply::of(notes.doubts()),
        Question::Paths {
            shortest_first,
            first,
            most,
        } => {
            let options = Options::new()
                .shortest_first(*shortest_first)
                .rules(rules.borrowed());
            Reply::of(batch(maze, options, first.as_deref(), *most)?)
        }
        Question::Count => Reply::of(counter.count()?.to_string()),
        Question::Modulo(modulus) => Reply::of(counter.count_modulo(word(modulus))?.to_string()),
        Question::Moduli => Reply::of(Vec::from_iter(counter.moduli()?.iter().map(u64::to_string))),
        Question::Lengths => {
            let lengths = counter.count_by_length()?.into_iter();
            let lengths = lengths.map(|(moves, count)| (moves, count.to_string()));
            Reply::of(Vec::from_iter(lengths))
        }
        Question::Nth(index) => Reply::of(String::from(counter.nth(index.as_str())?)),
        Question::Index(path) => Reply::of(counter.index_of(path)?.to_string()),
        Question::Find(seed) => Reply::of(counter.find(word(seed))?.map(String::from)),
        Question::Longest => Reply::of(counter.longest()?.map(String::from)),
        Question::Sample { draws, seed } => {
            let mut paths: Vec<String> = Vec::new();
            counter.sample(*draws, &mut Seed(word(seed)), |path: Path| {
                paths.push(path.into());
                Continue(())
            })?;
            Reply::of(paths)
        }
        Question::Heat { svg } => {
            let heat = counter.heat()?;
            let rows = heat.borrowed().rows();
            let rows = rows.map(|row| Vec::from_iter(row.map(|count| count.to_string())));
            // A picture's byte for each cell is no workspace to the user.
            heap::limit_workspaces(usize::MAX);
            let svg = svg.then(|| maze.heat_svg(&heat));
            Reply::of((heat.total().to_string(), Vec::from_iter(rows), svg))
        }
        Question::Obstacle => Reply::of(counter.obstacle()?.map(|why| why.to_string())),
        Question::WhyNoPath => Reply::of(notes.why_no_path()?),
        Question::Route(robot) => route(maze, rules.one_way(), robot)?,
        Question::Distances => Reply::of(maze.distances_by(rules.one_way())?),
        Question::Cost(path) => Reply::of(maze.cost_of(path)?),
        Question::Look { .. } => unreachable!("`answer` draws the pictures"),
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
            Step::Done if found < sure => return paths.outcome().map(|()| (lines, true)),
            Step::Done => return Ok((lines, paths.outcome().is_ok())),
        }
    }
    Ok((lines, false))
}

fn route(maze: &Maze, one_way: &[Passage], robot: &Robot) -> Result<Reply, Error> {
    let heading = robot
        .heading
        .and_then(|letter| Move::from_letter(letter as u8));
    let smooth = robot
        .smooth
        .as_ref()
        .map(|(diagonals, bends)| (&diagonals[..], (*bends).into()));
    let costs = RouteCosts::new(maze, robot.straights.as_deref(), robot.turn, smooth)?;
    let found = maze.route_by(costs, heading, one_way, || Continue(()))?;
    let Some((path, cost)) = found else {
        return Ok(Reply::of(()));
    };
    let motions = Motions::new(&path, heading)?;
    let motions = motions.map(|motion| (motion.kind.name(), motion.degrees, motion.length));
    Ok(Reply::of((path.as_str(), cost, Vec::from_iter(motions))))
}
