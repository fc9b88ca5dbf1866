//! The driver of a listing. It loads the problem, and then calls a search, the watch over the rules
//! and the sink in turn. None of them calls it.
//!
//! It holds no references. The maze and the workspace come with each call, which lets a C caller
//! keep it in plain memory and write to the maze between calls.

use core::ops::ControlFlow::{self, Break, Continue};

use super::blocking::Blocking;
use super::bounded::Bounded;
use super::halt::Halt;
use super::junctions::ByJunctions;
use super::method::Method;
use super::options::Options;
use super::outlook::Lens;
use super::sink::Sink;
use super::trail::{Head, Trail};
use super::watch::Watch;
use crate::budget::Budget;
use crate::problem::marks::USED;
use crate::problem::{Conditions, Distances, Flood, Loaded, Loading, Queue, Span, Ways};
use crate::workspace::take;
use crate::{Error, Fill, Maze, Move, Moves};

#[derive(Clone, Copy, Debug)]
enum Stage {
    Loading(Loading),
    /// Measuring the distances to the goals, if the search is bounded.
    Measuring,
    Cells(Phase, Method, Watch),
    /// The blocking search goes on if the junctions find no room.
    Junctions(ByJunctions, Blocking),
    Done,
    Failed(Error),
}

#[derive(Clone, Copy, Debug)]
enum Phase {
    /// Walking the caller's first path, if there is one.
    Following,
    /// Finding out whether the path so far can keep the rules.
    Checking,
    Searching,
}

#[derive(Clone, Debug)]
pub(crate) struct Search {
    conditions: Conditions,
    stage: Stage,
    head: Head,
    /// Of a bounded search's queue.
    span: [u32; 2],
    /// The length of the caller's first path, until that is handed out. Its letters wait where the
    /// trail's go.
    first_path: Option<u32>,
    is_bounded: bool,
    shortest_first: bool,
    /// Whether the junctions have found no room.
    stays_on_cells: bool,
    /// Whether the last path has not been taken.
    is_holding: bool,
}

impl Search {
    /// Checks what a search is to start with, and puts the first path and the rules in the workspace.
    #[inline(always)]
    pub(crate) fn new(
        maze: &Maze<'_>,
        options: &Options<'_>,
        workspace: &mut [u8],
    ) -> Result<Self, Error> {
        options.rules.check(maze)?;
        let mut conditions = Conditions::new(maze, &options.rules);
        let (cells, moves) = (conditions.cells, conditions.moves);
        if workspace.len() < options.bytes_for(cells) {
            return Err(Error::WorkspaceTooSmall);
        }
        let (letters, rest) = workspace.split_at_mut(cells);
        if let Some(path) = options.first_path {
            if !moves.contains(path.len()) || path.len() >= cells {
                return Err(Error::NotAPath);
            }
            letters[..path.len()].copy_from_slice(path);
        }
        conditions.moves.least = moves.least.min(cells);
        let board = &mut conditions.board(&mut rest[..cells]);
        Ok(Self {
            conditions,
            stage: Stage::Loading(Loading::begin(maze, &options.rules, board)),
            head: Head {
                at: conditions.start,
                moves: 0,
                untried: Ways::ALL,
            },
            span: [0; 2],
            first_path: options.first_path.map(|path| path.len() as u32),
            is_bounded: options.shortest_first || moves.most < cells - 1,
            shortest_first: options.shortest_first,
            stays_on_cells: false,
            is_holding: false,
        })
    }

