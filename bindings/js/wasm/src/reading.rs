//! From a file's bytes to a maze's plan.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt::Display;

use ratmaze::text::{Choice, Options, Text};
use ratmaze::{Cell, WallBits};

use crate::reply::{Answer, Failure, Reply};
use crate::request::{Choices, Pair, Plan, Triple};

/// Gives the plan, the slopes and the doubts. With any `goals` among the choices, the usual ones do not apply.
pub fn read(bytes: &[u8], choices: &Choices) -> Answer {
    let source = String::from_utf8_lossy(bytes);
    let mut options = Options::new().arrows(choices.arrows);
    options = choices
        .open
        .as_deref()
        .map_or(options, |open| options.open(open));
    options = choices
        .start
        .as_deref()
        .map_or(options, |mark| options.start(mark));
    options = choices
        .goals
        .as_deref()
        .map_or(options, |marks| options.goals(marks));
    let text = Text::parse_with(&source, options)
        .map_err(|error| Failure::bad_text(with_option(error, error.choice)))?;

    let (mut cells, mut goals) = (
        vec![0; text.cell_count()],
        vec![Cell::default(); text.goal_count()],
    );
    let maze = text.to_maze(&mut cells, &mut goals)?;
    let WallBits {
        down,
        left,
        right,
        up,
    } = WallBits::NESW;
    let usual = text.usual_goals().filter(|_| choices.goals.is_none());
    let plan = Plan {
        rows: maze.rows(),
        columns: maze.columns(),
        wall_bits: if maze.has_wall_bits() {
            [down, left, right, up]
        } else {
            [0; 4]
        },
        start: maze.start().into(),
        goals: maze
            .goals()
            .filter(|_| text.usual_goals().next().is_none())
            .chain(usual)
            .map(Pair::from)
            .collect(),
        down_right: false,
    };
    let mut slopes: Vec<Triple> = Vec::new();
    if choices.arrows {
        text.for_each_one_way(|passage| {
            let (cell, letter) = (passage.cell(), passage.direction().letter());
            slopes.push((cell.row, cell.column, letter.into()));
        });
    }
    let doubts = text
        .doubts()
        .map(|doubt| with_option(doubt, doubt.choice()));
    Ok(Reply {
        bytes: cells,
        ..Reply::of((plan, slopes, Vec::from_iter(doubts)))
    })
}

/// A message, and after it the option that it is about.
fn with_option(message: impl Display, choice: Option<Choice>) -> String {
    match choice.map(|choice| (choice.name, choice.value)) {
        Some((name, Some(value))) => format!("{message} (`{name}`: {value:?})"),
        Some((name, None)) => format!("{message} (`{name}`)"),
        None => message.to_string(),
    }
}
