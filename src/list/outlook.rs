//! Looks ahead from the head, to give up a path that cannot keep the rules.
//!
//! It floods the unused cells, and then goes over the whole board. The path is given up if a
//! required cell is cut off or is a dead end, or if the [`Census`] leaves it no length that is
//! allowed. On a goal the flood is empty, and the same test tells whether the path keeps the rules.

use super::census::Census;
use super::tables::Tables;
use super::trail::Trail;
use crate::Cell;
use crate::grid::Ways;
use crate::grid::marks::{AHEAD, BLOCKED, GOAL, USED};

/// When to look ahead. A look takes O(cells) steps.
#[derive(Clone, Copy, Debug)]
pub(super) struct Watch {
    pub(super) requires_cells: bool,
    /// The path has every required cell within this many moves, if that is known.
    complete_at: u32,
    /// For the least moves alone, a look that finds nothing wrong is followed by so many moves
    /// without one. So looking never takes much longer than searching.
    quiet: u32,
}

impl Watch {
    pub(super) const fn new(requires_cells: bool) -> Self {
        Self {
            requires_cells,
            complete_at: u32::MAX,
            quiet: 0,
        }
    }

    /// Whether to look ahead from a head that the path has just come to.
    pub(super) fn wants_look(&mut self, trail: &Trail<'_>, least_moves: usize) -> bool {
        if trail.head.moves as u32 <= self.complete_at {
            self.complete_at = u32::MAX;
        }
        if self.requires_cells && self.complete_at == u32::MAX {
            return true;
        }
        self.quiet = self.quiet.saturating_sub(1);
        self.quiet == 0 && trail.head.moves < least_moves && !trail.board.is(trail.head.at, GOAL)
    }

    pub(super) fn note_passed(&mut self, outlook: &Outlook, trail: &Trail<'_>) {
        if !outlook.has_missing {
            self.complete_at = self.complete_at.min(trail.head.moves as u32);
        }
        self.quiet = trail.board.end() as u32;
    }
}

/// A row and a column, in little room.
type Place = [u16; 2];

/// What a look has found.
#[derive(Clone, Copy, Debug)]
pub(super) enum Verdict {
    /// A path that keeps the rules has at least so many moves.
    AtLeast(usize),
    Hopeless,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    /// The path's moves. The trail's head walks on from there during the flood.
    moves: u32,
    head: Place,
    /// The next cell to go over, once the flood is done.
    next: Option<Place>,
    census: Census,
    /// The most moves that the way by one required cell takes at least.
    detour: u32,
    has_missing: bool,
    has_required_goal: bool,
    is_hopeless: bool,
}

impl Outlook {
    pub(super) fn new(trail: &Trail<'_>) -> Self {
        // Small cores have no division.
        let (mut row, mut column) = (0, trail.head.at);
        while column >= trail.board.columns {
            column = core::hint::black_box(column - trail.board.columns);
            row += 1;
        }
        Self {
            moves: trail.head.moves as u32,
            head: [row, column as u16],
            next: None,
            census: Census::default(),
            detour: 0,
            has_missing: false,
            has_required_goal: false,
            is_hopeless: false,
        }
    }

    /// Takes one step, and gives the verdict after the last.
    pub(super) fn step(
        &mut self,
        trail: &mut Trail<'_>,
        tables: &Tables<'_>,
        least_moves: usize,
    ) -> Option<Verdict> {
        let Some(next) = &mut self.next else {
            self.flood(trail);
            return None;
        };
        let cell = Cell::new(next[0].into(), next[1].into());
        *next = if cell.column + 1 < trail.board.columns {
            [next[0], next[1] + 1]
        } else {
            [next[0] + 1, 0]
        };
        let at = trail.board.at(cell);
        if at == trail.board.end() {
            trail.board.mark(trail.head.at, USED);
            return Some(self.verdict(trail, least_moves));
        }
        if at != trail.head.at {
            self.go_over(cell, trail, tables);
        }
        None
    }

    /// One move of a depth-first walk, with the letters past the path's end as its stack.
    fn flood(&mut self, trail: &mut Trail<'_>) {
        if trail.try_forward(
            trail.head.untried.and(trail.allowed),
            USED.and(AHEAD).absent(),
        ) {
            trail.board.mark(trail.head.at, AHEAD);
            if trail.board.is(trail.head.at, GOAL) {
                trail.head.untried = Ways::NONE;
            }
        } else if trail.head.moves > self.moves as usize {
            trail.back();
        } else {
            if !trail.board.is(trail.head.at, GOAL) {
                trail.head.untried = Ways::ALL;
            }
            // For its neighbours the head is a way in, as an unused cell is.
            trail.board.unmark(trail.head.at, USED);
            self.next = Some([0, 0]);
        }
    }

    fn go_over(&mut self, cell: Cell, trail: &mut Trail<'_>, tables: &Tables<'_>) {
        let (board, colour) = (&mut trail.board, (cell.row + cell.column) % 2);
        let at = board.at(cell);
        let is_required = trail.required.get(at).is_some_and(|&byte| byte != 0);
        let is_missing = is_required && !board.fits(at, USED.present().and(BLOCKED.absent()));
        let mut is_usable = board.fits(at, AHEAD.present().and(USED.absent()));
        if is_usable {
            board.unmark(at, AHEAD);
            if board.is(at, GOAL) {
                self.meet_goal(colour, is_required);
            } else if board.passages_to(at, USED.absent()).len() < 2 {
                is_usable = false;
            } else {
                self.census.usable[colour] += 1;
                self.census.required[colour] += u32::from(is_required);
            }
        }
        if is_missing {
            self.has_missing = true;
            self.is_hopeless |= !is_usable;
            let there =
                cell.row.abs_diff(self.head[0].into()) + cell.column.abs_diff(self.head[1].into());
            self.detour = self
                .detour
                .max((there + tables.distance_if_known(at)) as u32);
        }
    }

    /// A path ends on one goal only, so a required one rules out the others.
    fn meet_goal(&mut self, colour: usize, is_required: bool) {
        if is_required {
            self.is_hopeless |= self.has_required_goal;
            self.census.goals = [false; 2];
        }
        self.census.goals[colour] |= is_required || !self.has_required_goal;
        self.has_required_goal |= is_required;
    }

    fn verdict(&self, trail: &Trail<'_>, least_moves: usize) -> Verdict {
        let moves = trail.head.moves;
        let least = least_moves.saturating_sub(moves).max(self.detour as usize);
        let left = if trail.board.is(trail.head.at, GOAL) {
            (least == 0).then_some(0)
        } else {
            self.census
                .fewest_moves(usize::from(self.head[0] + self.head[1]), least)
        };
        match left {
            Some(left) if !self.is_hopeless => Verdict::AtLeast(moves + left),
            _ => Verdict::Hopeless,
        }
    }
}
