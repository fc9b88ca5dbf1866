//! Speeds up a whole listing by copying endings that were found before.
//!
//! Different beginnings often lead to the same [`Position`], and from there to the same endings.
//! A ring keeps the latest paths and a table keeps the path at which each position was last met.
//! Paths come in order, so a position's endings are that path and those after it, up to the first
//! that branches off earlier:
//!
//! ```text
//! DRRU RDD..    met here, after 4 moves
//! DRRU RRD..    keeps 5 moves of the path before: another ending
//! DRR RD...     keeps 3: the end of the run
//! ```

use core::ops::ControlFlow;

use super::cells::{CellSet, MAX_MOVES};
use super::search::{Position, SmallSearch};
use crate::Moves;

const RING: usize = 1024;
const TABLE_BITS: u32 = 9;
/// Paths are handed out in batches of this many, because a processor stalls if it reads a record just after writing
/// it in pieces.
const BATCH: usize = 64;

/// A record is a NUL-terminated path, its size and the number of moves kept from the path before.
const RECORD: usize = 32;
const SIZE: usize = 30;
const KEPT: usize = 31;
const _: () = assert!(MAX_MOVES < SIZE);

/// Where a position was last met.
#[derive(Clone, Copy, Default)]
struct Sighting {
    head: u32,
    free: u32,
    /// The open 5x5 has the most paths, 8,512.
    path: u16,
    moves: u16,
}

/// The latest paths. A copy has a fixed size, so it may spill into the next record, the oldest.
struct Ring {
    records: [u8; (RING + 1) * RECORD],
    paths: usize,
}

impl Ring {
    #[inline]
    fn record(path: usize) -> usize {
        path % RING * RECORD
    }

    /// Adds one whole path or, given a sighting, `beginning` with each ending that followed it.
    #[inline]
    fn extend(&mut self, beginning: &[u8], kept: usize, sighting: Option<Sighting>) {
        let (records, first) = (&mut self.records, Self::record(self.paths));
        let moves = beginning.len() % RECORD;
        let mut text = [0; RECORD];
        text[..moves].copy_from_slice(&beginning[..moves]);

        if let Some(sighting) = sighting {
            let skip = usize::from(sighting.moves) % RECORD;
            // Adjusts SIZE and KEPT in one addition.
            let longer = (moves as u16)
                .wrapping_sub(sighting.moves)
                .wrapping_mul(0x0101);
            let (mut source, mut paths) = (usize::from(sighting.path), self.paths);
            loop {
                let (from, to) = (Self::record(source), Self::record(paths));
                let numbers = u16::from_le_bytes([records[from + SIZE], records[from + KEPT]]);
                records[to..to + MAX_MOVES].copy_from_slice(&text[..MAX_MOVES]);
                records.copy_within(from + skip..from + skip + MAX_MOVES, to + moves);
                records[to + SIZE..to + RECORD]
                    .copy_from_slice(&numbers.wrapping_add(longer).to_le_bytes());
                source += 1;
                paths += 1;
                let next = Self::record(source);
                if next == first || usize::from(records[next + KEPT]) < skip {
                    break;
                }
            }
            self.paths = paths;
        } else {
            records[first..first + RECORD].copy_from_slice(&text);
            records[first + SIZE] = moves as u8;
            self.paths += 1;
        }
        records[first + KEPT] = kept as u8;
    }

    /// Hands out the paths from number `first` on.
    #[inline]
    fn deliver<B>(
        &self,
        first: usize,
        on_path: &mut impl FnMut(Moves<'_>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        (first..self.paths).try_for_each(|path| {
            let at = Self::record(path);
            let size = usize::from(self.records[at + SIZE]) % RECORD;
            on_path(Moves::new(&self.records[at..at + size]))
        })
    }
}

/// With fewer `open` cells, too few endings repeat to pay for clearing the tables.
#[inline]
pub(super) fn pays(open: CellSet) -> bool {
    open.0.count_ones() > 20
}

/// Runs `search` to its end.
#[inline(never)] // Only the mazes that need the tables pay for their stack.
pub(super) fn for_each<B>(
    search: &mut SmallSearch,
    mut on_path: impl FnMut(Moves<'_>) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut table = [Sighting::default(); 1 << TABLE_BITS];
    let mut ring = Ring {
        records: [0; (RING + 1) * RECORD],
        paths: 0,
    };
    let mut delivered = 0;
    loop {
        let mut sighting = None;
        let advanced = search.advance(|Position { head, free }, moves| {
            let hash = (head.0.rotate_left(3) ^ free.0).wrapping_mul(0x9E37_79B1);
            let now = Sighting {
                head: head.0,
                free: free.0,
                path: ring.paths as u16,
                moves: moves as u16,
            };
            let last = core::mem::replace(&mut table[(hash >> (32 - TABLE_BITS)) as usize], now);
            // The run must still be in the ring, and its copy must not reach the paths that wait.
            let intact = ring.paths - usize::from(last.path) < RING - BATCH;
            sighting = ((last.head == now.head) & (last.free == now.free) & intact).then_some(last);
            sighting.is_some()
        });
        let Some(kept) = advanced else {
            return ring.deliver(delivered, &mut on_path);
        };
        ring.extend(&search.path, kept, sighting);
        if ring.paths - delivered >= BATCH {
            ring.deliver(delivered, &mut on_path)?;
            delivered = ring.paths;
        }
    }
}
