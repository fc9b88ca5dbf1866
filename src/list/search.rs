//! A listing in progress. It loads the problem, has the chooser pick a search, and calls that until there is a
//! halt.
//!
//! It holds no references. The maze and the workspace come with each call, which lets a C caller
//! keep it in plain memory and write to the maze between calls.

use core::ops::ControlFlow::Break;

use super::cell_search::Parked;
use super::cells::{Cells, Phase};
use super::cheapest::Cheapest;
use super::chooser::Setup;
use super::halt::Halt;
use super::junctions::ByJunctions;
use super::options::Options;
use super::puzzle::{PuzzleSearch, owed};
use super::sink::Sink;
use super::trail::{Head, Trail};
use crate::budget::{Budget, UNLIMITED};
use crate::method::{Explanation, Method, Verdict};
use crate::moves::split_start;
#[cfg(feature = "alloc")]
use crate::problem::puzzle::Puzzle;
use crate::problem::puzzle::Walk;
use crate::problem::{Conditions, Distances, Flood, Queue, Span, Ways};
use crate::request::Request;
use crate::workspace::take;
use crate::{Error, Maze, Moves, Rule};

#[derive(Clone, Copy, Debug)]
#[repr(u32)]
enum ListingStage {
    Done,
    Failed(Error),
    Setup(Setup),
    Cells(Cells),
    /// The search of the cells goes on if the junctions find no room.
    Junctions(ByJunctions, Parked),
    Puzzle(RunLinked, PuzzleSearch),
    Cheapest(RunLinked, Cheapest),
}

/// Runs a search that is called through a pointer, so that firmware which does not start it does not link it.
type RunLinked = fn(&mut Search, &mut [u8], &mut Budget) -> Option<Halt>;

#[derive(Clone, Debug)]
#[repr(C)] // A small core reaches the first fields in fewer instructions.
pub(crate) struct Search {
    /// Whether the last path has not been taken.
    is_holding: bool,
    /// Whether the junctions may still take over.
    may_use_junctions: bool,
    is_bounded: bool,
    conditions: Conditions,
    /// The span of a bounded search's queue.
    span: [u32; 2],
    head: Head,
    stage: ListingStage,
}

/// A search with the record of its methods. C keeps a bare [`Search`], as `ratmaze_list` has no room for the record.
#[derive(Clone, Debug)]
pub(crate) struct ExplainedSearch {
    search: Search,
    pub(crate) explanation: Explanation,
}

impl ExplainedSearch {
    /// Starts a search. Firmware with constant rules links only the kind that those need.
    #[inline(always)]
    pub(crate) fn start(
        maze: &Maze<'_>,
        options: &Options<'_>,
        workspace: &mut [u8],
    ) -> Result<Self, Error> {
        if !options.is_by_cost(maze) {
            return Self::by_moves(maze, options, workspace);
        }
        let mut explanation = options.explanation;
        let search = Search::by_cost(maze, options, workspace, &mut explanation)?;
        Ok(Self {
            search,
            explanation,
        })
    }

    /// The same for a search that costs do not decide. This is the seam between plain listings and puzzles.
    #[inline(always)]
    pub(crate) fn by_moves(
        maze: &Maze<'_>,
        options: &Options<'_>,
        workspace: &mut [u8],
    ) -> Result<Self, Error> {
        let mut explanation = options.explanation;
        let search = match options.is_plain() {
            true => Search::plain(maze, options, workspace, &mut explanation),
            false => Search::puzzle(maze, options, workspace, &mut explanation),
        }?;
        Ok(Self {
            search,
            explanation,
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
            Halt::Stopped => Ok(self.last_path(workspace)),
            halt => Err(halt),
        })
    }

    /// As [`Search::read_at_once`].
    #[cfg(feature = "alloc")]
    pub(crate) fn read_at_once(
        &mut self,
        maze: &Maze<'_>,
        options: &Options<'_>,
        workspace: &mut [u8],
    ) -> Result<(), Error> {
        self.search
            .read_at_once(maze, options, workspace, &mut self.explanation)
    }

