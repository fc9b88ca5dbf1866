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

/// Which of a region's ends a sweep has passed.
pub(super) struct EndsSwept {
    entry: bool,
    exits: usize,
}

impl EndsSwept {
    pub(super) const NONE: Self = Self {
        entry: false,
        exits: 0,
    };

    /// The step at the sweep's next stop.
    pub(super) fn step(&mut self, stop: Stop, board: &Board<'_>, region: &Region) -> Step {
        let entry_swept = self.entry;
        let role = if stop.at == region.entry {
            self.entry = true;
            Role::Entry
        } else if region.is_exit(board, stop.at) {
            self.exits += 1;
            if self.exits == region.exits {
                Role::LastExit
            } else {
                Role::Exit
            }
        } else {
            Role::Plain
        };
        Step {
            is_required: board.is(stop.at, REQUIRED),
            stop,
            role,
            entry_swept,
        }
    }
}

/// One cell of a sweep.
pub(super) struct Step {
    pub(super) stop: Stop,
    role: Role,
    is_required: bool,
    entry_swept: bool,
}

impl Step {
    /// Whether the cell only carries one place along, and so changes no frontier.
    pub(super) fn is_idle(&self) -> bool {
        let is_free = !self.is_required && self.stop.required == NO_PASSAGE;
        self.role == Role::Plain && is_free && self.stop.behind == 1 && self.stop.ahead == 1
    }

    /// The most frontiers that one can become.
    pub(super) fn most_successors(&self) -> usize {
        let ahead = usize::from(self.stop.ahead);
        match self.role {
            Role::Plain => ahead.max(1 + ahead * ahead.saturating_sub(1) / 2),
            _ => ahead + 1,
        }
    }

    /// Gives `emit` each frontier that this one can become.
    #[cfg_attr(roomy, inline(always))]
    pub(super) fn apply(&self, frontier: Frontier, mut emit: impl FnMut(Frontier, Taken)) {
        self.go_through(
            frontier,
            #[cfg_attr(roomy, inline(always))]
            |next, taken| {
                if self.stop.required & !taken == NO_PASSAGE {
                    emit(next, taken);
                }
            },
        );
    }

    /// Gives `emit` each way through the cell itself.
    #[cfg_attr(roomy, inline(always))]
    fn go_through(&self, mut frontier: Frontier, mut emit: impl FnMut(Frontier, Taken)) {
        if self.entry_swept && frontier == Frontier::EMPTY {
            if !self.is_required {
                emit(frontier, NO_PASSAGE);
            }
            return;
        }
        for _ in 0..self.stop.rotation {
            frontier = frontier.rotated(self.stop.width);
        }
        let place = 1 << self.stop.place;
        let Some((mut first, mut second)) = frontier.ends_at(place, self.stop.behind) else {
            return;
        };
        let rest = frontier.splice(place, self.stop.behind, self.stop.ahead);

        // The path has its end elsewhere, so this exit is a wall to it.
        let is_spare_exit =
            matches!(self.role, Role::Exit | Role::LastExit) && self.has_exit(frontier);
        let may_be_left_out = matches!(self.role, Role::Plain | Role::Exit) || is_spare_exit;
        if first == End::None && may_be_left_out && !self.is_required {
            emit(rest, NO_PASSAGE);
        }
        if self.role != Role::Plain {
            match (first, second) {
                _ if is_spare_exit => return,
                (End::None, _) => first = End::Anchor,
                (_, End::None) => second = End::Anchor,
                _ => return,
            }
        }

        if second != End::None {
            if let Some(joined) = rest.join(place, first, second) {
                emit(joined, NO_PASSAGE);
            }
            return;
        }
        for way in 0..self.stop.ahead {
            if first != End::None {
                emit(rest.with(place << way, first), 1 << way);
                continue;
            }
            // A new piece, with an end each way.
            let opened = rest.with(place << way, End::Open);
            for other in way + 1..self.stop.ahead {
                emit(
                    opened.with(place << other, End::Close),
                    1 << way | 1 << other,
                );
            }
        }
    }

    /// Whether a piece comes from an exit: any anchor but the entry's does.
    fn has_exit(&self, frontier: Frontier) -> bool {
        let anchors = frontier.anchors();
        if self.entry_swept {
            anchors & anchors.wrapping_sub(1) != 0
        } else {
            anchors != 0
        }
    }
}
