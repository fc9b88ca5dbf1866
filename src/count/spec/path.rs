//! What a cell does to a frontier. This is the only place that knows what a path is.
//!
//! A cell takes in the ends on its passages from behind and passes ends on ahead, so that the path
//! uses none or two of its passages. The entry, and the one exit that a path uses, add an anchor
//! as if it came in by a passage. No piece may close into a loop. Once the entry is swept, only a
//! finished path has an empty frontier.

use super::frontier::{Bits, End, Frontier, Joined};
use super::rule::Demands;
use crate::count::stop::{Stop, Taken};
use crate::problem::Region;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Plain,
    Entry,
    Exit,
    /// A path that has used no other exit must use this one.
    LastExit,
}

/// Some of the passages ahead, and what they carry.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Choice {
    pub(crate) taken: Taken,
    /// As a frontier of those passages. A single end stands as 1, to be multiplied by its kind.
    ends: u8,
}

/// The choice of no passage, each two of four, and each one.
const NONE: Choice = choice(0, 0);
const PAIRS: [Choice; 6] = [
    pair(0, 1),
    pair(0, 2),
    pair(1, 2),
    pair(0, 3),
    pair(1, 3),
    pair(2, 3),
];
const SINGLES: [Choice; 4] = [
    choice(1, 1),
    choice(2, 1 << 2),
    choice(4, 1 << 4),
    choice(8, 1 << 6),
];

const fn choice(taken: Taken, ends: u8) -> Choice {
    Choice { taken, ends }
}

/// A new piece, with an end each way.
const fn pair(first: u8, second: u8) -> Choice {
    let ends = (End::Open as u8) << (2 * first) | (End::Close as u8) << (2 * second);
    choice(1 << first | 1 << second, ends)
}

/// The cell that a sweep is at.
#[derive(Default)]
pub(crate) struct Step {
    role: Role,
    /// Whether the entry came before this cell, and how many exits there have been with it.
    entry_swept: bool,
    exits_met: usize,
    /// The choices that the rules allow: none, the pairs, and from `first_single` on the singles.
    choices: [Choice; 1 + PAIRS.len() + SINGLES.len()],
    first_single: u8,
    length: u8,
    /// Whether the first choice is allowed to a path that uses the cell, and to one that does not.
    may_take_none: bool,
    may_leave_out: bool,
}

impl Step {
    /// Moves on to the next stop of a sweep.
    pub(crate) fn move_to(&mut self, stop: &Stop, region: &Region<'_>, demands: Demands) {
        self.entry_swept |= self.role == Role::Entry;
        self.role = if stop.at() == region.entry {
            Role::Entry
        } else if !region.is_exit(stop.at()) {
            Role::Plain
        } else {
            self.exits_met += 1;
            if self.exits_met == region.exits {
                Role::LastExit
            } else {
                Role::Exit
            }
        };
        self.list_choices(stop, demands);
    }

    /// A step that stands alone, for the tables of a method that has its own sweep.
    pub(crate) fn alone(role: Role, stop: &Stop, demands: Demands) -> Self {
        let mut step = Self {
            role,
            ..Self::default()
        };
        step.list_choices(stop, demands);
        step
    }

    fn list_choices(&mut self, stop: &Stop, demands: Demands) {
        self.may_take_none = demands.passages == NONE.taken;
        self.may_leave_out = self.may_take_none && !demands.cell;
        self.length = 1;
        if self.role == Role::Plain {
            self.allow(&PAIRS, stop, demands);
        }
        self.first_single = self.length;
        self.allow(&SINGLES, stop, demands);
    }

    fn allow(&mut self, choices: &[Choice], stop: &Stop, demands: Demands) {
        for &choice in choices {
            if choice.taken >> stop.ahead != 0 {
                break;
            } else if choice.taken & demands.passages == demands.passages {
                self.choices[usize::from(self.length)] = choice;
                self.length += 1;
            }
        }
    }

    /// Whether the cell only carries one place along, and so changes no frontier.
    pub(crate) fn is_idle(&self, stop: &Stop) -> bool {
        self.role == Role::Plain && self.may_leave_out && stop.behind == 1 && stop.ahead == 1
    }

    /// The most frontiers that one can become.
    pub(crate) fn fan(&self) -> usize {
        let singles = self.length - self.first_single;
        let most = match self.role {
            Role::Plain => singles.max(self.first_single - u8::from(!self.may_leave_out)),
            _ => singles + u8::from(self.may_take_none),
        };
        most.max(1).into()
    }

    /// Takes the ends behind the cell out of `frontier`. Gives the choices that go on from that,
    /// and the end that a single passage would carry.
    #[inline(always)]
    pub(crate) fn take_in<B: Bits>(
        &self,
        stop: &Stop,
        frontier: &mut Frontier<B>,
    ) -> (&[Choice], End) {
        const NOWHERE: (&[Choice], End) = (&[], End::None);
        let unused = usize::from(!self.may_leave_out);
        let (first_single, length) = (self.first_single.into(), self.length.into());
        if *frontier == Frontier::EMPTY && self.entry_swept {
            return (&self.choices[unused..1], End::None);
        }
        for _ in 0..stop.rotation {
            frontier.rotate(stop.width);
        }
        // Any anchor but the entry's comes from an exit, and then this one is a wall to the path.
        let is_spare_exit = matches!(self.role, Role::Exit | Role::LastExit)
            && frontier.anchors() > self.entry_swept.into();
        let mut ends = frontier.splice(stop.place, stop.behind, stop.ahead);
        let first = take_end(&mut ends);

        let second = match (self.role, first) {
            (Role::Plain, End::None) => return (&self.choices[unused..first_single], End::Open),
            (Role::Plain, _) if ends == 0 => return (&self.choices[first_single..length], first),
            (Role::Plain, _) => take_end(&mut ends),
            (_, End::None) if is_spare_exit => return (&self.choices[unused..1], End::None),
            _ if is_spare_exit => return NOWHERE,
            (Role::Exit, End::None) => return (&self.choices[unused..length], End::Anchor),
            (_, End::None) => return (&self.choices[first_single..length], End::Anchor),
            _ => End::Anchor,
        };
        let goes_on = ends == 0
            && self.may_take_none
            && match frontier.join(stop.place, first, second) {
                Joined::Piece => true,
                Joined::Loop => false,
                Joined::Path => *frontier == Frontier::EMPTY,
            };
        (&self.choices[..goes_on.into()], End::None)
    }

    /// What a choice makes of the `rest` that `take_in` has left, unless that is a dead end.
    #[inline(always)]
    pub(crate) fn pass_on<B: Bits>(
        stop: &Stop,
        mut rest: Frontier<B>,
        (choice, end): (Choice, End),
    ) -> Option<Frontier<B>> {
        let twins = Frontier::unpack(&stop.twins[..B::WORDS]);
        rest.add(stop.place, u32::from(choice.ends) * end as u32);
        if rest.has_loop_on(twins) {
            return None;
        }
        rest.merge_twins(twins);
        Some(rest)
    }
}

/// Takes the lowest end out of a word of `ends`.
#[inline(always)]
fn take_end(ends: &mut u32) -> End {
    while *ends != 0 {
        let end = End::from_bits(*ends);
        *ends >>= 2;
        if end != End::None {
            return end;
        }
    }
    End::None
}
