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
//! Under rules, a new position gets an *outlook*, which gives up a path that cannot keep them,
//! and the memo also knows the positions that have failed. Surveys need no credit while a required
//! junction is missing.

mod graph;
mod memo;
mod outlook;
mod pen;
mod replay;
mod room;
mod survey;

use core::ops::ControlFlow::{self, Break, Continue};

pub(super) use graph::Builder;
pub(crate) use replay::Run;

use super::Halt;
use super::trail::{Budget, Sink};
use crate::workspace::record;
use crate::{Error, Move};
use graph::Graph;
use memo::{ARRIVED, DEAD, NONE, Node};
use outlook::Outlook;
use pen::{Pen, Rest};
use replay::Replay;
use room::{Room, Size};
use survey::{CLOSED, FREE, IS_GOAL, Survey};

/// Letters are copied in blocks of this size.
const BLOCK: usize = 32;
/// How far past the longest path such copies can write.
pub(super) const OVERRUN: usize = 2 * BLOCK;

/// The words of a position's key that come after its junctions.
const KEY_RULES: usize = 2;
/// The junctions that one step of a survey deals with.
const JUNCTIONS_A_STEP: usize = 8;
/// The cap on the credit, in steps for each junction.
const CREDIT_A_JUNCTION: isize = 4;

record! {
    /// A junction on the path.
    struct Frame {
        /// The junction, and its endings so far.
        node: Node,
        /// The bits of the moves left to try, and the move being tried.
        untried: u32,
        way: u32,
        /// The length of the path up to here.
        moves: u32,
        /// How many junctions were set aside before this one was entered.
        set_aside: u32,
        /// How many required junctions the path has yet to visit.
        missing: u32,
        /// Its position, or `NONE` if that is not known.
        position: u32,
        /// Its endings if they were known beforehand, or `NONE`.
        known: u32,
    }
}

