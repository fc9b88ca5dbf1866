//! From a file and the flags to a maze.

use std::fmt::Display;
use std::io::{self, Read};
use std::path::Path;

use ratmaze::text::{Cause, Form, Text, TextError, from_maz};
use ratmaze::{Cell, Maze, Passage};

use super::arguments::MazeFlags;
use super::failure::{Failure, note};
use super::rules::EndFlags;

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

/// What a maze that has been read borrows.
#[derive(Default)]
pub struct Store {
    cells: Vec<u8>,
    marks: Vec<Cell>,
    centre: Vec<Cell>,
}

/// A maze, and how it came about.
pub struct Input<'a> {
    pub maze: Maze<'a>,
    pub flags: &'a MazeFlags,
    /// `None` for a `.maz` file.
    pub form: Option<Form>,
    /// Whether a mark or a flag has said where these are.
    pub has_start: bool,
    pub has_goal: bool,
    /// In a drawing's outer wall.
    pub gaps: Option<[Cell; 2]>,
    /// The one-way passages of the file's arrows.
    pub slopes: Vec<Passage>,
}

impl<'a> Input<'a> {
    /// Flags replace the marks in the file.
    pub fn new(
        flags: &'a MazeFlags,
        ends: Option<&EndFlags>,
        bytes: &'a [u8],
        store: &'a mut Store,
    ) -> Result<Self, Failure> {
        let (source, ..) = encoding_rs::UTF_8.decode(bytes);
        let has_arrows = ends.is_some_and(|ends| ends.arrows);
        let open = flags
            .open
            .clone()
            .map(|open| open + if has_arrows { "^v<>" } else { "" });
        let (mut maze, text) = match from_maz(bytes) {
            Some(maze) => (maze, None),
            None => {
                let text = parse(&source, &flags.file, open.as_deref(), has_arrows)?;
                store.cells.resize(text.cell_count(), 0);
                store.marks.resize(text.goal_count(), Cell::default());
                (
                    text.to_maze(&mut store.cells, &mut store.marks)?,
                    Some(text),
                )
            }
        };
        let form = text.map(|text| text.form());
        if (open.is_some() || has_arrows) && maze.has_wall_bits() {
            let flag = if has_arrows { "--arrows" } else { "--open" };
            let why = format_args!("its walls lie between the cells, so {flag} does not apply");
            return Err(in_file(&flags.file, why));
        }
        let mut slopes = Vec::new();
        if let Some(text) = text.filter(|_| has_arrows) {
            text.for_each_one_way(|passage| slopes.push(passage));
        }

        let (row, column) = (maze.rows() - 1, maze.columns() - 1);
        let outside = |error| {
            Failure::BadInput(format!(
                "{error}, whose cells run from 0,0 to {row},{column}"
            ))
        };
        if let Some(start) = flags.start {
            maze = maze.with_start(start).map_err(outside)?;
        }
        let mut has_goal = text.is_some_and(|text| text.goal_count() > 0);
        if !flags.goals.is_empty() {
            (maze, has_goal) = (maze.with_goals(&flags.goals).map_err(outside)?, true);
        } else if matches!(form, None | Some(Form::Num)) && ends.is_none_or(EndFlags::need_a_goal) {
            note("the file cannot name a goal, so it is the centre; --goal R,C gives another");
            store.centre.extend(maze.centre());
            (maze, has_goal) = (maze.with_goals(&store.centre)?, true);
        }
        Ok(Self {
            maze: maze.with_down_right(flags.down_right),
            flags,
            form,
            has_start: flags.start.or(text.and_then(|text| text.start())).is_some(),
            has_goal,
            gaps: text.and_then(|text| text.gaps()),
            slopes,
        })
    }

    /// A grid's goal is its bottom right unless marked. A drawing has no such custom.
    pub fn lacks_goal(&self) -> bool {
        self.maze.has_wall_bits() && !self.has_goal
    }
}

fn parse<'t>(
    source: &'t str,
    file: &Path,
    open: Option<&'t str>,
    has_arrows: bool,
) -> Result<Text<'t>, Failure> {
    let explain = |error: TextError| {
        let hint = match error.cause {
            Cause::Unexpected('^' | 'v' | '<' | '>') if open.is_none() => {
                "; --arrows reads arrows as slopes, and --open names any open characters"
            }
            Cause::Unexpected(_) | Cause::MixedSymbols if open.is_none() => {
                "; for any other grid, name its open characters with --open"
            }
            _ => "",
        };
        in_file(file, format_args!("{error}{hint}"))
    };
    match open {
        Some(open) => Text::parse_with_open(source, open).map_err(explain),
        None if has_arrows => Text::parse_with_arrows(source).map_err(explain),
        None => Text::parse(source).map_err(explain),
    }
}
