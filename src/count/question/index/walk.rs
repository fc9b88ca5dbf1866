//! Goes along a path, and counts at each fork.
//!
//! The paths before a given one are those that share a beginning with it and then make an earlier
//! move. To count them, wall up every other way out of that beginning. Dead ends are pruned first,
//! so only forks that lead somewhere cost a count.

use crate::count::driver::Plain;
use crate::count::number::Natural;
use crate::count::question::total;
use crate::count::tally::sums::Exact;
use crate::count::workspace::Workspace;
use crate::problem::marks::{GOAL, REQUIRED};
use crate::problem::{Board, Problem, Ways};
use crate::{Error, Move};

/// What a walk is for.
pub(super) enum Errand<'e> {
    /// To write the letters of the path whose index has these digits. That uses the index up.
    Find(&'e [u8], &'e mut [u8]),
    /// To add the number of paths before a checked one to the index.
    Place(&'e [u8]),
}

/// A quicker way to the counts of a walk than from the board.
pub(super) trait Shortcut {
    /// Sets the walk's total to the number of paths that go on with `way`.
    fn count_after(&mut self, way: Move, walk: &mut Walk<'_, '_, '_, '_>) -> Result<(), Error>;

    /// Hears of each move that the path makes.
    fn go(&mut self, _at: usize, _way: Move) {}
}

/// A beginning of a path, on a board where it is the only way from the start.
pub(super) struct Walk<'w, 'p, 'i, 'm> {
    pub(super) problem: &'w mut Problem<'p>,
    /// A board for each count to use up.
    pub(super) spare: &'w mut [u8],
    pub(super) head: Head,
    pub(super) index: &'w mut Natural<'i>,
    /// The result of the last count.
    pub(super) total: Natural<'w>,
    pub(super) work: Workspace<'w, 'm>,
}

#[derive(Clone, Copy)]
pub(super) struct Head {
    pub(super) at: usize,
    /// The way that the path came, unless it is at the start.
    back: Ways,
}

impl Head {
    /// The moves that the path can go on with.
    fn ways(self, board: &Board<'_>) -> Ways {
        if board.is(self.at, GOAL) {
            Ways::NONE
        } else {
            board.exits(self.at) - self.back
        }
    }

    /// Makes a move, and walls up the others.
    #[inline(always)]
    fn go(&mut self, board: &mut Board<'_>, way: Move) {
        board.close(
            self.at,
            board.passages(self.at) - self.back - Ways::only(way),
        );
        self.at = board.after(self.at, way);
        self.back = Ways::only(way.reverse());
    }
}

impl<'w, 'p, 'i, 'm> Walk<'w, 'p, 'i, 'm> {
    #[inline(always)]
    pub(super) fn new(
        problem: &'w mut Problem<'p>,
        spare: &'w mut [u8],
        index: &'w mut Natural<'i>,
        mut work: Workspace<'w, 'm>,
    ) -> Result<Self, Error> {
        let (at, back) = (problem.conditions.start, Ways::NONE);
        Ok(Self {
            total: total::number(problem, &mut work.bytes)?,
            problem,
            spare,
            head: Head { at, back },
            index,
            work,
        })
    }

    /// Counts the paths that go on with a move, or with any, into the total.
    pub(super) fn count(&mut self, way: Option<Move>) -> Result<(), Error> {
        let (mut problem, mut head) = (self.problem.copy_to(self.spare), self.head);
        if let Some(way) = way {
            head.go(&mut problem.board, way);
        }
        // The start keeps the ends where the ranked method can use them. Going down and right, or
        // on a goal, the head leaves less to sweep.
        let conditions = &mut problem.conditions;
        if conditions.is_downhill || problem.board.is(head.at, GOAL) && !conditions.has_rules() {
            conditions.start = head.at;
        }
        total::count(
            &Plain,
            (&mut self.total, Exact::default()),
            &mut problem,
            &mut self.work,
        )
    }

    /// Walks to a goal, and gives the number of moves.
    pub(super) fn run(
        &mut self,
        errand: &mut Errand<'_>,
        mut shortcut: Option<&mut dyn Shortcut>,
    ) -> Result<usize, Error> {
        let mut moves = 0;
        while !self.problem.board.is(self.head.at, GOAL) {
            let mut ways = self.head.ways(&self.problem.board);
            let way = loop {
                let way = ways.next().ok_or(Error::NoSuchPath)?;
                let is_certain = match errand {
                    // After the first move the path is known to exist, so the last way has it.
                    Errand::Find(..) => moves > 0 && ways == Ways::NONE,
                    Errand::Place(path) => path[moves] == way.letter(),
                };
                if is_certain || !self.pass_over(way, errand, &mut shortcut)? {
                    break way;
                }
            };
            if let Errand::Find(_, letters) = errand {
                letters[moves] = way.letter();
            }
            if let Some(shortcut) = &mut shortcut {
                shortcut.go(self.head.at, way);
            }
            self.head.go(&mut self.problem.board, way);
            self.work.meter.pass_move();
            moves += 1;
        }
        match errand {
            Errand::Find(..) if !self.index.limbs().is_empty() => Err(Error::NoSuchPath),
            // Only the rules can refuse the empty path.
            _ if moves == 0 && !self.is_path(&[]) => Err(Error::NoSuchPath),
            _ => Ok(moves),
        }
    }

    /// Leaves the paths that go on with `way` behind, unless the errand's is one of them.
    fn pass_over(
        &mut self,
        way: Move,
        errand: &mut Errand<'_>,
        shortcut: &mut Option<&mut dyn Shortcut>,
    ) -> Result<bool, Error> {
        self.work.meter.report()?;
        match shortcut {
            Some(shortcut) => shortcut.count_after(way, self)?,
            None => self.count(Some(way))?,
        }
        Ok(match errand {
            Errand::Find(..) => self.index.try_subtract(self.total.as_count()),
            Errand::Place(_) => {
                self.index.add(self.total.limbs());
                true
            }
        })
    }

    /// Whether `path` leads from the head to a goal, and keeps the rules.
    #[inline(never)]
    pub(super) fn is_path(&mut self, path: &[u8]) -> bool {
        let Problem { board, conditions } = &mut self.problem.copy_to(self.spare);
        let mut head = self.head;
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
}
