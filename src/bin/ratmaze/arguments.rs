//! The command line.

use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;
use clap::{ArgAction, Args, Parser, Subcommand, value_parser};
use clap_complete::Shell;
use ratmaze::count::{MAX_MODULUS, Pool};
use ratmaze::route::Bends;
use ratmaze::{Move, Rules};

use super::rules::{ALL, FOR_DRAWING, FOR_ROBOT, RuleFlags};
use super::values::{End, bends, cost, end, size};

const EXAMPLES: &str = "\
Examples:
  ratmaze list maze.txt                   every path, as moves D, L, R and U
  ratmaze count --open 0 maze.csv         how many, in a grid where 0 is open
  ratmaze count --every-cell puzzle.txt   how many visit every open cell
  ratmaze find --every-cell --loop room.txt   one round trip through every cell
  ratmaze list --zip puzzle.txt           the answer to a Zip
  ratmaze route --costs terrain.csv       the cheapest route, where each cell is a cost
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
        #[command(flatten)]
        rules: RuleFlags<FOR_ROBOT>,
    },
    /// Print each cell's moves, or least cost, to a goal; # is a wall, and - has no way
    Distances {
        #[command(flatten)]
        maze: MazeFlags,
        #[command(flatten)]
        rules: RuleFlags<FOR_ROBOT>,
    },
    /// Print each path after the cost of the cells that it enters
    Cost {
        #[command(flatten)]
        maze: MazeFlags,
        /// Moves from the start, such as DRRD; - for a path on each line of standard input
        #[arg(long, value_name = "MOVES")]
        path: String,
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
        ends: RuleFlags<FOR_DRAWING>,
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
        | Self::Distances { maze, .. }
        | Self::Cost { maze, .. }
        | Self::Draw { maze, .. }) = self;
        maze
    }

    pub fn rules(&self) -> Rules<'_> {
        match self {
            Self::Cost { .. } => Rules::new(),
            Self::Route { rules, .. } | Self::Distances { rules, .. } => rules.0.borrowed(),
            Self::Draw { ends, .. } => ends.0.borrowed(),
            Self::List { flags, .. } => flags.rules.0.borrowed(),
            Self::Count { sweep, .. }
            | Self::Find { sweep, .. }
            | Self::Heat { sweep, .. }
            | Self::Nth { sweep, .. }
            | Self::Sample { sweep, .. }
            | Self::Longest { sweep, .. } => sweep.rules.0.borrowed(),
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
    /// Read ^ v < > as open cells that a path can leave only that way
    #[arg(long)]
    pub arrows: bool,
    /// Each cell is the cost of entering it, from 1 to 65535; 0, # and a negative number are walls
    #[arg(long)]
    pub costs: bool,
    /// Numbers are clues in order: 1 is the start, the highest is the goal, and the path visits every cell
    #[arg(long)]
    pub zip: bool,
    /// The same, but number k is reached after k - 1 moves, and the path ends where it has filled the grid
    #[arg(long)]
    pub numbrix: bool,
    /// How many characters of a row make one cell [default: as the file shows]
    #[arg(long, value_name = "N")]
    pub cell_width: Option<usize>,
    /// How many cells a row has [default: as the file shows]
    #[arg(long, value_name = "N")]
    pub columns: Option<usize>,
}

#[derive(Args)]
pub struct ListFlags {
    /// Order by length, or with --costs by cost, and ties alphabetically
    #[arg(long)]
    pub shortest_first: bool,
    /// Print at most this many paths
    #[arg(long, value_name = "N")]
    pub limit: Option<u64>,
    #[command(flatten)]
    pub rules: RuleFlags<ALL>,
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
    /// The costs of straights of 1, 2, ... moves; each move past the last adds the last increase [default: 1, or 0 with --costs]
    #[arg(long, value_name = "C1,C2,...", value_delimiter = ',', value_parser = cost, action = ArgAction::Set)]
    pub straights: Option<Vec<u32>>,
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
    pub rules: RuleFlags<ALL>,
    /// Also say on standard error which method answered, which were declined, and why
    #[arg(long, help_heading = None)]
    pub explain: bool,
}
