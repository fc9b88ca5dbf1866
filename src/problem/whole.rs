//! A problem that is compiled in one go, and what can be told of it without a search.

use super::blocks::find_blocks;
use super::board::Board;
use super::colours::{Census, colour_of};
use super::cover::{Cover, End, Floor, TourTest};
use super::detours;
use super::loading::{Conditions, Loading};
use super::marks::{GOAL, INSIDE, REQUIRED};
use super::region::Outline;
use crate::request::Request;
use crate::rules::{MoveRange, RuleSet};
use crate::workspace::take;
use crate::{Error, Rule};

/// All that a sweep reads of the maze and the rules.
pub(crate) struct Problem<'w> {
    pub(crate) board: Board<'w>,
    pub(crate) conditions: Conditions,
}

impl<'w> Problem<'w> {
    /// Takes a byte of `scratch` for each cell. What the bytes hold already becomes the board.
    #[inline(always)]
    pub(crate) fn take(conditions: Conditions, scratch: &mut &'w mut [u8]) -> Result<Self, Error> {
        let board = conditions.board(take(scratch, conditions.cells)?);
        Ok(Self { board, conditions })
    }

    /// Reads the caller's maze and rules, for the only time.
    #[inline(always)]
    pub(crate) fn load(request: &Request<'_>, scratch: &mut &'w mut [u8]) -> Result<Self, Error> {
        let mut this = Self::take(Conditions::new(request), scratch)?;
        Loading::begin(request, &mut this.board).finish(request.maze, &mut this.board)?;
        Ok(this)
    }

    /// The same problem in other bytes, for a question to use up.
    #[inline(never)]
    pub(crate) fn copy_to<'c>(&self, cells: &'c mut [u8]) -> Problem<'c> {
        cells.copy_from_slice(self.board.cells);
        Problem {
            board: self.conditions.board(cells),
            conditions: self.conditions,
        }
    }

    /// Walls up what no path can use, and gathers the rest as the `whole`. Of the bounds on the moves
    /// it keeps those that a path there could break. Returns false if it is plain that there is no path.
    #[inline(never)]
    pub(crate) fn prune(&mut self, whole: &mut Outline, scratch: &mut [u8]) -> Result<bool, Error> {
        let Self { board, conditions } = self;
        let Conditions {
            start, mut moves, ..
        } = *conditions;
        if cfg!(roomy) && moves.most < board.end() {
            detours::cut_beyond(moves.most, board, start, |_| false, scratch)?;
        }
        if board.is(start, GOAL) {
            board.isolate(start);
        } else if !find_blocks(board, start, scratch)? {
            return Ok(false);
        }
        whole.gather(board, scratch)?;
        if conditions
            .rules
            .is_within(const { RuleSet::of(&[Rule::DownRight]) })
        {
            return Ok(true);
        }
        let census = &mut Census::default();
        for at in (0..board.end()).filter(|&at| at != start) {
            if board.is(at, INSIDE) {
                census.add(
                    colour_of(board.cell(at)),
                    board.is(at, GOAL),
                    board.is(at, REQUIRED),
                );
            } else if board.is(at, REQUIRED) {
                return Ok(false);
            }
        }
        let head = colour_of(board.cell(start));
        let Some(shortest) = census.fewest_moves(head, moves.least) else {
            return Ok(whole.cells == 1 && moves.least == 0);
        };
        let most = moves.most;
        if census.fewest_moves(head, 0) == Some(shortest) {
            moves.least = 0;
        }
        if moves.most >= whole.cells - 1 {
            moves.most = MoveRange::UNBOUNDED;
        }
        conditions.set_moves(moves);
        Ok(shortest <= most && may_have_a_tour(board, whole, census, scratch))
    }
}

/// Returns false if a path must visit the `whole`, and that fails the test for a tour. A small target leaves it to the sweep.
#[inline(always)]
fn may_have_a_tour(
    board: &Board<'_>,
    whole: &Outline,
    census: &Census,
    mut scratch: &mut [u8],
) -> bool {
    if cfg!(roomy)
        && (census.required == census.usable && whole.exits == 1)
        && let Ok(cover) = &mut Cover::take(&mut scratch, board.end())
    {
        let floor = &Floor::new(board, INSIDE.present());
        return TourTest::passes([whole.entry, whole.exit].map(End::at), cover, floor);
    }
    true
}
