//! What JavaScript asks for.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use ratmaze::{Cell, Error, Layout, Move, Passage, Via, WallBits, owned};
use serde::{Deserialize, Serialize};

pub type Pair = (usize, usize);
/// A row, a column and the letter of a move.
pub type Triple = (usize, usize, char);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    Read(Choices),
    Ask(Box<Task>),
}

/// How to read a text. An empty start or goals means that cells replace its marks.
#[derive(Deserialize)]
pub struct Choices {
    pub open: Option<String>,
    pub start: Option<String>,
    pub goals: Option<String>,
    pub arrows: bool,
}

#[derive(Deserialize)]
pub struct Task {
    pub plan: Plan,
    pub rules: Rules,
    pub memory: usize,
    pub question: Question,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Question {
    /// Only whether the maze is one.
    Check,
    /// At most so many paths, from the `first` on.
    Paths {
        shortest_first: bool,
        first: Option<String>,
        most: usize,
    },
    Count,
    Modulo(String),
    Bits,
    Lengths,
    Nth(String),
    Index(String),
    Find(String),
    Longest,
    Sample {
        draws: usize,
        seed: String,
    },
    Heat {
        svg: bool,
    },
    Obstacle,
    Route(Robot),
    Distances,
    Look {
        path: String,
        diagonals: bool,
        form: Look,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Look {
    Cells,
    Text,
    Svg,
}

#[derive(Deserialize)]
pub struct Robot {
    pub heading: Option<char>,
    pub turn: u32,
    pub straights: Vec<u32>,
    /// The costs of diagonals and of bends.
    pub smooth: Option<(Vec<u32>, [u32; 5])>,
}

/// All of a maze but its bytes. It has no goals if it is a drawing that marks none.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub rows: usize,
    pub columns: usize,
    /// For down, left, right and up. All are 0 if the walls are cells.
    pub wall_bits: [u8; 4],
    pub start: Pair,
    pub goals: Vec<Pair>,
    pub down_right: bool,
}

impl Plan {
    pub fn maze(&self, bytes: &[u8]) -> Result<owned::Maze, Error> {
        let layout = Layout::by_rows(self.rows, self.columns);
        let maze = match self.wall_bits {
            [0, 0, 0, 0] => ratmaze::Maze::from_cells(bytes, layout),
            [down, left, right, up] => {
                let walls = WallBits {
                    down,
                    left,
                    right,
                    up,
                };
                ratmaze::Maze::from_walls(bytes, layout, walls)
            }
        };
        let goals = cells(&self.goals);
        let maze = maze?.with_start(self.start.into())?.with_goals(&goals)?;
        maze.with_down_right(self.down_right).try_into()
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    visit: Vec<Pair>,
    every_cell: bool,
    min_moves: usize,
    max_moves: usize,
    pass_goals: bool,
    end_anywhere: bool,
    start_anywhere: bool,
    r#loop: bool,
    via: Vec<(usize, usize, Option<usize>)>,
    cross: Vec<Triple>,
    one_way: Vec<Triple>,
}

impl Rules {
    /// Lends them in the library's form.
    pub fn with<T>(&self, work: impl FnOnce(ratmaze::Rules<'_>) -> T) -> T {
        let via = self.via.iter().map(|&(row, column, moves)| {
            let via = Via::new(Cell::new(row, column));
            moves.map_or(via, |moves| via.after_moves(moves))
        });
        work(
            ratmaze::Rules::new()
                .visit(&cells(&self.visit))
                .every_cell(self.every_cell)
                .min_moves(self.min_moves)
                .max_moves(self.max_moves)
                .pass_goals(self.pass_goals)
                .end_anywhere(self.end_anywhere)
                .start_anywhere(self.start_anywhere)
                .loops(self.r#loop)
                .via(&Vec::from_iter(via))
                .cross(&passages(&self.cross))
                .one_way(&passages(&self.one_way)),
        )
    }
}

fn cells(pairs: &[Pair]) -> Vec<Cell> {
    pairs.iter().map(|&pair| pair.into()).collect()
}

fn passages(triples: &[Triple]) -> Vec<Passage> {
    let passage =
        |&(row, column, letter): &Triple| Passage::new(Cell::new(row, column), way(letter));
    triples.iter().map(passage).collect()
}

pub fn way(letter: char) -> Move {
    Move::from_letter(letter as u8).expect("the package has checked it")
}