    /// Whether it may ask a sweep when it stalls.
    #[cfg(feature = "alloc")]
    pub(crate) fn can_cut_dead_ends(&self) -> bool {
        matches!(self.search.stage, ListingStage::Puzzle(..))
            && self
                .explanation
                .allows(Method::SweepAtStall, self.search.conditions.rules)
    }

    /// As `PuzzleSearch::cut_dead_end`.
    #[cfg(feature = "alloc")]
    pub(crate) fn cut_dead_end(
        &mut self,
        workspace: &mut [u8],
        find_dead_end: impl FnOnce(&Puzzle<'_>, &Walk) -> Option<usize>,
    ) -> bool {
        let Search {
            stage, conditions, ..
        } = &mut self.search;
        let ListingStage::Puzzle(_, search) = stage else {
            return false;
        };
        let has_cut = search.cut_dead_end(conditions, workspace, find_dead_end);
        self.explanation.record(
            Method::SweepAtStall,
            if has_cut {
                Verdict::Answered
            } else {
                Verdict::Slower
            },
        );
        has_cut
    }

    /// The path that the sink has just been given.
    pub(crate) fn last_path<'w>(&self, workspace: &'w [u8]) -> Moves<'w> {
        Moves::new(&workspace[..self.search.head.moves + 1])
    }

    /// As [`Search::run`].
    #[inline(always)]
    pub(crate) fn run(
        &mut self,
        maze: &Maze<'_>,
        workspace: &mut [u8],
        steps: u32,
        sink: &mut dyn Sink,
    ) -> Result<Halt, Error> {
        self.search
            .run(maze, workspace, steps, sink, &mut self.explanation)
    }
}

impl Search {
    /// Starts a search under any rules. It reads the whole maze at once.
    #[inline(always)]
    pub(crate) fn puzzle(
        maze: &Maze<'_>,
        options: &Options<'_>,
        workspace: &mut [u8],
        explanation: &mut Explanation,
    ) -> Result<Self, Error> {
        let request = &Request::new(maze, &options.rules)?;
        let has_room = || workspace.len() >= options.puzzle_bytes(maze.rows() * maze.columns());
        // The rules of a puzzle may have been simplified away.
        if cfg!(roomy)
            && options.takes_as_plain(request.in_use)
            && has_room()
            && !owes_several_cells(request, options, workspace)
        {
            let mut this = Self::of_plain(request, options, workspace, explanation)?;
            this.read_at_once(maze, options, workspace, explanation)?;
            return Ok(this);
        }
        Self::of_puzzle(request, options, workspace, explanation)
    }

    /// Starts a search whose rules are plain.
    #[inline(always)]
    pub(crate) fn plain(
        maze: &Maze<'_>,
        options: &Options<'_>,
        workspace: &mut [u8],
        explanation: &mut Explanation,
    ) -> Result<Self, Error> {
        let request = &Request::new(maze, &options.rules)?;
        match owes_several_cells(request, options, workspace) {
            true => Self::of_puzzle(request, options, workspace, explanation),
            false => Self::of_plain(request, options, workspace, explanation),
        }
    }

    #[inline(always)]
    fn of_puzzle(
        request: &Request<'_>,
        options: &Options<'_>,
        workspace: &mut [u8],
        explanation: &mut Explanation,
    ) -> Result<Self, Error> {
        let mut conditions = Conditions::new(request);
        let search = PuzzleSearch::new(request, options, &mut conditions, workspace, explanation)?;
        explanation.set_rules(request.in_use);
        for method in [Method::Tours, Method::Blocking, Method::Bounded] {
            explanation.accepts_if(method, request.in_use, || false);
        }
        explanation.record(Method::PuzzleSearch, Verdict::Answered);
        Ok(Self::at(
            ListingStage::Puzzle(Self::run_puzzle, search),
            conditions,
            options,
        ))
    }

