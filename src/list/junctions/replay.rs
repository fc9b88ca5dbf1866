//! Hands out the endings of a node, each after the path so far.
//!
//! The plain way is a walk of the nodes, which copies each corridor's letters. One optimisation: a
//! node with few and short endings gets them as ready text the first time, so that each path costs
//! one copy. Each ending there has the same stride, and its length in its last byte:
//!
//! ```text
//! DDRR 0 . . . 4 | DRDLDRR 0 7 | ...
//! ```

use core::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;

use super::arrays::{Arrays, Fork};
use super::memo::{NONE, Node};
use super::writer::CorridorWriter;
use crate::budget::Budget;
use crate::list::batch::{BLOCK, Batch};
use crate::list::halt::Halt;
use crate::list::sink::Sink;

/// The most endings, and the longest stride, of ready text.
const MOST_ENDINGS: usize = 64;
const LONGEST_STRIDE: usize = 256;

impl Fork {
    /// Takes the first untried move. Returns its corridor's letters and the node after them.
    #[inline(always)]
    fn take_way(&mut self, arrays: &Arrays<'_>) -> (usize, usize, Self) {
        let node = &arrays.memo.nodes[self.node as usize];
        let way = (self.untried & node.ways).trailing_zeros() as usize % 4;
        self.untried = node.ways & (u32::MAX << 1 << way);
        let junction = &arrays.graph.junctions[node.junction as usize];
        let next = Self::new(node.next[way], self.moves + junction.moves[way]);
        (
            junction.text[way] as usize,
            junction.moves[way] as usize,
            next,
        )
    }

    const fn new(node: u32, moves: u32) -> Self {
        Self {
            node,
            untried: u32::MAX,
            moves,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Replay {
    /// Where the walk is, and how many forks wait.
    here: Fork,
    waiting: usize,
    /// How many endings of the ready text here have been handed out.
    given: usize,
}

impl Replay {
    /// Begins with a node that has endings, after `moves` moves.
    pub(super) const fn new(node: u32, moves: u32) -> Self {
        Self {
            here: Fork::new(node, moves),
            waiting: 0,
            given: 0,
        }
    }

    /// Goes on until every ending is handed out, or something calls a halt.
    pub(super) fn run(
        &mut self,
        arrays: &mut Arrays<'_>,
        writer: &mut CorridorWriter<'_>,
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> ControlFlow<Halt> {
        loop {
            writer.finish(arrays.graph.letters, budget)?;
            let node = &arrays.memo.nodes[self.here.node as usize];
            if node.text != NONE {
                self.hand_out(node, arrays.memo.text, writer, budget, sink)?;
                if self.waiting == 0 {
                    return Continue(());
                }
                self.waiting -= 1;
                self.here = arrays.forks[self.waiting];
                self.given = 0;
            } else if !(self.here.untried == u32::MAX && spell(self.here.node, arrays, budget)) {
                budget.spend_or_pause()?;
                let (text, moves, next) = self.here.take_way(arrays);
                writer.begin(arrays.graph.letters, text, moves, self.here.moves as usize);
                arrays.forks[self.waiting] = self.here;
                self.waiting += usize::from(self.here.untried != 0);
                self.here = next;
            }
        }
    }

    #[inline(always)]
    fn hand_out(
        &mut self,
        node: &Node,
        text: &[u8],
        writer: &mut CorridorWriter<'_>,
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> ControlFlow<Halt> {
        let (stride, left) = (stride_of(node), node.endings as usize - self.given);
        let granted = budget.grant(left);
        let mut batch = Batch {
            endings: &text[node.text as usize + self.given * stride..][..granted * stride],
            stride,
            path: writer.path,
            beginning: self.here.moves as usize,
            given: 0,
            moves: 0,
        };
        let flow = sink.take_batch(&mut batch);
        self.given += batch.given;
        writer.halted_at = batch.moves;
        flow?;
        if granted < left {
            Break(Halt::Paused)
        } else {
            Continue(())
        }
    }
}

/// Room for the longest ending, its NUL and its length.
fn stride_of(node: &Node) -> usize {
    (node.longest as usize + 2).next_multiple_of(BLOCK)
}

/// Gives a node ready text if it suits, and the budget and the memo allow. Returns whether it did.
#[inline(always)]
fn spell(number: u32, arrays: &mut Arrays<'_>, budget: &mut Budget) -> bool {
    let node = &arrays.memo.nodes[number as usize];
    let (endings, stride) = (node.endings as usize, stride_of(node));
    if arrays.memo.is_full()
        || endings > MOST_ENDINGS
        || stride > LONGEST_STRIDE
        || !budget.spend_all(endings * stride / BLOCK)
    {
        return false;
    }
    let Some(text) = arrays.memo.add_text(endings * stride) else {
        return false;
    };
    write_endings(number, arrays, text, stride);
    arrays.memo.nodes[number as usize].text = text as u32;
    true
}

#[inline(never)]
fn write_endings(node: u32, arrays: &mut Arrays<'_>, mut text: usize, stride: usize) {
    let mut beginning = [0; LONGEST_STRIDE + BLOCK];
    let mut forks = ArrayVec::<Fork, MOST_ENDINGS>::new();
    forks.push(Fork::new(node, 0));
    while let Some(mut here) = forks.pop() {
        while arrays.memo.nodes[here.node as usize].text == NONE {
            let (letters, moves, next) = here.take_way(arrays);
            copy_blocks(
                &arrays.graph.letters[letters..],
                &mut beginning[here.moves as usize..],
                moves,
            );
            if here.untried != 0 {
                forks.push(here);
            }
            here = next;
        }
        // The walk has come to ready text, at the latest on a goal.
        let (node, moves) = (&arrays.memo.nodes[here.node as usize], here.moves as usize);
        let (older, newer) = arrays.memo.text.split_at_mut(text);
        let (old_stride, endings) = (stride_of(node), node.endings as usize);
        for index in 0..endings {
            let old = &older[node.text as usize + index * old_stride..];
            let new = &mut newer[index * stride..];
            copy_blocks(&beginning, new, stride);
            copy_blocks(old, &mut new[moves..], old_stride);
            new[stride - 1] = old[old_stride - 1] + moves as u8;
        }
        text += endings * stride;
    }
}

/// Copies `bytes` bytes, at least one, in whole blocks. So it may copy some more.
#[inline(always)]
fn copy_blocks(from: &[u8], to: &mut [u8], bytes: usize) {
    to[..BLOCK].copy_from_slice(&from[..BLOCK]);
    let mut done = BLOCK;
    while done < bytes {
        to[done..done + BLOCK].copy_from_slice(&from[done..done + BLOCK]);
        done += BLOCK;
    }
}
