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
mod search;
mod tables;

#[cfg_attr(not(roomy), path = "../../absent/on_stack.rs")]
mod on_stack;

use core::ops::ControlFlow::{self, Break, Continue};

use super::halt::Halt;
use super::sink::Sink;
use super::trail::Trail;
use build::{Builder, Built};
use search::FaceSearch;
use tables::Tables;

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

    /// Hands all paths but the first to `sink`. It goes on with the trail as it was if this is no maze
    /// for it, or there is no room. If it has declined after a halt, the board has the last path on it.
    #[inline(always)]
    pub(super) fn run(&mut self, trail: &mut Trail<'_>, sink: &mut dyn Sink) -> ControlFlow<Halt> {
        if let Self::Declined = self {
            return Continue(());
        }
        self.search(trail, sink)?;
        *self = Self::Declined;
        let mut again = Self::new(trail.conditions.start);
        on_stack::lend(trail, |trail| again.search(trail, sink))
    }

    #[inline(never)]
    fn search(&mut self, trail: &mut Trail<'_>, sink: &mut dyn Sink) -> ControlFlow<Halt> {
        let Some(tables) = &mut Tables::take(trail.spare, trail.board.end()) else {
            return Continue(());
        };
        loop {
            match self {
                Self::Declined => return Continue(()),
                Self::Building(builder) => {
                    trail.budget.spend_or_pause()?;
                    match builder.step(&trail.board, tables) {
                        Built::Partly => {}
                        Built::Wholly => *self = Self::Searching(FaceSearch::new(builder.first)),
                        Built::Never => return Continue(()),
                    }
                }
                Self::Searching(search) => {
                    let halt = search.run(tables, trail.letters, &mut trail.budget, sink);
                    trail.head.moves = search.moves;
                    return Break(halt);
                }
            }
        }
    }
}
