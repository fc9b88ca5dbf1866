//! The command line.

use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;
use clap::{ArgAction, Args, Parser, Subcommand, value_parser};
use clap_complete::Shell;
use ratmaze::count::{MAX_MODULUS, Pool};
use ratmaze::route::Bends;
use ratmaze::{Move, owned};

use super::rules::RuleFlags;
use super::values::{End, bends, cost, end, size};

const EXAMPLES: &str = "\
Examples:
  ratmaze list maze.txt                   every path, as moves D, L, R and U
  ratmaze count --open 0 maze.csv         how many, in a grid where 0 is open
  ratmaze count --every-cell puzzle.txt   how many visit every open cell
  ratmaze find --every-cell --loop room.txt   one round trip through every cell
  ratmaze route --turn 2 contest.maz      a robot's fastest route
  ratmaze longest maze.txt | ratmaze draw --path - maze.txt

Exit status: 0 answered, 1 output failed, 2 bad input, 3 not enough memory.";

/// Lists, counts and draws the paths through a maze.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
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
    /// Print one path, whichever comes quickest
    Find {
        #[command(flatten)]
        maze: MazeFlags,
        /// Another seed is likely to give another path
        #[arg(long, value_name = "S", default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        sweep: SweepFlags,
    },
    /// Print the number of paths
    Count {
        #[command(flatten)]
        maze: MazeFlags,
        #[command(flatten)]
        flags: CountFlags,
        #[command(flatten)]
        sweep: SweepFlags,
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
        draws: usize,
        #[command(flatten)]
        maze: MazeFlags,
        /// Repeats the paths, for the same build and arguments [default: a random one]
        #[arg(long, value_name = "S")]
        seed: Option<u64>,
        #[command(flatten)]
        sweep: SweepFlags,
    },
    /// Print a path with the most moves
    Longest {
        #[command(flatten)]
        maze: MazeFlags,
        #[command(flatten)]
        sweep: SweepFlags,
    },
    /// Print how many paths go through each cell, a row a line
    Heat {
        #[command(flatten)]
        maze: MazeFlags,
        /// Write an SVG picture with a legend instead
        #[arg(long)]
        svg: bool,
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
        /// Cut the path's staircases as diagonals, and let it cross a cell twice
        #[arg(long, requires = "path")]
        diagonals: bool,
        #[command(flatten)]
        ends: RuleFlags<true>,
    },
}

impl Question {
    pub fn maze(&self) -> &MazeFlags {
        let (Self::List { maze, .. }
        | Self::Find { maze, .. }
        | Self::Heat { maze, .. }
        | Self::Count { maze, .. }
        | Self::Nth { maze, .. }
        | Self::Sample { maze, .. }
        | Self::Longest { maze, .. }
        | Self::Route { maze, .. }
        | Self::Draw { maze, .. }) = self;
        maze
    }

    /// The rules, and whether arrows are slopes.
    pub fn rules(&self) -> Option<(&owned::Rules, bool)> {
        match self {
            Self::Route { .. } => None,
            Self::Draw { ends, .. } => Some((&ends.rules, ends.arrows)),
            Self::List { flags, .. } => Some((&flags.rules.rules, flags.rules.arrows)),
            Self::Count { sweep, .. }
            | Self::Find { sweep, .. }
            | Self::Heat { sweep, .. }
            | Self::Nth { sweep, .. }
            | Self::Sample { sweep, .. }
            | Self::Longest { sweep, .. } => Some((&sweep.rules.rules, sweep.rules.arrows)),
        }
    }
}

#[derive(Args)]
pub struct MazeFlags {
    /// A grid of cells, code with one array, a drawing, or a .maz, .num or pyamaze file; - for standard input
    pub file: PathBuf,
    /// Row and column from 0 at the top left, or the character that marks it [default: the mark, else top left; bottom left in a drawing]
    #[arg(long, value_name = "R,C|CHAR", value_parser = end)]
    pub start: Option<End>,
    /// May be repeated; a path ends on the first it reaches [default: the marks, else bottom right of a grid, or the centre of a .maz or .num]
    #[arg(long = "goal", value_name = "R,C|CHAR", value_parser = end)]
    pub goals: Vec<End>,
    /// Move only down and right
    #[arg(long)]
    pub down_right: bool,
    /// The characters that are open cells, such as 0 or " .", or numbers such as 0,255; every other cell but a mark is then a wall
    #[arg(long, value_name = "CHARS", value_parser = NonEmptyStringValueParser::new(), allow_hyphen_values = true)]
    pub open: Option<String>,
}

#[derive(Args)]
pub struct ListFlags {
    /// Order by length, and ties alphabetically
    #[arg(long)]
    pub shortest_first: bool,
    /// Print at most this many paths
    #[arg(long, value_name = "N")]
    pub limit: Option<u64>,
    #[command(flatten)]
    pub rules: RuleFlags<false>,
    /// Also say on standard error which method answered, which were declined, and why
    #[arg(long, help_heading = None)]
    pub explain: bool,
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
    #[arg(long, value_name = "D|L|R|U")]
    pub heading: Option<Move>,
    /// The cost of a quarter turn on the spot
    #[arg(long, value_name = "COST", default_value_t = 0)]
    pub turn: u32,
    /// The costs of straights of 1, 2, ... moves; each move past the last adds the last increase
    #[arg(long, value_name = "C1,C2,...", value_delimiter = ',', value_parser = cost, default_value = "1", action = ArgAction::Set)]
    pub straights: Vec<u32>,
    /// Cut staircases as diagonals, which cost this for 2, 3, ... cells. A straight is then priced by the cells in which it does not turn, and --turn is only for leaving the start
    #[arg(long, value_name = "C1,C2,...", value_delimiter = ',', value_parser = cost, requires = "bends", action = ArgAction::Set)]
    pub diagonals: Vec<u32>,
    /// The costs of the smooth turns that go with --diagonals
    #[arg(long, value_name = "C45,C90,C135,C180,V90", value_parser = bends, requires = "diagonals")]
    pub bends: Option<Bends>,
    /// Also print the route's straights, diagonals and turns, one a line
    #[arg(long, requires = "diagonals")]
    pub motions: bool,
}

// For the questions that a sweep answers.
#[derive(Args)]
pub struct SweepFlags {
    /// The most memory to work in: bytes, or with K, M or G [default: 2G, or what can be had]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    pub memory: Option<usize>,
    /// The most threads to work on; they change no answer [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=Pool::MAX_THREADS as i64))]
    pub threads: Option<u16>,
    #[command(flatten)]
    pub rules: RuleFlags<false>,
    /// Also say on standard error which method answered, which were declined, and why
    #[arg(long, help_heading = None)]
    pub explain: bool,
}
