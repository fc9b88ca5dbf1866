//! From a file and the flags to a maze.

use std::fmt::Display;
use std::io::{self, Read};
use std::path::Path;

use ratmaze::text::{Choice, Form, Options, Text};
use ratmaze::{Cell, Maze, Passage};

use super::arguments::MazeFlags;
use super::failure::{Failure, note};
use super::rules::EndFlags;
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

/// What a maze that has been read borrows.
#[derive(Default)]
pub struct Store {
    cells: Vec<u8>,
    marks: Vec<Cell>,
    goals: Vec<Cell>,
}

/// A maze, and how it came about.
pub struct Input<'a> {
    pub maze: Maze<'a>,
    pub flags: &'a MazeFlags,
    pub form: Form,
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
        let (start, start_mark) = split(flags.start.as_slice());
        let (goals, goal_marks) = split(&flags.goals);
        let mut options = Options::new().arrows(has_arrows);
        options = flags
            .open
            .as_deref()
            .map_or(options, |open| options.open(open));
        options = start_mark
            .as_deref()
            .map_or(options, |mark| options.start(mark));
        options = goal_marks
            .as_deref()
            .map_or(options, |marks| options.goals(marks));
        let text = Text::parse_with(&source, options)
            .map_err(|error| in_file(&flags.file, with_flag(error, error.choice)))?;
        for doubt in text.doubts() {
            note(&with_flag(doubt, doubt.choice()));
        }
        let mut slopes = Vec::new();
        if has_arrows {
            text.for_each_one_way(|passage| slopes.push(passage));
        }

        store.cells.resize(text.cell_count(), 0);
        store.marks.resize(text.goal_count(), Cell::default());
        let maze = text.to_maze(&mut store.cells, &mut store.marks)?;
        let is_marked = text.usual_goals().next().is_none();
        store
            .goals
            .extend(maze.goals().filter(|_| is_marked).chain(goals));
        let mut has_goal = !store.goals.is_empty();
        if !has_goal {
            store.goals.extend(text.usual_goals());
            if let Some(place) =
                usual_goal(text.form()).filter(|_| ends.is_none_or(EndFlags::need_a_goal))
            {
                note(&format!(
                    "the file cannot name a goal, so it is {place}; --goal R,C gives another"
                ));
                has_goal = true;
            }
        }

        let (row, column) = (maze.rows() - 1, maze.columns() - 1);
        let outside = |error| {
            Failure::BadInput(format!(
                "{error}, whose cells run from 0,0 to {row},{column}"
            ))
        };
        let maze = maze.with_start(start.first().copied().unwrap_or(maze.start()));
        let maze = maze
            .and_then(|maze| maze.with_goals(&store.goals))
            .map_err(outside)?;
        Ok(Self {
            maze: maze.with_down_right(flags.down_right),
            flags,
            form: text.form(),
            has_start: flags.start.is_some() || text.start().is_some(),
            has_goal,
            gaps: text.gaps(),
            slopes,
        })
    }

    /// A grid's goal is its bottom right unless marked. A drawing has no such custom.
    pub fn lacks_goal(&self) -> bool {
        self.maze.has_wall_bits() && !self.has_goal
    }
}

/// The cells among some ends and, unless there are no ends, their characters.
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

fn usual_goal(form: Form) -> Option<&'static str> {
    match form {
        Form::Num | Form::Maz => Some("the centre"),
        Form::Pyamaze => Some("the top left, as pyamaze has it"),
        _ => None,
    }
}

/// A message, and after it the flag that it is about, as a shell takes it.
fn with_flag(message: impl Display, choice: Option<Choice>) -> String {
    let Some(Choice { name, value, .. }) = choice else {
        return message.to_string();
    };
    let flag = if name == "goals" { "goal" } else { name };
    match value {
        None => format!("{message} (--{flag})"),
        Some(value) if value.is_alphanumeric() || value == '.' => {
            format!("{message} (--{flag} {value})")
        }
        Some(value) => format!("{message} (--{flag} '{value}')"),
    }
}
