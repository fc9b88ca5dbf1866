//! One path, whichever comes quickest.
//!
//! A survey may show at once that there is none. Otherwise three methods take turns, with more time in
//! each round: the weaving of a tour, which cannot tell that there is none; a listing; and on a host a
//! sweep, which is quick in a narrow maze whatever the rules are.

#![forbid(unsafe_code)]

mod weave;

use crate::count::asked::{Asked, load_puzzle};
use crate::count::question::drawing::Drawing;
use crate::count::question::longest;
use crate::count::question::sample::random::Seed;
use crate::count::{Meter, Plain};
use crate::list::{Lister, Options, Step};
use crate::problem::cover::Cover;
use crate::problem::puzzle::Puzzle;
use crate::workspace::take;
use crate::{Error, Maze, Moves, Rules};

/// In the first round, the steps of the listing for each cell.
const STEPS_A_CELL: usize = 64;
/// A sweep gets a byte of workspace for so many steps of the listing, which bounds its time.
const STEPS_A_BYTE: usize = 16;

pub(crate) fn any_path<'w>(
    maze: &Maze<'_>,
    rules: &Rules<'_>,
    seed: u64,
    mut rest: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<Option<Moves<'w>>, Error> {
    let ground = &mut load_puzzle(maze, (&rules.plain, &rules.puzzle), &mut rest)?.board;
    let mut puzzle = Puzzle::open(ground.end(), &mut rest)?;
    let Ok(whole) = puzzle.survey(ground, rest)? else {
        return Ok(None);
    };
    let can_weave = whole.cells > 2 && puzzle.is_tour_of(ground) && !puzzle.has_ties();

    let options = Options::new().rules(*rules);
    let least = options
        .workspace_size(maze.rows(), maze.columns())
        .ok_or(Error::BadSize)?;
    let spare = rest.len().saturating_sub(least + Cover::size(ground.end())) / 2;
    let mut lister = Lister::new(maze, options, take(&mut rest, least + spare)?)?;
    let (random, mut steps) = (&mut Seed(seed), STEPS_A_CELL.saturating_mul(ground.end()));
    let mut may_sweep = cfg!(roomy);
    meter.begin_moves(ground.end());
    loop {
        if can_weave
            && let Some(tour) = weave::tour((&puzzle, ground), steps, random, rest, meter)?
            && let Some(path) = Drawing(tour).read_as(&mut puzzle, random)?
        {
            return Ok(Some(path));
        }
        for _ in 0..steps.div_ceil(1 << 14) {
            meter.report()?;
            match lister.poll(1 << 14)? {
                Step::Path(path) => return Ok(Some(copy(path, puzzle.text))),
                Step::Done => return Ok(None),
                Step::Paused => {}
            }
        }
        if may_sweep {
            let bytes = (steps / STEPS_A_BYTE).min(rest.len());
            may_sweep = bytes < rest.len();
            let sweep = if rules.puzzle.are_in_use() {
                sweep::<Puzzle<'_>>
            } else {
                sweep::<Plain>
            };
            match sweep(maze, rules, &mut rest[..bytes], meter) {
                Ok(path) => return Ok(path.map(|path| copy(path, puzzle.text))),
                Err(Error::WorkspaceTooSmall) => {}
                Err(Error::FrontierTooWide) => may_sweep = false,
                Err(error) => return Err(error),
            }
        }
        steps = steps.saturating_mul(2);
    }
}

fn sweep<'w, K: Asked<'w>>(
    maze: &Maze<'_>,
    rules: &Rules<'_>,
    mut bytes: &'w mut [u8],
    meter: &mut Meter<'_>,
) -> Result<Option<Moves<'w>>, Error> {
    let problem = &mut K::load(maze, (&rules.plain, &rules.puzzle), &mut bytes)?;
    longest::find::<K>(problem, bytes, meter)
}

fn copy<'w>(path: Moves<'_>, text: &'w mut [u8]) -> Moves<'w> {
    text[..path.text_length()].copy_from_slice(path.as_bytes());
    Moves::close(text, path.text_length())
}
