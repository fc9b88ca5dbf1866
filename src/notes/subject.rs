//! What a note is about, and the advice that several notes share.

use super::origin::Origin;
use super::writer::{Word, Writer};
use crate::text::Form;
use crate::{Cell, Maze, Rule, Rules};

#[derive(Clone, Copy)]
pub(crate) struct Subject<'s> {
    pub(crate) maze: Maze<'s>,
    pub(crate) rules: Rules<'s>,
    /// How many of the one-way passages are the maze's own arrows. They come last.
    pub(crate) slopes: usize,
    /// Whether the rules have the clues of a Zip or a Numbrix.
    pub(crate) has_clues: bool,
    pub(crate) origin: Origin,
}

/// The gaps in a maze's border, and the ends that could be put there.
pub(super) struct Gaps {
    cells: [Cell; 2],
    start: Option<Cell>,
    pub(super) goal: Option<Cell>,
}

impl Subject<'_> {
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let columns = self.maze.columns();
        (0..self.maze.rows())
            .flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
    }

    /// The cells of the border, row by row.
    pub(super) fn border(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let (rows, columns) = (self.maze.rows(), self.maze.columns());
        (0..rows).flat_map(move |row| {
            let step = if row == 0 || row == rows - 1 {
                1
            } else {
                columns.max(2) - 1
            };
            (0..columns)
                .step_by(step)
                .map(move |column| Cell::new(row, column))
        })
    }

    /// Each cell that a path must visit, with the rule that names it.
    pub(super) fn named_cells(&self) -> impl Iterator<Item = (Rule, Cell)> {
        let visit = self.rules.visit.iter().map(|&cell| (Rule::Visit, cell));
        let via = self.rules.via.iter().map(|via| (Rule::Via, via.cell()));
        visit.chain(via).chain(
            self.rules
                .cross
                .iter()
                .map(|passage| (Rule::Cross, passage.cell())),
        )
    }

    pub(super) fn may_be_inverted(&self) -> bool {
        !self.origin.has_legend && !self.maze.has_wall_bits() && !self.maze.has_costs()
    }

    pub(super) fn advise_inverting(&self, writer: &mut Writer<'_>) {
        match self.origin.can_name_open {
            true => writer.say(
                "; if 0 is open, add {}",
                &[Word::WithCharacter("open", '0')],
            ),
            false => writer.say("; if 0 is open, swap the 0s and 1s", &[]),
        }
    }

    /// The gaps in a border that is otherwise walls, unless both ends have been placed.
    pub(super) fn gaps(&self) -> Option<Gaps> {
        let maze = &self.maze;
        let cells @ [first, last] = match maze.has_wall_bits() {
            true => self.origin.gaps?,
            false => {
                let border = self.border();
                let mut open = border.clone().filter(|&cell| maze.is_open(cell));
                let is_walled = border.count() >= 4 * open.clone().count();
                let first = open.next().filter(|_| is_walled)?;
                [first, open.last().unwrap_or(first)]
            }
        };
        let has_goal = self.origin.has_goal || self.usual_goal().is_some();
        let (start, goal) = match (self.origin.has_start, has_goal) {
            (true, true) => return None,
            (true, false) => (None, Some(if last == maze.start() { first } else { last })),
            (false, false) if first != last => (Some(first), Some(last)),
            (false, true) if maze.goals().any(|goal| goal == first) => (Some(last), None),
            (false, _) => (Some(first), None),
        };
        Some(Gaps { cells, start, goal })
    }

    /// Where the goal is, if the file's format cannot name one.
    pub(super) fn usual_goal(&self) -> Option<&'static str> {
        match self.origin.form.filter(|_| !self.origin.has_goal)? {
            Form::Num | Form::Maz => Some("the centre"),
            Form::Pyamaze => Some("the top left, as pyamaze has it"),
            _ => None,
        }
    }
}

impl Gaps {
    pub(super) fn advise(&self, writer: &mut Writer<'_>) {
        match self.cells.map(Word::Cell) {
            [gap, _] if self.cells[0] == self.cells[1] => {
                writer.say("; the border has a gap at {}, so try ", &[gap])
            }
            gaps => writer.say("; the border has gaps at {} and {}, so try ", &gaps),
        }
        let (start, goal) = (
            Word::WithCell("start", self.start),
            Word::WithCell("goals", self.goal),
        );
        match (self.start, self.goal) {
            (Some(_), Some(_)) => writer.say("{}{}{}", &[start, writer.separator(), goal]),
            (Some(_), None) => writer.say("{}", &[start]),
            (None, _) => writer.say("{}", &[goal]),
        }
    }
}
