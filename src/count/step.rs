//! What a cell does to a frontier. This is the only place that knows what a path is.
//!
//! A cell takes in the ends on its passages from behind and passes ends on ahead, so that the path
//! uses none or two of its passages. The entry, and the one exit that a path uses, add an anchor
//! as if it came in by a passage. Once the entry is swept, only a finished path has an empty
//! frontier. A required cell is never left out, nor is a corridor with one in it.

use super::frontier::{End, Frontier};
use super::plan::Stop;
use crate::grid::marks::REQUIRED;
use crate::grid::{Board, Region};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Plain,
    Entry,
    Exit,
    /// A path that has used no other exit must use this one.
    LastExit,
}

/// Which of a stop's passages ahead a path takes: a bit for each.
pub(super) type Taken = u8;
const NO_PASSAGE: Taken = 0;

/// A set of such choices: a bit for each value of [`Taken`].
type Choices = u16;
/// The choices with so many passages.
const NONE: Choices = 1;
const ONE: Choices = 1 << 0b0001 | 1 << 0b0010 | 1 << 0b0100 | 1 << 0b1000;
const TWO: Choices =
    1 << 0b0011 | 1 << 0b0101 | 1 << 0b0110 | 1 << 0b1001 | 1 << 0b1010 | 1 << 0b1100;

/// The ways in which a frontier can go on from a cell. As an iterator it gives each.
pub(super) struct Onward {
    /// The end that a single passage would carry.
    end: End,
    choices: Choices,
}

impl Onward {
    const NOWHERE: Self = Self {
        end: End::None,
        choices: 0,
    };
}

impl Iterator for Onward {
    type Item = Taken;

    #[cfg_attr(roomy, inline(always))]
    fn next(&mut self) -> Option<Taken> {
        let choices = self.choices;
        self.choices &= choices.checked_sub(1)?;
        Some(choices.trailing_zeros() as Taken)
    }
}

/// The cell that a sweep is at.
pub(super) struct Step {
    pub(super) stop: Stop,
    role: Role,
    is_required: bool,
    /// What the stop's passages ahead allow: they are there, and the required ones are taken.
    choices: Choices,
    /// Whether the entry came before this cell, and how many exits there have been with it.
    entry_swept: bool,
    exits_met: usize,
}

impl Step {
    pub(super) const BEFORE_ALL: Self = Self {
        stop: Stop::new(0, 0, 0),
        role: Role::Plain,
        is_required: false,
        choices: 0,
        entry_swept: false,
        exits_met: 0,
    };

    /// Moves on to the next stop of a sweep.
    #[inline(never)]
    pub(super) fn move_to(&mut self, stop: &Stop, board: &Board<'_>, region: &Region) {
        self.entry_swept |= self.role == Role::Entry;
        self.role = if stop.at == region.entry {
            Role::Entry
        } else if region.is_exit(board, stop.at) {
            self.exits_met += 1;
            if self.exits_met == region.exits {
                Role::LastExit
            } else {
                Role::Exit
            }
        } else {
            Role::Plain
        };
        self.is_required = board.is(stop.at, REQUIRED);
        let allowed = (0..1 << stop.ahead).filter(|taken| taken & stop.required == stop.required);
        self.choices = allowed.fold(0, |choices, taken| choices | 1 << taken);
        self.stop = *stop;
    }

    /// Whether the cell only carries one place along, and so changes no frontier.
    pub(super) fn is_idle(&self) -> bool {
        let is_free = !self.is_required && self.stop.required == NO_PASSAGE;
        self.role == Role::Plain && is_free && self.stop.behind == 1 && self.stop.ahead == 1
    }

    /// The most frontiers that one can become.
    pub(super) fn most_successors(&self) -> usize {
        let most = |choices: Choices| (self.choices & choices).count_ones() as usize;
        match self.role {
            Role::Plain => most(ONE).max(most(NONE | TWO)).max(1),
            _ => most(NONE | ONE).max(1),
        }
    }