    /// The next path, or why there is none yet.
    pub(crate) fn poll<'w>(
        &mut self,
        maze: &Maze<'_>,
        workspace: &'w mut [u8],
        budget: u32,
    ) -> Result<Result<Moves<'w>, Halt>, Error> {
        let stop = &mut |_: Moves<'_>| Break(Halt::Stopped);
        Ok(match self.run(maze, workspace, budget, stop)? {
            Halt::Stopped => Ok(Moves::new(&workspace[..self.head.moves + 1])),
            halt => Err(halt),
        })
    }

    /// Packs paths into `out`. `fill` counts them, also when that fails.
    pub(crate) fn fill(
        &mut self,
        maze: &Maze<'_>,
        workspace: &mut [u8],
        budget: u32,
        out: &mut [u8],
        fill: &mut Fill,
    ) -> Result<Halt, Error> {
        let halt = self.run(maze, workspace, budget, &mut |path: Moves<'_>| {
            fill.offer(path, out);
            if fill.overflowed() {
                Break(Halt::Full)
            } else {
                Continue(())
            }
        })?;
        if halt == Halt::Full && fill.paths == 0 {
            Err(Error::BufferTooSmall)
        } else {
            Ok(halt)
        }
    }

    /// Hands paths to `sink` until it, the budget or the maze calls a halt.
    pub(crate) fn run(
        &mut self,
        maze: &Maze<'_>,
        workspace: &mut [u8],
        budget: u32,
        sink: &mut dyn Sink,
    ) -> Result<Halt, Error> {
        let budget = &mut Budget::new(budget);
        let mut flow = Continue(());
        if self.is_holding {
            flow = sink.take(Moves::new(&workspace[..self.head.moves + 1]));
        }
        loop {
            if let Break(halt) = flow {
                self.is_holding = halt == Halt::Full;
                if halt == Halt::Done {
                    self.stage = Stage::Done;
                }
                return Ok(halt);
            }
            flow = match &mut self.stage {
                Stage::Done => Break(Halt::Done),
                Stage::Failed(error) => return Err(*error),
                Stage::Junctions(junctions, blocking) => {
                    let moves = &mut self.head.moves;
                    match junctions.run(&self.conditions, moves, workspace, budget, sink) {
                        Ok(halt) => Break(halt),
                        Err(_) => {
                            let method = Method::Blocking(*blocking);
                            self.stage = Stage::Cells(Phase::Searching, method, Watch::NEW);
                            self.stays_on_cells = true;
                            Continue(())
                        }
                    }
                }
                _ => self.run_on_board(maze, workspace, budget, sink)?,
            };
        }
    }

    /// Lays out the workspace, and goes on until there is a halt or the stage is another.
    fn run_on_board(
        &mut self,
        maze: &Maze<'_>,
        mut workspace: &mut [u8],
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> Result<ControlFlow<Halt>, Error> {
        let (conditions, rest) = (&self.conditions, &mut workspace);
        let trail = &mut Trail {
            letters: take(rest, conditions.cells)?,
            board: conditions.board(take(rest, conditions.cells)?),
            head: self.head,
            is_watched: conditions.can_refuse_a_path(),
            is_downhill: conditions.is_downhill,
        };
        let cells = if self.is_bounded { conditions.cells } else { 0 };
        let flood = &mut Flood {
            distances: Distances::take(rest, cells)?,
            queue: Queue::take(rest, cells)?,
        };
        let [visited, length] = self.span;
        flood.queue.span = Span {
            visited: visited as usize,
            length: length as usize,
        };
        let flow = match self.stage {
            Stage::Cells(..) => self.search(trail, flood, rest.len(), budget, sink),
            _ => self.set_up(maze, trail, flood, budget),
        };
        let Span { visited, length } = flood.queue.span;
        (self.head, self.span) = (trail.head, [visited as u32, length as u32]);
        Ok(flow)
    }

    /// Loads the problem, and measures what the search needs of it.
    #[inline(never)] // Keeps this frame off the stack during the search.
    fn set_up(
        &mut self,
        maze: &Maze<'_>,
        trail: &mut Trail<'_>,
        flood: &mut Flood<'_>,
        budget: &mut Budget,
    ) -> ControlFlow<Halt> {
        let board = &mut trail.board;
        while let Stage::Loading(loading) = &mut self.stage {
            budget.spend_or_pause()?;
            match loading.step(maze, board) {
                Ok(Loaded::Cell(at)) if self.is_bounded => flood.distances.forget(at),
                Ok(Loaded::Goal(at)) if self.is_bounded => flood.settle(at, 0),
                Ok(Loaded::All) => self.stage = Stage::Measuring,
                Ok(_) => {}
                Err(error) => return self.fail(error),
            }
        }
        loop {
            budget.spend_or_pause()?;
            if !flood.spread(board, |at| board.entrances(at)) {
                break;
            }
        }
        let Conditions { start, moves, .. } = self.conditions;
        board.mark(start, USED);
        let mut method = Method::Blocking(Blocking::default());
        if self.is_bounded {
            let mut bounded =
                Bounded::new(moves.most.min(board.end() - 1), flood.distances.get(start));
            if self.shortest_first {
                let least = self.first_path.map_or(moves.least, |moves| moves as usize);
                bounded.deepen_from(least, self.first_path.is_some());
            }
            method = Method::Bounded(bounded);
        }
        self.stage = Stage::Cells(Phase::Following, method, Watch::NEW);
        Continue(())
    }

    fn fail(&mut self, error: Error) -> ControlFlow<Halt> {
        self.stage = Stage::Failed(error);
        Continue(())
    }

    /// Searches the cells. There are so many `spare` bytes of workspace.
    fn search(
        &mut self,
        trail: &mut Trail<'_>,
        flood: &mut Flood<'_>,
        spare: usize,
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> ControlFlow<Halt> {
        let conditions = &self.conditions;
        while let Stage::Cells(phase, method, watch) = &mut self.stage {
            match phase {
                Phase::Following => {
                    budget.spend_or_pause()?;
                    match follow(trail, self.first_path) {
                        Some(true) => method.enter(trail, flood),
                        Some(false) => *phase = Phase::Checking,
                        None => return self.fail(Error::NotAPath),
                    }
                    continue;
                }
                Phase::Checking => {}
                Phase::Searching => {
                    let is_at_first = trail.head.moves == 0 && trail.head.untried == Ways::ALL;
                    if let Method::Blocking(blocking) = *method
                        && !self.stays_on_cells
                        && (is_at_first || trail.head.moves > 0 && trail.is_on_goal())
                        && let Some(next) =
                            ByJunctions::if_due(conditions, blocking.steps as usize, spare)
                    {
                        self.stage = Stage::Junctions(next, blocking);
                        break;
                    }
                    method.run(trail, flood, budget)?;
                    *phase = Phase::Checking;
                }
            }

            // Shortest first, each pass gives the paths of just one length.
            let least = match method {
                Method::Bounded(bounded) if self.shortest_first => bounded.bound,
                _ => 0,
            };
            let least = least.max(conditions.moves.least);
            let lens = Lens {
                on_path: method.on_path(),
                to_goal: self.is_bounded.then_some(&flood.distances),
            };
            let moves = watch.check(trail, (conditions, least), lens, budget)?;
            let (is_on_goal, is_short) = (trail.is_on_goal(), trail.head.moves < least);
            *phase = Phase::Searching;
            if !moves.is_some_and(|moves| method.admits(moves)) || is_on_goal && is_short {
                method.turn_back(trail, false);
                if self.first_path.is_some() {
                    return self.fail(Error::NotAPath);
                }
            } else if is_on_goal {
                method.turn_back(trail, true);
                self.first_path = None;
                sink.take(Moves::close(trail.letters, trail.head.moves))?;
            }
        }
        Continue(())
    }
}

/// Makes the next move of the caller's `first_path`, and tells whether there was one. None if that
/// is not a path.
fn follow(trail: &mut Trail<'_>, first_path: Option<u32>) -> Option<bool> {
    let Some(moves) = first_path else {
        return Some(false);
    };
    if trail.head.moves == moves as usize {
        return trail.is_on_goal().then_some(false);
    }
    let way = Move::from_letter(trail.letters[trail.head.moves])?;
    let ways = trail.untried() & Ways::only(way);
    (!trail.is_on_goal() && trail.try_forward(ways, USED.absent())).then_some(true)
}
