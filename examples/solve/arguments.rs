//! The command line.

use std::error::Error;
use std::path::PathBuf;

use clap::{ArgAction, Args, Parser, value_parser};
use ratmaze::count::MAX_MODULUS;
use ratmaze::{Cell, Move, Rules};

/// Lists, counts and draws the paths through a maze.
#[derive(Parser)]
#[command(
    name = "solve",
    version,
    after_help = "Exit status: 0 answered, 1 output failed, 2 bad input, 3 not enough memory."
)]
pub enum Command {
    /// Print the paths, one a line, in alphabetical order
    List {
        #[command(flatten)]
        maze: MazeFlags,
        #[command(flatten)]
        flags: ListFlags,
    },
    /// Print the number of paths
    Count {
        #[command(flatten)]
        maze: MazeFlags,
        #[command(flatten)]
        sweep: SweepFlags,
        #[command(flatten)]
        flags: CountFlags,
    },
    /// Print the path with K paths before it in alphabetical order
    Nth {
        /// From 0, decimal, of any size
        #[arg(value_name = "K")]
        index: String,
        #[command(flatten)]
        maze: MazeFlags,
        #[command(flatten)]
        sweep: SweepFlags,
    },
    /// Print N random paths, each drawn evenly from all of them
    Sample {
        #[arg(value_name = "N")]
        draws: u64,
        #[command(flatten)]
        maze: MazeFlags,
        #[command(flatten)]
        sweep: SweepFlags,
        /// Repeats the paths, for the same build and arguments [default: a random one]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
    },
    /// Print a path with the most moves
    Longest {
        #[command(flatten)]
        maze: MazeFlags,
        #[command(flatten)]
        sweep: SweepFlags,
    },
    /// Print the cost and the moves of a robot's fastest route
    Route {
        #[command(flatten)]
        maze: MazeFlags,
        #[command(flatten)]
        flags: RouteFlags,
    },
    /// Draw the maze, with a path on it
    Draw {
        #[command(flatten)]
        maze: MazeFlags,
        /// Moves from the start, such as DRRD
        #[arg(
            long,
            value_name = "MOVES",
            default_value = "",
            hide_default_value = true
        )]
        path: String,
        /// Write SVG instead of text
        #[arg(long)]
        svg: bool,
    },
}

impl Command {
    pub fn maze(&self) -> &MazeFlags {
        let (Self::List { maze, .. }
        | Self::Count { maze, .. }
        | Self::Nth { maze, .. }
        | Self::Sample { maze, .. }
        | Self::Longest { maze, .. }
        | Self::Route { maze, .. }
        | Self::Draw { maze, .. }) = self;
        maze
    }
}

#[derive(Args)]
pub struct MazeFlags {
    /// A grid of 1/0 or ./# cells, or a micromouse drawing; - for standard input
    pub file: PathBuf,
    /// Row and column from 0 at the top left [default: the mark, else top left; bottom left in a drawing]
    #[arg(long, value_name = "R,C", value_parser = cell)]
    pub start: Option<Cell>,
    /// May be repeated; a path ends on the first it reaches [default: the marks, else bottom right of a grid]
    #[arg(long = "goal", value_name = "R,C", value_parser = cell)]
    pub goals: Vec<Cell>,
    /// Move only down and right
    #[arg(long)]
    pub down_right: bool,
}

#[derive(Args)]
pub struct ListFlags {
    /// Order by length, and ties alphabetically
    #[arg(long)]
    pub shortest_first: bool,
    #[command(flatten)]
    pub rules: RuleFlags,
    /// Print at most this many paths
    #[arg(long, value_name = "N")]
    pub limit: Option<u64>,
}

#[derive(Args)]
pub struct CountFlags {
    /// Print the moves and the number of paths for each length that occurs
    #[arg(long)]
    pub by_length: bool,
    /// Print the remainder after dividing by M, from 2 to 2^63 - 1
    #[arg(long, value_name = "M", value_parser = value_parser!(u64).range(2..=MAX_MODULUS))]
    pub modulo: Option<u64>,
    /// Do not count, but print a number of bits that holds the count
    #[arg(long, conflicts_with_all = ["by_length", "modulo"])]
    pub bits: bool,
}

#[derive(Args)]
pub struct RouteFlags {
    /// Which way the robot faces on the start [default: the first move is free of turns]
    #[arg(long, value_name = "D|L|R|U", value_parser = heading)]
    pub heading: Option<Move>,
    /// The cost of a quarter turn
    #[arg(long, value_name = "COST", default_value_t = 0)]
    pub turn: u32,
    /// The costs of straights of 1, 2, ... moves; each move past the last adds the last increase
    #[arg(long, value_name = "C1,C2,...", value_delimiter = ',', value_parser = cost, default_value = "1", action = ArgAction::Set)]
    pub straights: Vec<u32>,
}

#[derive(Args)]
pub struct RuleFlags {
    /// A cell that a path must visit; may be repeated
    #[arg(long, value_name = "R,C", value_parser = cell)]
    visit: Vec<Cell>,
    /// A path must visit every open cell
    #[arg(long)]
    every_cell: bool,
    /// Leave out shorter paths
    #[arg(long, value_name = "N", default_value_t = 0)]
    min_moves: usize,
    /// Leave out longer paths
    #[arg(long, value_name = "N")]
    max_moves: Option<usize>,
}

impl RuleFlags {
    pub fn rules(&self) -> Rules<'_> {
        let rules = Rules::new()
            .visit(&self.visit)
            .every_cell(self.every_cell)
            .min_moves(self.min_moves);
        self.max_moves.map_or(rules, |moves| rules.max_moves(moves))
    }

    /// Whether the wait for a path can be exponential.
    pub fn can_be_slow(&self) -> bool {
        self.every_cell || !self.visit.is_empty() || self.min_moves > 0
    }
}

/// For the questions that a sweep answers.
#[derive(Args)]
pub struct SweepFlags {
    #[command(flatten)]
    pub rules: RuleFlags,
    /// The most memory to work in: bytes, or with K, M or G
    #[arg(long, value_name = "SIZE", default_value = "2G", value_parser = size)]
    pub memory: usize,
}

type Parsed<T> = Result<T, Box<dyn Error + Send + Sync>>;

fn cell(text: &str) -> Parsed<Cell> {
    let (row, column) = text
        .split_once(',')
        .ok_or("expected a row and a column, such as 0,3")?;
    Ok(Cell::new(row.trim().parse()?, column.trim().parse()?))
}

fn heading(text: &str) -> Parsed<Move> {
    let named = |direction: &Move| text.as_bytes().eq_ignore_ascii_case(&[direction.letter()]);
    Ok(Move::ALL
        .into_iter()
        .find(named)
        .ok_or("expected D, L, R or U")?)
}

fn cost(text: &str) -> Parsed<u32> {
    Ok(text.trim().parse()?)
}

fn size(text: &str) -> Parsed<usize> {
    Ok(parse_size::Config::new()
        .with_binary()
        .parse_size(text)?
        .try_into()?)
}
