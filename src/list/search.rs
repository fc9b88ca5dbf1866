//! A listing as a state machine: set-up, then one of the two searches.
//!
//! It holds no references. The maze and the workspace come with each call, which lets a C caller
//! keep it in plain memory and write to the maze between calls.

use core::ops::ControlFlow;

#[cfg(roomy)]
use super::bitboard::Bitboard;
use super::blocking::Blocking;
use super::bounded::{Bounded, Tables};
use super::trail::{Budget, Head, Sink, Trail, USED, path};
use super::{Halt, Options};
use crate::board::{Board, GOAL, Ways};
use crate::workspace::{Table, take};
use crate::{Cell, Error, Fill, Maze, Move, Moves};

#[derive(Clone, Copy, Debug)]
enum Phase {
    /// Reading this cell next.
    Cells(Cell),
    /// Reading the goal with this index next.
    Goals(usize),
    Distances,
    /// Walking the caller's first path, if there is one.
    Following,
    Searching,
    /// On a goal, with a path that has not been taken.
    Holding,
    Done,
    Failed(Error),
}

#[derive(Clone, Copy, Debug)]
enum Method {
    Blocking(Blocking),
    Bounded(Bounded),
    /// Takes over from `Blocking` after set-up.
    #[cfg(roomy)]
    Bitboard(Bitboard),
}

#[derive(Clone, Debug)]
pub(crate) struct Search {
    phase: Phase,
    method: Method,
    head: Head,
    min_moves: usize,
    shortest_first: bool,
    /// The length of the caller's first path, whose letters wait where the trail's go.
    first_path: Option<usize>,
}

/// The bytes that `Search::run` carves, for a maze of a valid size.
pub(super) const fn workspace_size(rows: usize, columns: usize, options: &Options<'_>) -> usize {
    let cells = rows * columns;
    let tables = options.shortest_first || options.max_moves.is_some();
    2 * cells + if tables { 2 * Table::size(cells) } else { 0 }
}

fn most_moves(maze: &Maze<'_>, options: &Options<'_>) -> usize {
    options
        .max_moves
        .unwrap_or(usize::MAX)
        .min(maze.rows() * maze.columns() - 1)
}

impl Search {
    /// Checks what a search is to start with, and puts the first path in the workspace.
    pub(crate) fn admit(
        maze: &Maze<'_>,
        options: &Options<'_>,
        workspace: &mut [u8],
    ) -> Result<(), Error> {
        if options.min_moves > options.max_moves.unwrap_or(usize::MAX) {
            return Err(Error::BadMoveRange);
        }
        if workspace.len() < workspace_size(maze.rows(), maze.columns(), options) {
            return Err(Error::WorkspaceTooSmall);
        }
        if let Some(path) = options.first_path {
            if path.len() < options.min_moves || path.len() > most_moves(maze, options) {
                return Err(Error::NotAPath);
            }
            workspace[..path.len()].copy_from_slice(path);
        }
        Ok(())
    }