#[derive(Clone, Copy, Debug)]
enum Task {
    /// Retracing the path of this length, which another search has handed out.
    Follow(usize),
    Choose,
    Survey(Survey),
    Look(Outlook),
    Replay(Replay),
    Leave,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Junctions {
    size: Size,
    task: Task,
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

impl Junctions {
    /// Lists the paths of at least `min_moves` that come after the path of these `moves`. With no
    /// moves, that is all of them.
    pub(super) fn new(
        graph: Graph,
        moves: usize,
        min_moves: usize,
        spare: &mut [u8],
    ) -> Result<Self, Error> {
        let mut room = Room::carve(spare, graph.size)?;
        room.memo.clear();
        *room.rest = Rest::NONE;
        let mut this = Self {
            size: graph.size,
            task: if moves > 0 {
                Task::Follow(moves)
            } else {
                Task::Choose
            },
            depth: 0,
            fruitful: 0,
            unrecorded: 0,
            set_aside: 0,
            credit: 0,
            min_moves: min_moves as u32,
            has_rules: min_moves > 0 || graph.required > 0,
        };
        this.credit = this.most_credit();
        this.push(&mut room, graph.start, 0, graph.required);
        Ok(this)
    }

    /// Hands paths to `sink`. Gives the reason for the halt, and the length of the path in `path`
    /// if that was the sink's doing.
    pub(super) fn run(
        &mut self,
        path: &mut [u8],
        spare: &mut [u8],
        mut budget: Budget,
        sink: &mut dyn Sink,
    ) -> Result<(Halt, usize), Error> {
        let room = &mut Room::carve(spare, self.size)?;
        let pen = &mut Pen {
            path,
            rest: *room.rest,
            halted_at: 0,
        };
        let halt = loop {
            if let Break(halt) = self.work(room, pen, &mut budget, sink) {
                break halt;
            }
        };
        *room.rest = pen.rest;
        Ok((halt, pen.halted_at))
    }

    /// Takes the current task to its end, or a step further.
    #[inline(always)]
    fn work(
        &mut self,
        room: &mut Room<'_>,
        pen: &mut Pen<'_>,
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> ControlFlow<Halt> {
        pen.finish(room.letters, budget)?;
        match &mut self.task {
            Task::Replay(replay) => {
                replay.run(room, pen, budget, sink)?;
                self.task = Task::Leave;
            }
            &mut Task::Survey(survey) => self.survey(survey, room, budget)?,
            &mut Task::Look(outlook) => self.look(outlook, room, budget)?,
            &mut Task::Follow(moves) => {
                budget.spend_or_pause()?;
                self.follow(room, pen.path, moves);
            }
            Task::Choose => {
                budget.spend_or_pause()?;
                self.choose(room, pen);
            }
            Task::Leave => {
                budget.spend_or_pause()?;
                self.leave(room)?;
            }
        }
        Continue(())
    }

    fn most_credit(&self) -> isize {
        CREDIT_A_JUNCTION * self.size.junctions as isize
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
        room: &'r mut Room<'_>,
        junction: u32,
        moves: u32,
        missing: u32,
    ) -> &'r mut Frame {
        let number = &mut room.numbers[junction as usize];
        let is_goal = *number == IS_GOAL;
        if !is_goal {
            *number = CLOSED;
        }
        let neighbours = room.junctions[junction as usize].to;
        let is_open = |way: usize| room.numbers[neighbours[way] as usize] != CLOSED;
        let untried = (0..4).fold(0, |ways, way| ways | u32::from(is_open(way)) << way);
        let frame = &mut room.frames[self.depth];
        *frame = Frame {
            node: Node::new(junction),
            untried,
            way: 0,
            moves,
            set_aside: self.set_aside as u32,
            missing: missing - room.junctions[junction as usize].required(),
            position: NONE,
            known: if is_goal { ARRIVED } else { NONE },
        };
        self.depth += 1;
        frame
    }

    /// Retraces one corridor of the path that has been handed out.
    fn follow(&mut self, room: &mut Room<'_>, path: &[u8], moves: usize) {
        let frame = &mut room.frames[self.depth - 1];
        if frame.moves as usize == moves {
            (self.fruitful, self.unrecorded) = (self.depth, self.depth);
            self.task = Task::Leave;
            return;
        }
        let way = Move::index_of_letter(path[frame.moves as usize]);
        frame.untried &= u32::MAX << 1 << way;
        let junction = &room.junctions[frame.node.junction as usize];
        let (next, moves) = (junction.to[way], frame.moves + junction.moves[way]);
        let missing = frame.missing;
        self.push(room, next, moves, missing);
    }

    /// Tries the next corridor from the head.
    #[inline(always)]
    fn choose(&mut self, room: &mut Room<'_>, pen: &mut Pen<'_>) {
        let frame = &mut room.frames[self.depth - 1];
        if frame.untried == 0 {
            self.task = Task::Leave;
            return;
        }
        frame.way = frame.untried.trailing_zeros();
        frame.untried &= frame.untried - 1;
        let (junction, way) = (
            &room.junctions[frame.node.junction as usize],
            frame.way as usize % 4,
        );
        let (next, moves) = (junction.to[way], frame.moves + junction.moves[way]);
        if room.numbers[next as usize] == CLOSED {
            return;
        }
        pen.begin(
            room.letters,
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
        } = self.push(room, next, moves, missing);
        let is_fork = untried & untried.wrapping_sub(1) != 0;
        if known == ARRIVED && (missing > 0 || moves < self.min_moves) {
            self.give_up(room);
        } else if known == ARRIVED {
            self.replay(room);
        } else if is_fork && (self.credit > 0 || missing > 0) {
            self.task = Task::Survey(Survey::new(next, room));
        }
    }

    /// Completes a survey, and goes on to its position.
    #[inline(never)]
    fn survey(
        &mut self,
        mut survey: Survey,
        room: &mut Room<'_>,
        budget: &mut Budget,
    ) -> ControlFlow<Halt> {
        let granted = budget.left().saturating_mul(JUNCTIONS_A_STEP);
        let mut fuel = granted;
        let is_complete = survey.run(room, &mut self.set_aside, &mut fuel);
        self.credit -= budget.grant((granted - fuel).div_ceil(JUNCTIONS_A_STEP)) as isize;
        if !is_complete {
            self.task = Task::Survey(survey);
            return Break(Halt::Paused);
        }
        self.look_up(&survey, room);
        Continue(())
    }

    /// Looks up the position that a survey has found.
    #[inline(always)]
    fn look_up(&mut self, survey: &Survey, room: &mut Room<'_>) {
        let frame = &mut room.frames[self.depth - 1];
        if frame.missing as usize >= survey.live {
            return self.give_up(room);
        }
        // The endings also depend on what the rules still ask of them.
        let least = self.min_moves.saturating_sub(frame.moves);
        let key = &mut room.live[..survey.live + KEY_RULES];
        key[survey.live..].copy_from_slice(&[frame.missing, least]);
        frame.position = room
            .memo
            .position(key, survey.hash ^ least.wrapping_mul(0x85EB_CA6B));
        if frame.position != NONE {
            frame.known = *room.memo.node_of(frame.position);
        }
        match frame.known {
            NONE if frame.missing > 0 || least > 0 => {
                self.task = Task::Look(Outlook::new(survey.live))
            }
            NONE => self.task = Task::Choose,
            DEAD => self.give_up(room),
            _ => self.replay(room),
        }
    }

    /// Completes an outlook, and gives the path up if it cannot keep the rules.
    #[inline(never)]
    fn look(
        &mut self,
        mut outlook: Outlook,
        room: &mut Room<'_>,
        budget: &mut Budget,
    ) -> ControlFlow<Halt> {
        loop {
            if !budget.spend() {
                self.task = Task::Look(outlook);
                return Break(Halt::Paused);
            }
            if (0..JUNCTIONS_A_STEP).any(|_| outlook.step(room)) {
                break;
            }
        }
        let frame = &room.frames[self.depth - 1];
        let head = &room.junctions[frame.node.junction as usize];
        let least = self.min_moves.saturating_sub(frame.moves) as usize;
        if outlook.has_hope(head, frame.missing, least) {
            self.task = Task::Choose;
        } else {
            self.give_up(room);
        }
        Continue(())
    }

    /// Leaves a head that has no endings.
    fn give_up(&mut self, room: &mut Room<'_>) {
        room.frames[self.depth - 1].known = DEAD;
        // Another path may come here and keep the rules, so this is no dead end to set aside.
        if self.has_rules {
            self.fruitful = self.depth;
            // The junctions before may be as hopeless, so the next survey does not wait for credit.
            self.credit = self.credit.max(0);
        }
        self.task = Task::Leave;
    }

    /// Begins to hand out the head's known endings.
    #[inline(always)]
    fn replay(&mut self, room: &Room<'_>) {
        let frame = &room.frames[self.depth - 1];
        self.fruitful = self.depth;
        self.earn(room.memo.nodes[frame.known as usize].endings);
        self.task = Task::Replay(Replay::new(frame.known, frame.moves));
    }

    /// Frees some of what was set aside after the head or, when that is done, takes it off the path.
    #[inline(always)]
    fn leave(&mut self, room: &mut Room<'_>) -> ControlFlow<Halt> {
        if self.depth == 1 {
            return Break(Halt::Done);
        }
        let frame = room.frames[self.depth - 1];
        let junction = frame.node.junction;
        if self.depth > self.fruitful {
            room.set_aside[self.set_aside] = junction;
            self.set_aside += 1;
        } else {
            let kept = self
                .set_aside
                .saturating_sub(JUNCTIONS_A_STEP)
                .max(frame.set_aside as usize);
            for &junction in &room.set_aside[kept..self.set_aside] {
                room.numbers[junction as usize] = FREE;
            }
            self.set_aside = kept;
            if kept > frame.set_aside as usize {
                return Continue(());
            }
            if room.numbers[junction as usize] == CLOSED {
                room.numbers[junction as usize] = FREE;
            }
        }
        if self.depth > self.unrecorded {
            self.record(&frame, room);
        }
        if room.memo.is_full() {
            room.memo.clear();
            self.unrecorded = self.depth;
        }
        self.depth -= 1;
        self.fruitful = self.fruitful.min(self.depth);
        self.unrecorded = self.unrecorded.min(self.depth);
        self.task = Task::Choose;
        Continue(())
    }

    /// Remembers the head's endings, and adds them to those of the junction before.
    #[inline(always)]
    fn record(&mut self, head: &Frame, room: &mut Room<'_>) {
        let mut number = head.known;
        if number == NONE {
            number = room.memo.add_node(head.node);
        }
        if head.position != NONE {
            *room.memo.node_of(head.position) = number;
        }
        if number != NONE && number != DEAD {
            let (node, parent) = (
                &room.memo.nodes[number as usize],
                &mut room.frames[self.depth - 2],
            );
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
