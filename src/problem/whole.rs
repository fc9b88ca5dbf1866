//! A problem that is compiled in one go, and what can be told of it without a search.

use super::blocks::find_blocks;
use super::board::Board;
use super::colours::{Census, colour_of};
use super::loading::{Conditions, Loaded, Loading};
use super::marks::{GOAL, INSIDE, REQUIRED};
use super::region::{Outline, Region};
use super::{detours, downhill};
use crate::rules::MoveRange;
use crate::workspace::take;
use crate::{Error, Maze, Rules};

/// All that a sweep reads of the maze and the rules.
pub(crate) struct Problem<'w> {
    pub(crate) board: Board<'w>,
    pub(crate) conditions: Conditions,
}

impl<'w> Problem<'w> {
    /// Reads the caller's maze and rules, for the only time, into a byte of `scratch` for each cell.
    pub(crate) fn load(
        maze: &Maze<'_>,
        rules: &Rules<'_>,
        scratch: &mut &'w mut [u8],
    ) -> Result<Self, Error> {
        let mut conditions = Conditions::new(maze, rules)?;
        let mut board = conditions.board(take(scratch, conditions.cells)?);
        let mut loading = Loading::begin(maze, rules, &mut board);
        while !matches!(loading.step(maze, &mut board)?, Loaded::All) {}
        if conditions.is_downhill && conditions.has_rules() {
            downhill::build_in_rules(&mut board, conditions.start, conditions.moves);
            (conditions.moves, conditions.requires_cells) = (MoveRange::ANY, false);
        }
        Ok(Self { board, conditions })
    }

    /// The same problem in other bytes, for a question to use up.
    pub(crate) fn copy_to<'c>(&self, cells: &'c mut [u8]) -> Problem<'c> {
        cells.copy_from_slice(self.board.cells);
        Problem {
            board: self.conditions.board(cells),
            conditions: self.conditions,
        }
    }

    /// Walls up what no path can use, and gathers the rest. Of the bounds on the moves it keeps
    /// those that a path there could break. None if it is plain that there is no path.
    pub(crate) fn prune(&mut self, scratch: &mut [u8]) -> Result<Option<Outline>, Error> {
        let Self { board, conditions } = self;
        let Conditions { start, moves, .. } = *conditions;
        if moves.most < board.end() {
            detours::cut_beyond(moves.most, board, start, scratch)?;
        }
        if board.is(start, GOAL) {
            board.isolate(start);
        } else if !find_blocks(board, start, scratch)? {
            return Ok(None);
        }
        let mut whole = Outline::whole(start);
        whole.gather(board, scratch)?;
        if conditions.has_rules() {
            let shortest = fewest_moves(&whole.on(board), moves.least);
            let Some(shortest) = shortest.filter(|&shortest| shortest <= moves.most) else {
                return Ok(None);
            };
            if fewest_moves(&whole.on(board), 0) == Some(shortest) {
                conditions.moves.least = 0;
            }
            if moves.most >= whole.cells - 1 {
                conditions.moves.most = MoveRange::UNBOUNDED;
            }
        }
        Ok(Some(whole))
    }

    /// Releases whatever is gathered.
    pub(crate) fn release(&mut self) {
        self.board.unmark_all(0..self.board.end(), INSIDE);
    }
}

/// The fewest moves, of at least `least`, that the required cells and the colours leave to a path.
fn fewest_moves(whole: &Region<'_>, least: usize) -> Option<usize> {
    let (board, mut census) = (whole.board, Census::default());
    for at in (0..board.end()).filter(|&at| at != whole.entry) {
        let is_required = board.is(at, REQUIRED);
        if whole.contains(at) {
            census.add(colour_of(board.cell(at)), board.is(at, GOAL), is_required);
        } else if is_required {
            return None;
        }
    }
    if whole.cells == 1 {
        return (least == 0).then_some(0);
    }
    census.fewest_moves(colour_of(board.cell(whole.entry)), least)
}
