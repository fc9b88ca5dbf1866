//! Why there is no path, and which option would help.

use super::subject::Subject;
use super::writer::{Word, Writer};
use crate::count::{Counter, Obstacle};
use crate::route::{Advice, DistanceMap, UNLIMITED};
use crate::rules::RuleSet;
use crate::{Error, Maze, Rule};

/// How far to look for a reason.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Blame {
    /// Only the maze's own walls and ends.
    Maze,
    /// Also the rules, if that shows without a search.
    Obstacle,
    /// A question has found no path, so the rules are to blame if nothing else is.
    Rules,
}

/// The rules that only allow more paths, or change their order.
const HARMLESS: RuleSet = RuleSet::of(&[
    Rule::PassGoals,
    Rule::EndAnywhere,
    Rule::StartAnywhere,
    Rule::Shortest,
    Rule::ShortestFirst,
    Rule::FirstPath,
]);

impl Subject<'_> {
    /// Writes a reason, and returns false if it finds none. It needs the workspace of [`Counter::obstacle`].
    pub(crate) fn why_no_path(
        &self,
        blame: Blame,
        workspace: &mut [u8],
        writer: &mut Writer<'_>,
    ) -> Result<bool, Error> {
        let maze = &self.maze;
        let has_start = !self.rules.in_use.has(Rule::StartAnywhere);
        let start = Word::Cell(maze.start());
        let is_walled_in = has_start && !maze.is_open(maze.start());
        if is_walled_in || has_start && self.rules.need_a_goal() && !is_connected(maze, workspace)?
        {
            let blames_moves =
                maze.down_right && is_connected(&maze.with_down_right(false), workspace)?;
            self.begin(writer);
            if blames_moves {
                writer.say(
                    "each way to a goal has a move left or up; leave out {}",
                    &[Word::Name("down_right")],
                );
            } else {
                self.blame_the_ends(start, writer);
            }
            return Ok(true);
        }
        if blame == Blame::Maze {
            return Ok(false);
        }

        let obstacle = Counter::new(maze, workspace).rules(self.rules).obstacle()?;
        if obstacle.is_none() && blame != Blame::Rules {
            return Ok(false);
        }
        self.begin(writer);
        match self.named_cells().find(|&(_, cell)| !maze.is_open(cell)) {
            Some((rule, cell)) => writer.say(
                "{} {} names a wall",
                &[Word::Name(rule.name()), Word::Cell(cell)],
            ),
            None => self.blame_the_rules(obstacle, writer),
        }
        Ok(true)
    }

    fn begin(&self, writer: &mut Writer<'_>) {
        writer.say(
            "no path in this {}x{} maze: ",
            &[self.maze.rows(), self.maze.columns()].map(Word::Number),
        );
    }

    fn blame_the_ends(&self, start: Word, writer: &mut Writer<'_>) {
        let maze = &self.maze;
        let name_goals = |writer: &mut Writer<'_>| match maze.sole_goal() {
            Some(goal) => writer.say("the goal, {},", &[Word::Cell(goal)]),
            None => writer.say("every goal", &[]),
        };
        let (any_start, any_goal) = (Word::WithCell("start", None), Word::WithCell("goals", None));
        let (advice, options): (_, &[_]) = if !maze.is_open(maze.start()) {
            writer.say("the start, {}, is a wall", &[start]);
            ("; {} gives another", &[any_start])
        } else if maze.goals().next().is_none() {
            return writer.say("it has no goal; {} gives one", &[any_goal]);
        } else if !maze.goals().any(|goal| maze.is_open(goal)) {
            name_goals(writer);
            writer.say(" is a wall", &[]);
            ("; {} gives another", &[any_goal])
        } else {
            name_goals(writer);
            writer.say(" is not connected to the start, {}", &[start]);
            (
                "; {} and {} give other ends",
                &[Word::Name("start"), Word::Name("goals")],
            )
        };
        match self.gaps().filter(|_| !maze.has_wall_bits()) {
            Some(gaps) => gaps.advise(writer),
            None => writer.say(advice, options),
        }
        if self.may_be_inverted() {
            self.advise_inverting(writer);
        } else if maze.has_costs() {
            writer.say("; a cost of 0 is a wall, so give a free cell 1", &[]);
        }
    }

    fn blame_the_rules(&self, obstacle: Option<Obstacle>, writer: &mut Writer<'_>) {
        let rules = self
            .rules
            .in_use
            .with(Rule::OneWay, self.rules.one_way.len() > self.slopes);
        let arrows = (self.slopes > 0).then_some("arrows");
        let mut names = rules.without(HARMLESS).iter().map(Rule::name).chain(arrows);
        let Some(first) = names.next() else {
            return writer.say("no open cell is left for one", &[]);
        };
        match obstacle {
            None | Some(Obstacle::NoWay | Obstacle::Length) => {
                writer.say("the rules exclude them all", &[])
            }
            Some(obstacle @ (Obstacle::CutOff(cell) | Obstacle::Twice(cell))) => {
                writer.say(obstacle.template(), &[Word::Cell(cell)])
            }
            Some(obstacle) => writer.say(obstacle.template(), &[]),
        }
        if self.has_clues {
            return writer.say("; check the puzzle's clues", &[]);
        }
        writer.say("; loosen {}", &[Word::Name(first)]);
        names.for_each(|name| writer.say(" or {}", &[Word::Name(name)]));
    }
}

fn is_connected(maze: &Maze<'_>, workspace: &mut [u8]) -> Result<bool, Error> {
    // Costs make no difference to this.
    let mut map = DistanceMap::of_size(maze.rows(), maze.columns(), maze.down_right, workspace)?;
    Ok(maze.is_open(maze.start())
        && map.advise(maze, maze.start(), None, UNLIMITED)? != Advice::NoPath)
}
