//! Looks ahead from the head, to give up a path that cannot keep the rules.
//!
//! It floods the unused cells, and then goes over the whole board. The path is given up if a
//! required cell is cut off or is a dead end. On a goal the flood is empty, and the same test tells
//! whether the path has every required cell. Hosts also work out what [`Reach`] the path has left.

#[cfg(roomy)]
use super::reach::Reach;
use super::tables::Tables;
use super::trail::Trail;
use crate::grid::Ways;
use crate::grid::marks::{AHEAD, BLOCKED, GOAL, USED};

#[derive(Clone, Copy, Debug)]
pub(super) struct Outlook {
    /// The path's moves. The trail's head walks on from there during the flood.
    moves: u32,
    is_flooding: bool,
    /// The cells that have been gone over since.
    done: u32,
    /// Whether a required cell is not on the path, and whether such a one is out of its reach.
    pub(super) has_missing: bool,
    pub(super) is_hopeless: bool,
    #[cfg(roomy)]
    pub(super) reach: Reach,
}

impl Outlook {
    pub(super) fn new(trail: &Trail<'_>) -> Self {
        Self {
            moves: trail.head.moves as u32,
            is_flooding: true,
            done: 0,
            has_missing: false,
            is_hopeless: false,
            #[cfg(roomy)]
            reach: Reach::default(),
        }
    }

    /// Takes one step, and tells whether it was the last.
    pub(super) fn step(&mut self, trail: &mut Trail<'_>, tables: &Tables<'_>) -> bool {
        let at = self.done as usize;
        if self.is_flooding {
            self.flood(trail);
        } else if at < trail.board.end() {
            self.done += 1;
            if at != trail.head.at {
                self.go_over(at, trail, tables);
            }
        } else {
            trail.board.mark(trail.head.at, USED);
            return true;
        }
        false
    }

    /// One move of a depth-first walk, with the letters past the path's end as its stack.
    fn flood(&mut self, trail: &mut Trail<'_>) {
        let is_goal = trail.board.is(trail.head.at, GOAL);
        let ways = if is_goal { Ways::NONE } else { Ways::ALL };
        if trail.try_forward(ways.and(trail.allowed), USED.and(AHEAD).absent()) {
            trail.board.mark(trail.head.at, AHEAD);
        } else if trail.head.moves > self.moves as usize {
            trail.back();
        } else {
            trail.head.untried = ways;
            // For its neighbours the head is a way in, as an unused cell is.
            trail.board.unmark(trail.head.at, USED);
            self.is_flooding = false;
        }
    }

    #[cfg_attr(not(roomy), allow(unused_variables))]
    fn go_over(&mut self, at: usize, trail: &mut Trail<'_>, tables: &Tables<'_>) {
        let board = &mut trail.board;
        let is_required = trail.required.get(at).is_some_and(|&byte| byte != 0);
        let is_missing = is_required && !board.fits(at, USED.present().and(BLOCKED.absent()));
        let mut is_usable = board.fits(at, AHEAD.present().and(USED.absent()));
        if is_usable {
            board.unmark(at, AHEAD);
            is_usable = board.is(at, GOAL) || board.passages_to(at, USED.absent()).has_several();
        }
        self.has_missing |= is_missing;
        self.is_hopeless |= is_missing && !is_usable;
        #[cfg(roomy)]
        if is_usable {
            self.reach.add(at, is_required, trail, tables);
        }
    }
}
