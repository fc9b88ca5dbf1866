//! Alphabetical order from junction to junction, remembering endings. It needs spare workspace.
//!
//! The plain algorithm is that of `blocking`, on junctions: one that the search leaves without a
//! path is *set aside*, until a junction that did lead to a goal leaves the path. That alone gives
//! O(junctions) steps between paths. On top of it:
//!
//! 1. At a fork, a *survey* sets aside all junctions that no longer lie on a way to a goal. Those
//!    left are the *position*, and the endings of the path depend on nothing else.
//! 2. Leaving a junction records its endings in the *memo*. When a position comes again, they are
//!    *replayed* from there with no search.
//! 3. Surveys are paid from a *credit* that other work earns, and that has a cap. So the wait stays
//!    O(junctions), and surveys that do not repay themselves cost a fixed share at most.
//! 4. A full memo is cleared. The junctions then on the path have lost some of their endings, and
//!    are not recorded.
//!
//! Under rules, a new position gets a *census*, which gives up a path that cannot keep them,
//! and the memo also knows the positions that have failed. Surveys need no credit while a required
//! junction is missing.

use core::ops::ControlFlow::{self, Break, Continue};

use super::arrays::{Arrays, Frame, KEY_RULES};
use super::census::CensusTaker;
use super::memo::{ARRIVED, DEAD, NONE, Node};
use super::replay::Replay;
use super::writer::{CorridorWriter, Rest};
use crate::budget::Budget;
use crate::list::halt::Halt;
use crate::list::sink::Sink;
use crate::problem::graph::{CLOSED, FREE, IS_GOAL, Shape, Survey};
use crate::{Error, Move};

/// The junctions that one step of a survey deals with.
const JUNCTIONS_A_STEP: usize = 8;
/// The cap on the credit, in steps for each junction.
const CREDIT_A_JUNCTION: isize = 4;

#[derive(Clone, Copy, Debug)]
enum JunctionStage {
    /// Retracing the path of this length, which another search has handed out.
    Follow(usize),
    Choose,
    Survey(Survey),
    Look(CensusTaker),
    Replay(Replay),
    Leave,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::list) struct JunctionSearch {
    shape: Shape,
    stage: JunctionStage,
    /// The frames on the path.
    depth: usize,
    /// This many frames at the beginning of the path have led to a goal.
    fruitful: usize,
    /// This many have endings that are not in the memo.
    unrecorded: usize,
    set_aside: usize,
    credit: isize,
    min_moves: u32,
    has_rules: bool,
}

impl JunctionSearch {
    /// Lists the paths of at least `min_moves` that come after the path of these `moves`. With no
    /// moves, that is all of them.
    pub(super) fn new(
        shape: Shape,
        moves: usize,
        min_moves: usize,
        spare: &mut [u8],
    ) -> Result<Self, Error> {
        let mut arrays = Arrays::take(spare, shape)?;
        arrays.memo.clear();
        *arrays.rest = Rest::NONE;
        let mut this = Self {
            shape,
            stage: if moves > 0 {
                JunctionStage::Follow(moves)
            } else {
                JunctionStage::Choose
            },
            depth: 0,
            fruitful: 0,
            unrecorded: 0,
            set_aside: 0,
            credit: 0,
            min_moves: min_moves as u32,
            has_rules: min_moves > 0 || shape.required > 0,
        };
        this.credit = this.most_credit();
        this.push(&mut arrays, shape.start, 0, shape.required);
        Ok(this)
    }

    /// Hands paths to `sink`. Returns why it halted and, if the sink halted it, the length of the path in `path`.
    pub(super) fn run(
        &mut self,
        path: &mut [u8],
        spare: &mut [u8],
        mut budget: Budget,
        sink: &mut dyn Sink,
    ) -> Result<(Halt, usize), Error> {
        let arrays = &mut Arrays::take(spare, self.shape)?;
        let writer = &mut CorridorWriter {
            path,
            rest: *arrays.rest,
            halted_at: 0,
        };
        let halt = loop {
            if let Break(halt) = self.work(arrays, writer, &mut budget, sink) {
                break halt;
            }
        };
        *arrays.rest = writer.rest;
        Ok((halt, writer.halted_at))
    }

