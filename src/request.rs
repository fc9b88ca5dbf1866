//! A maze and its rules, checked, with the set of rules that are in use. Every question begins with one.
//!
//! A host also simplifies that set, so that equal questions get the same methods however they are spelt.

#![forbid(unsafe_code)]

use crate::rules::RuleSet;
use crate::{Cell, Error, Maze, Move, Passage, Rule, Rules};

pub(crate) struct Request<'r> {
    pub(crate) maze: &'r Maze<'r>,
    pub(crate) rules: &'r Rules<'r>,
    /// The rules that can matter, with the maze's own.
    pub(crate) in_use: RuleSet,
    /// The lower bound on the moves. It is above the number of cells if it is plain that there is no path.
    pub(crate) least_moves: usize,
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
        let mut this = Self {
            maze,
            rules,
            in_use,
            least_moves: rules.moves.least,
        };
        if cfg!(roomy) {
            this.check_puzzle()?;
            this.simplify();
        }
        Ok(this)
    }

    /// Drops each rule that cannot matter, and makes a sole via cell a required cell.
    fn simplify(&mut self) {
        let Self {
            maze,
            rules,
            in_use,
            ..
        } = *self;
        let has = |rule| in_use.has(rule);
        // With a via cell or a one-way passage, each direction of a loop is a path. So those always matter to it.
        let has_ends = !has(Rule::Loop);
        let sole_goal = maze.sole_goal();
        let fewest_moves = sole_goal
            .filter(|_| rules.need_a_goal() && !has(Rule::StartAnywhere))
            .map_or(0, |goal| goal.moves_from(maze.start()));
        let is_via_sole = has_ends && matches!(rules.via, [via] if via.moves().is_none());
        let goes_down_right =
            |passage: &Passage| matches!(passage.direction(), Move::Down | Move::Right);
        let open_cells = || {
            let cells = (0..maze.rows())
                .flat_map(|row| (0..maze.columns()).map(move |column| Cell::new(row, column)));
            cells.filter(|&cell| !maze.is_wall(cell)).count()
        };
        let needless = [
            (Rule::Via, is_via_sole),
            (
                Rule::PassGoals,
                has(Rule::EndAnywhere) || sole_goal.is_some(),
            ),
            (Rule::MinMoves, rules.moves.least <= fewest_moves),
            (
                Rule::OneWay,
                maze.down_right && rules.one_way.iter().all(goes_down_right),
            ),
            // All tours have the same length.
            (
                Rule::ShortestFirst,
                has(Rule::EveryCell) && !maze.has_costs(),
            ),
            (
                Rule::MaxMoves,
                has(Rule::EveryCell)
                    && has(Rule::MaxMoves)
                    && rules.moves.most + usize::from(has_ends) >= open_cells(),
            ),
        ];
        for (rule, is_needless) in needless {
            self.in_use = self.in_use.with(rule, has(rule) && !is_needless);
        }
        self.in_use = self
            .in_use
            .with(Rule::Visit, has(Rule::Visit) || is_via_sole);
        if self.has_too_many_moves_for_down_right() {
            self.least_moves = maze.rows() * maze.columns() + 1;
            self.in_use = self.in_use.with(Rule::MinMoves, true);
        } else if !self.in_use.has(Rule::MinMoves) {
            self.least_moves = 0;
        }
    }

    /// Such a path makes no detour, so it cannot come late to a goal or to a timed via cell.
    fn has_too_many_moves_for_down_right(&self) -> bool {
        let Self {
            maze,
            rules,
            in_use,
            ..
        } = *self;
        let start = if in_use.has(Rule::StartAnywhere) {
            Cell::new(0, 0)
        } else {
            maze.start()
        };
        let is_late = |cell: Cell, moves| moves > cell.moves_from(start);
        let corner = Cell::new(maze.rows() - 1, maze.columns() - 1);
        let is_too_long = || match rules.need_a_goal() {
            true => maze
                .goals()
                .all(|goal| maze.contains(goal) && is_late(goal, rules.moves.least)),
            false => is_late(corner, rules.moves.least),
        };
        maze.down_right
            && (rules
                .via
                .iter()
                .any(|via| is_late(via.cell, via.moves().unwrap_or(0)))
                || is_too_long())
    }

    /// The via cell that has become a required cell, if one has.
    #[inline(always)]
    pub(crate) fn sole_via(&self) -> Option<Cell> {
        let via = self
            .rules
            .via
            .first()
            .filter(|_| cfg!(roomy) && !self.in_use.has(Rule::Via));
        via.map(|via| via.cell)
    }

    /// Checks the other rules. Only a puzzle reads those, so firmware without puzzles does not link this.
    pub(crate) fn check_puzzle(&self) -> Result<(), Error> {
        let Self {
            maze,
            rules,
            in_use,
            ..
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
