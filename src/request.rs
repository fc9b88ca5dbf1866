//! A maze and its rules, checked, with the set of rules that are in use. Every question begins with one.

#![forbid(unsafe_code)]

use crate::rules::RuleSet;
use crate::{Error, Maze, Passage, Rule, Rules};

pub(crate) struct Request<'r> {
    pub(crate) maze: &'r Maze<'r>,
    pub(crate) rules: &'r Rules<'r>,
    /// The rules that can matter, with the maze's own.
    pub(crate) in_use: RuleSet,
}

impl<'r> Request<'r> {
    /// Checks the rules that a plain problem can have.
    #[inline(always)]
    pub(crate) fn new(maze: &'r Maze<'r>, rules: &'r Rules<'r>) -> Result<Self, Error> {
        if rules.moves.least > rules.moves.most {
            return Err(Error::BadMoveRange);
        } else if !rules.visit.iter().all(|&cell| maze.contains(cell)) {
            return Err(Error::VisitOutside);
        }
        // No path has more moves than this. Only a loop has as many.
        let most_moves = maze.rows() * maze.columns() - usize::from(!rules.in_use.has(Rule::Loop));
        let in_use = rules
            .in_use
            .with(Rule::DownRight, maze.down_right)
            .with(Rule::MaxMoves, rules.moves.most < most_moves);
        Ok(Self {
            maze,
            rules,
            in_use,
        })
    }

    /// Checks the other rules. Only a puzzle reads those, so firmware without puzzles does not link this.
    pub(crate) fn check_puzzle(&self) -> Result<(), Error> {
        let Self {
            maze,
            rules,
            in_use,
        } = self;
        let are_inside = |passages: &[Passage]| passages.iter().all(|one| one.is_inside(maze));
        let is_loop = in_use.has(Rule::Loop);
        if is_loop && (in_use.has(Rule::PassGoals) || in_use.has(Rule::EndAnywhere)) {
            Err(Error::LoopWithGoals)
        } else if is_loop && in_use.has(Rule::StartAnywhere) && in_use.has(Rule::Via) {
            Err(Error::OrderWithoutStart)
        } else if !rules.via.iter().all(|via| maze.contains(via.cell)) {
            Err(Error::ViaOutside)
        } else if !are_inside(rules.cross) {
            Err(Error::CrossOutside)
        } else if !are_inside(rules.one_way) {
            Err(Error::OneWayOutside)
        } else {
            Ok(())
        }
    }
}