    fn run_puzzle(&mut self, workspace: &mut [u8], budget: &mut Budget) -> Option<Halt> {
        let ListingStage::Puzzle(_, search) = &mut self.stage else {
            return None;
        };
        let (halt, walk) = (search.run(&self.conditions, workspace, budget), search.walk);
        self.hold_if_stopped(halt, walk)
    }

    /// The same under the rule `shortest`, where the pass that finds a path is the last.
    fn run_shortest(&mut self, workspace: &mut [u8], budget: &mut Budget) -> Option<Halt> {
        let halt = self.run_puzzle(workspace, budget);
        if let (None, ListingStage::Puzzle(_, search)) = (halt, &self.stage) {
            self.conditions.moves.most = search.walk.moves;
        }
        halt
    }

    fn run_cheapest(&mut self, workspace: &mut [u8], budget: &mut Budget) -> Option<Halt> {
        let ListingStage::Cheapest(_, search) = &mut self.stage else {
            return None;
        };
        match (search.run(&self.conditions, workspace, budget), search.walk) {
            (Ok(halt), walk) => return self.hold_if_stopped(halt, walk),
            (Err(error), _) => self.stage = ListingStage::Failed(error),
        }
        None
    }

    /// Keeps the path of a search that has stopped for the sink, or else returns the `halt`.
    #[inline(always)]
    fn hold_if_stopped(&mut self, halt: Halt, walk: Walk) -> Option<Halt> {
        self.is_holding = halt == Halt::Stopped;
        self.head.moves = walk.text_length();
        Some(halt).filter(|_| !self.is_holding)
    }

