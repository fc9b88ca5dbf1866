//! How a graph of junctions lies in the workspace.

use crate::Error;
use crate::workspace::{record, take, take_words};

/// The number of the junction that stands for every wall.
pub(super) const WALL: u32 = 0;

record! {
    /// The start, a goal, a required cell, or a cell with more than two passages. Its arrays go by `Move`.
    pub(crate) struct Junction {
        /// The junction at the other end of each corridor.
        pub(crate) to: [u32; 4],
        /// Where each corridor's letters begin, and how many there are.
        pub(crate) text: [u32; 4],
        pub(crate) moves: [u32; 4],
        pub(super) cell: u32,
        /// Whether row plus column is odd, and whether the rules require it.
        pub(super) is_odd: u16,
        pub(super) is_required: u16,
    }
}

impl Junction {
    pub(crate) fn colour(&self) -> usize {
        usize::from(self.is_odd % 2)
    }

    /// 1 or 0. The start and the goals do not count: a path has them anyway.
    pub(crate) fn required(&self) -> u32 {
        self.is_required.into()
    }
}

/// A junction's number is one of these, except during a survey.
pub(crate) const FREE: u32 = 0;
pub(crate) const IS_GOAL: u32 = 1;
/// On the path, or set aside.
pub(crate) const CLOSED: u32 = u32::MAX;

/// The part of a graph that is not in the workspace.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// With the one that stands for walls.
    pub(crate) junctions: u32,
    /// Enough for all corridors, each way.
    pub(super) letters: u32,
    pub(crate) start: u32,
    /// The sum of [`Junction::required`].
    pub(crate) required: u32,
}

pub(crate) struct Graph<'w> {
    pub(crate) junctions: &'w mut [Junction],
    /// For each junction: whether it is free, a goal, or closed.
    pub(crate) numbers: &'w mut [u32],
    pub(crate) letters: &'w mut [u8],
}

impl<'w> Graph<'w> {
    /// The letters that can be read past the last corridor, so that copies can have a fixed size.
    pub(crate) const PADDING: usize = 32;

    #[inline(always)]
    pub(crate) fn take(rest: &mut &'w mut [u8], shape: Shape) -> Result<Self, Error> {
        Ok(Self {
            junctions: take_words(rest, shape.junctions as usize)?,
            numbers: take_words(rest, shape.junctions as usize)?,
            letters: take(rest, shape.letters as usize + Self::PADDING)?,
        })
    }
}
