//! An error in words, with the cell or the option that is at fault.

use super::subject::Subject;
use super::writer::{Word, Writer};
use crate::method::Method;
use crate::{Cell, Error, Passage, Rule};

impl Subject<'_> {
    /// `needed` is the MiB that would do, if that is known.
    pub(crate) fn refusal(&self, error: Error, needed: Option<u32>, writer: &mut Writer<'_>) {
        let maze = &self.maze;
        let name = |rule: Rule| Word::Name(rule.name());
        let passages = [
            (Rule::Cross, self.rules.cross),
            (Rule::OneWay, self.rules.one_way),
        ];
        let mut passages = passages
            .into_iter()
            .flat_map(|(rule, all)| all.iter().map(move |&passage| (rule, passage)));
        let is_outside = |cell| !maze.contains(cell);
        let is_about_a_rule = matches!(
            error,
            Error::VisitOutside | Error::ViaOutside | Error::CrossOutside | Error::OneWayOutside
        );
        let cell = self.named_cells().find(|&(_, cell)| is_outside(cell));
        let passage = passages.find(|&(_, passage): &(_, Passage)| !passage.is_inside(maze));
        match (error, cell, passage) {
            (_, Some((rule, cell)), _) if is_about_a_rule => writer.say(
                "the cell {} of {} is outside the maze",
                &[Word::Cell(cell), name(rule)],
            ),
            (_, _, Some((rule, passage))) if is_about_a_rule => writer.say(
                "{} {} leaves the maze",
                &[name(rule), Word::Passage(passage)],
            ),
            (Error::OrderWithoutStart, ..) => {
                let rules = [Rule::Via, Rule::Loop, Rule::StartAnywhere].map(name);
                writer.say(
                    "{} cannot be used with both {} and {}, as an order needs a start",
                    &rules,
                );
            }
            (Error::HasCosts, ..) => {
                let other = self
                    .rules
                    .in_use
                    .without(Method::Cheapest.supported())
                    .iter()
                    .next();
                let words = [
                    Word::Name("costs"),
                    other.map_or(Word::Name("diagonals"), name),
                ];
                writer.say(
                    "where {} decides the answer, it cannot be used with {}",
                    &words,
                );
            }
            _ => writer.say(error.message().to_str().unwrap_or_default(), &[]),
        }
        match error {
            Error::WorkspaceTooSmall => {
                writer.say("; give it more with {}", &[Word::Name("memory")]);
                match needed.map(|needed| needed as usize) {
                    Some(needed @ ..=2048) => writer.say(", about {} MiB", &[Word::Number(needed)]),
                    Some(needed) => writer.say(", about {} GiB", &[Word::Number(needed.div_ceil(1024))]),
                    None => {}
                }
            }
            Error::FrontierTooWide => writer.say(
                " in any memory; a {} near the shortest path or {} makes it quick, and you can still find a path or list the first few",
                &[name(Rule::MaxMoves), name(Rule::DownRight)],
            ),
            #[cfg(feature = "alloc")]
            Error::NoGoal => match self.gaps().filter(|gaps| gaps.goal.is_some()) {
                Some(gaps) => gaps.advise(writer),
                None => writer.say("; give one with {}", &[Word::WithCell("goals", None)]),
            },
            _ if is_about_a_rule || matches!(error, Error::StartOutside | Error::GoalOutside) => {
                let last = Cell::new(maze.rows() - 1, maze.columns() - 1);
                writer.say(", whose cells run from 0,0 to {}", &[Word::Cell(last)]);
            }
            _ => {}
        }
    }
}