    /// Takes the ends behind the cell out of `frontier`, and gives the ways to go on from that.
    #[cfg_attr(roomy, inline(always))]
    #[cfg_attr(not(roomy), inline(never))] // Keeps its frame off the deepest stack.
    pub(super) fn take_in(&self, frontier: &mut Frontier) -> Onward {
        let left_out = if self.is_required { 0 } else { NONE };
        if self.entry_swept && *frontier == Frontier::EMPTY {
            return self.onward(End::None, left_out);
        }
        #[cfg(roomy)]
        for _ in 0..self.stop.rotation {
            frontier.rotate(self.stop.width);
        }
        // The path has its end elsewhere, so this exit is a wall to it.
        let is_spare_exit =
            matches!(self.role, Role::Exit | Role::LastExit) && self.has_exit(frontier);
        let (mut first, mut second) = (End::None, End::None);
        for place in self.stop.place..self.stop.place + self.stop.behind {
            match (frontier.get(place), second) {
                (End::None, _) => {}
                (end, End::None) if first == End::None => first = end,
                (end, End::None) => second = end,
                _ => return Onward::NOWHERE,
            }
        }
        frontier.splice(self.stop.place, self.stop.behind, self.stop.ahead);

        let (end, choices) = match (self.role, first, second) {
            (_, End::None, _) if is_spare_exit => (first, left_out),
            _ if is_spare_exit => return Onward::NOWHERE,
            (Role::Plain, End::None, _) => (first, left_out | TWO),
            (Role::Plain, _, End::None) => (first, ONE),
            (Role::Exit, End::None, _) => (End::Anchor, left_out | ONE),
            (_, End::None, _) => (End::Anchor, ONE),
            (Role::Plain, ..) | (_, _, End::None) => {
                let other = if second == End::None {
                    End::Anchor
                } else {
                    second
                };
                let is_joined = frontier.join(self.stop.place, first, other);
                (End::None, if is_joined { NONE } else { 0 })
            }
            _ => return Onward::NOWHERE,
        };
        self.onward(end, choices)
    }

    fn onward(&self, end: End, choices: Choices) -> Onward {
        Onward {
            end,
            choices: choices & self.choices,
        }
    }

    /// Puts ends on the passages ahead that are `taken`, in what `take_in` has left.
    #[cfg_attr(roomy, inline(always))]
    pub(super) fn pass_on(&self, frontier: &mut Frontier, onward: &Onward, taken: Taken) {
        // Two passages are a new piece, with an end each way.
        let mut end = if onward.end == End::None {
            End::Open
        } else {
            onward.end
        };
        let mut ways = taken;
        while ways != NO_PASSAGE {
            frontier.set(self.stop.place + ways.trailing_zeros() as u8, end);
            (ways, end) = (ways & (ways - 1), End::Close);
        }
    }

    /// Whether a piece comes from an exit: any anchor but the entry's does.
    #[cfg_attr(not(roomy), inline(never))]
    fn has_exit(&self, frontier: &Frontier) -> bool {
        let anchors = frontier.anchors();
        if self.entry_swept {
            anchors & anchors.wrapping_sub(1) != 0
        } else {
            anchors != 0
        }
    }
}

/// Steps that stand alone, for the ranked method's tables. Each takes all its passages ahead.
#[cfg(roomy)]
impl Step {
    /// A cell that a path goes through, with so many passages `behind` and `ahead` from `place` on.
    pub(super) fn through(place: usize, behind: u8, ahead: u8) -> Self {
        let all_ahead: Taken = (1 << ahead) - 1;
        Self {
            stop: Stop {
                behind,
                ahead,
                ..Stop::new(0, 0, place)
            },
            choices: 1 << all_ahead,
            ..Self::BEFORE_ALL
        }
    }

    /// The same for a cell that a path begins or ends on.
    pub(super) fn terminal(place: usize, behind: u8, ahead: u8) -> Self {
        Self {
            role: Role::Entry,
            ..Self::through(place, behind, ahead)
        }
    }

    /// What such a step makes of a frontier, if the path can go on.
    #[inline(always)]
    pub(super) fn apply(&self, mut frontier: Frontier) -> Option<Frontier> {
        let mut onward = self.take_in(&mut frontier);
        let taken = onward.next()?;
        self.pass_on(&mut frontier, &onward, taken);
        Some(frontier)
    }
}
