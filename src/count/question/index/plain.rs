//! The beginning of a plain path. Each move walls up the other ways out of its cell, so the paths that are left on the
//! board are just those with that beginning.

use crate::count::loaded::ProblemKind;
use crate::count::number::Natural;
use crate::count::prefix::{IndexQuery, Prefix};
use crate::count::question::total;
use crate::count::tally::sums::Exact;
use crate::count::workspace::Workspace;
use crate::method::{Method, Verdict};
use crate::problem::marks::{GOAL, REQUIRED};
use crate::problem::{Board, Problem, Ways};
use crate::workspace::take;
use crate::{Error, Move};

/// A way to get the counts at the forks.
pub(super) trait ForkCounts {
    /// Sets `count` to the number of paths that go on from the `head` with `way`.
    fn count_after(
        &mut self,
        problem: &Problem<'_>,
        head: Head,
        way: Move,
        count: &mut Natural<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<(), Error>;

    /// Is told each move that the path makes.
    fn go(&mut self, _at: usize, _way: Move) {}
}

/// The last cell of the path so far.
#[derive(Clone, Copy)]
pub(super) struct Head {
    pub(super) at: usize,
    /// The way that the path came, unless it is at the start.
    back: Ways,
    moves: usize,
}

impl Head {
    fn on_start(problem: &Problem<'_>) -> Self {
        Self {
            at: problem.conditions.start,
            back: Ways::NONE,
            moves: 0,
        }
    }

    /// The moves that the path can go on with.
    fn ways(self, board: &Board<'_>) -> Ways {
        if board.is(self.at, GOAL) {
            Ways::NONE
        } else {
            board.exits(self.at) - self.back
        }
    }

    /// Makes a move, and walls up the others.
    fn go(&mut self, board: &mut Board<'_>, way: Move) {
        board.close(
            self.at,
            board.passages(self.at) - self.back - Ways::only(way),
        );
        self.at = board.after(self.at, way);
        self.back = Ways::only(way.reverse());
        self.moves += 1;
    }
}

struct PlainPrefix<'p, 'w, C> {
    problem: &'p mut Problem<'w>,
    head: Head,
    letters: &'p mut [u8],
    counts: &'p mut C,
}

/// Answers a query whose path, if it has one, has been checked. Returns the path's moves.
#[inline(always)] // One frame takes less of a small stack than two.
pub(super) fn descend(
    query: &mut IndexQuery<'_, '_>,
    letters: &mut [u8],
    problem: &mut Problem<'_>,
    counts: &mut impl ForkCounts,
    work: &mut Workspace<'_, '_>,
) -> Result<usize, Error> {
    let head = Head::on_start(problem);
    query.descend(
        &mut PlainPrefix {
            problem,
            head,
            letters,
            counts,
        },
        false,
        work,
    )
}

impl<C: ForkCounts> Prefix for PlainPrefix<'_, '_, C> {
    /// Counts have led to the goal, so only the empty path can break a rule.
    fn is_path(&mut self) -> bool {
        self.problem.board.is(self.head.at, GOAL)
            && (self.head.moves > 0 || is_path(self.problem, &[]))
    }

    fn ways(&self) -> Ways {
        self.head.ways(&self.problem.board)
    }

    fn count_after(
        &mut self,
        way: Move,
        count: &mut Natural<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<(), Error> {
        self.counts
            .count_after(self.problem, self.head, way, count, work)
    }

    fn go(&mut self, way: Move) {
        if let Some(letter) = self.letters.get_mut(self.head.moves) {
            *letter = way.letter();
        }
        self.counts.go(self.head.at, way);
        self.head.go(&mut self.problem.board, way);
    }
}

/// Refuses a `path` that is not one of the problem's.
#[inline(never)] // Keeps its frame off the stack during the counts.
pub(super) fn check(
    problem: &Problem<'_>,
    path: &[u8],
    mut scratch: &mut [u8],
) -> Result<(), Error> {
    let copy = &mut problem.copy_to(take(&mut scratch, problem.board.end())?);
    is_path(copy, path).then_some(()).ok_or(Error::NotAPath)
}

/// Whether `path` leads from the start to a goal, and keeps the rules. It changes the board along the path.
fn is_path(problem: &mut Problem<'_>, path: &[u8]) -> bool {
    let mut head = Head::on_start(problem);
    let Problem { board, conditions } = problem;
    board.unmark(head.at, REQUIRED);
    for &letter in path {
        match Move::from_letter(letter) {
            Some(way) if head.ways(board).has(way) => head.go(board, way),
            _ => return false,
        }
        board.unmark(head.at, REQUIRED);
    }
    board.is(head.at, GOAL) && conditions.moves.contains(path.len()) && !board.has(REQUIRED)
}

/// Counts a copy of the board afresh at each fork.
pub(super) struct Recounts;

impl ForkCounts for Recounts {
    fn count_after(
        &mut self,
        problem: &Problem<'_>,
        mut head: Head,
        way: Move,
        count: &mut Natural<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<(), Error> {
        let work = &mut work.reborrow();
        let problem = &mut problem.copy_to(take(&mut work.bytes, problem.board.end())?);
        head.go(&mut problem.board, way);
        // Counting from the start keeps the ends where the ranked method can use them. On a goal, counting from the
        // head needs no sweep. A rule could depend on the cells before the head.
        if problem.conditions.rules.is_empty() && problem.board.is(head.at, GOAL) {
            problem.conditions.start = head.at;
        }
        total::count(count, Exact::default(), problem, ProblemKind::PLAIN, work)?;
        work.context
            .explanation
            .record(Method::Recount, Verdict::Answered);
        Ok(())
    }
}
