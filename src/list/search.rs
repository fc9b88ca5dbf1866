//! A listing as a state machine: set-up, then one of the searches.
//!
//! It holds no references. The maze and the workspace come with each call, which lets a C caller
//! keep it in plain memory and write to the maze between calls.

use core::ops::ControlFlow::{self, Break, Continue};

use super::blocking::Blocking;
use super::bounded::Bounded;
#[cfg(roomy)]
use super::handover::split_off_spare;
#[cfg(roomy)]
use super::junctions::{Builder, Junctions};
use super::outlook::Outlook;
use super::tables::Tables;
use super::trail::{Budget, Head, Sink, Trail};
use super::watch::Watch;
use super::{Halt, Options};
use crate::grid::{Board, Ways};
use crate::workspace::take;
use crate::{Cell, Error, Fill, Maze, Moves};

#[derive(Clone, Copy, Debug)]
pub(super) enum Phase {
    /// Reading this cell next.
    Cells(Cell),
    /// Reading the goal with this index next.
    Goals(usize),
    Distances,
    /// Walking the caller's first path, if there is one.
    Following,
    Searching,
    /// Finding out whether the path so far can keep the rules.
    Looking(Outlook),
    /// On a goal, with a path that has not been taken.
    Holding,
    Done,
    Failed(Error),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    Blocking(Blocking),
    Bounded(Bounded),
    /// The blocking search waits at the start, or on a goal, while the junctions are being found.
    #[cfg(roomy)]
    Building(Blocking, Builder),
    #[cfg(roomy)]
    Junctions(Junctions),
}

#[derive(Clone, Debug)]
pub(crate) struct Search {
    pub(super) phase: Phase,
    pub(super) method: Method,
    pub(super) head: Head,
    pub(super) min_moves: usize,
    pub(super) watch: Watch,
    pub(super) every_cell: bool,
    pub(super) shortest_first: bool,
    /// The length of the caller's first path, until that is handed out. Its letters wait where the
    /// trail's go.
    pub(super) first_path: Option<u32>,
    /// Whether the junctions may yet take over.
    #[cfg(roomy)]
    pub(super) may_build: bool,
}

impl Search {
    /// Checks what a search is to start with, and puts the first path and the required cells in
    /// the workspace.
    pub(crate) fn admit(
        maze: &Maze<'_>,
        options: &Options<'_>,
        workspace: &mut [u8],
    ) -> Result<(), Error> {
        let (rules, cells) = (&options.rules, maze.rows() * maze.columns());
        rules.check(maze)?;
        if workspace.len() < options.bytes_for(cells) {
            return Err(Error::WorkspaceTooSmall);
        }
        if let Some(path) = options.first_path {
            if !rules.moves.contains(path.len()) || path.len() >= cells {
                return Err(Error::NotAPath);
            }
            workspace[..path.len()].copy_from_slice(path);
        }
        if rules.requires_cells() {
            let required = &mut workspace[2 * cells..3 * cells];
            // `memset` is large on small targets.
            required
                .iter_mut()
                .for_each(|byte| *byte = core::hint::black_box(0));
            for cell in rules.visit {
                required[cell.row * maze.columns() + cell.column] = 1;
            }
        }
        Ok(())
    }

    /// A search of what `admit` has accepted.
    pub(crate) fn new(maze: &Maze<'_>, options: &Options<'_>) -> Self {
        let (rules, longest) = (&options.rules, maze.rows() * maze.columns() - 1);
        Self {
            phase: Phase::Cells(Cell::new(0, 0)),
            method: if options.shortest_first || rules.moves.most < longest {
                Method::Bounded(Bounded::new(rules.moves.most.min(longest)))
            } else {
                Method::Blocking(Blocking::default())
            },
            head: Head {
                at: 0,
                moves: 0,
                untried: Ways::ALL,
            },
            min_moves: rules.moves.least.min(longest + 1),
            watch: Watch::new(rules.requires_cells()),
            every_cell: rules.every_cell,
            shortest_first: options.shortest_first,
            first_path: options.first_path.map(|path| path.len() as u32),
            #[cfg(roomy)]
            may_build: !maze.down_right,
        }
    }

