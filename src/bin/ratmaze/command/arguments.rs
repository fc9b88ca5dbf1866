//! The command line.

use std::error::Error;
use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;
use clap::{ArgAction, Args, Parser, Subcommand, value_parser};
use clap_complete::Shell;
use ratmaze::count::MAX_MODULUS;
use ratmaze::{Cell, Move, Rules};

use super::failure::NAME;

const EXAMPLES: &str = "\
Examples:
  ratmaze list maze.txt                   every path, as moves D, L, R and U
  ratmaze count --open 0 maze.csv         how many, in a grid where 0 is open
  ratmaze count --every-cell puzzle.txt   how many visit every open cell
  ratmaze route --turn 2 contest.maz      a robot's fastest route
  ratmaze longest maze.txt | ratmaze draw --path - maze.txt

Exit status: 0 answered, 1 output failed, 2 bad input, 3 not enough memory.";

/// Lists, counts and draws the paths through a maze.
#[derive(Parser)]
#[command(name = NAME, version, after_help = EXAMPLES.replace("ratmaze", NAME))]
pub enum Command {
    #[command(flatten)]
    Ask(Box<Question>),
    /// Print a script that completes this command in a shell
    Completions { shell: Shell },
}

#[derive(Subcommand)]
pub enum Question {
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
    /// Draw the maze as it was read, with a path on it
    Draw {
        #[command(flatten)]
        maze: MazeFlags,
        /// Moves from the start, such as DRRD, or a line that `route` prints; - for standard input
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

impl Question {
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

    pub fn rules(&self) -> Option<&RuleFlags> {
        match self {
            Self::List { flags, .. } => Some(&flags.rules),
            Self::Count { sweep, .. }
            | Self::Nth { sweep, .. }
            | Self::Sample { sweep, .. }
            | Self::Longest { sweep, .. } => Some(&sweep.rules),
            Self::Route { .. } | Self::Draw { .. } => None,
        }
    }
}

#[derive(Args)]
pub struct MazeFlags {
    /// A grid of cells, code with one array, or a micromouse drawing, .maz or .num; - for standard input
    pub file: PathBuf,
    /// Row and column from 0 at the top left [default: the mark, else top left; bottom left in a drawing]
    #[arg(long, value_name = "R,C", value_parser = cell)]
    pub start: Option<Cell>,
    /// May be repeated; a path ends on the first it reaches [default: the marks, else bottom right of a grid, or the centre of a .maz or .num]
    #[arg(long = "goal", value_name = "R,C", value_parser = cell)]
    pub goals: Vec<Cell>,
    /// Move only down and right
    #[arg(long)]
    pub down_right: bool,
    /// The characters that are open cells, such as 0 or " ."; every other cell but a mark is then a wall
    #[arg(long, value_name = "CHARS", value_parser = NonEmptyStringValueParser::new(), allow_hyphen_values = true)]
    pub open: Option<String>,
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
    pub visit: Vec<Cell>,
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

    /// The names of those that were given.
    pub fn in_use(&self) -> Vec<&'static str> {
        let flags = [
            ("--visit", !self.visit.is_empty()),
            ("--every-cell", self.every_cell),
            ("--min-moves", self.min_moves > 0),
            ("--max-moves", self.max_moves.is_some()),
        ];
        flags
            .iter()
            .filter(|flag| flag.1)
            .map(|flag| flag.0)
            .collect()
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
    /// The most memory to work in: bytes, or with K, M or G [default: 2G, or what can be had]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    pub memory: Option<usize>,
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
