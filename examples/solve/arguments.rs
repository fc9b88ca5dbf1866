//! The command line.

use std::error::Error;
use std::path::PathBuf;

use clap::{Args, Parser};
use ratmaze::Cell;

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
        memory: Memory,
    },
    /// Print the path with K paths before it in alphabetical order
    Nth {
        /// From 0, decimal, of any size
        #[arg(value_name = "K")]
        index: String,
        #[command(flatten)]
        maze: MazeFlags,
        #[command(flatten)]
        memory: Memory,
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
    /// Leave out shorter paths (a filter: it can be slow)
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub min_moves: usize,
    /// Leave out longer paths
    #[arg(long, value_name = "N")]
    pub max_moves: Option<usize>,
    /// Print at most this many paths
    #[arg(long, value_name = "N")]
    pub limit: Option<u64>,
}

#[derive(Args)]
pub struct Memory {
    /// The most memory to count in: bytes, or with K, M or G
    #[arg(long = "memory", value_name = "SIZE", default_value = "2G", value_parser = size)]
    pub bytes: usize,
}

type Parsed<T> = Result<T, Box<dyn Error + Send + Sync>>;

fn cell(text: &str) -> Parsed<Cell> {
    let (row, column) = text
        .split_once(',')
        .ok_or("expected a row and a column, such as 0,3")?;
    Ok(Cell::new(row.trim().parse()?, column.trim().parse()?))
}

fn size(text: &str) -> Parsed<usize> {
    Ok(parse_size::Config::new()
        .with_binary()
        .parse_size(text)?
        .try_into()?)
}
