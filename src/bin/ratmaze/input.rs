//! From a file and the flags to a maze.

use std::fmt::Display;
use std::io::{self, Read};
use std::path::Path;

use ratmaze::notes::Spelling;
use ratmaze::owned::Maze;
use ratmaze::text::Options;
use ratmaze::{Cell, Rules};

use super::arguments::MazeFlags;
use super::failure::Failure;
use super::values::End;

/// Well above any spelling of a 1024x1024 maze.
const MAX_FILE_BYTES: u64 = 64 << 20;

/// The bytes of a file, or for `-` those of standard input.
pub fn read(file: &Path) -> Result<Vec<u8>, Failure> {
    let read = || {
        let source: Box<dyn Read> = if file == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(std::fs::File::open(file)?)
        };
        let mut bytes = Vec::new();
        if source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
            let most = MAX_FILE_BYTES >> 20;
            return Err(io::Error::other(format!("a file has at most {most} MiB")));
        }
        Ok(bytes)
    };
    read().map_err(|error| in_file(file, error))
}

fn in_file(file: &Path, error: impl Display) -> Failure {
    Failure::BadInput(format!("{}: {error}", file.display()))
}

/// Flags replace the marks in the file.
pub fn maze(flags: &MazeFlags) -> Result<Maze, Failure> {
    let bytes = read(&flags.file)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let (start, start_mark) = split(flags.start.as_slice());
    let (goals, goal_marks) = split(&flags.goals);
    let mut options = Options::new()
        .arrows(flags.arrows)
        .costs(flags.costs)
        .zip(flags.zip)
        .numbrix(flags.numbrix);
    options.cell_width = flags.cell_width;
    options.columns = flags.columns;
    options.open = flags.open.as_deref();
    options.start = start_mark.as_deref();
    options.goals = goal_marks.as_deref();
    let marked = Maze::read(&text, options, Spelling::Command)
        .map_err(|error| in_file(&flags.file, error))?;

    let outside =
        |error| Failure::from(error).worded_by(marked.notes(Rules::new(), Spelling::Command));
    let mut maze = marked.clone().with_down_right(flags.down_right);
    if let [start] = start[..] {
        maze = maze.with_start(start).map_err(outside)?;
    }
    if !goals.is_empty() {
        maze = maze
            .with_goals([marked.goals(), &goals].concat())
            .map_err(outside)?;
    }
    Ok(maze)
}

/// The paths of `--path`. Each may be a line that another question has printed.
pub fn paths(argument: &str, maze_file: &Path) -> Result<Vec<String>, Failure> {
    let text = match argument {
        "-" if maze_file == Path::new("-") => {
            return Err(Failure::BadInput(
                "the maze and --path cannot both be standard input".into(),
            ));
        }
        "-" => String::from_utf8_lossy(&read(Path::new("-"))?).into_owned(),
        moves => moves.to_owned(),
    };
    // `route` prints a cost first.
    let moves = |line: &str| match line.trim_start().split_once(' ') {
        Some((cost, moves)) if cost.parse::<u64>().is_ok() => moves.trim().to_owned(),
        _ => line.trim().to_owned(),
    };
    Ok(text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(moves)
        .collect())
}

/// Splits some ends into their cells and their marker characters. The characters are `None` if no end is given.
fn split(ends: &[End]) -> (Vec<Cell>, Option<String>) {
    let (mut cells, mut marks) = (Vec::new(), String::new());
    for end in ends {
        match end {
            End::At(cell) => cells.push(*cell),
            End::Marked(mark) => marks.push_str(mark),
        }
    }
    (cells, Some(marks).filter(|_| !ends.is_empty()))
}
