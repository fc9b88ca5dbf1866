//! How the junction search lays out the spare workspace.

use super::memo::{Memo, Node};
use super::writer::Rest;
use crate::Error;
use crate::problem::graph::{Graph, Lists, Shape};
use crate::workspace::{record, take_words};

/// The words of a position's key that come after its junctions.
pub(super) const KEY_RULES: usize = 2;

record! {
    /// A junction on the path.
    pub(super) struct Frame {
        /// The junction, and its endings so far.
        pub(super) node: Node,
        /// The bits of the moves left to try, and the move being tried.
        pub(super) untried: u32,
        pub(super) way: u32,
        /// The length of the path up to here.
        pub(super) moves: u32,
        /// How many junctions were set aside before this one was entered.
        pub(super) set_aside: u32,
        /// How many required junctions the path has yet to visit.
        pub(super) missing: u32,
        /// Its position, or `NONE` if that is not known.
        pub(super) position: u32,
        /// Its endings if they were known beforehand, or `NONE`.
        pub(super) known: u32,
    }

    /// A node that a replay will come back to.
    pub(super) struct Fork {
        pub(super) node: u32,
        /// The bits of the moves left to try.
        pub(super) untried: u32,
        /// The length of the path up to the node.
        pub(super) moves: u32,
    }
}

pub(super) struct Arrays<'w> {
    pub(super) graph: Graph<'w>,
    pub(super) lists: Lists<'w>,
    /// The path, and a replay's stack. Each has a place for every junction.
    pub(super) frames: &'w mut [Frame],
    pub(super) forks: &'w mut [Fork],
    pub(super) rest: &'w mut Rest,
    pub(super) memo: Memo<'w>,
}

impl<'w> Arrays<'w> {
    #[inline(always)]
    pub(super) fn take(mut spare: &'w mut [u8], shape: Shape) -> Result<Self, Error> {
        let (rest, junctions) = (&mut spare, shape.junctions as usize);
        Ok(Self {
            graph: Graph::take(rest, shape)?,
            lists: Lists::take(rest, junctions, KEY_RULES)?,
            frames: take_words(rest, junctions)?,
            forks: take_words(rest, junctions)?,
            rest: &mut take_words(rest, 1)?[0],
            memo: Memo::take(spare)?,
        })
    }
}
