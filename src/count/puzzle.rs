//! What lies behind the seam of [`loaded`](super::loaded): the code that only puzzles need.

use super::drawing::Drawing;
use super::loaded::{Finder, LinkedPuzzle, Loaded, PuzzleCode, Recount};
use super::number::Natural;
use super::plan::order::Plan;
use super::prefix::{IndexQuery, Prefix};
use super::random::{Random, Seed};
use super::sweep::puzzle;
use super::sweep::table::Table;
use super::tally::any::AnyTally;
use super::workspace::Workspace;
use crate::moves::split_start;
use crate::problem::marks::{SEEN, USED};
use crate::problem::puzzle::{Puzzle, Walk};
use crate::problem::trim::trim;
use crate::problem::{Board, Conditions, Outline, Problem, Ways};
use crate::request::Request;
use crate::{Error, Move, Moves};

/// A program that names this links that code. With `TRIMS` it loads only the shortest paths, and links that code too.
pub(crate) struct Puzzles<const TRIMS: bool = false>;

fn link(puzzle: Puzzle<'_>) -> LinkedPuzzle<'_> {
    LinkedPuzzle {
        puzzle,
        code: &Puzzles::<false>,
    }
}

/// A copy of a puzzle that has only the paths that begin on `start` with these `ways`.
#[inline(always)]
pub(super) fn narrowed<'w>(
    puzzle: &Puzzle<'_>,
    start: usize,
    ways: impl Iterator<Item = Move>,
    rest: &mut &'w mut [u8],
) -> Result<LinkedPuzzle<'w>, Error> {
    let mut copy = puzzle.copy_to(rest)?;
    copy.board.unmark_all(0..puzzle.board.end(), USED | SEEN);
    copy.narrow_to(start, ways);
    Ok(link(copy))
}

/// Takes room for the puzzle's ground.
fn with_ground<'w>(puzzle: Puzzle<'w>, rest: &mut &'w mut [u8]) -> Result<Loaded<'w>, Error> {
    Ok(Loaded {
        problem: Problem::take(puzzle.conditions(), rest)?,
        puzzle: Some(link(puzzle)),
    })
}

impl<const TRIMS: bool> PuzzleCode for Puzzles<TRIMS> {
    fn load<'w>(
        &self,
        request: &Request<'_>,
        rest: &mut &'w mut [u8],
    ) -> Result<Loaded<'w>, Error> {
        let mut puzzle = Puzzle::load(request, rest)?;
        if TRIMS {
            trim(request, &mut puzzle, rest)?;
        }
        with_ground(puzzle, rest)
    }

    fn take<'w>(
        &self,
        conditions: &Conditions,
        clues: usize,
        rest: &mut &'w mut [u8],
    ) -> Result<Loaded<'w>, Error> {
        with_ground(Puzzle::take(conditions, clues, rest)?, rest)
    }

    fn prune(
        &self,
        puzzle: &Puzzle<'_>,
        ground: &mut Board<'_>,
        whole: &mut Outline,
        mut scratch: &mut [u8],
    ) -> Result<bool, Error> {
        let Ok(outline) = puzzle.survey(ground, scratch)? else {
            return Ok(false);
        };
        *whole = outline;
        if whole.cells > 1 {
            return Ok(true);
        }
        // Only the empty path is left. A copy has no room for text, so it must know its start.
        let puzzle = &mut puzzle.copy_to(&mut scratch)?;
        puzzle.start = whole.entry;
        let mut walk = Walk::new(puzzle);
        Ok(walk.begin(puzzle, whole.entry) && walk.is_path(puzzle))
    }

    fn sweep<'w>(
        &self,
        puzzle: &Puzzle<'_>,
        plan: &Plan<'_>,
        tally: &mut AnyTally<'_, 'w>,
        work: Workspace<'w, '_>,
    ) -> Result<Table<'w>, Error> {
        puzzle::sweep(puzzle, plan, tally, work)
    }

    fn read_path<'w>(
        &self,
        puzzle: &mut Puzzle<'w>,
        drawing: &mut Drawing<'_>,
        random: &mut dyn Random,
    ) -> Result<Option<Moves<'w>>, Error> {
        drawing.read_as(puzzle, random)
    }

    /// Paths are ordered by their starts first, so each start that is passed over costs a count too.
    fn descend(
        &self,
        puzzle: &mut Puzzle<'_>,
        query: &mut IndexQuery<'_, '_>,
        recount: Recount<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<usize, Error> {
        let mut walk = Walk::new(puzzle);
        let mut given_start = None;
        if let Some(path) = &mut query.path {
            if !walk.follow(puzzle, path) {
                return Err(Error::NotAPath);
            }
            walk.end(puzzle);
            given_start = Some(walk.start);
            *path = split_start(path).1;
        }
        let prefix = &mut PuzzlePrefix {
            puzzle,
            walk,
            recount,
        };
        for start in 0..prefix.puzzle.board.end() {
            if !prefix.walk.begin(prefix.puzzle, start) {
                continue;
            }
            if given_start != Some(start) {
                prefix.count(&mut query.count, work)?;
            }
            if given_start == Some(start) || !query.skip_count() {
                query.descend(prefix, true, work)?;
                return Ok(prefix.walk.text_length());
            }
            prefix.walk.end(prefix.puzzle);
        }
        Err(Error::NoSuchPath)
    }

    fn shortest_finder(&self) -> Option<Finder> {
        TRIMS.then_some(any_shortest)
    }
}

/// On a trimmed board every move leads on to a goal, so a random walk needs no search.
fn any_shortest<'w>(
    request: &Request<'_>,
    seed: u64,
    mut rest: &'w mut [u8],
) -> Result<Option<Moves<'w>>, Error> {
    let puzzle = &mut Puzzle::load(request, &mut rest)?;
    trim(request, puzzle, rest)?;
    let (mut walk, mut random) = (Walk::new(puzzle), Seed(seed));
    if !walk.begin(puzzle, puzzle.start) {
        return Ok(None);
    }
    while let Some(way) = random.choose(walk.ways(puzzle)) {
        walk.forward(puzzle, way);
    }
    Ok(walk.is_path(puzzle).then(|| walk.into_path(puzzle)))
}

struct PuzzlePrefix<'p, 'w, 'r> {
    puzzle: &'p mut Puzzle<'w>,
    walk: Walk,
    recount: Recount<'r>,
}

impl PuzzlePrefix<'_, '_, '_> {
    /// Counts the paths that begin as the walk does.
    fn count(
        &mut self,
        count: &mut Natural<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<(), Error> {
        work.context.report()?;
        let (walk, work) = (self.walk, &mut work.reborrow());
        let ways = (0..walk.moves).map(|index| walk.way(self.puzzle, index));
        let linked = &narrowed(self.puzzle, walk.start, ways, &mut work.bytes)?;
        (self.recount)(linked, count, work)
    }
}

impl Prefix for PuzzlePrefix<'_, '_, '_> {
    fn is_path(&mut self) -> bool {
        self.walk.is_path(self.puzzle)
    }

    fn ways(&self) -> Ways {
        self.walk.ways(self.puzzle)
    }

    fn count_after(
        &mut self,
        way: Move,
        count: &mut Natural<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<(), Error> {
        self.go(way);
        let outcome = self.count(count, work);
        self.walk.back(self.puzzle);
        outcome
    }

    fn go(&mut self, way: Move) {
        self.walk.forward(self.puzzle, way);
    }
}
