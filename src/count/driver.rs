//! The one way from a problem to an answer: prune, cut into blocks, plan, sweep, and try again
//! with less memory.
//!
//! Every path goes through the same chain of blocks (see `problem::blocks`), so a question can be
//! answered for each block by itself, and each block has a plan of its own.

use super::measure::Measure;
use super::meter::Meter;
use super::number::Natural;
use super::plan::choice::planner::Planner;
use super::plan::order::{Limits, Order, Plan};
use super::plan::ranked::Ranked;
use super::question::drawing::Drawing;
use super::question::sample::random::Random;
use super::sweep::table::Table;
use super::sweep::{hashed, head};
use super::tally::Tally;
use super::tally::diagram::Arcs;
use super::tally::sums::Sum;
use super::workspace::Workspace;
use crate::problem::marks::{GATE, GOAL, Marks};
use crate::problem::{Outline, Problem, Region};
use crate::rules::MoveRange;
use crate::{Error, Move, Moves};

/// Puts an answer together from those for the regions that a path goes through in turn.
///
/// A failed attempt cannot leave anything in the answer. Only `sweep` is tried again with another plan, and it
/// cannot change the question. After any other failure the driver calls `begin` or gives up.
pub(crate) trait Question {
    /// What a sweep finds out about one region. It may borrow the workspace.
    type Part<'p>;

    /// What it wants of each sweep, for the paths with these `moves`.
    fn measure(&self, moves: MoveRange) -> Measure;

    /// Begins, or begins again, with the answer for the empty path.
    fn begin(&mut self);

    /// Goes on by a block of two cells.
    fn cross(&mut self, _at: usize, _way: Move) {}

    /// Sweeps a region, and takes all the room that `add` will need.
    fn sweep<'k, 'p, K: Kind<'k>>(
        &self,
        kind: &K,
        plan: &Plan<'_>,
        bytes: &'p mut [u8],
        meter: &mut Meter<'_>,
    ) -> Result<Self::Part<'p>, Error>;

    /// Adds a region's part to the answer.
    fn add(
        &mut self,
        part: Self::Part<'_>,
        plan: &Plan<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Error>;

    /// Goes on through a whole problem whose passages all lead down or right.
    fn downhill(&mut self, problem: &mut Problem<'_>, work: Workspace<'_, '_>)
    -> Result<(), Error>;

    /// The words at the end of the workspace that hold the answer so far. A sweep gets the rest.
    fn kept(&self) -> usize {
        0
    }

    /// After a sweep, adds what that has left at the end of its bytes to those words.
    fn keep(&mut self, _: Workspace<'_, '_>) -> Result<(), Error> {
        Ok(())
    }
}

/// What the questions need to know of a kind of problem: a plain one, or a puzzle.
pub(crate) trait Kind<'w>: Sized {
    /// The marks that end a corridor.
    const STOPS: Marks;
    const IS_PUZZLE: bool;

    /// Takes what has been loaded behind the problem's board.
    fn open(problem: &Problem<'_>, bytes: &mut &'w mut [u8]) -> Result<Self, Error>;

    /// Takes a question through a problem, which it uses up. False if it is plain that there is no path.
    fn answer(
        &self,
        question: &mut impl Question,
        problem: &mut Problem<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<bool, Error>;

    /// The hashed sweep.
    fn sweep<'t, T: Tally<'t>>(
        &self,
        plan: &Plan<'_>,
        tally: &mut T,
        work: Workspace<'t, '_>,
    ) -> Result<Table<'t>, Error>;

    /// Leaves the layers of a diagram at the end of the workspace, and gives their words.
    #[inline(always)]
    fn lay_out<const NOTE: u32>(
        &self,
        plan: &Plan<'_>,
        work: Workspace<'_, '_>,
    ) -> Result<usize, Error> {
        let mut arcs = Arcs::<NOTE>::default();
        let table = self.sweep(plan, &mut arcs, work)?;
        arcs.end(table.records, table.words)
    }

    /// Sets `number` to the count, if there is a quicker way to that than the question's own.
    #[inline(always)]
    fn count_otherwise(
        &self,
        _number: &mut Natural<'_>,
        _: impl Sum,
        _: &mut Problem<'_>,
        _: &mut Workspace<'_, '_>,
    ) -> Result<bool, Error> {
        Ok(false)
    }

    /// Rubs out the path that is drawn, and gives it. A plain problem has a start, and room for the letters.
    fn read_off(
        &mut self,
        drawing: &mut Drawing<'_>,
        plain: (usize, &'w mut [u8]),
        random: &mut dyn Random,
    ) -> Result<Option<Moves<'w>>, Error>;
}

/// A problem that is all on its board.
pub(crate) struct Plain;

impl<'w> Kind<'w> for Plain {
    const STOPS: Marks = GOAL;
    const IS_PUZZLE: bool = false;

    #[inline(always)]
    fn open(_: &Problem<'_>, _: &mut &'w mut [u8]) -> Result<Self, Error> {
        Ok(Self)
    }

    #[inline(always)]
    fn answer(
        &self,
        question: &mut impl Question,
        problem: &mut Problem<'_>,
        work: &mut Workspace<'_, '_>,
    ) -> Result<bool, Error> {
        answer(question, problem, work)
    }

    #[inline(always)]
    fn sweep<'t, T: Tally<'t>>(
        &self,
        plan: &Plan<'_>,
        tally: &mut T,
        work: Workspace<'t, '_>,
    ) -> Result<Table<'t>, Error> {
        match plan.order {
            Order::Moves(_) if cfg!(roomy) => head::sweep(plan, tally, work),
            _ => hashed::sweep(plan, tally, work),
        }
    }

    #[inline(always)]
    fn read_off(
        &mut self,
        drawing: &mut Drawing<'_>,
        (start, letters): (usize, &'w mut [u8]),
        _: &mut dyn Random,
    ) -> Result<Option<Moves<'w>>, Error> {
        let moves = drawing.read_off(start, letters);
        Ok(Some(Moves::close(letters, moves)))
    }
}

/// How the chain of blocks is cut into regions. Each is tried if those before it have found no room.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cut {
    /// A wall near a corner can put the gates of an open grid where they cost the ranked method
    /// more than the ends do, so if one block is most of the chain, that method may take it all.
    WholeIfRanked,
    Blocks,
    /// Putting the blocks' answers together takes room too, so one sweep of all may need less.
    Whole,
}

