//! Where a cell meets the frontier: what an order hands to the specs and the tallies.

use crate::Move;
use crate::problem::Corridor;
use crate::workspace::record;

/// The most passages that may cross the frontier.
pub const MAX_FRONTIER: usize = u64::BITS as usize;
/// A frontier has two bits for each place.
pub(crate) const PLACES_A_WORD: usize = 16;
pub(crate) const FRONTIER_WORDS: usize = MAX_FRONTIER / PLACES_A_WORD;

/// Which of a stop's passages ahead a path takes: a bit for each.
pub(crate) type Taken = u8;

/// The moves along the passages that are `taken`.
#[inline]
pub(crate) fn moves_of(taken: Taken, moves: &[u32; 4]) -> u32 {
    let along = |index: usize| moves[index] * u32::from(taken >> index & 1);
    (0..4).map(along).sum()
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
        /// The moves along each to its next stop, and its [`Mouth`] there.
        pub(crate) moves: [u32; 4],
        mouths: [Mouth; 4],
        /// As a frontier: the places afterwards that lead to the same stop as the next place.
        pub(crate) twins: [u32; FRONTIER_WORDS],
    }

    /// One end of a corridor: a junction, and the move from there into the corridor.
    #[derive(Default, PartialEq, Eq)]
    pub(crate) struct Mouth {
        bits: u32,
    }
}

impl Mouth {
    pub(crate) const fn new(junction: usize, way: Move) -> Self {
        Self {
            bits: 4 * junction as u32 + way as u32,
        }
    }

    pub(crate) const fn junction(self) -> usize {
        (self.bits / 4) as usize
    }

    pub(crate) const fn way(self) -> Move {
        Move::from_index(self.bits as u8)
    }
}

impl Stop {
    /// Makes this a stop with no passages ahead yet.
    pub(crate) fn move_to(&mut self, at: usize, width: usize, place: usize, behind: usize) {
        self.width = width as u8;
        (self.cell, self.place, self.behind) = (at as u32, place as u8, behind as u8);
        (self.rotation, self.ahead, self.required) = (0, 0, 0);
        self.twins = [0; FRONTIER_WORDS];
    }

    pub(crate) fn add_way(&mut self, way: Move, corridor: &Corridor) {
        let index = usize::from(self.ahead) % 4;
        self.ways[index] = way as u8;
        self.moves[index] = corridor.moves;
        self.mouths[index] = Mouth::new(corridor.end, corridor.back);
        self.required |= Taken::from(corridor.is_required) << index;
        self.ahead += 1;
    }

    pub(crate) fn add_twin(&mut self, place: usize) {
        if let Some(word) = self.twins.get_mut(place / PLACES_A_WORD) {
            *word |= 1 << (place % PLACES_A_WORD * 2);
        }
    }

    pub(crate) fn at(&self) -> usize {
        self.cell as usize
    }

    /// Where each corridor ahead ends.
    pub(crate) fn mouths(&self) -> &[Mouth] {
        &self.mouths[..self.ahead.into()]
    }

    pub(crate) fn way(&self, index: usize) -> Move {
        Move::from_index(self.ways[index])
    }

    /// The first moves of the corridors that are `taken`, as the bits of `Ways`.
    pub(crate) fn ways_of(&self, taken: Taken) -> u8 {
        let bit = |index: usize| (taken >> index & 1) << self.ways[index];
        (0..4).map(bit).sum()
    }

    pub(crate) fn width_after(&self) -> usize {
        usize::from(self.width + self.ahead - self.behind)
    }
}
