//! Makes a board on which every path is a shortest one. Such a board has no cycles.

use super::field::{Field, Place};
use super::puzzle::Puzzle;
use crate::request::Request;
use crate::{Error, Rule};

/// Keeps only the exits by which a cheapest way to a goal leaves each cell.
pub(crate) fn trim(
    request: &Request<'_>,
    puzzle: &mut Puzzle<'_>,
    mut scratch: &mut [u8],
) -> Result<(), Error> {
    debug_assert!(request.in_use.has(Rule::Shortest));
    puzzle.mark_as_trimmed();
    let (maze, board) = (request.maze, &mut puzzle.board);
    let start = board.at(maze.start());
    let field = Field::filled(maze, request.rules.one_way, Some(start), &mut scratch)?;
    let whole = field.distance(start)?.unwrap_or(0);
    for at in 0..board.end() {
        let (key, place) = (field.key(at), Place::numbered(maze, at));
        for way in board.exits(at) {
            let next = place.beside(maze, way).filter(|_| key <= whole);
            if next.is_none_or(|next| field.through(maze, next) != key) {
                board.remove_exit(at, way);
            }
        }
    }
    Ok(())
}