    /// A search of what `admit` has accepted.
    pub(crate) fn new(maze: &Maze<'_>, options: &Options<'_>) -> Self {
        let most_moves = most_moves(maze, options);
        Self {
            phase: Phase::Cells(Cell::new(0, 0)),
            method: if options.shortest_first || most_moves + 1 < maze.rows() * maze.columns() {
                Method::Bounded(Bounded::new(most_moves))
            } else {
                Method::Blocking(Blocking::default())
            },
            head: Head {
                at: 0,
                moves: 0,
                untried: Ways::ALL,
            },
            min_moves: options.min_moves,
            shortest_first: options.shortest_first,
            first_path: options.first_path.map(<[u8]>::len),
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
            match self.run(maze, workspace, budget, &mut |_| {
                ControlFlow::Break(Halt::Stopped)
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
        let halt = self.run(maze, workspace, budget, &mut |path| {
            fill.offer(path, out);
            if fill.overflowed() {
                ControlFlow::Break(Halt::Full)
            } else {
                ControlFlow::Continue(())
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
        mut workspace: &mut [u8],
        budget: u32,
        sink: Sink<'_>,
    ) -> Result<Halt, Error> {
        let (columns, size) = (maze.columns(), maze.rows() * maze.columns());
        let mut trail = Trail {
            letters: take(&mut workspace, size)?,
            board: Board::new(take(&mut workspace, size)?, columns),
            head: self.head,
            allowed: Ways::allowed_in(maze),
        };
        let length = if matches!(self.method, Method::Bounded(_)) {
            size
        } else {
            0
        };
        let mut tables = Tables {
            distances: Table::take(&mut workspace, length)?,
            queue: Table::take(&mut workspace, length)?,
        };
        let mut budget = Budget::new(budget);

        let halt = loop {
            match self.phase {
                Phase::Done => break Halt::Done,
                Phase::Failed(error) => return Err(error),
                Phase::Holding => {
                    self.phase = Phase::Searching;
                    if trail.head.moves >= self.least_moves()
                        && let ControlFlow::Break(halt) =
                            sink(path(trail.letters, trail.head.moves))
                    {
                        break halt;
                    }
                }
                Phase::Searching => match &mut self.method {
                    Method::Blocking(blocking) => {
                        break blocking.run(&mut trail, budget, self.min_moves, sink);
                    }
                    #[cfg(roomy)]
                    Method::Bitboard(bitboard) => {
                        break bitboard.run(&mut trail, budget, self.min_moves, sink);
                    }
                    Method::Bounded(bounded) => {
                        match bounded.run(&mut trail, &mut tables, &mut budget) {
                            Some(halt) => break halt,
                            None => self.phase = Phase::Holding,
                        }
                    }
                },
                _ if !budget.spend() => break Halt::Paused,
                _ => {
                    if let Err(error) = self.set_up(maze, &mut trail, &mut tables) {
                        self.phase = Phase::Failed(error);
                    }
                }
            }
        };
        self.head = trail.head;
        match halt {
            Halt::Done => self.phase = Phase::Done,
            Halt::Full => self.phase = Phase::Holding,
            Halt::Paused | Halt::Stopped => {}
        }
        Ok(halt)
    }

    /// Shorter paths are passed over.
    fn least_moves(&self) -> usize {
        match &self.method {
            Method::Bounded(bounded) if self.shortest_first => bounded.bound,
            _ => self.min_moves,
        }
    }

    /// One step of set-up.
    #[cfg_attr(not(roomy), inline(never))] // Keeps this frame off the stack during the search.
    fn set_up(
        &mut self,
        maze: &Maze<'_>,
        trail: &mut Trail<'_>,
        tables: &mut Tables<'_>,
    ) -> Result<(), Error> {
        match (&mut self.phase, &mut self.method) {
            (Phase::Cells(cell), method) => {
                trail.board.load(maze, *cell)?;
                if let Method::Bounded(_) = method {
                    tables.distances.set(trail.board.at(*cell), 0);
                }
                cell.column += 1;
                if cell.column == maze.columns() {
                    *cell = Cell::new(cell.row + 1, 0);
                }
                if cell.row == maze.rows() {
                    trail.head.at = trail.board.at(maze.start());
                    trail.board.mark(trail.head.at, USED);
                    self.phase = Phase::Goals(0);
                }
            }
            (Phase::Goals(index), method) => match maze.goal(*index) {
                Some(goal) => {
                    *index += 1;
                    if let (Some(at), Method::Bounded(bounded)) =
                        (trail.board.load_goal(maze, goal)?, method)
                    {
                        bounded.settle(tables, at, 0);
                    }
                }
                None => self.phase = Phase::Distances,
            },
            (Phase::Distances, Method::Bounded(bounded)) => {
                if !bounded.measure(trail, tables) {
                    if self.shortest_first {
                        bounded.deepen_from(
                            self.first_path.unwrap_or(self.min_moves),
                            self.first_path.is_some(),
                        );
                    }
                    self.phase = Phase::Following;
                }
            }
            _ => self.follow(trail, tables)?,
        }
        Ok(())
    }

    /// One move along the caller's first path, or the step from there into the search.
    fn follow(&mut self, trail: &mut Trail<'_>, tables: &Tables<'_>) -> Result<(), Error> {
        let arrived = trail.board.is(trail.head.at, GOAL);
        if trail.head.moves < self.first_path.unwrap_or(0) {
            let way =
                Move::from_letter(trail.letters[trail.head.moves]).map_or(Ways::NONE, Ways::only);
            if arrived || !trail.try_forward(way.and(trail.allowed), USED, false) {
                return Err(Error::NotAPath);
            }
            match &mut self.method {
                Method::Blocking(blocking) => blocking.enter(trail),
                Method::Bounded(bounded) => bounded.enter(trail, tables),
                #[cfg(roomy)]
                Method::Bitboard(_) => unreachable!("chosen below"),
            };
            return Ok(());
        }
        #[cfg(roomy)]
        if let (Method::Blocking(_), Some(bitboard)) = (&self.method, Bitboard::of(trail)) {
            self.method = Method::Bitboard(bitboard);
        }
        self.phase = if self.min_moves >= trail.letters.len() {
            Phase::Done
        } else if arrived {
            trail.head.untried = Ways::NONE;
            Phase::Holding
        } else if self.first_path.is_some() {
            Phase::Failed(Error::NotAPath)
        } else {
            Phase::Searching
        };
        Ok(())
    }
}
