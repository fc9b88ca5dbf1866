//! The chooser for one path, whichever comes quickest.
//!
//! A survey may show at once that there is none. Otherwise three kinds of method take turns, with more time in
//! each round: the builders, which cannot tell that there is none; a listing; and on a host a sweep, which is quick
//! in a narrow maze whatever the rules are.

use super::longest;
use crate::count::construct::{STEPS_A_CELL, Site};
use crate::count::context::Context;
use crate::count::loaded::{Loaded, Task};
use crate::count::puzzle::Puzzles;
use crate::count::random::Seed;
use crate::list::{Lister, Options, Step};
use crate::method::{Explanation, Verdict};
use crate::problem::cover::Cover;
use crate::problem::puzzle::Obstacle;
use crate::request::Request;
use crate::workspace::take;
use crate::{Error, Moves};

/// The sweep gets one byte of workspace for this many steps of the listing. That bounds the sweep's time.
const STEPS_A_BYTE: usize = 16;

/// The listing reports progress after this many steps.
const STEPS_A_REPORT: u32 = 1 << 14;

/// The survey alone.
pub(crate) fn obstacle(
    request: &Request<'_>,
    mut rest: &mut [u8],
) -> Result<Option<Obstacle>, Error> {
    Ok(Site::survey(request, &mut rest)?.err())
}

#[inline(always)] // A frame of its own would add to the stack of a small core.
pub(crate) fn any_path<'w>(
    request: &Request<'_>,
    seed: u64,
    mut rest: &'w mut [u8],
    context: &mut Context<'_>,
) -> Result<Option<Moves<'w>>, Error> {
    context.explanation.set_rules(request.in_use);
    let Ok(site) = &mut Site::survey(request, &mut rest)? else {
        return Ok(None);
    };
    let cells = site.ground.end();
    let (random, mut steps) = (&mut Seed(seed), STEPS_A_CELL.saturating_mul(cells));
    context.begin_moves(cells);
    // In their first round, the builders also have the room of the listing.
    if cfg!(roomy)
        && let Some(path) = site.build(steps, random, rest, context)?
    {
        return Ok(Some(path));
    }

    let options = Options {
        rules: *request.rules,
        first_path: None,
        explanation: context.explanation,
    };
    let least = options
        .workspace_size(request.maze.rows(), request.maze.columns())
        .ok_or(Error::BadSize)?;
    let spare = rest
        .len()
        .saturating_sub(least + Cover::size(cells) + cells)
        / 2;
    let mut lister = Lister::by_moves(request.maze, options, take(&mut rest, least + spare)?)?;
    let mut may_sweep = cfg!(roomy);
    loop {
        if let Some(path) = site.build(steps, random, rest, context)? {
            return Ok(Some(path));
        }
        for _ in 0..steps.div_ceil(STEPS_A_REPORT as usize) {
            context.report()?;
            let path = match lister.poll(STEPS_A_REPORT)? {
                Step::Path(path) => Some(path.copy_to(core::mem::take(&mut site.puzzle.text))),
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
                    return Ok(
                        path.map(|path| path.copy_to(core::mem::take(&mut site.puzzle.text)))
                    );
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
        Some(&Puzzles::<false>),
        &mut context.explanation,
        &mut bytes,
    )?;
    let mut task = Task::new(loaded, bytes, core::mem::take(context));
    let path = longest::find(&mut task);
    *context = task.context;
    path
}