    /// The next path, or why there is none yet.
    pub(crate) fn poll<'w>(
        &mut self,
        maze: &Maze<'_>,
        workspace: &'w mut [u8],
        budget: u32,
    ) -> Result<Result<Moves<'w>, Halt>, Error> {
        Ok(
            match self.run(maze, workspace, budget, &mut |_: Moves<'_>| {
                Break(Halt::Stopped)
            })? {
                Halt::Stopped => Ok(Moves::new(&workspace[..self.head.moves + 1])),
                halt => Err(halt),
            },
        )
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
        let halt = loop {
            #[cfg(roomy)]
            if let (Phase::Searching, Method::Junctions(junctions)) = (self.phase, &mut self.method)
            {
                let (path, spare) = split_off_spare(maze, self.watch.requires_cells, workspace);
                let halt;
                (halt, self.head.moves) = junctions.run(path, spare, *budget, sink)?;
                break halt;
            }
            if let Break(halt) = self.run_on_cells(maze, workspace, budget, sink)? {
                break halt;
            }
            #[cfg(roomy)]
            if let Break(halt) = self.build(maze, workspace, budget) {
                break halt;
            }
        };
        match halt {
            Halt::Done => self.phase = Phase::Done,
            Halt::Full => self.phase = Phase::Holding,
            Halt::Paused | Halt::Stopped => {}
        }
        Ok(halt)
    }

    /// Goes through the phases until there is a halt, or the junctions' turn has come.
    #[inline(always)]
    fn run_on_cells(
        &mut self,
        maze: &Maze<'_>,
        mut workspace: &mut [u8],
        budget: &mut Budget,
        sink: &mut dyn Sink,
    ) -> Result<ControlFlow<Halt>, Error> {
        let cells = maze.rows() * maze.columns();
        let mut trail = Trail {
            letters: take(&mut workspace, cells)?,
            board: Board::new(take(&mut workspace, cells)?, maze.columns()),
            required: take(
                &mut workspace,
                if self.watch.requires_cells { cells } else { 0 },
            )?,
            head: self.head,
            is_watched: self.is_watched(),
            allowed: Ways::allowed_in(maze),
        };
        let has_tables = matches!(self.method, Method::Bounded(_));
        let mut tables = Tables::take(&mut workspace, if has_tables { cells } else { 0 })?;

        let mut flow = Continue(());
        while flow.is_continue() {
            let phase = self.phase;
            flow = match phase {
                Phase::Done => Break(Halt::Done),
                Phase::Failed(error) => return Err(error),
                Phase::Holding => self.hand_over(&mut trail, sink),
                #[cfg(roomy)]
                Phase::Searching if self.turn_to_junctions(maze, &trail, workspace.len()) => break,
                Phase::Searching => self.search(&mut trail, &mut tables, budget),
                _ if !budget.spend() => Break(Halt::Paused),
                Phase::Looking(_) => {
                    self.look(&mut trail, &tables);
                    Continue(())
                }
                _ => {
                    if let Err(error) = self.set_up(maze, &mut trail, &mut tables) {
                        self.phase = Phase::Failed(error);
                    }
                    Continue(())
                }
            };
        }
        self.head = trail.head;
        Ok(flow)
    }

    /// Gives the path that the trail holds to `sink`, unless it is too short.
    fn hand_over(&mut self, trail: &mut Trail<'_>, sink: &mut dyn Sink) -> ControlFlow<Halt> {
        if trail.head.moves < self.least_moves() {
            self.give_up(trail);
            return Continue(());
        }
        (self.phase, self.first_path) = (Phase::Searching, None);
        if let Method::Blocking(blocking) = &mut self.method {
            blocking.keep_open(trail);
        }
        sink.take(Moves::close(trail.letters, trail.head.moves))
    }

    /// Runs the method until it halts, or has come to a cell that needs attention.
    fn search(
        &mut self,
        trail: &mut Trail<'_>,
        tables: &mut Tables<'_>,
        budget: &mut Budget,
    ) -> ControlFlow<Halt> {
        match &mut self.method {
            Method::Blocking(blocking) => blocking.run(trail, budget)?,
            Method::Bounded(bounded) => bounded.run(trail, tables, budget)?,
            #[cfg(roomy)]
            _ => unreachable!("these have their turn elsewhere"),
        }
        self.arrive(trail);
        Continue(())
    }

    /// Shorter paths are passed over.
    pub(super) fn least_moves(&self) -> usize {
        match &self.method {
            Method::Bounded(bounded) if self.shortest_first => bounded.bound.max(self.min_moves),
            _ => self.min_moves,
        }
    }
}