fn answer(
    question: &mut impl Question,
    problem: &mut Problem<'_>,
    work: &mut Workspace<'_, '_>,
) -> Result<bool, Error> {
    question.begin();
    if problem.conditions.is_downhill {
        question.downhill(problem, work.reborrow())?;
        return question.keep(work.reborrow()).map(|()| true);
    }
    let start = problem.conditions.start;
    if problem.board.is(start, GOAL) && !problem.conditions.has_rules() {
        return Ok(true);
    }
    let chain = &mut Outline::whole(start);
    if !problem.prune(chain, work.bytes)? {
        return Ok(false);
    }
    let (measure, cells) = (&question.measure(problem.conditions.moves), chain.cells);
    let can_cut = measure.moves == MoveRange::ANY && problem.board.has(GATE);
    let mut cut = match can_cut {
        true if Ranked::may_take(chain, measure)
            && 2 * chain.largest_block(&mut problem.board, work.bytes)? > cells =>
        {
            Cut::WholeIfRanked
        }
        true => Cut::Blocks,
        false => Cut::Whole,
    };
    loop {
        let planner = Planner::new(Limits {
            has_rules: problem.conditions.has_rules(),
            is_puzzle: false,
            only_if_ranked: cut == Cut::WholeIfRanked,
            // What is kept of one block must not depend on the workspace, or more could leave less.
            only_the_best: cut == Cut::Blocks && measure.is_kept,
        });
        work.meter.begin(cells);
        chain.restart(&mut problem.board, start, cut == Cut::Blocks);
        let error = loop {
            let free = work.without_last_words(question.kept()).bytes;
            let region = match chain.next(&mut problem.board, free) {
                Ok(Some(region)) => region,
                Ok(None) => return Ok(true),
                Err(error) => break error,
            };
            if let Some(way) = region.bridge() {
                question.cross(region.entry, way);
            } else if let Err(error) =
                go_through(&Plain, &region, question, (measure, planner), work)
            {
                break error;
            }
            work.meter.pass_block(region.cells);
        };
        cut = match (error, cut) {
            (Error::WorkspaceTooSmall, Cut::WholeIfRanked) => Cut::Blocks,
            (Error::WorkspaceTooSmall, Cut::Blocks) => Cut::Whole,
            (Error::FrontierTooWide, Cut::Whole) if can_cut => {
                return Err(Error::WorkspaceTooSmall);
            }
            _ => return Err(error),
        };
        question.begin();
    }
}

/// Sweeps a region by the first plan that fits.
#[inline(always)]
pub(super) fn go_through<'k>(
    kind: &impl Kind<'k>,
    region: &Region<'_>,
    question: &mut impl Question,
    (measure, mut planner): (&Measure, Planner),
    work: &mut Workspace<'_, '_>,
) -> Result<(), Error> {
    loop {
        let plan = &mut Plan::new(*region, measure);
        let mut free = work.without_last_words(question.kept());
        planner.make(plan, &mut free)?;
        match question.sweep(kind, plan, free.bytes, free.meter) {
            Ok(part) => question.add(part, plan, free.meter)?,
            Err(Error::WorkspaceTooSmall) if planner.rule_out(plan) => continue,
            Err(error) => return Err(error),
        }
        return question.keep(work.reborrow());
    }
}
