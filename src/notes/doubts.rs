//! The signs that a maze is not the one that was meant, whatever the answer is.

use super::subject::Subject;
use super::writer::{Word, Writer};
use crate::{Cell, Rule};

impl Subject<'_> {
    /// Writes each doubt as a line.
    pub(crate) fn doubts(&self, writer: &mut Writer<'_>) {
        if let Some(doubt) = self.origin.doubt {
            writer.say(doubt.message(), &[]);
            writer.choice(doubt.choice());
            writer.say("\n", &[]);
        }
        if let Some(place) = self.usual_goal().filter(|_| self.rules.need_a_goal()) {
            let words = [Word::Text(place), Word::WithCell("goals", None)];
            writer.say(
                "the file cannot name a goal, so it is {}; {} gives another\n",
                &words,
            );
        }
        if self.looks_inverted() {
            writer.say(
                "the border is 1s and the inside mostly 0s, so paths go along the border",
                &[],
            );
            self.advise_inverting(writer);
            writer.say("\n", &[]);
        }
        let start = self.maze.start();
        if self.origin.gaps.is_some_and(|gaps| !gaps.contains(&start))
            && !self.origin.has_start
            && !self.rules.in_use.has(Rule::StartAnywhere)
            && let Some(gaps) = self.gaps()
        {
            writer.say("no start is marked, so it is {}", &[Word::Cell(start)]);
            gaps.advise(writer);
            writer.say("\n", &[]);
        }
    }

    /// Whether it would be a walled maze with a gap or two if 0 were open.
    fn looks_inverted(&self) -> bool {
        let (rows, columns) = (self.maze.rows(), self.maze.columns());
        let is_wall = |&cell: &Cell| !self.maze.is_open(cell);
        self.may_be_inverted()
            && rows.min(columns) >= 5
            && self.border().filter(is_wall).nth(2).is_none()
            && 2 * (self.cells().filter(is_wall).count() - self.border().filter(is_wall).count())
                >= (rows - 2) * (columns - 2)
    }
}
