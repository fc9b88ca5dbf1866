//! Listing by the faces of the maze, where there is a little spare workspace. It never walks into a
//! dead end, and never walks back.
//!
//! A maze lies in a plane, and its passages cut that into *faces*: each post that stands alone, each
//! island of walls, and the outside. If the start and the goal lie on one face, as they do on the
//! outer wall, they cut it in two. Every path has one half on its left and the other on its right, and
//! is told from all other paths by the side that it has each other face on:
//!
//! ```text
//!   S===o---o   L
//!   | R H L |
//!   o---o===o       The path goes between each face on its left
//!   | R | R H       and each on its right, and nowhere else.
//!   o---o---G
//! R
//! ```
//!
//! So the search gives each face a side when it first comes by, and later the other. The sides of the
//! head's corners then leave just one way on. Only a ring of faces that are all on one side can shut
//! anything in, and no path leads between two of those. So the goal is never cut off, and no cell needs
//! a mark.

mod build;
mod grid;
mod search;
mod tables;

mod on_stack;

use core::ops::ControlFlow::{self, Break, Continue};

use super::halt::Halt;
use super::sink::Sink;
use super::trail::Trail;
use crate::method::{Method, Verdict};
use build::{Builder, Built};
use search::FaceSearch;
use tables::Tables;

pub use grid::{grid_paths, grid_workspace_size};

type ListTables<'w> = Tables<'w, true>;

/// A loop takes six bytes. Two more save a division.
const BYTES_A_LOOP: usize = 8;

#[derive(Clone, Copy, Debug)]
#[repr(u32)]
pub(super) enum ByFaces {
    Building(Builder),
    Searching(FaceSearch),
    Declined,
}

impl ByFaces {
    /// For a board with one goal and no rules, whose passages go both ways.
    #[inline(always)]
    pub(super) const fn new(start: usize) -> Self {
        Self::Building(Builder::new(start))
    }

    /// The spare bytes with which the loops of any maze of this size have room, if they are few enough.
    pub(super) const fn size(rows: usize, columns: usize) -> usize {
        ListTables::size(rows * columns, 0) + BYTES_A_LOOP * (rows - 1) * (columns - 1)
    }

    /// Hands all paths but the first to `sink`. If the maze does not suit this search, or there is no room, the
    /// trail is left as it was. If it declines after a halt, the last path is on the board.
    #[inline(always)]
    pub(super) fn run(&mut self, trail: &mut Trail<'_>, sink: &mut dyn Sink) -> ControlFlow<Halt> {
        if let Self::Declined = self {
            return Continue(());
        }
        let reason = self.search(Method::Faces, trail, sink)?;
        trail.explanation.record(Method::Faces, reason);
        *self = Self::Declined;
        let (rules, is_unlimited) = (trail.conditions.rules, trail.is_unlimited);
        if reason == Verdict::NoRoom
            && trail
                .explanation
                .accepts_if(Method::FacesOnStack, rules, || is_unlimited)
        {
            let mut again = Self::new(trail.conditions.start);
            let reason = on_stack::lend(trail, |trail| {
                again.search(Method::FacesOnStack, trail, sink)
            })?;
            trail.explanation.record(Method::FacesOnStack, reason);
        }
        Continue(())
    }

    /// Returns a halt, or the reason why it declines.
    #[inline(never)]
    fn search(
        &mut self,
        method: Method,
        trail: &mut Trail<'_>,
        sink: &mut dyn Sink,
    ) -> ControlFlow<Halt, Verdict> {
        let cells = trail.board.end();
        let loops = trail.spare.len().saturating_sub(ListTables::size(cells, 0)) / BYTES_A_LOOP;
        let Some(tables) = &mut ListTables::take(trail.spare, cells, loops) else {
            return Continue(Verdict::NoRoom);
        };
        loop {
            match self {
                Self::Declined => return Continue(Verdict::Unsuited),
                Self::Building(builder) => {
                    trail.budget.spend_or_pause()?;
                    match builder.step(&trail.board, tables) {
                        Built::Partly => {}
                        Built::Wholly => {
                            *self = Self::Searching(FaceSearch::new(builder.first, true))
                        }
                        Built::NoRoom => return Continue(Verdict::NoRoom),
                        Built::Never => return Continue(Verdict::Unsuited),
                    }
                }
                Self::Searching(search) => {
                    trail.explanation.record(method, Verdict::Answered);
                    let halt = search.run_within(tables, trail.letters, &mut trail.budget, sink);
                    trail.head.moves = search.moves;
                    return Break(halt);
                }
            }
        }
    }
}
