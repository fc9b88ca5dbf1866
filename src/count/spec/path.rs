//! What a cell does to a frontier. This is the only place that knows what a path is.
//!
//! A cell takes in the ends on its passages from behind and passes ends on ahead, so that the path
//! uses none or two of its passages. The entry, and the one exit that a path uses, add an anchor
//! as if it came in by a passage. No piece may close into a loop. Once the entry is swept, only a
//! finished path has an empty frontier.

use super::frontier::{End, Frontier, Joined};
use super::rule::Demands;
use crate::count::stop::{Stop, Taken};
use crate::problem::Region;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Plain,
    Entry,
    Exit,
    /// A path that has used no other exit must use this one.
    LastExit,
}

/// Up to seven values of [`Taken`], in four bits each under a leading 1. As an iterator it gives each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Choices(u32);

impl Choices {
    const NONE: Self = Self(1);

    fn add(&mut self, taken: Taken) {
        self.0 = self.0 << 4 | u32::from(taken);
    }
}

impl Iterator for Choices {
    type Item = Taken;

    #[inline(always)]
    fn next(&mut self) -> Option<Taken> {
        let (taken, later) = (self.0 as Taken & 0xF, self.0 >> 4);
        self.0 = later;
        if later == 0 { None } else { Some(taken) }
    }
}

/// For each choice of passages ahead, the ends that they carry. Two passages carry a new piece. A single passage
/// has a 1, which is multiplied by the incoming end. No path takes more than two, so those choices are `NEVER`.
const ENDS: [u8; 16] = [
    0, 0x1, 0x4, 0x9, 0x10, 0x21, 0x24, NEVER, 0x40, 0x81, 0x84, NEVER, 0x90, NEVER, NEVER, NEVER,
];
const NEVER: u8 = u8::MAX;

/// The cell that a sweep is at.
pub(crate) struct CellStep {
    role: Role,
    /// Whether the entry came before this cell, and how many exits there have been with it.
    entry_swept: bool,
    exits_met: usize,
    /// The choices that the rules allow in three cases: no end comes in, one end comes in, and two ends have been
    /// joined.
    unused: Choices,
    fresh: Choices,
    single: Choices,
    joined: Choices,
}

impl CellStep {
    pub(crate) const fn new(role: Role) -> Self {
        Self {
            role,
            entry_swept: false,
            exits_met: 0,
            unused: Choices::NONE,
            fresh: Choices::NONE,
            single: Choices::NONE,
            joined: Choices::NONE,
        }
    }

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

    pub(crate) fn list_choices(&mut self, stop: &Stop, demands: Demands) {
        let [mut unused, mut pairs, mut single, mut joined] = [Choices::NONE; 4];
        for taken in
            (0..1 << stop.ahead).filter(|taken| taken & demands.passages == demands.passages)
        {
            if taken == 0 {
                joined.add(taken);
                unused = if demands.cell { unused } else { joined };
                pairs = unused;
            } else if taken & (taken - 1) == 0 {
                single.add(taken);
            } else if ENDS[usize::from(taken) % 16] != NEVER {
                pairs.add(taken);
            }
        }
        self.fresh = if self.role == Role::Plain {
            pairs
        } else {
            single
        };
        if self.role == Role::Exit && unused != Choices::NONE {
            self.fresh.add(0);
        }
        self.unused = unused;
        self.single = single;
        self.joined = joined;
    }

    /// Whether the cell only carries one place along, and so changes no frontier.
    pub(crate) fn is_idle(&self, stop: &Stop) -> bool {
        self.role == Role::Plain
            && self.unused != Choices::NONE
            && (stop.behind, stop.ahead) == (1, 1)
    }

    /// Whether the cell is no end of the paths, has at most two passages behind, and the frontier is
    /// not turned for it.
    pub(crate) fn is_plain(&self, stop: &Stop) -> bool {
        self.role == Role::Plain && stop.rotation == 0 && stop.behind <= 2
    }

    /// The most frontiers that one can become.
    pub(crate) fn fan(&self) -> usize {
        Choices(self.fresh.0.max(self.single.0)).count().max(1)
    }

    /// Removes the ends that lead to the cell from `frontier`. Returns the choices of passages ahead, and the end
    /// that a single passage would carry. `is_plain` allows a quicker way for a plain step.
    #[inline(always)]
    pub(crate) fn take_in(
        &self,
        stop: &Stop,
        is_plain: bool,
        frontier: &mut impl Frontier,
    ) -> (Choices, u32) {
        if frontier.is_empty() && self.entry_swept {
            return (self.unused, 0);
        }
        for _ in 0..if is_plain { 0 } else { stop.rotation } {
            frontier.rotate(stop.width.into());
        }
        // Another anchor means that the path has used another exit, so it cannot use this one.
        let is_spare_exit = !is_plain
            && matches!(self.role, Role::Exit | Role::LastExit)
            && frontier.anchors() > self.entry_swept.into();
        let mut ends = frontier.splice(stop.place.into(), stop.behind.into(), stop.ahead.into());
        if is_spare_exit {
            return (
                if ends == 0 {
                    self.unused
                } else {
                    Choices::NONE
                },
                0,
            );
        } else if !is_plain {
            let own = u32::from(self.role != Role::Plain) * End::Anchor as u32;
            ends = match without_gaps(ends, own) {
                only if only == own && own != 0 => return (self.fresh, own),
                0x10.. => return (Choices::NONE, 0),
                ends => ends,
            };
        }
        if ends == 0 {
            return (self.fresh, End::Open as u32);
        } else if ends & 3 == 0 || ends >> 2 == 0 {
            return (self.single, (ends | ends >> 2) & 3);
        }
        match frontier.join(stop.place.into(), ends) {
            Joined::Piece => (self.joined, 0),
            Joined::Path if frontier.is_empty() => (self.joined, 0),
            Joined::Path | Joined::Loop => (Choices::NONE, 0),
        }
    }
}

/// Puts ends on the passages that are `taken`, in what `take_in` has left. Returns false if that is a dead end.
#[inline(always)]
pub(crate) fn pass_on<F: Frontier>(
    stop: &Stop,
    taken: Taken,
    end: u32,
    twins: &F,
    frontier: &mut F,
) -> bool {
    let ends = u32::from(ENDS[usize::from(taken) % 16]) * end;
    frontier.flip(stop.place.into(), ends);
    let must_close_a_loop = frontier.settle_twins(twins);
    !must_close_a_loop
}

/// Packs the `ends` of four places without the empty places, and puts the `later` ends after them.
#[inline(always)]
pub(super) fn without_gaps(ends: u32, mut later: u32) -> u32 {
    for place in (0..4).rev() {
        let end = ends.get(place) as u32;
        later = if end == 0 { later } else { later << 2 | end };
    }
    later
}
