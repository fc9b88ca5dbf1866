//! The flags that put conditions on paths.

use clap::Args;
use ratmaze::{Cell, Maze, Passage, Rules, Via};

use super::failure::Failure;
use super::values::{cell, passage, place, via};

#[derive(Args)]
#[command(next_help_heading = "Rules")]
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
    /// Any open cell may be the start; a path is then printed as R,C MOVES
    #[arg(long, conflicts_with = "start")]
    pub start_anywhere: bool,
    /// A cell that a path must visit in the order given, and with @N after exactly N moves; may be repeated
    #[arg(long, value_name = "R,C[@N]", value_parser = via)]
    via: Vec<Via>,
    /// A passage that a path must use, in either direction; may be repeated
    #[arg(long, value_name = "R,C,MOVE", value_parser = passage)]
    cross: Vec<Passage>,
    /// A passage that a path may use only in this direction; may be repeated
    #[arg(long, value_name = "R,C,MOVE", value_parser = passage)]
    one_way: Vec<Passage>,
    #[command(flatten)]
    pub ends: EndFlags,
}

// The rules that a drawing of a path needs to know too.
#[derive(Args)]
pub struct EndFlags {
    /// A path may go on past a goal, and still ends on one
    #[arg(long)]
    pass_goals: bool,
    /// Every open cell is a goal that may be passed
    #[arg(long, conflicts_with = "goals")]
    end_anywhere: bool,
    /// A path returns to its start, after at least four moves
    #[arg(long = "loop", conflicts_with_all = ["goals", "pass_goals", "end_anywhere"])]
    is_loop: bool,
    /// Read ^ v < > as open cells that a path can leave only that way
    #[arg(long)]
    pub arrows: bool,
}

impl EndFlags {
    pub fn rules(&self) -> Rules<'static> {
        Rules::new()
            .pass_goals(self.pass_goals)
            .end_anywhere(self.end_anywhere)
            .loops(self.is_loop)
    }

    pub fn need_a_goal(&self) -> bool {
        !self.end_anywhere && !self.is_loop
    }
}

impl RuleFlags {
    /// The `slopes` are the one-way passages of the file, and those of the flags are added to them.
    pub fn rules<'a>(&'a self, slopes: &'a mut Vec<Passage>) -> Rules<'a> {
        slopes.extend(&self.one_way);
        let rules = self.ends.rules().start_anywhere(self.start_anywhere);
        let rules = rules
            .visit(&self.visit)
            .every_cell(self.every_cell)
            .via(&self.via);
        let rules = rules
            .cross(&self.cross)
            .one_way(slopes)
            .min_moves(self.min_moves);
        self.max_moves.map_or(rules, |moves| rules.max_moves(moves))
    }

    /// Refuses what the library would, but by the names of the flags.
    pub fn check(&self, maze: &Maze<'_>) -> Result<(), Failure> {
        let (rows, columns) = (maze.rows(), maze.columns());
        let is_outside = |cell: &Cell| cell.row >= rows || cell.column >= columns;
        let leaves = |passage: &&Passage| passage.to().is_none_or(|to| is_outside(&to));
        let fault = if let Some((flag, cell)) = self
            .cells()
            .chain(
                self.one_way
                    .iter()
                    .map(|passage| ("--one-way", passage.cell())),
            )
            .find(|named| is_outside(&named.1))
        {
            format!("the cell {} of {flag} is outside the maze", place(cell))
        } else if let Some((flag, passage)) =
            [("--cross", &self.cross), ("--one-way", &self.one_way)]
                .into_iter()
                .find_map(|(flag, all)| Some((flag, all.iter().find(leaves)?)))
        {
            let letter = char::from(passage.direction().letter());
            format!("{flag} {},{letter} leaves the maze", place(passage.cell()))
        } else if self.ends.is_loop && self.start_anywhere && !self.via.is_empty() {
            let why = "--via cannot be used with both --loop and --start-anywhere, as an order needs a start";
            return Err(Failure::BadInput(why.into()));
        } else {
            return Ok(());
        };
        let last = place(Cell::new(rows - 1, columns - 1));
        Err(Failure::BadInput(format!(
            "{fault}, whose cells run from 0,0 to {last}"
        )))
    }

    /// Each cell that a path must visit, with its flag.
    pub fn cells(&self) -> impl Iterator<Item = (&'static str, Cell)> {
        let visit = self.visit.iter().map(|&cell| ("--visit", cell));
        let via = self.via.iter().map(|via| ("--via", via.cell()));
        visit
            .chain(via)
            .chain(self.cross.iter().map(|passage| ("--cross", passage.cell())))
    }

    /// The names of those that were given, and that can leave paths out.
    pub fn in_use(&self) -> Vec<&'static str> {
        let flags = [
            ("--visit", !self.visit.is_empty()),
            ("--every-cell", self.every_cell),
            ("--min-moves", self.min_moves > 0),
            ("--max-moves", self.max_moves.is_some()),
            ("--loop", self.ends.is_loop),
            ("--via", !self.via.is_empty()),
            ("--cross", !self.cross.is_empty()),
            ("--one-way", !self.one_way.is_empty()),
            ("--arrows", self.ends.arrows),
        ];
        flags
            .iter()
            .filter(|flag| flag.1)
            .map(|flag| flag.0)
            .collect()
    }

    /// Whether the wait for a path can be exponential.
    pub fn can_be_slow(&self) -> bool {
        self.every_cell || self.min_moves > 0 || self.cells().next().is_some()
    }
}
