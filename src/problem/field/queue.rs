//! Cells in the order of their keys: a timing wheel with several levels. It needs no bound on the costs.
//!
//! No key is below the *floor*. A cell that is less than 16 above it waits in a ring, with a bucket for each key. Any other
//! waits in the bucket for the highest hexadecimal digit in which its key differs from the floor, and for its own value of
//! that digit:
//!
//! ```text
//! floor 0x2A7     key 0x2B1 waits in the ring, 0x2C1 in (digit 1, C), and 0x513 in (digit 2, 5)
//! ```
//!
//! When the floor comes to such a bucket, its cells are sorted again. Each bucket is a circular, doubly linked list with
//! a node of its own as the head. All state is in the workspace.

use crate::Error;
use crate::workspace::{record, take_words};

/// The key of a cell with no known way, and the floor of an empty queue.
pub(crate) const FAR: u32 = u32::MAX;

const DIGIT_BITS: u32 = 4;
const BASE: usize = 1 << DIGIT_BITS;
const BUCKETS: usize = BASE * (u32::BITS / DIGIT_BITS) as usize;
const HEADS: usize = BUCKETS + 3;

/// One of the lists. A cell is on at most one.
#[derive(Clone, Copy)]
pub(crate) struct List(usize);

impl List {
    /// The cells that are yet to be put in their buckets: after [`Queue::rewind`], all. The key of its head is the floor.
    pub(crate) const UNSORTED: Self = Self(BUCKETS);
    /// Two lists for the queue's user. They are no part of the queue.
    pub(crate) const SPARE: [Self; 2] = [Self(BUCKETS + 1), Self(BUCKETS + 2)];
}

record! {
    /// A node that is on no list is linked to itself.
    struct Node {
        key: u32,
        next: u32,
        previous: u32,
    }
}

pub(crate) struct Queue<'w> {
    /// The heads, and then the cells. A cell's node has no value before [`Self::add`].
    nodes: &'w mut [Node],
}

impl<'w> Queue<'w> {
    /// The bytes that it takes, at any alignment.
    pub(super) const fn size(cells: usize) -> usize {
        (HEADS + cells) * size_of::<Node>() + 3
    }

    /// Takes its memory as it is.
    #[inline(always)]
    pub(super) fn take(rest: &mut &'w mut [u8], cells: usize) -> Result<Self, Error> {
        take_words(rest, HEADS + cells).map(|nodes| Self { nodes })
    }

