//! What the search remembers: the endings of the positions that it has been through.
//!
//! A *node* is a set of endings: a junction, and for each of its corridors the node that follows.
//! Nodes are made when the search leaves a junction, and shared by every path that comes to the
//! same position. Positions are found by a trie on the bits of their hash, which unlike a table
//! needs neither clearing nor growing.

use crate::Error;
use crate::list::batch::BLOCK;
use crate::workspace::{record, take, take_words};

/// The node with no ending.
pub(super) const DEAD: u32 = 0;
/// The node of a goal, whose one ending is empty.
pub(super) const ARRIVED: u32 = 1;
/// No node, position or text.
pub(super) const NONE: u32 = u32::MAX;

/// A position with more junctions is not remembered, so that comparing two is a small step.
const LONGEST_KEY: usize = 1024;
/// Places in the memo are 32 bits.
const MOST_BYTES: usize = 1 << 30;
/// With less, the memo would be cleared before anything in it was used.
const LEAST_BYTES: usize = 2048;

record! {
    pub(super) struct Node {
        pub(super) junction: u32,
        /// A bit for each move that an ending begins with, and the node after its corridor.
        pub(super) ways: u32,
        pub(super) next: [u32; 4],
        /// How many endings there are, if that fits, and the moves of the longest.
        pub(super) endings: u32,
        pub(super) longest: u32,
        /// Where the endings stand as ready text, or `NONE`.
        pub(super) text: u32,
    }

    /// How much of each of the memo's arrays is in use.
    struct Used {
        nodes: usize,
        positions: usize,
        keys: usize,
        text: usize,
        /// How often one of the arrays was full.
        refusals: usize,
    }

    struct Position {
        /// By the next two bits of the hash. 0, the root, is nobody's child.
        children: [u32; 4],
        hash: u32,
        /// Where its list of junctions is in `keys`.
        key: u32,
        length: u32,
        /// `NONE` until the search has left it.
        node: u32,
    }
}

impl Node {
    pub(super) const fn new(junction: u32) -> Self {
        Self {
            junction,
            ways: 0,
            next: [DEAD; 4],
            endings: 0,
            longest: 0,
            text: NONE,
        }
    }
}

/// The memo's share of the workspace.
pub(super) struct Memo<'w> {
    used: &'w mut Used,
    pub(super) nodes: &'w mut [Node],
    positions: &'w mut [Position],
    keys: &'w mut [u32],
    pub(super) text: &'w mut [u8],
}

impl<'w> Memo<'w> {
    #[inline(always)]
    pub(super) fn take(mut spare: &'w mut [u8]) -> Result<Self, Error> {
        if spare.len() < LEAST_BYTES {
            return Err(Error::WorkspaceTooSmall);
        }
        // With these shares, open grids and contest mazes fill all the arrays at about the same rate.
        let tenth = spare.len().min(MOST_BYTES) / 10;
        let rest = &mut spare;
        Ok(Self {
            used: &mut take_words(rest, 1)?[0],
            nodes: take_words(rest, 2 * tenth / size_of::<Node>())?,
            positions: take_words(rest, tenth / size_of::<Position>())?,
            keys: take_words(rest, 3 * tenth / size_of::<u32>())?,
            text: take(rest, rest.len().min(4 * tenth))?,
        })
    }

    /// Forgets everything.
    pub(super) fn clear(&mut self) {
        self.nodes[DEAD as usize] = Node::new(NONE);
        self.nodes[ARRIVED as usize] = Node {
            endings: 1,
            text: 0,
            ..Node::new(NONE)
        };
        self.text[..BLOCK].fill(0);
        *self.used = Used {
            nodes: 2,
            positions: 0,
            keys: 0,
            text: BLOCK,
            refusals: 0,
        };
    }

    /// Whether something has found no room.
    pub(super) fn is_full(&self) -> bool {
        self.used.refusals > 0
    }

    /// The endings of a position, or `NONE`.
    pub(super) fn node_of(&mut self, position: u32) -> &mut u32 {
        &mut self.positions[position as usize].node
    }

    /// Returns the node's number, or `NONE` for lack of room.
    pub(super) fn add_node(&mut self, node: Node) -> u32 {
        if node.ways == 0 {
            return DEAD;
        }
        let Some(place) = self.nodes.get_mut(self.used.nodes) else {
            self.used.refusals += 1;
            return NONE;
        };
        *place = node;
        self.used.nodes += 1;
        self.used.nodes as u32 - 1
    }

    /// Reserves text, and returns where it begins. Copies may run a block past its end.
    pub(super) fn add_text(&mut self, bytes: usize) -> Option<usize> {
        if self.used.text + bytes + BLOCK > self.text.len() {
            self.used.refusals += 1;
            return None;
        }
        self.used.text += bytes;
        Some(self.used.text - bytes)
    }

    /// The number of the position with this `key`, which is added if it is new. `NONE` if it
    /// cannot be.
    pub(super) fn position(&mut self, key: &[u32], hash: u32) -> u32 {
        if key.len() > LONGEST_KEY.min(self.keys.len()) {
            return NONE;
        }
        let (mut at, mut bits) = (0, hash);
        let mut parent = None;
        while at < self.used.positions {
            let position = &self.positions[at];
            if position.hash == hash
                && self.keys[position.key as usize..][..position.length as usize] == *key
            {
                return at as u32;
            }
            bits = bits.rotate_left(2);
            let branch = bits as usize % 4;
            parent = Some((at, branch));
            match position.children[branch] {
                0 => break,
                child => at = child as usize,
            }
        }

        let place = self.positions.get_mut(self.used.positions);
        let (Some(place), Some(copy)) = (
            place,
            self.keys
                .get_mut(self.used.keys..self.used.keys + key.len()),
        ) else {
            self.used.refusals += 1;
            return NONE;
        };
        copy.copy_from_slice(key);
        *place = Position {
            children: [0; 4],
            hash,
            key: self.used.keys as u32,
            length: key.len() as u32,
            node: NONE,
        };
        if let Some((parent, branch)) = parent {
            self.positions[parent].children[branch] = self.used.positions as u32;
        }
        self.used.keys += key.len();
        self.used.positions += 1;
        self.used.positions as u32 - 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_with_one_hash_stay_apart_until_the_memo_is_full() {
        let bytes = &mut [0xA5; 20_000];
        let mut memo = Memo::take(bytes).unwrap();
        for length in [1, 100] {
            memo.clear();
            let key = |number: u32| [number; 100];
            let room = memo.positions.len().min(memo.keys.len() / length) as u32;
            assert!(room >= 15);
            for number in (0..room).chain(0..room) {
                assert_eq!(memo.position(&key(number)[..length], 7), number);
            }
            assert!(!memo.is_full());
            assert_eq!(memo.position(&key(room)[..length], 7), NONE);
            assert!(memo.is_full());
        }
    }

    #[test]
    fn a_key_that_is_too_long_is_not_a_reason_to_clear() {
        let bytes = &mut [0; 100_000];
        let mut memo = Memo::take(bytes).unwrap();
        memo.clear();
        assert_eq!(memo.position(&[1; LONGEST_KEY], 0), 0);
        assert_eq!(memo.position(&[1; 2 * LONGEST_KEY], 0), NONE);
        assert!(!memo.is_full());
        let bytes = memo.text.len() - 2 * BLOCK;
        assert_eq!((memo.add_text(bytes), memo.is_full()), (Some(BLOCK), false));
        assert_eq!((memo.add_text(1), memo.is_full()), (None, true));
    }
}
