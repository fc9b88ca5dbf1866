//! What the tests of the text reader share.

use ratmaze::text::Text;
use ratmaze::{Cell, Maze, Move};

/// The maze in a form that is easy to compare: its cells or passages, its start and its goals.
pub fn read(text: &str) -> String {
    built(Text::parse(text).unwrap_or_else(|error| panic!("{text:?}: {error}")))
}

pub fn built(parsed: Text<'_>) -> String {
    let (mut cells, mut goals) = (
        vec![9; parsed.byte_count()],
        vec![Cell::default(); parsed.goal_count()],
    );
    summary(parsed.to_maze(&mut cells, &mut goals).unwrap())
}

pub fn summary(maze: Maze<'_>) -> String {
    let symbol = |cell| match maze.has_wall_bits() {
        false => ['0', '1'][usize::from(maze.is_open(cell))],
        true => {
            let open = |direction| usize::from(maze.step(cell, direction).is_some());
            ['x', 'd', 'r', '+'][open(Move::Down) + 2 * open(Move::Right)]
        }
    };
    let row = |row| {
        (0..maze.columns())
            .map(|column| symbol(Cell::new(row, column)))
            .collect::<String>()
    };
    let ends = [maze.start()].into_iter().chain(maze.goals());
    let ends = ends.map(|Cell { row, column }| format!("{row},{column}"));
    (0..maze.rows())
        .map(row)
        .chain(ends)
        .collect::<Vec<_>>()
        .join(" ")
}