    #[inline(always)]
    pub(super) fn reborrow(&mut self) -> Queue<'_> {
        Queue { nodes: self.nodes }
    }

    pub(super) fn clear(&mut self) {
        (0..HEADS).for_each(|head| self.reset(head, 0));
    }

    #[inline(always)]
    fn reset(&mut self, index: usize, key: u32) {
        let (next, previous) = (index as u32, index as u32);
        self.nodes[index] = Node {
            key,
            next,
            previous,
        };
    }

    /// Gives a cell its node, on no list.
    #[inline(always)]
    pub(super) fn add(&mut self, at: usize) {
        self.reset(HEADS + at, FAR);
    }

    #[inline(always)]
    pub(super) fn key(&self, at: usize) -> u32 {
        self.nodes[HEADS + at].key
    }

    /// Sets the key of a cell that is not in the queue.
    #[inline(always)]
    pub(crate) fn set_key(&mut self, at: usize, key: u32) {
        self.nodes[HEADS + at].key = key;
    }

    #[inline(always)]
    pub(crate) fn floor(&self) -> u32 {
        self.nodes[List::UNSORTED.0].key
    }

    #[inline(always)]
    fn set_floor(&mut self, floor: u32) {
        self.nodes[List::UNSORTED.0].key = floor;
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self, list: List) -> bool {
        self.nodes[list.0].next as usize == list.0
    }

    /// Takes a cell off its list, if it is on one.
    #[cfg_attr(roomy, inline(always))]
    pub(super) fn remove(&mut self, at: usize) {
        let Node {
            key,
            next,
            previous,
        } = self.nodes[HEADS + at];
        self.link(previous, next);
        self.reset(HEADS + at, key);
    }

    #[inline(always)]
    fn link(&mut self, first: u32, second: u32) {
        self.nodes[first as usize].next = second;
        self.nodes[second as usize].previous = first;
    }

    /// Puts a cell that is on no list at the end of one.
    #[cfg_attr(roomy, inline(always))]
    pub(crate) fn append(&mut self, list: List, at: usize) {
        let index = (HEADS + at) as u32;
        self.link(self.nodes[list.0].previous, index);
        self.link(index, list.0 as u32);
    }

    /// Takes the first cell off a list.
    #[cfg_attr(roomy, inline(always))]
    pub(crate) fn pop(&mut self, list: List) -> Option<usize> {
        let at = (self.nodes[list.0].next as usize).checked_sub(HEADS)?;
        self.remove(at);
        Some(at)
    }

    /// Queues a cell that is on no list. The `key` must not be below the floor.
    #[cfg_attr(roomy, inline(always))]
    pub(super) fn push(&mut self, at: usize, key: u32) {
        self.set_key(at, key);
        let bucket = match key.wrapping_sub(self.floor()) < BASE as u32 {
            true => key as usize % BASE,
            false => bucket_of(key, self.floor()),
        };
        self.append(List(bucket), at);
    }

    /// Takes a cell whose key is the floor. If there is none yet, it sorts one cell or raises the floor instead.
    #[cfg_attr(roomy, inline(always))]
    pub(crate) fn step(&mut self) -> Option<usize> {
        if let Some(at) = self.pop(List::UNSORTED) {
            self.push(at, self.key(at));
            return None;
        }
        let at = self.pop(List(self.floor() as usize % BASE));
        if at.is_none() {
            self.reborrow().raise_floor();
        }
        at
    }

    #[inline(never)]
    fn raise_floor(mut self) {
        let floor = self.floor();
        let is_used = |bucket| !self.is_empty(List(bucket));
        let next = if (1..BASE).any(|ahead| is_used((floor as usize % BASE + ahead) % BASE)) {
            floor.saturating_add(1)
        } else if let Some(bucket) = (BASE..BUCKETS).find(|&bucket| is_used(bucket)) {
            let shift = (bucket / BASE) as u32 * DIGIT_BITS;
            (floor >> shift & !(BASE as u32 - 1) | (bucket % BASE) as u32) << shift
        } else {
            return self.set_floor(FAR);
        };
        self.set_floor(next);
        if next.is_multiple_of(BASE as u32) {
            self.unsort(bucket_of(next, floor));
        }
    }

    /// Lowers the floor to 0, so that any key may be pushed.
    pub(crate) fn rewind(&mut self) {
        if self.floor() != 0 {
            self.set_floor(0);
            (0..BUCKETS).for_each(|bucket| self.unsort(bucket));
        }
    }

    /// Moves all the cells of a bucket to the unsorted list.
    #[cfg_attr(roomy, inline(always))]
    fn unsort(&mut self, bucket: usize) {
        if !self.is_empty(List(bucket)) {
            let Node { next, previous, .. } = self.nodes[bucket];
            self.link(self.nodes[List::UNSORTED.0].previous, next);
            self.link(previous, List::UNSORTED.0 as u32);
            self.reset(bucket, 0);
        }
    }
}

/// The bucket for the highest digit in which a `key` differs from the `floor`.
#[cfg_attr(roomy, inline(always))]
fn bucket_of(mut key: u32, mut floor: u32) -> usize {
    let mut first = 0;
    while (key ^ floor) >> DIGIT_BITS != 0 {
        first += BASE;
        key >>= DIGIT_BITS;
        floor >>= DIGIT_BITS;
    }
    first + key as usize % BASE
}