    /// Starts a search that has the rule `shortest`, or is shortest first in a maze with costs. It reads the whole maze
    /// at once.
    pub(crate) fn by_cost(
        maze: &Maze<'_>,
        options: &Options<'_>,
        workspace: &mut [u8],
        explanation: &mut Explanation,
    ) -> Result<Self, Error> {
        let request = &Request::new(maze, &options.rules)?;
        let mut conditions = Conditions::new(request);
        explanation.set_rules(request.in_use);
        let has_room = maze.has_costs() || workspace.len() >= Cheapest::size(conditions.cells);
        if explanation.accepts(Method::Cheapest, request.in_use)
            && explanation.require(Method::Cheapest, has_room, Verdict::NoRoom)
        {
            let search = Cheapest::new(request, options.first_path, &mut conditions, workspace)?;
            explanation.record(Method::Cheapest, Verdict::Answered);
            return Ok(Self::at(
                ListingStage::Cheapest(Self::run_cheapest, search),
                conditions,
                options,
            ));
        }
        maze.refuse_costs()?;
        let mut start = |options: Options<'_>, workspace: &mut [u8]| {
            let options = &options.shortest_first(true);
            let mut request = Request::new(maze, &options.rules)?;
            request.in_use = request.in_use.with(Rule::Shortest, false);
            let mut this = Self::of_puzzle(&request, options, workspace, explanation)?;
            if let ListingStage::Puzzle(run, _) = &mut this.stage
                && options.rules.has(Rule::Shortest)
            {
                *run = Self::run_shortest;
            }
            Ok::<_, Error>(this)
        };
        // A first path is one of the listing's only if no path is shorter.
        let moves = options
            .first_path
            .map_or(0, |path| split_start(path).1.len());
        if options.rules.has(Rule::Shortest)
            && (options.rules.moves.least + 1..=options.rules.moves.most).contains(&moves)
        {
            let shorter = options.with_first_path(None).max_moves(moves - 1);
            let stop = &mut |_: Moves<'_>| Break(Halt::Stopped);
            if start(shorter, workspace)?.run(
                maze,
                workspace,
                UNLIMITED,
                stop,
                &mut Explanation::new(),
            )? != Halt::Done
            {
                return Err(Error::NotAPath);
            }
        }
        start(*options, workspace)
    }

    /// Reads the whole maze of a plain search, and checks its first path if it has one.
    pub(crate) fn read_at_once(
        &mut self,
        maze: &Maze<'_>,
        options: &Options<'_>,
        workspace: &mut [u8],
        explanation: &mut Explanation,
    ) -> Result<(), Error> {
        // The search keeps a path that the sink has no room for.
        let keep = &mut |_: Moves<'_>| Break(Halt::Full);
        if options.first_path.is_some() {
            return self
                .run(maze, workspace, UNLIMITED, keep, explanation)
                .map(drop);
        }
        while let ListingStage::Setup(_) = self.stage {
            self.run(maze, workspace, maze.columns() as u32, keep, explanation)?;
        }
        Ok(())
    }

    /// Puts the first path and the rules in the workspace, and leaves all other work to `run`.
    #[inline(always)]
    fn of_plain(
        request: &Request<'_>,
        options: &Options<'_>,
        workspace: &mut [u8],
        explanation: &mut Explanation,
    ) -> Result<Self, Error> {
        let mut conditions = Conditions::new(request);
        let Conditions {
            cells,
            moves,
            rules,
            ..
        } = conditions;
        if workspace.len() < options.plain_bytes(cells) {
            return Err(Error::WorkspaceTooSmall);
        }
        if options
            .first_path
            .is_some_and(|path| !moves.contains(path.len()) || path.len() >= cells)
        {
            return Err(Error::NotAPath);
        }
        let (letters, rest) = workspace.split_at_mut(cells);
        for (letter, &given) in letters.iter_mut().zip(options.first_path.unwrap_or(&[])) {
            *letter = given;
        }
        conditions.moves.least = moves.least.min(cells);
        let board = &mut conditions.board(rest.split_at_mut(cells).0);
        let mut this = Self::at(
            ListingStage::Setup(Setup::new(request, options, board)),
            conditions,
            options,
        );
        explanation.set_rules(rules);
        this.may_use_junctions = explanation.accepts(Method::Junctions, rules)
            && explanation.require(Method::Junctions, rest.len() > 2 * cells, Verdict::NoRoom);
        if this.may_use_junctions {
            // This stands if the listing ends before they are due.
            explanation.record(Method::Junctions, Verdict::Slower);
        }
        Ok(this)
    }

    #[inline(always)]
    fn at(stage: ListingStage, conditions: Conditions, options: &Options<'_>) -> Self {
        Self {
            is_holding: false,
            may_use_junctions: false,
            is_bounded: options.is_bounded(conditions.rules),
            conditions,
            head: Head {
                at: conditions.start,
                moves: 0,
                untried: Ways::ALL,
            },
            span: [0; 2],
            stage,
        }
    }

    /// Hands paths to `sink` until the sink breaks, the budget is spent, or no path is left.
    #[cfg_attr(not(roomy), inline(always))]
    pub(crate) fn run(
        &mut self,
        maze: &Maze<'_>,
        workspace: &mut [u8],
        steps: u32,
        sink: &mut dyn Sink,
        explanation: &mut Explanation,
    ) -> Result<Halt, Error> {
        let budget = &mut Budget::new(steps);
        let halt = loop {
            let halt = match &mut self.stage {
                _ if self.is_holding => {
                    self.is_holding = false;
                    sink.take(Moves::close(workspace, self.head.moves))
                        .break_value()
                }
                ListingStage::Done => return Ok(Halt::Done),
                ListingStage::Failed(error) => return Err(*error),
                &mut (ListingStage::Puzzle(run, _) | ListingStage::Cheapest(run, _)) => {
                    run(self, workspace, budget)
                }
                ListingStage::Junctions(junctions, parked) => {
                    let moves = &mut self.head.moves;
                    let halt = junctions
                        .run(&self.conditions, moves, workspace, budget, sink)
                        .ok();
                    if halt.is_none() {
                        self.stage = ListingStage::Cells(Cells::new(
                            parked.resume(),
                            Phase::Searching,
                            None,
                        ));
                        self.may_use_junctions = false;
                    }
                    let verdict = halt.map_or(Verdict::NoRoom, |_| Verdict::Answered);
                    explanation.record(Method::Junctions, verdict);
                    halt
                }
                _ => self
                    .run_on_board(
                        maze,
                        workspace,
                        budget,
                        steps == UNLIMITED,
                        sink,
                        explanation,
                    )
                    .unwrap_or_else(|error| {
                        self.stage = ListingStage::Failed(error);
                        None
                    }),
            };
            match halt {
                Some(Halt::Paused) if steps == UNLIMITED => budget.renew(),
                Some(halt) => break halt,
                None => {}
            }
        };
        self.is_holding = halt == Halt::Full;
        if halt == Halt::Done {
            self.stage = ListingStage::Done;
        }
        Ok(halt)
    }

    /// Lays out the workspace, and goes on until there is a halt or the junctions take over.
    #[inline(always)]
    fn run_on_board(
        &mut self,
        maze: &Maze<'_>,
        mut workspace: &mut [u8],
        budget: &mut Budget,
        is_unlimited: bool,
        sink: &mut dyn Sink,
        explanation: &mut Explanation,
    ) -> Result<Option<Halt>, Error> {
        let (conditions, rest) = (&self.conditions, &mut workspace);
        let tabled = if self.is_bounded { conditions.cells } else { 0 };
        let trail = &mut Trail {
            letters: take(rest, conditions.cells)?,
            board: conditions.board(take(rest, conditions.cells)?),
            flood: Flood {
                distances: Distances::take(rest, tabled)?,
                queue: Queue::take(rest, tabled)?,
            },
            spare: workspace,
            head: self.head,
            budget: *budget,
            is_unlimited,
            conditions,
            explanation,
        };
        let span = &mut trail.flood.queue.span;
        (span.visited, span.length) = (self.span[0] as usize, self.span[1] as usize);
        let halt = loop {
            match &mut self.stage {
                ListingStage::Cells(cells) => {
                    if self.may_use_junctions
                        && let Some(stage) = handed_to_junctions(cells, trail)
                    {
                        self.stage = stage;
                        break None;
                    }
                    if let Some(halt) = cells.run(trail, sink)? {
                        break Some(halt);
                    }
                }
                _ if !trail.budget.spend() => break Some(Halt::Paused),
                stage => set_up(stage, maze, trail)?,
            }
        };
        let Span { visited, length } = trail.flood.queue.span;
        self.head = trail.head;
        self.span = [visited as u32, length as u32];
        *budget = trail.budget;
        Ok(halt)
    }
}

