//! Where a cell meets the frontier: what an order hands to the specs and the tallies.

use crate::Move;
use crate::problem::{Board, Corridor, Ways};
use crate::workspace::record;

/// The most passages that may cross the frontier.
pub const MAX_FRONTIER: usize = u64::BITS as usize;
/// A frontier has two bits for each place.
pub(crate) const PLACES_A_WORD: usize = 16;
pub(crate) const FRONTIER_WORDS: usize = MAX_FRONTIER / PLACES_A_WORD;

/// Which of a stop's passages ahead a path takes: a bit for each.
pub(crate) type Taken = u8;
/// A puzzle's spec adds this to what is taken for each end that the path has on the cell.
pub(crate) const ENDS_HERE: Taken = 1 << 4;

/// The cell of each stop of a sweep that goes move by move: wherever a path has got to. Such a stop has all four
/// passages ahead.
pub(crate) const AT_HEAD: usize = u32::MAX as usize;

/// The most moves that such a sweep may have to spare. Its key has room to remember one fewer.
pub(crate) const MOST_SPARE: usize = 16;
/// The first word of that key has the head's cell, and counts the required cells visited in units of this.
pub(crate) const A_VISIT: u32 = 1 << 20;
/// The most moves for which that count fits, and stays below the word of a path that has ended.
pub(crate) const MOST_MOVES_WITH_VISITS: u32 = u32::MAX / A_VISIT - 1;

/// The cell of a stop at which a path takes these `ways`. It keeps track of the path's `head`, from the start on.
#[inline(always)]
pub(crate) fn follow(head: &mut usize, board: &Board<'_>, stop: usize, ways: Ways) -> usize {
    if !cfg!(roomy) || stop != AT_HEAD {
        return stop;
    }
    core::mem::replace(head, ways.fold(*head, |at, way| board.after(at, way)))
}

record! {
    /// A cell's passages from swept cells hold places that are next to each other. Its other
    /// passages take over those places:
    ///
    /// ```text
    /// before   a  b  1  2  c        behind = 2, from place 2
    ///                 \/
    ///                 /|\
    /// after    a  b  3 4 5  c       ahead = 3
    /// ```
    #[derive(Default)]
    pub(crate) struct Stop {
        /// The places of the frontier before this cell.
        pub(crate) width: u8,
        /// The frontier is a ring. This many of its first places are moved to its end beforehand.
        pub(crate) rotation: u8,
        pub(crate) place: u8,
        pub(crate) behind: u8,
        pub(crate) ahead: u8,
        /// The passages ahead that pass a required cell on the way to their next stop.
        pub(crate) required: Taken,
        _padding: u16,
        /// The passages ahead, in the order of their places.
        ways: [u8; 4],
        cell: u32,
        /// The moves along each to its next stop.
        pub(crate) moves: [u32; 4],
        /// Marks each place after this stop that leads to the same cell as the place after it.
        pub(crate) twins: [u32; FRONTIER_WORDS],
    }
}

impl Stop {
    /// Makes this a stop with no passages ahead yet.
    pub(crate) fn move_to(&mut self, at: usize, width: usize, place: usize, behind: usize) {
        self.width = width as u8;
        self.cell = at as u32;
        self.place = place as u8;
        self.behind = behind as u8;
        self.rotation = 0;
        self.ahead = 0;
        self.required = 0;
        self.twins = [0; FRONTIER_WORDS];
    }

    pub(crate) fn move_to_head(&mut self) {
        self.move_to(AT_HEAD, 0, 0, 0);
        self.ahead = 4;
        self.ways = Move::ALL.map(|way| way as u8);
        self.moves = [1; 4];
    }

    pub(crate) fn add_way(&mut self, way: Move, corridor: &Corridor) {
        let index = usize::from(self.ahead) % 4;
        self.ways[index] = way as u8;
        self.moves[index] = corridor.moves;
        self.required |= Taken::from(corridor.is_required) << index;
        self.ahead += 1;
    }

    pub(crate) fn add_twin(&mut self, place: usize) {
        if let Some(word) = self.twins.get_mut(place / PLACES_A_WORD) {
            *word |= 1 << (2 * (place % PLACES_A_WORD));
        }
    }

    pub(crate) fn at(&self) -> usize {
        self.cell as usize
    }

    pub(crate) fn way(&self, index: usize) -> Move {
        Move::from_index(self.ways[index])
    }

    /// The first moves of the corridors that are `taken`, as the bits of `Ways`.
    pub(crate) fn ways_of(&self, taken: Taken) -> u8 {
        let bit = |index: usize| (taken >> index & 1) << self.ways[index];
        (0..4).map(bit).sum()
    }

    #[inline]
    pub(crate) fn moves_of(&self, taken: Taken) -> u32 {
        let along = |index: usize| self.moves[index] * u32::from(taken >> index & 1);
        (0..4).map(along).sum()
    }

    pub(crate) fn width_after(&self) -> usize {
        usize::from(self.width + self.ahead - self.behind)
    }
}

/// The number of each bit that is set, rising.
#[inline(always)]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        bit
    })
}
