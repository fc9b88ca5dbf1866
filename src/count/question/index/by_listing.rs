//! An early path is quicker to list than to count, and then the maze may have any width.

use crate::count::construct::Site;
use crate::count::context::Context;
use crate::count::number::Count;
use crate::count::plan::order::rough_cost;
use crate::list::{Halt, Lister, Options};
use crate::method::{Method, Verdict};
use crate::request::Request;
use crate::{Error, Moves, Rule};

use core::ops::ControlFlow::{Break, Continue};

const METHOD: Method = Method::IndexByListing;
/// A listing takes about this many steps for each path, and this many for each cell before the first.
const STEPS_A_PATH: u64 = 16;
const STEPS_A_CELL: u64 = 16;
/// However long the counts would take, the listing gets at most this many steps more than that.
const MOST_STEPS: u64 = 1 << 28;
const STEPS_A_REPORT: u32 = 1 << 16;

/// Writes the path with this `index` to `text`, and returns the text's length. `None` if it has not come to the path.
pub(super) fn nth(
    index: Count<'_>,
    request: &Request<'_>,
    text: &mut [u8],
    bytes: &mut [u8],
    context: &mut Context<'_>,
) -> Result<Option<usize>, Error> {
    let early = index
        .to_u64()
        .ok()
        .filter(|&index| index < MOST_STEPS / STEPS_A_PATH);
    // Counts for moves down and right are quick at any width.
    let suits = early.is_some() && !request.in_use.has(Rule::DownRight);
    if !context
        .explanation
        .accepts_if(METHOD, request.in_use, || suits)
    {
        return Ok(None);
    }
    context.offer(METHOD, Verdict::Slower, |context| {
        list(early.unwrap_or_default(), request, text, bytes, context)
    })
}

fn list(
    mut index: u64,
    request: &Request<'_>,
    text: &mut [u8],
    bytes: &mut [u8],
    context: &mut Context<'_>,
) -> Result<Option<usize>, Error> {
    let mut rest = &mut *bytes;
    let site = Site::survey(request, &mut rest)?.or(Err(Error::NoSuchPath))?;
    let cells = site.ground.end();
    let for_first_path = STEPS_A_CELL * cells as u64;
    let steps = rough_cost(&site.whole.on(&site.ground), rest).min(MOST_STEPS + for_first_path);
    if steps < for_first_path + STEPS_A_PATH * index {
        return Ok(None);
    }
    let options = Options {
        rules: *request.rules,
        first_path: None,
        explanation: context.explanation,
    };
    let (mut lister, mut length) = (Lister::new(request.maze, options, bytes)?, 0);
    let mut on_path = |path: Moves<'_>| {
        if index == 0 {
            length = path.copy_to(text).text_length();
            return Break(());
        }
        index -= 1;
        Continue(())
    };
    context.begin_moves(cells);
    for _ in 0..steps.div_ceil(STEPS_A_REPORT.into()) {
        context.report()?;
        match lister.for_each(STEPS_A_REPORT, &mut on_path)? {
            Halt::Paused => {}
            Halt::Done => return Err(Error::NoSuchPath),
            _ => {
                context.explanation.merge(lister.explanation());
                return Ok(Some(length));
            }
        }
    }
    Ok(None)
}
