//! From a text to a maze's plan.

use alloc::string::String;

use ratmaze::Rules;
use ratmaze::notes::Spelling;
use ratmaze::owned::Maze;
use ratmaze::text::Options;

use crate::reply::{Answer, Failure, Reply};
use crate::request::Plan;

/// Replies with the plan and the doubts, and the maze's bytes beside them.
pub fn read(bytes: &[u8], choices: &[(String, String)]) -> Answer {
    let options = Options::from_entries(
        choices
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str())),
    );
    let text = str::from_utf8(bytes).expect("the package has encoded it");
    let maze = Maze::read(
        text,
        options.expect("the package has checked them"),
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
