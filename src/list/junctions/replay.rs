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

use super::BLOCK;
use super::memo::{NONE, Node};
use super::pen::Pen;
use super::room::Room;
use crate::Moves;
use crate::list::Halt;
use crate::list::trail::{Budget, Sink};
use crate::workspace::record;

/// The most endings, and the longest stride, of ready text.
const MOST_ENDINGS: usize = 64;
const LONGEST_STRIDE: usize = 256;

record! {
    /// A node that the walk will come back to.
    pub(super) struct Fork {
        node: u32,
        /// The bits of the moves left to try.
        untried: u32,
        /// The length of the path up to the node.
        moves: u32,
    }
}

impl Fork {
    /// Takes the first untried move. Gives its corridor's letters and the node after them.
    #[inline(always)]
    fn take_way(&mut self, room: &Room<'_>) -> (usize, usize, Self) {
        let node = &room.memo.nodes[self.node as usize];
        let way = (self.untried & node.ways).trailing_zeros() as usize % 4;
        self.untried = node.ways & (u32::MAX << 1 << way);
        let junction = &room.junctions[node.junction as usize];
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
        room: &mut Room<'_>,
        pen: &mut Pen<'_>,
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> ControlFlow<Halt> {
        loop {
            pen.finish(room.letters, budget)?;
            let node = &room.memo.nodes[self.here.node as usize];
            if node.text != NONE {
                self.hand_out(node, room.memo.text, pen, budget, sink)?;
                if self.waiting == 0 {
                    return Continue(());
                }
                self.waiting -= 1;
                (self.here, self.given) = (room.forks[self.waiting], 0);
            } else if !(self.here.untried == u32::MAX && spell(self.here.node, room, budget)) {
                budget.spend_or_pause()?;
                let (text, moves, next) = self.here.take_way(room);
                pen.begin(room.letters, text, moves, self.here.moves as usize);
                room.forks[self.waiting] = self.here;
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
        pen: &mut Pen<'_>,
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> ControlFlow<Halt> {
        let (stride, left) = (stride_of(node), node.endings as usize - self.given);
        let granted = budget.grant(left);
        let mut run = Run {
            endings: &text[node.text as usize + self.given * stride..][..granted * stride],
            stride,
            path: pen.path,
            beginning: self.here.moves as usize,
            given: 0,
            moves: 0,
        };
        let flow = sink.take_run(&mut run);
        self.given += run.given;
        pen.halted_at = run.moves;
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

/// Gives a node ready text if it suits, and the budget and the memo allow. Tells whether it did.
#[inline(always)]
fn spell(number: u32, room: &mut Room<'_>, budget: &mut Budget) -> bool {
    let node = &room.memo.nodes[number as usize];
    let (endings, stride) = (node.endings as usize, stride_of(node));
    if room.memo.is_full()
        || endings > MOST_ENDINGS
        || stride > LONGEST_STRIDE
        || !budget.spend_all(endings * stride / BLOCK)
    {
        return false;
    }
    let Some(text) = room.memo.add_text(endings * stride) else {
        return false;
    };
    write_endings(number, room, text, stride);
    room.memo.nodes[number as usize].text = text as u32;
    true
}

#[inline(never)]
fn write_endings(node: u32, room: &mut Room<'_>, mut text: usize, stride: usize) {
    let mut beginning = [0; LONGEST_STRIDE + BLOCK];
    let mut forks = ArrayVec::<Fork, MOST_ENDINGS>::new();
    forks.push(Fork::new(node, 0));
    while let Some(mut here) = forks.pop() {
        while room.memo.nodes[here.node as usize].text == NONE {
            let (letters, moves, next) = here.take_way(room);
            copy_blocks(
                &room.letters[letters..],
                &mut beginning[here.moves as usize..],
                moves,
            );
            if here.untried != 0 {
                forks.push(here);
            }
            here = next;
        }
        // The walk has come to ready text, at the latest on a goal.
        let (node, moves) = (&room.memo.nodes[here.node as usize], here.moves as usize);
        let (older, newer) = room.memo.text.split_at_mut(text);
        let (old_stride, endings) = (stride_of(node), node.endings as usize);
        for index in 0..endings {
            let (old, new) = (
                &older[node.text as usize + index * old_stride..],
                &mut newer[index * stride..],
            );
            copy_blocks(&beginning, new, stride);
            copy_blocks(old, &mut new[moves..], old_stride);
            new[stride - 1] = old[old_stride - 1] + moves as u8;
        }
        text += endings * stride;
    }
}

/// Copies `bytes`, which is not zero, and what else their last block holds.
#[inline(always)]
fn copy_blocks(from: &[u8], to: &mut [u8], bytes: usize) {
    to[..BLOCK].copy_from_slice(&from[..BLOCK]);
    let mut done = BLOCK;
    while done < bytes {
        to[done..done + BLOCK].copy_from_slice(&from[done..done + BLOCK]);
        done += BLOCK;
    }
}

/// Paths that share a beginning, and whose endings are ready text.
pub(crate) struct Run<'r> {
    endings: &'r [u8],
    stride: usize,
    /// Holds the beginning, and room for a stride after it.
    path: &'r mut [u8],
    beginning: usize,
    /// How many paths have been offered, and the length of the last.
    given: usize,
    moves: usize,
}

impl Run<'_> {
    /// Offers each path to `take`, until that breaks.
    #[inline(always)]
    pub(in crate::list) fn offer(
        &mut self,
        take: impl FnMut(Moves<'_>) -> ControlFlow<Halt>,
    ) -> ControlFlow<Halt> {
        // A copy of a size that the compiler knows is a few instructions.
        match self.stride / BLOCK {
            1 => self.offer_by(BLOCK, take),
            2 => self.offer_by(2 * BLOCK, take),
            3 => self.offer_by(3 * BLOCK, take),
            4 => self.offer_by(4 * BLOCK, take),
            _ => self.offer_by(self.stride, take),
        }
    }

    #[inline(always)]
    fn offer_by(
        &mut self,
        stride: usize,
        mut take: impl FnMut(Moves<'_>) -> ControlFlow<Halt>,
    ) -> ControlFlow<Halt> {
        let beginning = self.beginning;
        let path = &mut self.path[..beginning + stride];
        let mut endings = self.endings;
        while let Some(ending) = endings.split_off(..stride) {
            path[beginning..beginning + stride].copy_from_slice(ending);
            let moves = beginning + usize::from(ending[stride - 1]);
            if let Break(halt) = take(Moves::new(&path[..moves + 1])) {
                self.given = (self.endings.len() - endings.len()) / stride;
                self.moves = moves;
                return Break(halt);
            }
        }
        self.given = self.endings.len() / stride;
        Continue(())
    }
}
