//! A longest path without a sweep. The colours and the matching bound its length, and in an open room a builder
//! mostly finds a path that meets the bound.

use crate::count::construct::{STEPS_A_CELL, Site};
use crate::count::context::Context;
use crate::count::plan::order::rough_cost;
use crate::count::random::Seed;
use crate::method::{Method, Verdict};
use crate::problem::colour_of;
use crate::problem::cover::{Cover, End, Floor, shortfall};
use crate::problem::marks::{GOAL, INSIDE};
use crate::problem::puzzle::ANYWHERE;
use crate::request::Request;
use crate::{Error, Moves};

const METHOD: Method = Method::LongestByBound;
/// However long the sweep would take, the builders get at most this many steps, and a few rounds.
const MOST_STEPS: u64 = 1 << 26;
const LEAST_ROUNDS: u64 = 4;

/// `None` if it has not found a longest path.
pub(super) fn find<'w>(
    request: &Request<'_>,
    mut rest: &'w mut [u8],
    context: &mut Context<'_>,
) -> Result<Option<Moves<'w>>, Error> {
    if !context.explanation.accepts(METHOD, request.in_use) {
        return Ok(None);
    }
    context.offer(METHOD, Verdict::Slower, |context| {
        let outcome = match Site::survey(request, &mut rest) {
            Ok(Ok(mut site)) => build(&mut site, rest, context),
            Ok(Err(_)) => Ok(None),
            Err(error) => Err(error),
        };
        context.end_moves();
        outcome
    })
}

fn build<'w>(
    site: &mut Site<'w>,
    scratch: &mut [u8],
    context: &mut Context<'_>,
) -> Result<Option<Moves<'w>>, Error> {
    let a_round = (STEPS_A_CELL * site.ground.end()) as u64;
    // It takes a fraction of the time of the sweep that it may save.
    let mut steps = rough_cost(&site.whole.on(&site.ground), scratch)
        .min(MOST_STEPS.max(LEAST_ROUNDS * a_round));
    if steps < a_round {
        return Ok(None);
    }
    context.begin_moves(site.ground.end());
    let Some(bound) = most_moves(site, steps, scratch, context)?
        .filter(|&bound| bound >= site.puzzle.moves.least)
    else {
        return Ok(None);
    };
    site.puzzle.moves.least = bound;
    let random = &mut Seed(0);
    for round in 1u64.. {
        // Many short tries are best, but a large room may need a long one.
        let length = a_round * round.isqrt();
        let path = site.build(length as usize, random, scratch, context)?;
        steps = steps.saturating_sub(2 * length);
        if path.is_some() || steps == 0 {
            return Ok(path);
        }
    }
    Ok(None)
}

/// A bound on the moves of a path. It may take about this many `steps`.
fn most_moves(
    site: &Site<'_>,
    mut steps: u64,
    mut scratch: &mut [u8],
    context: &mut Context<'_>,
) -> Result<Option<usize>, Error> {
    let Site { puzzle, ground, .. } = site;
    let inside = (0..ground.end()).filter(|&at| ground.is(at, INSIDE));
    let mut goals = inside.clone().filter(|&at| puzzle.is_goal_on(ground, at));
    let sole_goal = goals.next().filter(|_| goals.next().is_none());

    // By colour: the cells that a path may visit, the goals that it cannot pass, and where it may start and end.
    let (mut cells, mut last_cells, mut starts, mut ends) =
        ([0usize; 2], [0usize; 2], [false; 2], [false; 2]);
    for at in inside {
        let colour = colour_of(ground.cell(at));
        cells[colour] += 1;
        last_cells[colour] += usize::from(puzzle.stops_at(at));
        starts[colour] |= [at, ANYWHERE].contains(&puzzle.start);
        ends[colour] |= puzzle.board.is(at, GOAL);
    }
    let cover = &mut Cover::take(&mut scratch, ground.end())?;
    let (tour_ends, mut progress) = (puzzle.ends_of_tour(sole_goal), Ok(()));
    let missed = shortfall::missed_cells(
        tour_ends,
        cover,
        &Floor::new(ground, INSIDE.present()),
        || {
            steps = steps.saturating_sub(ground.end() as u64);
            progress = context.report();
            steps > 0 && progress.is_ok()
        },
    );
    progress?;

    // A path alternates between the colours.
    let between = |start: usize, end: usize| {
        let visited = [0, 1].map(|colour| {
            let other_goals = last_cells[colour].saturating_sub((colour == end).into());
            let free_ends = tour_ends
                .iter()
                .zip([start, end])
                .filter(|&(&at, end)| at == End::FREE && end == colour);
            cells[colour]
                - missed[colour]
                    .saturating_sub(free_ends.count())
                    .max(other_goals)
        });
        let moves = match (puzzle.is_loop, start == end) {
            (true, _) => 2 * visited[0].min(visited[1]),
            (false, true) => 2 * visited[start].checked_sub(1)?.min(visited[1 - start]),
            (false, false) => (2 * visited[0].min(visited[1])).checked_sub(1)?,
        };
        moves.checked_sub(moves.saturating_sub(puzzle.moves.most).next_multiple_of(2))
    };
    let pairs = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
    let possible = pairs.filter(|&(start, end)| puzzle.is_loop || starts[start] && ends[end]);
    Ok(possible
        .filter_map(|(start, end)| between(start, end))
        .max())
}