/// Whether a plain request is better off with the search for puzzles. That bounds a path by its way through all the
/// required cells, where the plain search has a flow for one.
#[inline(always)]
fn owes_several_cells(request: &Request<'_>, options: &Options<'_>, workspace: &[u8]) -> bool {
    let (rules, cells) = (request.in_use, request.maze.rows() * request.maze.columns());
    let required = request.rules.visit.len() + usize::from(request.sole_via().is_some());
    options.explanation.allows(Method::Owed, rules)
        && options.is_bounded(rules)
        && required > usize::from(!rules.has(Rule::DownRight))
        && workspace.len() >= options.puzzle_bytes(cells) + owed::size(cells, required, 0)
}

/// Takes a step of the setup, and after the last begins the search.
#[inline(never)]
fn set_up(stage: &mut ListingStage, maze: &Maze<'_>, trail: &mut Trail<'_>) -> Result<(), Error> {
    if let ListingStage::Setup(setup) = stage
        && setup.step(maze, trail)?
    {
        *stage = ListingStage::Cells(setup.choose(maze, trail));
    }
    Ok(())
}

/// The search from junction to junction, if that is due.
#[inline(always)]
fn handed_to_junctions(cells: &Cells, trail: &Trail<'_>) -> Option<ListingStage> {
    let parked = cells.park(trail)?;
    let junctions = ByJunctions::if_due(trail, parked.steps())?;
    Some(ListingStage::Junctions(junctions, parked))
}
