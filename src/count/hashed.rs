//! The general count: sweep a region cell by cell, keeping the frontiers that occur in a hash table.
//!
//! A cell takes in the ends on its passages from behind and passes ends on ahead, so that the path
//! uses none or two of its passages. The entry, and the one exit that a path uses, add an anchor
//! as if it came in by a passage. Once the entry is swept, only a finished path has an empty
//! frontier.

use super::frontier::{End, Frontier};
use super::meter::Meter;
use super::region::{Region, Sweep};
use super::states::{States, Step};
use crate::Error;
use crate::grid::{Board, Ways};
use crate::workspace::words;

/// States between two progress reports.
const REPORT_EVERY: usize = 1 << 14;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Plain,
    Entry,
    Exit,
    /// A path that has used no other exit must use this one.
    LastExit,
}

/// One cell of the sweep.
struct Visit {
    role: Role,
    entry_swept: bool,
    /// The bit of the first place in the frontier that the cell's passages take.
    place: u64,
    behind: usize,
    ahead: usize,
}

/// The limbs of the number of paths through `region`, in `scratch`.
#[inline(never)]
pub(super) fn count<'w>(
    board: &Board<'_>,
    region: &Region,
    sweep: &Sweep,
    crossings: usize,
    scratch: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<&'w [u32], Error> {
    let mut states = States::new(words(scratch), crossings)?;
    let (mut swept, mut exits_left, mut entry_swept) = (0, region.exits, false);
    for line in 0..sweep.lines {
        let mut place = 1;
        for index in 0..sweep.length {
            let at = sweep.at(board, line, index);
            let ways = Region::passages(board, at);
            if ways == Ways::NONE {
                continue;
            }
            let role = if region.is_exit(board, at) {
                exits_left -= 1;
                if exits_left == 0 {
                    Role::LastExit
                } else {
                    Role::Exit
                }
            } else if at == region.entry {
                Role::Entry
            } else {
                Role::Plain
            };
            let (behind, ahead) = sweep.split(ways);
            let visit = Visit {
                role,
                entry_swept,
                place,
                behind,
                ahead,
            };
            let count = states.count;
            states.step(|step| {
                for state in 0..count {
                    if state % REPORT_EVERY == 0 {
                        meter.report(swept)?;
                    }
                    visit.advance(step, state);
                    if step.full {
                        return Err(Error::WorkspaceTooSmall);
                    }
                }
                Ok(())
            })?;
            swept += 1;
            entry_swept |= role == Role::Entry;
            place <<= u32::from(ways.has(sweep.across));
        }
    }
    Ok(states.into_total())
}

impl Visit {
    /// Passes a state's count on to each frontier that it can have after this cell.
    fn advance(&self, step: &mut Step<'_>, state: usize) {
        let frontier = step.frontier(state);
        let mut emit = |next| step.pass_on(state, next);
        if self.entry_swept && frontier == Frontier::EMPTY {
            return emit(frontier);
        }
        let Self {
            place,
            behind,
            ahead,
            ..
        } = *self;
        let incoming = |index| {
            if index < behind {
                frontier.get(place << index)
            } else {
                End::None
            }
        };
        let (mut first, mut second) = match (incoming(0), incoming(1)) {
            (End::None, end) => (end, End::None),
            ends => ends,
        };
        let rest = frontier.splice(place, behind, ahead);

        if self.role != Role::Plain {
            // Any anchor besides the entry's comes from an exit, and then this one is spare.
            let mut anchors = frontier.anchors();
            if self.entry_swept {
                anchors &= anchors.wrapping_sub(1);
            }
            let spare = self.role != Role::Entry && anchors != 0;
            if first == End::None && (spare || self.role == Role::Exit) {
                emit(rest);
            }
            match (first, second) {
                _ if spare => return,
                (End::None, _) => first = End::Anchor,
                (_, End::None) => second = End::Anchor,
                _ => return,
            }
        }
        match (first, second) {
            (End::None, _) => {
                emit(rest);
                if ahead == 2 {
                    emit(rest.with(place, End::Open).with(place << 1, End::Close));
                }
            }
            (end, End::None) => (0..ahead).for_each(|index| emit(rest.with(place << index, end))),
            _ => rest.join(place, first, second).into_iter().for_each(emit),
        }
    }
}
