//! How the junction search lays out the spare workspace.

use super::graph::Junction;
use super::memo::Memo;
use super::pen::Rest;
use super::replay::Fork;
use super::survey::Visit;
use super::{BLOCK, Frame, KEY_RULES};
use crate::Error;
use crate::workspace::{take, take_words};

/// The size of a graph.
#[derive(Clone, Copy, Debug)]
pub(in crate::list) struct Size {
    /// With the one that stands for walls.
    pub(super) junctions: usize,
    /// Enough for all corridors, each way.
    pub(super) letters: usize,
}

/// Each array but the letters has a place for each junction.
pub(super) struct Room<'w> {
    pub(super) junctions: &'w mut [Junction],
    /// What each junction is to the search: see `survey`.
    pub(super) numbers: &'w mut [u32],
    /// The path.
    pub(super) frames: &'w mut [Frame],
    /// The junctions that are closed because no way to a goal has them.
    pub(super) set_aside: &'w mut [u32],
    /// A survey's result, and its stack.
    pub(super) live: &'w mut [u32],
    pub(super) visits: &'w mut [Visit],
    /// A replay's stack.
    pub(super) forks: &'w mut [Fork],
    pub(super) letters: &'w mut [u8],
    pub(super) rest: &'w mut Rest,
    pub(super) memo: Memo<'w>,
}

impl<'w> Room<'w> {
    #[inline(always)]
    pub(super) fn carve(mut spare: &'w mut [u8], size: Size) -> Result<Self, Error> {
        let rest = &mut spare;
        Ok(Self {
            junctions: take_words(rest, size.junctions)?,
            numbers: take_words(rest, size.junctions)?,
            frames: take_words(rest, size.junctions)?,
            set_aside: take_words(rest, size.junctions)?,
            live: take_words(rest, size.junctions + KEY_RULES)?,
            visits: take_words(rest, size.junctions)?,
            forks: take_words(rest, size.junctions)?,
            letters: take(rest, size.letters + BLOCK)?,
            rest: &mut take_words(rest, 1)?[0],
            memo: Memo::carve(spare)?,
        })
    }
}
