//! From a file's bytes to a maze's plan.

use alloc::string::String;

use ratmaze::Rules;
use ratmaze::notes::Spelling;
use ratmaze::owned::Maze;
use ratmaze::text::Options;

use crate::reply::{Answer, Failure, Reply};
use crate::request::{Choices, Plan};

/// Replies with the plan and the doubts, and the maze's bytes beside them.
pub fn read(bytes: &[u8], choices: &Choices) -> Answer {
    let mut options = Options::new().arrows(choices.arrows);
    options.open = choices.open.as_deref();
    options.start = choices.start.as_deref();
    options.goals = choices.goals.as_deref();
    let maze = Maze::read(
        &String::from_utf8_lossy(bytes),
        options,
        Spelling::JavaScript,
    )
    .map_err(Failure::bad_text)?;
    let (bytes, parts) = maze.to_parts();
    let doubts = maze.notes(Rules::new(), Spelling::JavaScript).doubts();
    Ok(Reply {
        bytes: bytes.into(),
        ..Reply::of((Plan(parts), doubts))
    })
}
