//! The chooser for one path, whichever comes quickest.
//!
//! A survey may show at once that there is none. Otherwise three methods take turns, with more time in
//! each round: the weaving of a tour, which cannot tell that there is none; a listing; and on a host a
//! sweep, which is quick in a narrow maze whatever the rules are.

mod weave;

use super::longest;
use crate::count::context::Context;
use crate::count::drawing::Drawing;
use crate::count::loaded::{Loaded, Task};
use crate::count::puzzle::Puzzles;
use crate::count::random::Seed;
use crate::list::{Lister, Options, Step};
use crate::method::{Explanation, Method, Verdict};
use crate::problem::Board;
use crate::problem::cover::Cover;
use crate::problem::puzzle::{Obstacle, Puzzle};
use crate::request::Request;
use crate::workspace::take;
use crate::{Error, Moves};

/// In the first round, the steps of the listing for each cell.
const STEPS_A_CELL: usize = 64;
/// The sweep gets one byte of workspace for this many steps of the listing. That bounds the sweep's time.
const STEPS_A_BYTE: usize = 16;

/// The listing reports progress after this many steps.
const STEPS_A_REPORT: u32 = 1 << 14;

/// Loads any request as a puzzle, with room for its ground.
fn load<'w>(
    request: &Request<'_>,
    rest: &mut &'w mut [u8],
) -> Result<(Puzzle<'w>, Board<'w>), Error> {
    let puzzle = Puzzle::load(request, rest)?;
    let ground = Board::new(take(rest, puzzle.board.end())?, puzzle.board.columns);
    Ok((puzzle, ground))
}

/// The survey alone.
pub(crate) fn obstacle(
    request: &Request<'_>,
    mut rest: &mut [u8],
) -> Result<Option<Obstacle>, Error> {
    let (puzzle, mut ground) = load(request, &mut rest)?;
    Ok(puzzle.survey(&mut ground, rest)?.err())
}

pub(crate) fn any_path<'w>(
    request: &Request<'_>,
    seed: u64,
    mut rest: &'w mut [u8],
    context: &mut Context<'_>,
) -> Result<Option<Moves<'w>>, Error> {
    context.explanation.set_rules(request.in_use);
    let (mut puzzle, mut ground) = load(request, &mut rest)?;
    let Ok(whole) = puzzle.survey(&mut ground, rest)? else {
        return Ok(None);
    };
    let is_tour = || whole.cells > 2 && puzzle.is_tour_of(&ground);
    let can_weave = context
        .explanation
        .accepts_if(Method::Weave, request.in_use, is_tour);

    let options = Options {
        rules: *request.rules,
        first_path: None,
        explanation: context.explanation,
    };
    let least = options
        .workspace_size(request.maze.rows(), request.maze.columns())
        .ok_or(Error::BadSize)?;
    let spare = rest.len().saturating_sub(least + Cover::size(ground.end())) / 2;
    let mut lister = Lister::new(request.maze, options, take(&mut rest, least + spare)?)?;
    let (random, mut steps) = (&mut Seed(seed), STEPS_A_CELL.saturating_mul(ground.end()));
    let mut may_sweep = cfg!(roomy);
    context.begin_moves(ground.end());
    loop {
        if can_weave {
            if let Some(tour) = weave::tour(&puzzle, &ground, steps, random, rest, context)?
                && let Some(path) = Drawing(tour).read_as(&mut puzzle, random)?
            {
                context.explanation.record(Method::Weave, Verdict::Answered);
                return Ok(Some(path));
            }
            context.explanation.record(Method::Weave, Verdict::Slower);
        }
        for _ in 0..steps.div_ceil(STEPS_A_REPORT as usize) {
            context.report()?;
            let path = match lister.poll(STEPS_A_REPORT)? {
                Step::Path(path) => Some(copy(path, puzzle.text)),
                Step::Done => None,
                Step::Paused => continue,
            };
            context.explanation.merge(lister.explanation());
            return Ok(path);
        }
        if may_sweep {
            let bytes = (steps / STEPS_A_BYTE).min(rest.len());
            may_sweep = bytes < rest.len();
            match sweep(request, &mut rest[..bytes], context) {
                Ok(path) => {
                    let mut listing = *lister.explanation();
                    listing.withdraw_answers(&Explanation::new(), Verdict::Slower);
                    context.explanation.merge(&listing);
                    return Ok(path.map(|path| copy(path, puzzle.text)));
                }
                Err(Error::WorkspaceTooSmall) => {}
                Err(Error::FrontierTooWide) => may_sweep = false,
                Err(error) => return Err(error),
            }
        }
        steps = steps.saturating_mul(2);
    }
}

/// A sweep changes its board, so each loads the request afresh.
fn sweep<'w>(
    request: &Request<'_>,
    mut bytes: &'w mut [u8],
    context: &mut Context<'_>,
) -> Result<Option<Moves<'w>>, Error> {
    let loaded = Loaded::new(
        request,
        Some(&Puzzles),
        &mut context.explanation,
        &mut bytes,
    )?;
    let mut task = Task {
        loaded,
        bytes,
        context: core::mem::take(context),
    };
    let path = longest::find(&mut task);
    *context = task.context;
    path
}

fn copy<'w>(path: Moves<'_>, text: &'w mut [u8]) -> Moves<'w> {
    text[..path.text_length()].copy_from_slice(path.as_bytes());
    Moves::close(text, path.text_length())
}
