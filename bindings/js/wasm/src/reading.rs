//! From a file's bytes to a maze's plan.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use ratmaze::text::{Cause, Form, Text, from_maz};
use ratmaze::{Cell, Maze, Move, owned};

use crate::reply::{Answer, Failure, Reply};
use crate::request::{Choices, Pair, Plan, Triple};

pub fn read(bytes: &[u8], choices: &Choices) -> Answer {
    let Choices { open, arrows } = choices;
    let refuse_choices = |maze: &Maze<'_>| {
        let name = if *arrows { "arrows" } else { "open" };
        let why = format!("the walls lie between the cells, so `{name}` does not apply");
        match maze.has_wall_bits() && (open.is_some() || *arrows) {
            true => Err(Failure::bad_text(why)),
            false => Ok(()),
        }
    };
    if let Some(maze) = from_maz(bytes) {
        refuse_choices(&maze)?;
        return Ok(reply(&maze, maze.centre(), Vec::new()));
    }
    let source = String::from_utf8_lossy(bytes);
    let floor = open
        .clone()
        .map(|open| open + if *arrows { "^v<>" } else { "" });
    let text = match &floor {
        Some(floor) => Text::parse_with_open(&source, floor),
        None if *arrows => Text::parse_with_arrows(&source),
        None => Text::parse(&source),
    };
    let text = text.map_err(|error| {
        let hint = match error.cause {
            Cause::Unexpected(_) | Cause::MixedSymbols if open.is_none() => {
                "; for any other grid, name its open characters with `open`"
            }
            _ => "",
        };
        Failure::bad_text(format!("{error}{hint}"))
    })?;
    let maze = owned::Maze::from(text);
    let (maze, mut slopes) = (&maze.borrowed(), Vec::new());
    refuse_choices(maze)?;
    if *arrows {
        text.for_each_one_way(|passage| {
            let (cell, letter) = (passage.cell(), passage.direction().letter());
            slopes.push((cell.row, cell.column, letter.into()));
        });
    }
    Ok(match text.form() {
        Form::Num => reply(maze, maze.centre(), slopes),
        Form::Drawing => reply(maze, maze.goals().take(text.goal_count()), slopes),
        _ => reply(maze, maze.goals(), slopes),
    })
}

fn reply(maze: &Maze<'_>, goals: impl Iterator<Item = Cell>, slopes: Vec<Triple>) -> Reply {
    let (rows, columns) = (maze.rows(), maze.columns());
    let bit = |side: Move| u8::from(maze.has_wall_bits()) << side as u8;
    let byte = |cell| {
        let walled = |&side: &Move| maze.step(cell, side).is_none();
        if maze.has_wall_bits() {
            Move::ALL.into_iter().filter(walled).map(bit).sum()
        } else {
            u8::from(maze.is_open(cell))
        }
    };
    let cells = (0..rows * columns).map(|at| Cell::new(at / columns, at % columns));
    let plan = Plan {
        rows,
        columns,
        wall_bits: Move::ALL.map(bit),
        start: maze.start().into(),
        goals: goals.map(Pair::from).collect(),
        down_right: false,
    };
    Reply {
        bytes: cells.map(byte).collect(),
        ..Reply::of((plan, slopes))
    }
}