    /// Takes the current stage to its end, or a step further.
    #[inline(always)]
    fn work(
        &mut self,
        arrays: &mut Arrays<'_>,
        writer: &mut CorridorWriter<'_>,
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> ControlFlow<Halt> {
        writer.finish(arrays.graph.letters, budget)?;
        match &mut self.stage {
            JunctionStage::Replay(replay) => {
                replay.run(arrays, writer, budget, sink)?;
                self.stage = JunctionStage::Leave;
            }
            &mut JunctionStage::Survey(survey) => self.survey(survey, arrays, budget)?,
            &mut JunctionStage::Look(census) => self.look(census, arrays, budget)?,
            &mut JunctionStage::Follow(moves) => {
                budget.spend_or_pause()?;
                self.follow(arrays, writer.path, moves);
            }
            JunctionStage::Choose => {
                budget.spend_or_pause()?;
                self.choose(arrays, writer);
            }
            JunctionStage::Leave => {
                budget.spend_or_pause()?;
                self.leave(arrays)?;
            }
        }
        Continue(())
    }

    fn most_credit(&self) -> isize {
        CREDIT_A_JUNCTION * self.shape.junctions as isize
    }

    fn earn(&mut self, steps: u32) {
        self.credit = self
            .credit
            .saturating_add_unsigned(steps as usize)
            .min(self.most_credit());
    }

    /// Adds a junction to the path.
    #[inline(always)]
    fn push<'r>(
        &mut self,
        arrays: &'r mut Arrays<'_>,
        junction: u32,
        moves: u32,
        missing: u32,
    ) -> &'r mut Frame {
        let number = &mut arrays.graph.numbers[junction as usize];
        let is_goal = *number == IS_GOAL;
        if !is_goal {
            *number = CLOSED;
        }
        let neighbours = arrays.graph.junctions[junction as usize].to;
        let is_open = |way: usize| arrays.graph.numbers[neighbours[way] as usize] != CLOSED;
        let untried = (0..4).fold(0, |ways, way| ways | u32::from(is_open(way)) << way);
        let frame = &mut arrays.frames[self.depth];
        *frame = Frame {
            node: Node::new(junction),
            untried,
            way: 0,
            moves,
            set_aside: self.set_aside as u32,
            missing: missing - arrays.graph.junctions[junction as usize].required(),
            position: NONE,
            known: if is_goal { ARRIVED } else { NONE },
        };
        self.depth += 1;
        frame
    }

    /// Retraces one corridor of the path that has been handed out.
    fn follow(&mut self, arrays: &mut Arrays<'_>, path: &[u8], moves: usize) {
        let frame = &mut arrays.frames[self.depth - 1];
        if frame.moves as usize == moves {
            self.fruitful = self.depth;
            self.unrecorded = self.depth;
            self.stage = JunctionStage::Leave;
            return;
        }
        let way = Move::index_of_letter(path[frame.moves as usize]);
        frame.untried &= u32::MAX << 1 << way;
        let junction = &arrays.graph.junctions[frame.node.junction as usize];
        let (next, moves) = (junction.to[way], frame.moves + junction.moves[way]);
        let missing = frame.missing;
        self.push(arrays, next, moves, missing);
    }

    /// Tries the next corridor from the head.
    #[inline(always)]
    fn choose(&mut self, arrays: &mut Arrays<'_>, writer: &mut CorridorWriter<'_>) {
        let frame = &mut arrays.frames[self.depth - 1];
        if frame.untried == 0 {
            self.stage = JunctionStage::Leave;
            return;
        }
        frame.way = frame.untried.trailing_zeros();
        frame.untried &= frame.untried - 1;
        let junction = &arrays.graph.junctions[frame.node.junction as usize];
        let way = frame.way as usize % 4;
        let (next, moves) = (junction.to[way], frame.moves + junction.moves[way]);
        if arrays.graph.numbers[next as usize] == CLOSED {
            return;
        }
        writer.begin(
            arrays.graph.letters,
            junction.text[way] as usize,
            junction.moves[way] as usize,
            frame.moves as usize,
        );

        self.earn(1);
        let missing = frame.missing;
        let &mut Frame {
            known,
            untried,
            missing,
            ..
        } = self.push(arrays, next, moves, missing);
        let is_fork = untried & untried.wrapping_sub(1) != 0;
        if known == ARRIVED && (missing > 0 || moves < self.min_moves) {
            self.give_up(arrays);
        } else if known == ARRIVED {
            self.replay(arrays);
        } else if is_fork && (self.credit > 0 || missing > 0) {
            self.stage =
                JunctionStage::Survey(Survey::new(next, &mut arrays.graph, &mut arrays.lists));
        }
    }

    /// Completes a survey, and goes on to its position.
    #[inline(never)]
    fn survey(
        &mut self,
        mut survey: Survey,
        arrays: &mut Arrays<'_>,
        budget: &mut Budget,
    ) -> ControlFlow<Halt> {
        let granted = budget.left().saturating_mul(JUNCTIONS_A_STEP);
        let mut fuel = granted;
        let is_complete = survey.run(
            &mut arrays.graph,
            &mut arrays.lists,
            &mut self.set_aside,
            &mut fuel,
        );
        self.credit -= budget.grant((granted - fuel).div_ceil(JUNCTIONS_A_STEP)) as isize;
        if !is_complete {
            self.stage = JunctionStage::Survey(survey);
            return Break(Halt::Paused);
        }
        self.look_up(&survey, arrays);
        Continue(())
    }

    /// Looks up the position that a survey has found.
    #[inline(always)]
    fn look_up(&mut self, survey: &Survey, arrays: &mut Arrays<'_>) {
        let frame = &mut arrays.frames[self.depth - 1];
        if frame.missing as usize >= survey.live {
            return self.give_up(arrays);
        }
        // The endings also depend on what the rules still ask of them.
        let least = self.min_moves.saturating_sub(frame.moves);
        let key = &mut arrays.lists.live[..survey.live + KEY_RULES];
        key[survey.live..].copy_from_slice(&[frame.missing, least]);
        frame.position = arrays
            .memo
            .position(key, survey.hash ^ least.wrapping_mul(0x85EB_CA6B));
        if frame.position != NONE {
            frame.known = *arrays.memo.node_of(frame.position);
        }
        match frame.known {
            NONE if frame.missing > 0 || least > 0 => {
                self.stage = JunctionStage::Look(CensusTaker::new(survey.live))
            }
            NONE => self.stage = JunctionStage::Choose,
            DEAD => self.give_up(arrays),
            _ => self.replay(arrays),
        }
    }

    /// Completes a census, and gives the path up if it cannot keep the rules.
    #[inline(never)]
    fn look(
        &mut self,
        mut census: CensusTaker,
        arrays: &mut Arrays<'_>,
        budget: &mut Budget,
    ) -> ControlFlow<Halt> {
        loop {
            if !budget.spend() {
                self.stage = JunctionStage::Look(census);
                return Break(Halt::Paused);
            }
            if (0..JUNCTIONS_A_STEP).any(|_| census.step(arrays)) {
                break;
            }
        }
        let frame = &arrays.frames[self.depth - 1];
        let head = &arrays.graph.junctions[frame.node.junction as usize];
        let least = self.min_moves.saturating_sub(frame.moves) as usize;
        if census.has_hope(head, frame.missing, least) {
            self.stage = JunctionStage::Choose;
        } else {
            self.give_up(arrays);
        }
        Continue(())
    }

    /// Leaves a head that has no endings.
    fn give_up(&mut self, arrays: &mut Arrays<'_>) {
        arrays.frames[self.depth - 1].known = DEAD;
        // Another path may come here and keep the rules, so this is no dead end to set aside.
        if self.has_rules {
            self.fruitful = self.depth;
            // The junctions before may be as hopeless, so the next survey does not wait for credit.
            self.credit = self.credit.max(0);
        }
        self.stage = JunctionStage::Leave;
    }

    /// Begins to hand out the head's known endings.
    #[inline(always)]
    fn replay(&mut self, arrays: &Arrays<'_>) {
        let frame = &arrays.frames[self.depth - 1];
        self.fruitful = self.depth;
        self.earn(arrays.memo.nodes[frame.known as usize].endings);
        self.stage = JunctionStage::Replay(Replay::new(frame.known, frame.moves));
    }

    /// Frees some of the junctions that were set aside after the head. Once all are free, it takes the head off the
    /// path.
    #[inline(always)]
    fn leave(&mut self, arrays: &mut Arrays<'_>) -> ControlFlow<Halt> {
        if self.depth == 1 {
            return Break(Halt::Done);
        }
        let frame = arrays.frames[self.depth - 1];
        let junction = frame.node.junction;
        if self.depth > self.fruitful {
            arrays.lists.set_aside[self.set_aside] = junction;
            self.set_aside += 1;
        } else {
            let kept = self
                .set_aside
                .saturating_sub(JUNCTIONS_A_STEP)
                .max(frame.set_aside as usize);
            for &junction in &arrays.lists.set_aside[kept..self.set_aside] {
                arrays.graph.numbers[junction as usize] = FREE;
            }
            self.set_aside = kept;
            if kept > frame.set_aside as usize {
                return Continue(());
            }
            if arrays.graph.numbers[junction as usize] == CLOSED {
                arrays.graph.numbers[junction as usize] = FREE;
            }
        }
        if self.depth > self.unrecorded {
            self.record(&frame, arrays);
        }
        if arrays.memo.is_full() {
            arrays.memo.clear();
            self.unrecorded = self.depth;
        }
        self.depth -= 1;
        self.fruitful = self.fruitful.min(self.depth);
        self.unrecorded = self.unrecorded.min(self.depth);
        self.stage = JunctionStage::Choose;
        Continue(())
    }

    /// Remembers the head's endings, and adds them to those of the junction before.
    #[inline(always)]
    fn record(&mut self, head: &Frame, arrays: &mut Arrays<'_>) {
        let mut number = head.known;
        if number == NONE {
            number = arrays.memo.add_node(head.node);
        }
        if head.position != NONE {
            *arrays.memo.node_of(head.position) = number;
        }
        if number != NONE && number != DEAD {
            let node = &arrays.memo.nodes[number as usize];
            let parent = &mut arrays.frames[self.depth - 2];
            parent.node.ways |= 1 << parent.way;
            parent.node.next[parent.way as usize % 4] = number;
            parent.node.endings = parent.node.endings.saturating_add(node.endings);
            parent.node.longest = parent
                .node
                .longest
                .max(head.moves - parent.moves + node.longest);
        }
    }
}
