//! What JavaScript asks for.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use ratmaze::owned::{Parts, PlainClues, PlainOrigin};
use serde::{Deserialize, Serialize};

pub type Pair = (usize, usize);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Request {
    /// The name of each option of the reader, and its value as text.
    Read(Vec<(String, String)>),
    Ask(Box<Task>),
}

#[derive(Deserialize)]
pub struct Task {
    pub plan: Plan,
    /// The name of each rule, and its value as text.
    pub rules: Vec<(String, String)>,
    pub memory: usize,
    pub question: Question,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Question {
    /// This also checks the maze.
    Doubts,
    /// At most so many paths, from the `first` on.
    Paths {
        shortest_first: bool,
        first: Option<String>,
        most: usize,
    },
    Count,
    Modulo(String),
    Moduli,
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
    WhyNoPath,
    Route(Robot),
    Distances,
    Cost(String),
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
    pub straights: Option<Vec<u32>>,
    /// The costs of diagonals and of bends.
    pub smooth: Option<(Vec<u32>, [u32; 5])>,
}

#[derive(Deserialize, Serialize)]
pub struct Plan(#[serde(with = "PlanFields")] pub Parts);

#[derive(Deserialize, Serialize)]
#[serde(remote = "Parts", rename_all = "camelCase")]
struct PlanFields {
    pub rows: usize,
    pub columns: usize,
    pub wall_bits: [u8; 4],
    pub cost_bytes: u8,
    pub start: Pair,
    pub goals: Option<Vec<Pair>>,
    pub down_right: bool,
    pub slopes: Vec<(usize, usize, char)>,
    pub clues: Option<PlainClues>,
    pub origin: PlainOrigin,
}
